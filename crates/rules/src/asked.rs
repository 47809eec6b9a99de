//! A question once it is put to a player.

use serde::{Deserialize, Serialize};

use crate::question::Verdict;
use crate::{Lang, Posed, Question, Response, Shown};

/// A question that is over, with nothing left to hide.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reveal {
    pub question: Shown,
    pub answer: Response,
    pub given: Option<Response>,
    pub is_right: bool,
    /// What was written is wrong, but close.
    pub is_near: bool,
    pub explanation: Option<String>,
}

impl Reveal {
    pub(crate) fn of(
        posed: &Posed,
        given: Option<&Response>,
        verdict: Verdict,
        lang: Lang,
    ) -> Reveal {
        Reveal {
            question: posed.shown(lang),
            answer: posed.right(lang),
            given: given.cloned(),
            is_right: verdict.right,
            is_near: verdict.near,
            explanation: posed.explanation(lang).map(str::to_owned),
        }
    }

    /// The right option, in a choice.
    pub fn option(&self) -> usize {
        self.answer.options().first().copied().unwrap_or(0)
    }

    /// The option that the player gave, in a choice.
    pub fn chosen(&self) -> Option<usize> {
        self.given.as_ref()?.options().first().copied()
    }
}

/// A question that a player has been shown, for their history.
#[derive(Clone, Debug)]
pub struct Met {
    pub question: Question,
    /// Whether their answer was right; `None` if they gave none.
    pub verdict: Option<bool>,
}
