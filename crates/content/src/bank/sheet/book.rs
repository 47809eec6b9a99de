//! Any spreadsheet as rows of text. Only filled cells take room, however far apart they are.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::Arc;

pub(in crate::bank) use crate::bank::archive::MAX_UNPACKED;
use crate::file::MB;
use crate::{Message, msg};

const MAX_CELLS: usize = 10_000_000;
const MAX_SHEETS: usize = 1_000;

/// The text of a broken cell whose formula has no saved result.
pub(in crate::bank) const UNSAVED: &str = "=";

/// Each row's number and its cells, for a table that holds something other than questions.
pub(crate) type Rows = Vec<(usize, Vec<String>)>;

pub(in crate::bank) fn too_large() -> Message {
    msg!("workbook-too-large", megabytes = MAX_UNPACKED / MB)
}

#[derive(Default)]
pub(in crate::bank) struct Book {
    text: String,
    cells: Vec<Cell>,
    lines: Vec<Line>,
    pub sheets: Vec<Sheet>,
}

#[derive(Default)]
pub(in crate::bank) struct Sheet {
    pub name: Arc<str>,
    pub hidden: bool,
    /// By row.
    pub pictures: BTreeMap<usize, Vec<Arc<[u8]>>>,
    /// For the row and column at which a merged cell starts, the last row that it covers.
    pub merged: HashMap<(usize, usize), usize>,
    lines: Range<usize>,
}

impl Sheet {
    /// Where a workbook shows one picture in several places, each must be given the same `Arc`.
    pub(in crate::bank) fn show(&mut self, line: usize, picture: Arc<[u8]>) {
        let in_row = self.pictures.entry(line).or_default();
        if in_row.first().is_none_or(|first| !Arc::ptr_eq(first, &picture)) {
            in_row.push(picture);
        }
    }
}

struct Cell {
    column: u32,
    text: Range<u32>,
    broken: bool,
}

struct Line {
    number: usize,
    cells: Range<usize>,
    fields: Option<u32>,
}

/// A row with at least one filled cell.
#[derive(Clone, Copy)]
pub(in crate::bank) struct Row<'a> {
    /// Counted from 1.
    pub line: usize,
    /// In a text file, how many cells its separators make, empty ones too.
    pub fields: Option<u32>,
    cells: &'a [Cell],
    text: &'a str,
}

impl Book {
    /// Cells go to the sheet that was opened last.
    pub(in crate::bank) fn open_sheet(&mut self, name: &str) -> Result<(), Message> {
        if self.sheets.len() == MAX_SHEETS {
            return Err(msg!("workbook-too-many-sheets", limit = MAX_SHEETS));
        }
        let lines = self.lines.len()..self.lines.len();
        let name = crate::text::excerpt(name).into();
        self.sheets.push(Sheet { name, lines, ..Sheet::default() });
        Ok(())
    }

    /// A `broken` cell holds a formula's error or a quote that is never closed.
    pub(in crate::bank) fn push(
        &mut self,
        (line, column): (usize, usize),
        text: &str,
        broken: bool,
    ) -> Result<(), Message> {
        let text = Book::trimmed(text);
        if text.is_empty() {
            return Ok(());
        }
        let Some(sheet) = self.sheets.last_mut() else { return Ok(()) };
        if self.cells.len() == MAX_CELLS {
            return Err(msg!("sheet-too-many-cells", limit = MAX_CELLS));
        } else if (self.text.len() + text.len()) as u64 > MAX_UNPACKED {
            return Err(too_large());
        }
        let start = self.text.len() as u32;
        self.text.push_str(text);
        let column = column.try_into().unwrap_or(u32::MAX);
        self.cells.push(Cell { column, text: start..self.text.len() as u32, broken });
        let end = self.cells.len();
        match self.lines[sheet.lines.clone()].last_mut() {
            Some(last) if last.number == line => last.cells.end = end,
            _ => self.lines.push(Line { number: line, cells: end - 1..end, fields: None }),
        }
        sheet.lines.end = self.lines.len();
        Ok(())
    }

    /// A cell that this leaves empty is not kept.
    pub(in crate::bank) fn trimmed(text: &str) -> &str {
        text.trim_matches(|c: char| {
            c.is_whitespace() || matches!(c, '\0' | '\u{200B}' | '\u{FEFF}')
        })
    }

    pub(in crate::bank) fn count_fields(&mut self, line: usize, fields: usize) {
        if let Some(last) = self.lines.last_mut().filter(|last| last.number == line) {
            last.fields = fields.try_into().ok();
        }
    }

    /// The first columns of the first visible sheet that has any rows.
    pub(in crate::bank) fn first_rows(&self) -> Rows {
        const COLUMNS: usize = 20;
        let mut sheets = self.sheets.iter().filter(|sheet| !sheet.hidden).map(|it| self.rows(it));
        let cells = |row: Row<'_>| {
            let columns = 0..row.span().end.min(COLUMNS);
            (row.line, columns.map(|at| crate::text::one_line(row.get(at))).collect())
        };
        sheets.find(|rows| !rows.is_empty()).into_iter().flatten().map(cells).collect()
    }

    pub(in crate::bank) fn rows(&self, sheet: &Sheet) -> Vec<Row<'_>> {
        let row = |line: &Line| Row {
            line: line.number,
            fields: line.fields,
            cells: &self.cells[line.cells.clone()],
            text: &self.text,
        };
        self.lines[sheet.lines.clone()].iter().map(row).collect()
    }
}

impl<'a> Row<'a> {
    pub(in crate::bank) fn get(self, column: usize) -> &'a str {
        // In most rows every cell is filled.
        if let Some(cell) = self.cells.get(column).filter(|cell| cell.column as usize == column) {
            return self.text_of(cell);
        }
        let found = self.cells.binary_search_by_key(&column, |cell| cell.column as usize);
        found.map_or("", |index| self.text_of(&self.cells[index]))
    }

    /// The filled cells, each with its column.
    pub(in crate::bank) fn cells(self) -> impl ExactSizeIterator<Item = (usize, &'a str)> {
        self.cells.iter().map(move |cell| (cell.column as usize, self.text_of(cell)))
    }

    pub(in crate::bank) fn broken(self) -> impl Iterator<Item = (usize, &'a str)> {
        self.cells().zip(self.cells).filter(|(_, cell)| cell.broken).map(|(found, _)| found)
    }

    /// From the first filled column to the last.
    pub(in crate::bank) fn span(self) -> Range<usize> {
        let column = |cell: Option<&Cell>| cell.map_or(0, |cell| cell.column as usize);
        column(self.cells.first())..column(self.cells.last()) + 1
    }

    fn text_of(self, cell: &Cell) -> &'a str {
        &self.text[cell.text.start as usize..cell.text.end as usize]
    }
}
