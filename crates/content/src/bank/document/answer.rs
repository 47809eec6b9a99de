//! Which options an answer line, or an entry of a key, names.

use hotseat_rules::{MAX_OPTIONS, fold};

use super::items::Item;
use super::label;
use super::line::{Block, Line};
use super::{marks, tail};
use crate::bank::Mark;
use crate::bank::alphabet::{Alphabet, symbol};
use crate::bank::answers::Way;
use crate::text::excerpt;
use crate::{Message, msg};

/// The options, and any reason that the answer goes on to give.
pub(super) fn named<'a>(
    answer: &'a str,
    options: &[String],
    alphabet: Option<Alphabet>,
) -> Result<(Vec<usize>, &'a str), Message> {
    let (first, more) = answer.split_once('\n').unwrap_or((answer, ""));
    let first = label::undecorated(first).trim_end_matches([' ', '✅', '✔', '✓', '\u{FE0F}']);
    let bare = ["Option ", "option ", "विकल्प "]
        .iter()
        .find_map(|lead| first.strip_prefix(lead))
        .unwrap_or(first);
    let by_text = |text: &str| {
        let texts =
            [text, text.trim_matches(['`', '"', '“', '”']), text.trim_end_matches(['.', '。'])];
        texts.into_iter().find_map(|text| Way::Text.index(text, options))
    };
    let alone = symbol(bare.trim_matches(['(', ')', '（', '）', '[', ']', '.', '。', ' ']));
    let is_option = |label: label::Label| by_text(bare[label.length..].trim()).is_some();
    let found = match (alone, label::label(bare)) {
        (Some((own, index)), _) if Some(own) == alphabet => Some((index, more)),
        _ if by_text(first).is_some() => by_text(first).map(|index| (index, more)),
        // Among numbers, a number that is none of them is a slip rather than a position.
        (Some((Alphabet::Digits, _)), _)
            if alphabet != Some(Alphabet::Digits)
                && Way::Text.find(bare, options).is_err()
                && alphabet != Some(Alphabet::Circled) =>
        {
            None
        }
        (Some((_, index)), _) => Some((index, more)),
        (None, Some(label)) if several(bare, options).is_none() || is_option(label) => {
            let text = bare[label.length..].trim();
            if by_text(text).is_some_and(|other| options.get(label.index) != Some(&options[other]))
            {
                return Err(msg!("document-answer-disagrees", answer = excerpt(first)));
            }
            let reason = options.get(label.index).and_then(|option| after(text, option));
            Some((label.index, reason.unwrap_or(if text.len() > 60 { text } else { more })))
        }
        (None, _) => {
            if let Some((several, reason)) = several(bare, options) {
                return Ok((several, if reason.is_empty() { more } else { reason }));
            }
            letter_and_text(bare, options).or_else(|| text_and_reason(first, options))
        }
    };
    let (index, reason) = found
        .filter(|(index, _)| *index < options.len())
        .ok_or_else(|| msg!("answer-not-an-option", answer = excerpt(first)))?;
    Ok((vec![index], if reason.is_empty() { more } else { reason }))
}

/// `A and C – both are prime`.
fn several<'a>(answer: &'a str, options: &[String]) -> Option<(Vec<usize>, &'a str)> {
    let parts =
        [" – ", " — ", " - ", ". "].into_iter().filter_map(|pause| answer.split_once(pause));
    let named = |(start, reason)| Some((Way::Letter.several(start, options)?, reason));
    [(answer.trim_end_matches('.'), "")].into_iter().chain(parts).find_map(named)
}

/// What follows the option's text, where the answer begins with it and a pause.
fn after<'a>(answer: &'a str, option: &str) -> Option<&'a str> {
    let (start, rest) = answer.split_at_checked(option.len())?;
    let is_pause = rest.is_empty()
        || [". ", ", ", " - ", " – ", " — ", " (", ": ", "。"]
            .iter()
            .any(|it| rest.starts_with(it))
        || rest == ".";
    (fold(start) == fold(option) && is_pause)
        .then(|| rest.trim_start_matches(['.', ',', ' ', '-', '–', '—', ':', '。']))
}

/// `B Paris`, `B (Paris)`, or `Paris (B)`. "A plane mirror" has no letter.
fn letter_and_text<'a>(answer: &'a str, options: &[String]) -> Option<(usize, &'a str)> {
    let pairs =
        [answer.split_once(' '), answer.rsplit_once(' ').map(|(text, letter)| (letter, text))];
    pairs.into_iter().flatten().find_map(|(letter, text)| {
        let (_, index) = symbol(letter.trim_matches(['(', ')', ',']))?;
        Some((index, after(text.trim_matches(['(', ')']), options.get(index)?)?))
    })
}

fn text_and_reason<'a>(answer: &'a str, options: &[String]) -> Option<(usize, &'a str)> {
    let mut found = options
        .iter()
        .enumerate()
        .filter_map(|(index, option)| Some((index, after(answer, option)?)));
    match (found.next(), found.next()) {
        (only, None) => only,
        _ => None,
    }
}

/// Short lines under a question are its options if one is marked, or an answer names one. That answer may be a
/// bare letter on the line after them.
pub(super) fn find_unlabelled_options(item: &mut Item) {
    let from = tail::asking_line(item) + 1;
    if !item.options.is_empty() {
        return;
    }
    let lines = &item.stem[from..];
    let is_letter =
        |line: &Line| symbol(&line.text).is_some_and(|(alphabet, _)| alphabet == Alphabet::Latin);
    let key = if item.answer.is_none() { lines.iter().position(is_letter) } else { None };
    let key = key.filter(|&at| at > 1 && !lines[at + 1..].iter().any(is_letter));
    let answer = key.map(|at| lines[at].text.clone()).or_else(|| item.answer.clone());
    let lines = &lines[..key.unwrap_or(lines.len())];
    let is_option = |line: &Line| {
        line.block != Block::Code && (1..120).contains(&line.text.len()) && !line.has_question()
    };
    if !(2..=MAX_OPTIONS).contains(&lines.len()) || !lines.iter().all(is_option) {
        return;
    }
    let options: Vec<_> = lines.chunks(1).map(|line| marks::choice(line, None, false)).collect();
    let texts: Vec<String> = options.iter().map(|option| option.text.clone()).collect();
    let is_named = match &answer {
        Some(answer) => named(answer, &texts, None).is_ok(),
        None => {
            Mark::ALL.into_iter().any(|mark| marks::marked(&options, mark).len() == 1)
                && options.len() > 2
        }
    };
    if is_named {
        item.last_line = item.last_line.max(lines[lines.len() - 1].number);
        item.stem.truncate(from);
        (item.options, item.answer) = (options, answer);
    }
}
