use hotseat_rules as rules;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::mirror;

mirror!(pub MediaKind = rules::MediaKind { Picture, Sound });

mirror!(pub QuestionKind = rules::QuestionKind { Choice, Order, Several, Typed, Number, Nearest, Poll });

impl Default for QuestionKind {
    fn default() -> QuestionKind {
        rules::QuestionKind::default().into()
    }
}

/// A picture or a clip, served at `/api/v1/media/{id}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Media {
    pub id: String,
    pub kind: MediaKind,
    pub description: Option<String>,
}

impl From<rules::Media> for Media {
    fn from(rules::Media { kind, id, description }: rules::Media) -> Media {
        Media { id, kind: kind.into(), description }
    }
}

impl From<Media> for rules::Media {
    fn from(Media { id, kind, description }: Media) -> rules::Media {
        rules::Media { kind: kind.into(), id, description }
    }
}

/// A question as it is asked. Options are counted from 0 throughout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Question {
    pub kind: QuestionKind,
    pub text: String,
    /// Empty when it is answered in writing.
    pub options: Vec<String>,
    /// Whether they are true and false, in that order.
    pub true_false: bool,
    pub category: Option<String>,
    pub media: Option<Media>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub call: Option<crate::cards::Call>,
}

/// A question that is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Reveal {
    pub question: Question,
    /// In a choice, the right option, and the player's.
    pub answer: usize,
    pub chosen: Option<usize>,
    /// In any kind that has options.
    pub right_options: Vec<usize>,
    pub given_options: Vec<usize>,
    /// The right answer and the player's, as text.
    pub answer_text: String,
    pub given_text: Option<String>,
    pub right: bool,
    /// What they wrote is wrong, but close.
    pub near: bool,
    /// "The answer is B, Egypt."
    pub answer_said: String,
    pub explanation: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct RunStanding {
    pub lives: usize,
    /// How many it began with.
    pub most_lives: usize,
    pub points: u32,
}

/// The daily challenge, a practice game, a straight round of a bank that a ladder cannot ask, a three-lives
/// run, or find the card.
#[derive(Serialize, ToSchema)]
pub struct RoundView {
    /// From 1.
    pub number: usize,
    /// In a run, those that have been asked. In find the card it grows when a word is missed.
    pub questions: usize,
    /// Where the player is, in words.
    pub progress: String,
    pub run: Option<RunStanding>,
    /// The score that the game is ranked by, so far.
    pub score: i64,
    pub question: Question,
    /// Once the present question is answered.
    pub reveal: Option<Reveal>,
    /// Whether the move `count` would count the present near miss as right.
    pub may_count: bool,
    /// Whether each answer so far was right.
    pub marks: Vec<bool>,
    /// When it is over: the result in words, and the questions answered.
    pub result: Option<String>,
    pub review: Vec<Reveal>,
    /// The daily challenge's date.
    pub date: Option<String>,
    /// A finished challenge's result, to pass on.
    pub share: Option<String>,
}

#[derive(Deserialize, utoipa::IntoParams)]
#[into_params(parameter_in = Query)]
pub struct MediaSize {
    /// Whether a picture is made small enough for a phone on a slow network.
    pub small: Option<bool>,
}
