//! The parts of a room's view that are one player's own.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Attempt, Buzz, Joker, Miss, PaperAnswer, Range};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct You {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub avatar: Option<u8>,
    /// False while your photograph waits for the host.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub photo_approved: Option<bool>,
    pub team: Option<String>,
    pub score: i64,
    pub rank: usize,
    pub correct: u32,
    /// On the podium of a game that had card races: your count over them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card_totals: Option<crate::cards::Totals>,
    /// Your time, in percent.
    pub extra: u32,
    pub role: Role,
    /// True when the question or the vote on the stage opened before you came. You sit it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub late: Option<bool>,
    /// True when you can earn nothing more in this round, or have no part in this tie-break.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub out: Option<bool>,
    /// True when you may not answer the question on the stage: you are `late`, or the tie-break is for others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sits_out: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub joker: Option<Joker>,
    /// In the phase `wager`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub most_wager: Option<i64>,
    /// While a buzzer question is open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub buzz: Option<Buzz>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Player,
    Contestant,
    /// Your phone is ringing.
    Friend,
}

/// What you have done about the present question. Null until you have done something.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Yours {
    /// Your stored answer, or your lock-in in the hot seat; empty if there is none.
    pub answer: Vec<usize>,
    /// Your stored answer, if it is a written one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// Your answers to the questions of the `paper`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paper: Option<Vec<PaperAnswer>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wager: Option<i64>,
    /// How often you buzzed too soon. Each time locks your buzzer for the `lockout`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub false_starts: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub vote: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<Run>,
    /// Once the question is closed, if you answered it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<Mark>,
}

/// Your own guesses in a race.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Run {
    pub attempts: u32,
    /// Found, or out of tries. Whoever missed a card sees it when the race closes.
    pub done: bool,
    pub found: bool,
    /// What finding it earned.
    pub points: i64,
    /// What follows from your last guess, in words.
    pub comment: String,
    /// The card game's.
    pub misses: Vec<Miss>,
    /// The number game's: your last guess, and what is still possible.
    pub last: Option<Attempt>,
    pub possible: Option<Range>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Mark {
    pub right: bool,
    pub points: i64,
    /// True when it is wrong but close, and the host may yet accept it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub near: Option<bool>,
}
