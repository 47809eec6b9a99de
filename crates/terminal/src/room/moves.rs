//! Typed text as a move. A player makes their own, and the host makes them for others.

use hotseat_content::{Message, Words, msg, typed};
use hotseat_protocol::question::QuestionKind;
use hotseat_protocol::room::{Confidence, Race, RoomAct, RoomQuestion};
use hotseat_rules::quiz::Lifeline;
use hotseat_rules::{Response, letter};

use super::tell;
use super::view::View;
pub(super) use crate::kinds::{letters, not_understood, options};
use crate::line::Console;
use crate::{kinds, vocabulary};

/// The first word, and the rest.
pub(super) fn split(typed: &str) -> (&str, &str) {
    let (first, rest) = typed.trim().split_once(char::is_whitespace).unwrap_or((typed.trim(), ""));
    (first, rest.trim_start())
}

/// One of the options that stand.
pub(super) fn choice(typed: &str, view: &View, words: Words) -> Result<usize, Message> {
    let standing = view.standing();
    let advice = msg!("quiz-how-to-answer", letters = letters(&standing, words));
    match vocabulary::option(typed) {
        Some(option) if standing.contains(&option) => Ok(option),
        Some(option) => Err(msg!("quiz-not-standing", letter = letter(option), advice = advice)),
        None => Err(not_understood(typed, advice)),
    }
}

/// An answer to whatever is being asked, from one who has made so many attempts at it.
pub(super) fn answer(
    typed: &str,
    view: &View,
    attempts: u32,
    words: Words,
) -> Result<RoomAct, Message> {
    match (&view.race, &view.question) {
        (Some(Race::Cards { menu, .. }), _) => {
            let last = menu.colors.len() * menu.items.len();
            Ok(RoomAct::Card { number: typed::menu_entry(typed, last)?, attempts })
        }
        (Some(Race::Number { .. }), _) => {
            Ok(RoomAct::Guess { number: typed::integer(typed)?.to_string(), attempts })
        }
        (None, Some(question)) if question.kind == QuestionKind::Choice => {
            Ok(RoomAct::Answer { options: vec![choice(typed, view, words)?] })
        }
        (None, Some(question)) => respond(typed, question, words),
        (None, None) => Err(msg!("tell-no-question")),
    }
}

pub(super) fn respond(
    typed: &str,
    question: &RoomQuestion,
    words: Words,
) -> Result<RoomAct, Message> {
    Ok(match kinds::response(typed, question.kind.into(), question.options.len(), words)? {
        Response::Options(options) => RoomAct::Answer { options },
        Response::Text(text) => RoomAct::Write { text },
    })
}

/// `2 Paris`: an answer to the question of that number in the round, and the room's own number for it.
pub(super) fn change(typed: &str, view: &View, words: Words) -> Result<(u32, RoomAct), Message> {
    let (number, answer) = split(typed);
    let number = typed::count(number, u32::MAX).or(Err(msg!("seat-change-how")))?;
    let mut paper = view.paper.iter().flatten();
    let held = paper
        .find(|held| held.number == number as usize)
        .ok_or_else(|| msg!("room-no-such-question"))?;
    Ok((held.question, respond(kinds::unescaped(answer), &held.asked, words)?))
}

/// A friend's letter, and then perhaps how sure they are.
pub(super) fn advice(typed: &str, view: &View, words: Words) -> Result<RoomAct, Message> {
    let (option, sureness) = split(typed);
    let levels =
        [(msg!("word-sure"), Confidence::Sure), (msg!("word-guess"), Confidence::Guessing)];
    let confidence = match sureness {
        "" => Some(Confidence::Fairly),
        _ => vocabulary::find(sureness, &levels),
    };
    let confidence = confidence.ok_or_else(|| not_understood(typed, msg!("seat-advise-how")))?;
    Ok(RoomAct::Advise { option: choice(option, view, words)?, confidence })
}

/// What only a contestant can do: use a lifeline, or walk away.
pub(super) fn of_contestant(typed: &str) -> Option<RoomAct> {
    let lifeline = vocabulary::find(typed, &Lifeline::ALL.map(|it| (vocabulary::lifeline(it), it)));
    let walk = || vocabulary::is(typed, &msg!("word-walk")).then_some(RoomAct::Walk);
    lifeline.map(|lifeline| RoomAct::Lifeline { lifeline: lifeline.into() }).or_else(walk)
}

/// The room takes a walk-away in a double dip as leaving, which costs what a wrong answer does. So only
/// `quit` may send one then.
pub(super) fn check_allowed(act: &RoomAct, view: &View) -> Result<(), Message> {
    match (act, &view.climb) {
        (RoomAct::Walk, Some(climb)) if !climb.allowed.walk_away => Err(msg!("quiz-no-walking")),
        _ => Ok(()),
    }
}

type Query = fn(&mut Console<'_>, &View);

/// The words that only show something.
pub(super) fn query(typed: &str) -> Option<Query> {
    let queries: [(Message, Query); 3] = [
        (msg!("word-repeat"), tell::again),
        (msg!("word-time"), tell::time),
        (msg!("word-ladder"), tell::ladder),
    ];
    vocabulary::find(typed, &queries)
}
