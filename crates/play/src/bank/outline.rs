use std::collections::{HashMap, HashSet};

use hotseat_content::bank::builtin;
use hotseat_rules::Question;
use serde::{Deserialize, Serialize};

/// What there is to choose from in a bank. It is stored, so fields may be added but not renamed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Outline {
    /// In file order, as are the sets.
    pub categories: Vec<String>,
    pub sets: Vec<Set>,
    /// How many choice questions have a picture or a clip.
    pub with_media: usize,
    /// How many are put-in-order questions.
    pub ordering: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Set {
    pub name: String,
    pub size: usize,
    /// The id of its first question with no media: whoever has met that has played the set.
    pub opener: Option<String>,
}

impl Outline {
    pub fn of(questions: &[Question]) -> Outline {
        let ordering = questions.iter().filter(|question| !question.is_choice()).count();
        let mut outline = Outline { ordering, ..Outline::default() };
        let (mut categories, mut sets) = (HashSet::new(), HashMap::new());
        for question in questions.iter().filter(|question| question.is_choice()) {
            outline
                .categories
                .extend(question.category.iter().filter(|c| categories.insert(*c)).cloned());
            outline.with_media += usize::from(question.media.is_some());
            if let Some(name) = &question.set {
                let index = *sets.entry(name).or_insert_with(|| {
                    outline.sets.push(Set { name: name.clone(), size: 0, opener: None });
                    outline.sets.len() - 1
                });
                let set = &mut outline.sets[index];
                set.size += 1;
                if question.media.is_none() {
                    set.opener.get_or_insert_with(|| question.id.clone());
                }
            }
        }
        outline
    }

    /// The built-in bank's, without reading the words of its questions.
    pub fn builtin() -> Outline {
        Outline {
            categories: builtin::CATEGORIES.iter().map(|&slug| slug.to_owned()).collect(),
            ordering: builtin::entries().iter().filter(|entry| !entry.is_choice()).count(),
            ..Outline::default()
        }
    }

    pub fn of_stored(bank: &hotseat_store::StoredBank) -> Outline {
        serde_json::from_str(&bank.outline).unwrap_or_default()
    }
}
