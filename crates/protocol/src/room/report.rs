//! A room's report. Schema 5 stored it as this JSON, so a field that is added needs a default.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Marking, Placing, RoomGame};
use crate::question::QuestionKind;

/// It holds only questions that are closed, worded in the language that the room was opened in.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct RoomReport {
    pub code: String,
    /// When its latest question was closed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played_at: Option<String>,
    /// When the room will be deleted, unless it is used before. Null for one that is kept.
    pub expires_at: Option<String>,
    /// Best first.
    pub players: Vec<ReportPlayer>,
    /// Any that played and have since been dissolved are among them.
    pub teams: Vec<Placing>,
    pub questions: Vec<ReportQuestion>,
    /// The turns in the hot seat.
    pub turns: Vec<ReportTurn>,
    /// Those of all its games. A game with no rounds is one.
    #[serde(default)]
    #[schema(required)]
    pub rounds: Vec<ReportRound>,
    /// The points that the host gave or took.
    #[serde(default)]
    #[schema(required)]
    pub awards: Vec<ReportAward>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ReportRound {
    /// "Round 2: Music"
    pub name: String,
    /// How many of the report's questions it has. They follow those of the round before.
    pub questions: usize,
    /// What right answers to all of them are worth at most, with no joker or wager. Null in a race.
    pub out_of: Option<i64>,
    pub tie_break: bool,
}

/// What a player earned in a round.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct RoundScore {
    pub points: i64,
    /// Whether their joker has doubled it.
    pub joker: bool,
    /// Whether it is a total that the host typed.
    pub typed: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ReportAward {
    /// A player's or a team's.
    pub name: String,
    pub points: i64,
    pub reason: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ReportPlayer {
    pub rank: usize,
    pub name: String,
    pub team: Option<String>,
    pub phone: bool,
    pub score: i64,
    /// Neither counts void questions, polls or tie-breaks.
    pub correct: u32,
    pub answered: u32,
    /// One for each of the report's questions; null where they gave none.
    pub answers: Vec<Option<ReportAnswer>>,
    /// One for each of the report's rounds.
    #[serde(default)]
    #[schema(required)]
    pub rounds: Vec<RoundScore>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ReportAnswer {
    /// The question that they had in place of the room's, with the options that theirs are among.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub asked: Option<super::Question>,
    /// Empty in a race, and when it was written or said aloud.
    pub options: Vec<usize>,
    /// What they wrote.
    pub text: Option<String>,
    pub wager: Option<i64>,
    pub attempts: u32,
    pub right: bool,
    pub points: i64,
    /// Null when the host entered it.
    pub millis: Option<i64>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ReportQuestion {
    /// What the orders `void`, `remark` and `for` name it by. A rehearsal uses numbers up too, so people know
    /// it by its place in the report.
    pub question: u32,
    /// Which of the room's games it was in, from 1.
    pub round: usize,
    pub game: RoomGame,
    #[serde(default)]
    #[schema(required)]
    pub kind: QuestionKind,
    /// For a race, what was to be found.
    pub text: String,
    pub options: Vec<String>,
    pub ordering: bool,
    pub right: Vec<usize>,
    /// The right answer as text.
    pub answer: String,
    pub void: bool,
    pub answered: u32,
    pub correct: u32,
    pub spread: Vec<u32>,
    /// A poll or a tie-break, which earns no points and counts in no share of right answers.
    #[serde(default)]
    #[schema(required)]
    pub unscored: bool,
    /// Whether it was answered aloud, at the buzzers.
    #[serde(default)]
    #[schema(required)]
    pub aloud: bool,
    #[serde(default)]
    #[schema(required)]
    pub written: Marking,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ReportTurn {
    pub name: String,
    /// Null when nothing was won.
    pub prize: Option<String>,
    pub correct: usize,
}
