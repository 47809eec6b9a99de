//! The parts of a room's view that rounds, written answers and buzzers add.

use hotseat_rules::room as rules;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Buzzing, Media, Pace, RoomQuestion, Twist};
use crate::mirror;

mirror!(pub Joker = rules::Joker { Unplayed, Played, Doubling, Spent });
mirror!(pub Buzz = rules::Buzz { Ready, InLine, Answering, Missed, Waiting });

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RoomRound {
    /// "Round 2 of 5"
    pub heading: String,
    pub title: Option<String>,
    /// In the phase `title`: how it is played and scored, where that is not as usual.
    pub rules: Vec<String>,
    pub twist: Option<Twist>,
    pub pace: Pace,
    pub buzzing: Option<Buzzing>,
    pub tie_break: bool,
    /// In the phase `slide`.
    pub slide: Option<RoomSlide>,
    /// Whether a joker can be played now, and the first few who have played theirs on the coming round.
    pub takes_jokers: bool,
    pub jokers: Vec<String>,
    /// In last one standing, who is left, in words.
    pub standing: Option<String>,
    /// In the phase `wager`: what is known of the question, in words.
    pub staking: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RoomSlide {
    pub text: String,
    pub media: Option<Media>,
}

/// A question whose answer can still be given or changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PaperQuestion {
    /// What an `act` names it by.
    pub question: u32,
    /// Its place in the round.
    pub number: usize,
    pub asked: RoomQuestion,
}

/// A player's answer to one of those.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct PaperAnswer {
    pub question: u32,
    pub options: Vec<usize>,
    pub text: Option<String>,
}

/// How a buzzer question stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Buzzes {
    /// Who is to answer aloud.
    pub answering: Option<String>,
    /// By how much they beat the next to press, in words.
    pub margin: Option<String>,
    /// The latest few who have missed.
    pub missed: Vec<String>,
    /// What a right answer earns now.
    pub worth: i64,
    /// In milliseconds: how long a false start locks a buzzer.
    pub lockout: i64,
}

/// Written answers that are one answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct WrittenGroup {
    /// As the first of them wrote it.
    pub text: String,
    pub count: usize,
    /// The first few who wrote it.
    pub names: Vec<String>,
    pub right: bool,
    /// Whether it is a near miss, whatever the host made of it.
    pub near: bool,
    /// Whether the host has accepted or rejected it.
    pub ruled: bool,
}

/// The first 100 groups: the nearest misses first, and what matches last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Marking {
    pub groups: Vec<WrittenGroup>,
    /// How many are left out.
    pub more: usize,
}

/// The guesses at a nearest number, to draw on a line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Guesses {
    pub answer: f64,
    /// The nearest first; of over 200 different ones, an even share. Their `text` is the bare number.
    pub guesses: Vec<Guess>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Guess {
    pub value: f64,
    pub group: WrittenGroup,
}

/// A spelling that a room's question is to accept from now on.
#[derive(Deserialize, ToSchema)]
pub struct Spelling {
    /// The scene's.
    pub question: u32,
    pub text: String,
}
