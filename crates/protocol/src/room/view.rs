//! What a room shows, in parts, so that a change resends only its own.

use hotseat_rules::room as rules;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Aid, Buzzes, Console, Ending, Guesses, LifelineView, Marking, Media, Menu, PaperQuestion,
    Range, RoomKey, RoomRound, Roster, Rung, WrittenGroup, You, Yours,
};
use crate::mirror;
use crate::question::QuestionKind;
use crate::quiz::Allowed;

mirror!(pub Teaming = rules::Teaming { Alone, Shared, Average });
mirror!(pub RoomFormat = rules::Format { Everyone, Show });
mirror!(pub RoomGame = rules::GameKind { Quiz, Cards, Number });
mirror!(pub RoomPhase = rules::Phase { Lobby, Title, Slide, Interval, Wager, Checking, Intro, Reading, Options, Open, Revealed, Cheque, Standings, Podium });

/// `room`, `scene` and `standings` are there for everyone, always.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct RoomView {
    pub room: Option<RoomInfo>,
    pub scene: Option<Scene>,
    /// In a game that has rounds or jokers.
    pub round: Option<RoomRound>,
    pub question: Option<RoomQuestion>,
    /// In a round whose answers are shown at its end: the questions so far, until it closes.
    pub paper: Option<Vec<PaperQuestion>>,
    pub buzzes: Option<Buzzes>,
    /// For the stage and the console, with the `reveal` of a nearest number.
    pub guesses: Option<Guesses>,
    /// In place of `question`, in the card game and the number game.
    pub race: Option<Race>,
    pub clock: Option<RoomClock>,
    pub reveal: Option<RoomReveal>,
    pub standings: Option<Leaderboard>,
    /// From a contestant's `intro` to their `cheque`.
    pub contest: Option<Contest>,
    /// These three come with `contest`, for the stage, the console and the contestant.
    pub climb: Option<Climb>,
    /// From the bottom up.
    pub ladder: Option<Vec<Rung>>,
    pub lifelines: Option<Vec<LifelineView>>,
    /// For the stage and the console, and for the contestant while the audience votes.
    pub tally: Option<RoomTally>,
    /// For the console; for the stage in the lobby, and in a class's room; for the contestant while picking a friend.
    pub roster: Option<Roster>,
    /// A player's own two parts.
    pub you: Option<You>,
    pub yours: Option<Yours>,
    /// The console's own two parts. `key` is there only after a `peek`.
    pub console: Option<Console>,
    pub key: Option<RoomKey>,
    /// For the console: what was written, once the question is closed or after a `peek`.
    pub marking: Option<Marking>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RoomInfo {
    pub code: String,
    /// What the QR code holds.
    pub join_url: String,
    pub locked: bool,
    /// The host has sent everyone home.
    pub ended: bool,
    /// `shared`: each phone is a team. `average`: each player is in one of `teams`.
    pub teaming: Teaming,
    pub teams: Vec<String>,
    pub format: RoomFormat,
    pub game: RoomGame,
    /// True when the `quiz` is find the card.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub find: Option<bool>,
    /// Its points are dropped, and its questions come again, when the next game is set up.
    pub rehearsal: bool,
    /// True when it is a class's, whose pupils join by one of its `names`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub listed: Option<bool>,
    /// Unless it is the usual.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub look: Option<super::Look>,
    /// Unless it is the usual: volume 80, with music and no voice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sound: Option<super::Sound>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Scene {
    /// Changes at every beat.
    pub prompt: u32,
    /// `lobby` is before each game. `reading` shows a question without its options; `options` adds
    /// them in the hot seat, with the clock still. Answers are taken in `options` and `open`, and
    /// in `checking` for the questions of the `paper`.
    pub phase: RoomPhase,
    /// No move is taken, and the clock stands.
    pub paused: bool,
    /// Counts the room's questions and races, through all its games; 0 before the first.
    pub question: u32,
    /// The place in this round or on the ladder, from 1, and how many there are. Both are 0 for
    /// Fastest Finger First.
    pub number: usize,
    pub count: usize,
    /// Whether the question is Fastest Finger First.
    pub finger: bool,
    /// The room's answers are in. After a `take_back` the contestant may yet be deciding again.
    pub closed: bool,
    /// The stage plays the question's clip when the question appears, and whenever this rises.
    pub clip: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RoomQuestion {
    pub kind: QuestionKind,
    pub text: String,
    /// Empty in the phase `reading`.
    pub options: Vec<String>,
    /// Whether its kind is `order`.
    pub ordering: bool,
    /// Whether its options are true and false, in that order.
    pub true_false: bool,
    /// What a right answer earns, in a game that is played for points of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<i64>,
    pub category: Option<String>,
    /// Its level, when the seats are asked different questions. The stage has the room's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<crate::Level>,
    /// Served at `/api/v1/rooms/{code}/media/{id}`.
    pub media: Option<Media>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub call: Option<crate::cards::Call>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Race {
    Cards { menu: Menu, tries: u32 },
    Number { range: Range, ideal: u64 },
}

/// In milliseconds, as they stood when the frame was sent, with the player's extra time if any.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RoomClock {
    pub left: i64,
    pub total: i64,
    pub running: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RoomReveal {
    /// The right options; or all of them in the right order; or the card's number on the menu.
    pub right: Vec<usize>,
    /// The number game's.
    pub secret: Option<String>,
    /// "The answer is B, Egypt."
    pub said: String,
    /// A written question's right answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
    /// Who guessed nearest, in words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nearest: Option<String>,
    /// The written answers that the host has put on the stage.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub displayed: Option<Vec<WrittenGroup>>,
    pub explanation: Option<String>,
    /// It counts for nobody.
    pub void: bool,
    /// How many chose each option. Empty where that means nothing.
    pub spread: Vec<u32>,
    pub answered: u32,
    pub correct: u32,
    /// The first few who were right: in Fastest Finger First the fastest, and in a race those with
    /// the fewest attempts.
    pub best: Vec<Finisher>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Finisher {
    pub name: String,
    /// Null for a player with no phone.
    pub millis: Option<i64>,
    /// 0 except in a race.
    pub attempts: u32,
}

/// The top three for a player, and the top ten for the stage and the console. Scores run on from
/// game to game, and change only when a question closes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Leaderboard {
    pub players: Vec<Placing>,
    /// With the teaming `average`.
    pub teams: Vec<Placing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Placing {
    /// Equals share one.
    pub rank: usize,
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub avatar: Option<u8>,
    pub score: i64,
    /// On the latest closed question.
    pub gained: i64,
    /// On the last of a list that is cut short: how many of its equals are left out, if any are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub more: Option<usize>,
}

/// The hot seat, as the whole room sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Contest {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub avatar: Option<u8>,
    /// What the question is for: "₹3,000".
    pub prize: String,
    /// The options that can still be chosen.
    pub standing: Vec<usize>,
    /// The contestant's lock-in. It stays through the reveal.
    pub locked: Option<usize>,
    /// Whether it was right, at the reveal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub right: Option<bool>,
    /// A lifeline that is waiting for people.
    pub waiting: Option<Waiting>,
    pub aids: Vec<Aid>,
    /// From walking away on, or else from the last reveal. The question may still be open: one who
    /// has walked away may lock in a guess for no stakes.
    pub result: Option<ContestResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Waiting {
    /// The audience is voting.
    Vote,
    /// The contestant or the host is picking a friend.
    Friend,
    /// This player's phone is ringing.
    Call { name: String },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct ContestResult {
    pub ending: Ending,
    /// Null when nothing was won.
    pub prize: Option<String>,
    pub farewell: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Climb {
    /// "Question 3 of 16, for ₹3,000"
    pub stakes: String,
    /// The host's remarks: before an answer, what is special about the question; after, praise.
    pub remarks: Vec<String>,
    pub correct: usize,
    pub winnings: String,
    pub safe: String,
    pub dipping: bool,
    pub allowed: Allowed,
    /// Who gave the friend's advice, if it was someone in the room.
    pub friend: Option<String>,
    /// The id of the contestant's photograph.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub photo: Option<String>,
    /// The option that they are thinking of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leaning: Option<usize>,
}

/// Sent at most four times a second.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct RoomTally {
    pub players: usize,
    pub online: usize,
    /// Of the present question: who has answered, and who is waited for, those included.
    pub answered: usize,
    pub expected: usize,
    /// While the audience votes: each option's percentage so far.
    pub votes: Vec<u8>,
    pub voters: u32,
}

impl From<rules::Placing> for Placing {
    fn from(rules::Placing { rank, name, avatar, score, gained, more }: rules::Placing) -> Placing {
        Placing { rank, name, avatar, score, gained, more: (more > 0).then_some(more) }
    }
}
