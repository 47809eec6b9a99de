//! The workbooks of Excel 97 to 2003 ([MS-XLS]). The library that reads xlsx is not used: in an xls
//! file it loses number formats, raised text and the pictures' rows, panics on damage, and copies
//! a text for each cell that shows it.

mod drawing;
mod record;

use std::collections::{BTreeSet, HashMap};
use std::io::{Cursor, Read};
use std::sync::Arc;

use super::book::{Book, Sheet};
use super::numbers::Numbers;
use super::workbook::damaged;
use crate::{Message, msg};
use drawing::Shapes;
use record::{CONTINUE, Record, records};

const BEGIN: u16 = 0x0809;
const END: u16 = 0x000A;
/// In [`BEGIN`], from Excel 97 on.
const VERSION: [u8; 2] = [0, 6];

// Of the workbook as a whole.
const PASSWORD: u16 = 0x002F;
const FROM_1904: u16 = 0x0022;
const FONT: u16 = 0x0031;
const FORMAT: u16 = 0x041E;
const STYLE: u16 = 0x00E0;
const TAB: u16 = 0x0085;
const TEXTS: u16 = 0x00FC;
const PICTURES: u16 = 0x00EB;

// Of a sheet.
const SHARED_TEXT: u16 = 0x00FD;
const TEXT: u16 = 0x0204;
const RICH_TEXT: u16 = 0x00D6;
const NUMBER: u16 = 0x0203;
const SHORT_NUMBER: u16 = 0x027E;
const SHORT_NUMBERS: u16 = 0x00BD;
const TRUTH_OR_ERROR: u16 = 0x0205;
const FORMULA: u16 = 0x0006;
const FORMULA_TEXT: u16 = 0x0207;
const MERGED: u16 = 0x00E5;
const DRAWING: u16 = 0x00EC;

pub(super) fn read(bytes: &[u8]) -> Result<Book, Message> {
    let stream = stream(bytes)?;
    let mut workbook = Workbook::read(&stream)?;
    let (tabs, pictures) = (std::mem::take(&mut workbook.tabs), drawing::stored(&workbook.store));
    // Each sheet is read no further than the next, so that no byte is read twice.
    let starts: BTreeSet<usize> = tabs.iter().map(|tab| tab.start).collect();
    if starts.len() < tabs.len() {
        return Err(damaged(()));
    }
    let (mut book, mut numbers) = (Book::default(), Numbers::new(workbook.from_1904));
    for tab in tabs.iter().filter(|tab| tab.has_cells) {
        book.open_sheet(&tab.name)?;
        let end = starts.range(tab.start + 1..).next().copied().unwrap_or(stream.len());
        let grid = stream.get(tab.start..end).and_then(|part| Grid::read(part, &mut workbook));
        let grid = grid.ok_or_else(|| damaged(()))?;
        for &((row, column), value) in &grid.cells {
            let at = (usize::from(row) + 1, column.into());
            match value {
                Value::Text(index) => {
                    book.push(at, workbook.texts.get(index).ok_or_else(|| damaged(()))?, false)?;
                }
                Value::Number(value, style) => {
                    let id = workbook.styles.get(usize::from(style)).copied().unwrap_or_default();
                    let code = workbook.formats.get(&id).map(String::as_str);
                    let code = code.or(ssfmt::format_code_from_id(id.into())).unwrap_or("General");
                    book.push(at, &numbers.show(value, id.into(), code), false)?;
                }
                Value::Truth(truth) => {
                    book.push(at, if truth { "TRUE" } else { "FALSE" }, false)?
                }
                Value::Error(code) => book.push(at, error_name(code), true)?,
            }
        }
        if let Some(sheet) = book.sheets.last_mut() {
            sheet.hidden = tab.is_hidden;
            grid.decorate(sheet, &pictures);
        }
    }
    Ok(book)
}

/// Old Word files come in the same container, and so does an xlsx file with a password.
fn stream(bytes: &[u8]) -> Result<Vec<u8>, Message> {
    let mut container = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    if container.is_stream("Workbook") {
        let (stream, mut content) = (container.open_stream("Workbook"), Vec::new());
        let mut stream = stream.map_err(damaged)?.take(bytes.len() as u64);
        stream.read_to_end(&mut content).map(|_| content).map_err(damaged)
    } else if container.is_stream("Book") {
        Err(msg!("workbook-old-format"))
    } else if container.is_stream("EncryptedPackage") {
        Err(msg!("workbook-password"))
    } else {
        Err(msg!("workbook-other-archive"))
    }
}

fn error_name(code: u8) -> &'static str {
    match code {
        0x00 => "#NULL!",
        0x07 => "#DIV/0!",
        0x0F => "#VALUE!",
        0x17 => "#REF!",
        0x1D => "#NAME?",
        0x24 => "#NUM!",
        _ => "#N/A",
    }
}

/// What all the sheets share.
#[derive(Default)]
struct Workbook {
    tabs: Vec<Tab>,
    texts: Vec<String>,
    /// For each font, whether it raises text or lowers it.
    raising: Vec<Option<bool>>,
    /// The id of each style's number format, and the codes of those that are not built in.
    styles: Vec<u16>,
    formats: HashMap<u16, String>,
    from_1904: bool,
    /// The pictures, still packed together.
    store: Vec<u8>,
}

struct Tab {
    name: String,
    start: usize,
    is_hidden: bool,
    has_cells: bool,
}

impl Workbook {
    fn read(stream: &[u8]) -> Result<Workbook, Message> {
        let mut workbook = Workbook::default();
        for record in records(stream) {
            match record.kind {
                BEGIN if !record.data.starts_with(&VERSION) => {
                    return Err(msg!("workbook-old-format"));
                }
                PASSWORD => return Err(msg!("workbook-password")),
                END => return Ok(workbook),
                _ => workbook.see(record).ok_or_else(|| damaged(()))?,
            }
        }
        Err(damaged(()))
    }

    fn see(&mut self, mut record: Record<'_>) -> Option<()> {
        match record.kind {
            FROM_1904 => self.from_1904 = record.u16()? == 1,
            FONT => {
                // No font has the number 4.
                self.raising.extend((self.raising.len() == 4).then_some(None));
                let [.., script] = record.bytes::<9>()?;
                self.raising.push((script != 0).then_some(script == 1));
            }
            FORMAT => {
                let (id, length) = (record.u16()?, record.u16()?);
                self.formats.insert(id, record.text(length, &[])?);
            }
            STYLE => self.styles.push(record.skip(2).and(record.u16())?),
            TAB => {
                let (start, [visibility, kind, length]) = (record.u32()? as usize, record.bytes()?);
                let (name, is_hidden) = (record.text(length.into(), &[])?, visibility & 3 != 0);
                self.tabs.push(Tab { name, start, is_hidden, has_cells: kind == 0 });
            }
            TEXTS => {
                record.skip(8)?;
                while let Some(length) = record.u16() {
                    self.texts.push(record.text(length, &self.raising)?);
                }
            }
            PICTURES => self.store.extend(std::iter::from_fn(|| record.byte())),
            _ => {}
        }
        Some(())
    }

    /// Keeps a text that stands in a cell's own record.
    fn keep_text(&mut self, record: &mut Record<'_>) -> Option<Value> {
        let length = record.u16()?;
        self.texts.push(if length == 0 { String::new() } else { record.text(length, &[])? });
        Some(Value::Text(self.texts.len() - 1))
    }
}

#[derive(Clone, Copy)]
enum Value {
    /// Its index among the workbook's texts.
    Text(usize),
    /// With its style.
    Number(f64, u16),
    Truth(bool),
    Error(u8),
}

/// One sheet. Rows and columns count from 0.
#[derive(Default)]
struct Grid {
    cells: Vec<((u16, u16), Value)>,
    /// The first and last row, and the first column.
    merged: Vec<[u16; 3]>,
    shapes: Shapes,
    /// The cell of a formula whose result is in a later record.
    waiting: Option<(u16, u16)>,
}

impl Grid {
    fn read(stream: &[u8], workbook: &mut Workbook) -> Option<Grid> {
        // A chart within the sheet has a beginning, an end and cells of its own.
        let (mut grid, mut depth) = (Grid::default(), 0);
        for record in records(stream) {
            match (record.kind, depth) {
                (BEGIN, _) => depth += 1,
                (_, 0) => break,
                (END, 1) => {
                    // Some programs write cells in any order, and write over them.
                    grid.cells.reverse();
                    grid.cells.sort_by_key(|(at, _)| *at);
                    grid.cells.dedup_by_key(|(at, _)| *at);
                    return Some(grid);
                }
                (END, _) => depth -= 1,
                (_, 1) => grid.see(record, workbook)?,
                _ => {}
            }
        }
        None
    }

    fn see(&mut self, mut record: Record<'_>, workbook: &mut Workbook) -> Option<()> {
        match record.kind {
            SHARED_TEXT | TEXT | RICH_TEXT | NUMBER | SHORT_NUMBER | TRUTH_OR_ERROR | FORMULA => {
                self.see_cell(record, workbook)?;
            }
            SHORT_NUMBERS => {
                let (row, first) = (record.u16()?, record.u16()?);
                for column in (first..=u16::MAX).take(record.data.len() / 6) {
                    let style = record.u16()?;
                    self.cells.push(((row, column), Value::Number(record.short_number()?, style)));
                }
            }
            FORMULA_TEXT => {
                let text = workbook.keep_text(&mut record)?;
                self.cells.extend(self.waiting.take().map(|at| (at, text)));
            }
            MERGED => {
                for _ in 0..record.u16()? {
                    self.merged.push([record.u16()?, record.u16()?, record.u16()?]);
                    record.skip(2)?;
                }
            }
            DRAWING | CONTINUE => self.shapes.see(record.data),
            _ => {}
        }
        Some(())
    }

    fn see_cell(&mut self, mut record: Record<'_>, workbook: &mut Workbook) -> Option<()> {
        let (kind, at, style) = (record.kind, (record.u16()?, record.u16()?), record.u16()?);
        let value = match kind {
            SHARED_TEXT => Value::Text(record.u32()? as usize),
            TEXT | RICH_TEXT => workbook.keep_text(&mut record)?,
            SHORT_NUMBER => Value::Number(record.short_number()?, style),
            TRUTH_OR_ERROR => match record.bytes()? {
                [truth, 0] => Value::Truth(truth != 0),
                [code, _] => Value::Error(code),
            },
            // A formula's result is a number, unless it ends as no number does.
            _ => match record.bytes::<8>()? {
                [1, _, truth, .., 0xFF, 0xFF] => Value::Truth(truth != 0),
                [2, _, code, .., 0xFF, 0xFF] => Value::Error(code),
                [.., 0xFF, 0xFF] => {
                    self.waiting = Some(at);
                    return Some(());
                }
                number => Value::Number(f64::from_le_bytes(number), style),
            },
        };
        self.cells.push((at, value));
        Some(())
    }

    fn decorate(&self, sheet: &mut Sheet, pictures: &[Arc<[u8]>]) {
        let line = |row: u16| usize::from(row) + 1;
        for &[first, last, column] in &self.merged {
            sheet.merged.insert((line(first), column.into()), line(last));
        }
        for &(row, index) in &self.shapes.shown {
            sheet.show(line(row), pictures.get(index).cloned().unwrap_or_default());
        }
    }
}
