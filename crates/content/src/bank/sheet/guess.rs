//! The layout of a table whose headings say nothing, from what its columns hold.

use std::collections::HashSet;
use std::ops::Range;

use hotseat_rules::{Figure, MAX_OPTIONS};

use super::book::Row;
use super::layout::{Layout, Source};
use super::list;
use crate::bank::answers::Way;
use crate::bank::commonest::commonest;
use crate::bank::heading::{Heading, Role};
use crate::bank::{media, values};

const WIDEST: usize = 24;

/// What one column's filled cells are like.
struct Profile<'a>(Vec<&'a str>);

impl Profile<'_> {
    /// Whether at least three in five are such, which leaves room for a heading and for slips.
    fn mostly(&self, such: impl Fn(&str) -> bool) -> bool {
        !self.0.is_empty()
            && self.0.iter().filter(|cell| such(cell)).count() * 5 >= self.0.len() * 3
    }

    fn distinct(&self) -> usize {
        self.0.iter().collect::<HashSet<_>>().len()
    }

    /// On average, in bytes, since a character of Japanese says more than a letter.
    fn length(&self) -> usize {
        self.0.iter().map(|cell| cell.len()).sum::<usize>() / self.0.len().max(1)
    }

    fn asks(&self) -> bool {
        self.mostly(|cell| cell.contains(['?', '？']) || cell.contains("__"))
    }

    fn is_numbers(&self) -> bool {
        self.mostly(|cell| {
            cell.len() < 12 && !cell.contains(char::is_alphabetic) && Figure::read(cell).is_some()
        })
    }

    fn is_prose(&self) -> bool {
        self.length() >= 16
            && self.distinct() * 5 >= self.0.len() * 4
            && self.mostly(|cell| cell.contains(' ') || !cell.is_ascii())
    }

    /// A key or a level.
    fn is_codes(&self) -> bool {
        self.0.iter().skip(1).all(|cell| cell.chars().count() == 1)
            && self.mostly(|cell| cell.chars().count() == 1)
    }

    /// A few names, each in many rows.
    fn is_labels(&self) -> bool {
        self.0.len() > 3 && self.distinct() * 2 <= self.0.len() + 1
    }

    fn counts_rows(&self) -> bool {
        let numbers: Vec<u32> =
            self.0.iter().filter_map(|cell| cell.trim_end_matches('.').parse().ok()).collect();
        self.is_numbers() && numbers.windows(2).all(|pair| pair[0].checked_add(1) == Some(pair[1]))
    }

    /// What a column beside the question and its answers is.
    fn role(&self, is_last_of_few: bool) -> Role {
        match self {
            _ if self.0.is_empty() => Role::Unused,
            _ if self.mostly(media::is_file_name) => Role::Media,
            _ if self.0.len() > 1 && self.counts_rows() => Role::Unused,
            _ if self.mostly(|cell| values::tier(cell).is_ok()) => Role::Difficulty,
            _ if self.mostly(|cell| values::points(cell).is_ok_and(|points| points % 50 == 0)) => {
                Role::Points
            }
            _ if self.is_numbers() || self.is_codes() => Role::Unused,
            _ if self.length() > 30 && !self.is_labels() => Role::Explanation,
            _ if is_last_of_few && !self.is_labels() => Role::Unused,
            _ => Role::Category,
        }
    }
}

struct Columns<'a> {
    rows: Vec<Row<'a>>,
    profiles: Vec<Profile<'a>>,
    question: usize,
}

/// Where the answers are, and the options or the wrong ones.
#[derive(Clone)]
struct Candidate {
    answer: usize,
    others: Range<usize>,
    role: Role,
    /// How many rows it explains, and how unlikely that is to be chance.
    support: (usize, u8),
}

/// The layouts that the rows support best. There are none if each row's last cell will do as its key.
pub(super) fn layouts(all: &[Row<'_>]) -> Vec<Layout> {
    let rows: Vec<Row<'_>> = all.iter().copied().filter(|row| row.cells().len() > 2).collect();
    let width = rows.iter().map(|row| row.span().end).max().unwrap_or(0);
    let with_tabs = rows.iter().filter(|row| row.cells().any(|(_, cell)| cell.contains('\t')));
    let has_tabs = with_tabs.count() * 2 > rows.len();
    if rows.len() * 5 < all.len() * 3 || !(3..=WIDEST).contains(&width) || has_tabs {
        return Vec::new();
    }
    let profile =
        |at| Profile(rows.iter().map(|row| row.get(at)).filter(|cell| !cell.is_empty()).collect());
    let profiles: Vec<Profile<'_>> = (0..width).map(profile).collect();
    let is_full = |it: &Profile<'_>| it.0.len() * 2 > rows.len();
    let asking = profiles.iter().position(|it| is_full(it) && it.asks());
    let asking = asking.or_else(|| profiles.iter().position(|it| is_full(it) && it.is_prose()));
    let terms =
        || profiles.iter().position(|it| is_full(it) && !it.is_numbers() && !it.is_labels());
    let Some(question) = asking.or_else(terms) else { return Vec::new() };
    let columns = Columns { rows, profiles, question };
    let mut best = columns.keyed();
    if let [only] = &best[..]
        && columns.is_plain(only)
    {
        return Vec::new();
    } else if best.is_empty()
        && asking.is_some()
        && Layout::keyed(all).is_none_or(|keyed| keyed.column(Role::Question) < asking)
    {
        best = columns.unkeyed();
    }
    best.iter().map(|candidate| columns.layout(candidate, all)).collect()
}

impl Columns<'_> {
    /// Each column is tried as the key to the options beside the question.
    fn keyed(&self) -> Vec<Candidate> {
        let keys = (0..self.profiles.len()).filter(|&at| at != self.question);
        let mut found: Vec<Candidate> = keys.filter_map(|key| self.with_key(key)).collect();
        let best = found.iter().map(|it| it.support).max();
        found.retain(|it| Some(it.support) == best);
        found
    }

    fn with_key(&self, key: usize) -> Option<Candidate> {
        let is_labels = |at: usize| self.profiles.get(at).is_some_and(Profile::is_labels);
        let mut start = self.question + 1 + usize::from(key == self.question + 1);
        start += usize::from(is_labels(start) && !is_labels(start + 1) && start + 2 != key);
        let others = if key > start { self.up_to(start, key)? } else { self.run_from(start) };
        let is_list = |at: usize| self.profiles[at].mostly(|cell| list::labelled(cell).is_some());
        let others = others.clone().find(|&at| is_list(at)).map_or(others, |at| at..at + 1);
        if others.len() < 2 && !others.clone().any(is_list)
            || key < self.question && self.profiles[key].counts_rows()
        {
            return None;
        }
        let explained =
            |way| self.rows.iter().filter(|row| names_options(**row, key, &others, way)).count();
        let varies = u8::from(self.profiles[key].distinct() > 1);
        let ways = [(Way::Text, 6), (Way::Letter, 4), (Way::FromOne, 0), (Way::FromZero, 0)];
        let (count, weight) =
            ways.into_iter().map(|(way, weight)| (explained(way), weight + varies)).max()?;
        // A slip or two in the key must not hand the choice to a column of levels.
        let is_sure = weight > 1 && count * 5 >= self.rows.len() * 3;
        let support = (if is_sure { self.rows.len() + count } else { count }, weight);
        (count * 5 >= self.rows.len() * 3).then_some(Candidate {
            answer: key,
            others,
            role: Role::Choice,
            support,
        })
    }

    /// The options before a key. Only codes may stand between, and they are no options beside words.
    fn up_to(&self, start: usize, key: usize) -> Option<Range<usize>> {
        let is_odd = |&at: &usize| {
            self.profiles[at].is_codes()
                && !self.profiles[start].is_codes()
                && !self.profiles[start].is_numbers()
        };
        let end = (start..key).rev().take_while(is_odd).last().unwrap_or(key);
        let is_spoilt = (start..end).any(|at| is_odd(&at) && self.profiles[at].0.len() > 2);
        (!is_spoilt && end - start <= MAX_OPTIONS + 2).then_some(start..end)
    }

    /// The columns from this one on that are like it.
    fn run_from(&self, start: usize) -> Range<usize> {
        let Some(first) = self.profiles.get(start) else { return start..start };
        let is_like = |it: &&Profile<'_>| {
            !it.0.is_empty()
                && it.length() <= first.length() * 2 + 10
                && (!it.is_codes() || first.is_codes() || first.is_numbers())
                && (!it.is_labels() || first.is_labels())
                && !it.mostly(media::is_file_name)
        };
        start..start + self.profiles[start..].iter().take(MAX_OPTIONS).take_while(is_like).count()
    }

    fn is_plain(&self, candidate: &Candidate) -> bool {
        let is_numbered = self.question == 1 && self.profiles[0].is_numbers();
        let last = commonest(self.rows.iter().map(|row| row.span().end - 1));
        let is_first =
            is_numbered || self.profiles[..self.question].iter().all(|it| it.0.is_empty());
        is_first
            && candidate.others.len() > 1
            && Some(candidate.answer) == last
            && candidate.others == (self.question + 1..candidate.answer)
            && self.rows.iter().all(|row| {
                row.span().end - 1 <= candidate.answer
                    || row.get(candidate.answer).chars().count() > 1
            })
            && !self.has_header(candidate)
    }

    /// One answer to write; or several alike, of which nothing says whether the first is right or the last.
    fn unkeyed(&self) -> Vec<Candidate> {
        let candidate =
            |answer, others| Candidate { answer, others, role: Role::Wrong, support: (0, 0) };
        let mut next = self.question + 1;
        let is_aside = |it: &Profile<'_>| {
            it.is_labels() && matches!(it.role(false), Role::Points | Role::Difficulty)
        };
        next += usize::from(next + 1 < self.profiles.len() && is_aside(&self.profiles[next]));
        match self.run_from(next) {
            Range { start, end } if end > start + 2 => {
                vec![candidate(start, start + 1..end), candidate(end - 1, start..end - 1)]
            }
            Range { start, end } if end > start => vec![candidate(start, 0..0)],
            _ => self
                .question
                .checked_sub(1)
                .map(|before| candidate(before, 0..0))
                .into_iter()
                .collect(),
        }
    }

    /// Whether the first row is unlike the rest, in the way that headings in any language are.
    fn has_header(&self, candidate: &Candidate) -> bool {
        let first = self.rows[0];
        let is_name =
            |(_, cell): (usize, &str)| cell.chars().count() < 30 && !cell.contains(['?', '？']);
        let has_word_over_numbers = first
            .cells()
            .any(|(at, cell)| self.profiles[at].is_numbers() && cell.contains(char::is_alphabetic));
        let is_unlike = match candidate.role {
            Role::Choice => {
                ![Way::Text, Way::Letter, Way::FromOne, Way::FromZero]
                    .into_iter()
                    .any(|way| names_options(first, candidate.answer, &candidate.others, way))
                    && first.get(candidate.answer).chars().count() > 1
            }
            _ => {
                has_word_over_numbers
                    || first.get(self.question).len() * 3 < self.profiles[self.question].length()
            }
        };
        self.rows.len() > 2 && first.cells().all(is_name) && is_unlike
    }

    fn layout(&self, candidate: &Candidate, all: &[Row<'_>]) -> Layout {
        let mut roles: Vec<Role> = Vec::new();
        for (at, profile) in self.profiles.iter().enumerate() {
            let other = profile.role(candidate.others.is_empty() && at > candidate.answer);
            roles.push(match at {
                _ if at == self.question => Role::Question,
                _ if at == candidate.answer => Role::Answer,
                _ if candidate.others.contains(&at) => candidate.role,
                _ if roles.contains(&other) => Role::Unused,
                _ => other,
            });
        }
        let source = match all.iter().position(|row| row.line == self.rows[0].line) {
            Some(first) if self.has_header(candidate) => Source::Header(first),
            _ => Source::Columns,
        };
        let columns = roles.into_iter().enumerate().map(|(at, role)| (at, Heading::new(role, at)));
        Layout { is_guess: true, ..Layout::new(columns.collect(), source) }
    }
}

fn names_options(row: Row<'_>, key: usize, others: &Range<usize>, way: Way) -> bool {
    let (answer, mut options) =
        (row.get(key), others.clone().map(|at| row.get(at)).collect::<Vec<_>>());
    if let [cell] = options[..] {
        options = list::split(cell);
    }
    let is_letters =
        way == Way::Letter && answer.chars().all(|c| !c.is_lowercase() && !c.is_ascii_digit());
    !answer.is_empty()
        && (way.index(answer, &options).is_some()
            || is_letters && way.several(answer, &options).is_some())
}
