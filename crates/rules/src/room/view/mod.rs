//! What a room shows. Each piece is built up from the state, and only those in [`host`] hold a
//! secret that is not yet revealed.

mod allowed;
mod hall;
mod host;
mod round;
mod seat;

pub use allowed::Allowed;
pub use host::PrintedRound;
pub use round::{Buzzes, RoundView, Staking};

use super::{
    Format, GameKind, Mark, Phase, Photo, Record, Run, Score, SeatId, Target, Teaming, Waiting,
    Written,
};
use crate::{Level, Millis, Response, Shown, quiz};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene<'a> {
    pub format: Format,
    pub game: GameKind,
    pub rehearsal: bool,
    pub locked: bool,
    pub ended: bool,
    pub teaming: Teaming,
    /// The address that the host chose for the stage to show.
    pub address: Option<&'a str>,
    /// The name of the deck, if it is a built-in one.
    pub deck: Option<&'a str>,
    pub speed: bool,
    pub by_hand: bool,
    pub prompt: u32,
    pub phase: Phase,
    pub paused: bool,
    /// How many the room has asked, which is what a move names the latest by.
    pub question: u32,
    pub number: usize,
    pub count: usize,
    pub finger: bool,
    /// The room's answers are in, even if a take-back has the contestant deciding again.
    pub closed: bool,
    pub clip: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Asked {
    Question(Shown),
    Race(Target),
}

/// How the room did on a closed question.
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict<'a> {
    /// It holds what players wrote, which is for the host alone.
    pub record: &'a Record,
    /// The written answers that the host has put on the stage.
    pub displayed: Vec<Written<'a>>,
    /// The first few who were right, in Fastest Finger First and in a race.
    pub best: Vec<Finisher>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finisher {
    pub name: String,
    /// None for a seat with no phone.
    pub taken: Option<Millis>,
    /// A race's.
    pub attempts: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    pub name: String,
    pub avatar: Option<u8>,
    /// If the host has approved it.
    pub photo: Option<String>,
    pub leaning: Option<usize>,
    /// The solo game's view. Its question is blank: [`Room::asked`] has what may be seen of it.
    pub quiz: quiz::View,
    pub locked: Option<usize>,
    /// Whether that was right, once it is revealed.
    pub right: Option<bool>,
    pub waiting: Option<Waiting<String>>,
    pub friend: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub players: usize,
    pub online: usize,
    pub answered: usize,
    pub expected: usize,
    /// While the audience votes: each option's percentage, and how many have voted.
    pub votes: Vec<u8>,
    pub voters: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Player,
    Contestant,
    Friend,
}

/// A seat as its own player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Own<'a> {
    pub name: &'a str,
    /// On the podium of a game that had card races.
    pub card_totals: Option<crate::cards::Totals>,
    pub avatar: Option<u8>,
    /// Whether its photograph is approved, if it has one.
    pub photo_approved: Option<bool>,
    /// That of its question, if this is not the one on the stage.
    pub asked_at: Option<Level>,
    pub team: Option<&'a str>,
    pub score: Score,
    pub rank: usize,
    pub extra: u32,
    pub role: Role,
    /// It came after the question or the vote on the stage had opened, and sits that out.
    pub late: bool,
    /// It can earn nothing more in this round, or has no part in this tie-break.
    pub out: bool,
    /// It may not answer the question on the stage: it came late, or the tie-break is for others.
    pub sits_out: bool,
    /// `None` in a game with no jokers.
    pub joker: Option<Joker>,
    /// While wagers are made.
    pub most_wager: Option<i64>,
    pub buzz: Option<Buzz>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Joker {
    Unplayed,
    /// On the coming round. It can still be taken back.
    Played,
    /// On this round.
    Doubling,
    Spent,
}

/// How a seat's buzzer stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Buzz {
    Ready,
    InLine,
    Answering,
    Missed,
    /// Questions go to each in turn, and it is another's.
    Waiting,
}

/// Seats that share a device or an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub number: usize,
    pub seats: usize,
    /// How many of them have never played.
    pub idle: usize,
}

/// What a seat has done about the present question.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answered {
    pub response: Response,
    /// Its answers that can still be changed, by question.
    pub changeable: Vec<(u32, Response)>,
    pub wager: Option<i64>,
    pub false_starts: u32,
    pub vote: Option<usize>,
    pub run: Option<Run>,
    pub mark: Option<Mark>,
}

/// A seat as the others see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listed<'a> {
    pub seat: SeatId,
    pub name: &'a str,
    pub card: Option<u32>,
    pub avatar: Option<u8>,
    pub photo: Option<&'a Photo>,
    pub level: Option<Level>,
    pub team: Option<&'a str>,
    pub phone: bool,
    pub online: bool,
    pub extra: u32,
    pub answered: bool,
    pub played: bool,
    pub joker: Option<Joker>,
}
