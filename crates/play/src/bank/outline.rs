use std::collections::{HashMap, HashSet};

use hotseat_content::bank::builtin;
use hotseat_content::rules_file::MAX_RUNGS;
use hotseat_rules::{Question, QuestionKind, fit_for_ladder};
use serde::{Deserialize, Serialize};

/// What there is to choose from in a bank. It is stored, so fields may be added but not renamed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Outline {
    /// In file order, as are the sets.
    pub categories: Vec<String>,
    pub sets: Vec<Set>,
    /// Empty if no question names one.
    pub rounds: Vec<BankRound>,
    pub has_points: bool,
    /// Those that the questions in no set are played for, each once.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub prizes: Vec<String>,
    /// How many of those that a ladder can ask have a picture or a clip.
    pub with_media: usize,
    /// How many are put-in-order questions.
    pub ordering: usize,
    pub polls: usize,
    /// How many others a ladder cannot ask.
    pub off_ladder: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BankRound {
    /// `None` for the questions that are in no round.
    pub name: Option<String>,
    pub size: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Set {
    pub name: String,
    pub size: usize,
    /// The id of its first question with no media: whoever has met that has played the set.
    pub opener: Option<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub prizes: Vec<String>,
}

impl Outline {
    pub fn of(questions: &[Question]) -> Outline {
        let mut outline = Outline { rounds: rounds(questions), ..Outline::default() };
        let (mut categories, mut sets) = (HashSet::new(), HashMap::new());
        for (question, is_for_ladder) in questions.iter().zip(fit_for_ladder(questions)) {
            outline
                .categories
                .extend(category(question).filter(|&name| categories.insert(name)).cloned());
            let set = if is_for_ladder { question.set.as_ref() } else { None };
            let set = set.map(|name| *sets.entry(name).or_insert(outline.sets.len()));
            outline.tally(question, is_for_ladder, set, 1);
        }
        outline
    }

    /// Counts one question in, or with -1 out, without seeing the others.
    pub(super) fn count(&mut self, question: &Question, is_for_ladder: bool, step: isize) {
        let new = category(question).filter(|name| step > 0 && !self.categories.contains(name));
        self.categories.extend(new.cloned());
        match self.rounds.iter_mut().find(|round| round.name == question.round) {
            Some(round) => round.size = round.size.saturating_add_signed(step),
            None if question.round.is_some() && step > 0 => {
                self.rounds.push(BankRound { name: question.round.clone(), size: 1 })
            }
            None => {}
        }
        let set = if is_for_ladder { question.set.as_ref() } else { None };
        let set = set.map(|name| {
            self.sets.iter().position(|set| set.name == *name).unwrap_or(self.sets.len())
        });
        self.tally(question, is_for_ladder, set, step);
    }

    /// `set` is the index of its set, or one past the last for a new one.
    fn tally(&mut self, question: &Question, is_for_ladder: bool, set: Option<usize>, step: isize) {
        self.has_points |= question.points.is_some();
        let count = match question.kind() {
            _ if is_for_ladder => question.media.as_ref().map(|_| &mut self.with_media),
            QuestionKind::Order => Some(&mut self.ordering),
            QuestionKind::Poll => Some(&mut self.polls),
            _ => Some(&mut self.off_ladder),
        };
        count.into_iter().for_each(|count| *count = count.saturating_add_signed(step));
        let mut prizes = &mut self.prizes;
        if let Some((index, name)) = set.zip(question.set.as_ref()) {
            if index == self.sets.len() {
                self.sets.push(Set {
                    name: name.clone(),
                    size: 0,
                    opener: None,
                    prizes: Vec::new(),
                });
            }
            let set = &mut self.sets[index];
            set.size = set.size.saturating_add_signed(step);
            if question.media.is_none() {
                set.opener.get_or_insert_with(|| question.id.clone());
            }
            prizes = &mut set.prizes;
        }
        let new = question
            .prize
            .as_ref()
            .filter(|prize| is_for_ladder && prizes.len() <= MAX_RUNGS && !prizes.contains(prize));
        prizes.extend(new.cloned());
    }

    /// The prizes of this set; or with none, of the questions in no set, or else of the first set.
    pub fn prizes_of(&self, set: Option<&str>) -> &[String] {
        let named = self
            .sets
            .iter()
            .find(|it| Some(it.name.as_str()) == set || set.is_none() && self.prizes.is_empty());
        named.map_or(&self.prizes, |set| &set.prizes)
    }

    /// The built-in bank's, without reading the words of its questions.
    pub fn builtin() -> Outline {
        Outline {
            categories: builtin::CATEGORIES.iter().map(|&slug| slug.to_owned()).collect(),
            ..Outline::default()
        }
    }

    pub fn of_stored(bank: &hotseat_store::StoredBank) -> Outline {
        serde_json::from_str(&bank.outline).unwrap_or_default()
    }
}

fn category(question: &Question) -> Option<&String> {
    if question.kind() == QuestionKind::Order { None } else { question.category.as_ref() }
}

/// In the order of their first questions.
fn rounds(questions: &[Question]) -> Vec<BankRound> {
    let (mut rounds, mut places) = (Vec::<BankRound>::new(), HashMap::new());
    for question in questions {
        let place = *places.entry(&question.round).or_insert(rounds.len());
        if place == rounds.len() {
            rounds.push(BankRound { name: question.round.clone(), size: 0 });
        }
        rounds[place].size += 1;
    }
    if rounds.iter().any(|round| round.name.is_some()) { rounds } else { Vec::new() }
}
