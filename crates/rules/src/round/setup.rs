use serde::{Deserialize, Serialize};

use crate::daily::Day;
use crate::{Kind, Question};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "Logged", into = "Logged")]
pub struct Setup {
    /// At least one.
    pub questions: Vec<Question>,
    pub sort: Sort,
}

/// Which game a round is.
#[derive(Clone, Debug)]
pub enum Sort {
    Daily(Day),
    Practice,
    Straight,
    /// With how far each question stretches the player.
    Run(Vec<i8>),
    /// Each of its questions has a [`Call`](crate::Call).
    Find,
}

impl Sort {
    pub(super) fn kind(&self) -> Kind {
        match self {
            Sort::Daily(_) => Kind::Daily,
            Sort::Practice => Kind::Practice,
            Sort::Straight => Kind::Round,
            Sort::Run(_) => Kind::Run,
            Sort::Find => Kind::Find,
        }
    }

    pub(super) fn day(&self) -> Option<Day> {
        if let Sort::Daily(day) = self { Some(*day) } else { None }
    }

    pub(super) fn stretches(&self) -> &[i8] {
        if let Sort::Run(stretches) = self { stretches } else { &[] }
    }
}

/// A set-up as a game's log has it.
#[derive(Serialize, Deserialize)]
struct Logged {
    questions: Vec<Question>,
    day: Option<Day>,
    #[serde(default)]
    straight: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    stretches: Vec<i8>,
}

impl From<Logged> for Setup {
    fn from(Logged { questions, day, straight, stretches }: Logged) -> Setup {
        let sort = match day {
            Some(day) => Sort::Daily(day),
            None if straight => Sort::Straight,
            None if !stretches.is_empty() => Sort::Run(stretches),
            None if questions.iter().all(|question| question.call.is_some()) => Sort::Find,
            None => Sort::Practice,
        };
        Setup { questions, sort }
    }
}

impl From<Setup> for Logged {
    fn from(Setup { questions, sort }: Setup) -> Logged {
        let straight = matches!(sort, Sort::Straight);
        Logged { questions, day: sort.day(), straight, stretches: sort.stretches().to_vec() }
    }
}
