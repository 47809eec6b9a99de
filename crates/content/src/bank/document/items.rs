//! Gathers a document's lines into questions. Options and answers are plain to see, so each question is
//! found by looking back from them.

use std::collections::BTreeMap;
use std::sync::Arc;

use hotseat_rules::fold;

use super::label::{self, Start};
use super::line::{Block, Line};
use super::lists::{List, Part};
use super::marks::{self, Choice};
use crate::bank::Mark;
use crate::bank::alphabet::{Alphabet, symbol};
use crate::bank::collector::label as cut;
use crate::bank::heading::Role;
use crate::bank::values::{self, names_round};
use crate::text::excerpt;
use crate::{Message, msg};

/// A question as the document has it.
#[derive(Default)]
pub(super) struct Item {
    pub line: usize,
    pub number: Option<u32>,
    /// Whether a number or a word such as "Q" begins it.
    pub is_announced: bool,
    /// Never empty. With neither options nor an answer, it has the lines that follow too.
    pub stem: Vec<Line>,
    pub options: Vec<Choice>,
    /// The alphabet of the options' labels, and the line of the last.
    pub alphabet: Option<Alphabet>,
    pub last_line: usize,
    pub is_broken: bool,
    pub answer: Option<String>,
    /// Its explanation, its difficulty and the like.
    pub fields: Vec<(Role, String)>,
    pub round: Option<Arc<str>>,
}

impl Item {
    /// Whether it takes more lines than a table's row would.
    pub(super) fn is_spread(&self) -> bool {
        self.last_line > self.line
    }

    pub(super) fn is_bare(&self) -> bool {
        self.options.is_empty() && self.answer.is_none()
    }

    pub(super) fn asks_nothing(&self) -> bool {
        self.is_bare() && !self.stem[0].has_question() && !super::tail::has_any(self)
    }
}

/// How many of the first items are a list of contents or of instructions: the numbers start again after them,
/// and most ask nothing.
pub(super) fn preface(items: &[Item]) -> usize {
    let count = items.iter().take_while(|item| item.is_bare()).count();
    let is_apart = items.get(count).is_some_and(|next| next.number == Some(1));
    let silent = items[..count].iter().filter(|item| item.asks_nothing()).count();
    if is_apart && silent * 2 > count { count } else { 0 }
}

/// The lines since the last options or answer. What is asked of them all is noted as each comes, since pages of
/// prose may gather here.
#[derive(Default)]
struct Gap {
    lines: Vec<Line>,
    has_start: bool,
    has_heading: bool,
    has_question: bool,
    /// A question after one word and a colon, such as "Hint: what is it near?".
    has_hint: bool,
}

impl Gap {
    fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    fn take(&mut self) -> Vec<Line> {
        std::mem::take(self).lines
    }
}

#[derive(Default)]
struct Gatherer {
    items: Vec<Item>,
    strays: Vec<(usize, Message)>,
    gap: Gap,
    /// Those of the last options, in case they are statements.
    listed: Vec<Line>,
    round: Option<Arc<str>>,
    /// What the document has before each question's number, such as "Item", once it has had it twice.
    own_word: String,
}

pub(super) fn gather(parts: impl Iterator<Item = Part>) -> (Vec<Item>, Vec<(usize, Message)>) {
    const LOOK_AHEAD: usize = 400;
    let mut parts = parts.peekable();
    let first: Vec<Part> = parts.by_ref().take(LOOK_AHEAD).collect();
    let mut gatherer = Gatherer { own_word: own_word(&first), ..Gatherer::default() };
    let mut parts = first.into_iter().chain(parts).peekable();
    let is_answer = |part: &Part| matches!(part, Part::Line(line) if label::is_answer(line));
    while let Some(part) = parts.next() {
        match part {
            Part::List(list) => gatherer.take_list(list, parts.peek().is_some_and(is_answer)),
            Part::Line(line) => match gatherer.answer_in(&line, parts.peek()) {
                // "Answer" may head the line that has it.
                Some("") => match parts.next_if(|next| matches!(next, Part::Line(it) if !label::is_answer(it) && !gatherer.begins_question(it))) {
                    Some(Part::Line(value)) => gatherer.take_answer(value.text.clone(), value),
                    _ => continue,
                },
                Some(value) => gatherer.take_answer(value.to_owned(), line),
                None => gatherer.add_to_gap(line),
            },
        }
    }
    gatherer.settle(false);
    (gatherer.items, gatherer.strays)
}

/// A word that stands before a rising number about as often as there are questions.
fn own_word(parts: &[Part]) -> String {
    let mut numbers = BTreeMap::<String, Vec<u32>>::new();
    let mut lists = 0;
    for part in parts {
        match part {
            Part::List(_) => lists += 1,
            Part::Line(line) if is_section(&line.text) || label::field(line).is_some() => {}
            Part::Line(line) => match label::numbered(&line.text) {
                Some((word, number, rest))
                    if rest.is_empty() || rest.starts_with([':', '.', ')']) =>
                {
                    numbers.entry(fold(word)).or_default().push(number)
                }
                _ => {}
            },
        }
    }
    let commonest =
        numbers.into_iter().max_by_key(|(word, numbers)| (numbers.len(), word.is_empty()));
    let rises = |numbers: &[u32]| {
        numbers.len() > 1 && numbers.len() * 2 > lists && numbers.is_sorted_by(|a, b| a < b)
    };
    commonest.filter(|(_, numbers)| rises(numbers)).map(|(word, _)| word).unwrap_or_default()
}

/// "Round 2: Music", "Section B".
fn is_section(text: &str) -> bool {
    let is_title =
        text.chars().count() <= 60 && !text.contains(['?', '？']) && !text.ends_with(['.', '。']);
    let is_part = |(word, rest): (&str, &str)| {
        let name = rest.split([' ', ':', '-', '.']).next().unwrap_or_default();
        crate::text::among("section part खंड भाग", &fold(word)) && symbol(name).is_some()
    };
    is_title && (names_round(text) || text.split_once(' ').is_some_and(is_part))
}

impl Gatherer {
    fn start(&self, line: &Line) -> Option<Start> {
        label::start(line, &self.own_word)
    }

    fn begins_question(&self, line: &Line) -> bool {
        self.start(line).is_some_and(|start| start.is_named || start.length < line.text.len())
    }

    fn is_heading(&self, line: &Line) -> bool {
        let is_titled =
            line.block == Block::Heading && !line.has_question() && label::field(line).is_none();
        (is_titled || is_section(&line.text)) && self.start(line).is_none()
    }

    fn add_to_gap(&mut self, line: Line) {
        self.gap.has_start = self.gap.has_start || self.start(&line).is_some();
        self.gap.has_heading = self.gap.has_heading || self.is_heading(&line);
        if line.ends_question() {
            let is_hint = label::worded(&line.text).is_some_and(|(word, _)| !word.contains(' '));
            self.gap.has_hint |= is_hint;
            self.gap.has_question |= !is_hint;
        }
        self.gap.lines.push(line);
    }

    /// Whether the gap holds the beginning of another question. A hint before an answer asks nothing new.
    fn gap_asks(&self) -> bool {
        self.gap.has_start || self.gap.has_question || self.gap.has_hint && !self.awaits_answer()
    }

    fn awaits_answer(&self) -> bool {
        self.items.last().is_some_and(|item| item.answer.is_none() && !item.options.is_empty())
    }

    /// Any word will do before a label that follows the options, and a quotation after a question is its answer.
    fn answer_in<'a>(&self, line: &'a Line, next: Option<&Part>) -> Option<&'a str> {
        let follows_options = self.gap.is_empty() && self.awaits_answer();
        let is_answered_next = matches!(next, Some(Part::Line(line)) if label::is_answer(line));
        let is_label = |value: &str| {
            let found = symbol(value.trim_matches(['(', ')', '.', '（', '）', '。']))
                .or(label::label(value).map(|it| (it.alphabet, it.index)));
            found.is_some_and(|(alphabet, _)| {
                Some(alphabet) == self.items.last().and_then(|item| item.alphabet)
            })
        };
        match (label::field(line), label::worded(&line.text)) {
            (Some((Role::Answer, value)), _) => {
                let heads_list = matches!(next, Some(Part::List(_)));
                (!heads_list || self.awaits_answer() && !self.gap_asks()).then_some(value)
            }
            (Some(_), _) => None,
            _ if is_answered_next => None,
            (None, Some((_, value))) if follows_options && is_label(value) => Some(value),
            _ if line.block == Block::Quote || line.text.starts_with(['→', '⇒', '➡', '👉']) =>
            {
                let is_asked = self
                    .gap
                    .lines
                    .last()
                    .is_some_and(|last| last.ends_question() || self.start(last).is_some());
                let is_answer = follows_options && is_label(&line.text)
                    || is_asked && !matches!(next, Some(Part::List(_)));
                is_answer.then(|| label::undecorated(&line.text))
            }
            _ => None,
        }
    }

    fn take_answer(&mut self, value: String, line: Line) {
        let is_numbered = self.items.last().is_some_and(|item| item.number.is_some());
        let is_of_last =
            !self.gap_asks() && (self.awaits_answer() || is_numbered || self.gap.is_empty());
        let item = if is_of_last {
            let between = self.gap.take();
            self.take_notes(between, false);
            None
        } else {
            self.settle(true)
        };
        self.items.extend(item);
        match self.items.last_mut() {
            Some(item) if item.answer.is_some() => item.fields.push((Role::Explanation, value)),
            Some(item) => {
                // An answer that was cut out of a bracket still has its end.
                let is_unopened =
                    value.ends_with([')', '）']) && line.text.starts_with(['(', '（']);
                item.answer = Some(if is_unopened {
                    value.trim_end_matches([')', '）']).to_owned()
                } else {
                    value
                });
                item.last_line = line.number;
            }
            None => self
                .strays
                .push((line.number, msg!("format-stray-text", text = excerpt(&line.text)))),
        }
    }

    fn take_list(&mut self, list: List, is_answered_next: bool) {
        let (asks, last) = (self.gap_asks(), self.items.last());
        let is_marked = |options: &[Choice]| {
            Mark::ALL.into_iter().any(|mark| !marks::marked(options, mark).is_empty())
        };
        let follows_statements = self.awaits_answer()
            && !self.gap.has_start
            && !self.gap.has_heading
            && last.is_some_and(|item| {
                !is_marked(&item.options)
                    && list.alphabet.is_some()
                    && (self.gap.is_empty()
                        || item.number.is_some()
                        || item.alphabet != list.alphabet)
            });
        let is_explained = last.is_some_and(|item| item.number.is_some()) && !asks;
        let is_remark = is_explained
            || list.alphabet.is_none() && !asks && !is_marked(&list.options)
            || self.gap.is_empty();
        let item = if follows_statements {
            self.items.pop().map(|mut item| {
                item.stem.extend(self.listed.drain(..).chain(self.gap.take()));
                item
            })
        } else if is_remark && (!is_answered_next || self.gap.is_empty()) {
            return list.lines.into_iter().for_each(|line| self.add_to_gap(line));
        } else {
            self.settle(true)
        };
        let List { lines, options, alphabet, is_broken } = list;
        let last_line = lines.last().map_or(0, |line| line.number);
        self.items.extend(item.map(|item| Item {
            options,
            alphabet,
            is_broken,
            last_line,
            ..item
        }));
        self.listed = lines;
    }

    /// Empties the gap. Its last question is returned if options or an answer follow, and the others are kept.
    fn settle(&mut self, is_followed: bool) -> Option<Item> {
        let mut gap = self.gap.take();
        let mut starts = self.starts(&gap, is_followed);
        if is_followed && starts.is_empty() && !gap.is_empty() {
            starts.push(self.unnumbered_start(&gap));
        }
        let mut questions: Vec<Vec<Line>> =
            starts.iter().rev().map(|&at| gap.split_off(at)).collect();
        let is_new_run =
            questions.last().and_then(|lines| self.start(&lines[0])?.number) == Some(1);
        self.take_notes(gap, is_new_run);
        while let Some(mut lines) = questions.pop() {
            if is_followed && questions.is_empty() {
                // Instructions are numbered too, but ask nothing.
                if is_new_run
                    && self.start(&lines[0]).is_some_and(|it| it.number == Some(1))
                    && self.items.iter().all(Item::asks_nothing)
                {
                    self.items.clear();
                }
                return Some(self.item(lines));
            }
            let ends = |line: &Line| {
                self.is_heading(line) || line.block == Block::Rule || label::field(line).is_some()
            };
            let notes = lines
                .split_off(lines.iter().skip(1).position(ends).map_or(lines.len(), |at| at + 1));
            let item = self.item(lines);
            self.items.push(item);
            self.take_notes(notes, false);
        }
        None
    }

    /// Where the gap's questions begin: at their numbers or, in a list with none, at each question mark.
    fn starts(&self, gap: &[Line], is_followed: bool) -> Vec<usize> {
        let numbered: Vec<(usize, Start)> =
            gap.iter().enumerate().filter_map(|(at, line)| Some((at, self.start(line)?))).collect();
        if numbered.is_empty() {
            let first = gap.iter().position(Line::has_question).unwrap_or(gap.len());
            // Among paragraphs that are a question and its answer, one may have no question mark.
            let is_alike = |at: usize| {
                let goes_on = |line: &Line| !line.after_gap && !line.has_question();
                at > first && gap[at].after_gap && gap.get(at + 1).is_some_and(goes_on)
            };
            let asks = |&at: &usize| {
                gap[at].has_question()
                    || is_alike(at)
                    || super::tail::truth(&gap[at].text).is_some()
            };
            let is_list = !is_followed && self.items.is_empty();
            return if is_list { (0..gap.len()).filter(asks).collect() } else { Vec::new() };
        }
        let is_named = numbered.iter().any(|(_, start)| start.is_named);
        let mut starts: Vec<(usize, Option<u32>)> = numbered
            .iter()
            .filter(|(_, start)| start.is_named == is_named)
            .map(|(at, start)| (*at, start.number))
            .collect();
        // A last run from 1 that asks nothing is statements within the question, or steps of an explanation.
        let run = starts.iter().rposition(|(_, number)| *number == Some(1));
        if !is_named
            && let Some(run) = run.filter(|&run| starts.len() - run > 1 && starts[run].0 > 0)
        {
            let is_together = starts[run..].windows(2).all(|pair| pair[0].0 + 1 == pair[1].0);
            let is_statement = |(at, _): &(usize, _)| {
                !gap[*at].has_question() && super::tail::truth(&gap[*at].text).is_none()
            };
            let is_titled = self.is_heading(&gap[starts[run].0 - 1]);
            let is_in_question =
                run > 0 || gap[starts[run].0 - 1].text.ends_with(['?', ':', '？', '：']);
            if is_together
                && !is_titled
                && starts[run..].iter().all(is_statement)
                && is_in_question
                && (is_followed || !self.items.is_empty())
            {
                starts.truncate(run);
            }
        }
        starts.into_iter().map(|(at, _)| at).collect()
    }

    /// What comes before an unnumbered question is the last one's notes, or the document's title.
    fn unnumbered_start(&mut self, gap: &[Line]) -> usize {
        let last = gap.len() - 1;
        let after_heading = gap[..last]
            .iter()
            .rposition(|line| self.is_heading(line) || line.block == Block::Rule)
            .map_or(0, |at| at + 1);
        if self.items.is_empty() {
            let is_own = |line: &Line| {
                line.after_gap
                    && line.block != Block::Code
                    && !line.text.is_empty()
                    && label::label(&line.text).is_none()
            };
            let start = gap.iter().position(Line::ends_question).unwrap_or(last).max(after_heading);
            let start = gap[..=start].iter().rposition(is_own).unwrap_or(0).max(after_heading);
            if let Some(dropped) = gap[after_heading..start]
                .last()
                .filter(|line| line.text.ends_with(['.', '。', '।']))
            {
                self.strays.push((
                    dropped.number,
                    msg!("format-stray-text", text = excerpt(&dropped.text)),
                ));
            }
            return start;
        }
        let paragraph = gap.iter().position(|line| line.after_gap).unwrap_or(0);
        let is_notes = !gap[..paragraph].iter().any(|line| line.text.ends_with(['?', '？', ':']));
        let from = after_heading.max(if is_notes { paragraph } else { 0 });
        let is_note = |line: &&Line| {
            label::field(line).is_some()
                || from == 0
                    && label::worded(&line.text).is_some()
                    && !line.has_question()
                    && !line.after_gap
        };
        from + gap[from..last].iter().take_while(is_note).count()
    }

    fn item(&self, mut stem: Vec<Line>) -> Item {
        let (line, start) = (stem[0].number, self.start(&stem[0]));
        stem[0].drop_start(start.map_or(0, |start| start.length));
        stem[0].block = if stem[0].block == Block::Code { Block::Code } else { Block::Text };
        let mut item = Item {
            line,
            last_line: line,
            number: start.and_then(|it| it.number),
            is_announced: start.is_some(),
            round: self.round.clone(),
            ..Item::default()
        };
        let aside = stem[0].text.trim_matches(['(', ')', '[', ']']);
        if stem.len() > 1 && aside.len() < stem[0].text.len() && values::tier(aside).is_ok() {
            item.fields.push((Role::Difficulty, aside.to_owned()));
            stem.remove(0);
        }
        for (at, mut line) in stem.into_iter().enumerate() {
            match label::field(&line).map(|(role, value)| (role, value.to_owned())) {
                Some((role @ (Role::Difficulty | Role::Category | Role::Points), value))
                    if at > 0 =>
                {
                    item.fields.push((role, value))
                }
                Some((Role::Choice | Role::Answer, value)) if at > 0 && value.is_empty() => {}
                Some((Role::Question, value)) => {
                    line.drop_start(line.text.len() - value.len());
                    item.stem.push(line);
                }
                _ => item.stem.push(line),
            }
        }
        if item.stem.len() > 1 && item.stem[0].is_empty() {
            item.stem.remove(0);
        }
        item
    }

    /// Gives the last question its notes, and finds the next one's heading. The rest belongs to none.
    fn take_notes(&mut self, lines: Vec<Line>, is_new_run: bool) {
        let (mut is_explaining, last) = (false, lines.len().saturating_sub(1));
        for (at, line) in lines.into_iter().enumerate() {
            let is_short = line.text.chars().count() <= 40
                && !line.text.ends_with(['.', '!', '?', ':', '。'])
                && label::worded(&line.text).is_none();
            let is_title = is_new_run
                && at == last
                && is_short
                && line.block == Block::Text
                && line.after_gap
                && (self.round.is_some() || !self.items.is_empty());
            if (self.is_heading(&line) || is_title) && !line.text.is_empty() {
                let title = label::undecorated(&line.text).trim_end_matches([':', '：']);
                (self.round, is_explaining) = (Some(cut(title).into()), false);
                continue;
            }
            let fields = self
                .items
                .last_mut()
                .filter(|item| item.round == self.round)
                .map(|item| &mut item.fields);
            match (label::field(&line), fields) {
                (Some((role, value)), Some(fields)) => {
                    fields.push((role, value.to_owned()));
                    is_explaining = role == Role::Explanation;
                }
                (None, Some(fields))
                    if is_explaining
                        && (!line.after_gap || fields.last().is_some_and(|it| it.1.is_empty())) =>
                {
                    fields
                        .last_mut()
                        .into_iter()
                        .for_each(|(_, text)| text.extend([" ", &line.text]));
                }
                (None, Some(_))
                    if (line.ends_question() && at < last || super::tail::has_answer(&line))
                        && label::label(&line.text)
                            .is_none_or(|it| it.alphabet == Alphabet::Digits) =>
                {
                    self.strays
                        .push((line.number, msg!("format-stray-text", text = excerpt(&line.text))));
                }
                _ => is_explaining = false,
            }
        }
    }
}
