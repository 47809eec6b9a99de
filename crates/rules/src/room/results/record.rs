//! One question or race, with everyone's answers and what they earned.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{SeatId, TeamId};
use crate::number::{BigInt, Range, decimal};
use crate::{Level, Millis, Posed, QuestionKind, Response};

pub(in crate::room) const FULL_POINTS: i64 = 1_000;

/// What was asked, with its answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Subject {
    Question(Posed),
    /// `number` is the card's on the menu.
    Card {
        number: usize,
        name: String,
    },
    Number {
        range: Range,
        #[serde(with = "decimal")]
        secret: BigInt,
    },
}

/// Whom a question is put to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::room) enum Audience {
    Everyone,
    /// Fastest Finger First, which those who are `barred` cannot win.
    Finger {
        barred: BTreeSet<SeatId>,
    },
    /// The others play along.
    Contestant(SeatId),
    /// One at a time, aloud. The host judges.
    Buzzers,
    /// A tie-break among these.
    Tied(BTreeSet<SeatId>),
}

/// A question's place in its game or on the ladder, from 1. Fastest Finger First has none, and is 0 of 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::room) struct Place {
    pub number: usize,
    pub count: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Answer {
    pub response: Response,
    /// A race's.
    #[serde(skip_serializing_if = "is_default")]
    pub attempts: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub wager: i64,
    /// None for a seat with no phone, and in the hot seat.
    pub taken: Option<Millis>,
    /// The seat's own time, with any extra. It is wanted only until the answer has its worth.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(in crate::room) allowed: Option<Millis>,
    /// What it earns if it is right. It is settled once, so no later correction depends on how.
    pub(in crate::room) worth: Option<i64>,
    pub(in crate::room) right: bool,
    /// It is wrong but close, and the host has not ruled on it.
    #[serde(skip_serializing_if = "is_default")]
    pub(in crate::room) near: bool,
    /// In a tie-break: how many guesses were nearer.
    #[serde(skip_serializing_if = "is_default")]
    pub(in crate::room) behind: u32,
    pub(in crate::room) points: i64,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub right: bool,
    /// It is wrong but close, and the host may yet accept it.
    pub near: bool,
    pub points: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub subject: Subject,
    /// The questions of other levels that were asked at the same moment, and the seats that had them.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub others: BTreeMap<Level, Posed>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub levels: BTreeMap<SeatId, Level>,
    pub(in crate::room) place: Place,
    pub(in crate::room) audience: Audience,
    /// What a right answer is worth at most.
    pub full: i64,
    /// It counts for nobody.
    pub void: bool,
    /// Whether it ever took answers.
    pub(in crate::room) was_opened: bool,
    /// By the wall clock. Older facts lack it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub closed_at: Option<Millis>,
    /// Whether speed counted.
    pub(in crate::room) speed: bool,
    /// How many seats there were when it closed.
    pub(in crate::room) seated: usize,
    pub answers: BTreeMap<SeatId, Answer>,
    /// The seats that count in each team's average for it.
    pub(in crate::room) teams: BTreeMap<SeatId, TeamId>,
}

impl Record {
    pub(in crate::room) fn new(subject: Subject, place: Place, audience: Audience) -> Record {
        Record {
            subject,
            others: BTreeMap::new(),
            levels: BTreeMap::new(),
            place,
            audience,
            full: FULL_POINTS,
            closed_at: None,
            void: false,
            was_opened: false,
            speed: false,
            seated: 0,
            answers: BTreeMap::new(),
            teams: BTreeMap::new(),
        }
    }

    /// The question, unless it is a race.
    pub fn posed(&self) -> Option<&Posed> {
        match &self.subject {
            Subject::Question(posed) => Some(posed),
            Subject::Card { .. } | Subject::Number { .. } => None,
        }
    }

    /// That of another level, or with `None` the room's.
    pub fn posed_at(&self, level: Option<Level>) -> Option<&Posed> {
        level.and_then(|level| self.others.get(&level)).or(self.posed())
    }

    pub fn posed_for(&self, seat: SeatId) -> Option<&Posed> {
        self.posed_at(self.levels.get(&seat).copied())
    }

    pub fn mark_of(&self, answer: &Answer) -> Mark {
        Mark {
            right: answer.right,
            near: answer.near,
            points: if self.void { 0 } else { answer.points },
        }
    }

    /// Whether it earns points, and counts in a share of right answers. A poll and a tie-break do not.
    pub fn is_scored(&self) -> bool {
        let is_poll = self.posed().is_some_and(|it| it.question().kind() == QuestionKind::Poll);
        !is_poll && !matches!(self.audience, Audience::Tied(_))
    }

    /// Whether it is answered aloud.
    pub fn is_buzzed(&self) -> bool {
        self.audience == Audience::Buzzers
    }

    /// Whether the seat may answer it in the room's own way, as a contestant, for one, does not.
    pub(in crate::room) fn is_for(&self, seat: SeatId) -> bool {
        match &self.audience {
            Audience::Everyone | Audience::Finger { .. } => true,
            Audience::Contestant(contestant) => seat != *contestant,
            Audience::Buzzers => false,
            Audience::Tied(tied) => tied.contains(&seat),
        }
    }

    /// How many were right.
    pub fn correct(&self) -> u32 {
        self.answers.values().filter(|answer| answer.right).count() as u32
    }

    /// How many chose each option of the room's question, where that means anything.
    pub fn spread(&self) -> Vec<u32> {
        self.spread_at(None)
    }

    pub fn spread_at(&self, level: Option<Level>) -> Vec<u32> {
        let asked = self.answers.iter().filter(|(seat, _)| self.levels.get(seat) == level.as_ref());
        let responses = asked.map(|(_, answer)| &answer.response);
        self.posed_at(level).map_or(Vec::new(), |posed| posed.spread(responses))
    }

    pub(in crate::room) fn contestant(&self) -> Option<SeatId> {
        if let Audience::Contestant(seat) = self.audience { Some(seat) } else { None }
    }

    /// Those who were right and can win by it: the fewest attempts first, and then the fastest. Only a
    /// race and Fastest Finger First are won, and only a race without a phone.
    pub(in crate::room) fn finishers(&self) -> Vec<(SeatId, &Answer)> {
        let can_win = |seat, answer: &Answer| match &self.audience {
            Audience::Finger { barred } => !barred.contains(&seat) && answer.taken.is_some(),
            _ => self.posed().is_none(),
        };
        let answers = self.answers.iter().map(|(&seat, answer)| (seat, answer));
        let mut right: Vec<_> =
            answers.filter(|&(seat, answer)| answer.right && can_win(seat, answer)).collect();
        right.sort_by_key(|(_, answer)| (answer.attempts, answer.taken.unwrap_or(Millis::MAX)));
        right
    }
}

impl Subject {
    /// The right options, or all of them in the right order; in a card race, the card's number.
    pub fn right_numbers(&self) -> Vec<usize> {
        match self {
            Subject::Question(posed) => posed.right(crate::Lang::En).options().to_vec(),
            Subject::Card { number, .. } => vec![*number],
            Subject::Number { .. } => Vec::new(),
        }
    }
}
