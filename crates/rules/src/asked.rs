//! A question once it is put to a player.

use serde::Serialize;

use crate::{Lang, Media, Question};

/// A question as a player sees it before answering.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Shown {
    pub text: String,
    pub options: Vec<String>,
    pub category: Option<String>,
    pub media: Option<Media>,
}

/// A question that is over, with nothing left to hide.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Reveal {
    pub question: Shown,
    pub answer: usize,
    pub chosen: Option<usize>,
    pub explanation: Option<String>,
}

impl Reveal {
    pub fn is_right(&self) -> bool {
        self.chosen == Some(self.answer)
    }

    pub fn answer_text(&self) -> &str {
        &self.question.options[self.answer]
    }
}

/// A question that was put to the player, and what became of it.
#[derive(Clone, Debug)]
pub struct Answer {
    pub question: Question,
    /// `None` while it is open, and when the player passed on it.
    pub chosen: Option<usize>,
}

impl Answer {
    pub(crate) fn open(question: Question) -> Answer {
        Answer { question, chosen: None }
    }

    /// Whether the player's answer was right; `None` if they gave none.
    pub fn verdict(&self) -> Option<bool> {
        self.chosen.map(|chosen| Some(chosen) == self.question.answer())
    }

    pub(crate) fn reveal(&self, lang: Lang) -> Reveal {
        Reveal {
            question: self.question.shown(lang),
            answer: self.question.answer().unwrap_or_default(),
            chosen: self.chosen,
            explanation: self.question.wording(lang).explanation.clone(),
        }
    }
}
