//! The parts of a room's view that are the host's, and the roster.

use hotseat_rules::room as rules;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Joker, PaperAnswer};
use crate::mirror;

mirror!(pub RoomStep = rules::Step { Start, Round, Wagers, Check, CloseRound, Answer, Buzzers, Finger, Seat, Question, Options, Clock, CloseVote, Reveal, Cheque, Standings, Podium });

mirror!(pub RoomShared = rules::Shared { Device, Address });
mirror!(pub Screening = rules::Screening { Removal, Flood, Host });

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Console {
    /// What the order `step` would do; null when the host must first `pick` a contestant, or wait
    /// for a lock-in or a friend, or set up another game.
    pub step: Option<RoomStep>,
    /// That, or what is waited for, in words: "Show the options".
    pub step_said: String,
    pub allowed: HostAllowed,
    /// In a show: everyone who is there has had a turn in the hot seat.
    pub everyone_sat: bool,
    /// At the podium: the first few of those whom the order `tie_break` would part.
    pub tied: Vec<String>,
    /// Whether faster answers earn more.
    pub speed: bool,
    /// Someone has no phone, so nothing closes by itself.
    pub by_hand: bool,
    /// Someone has a phone.
    pub any_phone: bool,
    /// Whether a question is open that answer cards can answer.
    pub takes_cards: bool,
    /// The game's, if a seat can be given another.
    pub level: Option<crate::Level>,
    /// The first few that wait for the host's yes.
    pub photos: Vec<super::Photo>,
    /// The bank's sets, and the one for the contestant in the `intro`, or else for the next.
    pub sets: Vec<RoomSet>,
    pub set: Option<String>,
    /// Where phones may reach this server, the likeliest first: `http://192.168.1.20:8080`.
    pub addresses: Vec<String>,
    /// False while the server listens to its own machine only.
    pub reachable: bool,
    /// Why newcomers wait for the host's yes; null while they come straight in.
    pub screening: Option<Screening>,
    /// How many wait, and the first 50 of them.
    pub waiting: usize,
    pub newcomers: Vec<Newcomer>,
    /// The first 50 of those who ask for a seat back. `admit` answers each by name.
    pub returning: Vec<Returning>,
}

/// The orders that are worth offering now, besides `step`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct HostAllowed {
    pub pick: bool,
    /// Entering the answers of those with no phone.
    pub enter: bool,
    /// `reveal`, whoever has yet to answer.
    pub close: bool,
    pub next: bool,
    /// `skip`, of the question on the stage.
    pub skip: bool,
    /// `skip`, of the question that would come next.
    pub skip_next: bool,
    /// These two are of the question on the stage.
    pub void: bool,
    pub remark: bool,
}

impl From<rules::Allowed> for HostAllowed {
    fn from(allowed: rules::Allowed) -> HostAllowed {
        let rules::Allowed { pick, enter, close, next, skip, skip_next, void, remark } = allowed;
        HostAllowed { pick, enter, close, next, skip, skip_next, void, remark }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Returning {
    pub name: String,
    /// Whether another phone is in that seat now.
    pub in_use: bool,
    /// Whether several ask for it. They can only be turned away, and then the right one can ask again.
    pub contested: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Newcomer {
    pub name: String,
    /// The name of a player who was removed, and had this same browser.
    pub removed_as: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RoomSet {
    pub name: String,
    /// How many of its questions the room has not seen.
    pub left: usize,
    pub used: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RoomKey {
    pub right: Vec<usize>,
    pub said: String,
    pub explanation: Option<String>,
}

/// A window of at most 50 seats, or 100 in a class's room, in the order of joining; the stage's is over the last to join.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Roster {
    /// How many match what was looked for.
    pub total: usize,
    pub offset: usize,
    pub seats: Vec<RosterSeat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RosterSeat {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub avatar: Option<u8>,
    /// These two are for the console: the level that the host has given them, and their photograph's id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<crate::Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub photo: Option<String>,
    pub team: Option<String>,
    /// False for one whose answers the host enters.
    pub phone: bool,
    pub online: bool,
    pub score: i64,
    /// Their time, in percent.
    pub extra: u32,
    /// Whether they have answered the present question.
    pub answered: bool,
    /// Whether they have had a turn in the hot seat in this game.
    pub played: bool,
    /// For the console, in a class's room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<u32>,
    /// For the console: what the host entered for them, if they have no phone.
    pub entered: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub written: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wager: Option<i64>,
    /// The same for the questions of the `paper`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub paper: Option<Vec<PaperAnswer>>,
    /// For the console, in a game with jokers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub joker: Option<Joker>,
    /// For the console: their attempts in a race. If they have no phone, the last one's outcome in words
    /// comes after a `peek`.
    pub attempts: u32,
    pub comment: Option<String>,
    /// For the console: the seats that come from the same browser, and from the same network address,
    /// if there are others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub device: Option<SeatGroup>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub address: Option<SeatGroup>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct SeatGroup {
    /// The same for all its seats.
    pub number: usize,
    pub seats: usize,
    /// How many of them have never played.
    pub idle: usize,
}
