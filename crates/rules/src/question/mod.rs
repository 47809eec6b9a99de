//! Questions: what every kind has in common. What sets each apart is in [`kinds`].

mod call;
mod figure;
mod flash_cards;
mod kinds;
mod placement;
mod posed;
mod spelling;
mod written;

use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{Familiar, Lang, Tier};
pub use call::{Call, Calling, Face};
pub use figure::Figure;
pub use flash_cards::{fit_for_ladder, for_ladder};
pub(crate) use kinds::Verdict;
pub use kinds::{ChoiceQuestion, Key, MAX_WRITTEN, QuestionKind, Response};
pub use placement::naming_options;
pub(crate) use posed::Amendments;
pub use posed::Posed;
pub use spelling::spelling;
pub use written::Written;

pub const MAX_OPTIONS: usize = 6;
/// The most that one question is worth.
pub const MAX_POINTS: u32 = 1_000_000;

/// The letter that labels an option: `A` for index 0.
pub fn letter(index: usize) -> char {
    char::from(b'A' + (index % 26) as u8)
}

/// A question's words in one language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wording {
    /// `None` when the file does not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lang: Option<Lang>,
    pub text: String,
    pub options: Vec<String>,
    /// Of a written question: its answer, and then any other spellings that are accepted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub explanation: Option<String>,
    /// Of a built-in question's picture, in this language.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
}

impl Wording {
    /// Files keep a written question's answers where they keep another's options.
    pub fn swap_options_and_answers(&mut self) {
        std::mem::swap(&mut self.options, &mut self.answers);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MediaKind {
    Picture,
    Sound,
}

/// A picture or a clip that the question cannot be asked without.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Media {
    pub kind: MediaKind,
    /// A hash of the content, so that it tells a player nothing.
    pub id: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
}

/// A question as a player sees it before answering.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shown {
    pub kind: QuestionKind,
    pub text: String,
    pub options: Vec<String>,
    /// Whether its options are true and false, in that order.
    pub true_false: bool,
    pub category: Option<String>,
    pub media: Option<Media>,
    /// Its options are empty if their names would give the card away.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub call: Option<Call>,
}

/// A question as a file gave it, not yet checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub id: String,
    pub key: Key,
    /// The options stand in the same order in each. The first serves any missing language.
    pub wordings: Vec<Wording>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tier: Option<Tier>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub category: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub set: Option<String>,
    /// Empty means everyone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub familiar: Vec<Familiar>,
    /// The time that its author allows for it when a whole room answers.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub media: Option<Media>,
    /// The name of its round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<u32>,
    /// What it is played for on a ladder, as its author wrote it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prize: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub call: Option<Box<Call>>,
}

impl Draft {
    pub fn new(key: Key, wording: Wording) -> Draft {
        Draft {
            id: String::new(),
            key,
            wordings: vec![wording],
            tier: None,
            category: None,
            set: None,
            familiar: Vec::new(),
            seconds: None,
            media: None,
            round: None,
            points: None,
            prize: None,
            call: None,
        }
    }

    pub fn flaw(&self) -> Option<Flaw> {
        if self.wordings.is_empty() || self.wordings.iter().any(|it| it.text.is_empty()) {
            Some(Flaw::NoText)
        } else if self.points > Some(MAX_POINTS) {
            Some(Flaw::TooManyPoints)
        } else {
            self.key.check(&self.wordings).err()
        }
    }
}

/// Why a [`Draft`] cannot be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("the question has no text")]
    NoText,
    #[error("the question has {0} options")]
    OptionCount(usize),
    #[error("an option is empty")]
    EmptyOption,
    #[error("the answer is none of the options")]
    NoSuchAnswer,
    /// A translation has another number of options.
    #[error("a translation has another number of options")]
    UnevenOptions,
    #[error("a written question has no answer")]
    NoAnswer,
    #[error("a written question has options")]
    WrittenWithOptions,
    #[error("more than {0} spellings are accepted")]
    TooManySpellings(usize),
    #[error("the answer or its tolerance is not a number")]
    NotANumber,
    #[error("the question is worth too many points")]
    TooManyPoints,
}

/// A question that can be asked: it has text, and options that fit its key. Its clones share their
/// words until one is changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Draft")]
pub struct Question(Arc<Draft>);

impl TryFrom<Draft> for Question {
    type Error = Flaw;

    fn try_from(draft: Draft) -> Result<Question, Flaw> {
        draft.flaw().map_or_else(|| Ok(Question(Arc::new(draft))), Err)
    }
}

impl Deref for Question {
    type Target = Draft;

    fn deref(&self) -> &Draft {
        &self.0
    }
}

impl AsRef<Question> for Question {
    fn as_ref(&self) -> &Question {
        self
    }
}

impl Question {
    pub fn into_draft(self) -> Draft {
        Arc::unwrap_or_clone(self.0)
    }

    pub fn wording(&self, lang: Lang) -> &Wording {
        let own = self.wordings.iter().find(|wording| wording.lang == Some(lang));
        own.unwrap_or(&self.wordings[0])
    }

    pub fn option_count(&self) -> usize {
        self.wordings[0].options.len()
    }

    pub fn kind(&self) -> QuestionKind {
        self.key.kind()
    }

    pub fn is_choice(&self) -> bool {
        self.kind() == QuestionKind::Choice
    }
    pub fn as_choice(&self) -> Option<ChoiceQuestion> {
        self.clone().try_into().ok()
    }

    /// Among questions that have a tier, one with none counts as middling.
    pub fn dealt_tier(&self) -> Tier {
        self.tier.unwrap_or(Tier::MIDDLE)
    }

    /// Whether its options speak of one another's places, as "Both A and B" does.
    pub fn keeps_places(&self) -> bool {
        placement::are_fixed(&self.wordings)
    }

    /// With option `order[0]` first, and so on. The key is the caller's to keep track of.
    fn arranged(mut self, order: &[usize]) -> Question {
        let draft = Arc::make_mut(&mut self.0);
        draft.call.iter_mut().for_each(|call| call.arrange(order));
        for wording in &mut draft.wordings {
            let mut take = |&from: &usize| std::mem::take(&mut wording.options[from]);
            wording.options = order.iter().map(&mut take).collect();
        }
        self
    }

    fn set_key(&mut self, key: Key) {
        Arc::make_mut(&mut self.0).key = key;
    }

    /// The only answer of a written question, in every language.
    fn set_answer(&mut self, answer: &str) {
        for wording in &mut Arc::make_mut(&mut self.0).wordings {
            wording.answers = vec![answer.to_owned()];
        }
    }

    fn drop_explanations(&mut self) {
        for wording in &mut Arc::make_mut(&mut self.0).wordings {
            wording.explanation = None;
        }
    }

    /// What makes it the same question, however its options stand. Its id is not enough: a whole
    /// round may ask "Whose flag is this?".
    pub fn identity(&self) -> String {
        let answer = self.key.telling_text(&self.wordings[0]);
        let media = self.media.as_ref().map_or("", |media| &media.id);
        format!("{}\n{answer}\n{media}", self.id)
    }

    pub(crate) fn shown(&self, lang: Lang) -> Shown {
        let wording = self.wording(lang);
        let mut options = wording.options.clone();
        if self.call.is_some() && options.contains(&wording.text) {
            options.fill(String::new());
        }
        Shown {
            call: self.call.as_deref().cloned(),
            kind: self.kind(),
            text: wording.text.clone(),
            options,
            true_false: self.is_choice() && placement::are_true_and_false(&wording.options),
            category: self.category.clone(),
            media: self.media.clone().map(|media| Media {
                description: wording.description.clone().or(media.description),
                ..media
            }),
        }
    }
}
