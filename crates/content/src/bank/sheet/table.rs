//! A header and the rows under it: what can be said only of all of them together.

use std::collections::BTreeMap;

use super::book::Row;
use super::layout::{Layout, Source};
use crate::bank::answers::{AnswerStyle, Evidence, Tie};
use crate::bank::commonest::commonest;
use crate::bank::heading::{Heading, Role};
use crate::bank::{Answers, values};
use crate::text::excerpt;
use crate::{Message, msg};

pub(super) struct Table<'a> {
    pub layout: Layout,
    pub header: Option<Row<'a>>,
    pub rows: &'a [Row<'a>],
    /// The lines that name a round, in order.
    pub headings: Vec<usize>,
}

impl<'a> Table<'a> {
    /// A header that comes again, the same or another, starts a new table.
    pub(super) fn all(mut layout: Layout, rows: &'a [Row<'a>]) -> Vec<Table<'a>> {
        let Source::Header(mut start) = layout.source else {
            return vec![Table { layout, header: None, rows, headings: Vec::new() }];
        };
        let mut tables = Vec::new();
        for (index, &row) in rows.iter().enumerate().skip(start + 1) {
            let header = rows[start];
            let same =
                |(column, cell): (usize, &str)| header.get(column).eq_ignore_ascii_case(cell);
            if !row.cells().any(same) || is_repeat(row, header) {
                continue;
            }
            let question = layout.column(Role::Question).map(|column| header.get(column));
            if row.cells().any(|(_, cell)| Some(cell) == question)
                && let Some(next) = Layout::headed(rows, index).filter(|next| !next.is_cards())
            {
                let layout = std::mem::replace(&mut layout, next);
                tables.push(Table {
                    layout,
                    header: Some(header),
                    rows: &rows[start + 1..index],
                    headings: Vec::new(),
                });
                start = index;
            }
        }
        tables.push(Table {
            layout,
            header: Some(rows[start]),
            rows: &rows[start + 1..],
            headings: Vec::new(),
        });
        tables
    }

    /// Leaves out what a template has in store: numbered empty rows, help text, rules, headers.
    pub(super) fn questions(&self) -> impl Iterator<Item = Row<'a>> {
        let is_content = |&(column, _): &(usize, &str)| {
            let holds =
                |(at, heading): &(usize, Heading)| *at == column && heading.role <= Role::Wrong;
            self.header.is_none() || self.layout.columns.iter().any(holds)
        };
        self.rows.iter().copied().filter(move |&row| {
            let is_rule =
                |cell: &str| cell.trim_matches(['-', ':']).is_empty() && cell.contains("---");
            let is_help = |cell: &str| {
                let rest = cell.strip_prefix("Text of the question");
                rest.is_some_and(|rest| !rest.trim_start().starts_with(char::is_alphabetic))
            };
            (row.cells().any(|cell| is_content(&cell)) || row.broken().next().is_some())
                && !row.cells().all(|(_, cell)| is_rule(cell))
                && !row.cells().any(|(_, cell)| is_help(cell))
                && Some(row.line) != self.layout.second_header
                && self.headings.binary_search(&row.line).is_err()
                && !self.header.is_some_and(|header| is_repeat(row, header))
        })
    }

    pub(super) fn fills(&self, role: Role) -> bool {
        let filled = |column| self.questions().any(|row| !row.get(column).is_empty());
        self.layout.column(role).is_some_and(filled)
    }

    pub(super) fn answer_style(&self, told: Option<Answers>) -> Result<AnswerStyle, Tie> {
        let layout = &self.layout;
        let mut evidence = Evidence::default();
        if !layout.is_keyed() {
            return evidence.judge(Some(Answers::Text));
        }
        for row in self.questions() {
            if values::may_be_choice(layout.cell(row, Role::Kind, None)) {
                let lang = layout.languages(row).first().copied().flatten();
                evidence.see(layout.answer(row, lang), &layout.options(row, lang));
            }
        }
        let promised = self.header.is_some_and(|header| layout.promises_positions(header));
        if layout.columns.iter().any(|(_, heading)| heading.name.ends_with("index")) {
            return evidence.judge(told);
        }
        match evidence.as_promised() {
            Some(by_header) if promised && told.is_none() => Ok(by_header),
            _ => evidence.judge_handwritten(told),
        }
    }

    /// In a text file, how many fields a row may have before a separator in its text is to blame.
    pub(super) fn usual_fields(&self) -> Option<u32> {
        let usual = commonest(self.questions().filter_map(|row| row.fields));
        usual.max(self.header.and_then(|header| header.fields))
    }

    /// A warning for each column whose cells are not read, with the line to give for it.
    pub(super) fn unread_columns(&self) -> Vec<(usize, Message)> {
        const MOST: usize = 20;
        let mut unread = BTreeMap::new();
        let within = self.header.and_then(|header| header.fields).unwrap_or(u32::MAX) as usize;
        for row in self.questions() {
            for (column, cell) in row.cells().filter(|cell| cell.0 < within) {
                let heading = self.header.map_or("", |header| header.get(column));
                // Templates number their rows in a column with no heading.
                let is_count = heading.is_empty() && column == 0 && cell.parse::<u32>().is_ok();
                if unread.len() < MOST && !self.layout.reads(column) && !is_count {
                    unread.entry(column).or_insert((row.line, heading, cell));
                }
            }
        }
        let warning = |(line, heading, cell): (usize, &str, &str)| match self.header {
            Some(header) if !heading.is_empty() => {
                (header.line, msg!("sheet-unknown-column", heading = excerpt(heading)))
            }
            _ => (line, msg!("sheet-unheaded-column", text = excerpt(cell))),
        };
        unread.into_values().map(warning).collect()
    }
}

fn is_repeat(row: Row<'_>, header: Row<'_>) -> bool {
    row.cells().len() == header.cells().len()
        && row.cells().zip(header.cells()).all(|(a, b)| a.0 == b.0 && a.1.eq_ignore_ascii_case(b.1))
}
