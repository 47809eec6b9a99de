use hotseat_content::Words;
use hotseat_play::phrases;
use hotseat_rules as rules;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::mirror;

mirror!(pub MediaKind = rules::MediaKind { Picture, Sound });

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

/// A question as it is asked. Options are counted from 0 throughout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Question {
    pub text: String,
    pub options: Vec<String>,
    pub category: Option<String>,
    pub media: Option<Media>,
}

impl Question {
    pub(crate) fn of(shown: &rules::Shown, words: Words) -> Question {
        let rules::Shown { text, options, category, media } = shown.clone();
        Question {
            text,
            options,
            category: category.map(|name| words.category(&name)),
            media: media.map(Media::from),
        }
    }
}

/// A question that is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Reveal {
    pub question: Question,
    pub answer: usize,
    /// "The answer is B, Egypt."
    pub answer_said: String,
    pub chosen: Option<usize>,
    pub explanation: Option<String>,
}

impl Reveal {
    pub(crate) fn of(reveal: &rules::Reveal, words: Words) -> Reveal {
        Reveal {
            question: Question::of(&reveal.question, words),
            answer: reveal.answer,
            answer_said: words.say(&phrases::right_answer(reveal)),
            chosen: reveal.chosen,
            explanation: reveal.explanation.clone(),
        }
    }
}

/// The daily challenge, or a practice game.
#[derive(Serialize, ToSchema)]
pub(crate) struct RoundView {
    /// From 1.
    number: usize,
    questions: usize,
    question: Question,
    /// Once the present question is answered.
    reveal: Option<Reveal>,
    /// Whether each answer so far was right.
    marks: Vec<bool>,
    /// When it is over: the result in words, and the questions answered.
    result: Option<String>,
    review: Vec<Reveal>,
    /// The daily challenge's date.
    date: Option<String>,
    /// A finished challenge's result, to pass on.
    pub share: Option<String>,
}

impl RoundView {
    pub(crate) fn of(view: &rules::round::View, words: Words) -> RoundView {
        RoundView {
            number: view.number,
            questions: view.summary.questions,
            question: Question::of(&view.question, words),
            reveal: view.reveal().map(|reveal| Reveal::of(reveal, words)),
            marks: view.summary.marks.clone(),
            result: view.over.then(|| words.say(&phrases::round_result(&view.summary))),
            review: view
                .review
                .iter()
                .filter(|_| view.over)
                .map(|reveal| Reveal::of(reveal, words))
                .collect(),
            date: view.summary.day.map(hotseat_play::daily::date),
            share: None,
        }
    }
}
