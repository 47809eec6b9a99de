//! Answers that were given on paper or in messages, as lines of a name and letters.

use std::collections::{BTreeMap, HashMap};

use hotseat_content::{Message, Words, msg, text, typed};
use hotseat_protocol::homework::PaperLine;
use hotseat_rules::homework::Homework;
use hotseat_rules::{MAX_OPTIONS, Posed, QuestionKind, Response, fold, likeness};
use hotseat_store::{Class, Pupil, PupilWork};

use crate::{now, phrases};

const MOST_LINES: usize = 2_000;
/// In bytes. A name ends before this.
const LONGEST_NAME: usize = 200;
const BLANKS: [char; 4] = ['-', '_', '?', '–'];
const GAPS: [char; 8] = [' ', '\t', '\u{3000}', ',', '、', ':', '：', ';'];

/// How each line is read, and the pupils with their answers entered. A later line replaces an earlier one,
/// unless it has a problem.
pub fn read_papers(
    text: &str,
    homework: &Homework,
    (class, stored): (Option<&Class>, &[PupilWork]),
    words: Words,
) -> Result<(Vec<PaperLine>, Vec<PupilWork>), Message> {
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    if lines.len() > MOST_LINES {
        return Err(msg!("register-too-long", limit = MOST_LINES));
    }
    // A class's pupil is their card, and anyone else their name.
    let who = |number: u32, name: &str| match class {
        Some(_) => number.to_string(),
        None => likeness(name),
    };
    let mut next = stored.iter().map(|pupil| pupil.number).max().unwrap_or(0);
    let stored: HashMap<String, &PupilWork> =
        stored.iter().map(|pupil| (who(pupil.number, &pupil.name), pupil)).collect();
    let mut entered = BTreeMap::<String, PupilWork>::new();
    let mut enter = |line: &str| {
        let (card, name, responses) = parted(line, class, homework.questions())?;
        next += 1;
        let number = card.unwrap_or(next);
        let key = who(number, &name);
        let known = entered.get(&key).or(stored.get(&key).copied());
        let mut pupil = known.cloned().unwrap_or(PupilWork { number, ..PupilWork::default() });
        let earlier_mark = homework.progress(&pupil.work, now()).mark;
        homework.enter(&mut pupil.work, responses).map_err(|(index, refusal)| {
            let problem = phrases::room_refusal(refusal, None, None, words);
            msg!("homework-bad-answer", number = index + 1, problem = problem)
        })?;
        // No token has this digest, so nobody can take the name and see their marks.
        pupil.token.get_or_insert(format!("paper {}", pupil.number));
        let mark = homework.progress(&pupil.work, now()).mark;
        entered.insert(key, PupilWork { name: name.clone(), ..pupil });
        Ok(PaperLine { text: line.to_owned(), name: Some(name), mark, problem: None, earlier_mark })
    };
    let read = |line: &str| {
        enter(line).unwrap_or_else(|problem: Message| PaperLine {
            text: line.to_owned(),
            name: None,
            mark: None,
            problem: Some(words.say(&problem)),
            earlier_mark: None,
        })
    };
    let read = lines.into_iter().map(read).collect();
    Ok((read, entered.into_values().collect()))
}

type Responses = Vec<Option<Response>>;

/// A card if there is a class, a name, and a response or none for each question.
fn parted(
    line: &str,
    class: Option<&Class>,
    questions: &[Posed],
) -> Result<(Option<u32>, String, Responses), Message> {
    // A chat puts the time first.
    let line = line
        .strip_prefix('[')
        .and_then(|it| it.split_once(']'))
        .map_or(line, |it| it.1)
        .trim_start();
    let mut is_named = false;
    // Or a surname could pass for the start of a written answer.
    let mut ends: Vec<_> =
        line.match_indices(GAPS).take_while(|(at, _)| *at < LONGEST_NAME).collect();
    match class {
        Some(_) => ends.reverse(),
        None => ends.sort_by_key(|(_, gap)| gap.trim_matches([' ', '\u{3000}']).is_empty()),
    }
    for (at, gap) in ends {
        let name = line[..at].trim_end_matches(GAPS);
        let who = match class {
            Some(class) => pupil(class, name).map(|pupil| (Some(pupil.card), pupil.name.clone())),
            None => text::name(name).ok().map(|name| (None, name)),
        };
        is_named |= who.is_some();
        if let Some(((card, name), responses)) =
            who.zip(responses(&line[at + gap.len()..], questions))
        {
            return Ok((card, name, responses));
        }
    }
    if is_named || class.is_none() {
        let count = if questions.iter().any(takes_letter) {
            questions.iter().filter(|it| takes_letter(it)).count()
        } else {
            questions.len()
        };
        Err(msg!("homework-answer-count", count = count))
    } else {
        Err(msg!("homework-no-pupil"))
    }
}

/// By their name, their roll number, or a first name that nobody else has.
fn pupil<'a>(class: &'a Class, typed: &str) -> Option<&'a Pupil> {
    let wanted = fold(typed);
    let only = |such: &dyn Fn(&Pupil) -> bool| {
        let mut found = class.present().filter(|pupil| such(pupil));
        match (found.next(), found.next()) {
            (only, None) => only,
            _ => None,
        }
    };
    only(&|pupil| fold(&pupil.name) == wanted)
        .or_else(|| only(&|pupil| pupil.roll.as_deref() == Some(wanted.trim_end_matches('.'))))
        .or_else(|| only(&|pupil| fold(&pupil.name).split(' ').next() == Some(&wanted)))
}

fn takes_letter(posed: &Posed) -> bool {
    matches!(posed.question().kind(), QuestionKind::Choice | QuestionKind::Poll)
}

fn option(letter: char) -> Option<usize> {
    ('a'..).take(MAX_OPTIONS).position(|it| it == letter)
}

/// A cell for each question; or `1.B 3.D`; or a letter for each question that takes one.
fn responses(text: &str, questions: &[Posed]) -> Option<Responses> {
    let cells: Vec<&str> =
        text.split(if text.contains('\t') { &['\t'][..] } else { &[',', '、', ';'] }).collect();
    let cell = |(cell, posed): (&&str, &Posed)| match cell.trim() {
        cell if cell.chars().all(|c| BLANKS.contains(&c)) => Some(None),
        cell if posed.question().kind().is_written() => Some(Some(typed::written(cell))),
        cell => fold(cell)
            .replace(' ', "")
            .chars()
            .map(option)
            .collect::<Option<_>>()
            .map(|it| Some(Response::Options(it))),
    };
    let by_cells = || cells.iter().zip(questions).map(cell).collect();
    let bare: String = fold(text).replace(GAPS, "");
    let in_cells = if cells.len() == questions.len() { by_cells() } else { None };
    in_cells.or_else(|| numbered(&bare, questions.len())).or_else(|| lettered(&bare, questions))
}

fn numbered(text: &str, count: usize) -> Option<Responses> {
    let mut responses = vec![None; count];
    let mut items = text.split_inclusive(char::is_alphabetic).peekable();
    items.peek()?;
    for item in items {
        let (at, letter) = item.char_indices().next_back()?;
        let number: usize = item[..at].trim_matches(['.', ')', '(', '-']).parse().ok()?;
        *responses.get_mut(number.checked_sub(1)?)? =
            Some(Response::Options(vec![option(letter)?]));
    }
    Some(responses)
}

fn lettered(text: &str, questions: &[Posed]) -> Option<Responses> {
    let mut letters = text.chars();
    let response = |posed: &Posed| match takes_letter(posed) {
        false => Some(None),
        true => match letters.next()? {
            blank if BLANKS.contains(&blank) => Some(None),
            letter => Some(Some(Response::Options(vec![option(letter)?]))),
        },
    };
    let responses: Responses = questions.iter().map(response).collect::<Option<_>>()?;
    (letters.next().is_none() && !text.is_empty()).then_some(responses)
}
