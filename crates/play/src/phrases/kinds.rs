//! Each kind of question, and its answers, in words.

use hotseat_content::{Message, Words, msg};
use hotseat_rules::{Figure, Question, QuestionKind, Response, Reveal, Shown, letter};

pub fn kind_name(kind: QuestionKind) -> Message {
    match kind {
        QuestionKind::Choice => msg!("kind-choice"),
        QuestionKind::Order => msg!("kind-order"),
        QuestionKind::Several => msg!("kind-several"),
        QuestionKind::Typed => msg!("kind-typed"),
        QuestionKind::Number => msg!("kind-number"),
        QuestionKind::Nearest => msg!("kind-nearest"),
        QuestionKind::Poll => msg!("kind-poll"),
    }
}

/// `Egypt`, `Seed, Flower, Pod`, or what was written.
pub fn response_text(options: &[String], response: &Response, words: Words) -> String {
    match response {
        Response::Options(chosen) => {
            // A card may have no name to show.
            let name = |&option: &usize| match options.get(option)? {
                text if text.is_empty() => Some(letter(option).to_string()),
                text => Some(text.clone()),
            };
            words.list(chosen.iter().filter_map(name))
        }
        Response::Text(text) => text.clone(),
    }
}

/// The same of the right answer, as the question's bank has it.
pub(crate) fn answer_of(question: &Question, words: Words) -> String {
    let wording = question.wording(words.0);
    let right = match question.kind() {
        QuestionKind::Order => Response::Options((0..wording.options.len()).collect()),
        kind if kind.is_written() => Response::Text(question.key.telling_text(wording).to_owned()),
        _ => Response::Options(question.key.right_options().to_vec()),
    };
    response_text(&wording.options, &right, words)
}

/// "The answer is B, Egypt."
pub fn answer_is(question: &Shown, right: &Response, words: Words) -> Message {
    let text = response_text(&question.options, right, words);
    let letters = words.list(right.options().iter().map(|&option| letter(option).to_string()));
    match question.kind {
        QuestionKind::Choice if question.call.is_some() && text == letters => {
            msg!("find-answer", letter = letters)
        }
        QuestionKind::Choice if right.options().len() == 1 => {
            msg!("quiz-right-answer", letter = letters, option = text)
        }
        QuestionKind::Choice => msg!("room-right-answers", letters = letters),
        QuestionKind::Order => msg!("room-right-order", letters = letters),
        QuestionKind::Several => msg!("room-right-several", letters = letters, options = text),
        QuestionKind::Typed | QuestionKind::Number | QuestionKind::Nearest => {
            msg!("room-right-written", answer = text)
        }
        QuestionKind::Poll => msg!("room-poll-closed"),
    }
}

pub fn right_answer(reveal: &Reveal, words: Words) -> Message {
    answer_is(&reveal.question, &reveal.answer, words)
}

/// Grouped, unless it may be a year.
pub fn figure(figure: Figure, words: Words) -> String {
    let text = figure.to_string();
    let (whole, fraction) = text.split_at(text.find('.').unwrap_or(text.len()));
    if whole.trim_start_matches('-').len() > 4 { words.number(whole) + fraction } else { text }
}
