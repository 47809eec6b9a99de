//! Spreadsheets, as workbooks or as text. Each becomes a [`Book`] of cells; then every sheet's
//! [`Layout`] is found, and its rows are read.

pub(super) mod book;
mod dates;
mod excel;
mod guess;
mod infer;
mod kind;
mod layout;
mod list;
mod numbers;
mod ods;
mod phonetic;
mod question;
mod rounds;
mod scripts;
mod split;
mod table;
mod text;
pub(super) mod workbook;
mod xls;

use std::borrow::Cow;
use std::collections::{BTreeMap, HashSet};

use super::answers::{self, Way};
use super::heading::Role;
use super::{Answers, Collector, MAX_QUESTIONS, Options, Place, Reading};
use crate::{Message, msg};
use book::{Book, Row, Rows, Sheet};
use layout::{Layout, SAMPLE, Source};
use question::Reader;
use table::Table;
use text::Preamble;
pub(super) use text::{TableLikeness, likeness};
use workbook::Workbook;

/// How many of a table's rows are kept, to show how it was read.
const ROWS_SHOWN: usize = 7;

pub(crate) fn split_rows(text: &str, separator: &str) -> Result<Rows, Message> {
    Ok(split::split(text, separator, 1)?.first_rows())
}

/// Whether a document's tables hold its questions, rather than its options or its key.
pub(super) fn has_table(book: &Book, needs_header: bool, lines: usize) -> bool {
    let rows = book.rows(&book.sheets[0]);
    let in_cells: usize =
        rows.iter().flat_map(|row| row.cells()).map(|(_, cell)| cell.lines().count()).sum();
    let layout = Layout::find(&rows, &Preamble::default(), Options::default());
    let is_headed = |layout: &Layout| layout.fit().0 && layout.has(Role::Answer);
    let has_questions = |layout: Layout| {
        let asked = || rows.iter().map(|row| row.get(layout.column(Role::Question).unwrap_or(0)));
        let is_key = asked().filter(|cell| answers::whole(cell).is_some()).count() * 2 > rows.len();
        let is_paper = needs_header || asked().any(|cell| list::after_question(cell).is_some());
        !is_key && (!is_paper || is_headed(&layout))
    };
    in_cells * 2 > lines && layout.is_some_and(has_questions)
}

pub(super) fn read_tables(
    book: &Book,
    options: Options<'_>,
    collector: &mut Collector,
) -> Result<(), Message> {
    read_book(book, &Preamble::default(), options, collector).map(drop)
}

pub(super) fn read_workbook(
    Workbook { book, format }: Workbook,
    options: Options<'_>,
    collector: &mut Collector,
) -> Result<&'static str, Message> {
    read_tables(&book, options, collector).map(|()| format)
}

/// Takes the text, to free it once it is split.
pub(super) fn read_text(
    text: Cow<'_, str>,
    options: Options<'_>,
    collector: &mut Collector,
) -> Result<&'static str, Message> {
    let (book, preamble, tabs) = text::open(&text, options)?;
    drop(text);
    Ok(match read_book(&book, &preamble, options, collector)? {
        layout if layout.is_cards() => "flashcards",
        Layout { source: Source::Keyed { .. } | Source::Columns, .. } => "text",
        _ if tabs => "tsv",
        _ => "csv",
    })
}

/// Why a text is refused in which no column is known for anything.
pub(super) fn no_columns() -> Message {
    msg!("bank-no-header")
}

/// Returns the layout of the first table.
fn read_book(
    book: &Book,
    preamble: &Preamble,
    options: Options<'_>,
    collector: &mut Collector,
) -> Result<Layout, Message> {
    let rows: Vec<Vec<Row<'_>>> = book.sheets.iter().map(|sheet| book.rows(sheet)).collect();
    let sheets = || book.sheets.iter().zip(&rows).filter(|(_, rows)| !rows.is_empty());
    let find = |(sheet, rows): (&Sheet, &Vec<_>)| {
        if sheet.hidden { None } else { Layout::find(rows, preamble, options) }
    };
    let layouts: Vec<Option<Layout>> = sheets().map(find).collect();
    // Beside real questions, two columns with no header are notes or scores.
    let is_doubtful =
        |layout: &Layout| layout.source == Source::Cards || layout.is_guess && !layout.is_keyed();
    let only_cards = layouts.iter().flatten().all(is_doubtful);
    let mut parts = Vec::new();
    for ((sheet, rows), layout) in sheets().zip(layouts) {
        let name = &*sheet.name;
        match layout.filter(|layout| only_cards || !is_doubtful(layout)) {
            Some(layout) => {
                let mut tables = Table::all(layout, rows);
                if options.answers.is_none() && options.columns.is_empty() {
                    for table in &mut tables {
                        let sample: Vec<_> = table.questions().take(SAMPLE).collect();
                        table.layout.find_wrong_options(&sample);
                    }
                }
                let first =
                    tables.iter().flat_map(Table::questions).find(|row| row.cells().len() > 1);
                let headings = rounds::headings(rows, first.map_or(0, |row| row.line));
                for table in &mut tables {
                    let lines = table.rows.iter().map(|row| row.line);
                    table.headings = lines.filter(|line| headings.contains_key(line)).collect();
                }
                parts.push(Part { sheet, rows, tables, headings, is_named: book.sheets.len() > 1 });
            }
            None if sheet.hidden => collector.warn(0, msg!("sheet-hidden", sheet = name)),
            None => collector.warn(0, msg!("sheet-no-questions", sheet = name)),
        }
    }
    let tables = || parts.iter().flat_map(|part| &part.tables);
    match tables().flat_map(Table::questions).take(MAX_QUESTIONS + 1).count() {
        0 if !parts.is_empty() => return Err(msg!("sheet-only-header")),
        0..=MAX_QUESTIONS => {}
        _ => return Err(msg!("bank-too-many-questions", limit = MAX_QUESTIONS)),
    }
    let is_filled = |part: &&Part<'_>| part.tables.iter().any(|t| t.questions().next().is_some());
    let are_rounds = parts.iter().filter(is_filled).count() > 1;
    let are_sets = are_rounds && !tables().any(|table| table.fills(Role::Difficulty));
    for part in &parts {
        part.warn_of_strays(collector);
        for table in &part.tables {
            let reader = Reader::new(table, part.sheet, preamble.html, options);
            let reader = reader.map_err(|tie| collector.give_up_at(tie))?;
            let counts_from_zero = reader.style.way == Way::FromZero && options.answers.is_none();
            tell_reading(table, reader.style.way, counts_from_zero, collector);
            if counts_from_zero {
                let line = table.rows.first().map_or(0, |row| row.line);
                collector.warn(part.place(line), msg!("sheet-counts-from-zero"));
            }
            let name = || part.sheet.name.to_string();
            let set = (are_sets && !table.fills(Role::Set)).then(name);
            part.read(table, reader, set, are_rounds.then(name), collector);
        }
    }
    let first = parts.into_iter().flat_map(|part| part.tables).next();
    first.map(|table| table.layout).ok_or_else(no_columns)
}

fn tell_reading(table: &Table<'_>, way: Way, is_unusual: bool, collector: &mut Collector) {
    let rows: Vec<Row<'_>> =
        table.header.into_iter().chain(table.questions()).take(SAMPLE).collect();
    let layout = &table.layout;
    let answers = match way {
        Way::Text => Answers::Text,
        Way::Letter | Way::FromOne => Answers::FromOne,
        Way::FromZero => Answers::FromZero,
    };
    let reading =
        Reading { answers: layout.is_keyed().then_some(answers), ..layout.reading(&rows) };
    let cells = |row: &Row<'_>| {
        (0..reading.columns.len()).map(|at| crate::text::excerpt(row.get(at))).collect()
    };
    let shown = rows.iter().take(ROWS_SHOWN).map(cells).collect();
    collector.read_as(reading, is_unusual || layout.doubt.is_some(), shown);
    if collector.rivals.is_empty() {
        collector.rivals.clone_from(&layout.rivals);
    }
}

/// A sheet that holds questions.
struct Part<'a> {
    sheet: &'a Sheet,
    rows: &'a [Row<'a>],
    tables: Vec<Table<'a>>,
    /// The rows that name a round, by line.
    headings: BTreeMap<usize, &'a str>,
    is_named: bool,
}

impl<'a> Part<'a> {
    fn place(&self, line: usize) -> Place {
        Place { line, sheet: self.is_named.then(|| self.sheet.name.clone()) }
    }

    /// `set` and `round` are for questions that have no other.
    fn read(
        &self,
        table: &Table<'a>,
        mut reader: Reader<'a>,
        set: Option<String>,
        round: Option<String>,
        collector: &mut Collector,
    ) {
        let names_rounds = table.fills(Role::Round);
        for row in table.questions() {
            let (place, read) = (self.place(row.line), reader.read(row, collector));
            let (mut draft, flaw) =
                read.map_or_else(|flaw| (reader.remains(row), Some(flaw)), |draft| (draft, None));
            draft.set = draft.set.or_else(|| set.clone());
            if !names_rounds {
                let heading = self.headings.range(..row.line).next_back();
                draft.round = heading.map(|(_, text)| text.to_string()).or_else(|| round.clone());
            }
            if let Some(reason) = flaw {
                collector.skip_draft(place.clone(), reason, draft);
            } else {
                reader.doubts.drain(..).for_each(|doubt| collector.warn(place.clone(), doubt));
                collector.add_with_lines(place.clone(), draft);
            }
            collector.quote_row(&place, row.cells().map(|(_, cell)| cell));
        }
    }

    /// Tells of what is in the sheet and will be in no question.
    fn warn_of_strays(&self, collector: &mut Collector) {
        let mut warn = |(line, reason)| collector.warn(self.place(line), reason);
        let top = self.tables.first().and_then(|table| table.header).map_or(0, |row| row.line);
        for row in self.rows.iter().take_while(|row| row.line < top) {
            if row.cells().len() > 3 {
                warn((row.line, msg!("sheet-above-header")));
            }
        }
        for table in &self.tables {
            table.unread_columns().into_iter().for_each(&mut warn);
            let first = table.header.or_else(|| table.questions().find(|r| r.cells().len() > 1));
            first
                .map(|row| row.line)
                .zip(table.layout.doubt.clone())
                .into_iter()
                .for_each(&mut warn);
        }
        let below = self.sheet.pictures.range(top + 1..).map(|(line, _)| *line);
        if below.clone().next().is_some() {
            let asked = self.tables.iter().flat_map(Table::questions);
            let asked: HashSet<usize> = asked.map(|row| row.line).collect();
            let strays = below.filter(|line| !asked.contains(line));
            strays.for_each(|line| warn((line, msg!("sheet-stray-picture"))));
        }
    }
}
