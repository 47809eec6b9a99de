//! How each kind of question is answered in a line of text.

use hotseat_content::{Message, Words, msg, text, typed};
use hotseat_rules::quiz::Lifeline;
use hotseat_rules::{QuestionKind, Response, fold, letter};

use crate::vocabulary;

const ESCAPES: [char; 2] = ['=', '＝'];

/// What a player is told after the question, where it is not a plain choice.
pub(crate) fn how_to_answer(kind: QuestionKind, options: usize) -> Option<Message> {
    match kind {
        QuestionKind::Choice => None,
        QuestionKind::Order => Some(how_to_order(options)),
        QuestionKind::Several => Some(msg!("tell-how-to-several")),
        QuestionKind::Typed => Some(msg!("tell-how-to-write")),
        QuestionKind::Number => Some(msg!("answer-how-number")),
        QuestionKind::Nearest => Some(msg!("answer-how-nearest")),
        QuestionKind::Poll => Some(msg!("answer-how-poll")),
    }
}

/// What was typed, as a response to a question of this kind that has so many options. The rules check a
/// written one.
pub(crate) fn response(
    typed: &str,
    kind: QuestionKind,
    count: usize,
    words: Words,
) -> Result<Response, Message> {
    let is_fresh = |all: &[usize], at: usize| all[at] < count && !all[..at].contains(&all[at]);
    let named = options(typed).filter(|all| (0..all.len()).all(|at| is_fresh(all, at)));
    let (named, advice) = match kind {
        QuestionKind::Typed => return Ok(typed::written(typed)),
        QuestionKind::Number | QuestionKind::Nearest => {
            return Ok(typed::written(typed.trim().trim_start_matches(ESCAPES)));
        }
        QuestionKind::Choice | QuestionKind::Poll => {
            let advice =
                msg!("quiz-how-to-answer", letters = letters(&Vec::from_iter(0..count), words));
            (named.filter(|named| named.len() == 1), advice)
        }
        QuestionKind::Order => (named.filter(|named| named.len() == count), how_to_order(count)),
        QuestionKind::Several => (named, msg!("tell-how-to-several")),
    };
    named.map(Response::Options).ok_or_else(|| not_understood(typed, advice))
}

/// At a prompt that also takes commands, an answer that would be one is typed after `=`. Any other
/// answer keeps its `=`, as `==` and `=>` must.
pub(crate) fn unescaped(typed: &str) -> &str {
    match typed.trim().strip_prefix(ESCAPES) {
        Some(rest) if begins_with_command(rest) => rest,
        _ => typed,
    }
}

fn begins_with_command(typed: &str) -> bool {
    let commands = [
        msg!("word-quit"),
        msg!("word-help"),
        msg!("word-repeat"),
        msg!("word-time"),
        msg!("word-ladder"),
        msg!("word-walk"),
        msg!("word-joker"),
        msg!("word-team"),
        msg!("word-change"),
    ];
    let first = typed.split_whitespace().next().unwrap_or_default();
    let mut commands = commands.into_iter().chain(Lifeline::ALL.map(vocabulary::lifeline));
    commands.any(|word| vocabulary::is(typed, &word) || vocabulary::is(first, &word))
}

/// `b`, `b d a c`, `b, d, a, c` or `bdac`.
pub(crate) fn options(typed: &str) -> Option<Vec<usize>> {
    let folded = fold(typed);
    let mut options = Vec::new();
    for word in folded.split([' ', ',', '、', '>', '-']).filter(|word| !word.is_empty()) {
        match vocabulary::option(word) {
            Some(option) => options.push(option),
            None => {
                for letter in word.chars() {
                    options.push(vocabulary::option(&letter.to_string())?);
                }
            }
        }
    }
    Some(options).filter(|options| !options.is_empty())
}

pub(crate) fn letters(options: &[usize], words: Words) -> String {
    words.list(options.iter().map(|&option| letter(option).to_string()))
}

pub(crate) fn not_understood(typed: &str, advice: Message) -> Message {
    match typed.trim() {
        "" => advice,
        _ => msg!("quiz-not-understood", typed = text::excerpt(typed), advice = advice),
    }
}

fn how_to_order(count: usize) -> Message {
    let example: Vec<String> =
        (0..count).rev().map(|option| letter(option).to_lowercase().to_string()).collect();
    msg!("tell-how-to-order", example = example.join(" "))
}
