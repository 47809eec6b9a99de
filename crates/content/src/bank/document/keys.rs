//! A key that follows its questions, as a list, a line or a table.

use std::collections::VecDeque;

use hotseat_rules::fold;

use super::items::Item;
use super::label;
use super::line::{Block, Line};
use crate::bank::alphabet::{Alphabet, symbol};
use crate::bank::heading::{Heading, Role};
use crate::bank::truth;
use crate::text::{among, excerpt};
use crate::{Message, msg};

const TITLES: &str = "answers answer key answerkey solutions 解答 正解 答え 答案 解答一覧 解答と解説 正解と解説 उत्तर उत्तरमाला \
    उत्तरकुंजी कुंजी respuestas réponses lösungen antworten gabarito ответы";
/// In characters.
const LONGEST_TITLE: usize = 50;

/// The answers to one run of numbers.
pub(super) struct AnswerList {
    line: usize,
    entries: Vec<(u32, String)>,
}

/// The lines without the keys, and the keys.
pub(super) fn take(mut lines: Vec<Line>) -> (Vec<Line>, Vec<AnswerList>) {
    let titles: Vec<usize> = (0..lines.len()).filter(|&at| is_titled(&lines[at..])).collect();
    let (mut keys, mut taken) = (Vec::new(), vec![false; lines.len()]);
    let starts = if titles.is_empty() { Vec::from_iter(untitled(&lines)) } else { titles.clone() };
    for (place, &start) in starts.iter().enumerate() {
        let end = starts.get(place + 1).copied().unwrap_or(lines.len());
        // Where each round has a key, what is numbered next is the next round.
        let mut reader = Reader { one_run: place + 1 < starts.len(), ..Reader::default() };
        let count = reader.read(&lines[start..end]);
        if reader.waiting.is_empty() && !reader.keys.is_empty() {
            taken[start..start + count].fill(true);
            keys.append(&mut reader.keys);
        }
    }
    // What follows a key is no part of the question before it.
    for &start in &starts {
        if std::mem::take(&mut taken[start]) {
            lines[start] = Line::rule(lines[start].number);
        }
    }
    let mut taken = taken.into_iter();
    lines.retain(|_| taken.next() == Some(false));
    (lines, keys)
}

/// What follows a key's title on its line, if the line has one.
fn after_title(line: &Line) -> Option<&str> {
    let text = label::undecorated(&line.text);
    let (title, rest) = text.split_once([':', '：']).unwrap_or((text, ""));
    let title = Some(title)
        .filter(|title| title.chars().count() <= LONGEST_TITLE && !title.contains('?'))?;
    let title = fold(title);
    let words: Vec<&str> = title
        .split(|c: char| c.is_whitespace() || "-–()【】[]".contains(c))
        .filter(|it| !it.is_empty())
        .collect();
    let names_key = among(TITLES, &words.concat())
        || words.len() <= 5
            && !title.ends_with('.')
            && words.iter().any(|word| among("answers key उत्तरमाला", word));
    (names_key && label::start(line, "").is_none()).then_some(rest.trim())
}

/// Whether a key begins here: "Answer" alone may also head one question's.
fn is_titled(lines: &[Line]) -> bool {
    if lines[0].block == Block::Code {
        return false;
    }
    let Some(rest) = after_title(&lines[0]) else { return false };
    let following = lines[1..]
        .iter()
        .take(12)
        .take_while(|line| !line.ends_question())
        .map(|line| line.text.as_str());
    let entries = [rest].into_iter().chain(following).flat_map(|text| entries(text, None));
    let numbers: Vec<u32> = entries.map(|(number, _)| number).take(2).collect();
    let is_next_question = lines.iter().skip(2).take(2).any(|line| {
        label::label(&line.text).is_some_and(|it| it.index == 0 && it.alphabet != Alphabet::Digits)
    });
    let is_for_one = label::is_answer(&lines[0])
        && (!rest.is_empty() && entries_in(rest) < 2
            || numbers.first() != Some(&1)
            || numbers.get(1) != Some(&2));
    !numbers.is_empty() && !is_next_question && !is_for_one
}

fn entries_in(text: &str) -> usize {
    entries(text, None).len()
}

/// With no title, only numbered letters at the very end are a key.
fn untitled(lines: &[Line]) -> Option<usize> {
    let is_letter = |text: &str| {
        symbol(text.trim_matches(['(', ')', '.']))
            .is_some_and(|(alphabet, _)| alphabet != Alphabet::Digits)
    };
    let is_key = |line: &&Line| {
        Some(entries(&line.text, None))
            .is_some_and(|it| !it.is_empty() && it.iter().all(|(_, text)| is_letter(text)))
    };
    let start = lines.len() - lines.iter().rev().take_while(is_key).count();
    let count: usize = lines[start..].iter().map(|line| entries_in(&line.text)).sum();
    (count > 2 && start > 0 && !lines[start - 1].ends_question()).then_some(start)
}

/// The numbers on a line, each with what follows it: `1. (c)  2. (a)`, `1-B, 2-C`, `1 2 3`.
fn entries(text: &str, expected: Option<u32>) -> Vec<(u32, &str)> {
    // A line may begin with its round's name.
    let after_name = || entry(label::worded(text)?.1).filter(|(number, _)| *number == 1);
    let Some((mut number, mut rest)) = entry(text)
        .or_else(after_name)
        .filter(|(number, _)| expected.is_none_or(|it| [it, 1].contains(number)))
    else {
        return Vec::new();
    };
    let mut entries = Vec::new();
    loop {
        let places = rest
            .char_indices()
            .map(|(at, _)| at)
            .filter(|&at| at == 0 || rest[..at].ends_with([' ', '\t', ',', ';', '\u{3000}', '、']));
        // "1. 2" and "1. Henry 2 of France" have one entry each.
        let is_next = |&(at, (next, after)): &(usize, (u32, &str))| {
            let is_closed = rest[at..rest.len() - after.len()]
                .contains(['.', ')', '-', ':', '．', '）', '問', 'Q'])
                && !after.is_empty();
            next == number + 1
                && (at > 0 && is_closed
                    || at <= 3 && !text.contains(['.', ')', ':']) && text.len() > 4)
        };
        let found = places
            .take(if rest.len() > 200 && entries.is_empty() { 3 } else { 20 })
            .filter_map(|at| Some((at, entry(&rest[at..])?)))
            .find(is_next);
        let Some((at, (next, after))) = found else { break };
        entries.push((
            number,
            rest[..at].trim_end_matches([' ', '\t', ',', ';', '\u{3000}', '、', '|']),
        ));
        (number, rest) = (next, after);
    }
    entries.push((number, rest));
    entries
}

fn entry(text: &str) -> Option<(u32, &str)> {
    let (word, number, rest) = label::numbered(label::undecorated(text))?;
    let is_lead = word.is_empty() || among("q a ans answer question 問 第 प्रश्न", &fold(word));
    let rest = rest.strip_prefix('問').unwrap_or(rest);
    let is_decimal = rest
        .strip_prefix(['.', ',', '–'])
        .is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()));
    let after = rest
        .strip_prefix(['.', ')', ':', '-', '．', '）', '：', '、'])
        .unwrap_or(rest)
        .trim_start();
    let after = ["- ", "– ", "— ", "= ", "→ "]
        .iter()
        .find_map(|dash| after.strip_prefix(dash))
        .unwrap_or(after);
    let named = label::worded(after).filter(|(word, _)| among(TITLES, &fold(word)));
    (is_lead && !is_decimal).then_some((number, named.map_or(after, |(_, answer)| answer)))
}

#[derive(Default)]
struct Reader {
    keys: Vec<AnswerList>,
    /// Numbers in a table whose answers are in cells to come.
    waiting: VecDeque<u32>,
    last: Option<u32>,
    one_run: bool,
}

impl Reader {
    /// Returns how many of the lines are the key's.
    fn read(&mut self, lines: &[Line]) -> usize {
        let mut count = 1;
        for (at, line) in lines.iter().enumerate() {
            let text = if at == 0 { after_title(line).unwrap_or(&line.text) } else { &line.text };
            let found = entries(text, self.last.map(|last| last + 1));
            let is_again = self.last.is_some()
                && found.first().is_some_and(|(number, _)| *number == 1)
                && self.waiting.is_empty();
            let has_options = lines
                .get(at + 1)
                .and_then(|line| label::label(&line.text))
                .is_some_and(|it| it.index == 0 && it.alphabet != Alphabet::Digits);
            if !found.is_empty() && (line.ends_question() || has_options)
                || is_again && self.one_run
            {
                break;
            }
            let is_number = found.iter().all(|(_, answer)| answer.is_empty())
                && found.first().map(|it| it.0) == Some(self.last.map_or(1, |last| last + 1));
            if !self.waiting.is_empty() && !is_number {
                self.fill(text, line.number);
            } else if !found.is_empty() {
                found
                    .into_iter()
                    .for_each(|(number, answer)| self.add(number, answer, line.number));
            } else if let Some((_, answer)) =
                self.keys.last_mut().and_then(|key| key.entries.last_mut())
                && count == at
                && (!line.after_gap || matches!(label::field(line), Some((Role::Explanation, _))))
                && !is_table_word(text)
                // The next round's name.
                && lines.get(at + 1).and_then(|it| entry(&it.text)).is_none_or(|it| it.0 != 1)
            {
                answer.extend(["\n", label::field(line).map_or(text, |(_, value)| value)]);
            } else {
                continue;
            }
            count = at + 1;
        }
        count
    }

    fn add(&mut self, number: u32, answer: &str, line: usize) {
        self.last = Some(number);
        if answer.is_empty() {
            return self.waiting.push_back(number);
        }
        self.keep(number, answer, line);
    }

    fn fill(&mut self, text: &str, line: usize) {
        let words: Vec<&str> =
            text.split_whitespace().filter(|word| !is_table_word(word)).collect();
        let is_row = words.len() == self.waiting.len()
            && words.iter().all(|word| word.chars().count() < 4 || truth::read(word).is_some());
        let answers = if is_row || words.is_empty() { words } else { vec![text] };
        for answer in answers {
            let Some(number) = self.waiting.pop_front() else { return };
            self.keep(number, answer, line);
        }
    }

    fn keep(&mut self, number: u32, answer: &str, line: usize) {
        match self
            .keys
            .last_mut()
            .filter(|key| key.entries.last().is_some_and(|(last, _)| *last < number))
        {
            Some(key) => key.entries.push((number, answer.to_owned())),
            None => self.keys.push(AnswerList { line, entries: vec![(number, answer.to_owned())] }),
        }
    }
}

/// "Question" or "Answer" at the head of a row or a column.
fn is_table_word(text: &str) -> bool {
    text.chars().count() > 1
        && Heading::read(text)
            .is_some_and(|it| matches!(it.role, Role::Question | Role::Answer | Role::Unused))
}

/// Gives each key to the first run of questions before it that has its numbers, and says what was left over.
pub(super) fn hand_out(keys: Vec<AnswerList>, items: &mut [Item]) -> Vec<(usize, Message)> {
    let goes_on = |a: &Item, b: &Item| {
        a.number.is_some() && a.number < b.number || a.number.is_none() && b.number.is_none()
    };
    let mut runs: VecDeque<&mut [Item]> = items.chunk_by_mut(goes_on).collect();
    // A list of contents is one run too many.
    let asked = runs.iter().filter(|run| run[0].number == Some(1)).count();
    if asked > keys.len().max(1) && runs[0].iter().all(Item::asks_nothing) {
        runs.pop_front();
    }
    let (mut strays, mut highest) = (Vec::new(), 0);
    for AnswerList { line, entries } in keys {
        let (first, last) = (entries[0].0, entries[entries.len() - 1].0);
        let number = |run: &[Item], at: usize| run[at].number.unwrap_or(at as u32 + 1);
        let before = runs.iter().take_while(|run| run[0].line < line).count();
        let is_open = |at: &usize| runs[*at].iter().any(|item| item.answer.is_none());
        let ends_alike = |at: &usize| number(runs[*at], runs[*at].len() - 1) == last;
        // A key may also be for a part of a run, where the numbers go on from round to round.
        let fits_only_run = before == 1
            && (runs[0][0].number.is_some()
                || first == highest + 1 && runs[0].len() as u32 == last);
        let only = fits_only_run.then_some(0);
        let Some(place) = (0..before).filter(is_open).find(ends_alike).or(only) else {
            strays.push((line, msg!("document-key-unmatched", count = entries.len())));
            continue;
        };
        runs.drain(..place);
        let run = &mut runs[0];
        for (wanted, answer) in entries {
            let found = match run[0].number {
                Some(_) => run.binary_search_by_key(&Some(wanted), |item| item.number).ok(),
                None => (wanted as usize).checked_sub(1).filter(|&at| at < run.len()),
            };
            match found {
                // A key may repeat its question.
                Some(at) => {
                    _ = run[at].answer.get_or_insert_with(|| {
                        answer.rsplit_once("? ").map_or(answer.as_str(), |it| it.1).to_owned()
                    })
                }
                None => strays.push((
                    line,
                    msg!("document-key-no-question", number = wanted, answer = excerpt(&answer)),
                )),
            }
        }
        highest = last;
        if number(run, run.len() - 1) <= last {
            runs.pop_front();
            highest = 0;
        }
    }
    strays
}

/// "Key: A, C, B" looks like the last question's answer, but for the others having none.
pub(super) fn hand_out_letters(items: &mut [Item]) -> Option<(usize, Message)> {
    let (last, others) = items.split_last()?;
    let is_open = |item: &Item| item.answer.is_none() && !item.options.is_empty();
    let letters = last.answer.as_deref()?.split([',', ' ', '、']).filter(|it| !it.is_empty());
    let letters: Vec<String> = letters.map(Into::into).collect();
    let is_key = letters.len() > 1 && letters.iter().all(|it| symbol(it).is_some());
    if !is_key || others.is_empty() || !others.iter().all(is_open) {
        return None;
    } else if letters.len() != items.len() {
        let last = items.last_mut()?;
        last.answer = None;
        return Some((last.last_line, msg!("document-key-unmatched", count = letters.len())));
    }
    items.iter_mut().zip(letters).for_each(|(item, letter)| item.answer = Some(letter));
    None
}
