//! Finds the lists of options, however they are laid out.

use std::collections::VecDeque;

use super::label::{self, Label, label};
use super::line::{Block, Line};
use super::marks::{self, Choice};
use crate::bank::alphabet::Alphabet;
use crate::bank::heading::Role;

/// No list of options is longer, though a question may have fewer.
const LONGEST: usize = 8;
/// How many lines an option may run on for.
const RUN_ON: usize = 4;

pub(super) enum Part {
    Line(Line),
    List(List),
}

pub(super) struct List {
    /// As they stood, in case they prove to be no options.
    pub lines: Vec<Line>,
    pub options: Vec<Choice>,
    /// Its labels' alphabet; `None` for bullets.
    pub alphabet: Option<Alphabet>,
    /// Whether a label is missing or comes twice.
    pub is_broken: bool,
}

/// The lines, with each list as one part. They are found as they are wanted, to save memory.
pub(super) fn parts(lines: Vec<Line>) -> impl Iterator<Item = Part> {
    let mut rest = spread(lines);
    let mut follows_question = false;
    std::iter::from_fn(move || {
        let ahead = rest.make_contiguous();
        let found = lettered(ahead)
            .or_else(|| numbered(ahead, follows_question))
            .or_else(|| bulleted(ahead));
        let Some((starts, end)) = found else {
            let line = rest.pop_front()?;
            let is_numbered = label::start(&line, "").is_some();
            let goes_on = follows_question && (line.text.is_empty() || line.block == Block::Code);
            follows_question = goes_on || is_numbered || line.ends_question();
            return Some(Part::Line(line));
        };
        follows_question = false;
        Some(Part::List(list(rest.drain(..end).collect(), &starts)))
    })
}

fn label_of(line: &Line) -> Option<Label> {
    if line.block == Block::Code { None } else { label(marks::without_leading(&line.text).1) }
}

fn list(lines: Vec<Line>, starts: &[usize]) -> List {
    let ends = starts.iter().skip(1).copied().chain([lines.len()]);
    let bullets_differ = starts.iter().any(|&at| lines[at].block != lines[0].block);
    let alphabet = label_of(&lines[0])
        .filter(|first| {
            starts
                .iter()
                .all(|&at| label_of(&lines[at]).is_some_and(|it| it.alphabet == first.alphabet))
                && first.index == 0
        })
        .map(|it| it.alphabet);
    let option = |(place, (&start, end)): (usize, (&usize, usize))| {
        let label = alphabet.and(label_of(&lines[start]));
        (
            label.map_or(place, |it| it.index),
            marks::choice(&lines[start..end], label, bullets_differ),
        )
    };
    let mut options: Vec<(usize, Choice)> =
        starts.iter().zip(ends).enumerate().map(option).collect();
    // In two columns they are met as A, C, B, D.
    options.sort_by_key(|(index, _)| *index);
    let is_broken = options.iter().enumerate().any(|(place, (index, _))| place != *index);
    List {
        lines,
        options: options.into_iter().map(|(_, option)| option).collect(),
        alphabet,
        is_broken,
    }
}

/// Where each option of a lettered list starts, and where the list ends.
fn lettered(lines: &[Line]) -> Option<(Vec<usize>, usize)> {
    let first =
        label_of(lines.first()?).filter(|it| it.index == 0 && it.alphabet != Alphabet::Digits)?;
    let later =
        |line: &Line| label_of(line).filter(|it| it.alphabet == first.alphabet && it.index > 0);
    let mut starts = vec![0];
    loop {
        let from = starts[starts.len() - 1] + 1;
        let between = lines[from..].iter().take(RUN_ON).take_while(|line| may_run_on(line)).count();
        let next = lines.get(from + between).and_then(later);
        match next.filter(|next| between == 0 || next.index == starts.len()) {
            Some(_) if starts.len() < LONGEST => starts.push(from + between),
            _ => {
                return (starts.len() > 1)
                    .then(|| (starts, from + last_run_on(&lines[from - 1..], between)));
            }
        }
    }
}

fn may_run_on(line: &Line) -> bool {
    matches!(line.block, Block::Text | Block::Code)
        && label_of(line).is_none()
        && label::start(line, "").is_none()
        && !matches!(label::field(line), Some((Role::Answer | Role::Explanation, _)))
}

/// How many of the lines after the last option are the rest of it.
fn last_run_on(lines: &[Line], most: usize) -> usize {
    let (option, after) = (&lines[0], &lines[1..]);
    if label_of(option).is_some_and(|it| it.length >= option.text.len())
        && option.attached.is_empty()
    {
        return most.min(1);
    }
    let is_rest = |line: &&Line| {
        !line.after_gap && !line.ends_question() && label::worded(&line.text).is_none()
    };
    let count = after[..most].iter().take_while(is_rest).count();
    let next = after.get(count);
    let is_closed = next.is_some_and(label::is_answer);
    let is_sentence = count > 0
        && after[0].text.starts_with(char::is_lowercase)
        && next.is_none_or(|line| label_of(line).is_none_or(|it| it.alphabet == Alphabet::Digits));
    if is_closed || is_sentence { count } else { 0 }
}

/// Numbers are options only between a question and its answer, or the next question.
fn numbered(lines: &[Line], follows_question: bool) -> Option<(Vec<usize>, usize)> {
    let first =
        label_of(lines.first()?).filter(|it| it.index == 0 && it.alphabet == Alphabet::Digits)?;
    let begins_list = |at: usize| lines.get(at).and_then(label_of).is_some_and(|it| it.index == 0);
    let is_option = |&(at, line): &(usize, &Line)| {
        let is_next = label_of(line).is_some_and(|it| it == Label { index: at, ..first });
        let is_next_question =
            at > 1 && begins_list(at + 1) && label_of(&lines[at + 1]) == Some(first);
        is_next && line.depth == lines[0].depth && !line.has_question() && !is_next_question
    };
    let count = lines.iter().enumerate().take(LONGEST).take_while(is_option).count();
    let is_answered = lines.get(count).is_some_and(label::is_answer);
    let are_answered = lines[..count].iter().all(|line| super::tail::truth(&line.text).is_some());
    let is_list =
        (2..LONGEST).contains(&count) && (follows_question || is_answered) && !are_answered;
    // Before lettered options they are statements.
    let is_statements =
        lines.get(count).and_then(label_of).is_some_and(|it| it.alphabet != Alphabet::Digits);
    (is_list && !is_statements).then(|| ((0..count).collect(), count))
}

fn bulleted(lines: &[Line]) -> Option<(Vec<usize>, usize)> {
    let is_option = |line: &&Line| {
        let is_boxed = marks::is_boxed(&line.text);
        (is_boxed || matches!(line.block, Block::Bullet(_)))
            && line.depth == lines[0].depth
            && (is_boxed
                || !line.has_question()
                    && !matches!(label::field(line), Some((Role::Answer | Role::Explanation, _))))
    };
    // A box may be followed by its code.
    let (mut starts, mut end) = (Vec::new(), 0);
    while starts.len() < 2 * LONGEST && lines.get(end).as_ref().is_some_and(is_option) {
        starts.push(end);
        let is_bare = marks::without_leading(&lines[end].text).1.len() < 2;
        end += 1 + usize::from(
            is_bare && lines.get(end + 1).is_some_and(|line| line.block == Block::Code),
        );
    }
    (starts.len() > 1).then_some((starts, end))
}

/// Gives a line of its own to each option, and to an answer, that shares one.
fn spread(lines: Vec<Line>) -> VecDeque<Line> {
    let mut spread: VecDeque<Line> = VecDeque::with_capacity(lines.len());
    let mut lines = lines.into_iter().peekable();
    while let Some(mut line) = lines.next() {
        let mut cuts = Vec::new();
        if line.block != Block::Code {
            let neighbours = [spread.back(), lines.peek()].map(|line| label_of(line?));
            cuts = option_cuts(&line.text, neighbours);
            let last = cuts.last().copied().unwrap_or(0);
            cuts.extend(answer_cut(&line, last > 0).filter(|&cut| cut > last));
        }
        let later: Vec<Line> = cuts.into_iter().rev().map(|cut| line.split_off(cut)).collect();
        spread.push_back(line);
        spread.extend(later.into_iter().rev());
    }
    spread
}

/// Where further options begin in `(a) Sun (b) Mars`, or in `Which? (a) Sun (b) Mars`.
fn option_cuts(text: &str, [above, below]: [Option<Label>; 2]) -> Vec<usize> {
    let mut labels = text.char_indices().filter_map(|(at, c)| {
        let is_apart = at == 0
            || text[..at].ends_with([' ', '\t', '\u{3000}', '\u{A0}'])
            || !c.is_ascii() && !c.is_alphabetic();
        if !is_apart || c.is_whitespace() {
            return None;
        }
        let (_, bare) = marks::without_touching_star(&text[at..]);
        Some((at, label(bare)?))
    });
    let Some((first_at, first)) = labels.find(|&(at, it)| {
        (at == 0 || it.index == 0)
            && (it.alphabet != Alphabet::Digits
                || it.closer != Some('.') && (at > 0 || !text.contains(['?', '？'])))
    }) else {
        return Vec::new();
    };
    let (mut cuts, mut last) = (Vec::new(), first.index);
    let is_wide = |at: usize| {
        text[..at].ends_with(['\t', '\u{3000}', '\u{A0}']) || text[..at].ends_with("  ")
    };
    for (at, next) in labels {
        let is_alike = (next.alphabet, next.opener, next.closer)
            == (first.alphabet, first.opener, first.closer);
        if is_alike && (next.index == last + 1 || next.index == last + 2 && is_wide(at)) {
            cuts.push(at);
            last = next.index;
        }
    }
    let index_of =
        |label: Option<Label>| label.filter(|it| it.alphabet == first.alphabet).map(|it| it.index);
    let is_in_rows = index_of(below) == Some(last + 1)
        || first.index > 1
            && index_of(above) == Some(first.index - 1)
            && spread_before(text, first);
    // Two labels may be one option, as in "A. Cecil B. DeMille" and "(c) Both (a) and (b)".
    let is_several = match cuts[..] {
        [] => false,
        [only] if is_wide(only) => true,
        _ if index_of(below) == Some(first.index + 1) => false,
        [_] => {
            is_in_rows
                || first.index == 0
                    && (first.closer != Some('.') && first_at == 0
                        || text[..first_at].trim_end().ends_with(['?', '？']))
        }
        _ => {
            first_at == 0
                || first.closer != Some('.')
                || text[..first_at].trim_end().ends_with(['?', '？', ':'])
        }
    };
    if is_several {
        (first_at > 0).then_some(first_at).into_iter().chain(cuts).collect()
    } else {
        Vec::new()
    }
}

/// Whether a later row of options, such as `(c) x (d) y`, is more than one option that names the next.
fn spread_before(text: &str, first: Label) -> bool {
    !text[first.length..].trim_start().to_lowercase().starts_with("both")
}

/// Where "Answer: …" begins at the end of a line.
fn answer_cut(line: &Line, has_options: bool) -> Option<usize> {
    const WORDS: [&str; 10] = [
        "Correct answer:",
        "Correct Answer:",
        "Answer:",
        "ANSWER:",
        "Ans:",
        "Ans.",
        "A:",
        "答え：",
        "正解：",
        "उत्तर:",
    ];
    let (at, word) = WORDS.iter().find_map(|word| Some((line.text.rfind(word)?, *word)))?;
    let (before, value) = (&line.text[..at], line.text[at + word.len()..].trim());
    let ends_sentence = before
        .trim_end_matches([' ', '\t', '\u{3000}', '(', '（', '-', '–', '—'])
        .ends_with(['?', '？', '.', '。', '।', '_']);
    let follows_option = word != "A:"
        && before.ends_with(char::is_whitespace)
        && (has_options || label_of(line).is_some_and(|it| it.alphabet != Alphabet::Digits));
    let has_words = before.chars().filter(|c| c.is_alphabetic()).count() > 1;
    let is_answer = (ends_sentence || follows_option)
        && has_words
        && !value.is_empty()
        && !value.contains("B:")
        && !label::is_answer(line);
    is_answer.then(|| before.trim_end_matches(['(', '（']).len())
}
