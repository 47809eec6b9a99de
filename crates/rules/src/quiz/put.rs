use serde::{Deserialize, Serialize};

use crate::{ChoiceQuestion, Lang, Met, Response, Reveal};

/// A question that was put to a contestant, and what became of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Put {
    pub question: ChoiceQuestion,
    /// `None` while it is open, and when the player passed on it.
    pub chosen: Option<usize>,
}

impl Put {
    pub(super) fn open(question: ChoiceQuestion) -> Put {
        Put { question, chosen: None }
    }

    /// Whether the player's answer was right; `None` if they gave none.
    pub(super) fn verdict(&self) -> Option<bool> {
        self.chosen.map(|chosen| chosen == self.question.answer())
    }

    pub(super) fn met(&self) -> Met {
        Met { question: self.question.clone().into(), verdict: self.verdict() }
    }

    pub(super) fn reveal(&self, lang: Lang) -> Reveal {
        Reveal {
            question: self.question.shown(lang),
            answer: Response::Options(vec![self.question.answer()]),
            given: self.chosen.map(|option| Response::Options(vec![option])),
            is_right: self.verdict() == Some(true),
            is_near: false,
            explanation: self.question.wording(lang).explanation.clone(),
        }
    }
}
