use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Lang;
use super::cards::Menu;
use super::question::{Media, QuestionKind};
use super::quiz::Rung;

#[derive(Serialize, ToSchema)]
pub struct Category {
    pub id: String,
    pub name: String,
}

#[derive(Serialize, ToSchema)]
pub struct Bank {
    pub id: String,
    pub name: String,
    /// Whether the caller may read, change and export it. Others can only play it.
    pub own: bool,
    pub shared: bool,
    /// Whether others may also host a room on it, where they can read all its answers.
    pub others_host: bool,
    pub questions: i64,
    pub categories: Vec<Category>,
    pub sets: Vec<String>,
    /// Empty if no question names one.
    pub rounds: Vec<BankRound>,
    /// Whether it is played for its own points.
    pub has_points: bool,
    /// Whether a ladder is played for its own prizes, unless another is chosen.
    pub has_prizes: bool,
    /// Whose it is, if it is another's.
    pub owner: Option<String>,
    pub credit: Option<String>,
    /// A whole evening of its questions, as a room's `night`. Only the built-in bank has one.
    pub pub_night: Option<Vec<crate::room::NightItem>>,
}

#[derive(Serialize, ToSchema)]
pub struct BankRound {
    /// Null for the questions that are in no round.
    pub name: Option<String>,
    pub questions: usize,
}

#[derive(Deserialize, ToSchema)]
pub struct NewBank {
    pub name: String,
}

/// What is left out stays as it is.
#[derive(Deserialize, ToSchema)]
pub struct BankChange {
    pub name: Option<String>,
    /// Lets everyone on this server play it.
    pub shared: Option<bool>,
    /// Lets them host a room on it too, and so read all its answers. It lasts while it is shared.
    pub others_host: Option<bool>,
}

/// A bank or a question that can still be restored.
#[derive(Serialize, ToSchema)]
pub struct Removed {
    pub id: String,
    /// The name of the bank that it was, or was in.
    pub name: String,
    /// What it is, in words.
    pub what: String,
    pub removed_at: String,
    pub expires_at: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Once {
    /// Any text of the caller's making. Requests with the same key write one and the same question,
    /// so one whose reply was lost can be sent again.
    pub key: Option<String>,
    /// The id of the note on a skipped question that this one mends. It takes that one's place, and the note goes.
    pub note: Option<u32>,
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = Look)]
pub enum Preview {
    /// Nothing is stored.
    Only,
    /// Nothing is stored if the reading is a guess, or one of several.
    IfUnsure,
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AnswersAre {
    Text,
    FromOne,
    FromZero,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Upload {
    pub name: String,
    /// Needed only after `ambiguous_answers`.
    #[param(inline)]
    pub answers: Option<AnswersAre>,
    /// What each column holds, as for `--columns`: `question,option,option,answer,-`.
    pub columns: Option<String>,
    /// Whether a table begins with a row of headings.
    pub header: Option<bool>,
    /// What a document's right options have, as for `--mark`.
    pub mark: Option<String>,
    /// With it, a file that can be read in several ways is not refused.
    #[param(inline)]
    pub look: Option<Preview>,
    /// Without it, a name that the caller has already is `taken`. With it, what the bank held can be
    /// restored for 30 days, and the bank is no longer shared.
    pub replace: Option<bool>,
}

/// Something wrong with a row, or with the bank as a whole.
#[derive(Serialize, ToSchema)]
pub struct Note {
    /// The file's line or the sheet's row; 0 for the whole bank.
    pub line: usize,
    pub sheet: Option<String>,
    /// True when the row was left out, and false when it was kept with a warning.
    pub skipped: bool,
    /// How many of the bank's questions come before it. A warning is about the one at that position.
    pub position: usize,
    pub reason: String,
}

#[derive(Serialize, ToSchema)]
pub struct Imported {
    /// Null when no question could be read. Nothing is stored then, and the notes say why.
    pub bank: Option<Bank>,
    /// The first 1,000.
    pub notes: Vec<Note>,
    pub skipped: usize,
    /// How the file was read; or each way in which it can be.
    pub readings: Vec<Reading>,
}

/// One way to read a file, and what comes of it. Its first four fields can be given to the next upload.
#[derive(Serialize, ToSchema)]
pub struct Reading {
    pub columns: Vec<String>,
    pub header: Option<bool>,
    pub answers: Option<AnswersAre>,
    pub mark: Option<String>,
    /// A table's first rows, with any headings.
    pub table: Vec<Vec<String>>,
    /// What it makes of a question on which the readings differ.
    pub example: Option<String>,
    /// The first few, and how many there are.
    pub questions: Vec<Draft>,
    pub count: usize,
}

/// What an import skipped or doubted. It stays with the bank until it is mended or dismissed.
#[derive(Serialize, ToSchema)]
pub struct BankNote {
    pub id: u32,
    /// The file's line or the sheet's row; 0 for the whole bank.
    pub line: usize,
    pub sheet: Option<String>,
    pub skipped: bool,
    pub reason: String,
    /// The id of the question that it warns of.
    pub question: Option<String>,
    /// A skipped question's cells or lines, and as much of it as could be read.
    pub source: Vec<String>,
    pub draft: Option<Draft>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Search {
    /// Words that a question must have, in any of its texts and labels.
    pub text: String,
}

#[derive(Serialize, ToSchema)]
pub struct Found {
    /// From 0.
    pub position: usize,
    pub question: Draft,
}

/// Some of a bank's questions.
#[derive(Deserialize, ToSchema)]
pub struct Chosen {
    #[schema(max_items = 200)]
    pub questions: Vec<String>,
    /// For a move: how many of the other questions are to come before them.
    pub position: Option<usize>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Wording {
    /// Null when the language is not known. The first wording serves for any that is missing.
    pub lang: Option<Lang>,
    pub text: String,
    /// Two to six, in the same order in every wording; none in a written question.
    pub options: Vec<String>,
    /// A written question's answer, and then any other spellings that are accepted.
    pub answers: Option<Vec<String>>,
    pub explanation: Option<String>,
}

/// A question with its key, as its bank's owner writes it.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Draft {
    /// Given by the server, and kept through every edit.
    pub id: Option<String>,
    /// Given by the server, and changed by every edit. A rewrite that brings an earlier one is `stale`.
    pub version: Option<String>,
    pub wordings: Vec<Wording>,
    /// Usually `choice` with an `answer`, and `order`, with its options in order, without one.
    pub kind: Option<QuestionKind>,
    /// A choice's right option, from 0.
    pub answer: Option<usize>,
    /// The right options, where there are several.
    pub right: Option<Vec<usize>>,
    /// How far off a number may be.
    pub tolerance: Option<String>,
    pub round: Option<String>,
    pub points: Option<u32>,
    /// The time allowed when a whole room answers. Left out it stays as it is, and 0 is the usual time.
    pub seconds: Option<u32>,
    /// What it is played for on a ladder. Left out it stays as it is, and empty is none.
    pub prize: Option<String>,
    #[schema(minimum = 1, maximum = 5)]
    pub tier: Option<u8>,
    pub category: Option<String>,
    pub set: Option<String>,
    pub media: Option<Media>,
}

#[derive(Deserialize, ToSchema)]
pub struct Position {
    /// From 0.
    pub position: usize,
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum FileFormat {
    Xlsx,
    Csv,
    /// A CSV file with its pictures and clips.
    Zip,
    Gift,
    Json,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct FormatQuery {
    /// Usually `xlsx`. Only `json` holds everything.
    #[param(inline)]
    pub format: Option<FileFormat>,
    /// For a link, which cannot set `Accept-Language`.
    #[param(inline)]
    pub lang: Option<Lang>,
}

#[derive(Serialize, ToSchema)]
pub struct Deck {
    pub id: String,
    pub name: String,
    /// False for the built-in ones.
    pub own: bool,
    pub cards: usize,
    pub menu: Menu,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct DeckPicture {
    /// The deck's name.
    pub deck: String,
    /// The picture's file name, such as `apple.jpg`.
    pub file: String,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Named {
    /// One of the caller's that has this name is replaced.
    pub name: String,
}

#[derive(Serialize, ToSchema)]
pub struct Ladder {
    pub id: String,
    pub name: String,
    /// False for the presets.
    pub own: bool,
    pub currency: Option<String>,
    /// From the bottom up.
    pub rungs: Vec<Rung>,
    /// The same, as they would be typed into a [`NewLadder`].
    pub source: Vec<NewRung>,
    /// Changes with every edit.
    pub version: String,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct NewRung {
    /// An amount, such as `1,000`, or a prize in words.
    pub prize: String,
    pub milestone: bool,
}

/// It has the usual clocks and lifelines. One of the caller's that has this name is replaced.
#[derive(Deserialize, ToSchema)]
pub struct NewLadder {
    pub name: String,
    /// The sign before amounts.
    pub currency: Option<String>,
    /// The `version` of the one to be replaced, or empty if there should be none. If another is there,
    /// the request is `stale`.
    pub replaces: Option<String>,
    /// From the bottom up; at most 100.
    pub rungs: Vec<NewRung>,
}
