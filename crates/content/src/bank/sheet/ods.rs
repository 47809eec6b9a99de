//! OpenDocument spreadsheets. The file holds each cell's text as it is shown, which the library
//! that reads Excel's files passes over for the bare value.

use std::collections::{HashMap, HashSet};
use std::io::BufReader;
use std::sync::Arc;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::book::{Book, UNSAVED};
use super::workbook::damaged;
use crate::bank::archive::Archive;
use crate::bank::xml::entity;
use crate::rich::shifted;
use crate::{Message, msg};

pub(super) fn read(archive: &mut Archive<'_>) -> Result<Book, Message> {
    let manifest = archive.read("META-INF/manifest.xml").unwrap_or_default();
    if String::from_utf8_lossy(&manifest).contains("encryption-data") {
        return Err(msg!("workbook-password"));
    }
    let content = archive.open("content.xml").map_err(|_| msg!("workbook-other-archive"))?;
    let mut xml = Reader::from_reader(BufReader::new(content));
    xml.config_mut().expand_empty_elements = true;
    let (mut walk, mut buffer) = (Walk::default(), Vec::new());
    loop {
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => walk.open(&tag)?,
            Event::End(tag) => walk.close(tag.local_name().as_ref())?,
            Event::Text(text) => walk.write(&text),
            Event::CData(text) => walk.write(&text),
            Event::GeneralRef(name) => walk.write(&entity(&name)),
            Event::Eof => break,
            _ => {}
        }
        buffer.clear();
    }
    drop(xml);
    let Walk { mut book, pictures, .. } = walk;
    let mut loaded: HashMap<String, Arc<[u8]>> = HashMap::new();
    for (sheet, line, name) in pictures {
        let load = |name: &String| archive.read(name).unwrap_or_default().into();
        let picture = loaded.entry(name).or_insert_with_key(load).clone();
        book.sheets[sheet].show(line, picture);
    }
    Ok(book)
}

#[derive(Default)]
struct Walk {
    book: Book,
    /// The sheet, row and file of each.
    pictures: Vec<(usize, usize, String)>,
    /// The style that is being defined, and those that hide a sheet.
    style: String,
    hiding: HashSet<String>,
    /// Whether a style raises text or lowers it; and for each open span, that and where it began.
    raising: HashMap<String, bool>,
    spans: Vec<Option<(bool, usize)>>,
    /// How many rows are done, and how often the open one stands.
    line: usize,
    row_repeats: usize,
    row: Vec<Cell>,
    cell: Cell,
    /// How many paragraphs are open, and how many comments, drawings and readings around them.
    paragraphs: usize,
    asides: usize,
    /// A frame may hold its picture a second time, in another format.
    frame_is_filled: bool,
}

#[derive(Default)]
struct Cell {
    column: usize,
    repeats: usize,
    text: String,
    /// For a program that writes no text beside it.
    value: String,
    is_error: bool,
    /// A formula with no result, unless a paragraph follows.
    is_unsaved: bool,
}

/// How deep among spans a raised one is looked for.
const MAX_SPANS: usize = 8;
const ASIDES: [&str; 4] = ["annotation", "frame", "custom-shape", "ruby-text"];

impl Walk {
    fn open(&mut self, tag: &BytesStart<'_>) -> Result<(), Message> {
        let get = |name: &str| {
            let found = tag.try_get_attribute(name).ok()??;
            Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
        };
        let count = |name| get(name).and_then(|n| n.parse::<u32>().ok()).unwrap_or(1) as usize;
        match tag.local_name().as_ref() {
            "frame" => (self.asides, self.frame_is_filled) = (self.asides + 1, false),
            name if ASIDES.contains(&name) => self.asides += 1,
            "image" if !self.frame_is_filled && self.row_repeats > 0 => {
                self.frame_is_filled = true;
                let found = self.book.sheets.len().checked_sub(1).zip(get("xlink:href"));
                self.pictures.extend(found.map(|(sheet, name)| (sheet, self.line + 1, name)));
            }
            _ if self.asides > 0 => {}
            "style" => self.style = get("style:name").unwrap_or_default(),
            "table-properties" if get("table:display").as_deref() == Some("false") => {
                self.hiding.insert(self.style.clone());
            }
            "text-properties" => {
                let position = get("style:text-position").unwrap_or_default();
                if !position.is_empty() && !position.starts_with('0') {
                    let is_lowered = position.starts_with("sub") || position.starts_with('-');
                    self.raising.insert(self.style.clone(), !is_lowered);
                }
            }
            "span" => {
                let raised = get("text:style-name").and_then(|name| self.raising.get(&name));
                let is_outermost =
                    self.spans.len() < MAX_SPANS && self.spans.iter().all(Option::is_none);
                let span = raised.map(|&up| (up, self.cell.text.len()));
                self.spans.push(if is_outermost { span } else { None });
            }
            "table" => {
                self.line = 0;
                self.book.open_sheet(&get("table:name").unwrap_or_default())?;
                if let Some((sheet, style)) =
                    self.book.sheets.last_mut().zip(get("table:style-name"))
                {
                    sheet.hidden = self.hiding.contains(&style);
                }
            }
            "table-row" => {
                (self.row_repeats, self.cell) =
                    (count("table:number-rows-repeated"), Cell::default());
            }
            "table-cell" | "covered-table-cell" => {
                let values = [
                    "office:value",
                    "office:date-value",
                    "office:boolean-value",
                    "office:string-value",
                ];
                self.cell.repeats = count("table:number-columns-repeated");
                self.cell.value = values.into_iter().find_map(get).unwrap_or_default();
                self.cell.is_error = get("calcext:value-type").as_deref() == Some("error");
                self.cell.is_unsaved =
                    get("table:formula").is_some() && get("office:value-type").is_none();
                let rows = count("table:number-rows-spanned");
                if rows > 1
                    && let Some(sheet) = self.book.sheets.last_mut()
                {
                    sheet.merged.insert((self.line + 1, self.cell.column), self.line + rows);
                }
            }
            "p" | "h" => {
                self.paragraphs += 1;
                self.write("\n");
            }
            "s" | "tab" | "line-break" => self.write(" "),
            _ => {}
        }
        Ok(())
    }

    fn write(&mut self, text: &str) {
        if self.paragraphs > 0 && self.asides == 0 {
            self.cell.text.push_str(text);
        }
    }

    fn close(&mut self, name: &str) -> Result<(), Message> {
        match name {
            _ if ASIDES.contains(&name) => self.asides = self.asides.saturating_sub(1),
            _ if self.asides > 0 => {}
            "span" => {
                if let Some((is_raised, start)) = self.spans.pop().flatten() {
                    let inner = self.cell.text.split_off(self.cell.text.floor_char_boundary(start));
                    self.cell.text.push_str(&shifted(&inner, is_raised));
                }
            }
            "p" | "h" => self.paragraphs = self.paragraphs.saturating_sub(1),
            "table-cell" | "covered-table-cell" => {
                let next = Cell { column: self.cell.column + self.cell.repeats, ..Cell::default() };
                let mut cell = std::mem::replace(&mut self.cell, next);
                if cell.is_unsaved && cell.text.is_empty() && cell.value.is_empty() {
                    (cell.text, cell.is_error) = (UNSAVED.to_owned(), true);
                }
                let shown = if cell.text.is_empty() { &cell.value } else { &cell.text };
                cell.text = Book::trimmed(shown).to_owned();
                if !cell.text.is_empty() && cell.repeats > 0 {
                    self.row.push(cell);
                }
            }
            "table-row" if self.book.sheets.is_empty() => return Err(damaged(())),
            "table-row" => {
                let (row, first) = (std::mem::take(&mut self.row), self.line + 1);
                self.line += std::mem::take(&mut self.row_repeats);
                for line in (first..=self.line).take_while(|_| !row.is_empty()) {
                    for cell in &row {
                        for column in cell.column..cell.column + cell.repeats {
                            self.book.push((line, column), &cell.text, cell.is_error)?;
                        }
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }
}
