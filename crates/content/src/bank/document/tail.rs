//! Answers that nothing announces: at the end of their question's line, or on the next.

use std::ops::Range;

use super::items::Item;
use super::label;
use super::line::{Block, Line};
use crate::bank::{Mark, truth};

/// In characters.
const LONGEST: usize = 100;
const SEPARATORS: [char; 11] = [' ', '\t', '\u{3000}', '-', '–', '—', ':', '：', '=', '→', '>'];

/// Where a statement ends that is followed by "true" or "false", and that word.
pub(super) fn truth(text: &str) -> Option<(usize, &str)> {
    let bare = text.trim_end_matches([')', ']', '）', '.', ' ']);
    let (at, sign) =
        bare.char_indices().rev().take(20).find(|(_, c)| "([（-–—:：=→\t.?？。।".contains(*c))?;
    let word = bare[at + sign.len_utf8()..].trim();
    let end = if ".?？。।".contains(sign) {
        at + sign.len_utf8()
    } else {
        bare[..at].trim_end_matches(SEPARATORS).len()
    };
    // "Vitamin-F" and "Who is Mr. T" end in no answer.
    let is_apart = word.len() > 1 || "([（\t".contains(sign) || bare[..at].ends_with(' ');
    (truth::read(word).is_some() && is_apart && end > 8).then_some((end, word))
}

/// The line with the question mark, or else the first.
pub(super) fn asking_line(item: &Item) -> usize {
    item.stem.iter().position(Line::has_question).unwrap_or(0)
}

/// Where the question ends on a line that has its answer too, and that answer.
fn on_the_line(line: &Line) -> Option<(usize, &str)> {
    let text = line.text.as_str();
    let after_mark = || text.rmatch_indices(['?', '？']).next().map(|(at, mark)| at + mark.len());
    let marked = || {
        let is_last = |(range, mark): &&(Range<usize>, Mark)| {
            *mark != Mark::Italic && range.start > 0 && range.end >= text.len()
        };
        line.marks.iter().find(is_last).map(|(range, _)| range.start)
    };
    let after_sign =
        || [" - ", " – ", " — ", " = ", "→", "\t"].iter().find_map(|sign| text.rfind(sign));
    let in_brackets = || text.strip_suffix([')', '）', ']'])?.rfind(['(', '（', '[']);
    let at = after_mark().or_else(marked).or_else(after_sign).or_else(in_brackets)?;
    let answer = text.get(at..)?.trim_start_matches(['"', '”', '」']);
    let end = text[..text.len() - answer.len()].trim_end_matches(SEPARATORS).len();
    let answer = unbracketed(
        answer.trim_start_matches(|c| c != '-' && SEPARATORS.contains(&c)).trim_start_matches("- "),
    );
    (end > 0 && is_short(answer) && super::draft::without_points(text).1.is_none())
        .then_some((end, answer))
}

fn unbracketed(text: &str) -> &str {
    let inside =
        text.strip_prefix(['(', '（', '[']).and_then(|rest| rest.strip_suffix([')', '）', ']']));
    inside.filter(|inside| !inside.contains([')', '）'])).unwrap_or(text)
}

/// A line of underscores is room for an answer, and "True / False" the choice of one.
fn is_short(answer: &str) -> bool {
    let offers_both =
        answer.split(['/', ' ']).filter(|word| truth::read(word).is_some()).count() > 1;
    answer.chars().count() <= LONGEST
        && answer.contains(|c: char| c.is_alphanumeric() || "○×".contains(c))
        && !offers_both
}

fn on_the_next_line(item: &Item) -> Option<&str> {
    let next = item.stem.get(asking_line(item) + 1).filter(|line| line.block != Block::Code)?;
    // Several short lines are options that have lost their labels.
    let is_alone = item
        .stem
        .get(asking_line(item) + 2)
        .is_none_or(|line| line.after_gap || line.text.len() > 40)
        && item.stem.len() < asking_line(item) + 4;
    let text =
        Some(label::undecorated(&next.text)).filter(|it| !it.is_empty()).unwrap_or(&next.text);
    Some(unbracketed(text)).filter(|text| is_short(text) && is_alone)
}

/// Whether the line is a question and then a few words that are no sentence.
pub(super) fn has_answer(line: &Line) -> bool {
    line.has_question() && on_the_line(line).is_some_and(|(_, it)| !it.ends_with(['.', '!']))
}

pub(super) fn has_any(item: &Item) -> bool {
    let line = &item.stem[asking_line(item)];
    truth(&line.text).is_some() || on_the_line(line).is_some() || on_the_next_line(item).is_some()
}

/// Gives them to the questions that have no other, if most such questions have one in the same place.
/// Returns whether that was a guess.
pub(super) fn hand_out(items: &mut [Item]) -> bool {
    let take = |item: &mut Item, end: usize, answer: String| {
        let at = asking_line(item);
        item.stem[at].text.truncate(end);
        item.stem.truncate(at + 1);
        item.answer = Some(answer);
    };
    for item in items.iter_mut().filter(|item| item.is_bare()) {
        if let Some((end, word)) = truth(&item.stem[asking_line(item)].text) {
            take(item, end, word.to_owned());
        }
    }
    let mut bare: Vec<&mut Item> = items.iter_mut().filter(|item| item.is_bare()).collect();
    let same =
        bare.iter().filter(|item| on_the_line(&item.stem[asking_line(item)]).is_some()).count();
    let next = bare.iter().filter(|item| on_the_next_line(item).is_some()).count();
    if same.max(next) * 5 < bare.len() * 3 || bare.is_empty() {
        return false;
    }
    for item in &mut bare {
        let line = &item.stem[asking_line(item)];
        let found = if next >= same {
            on_the_next_line(item).map(|answer| (line.text.len(), answer))
        } else {
            on_the_line(line)
        };
        if let Some((end, answer)) = found {
            take(item, end, answer.to_owned());
        }
    }
    true
}
