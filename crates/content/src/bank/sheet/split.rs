//! Splits text into rows and cells, and finds the rows in which a quotation mark is never closed.

use std::borrow::Cow;

use csv::{ReaderBuilder, StringRecord};

use super::book::Book;
use crate::file::at_line;
use crate::text::excerpt;
use crate::{Message, grid, msg};

/// The library splits at one byte, so this one stands in for a longer separator.
const STAND_IN: &str = "\x1f";
/// The text after an unclosed quotation mark is read twice, so a file with more of them is refused.
const MOST_UNCLOSED: usize = 20;

/// `first_line` is the number of the text's first line.
pub(super) fn split(text: &str, separator: &str, first_line: usize) -> Result<Book, Message> {
    let text = without_blanks_before_quotes(text, separator);
    let (text, delimiter) = match separator.len() {
        1 => (text, separator),
        _ => (text.replace(separator, STAND_IN).into(), STAND_IN),
    };
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter.as_bytes()[0]);

    let mut book = Book::default();
    book.open_sheet("")?;
    let (mut rest, mut line) = (&*text, first_line);
    let (mut reader, mut record) = (builder.from_reader(rest.as_bytes()), StringRecord::new());
    let (mut usual_width, mut unclosed) = (0, 0);
    while let Ok(true) = reader.read_record(&mut record) {
        let start = record.position().map_or(0, csv::Position::byte);
        let (source, after) = rest.split_at((reader.position().byte() - start) as usize);
        let row = source.trim_start_matches('\n');
        line += source.len() - row.len();

        let has_lines = record.as_slice().contains('\n');
        if has_lines && has_unclosed_quote(&record, row, delimiter, usual_width) {
            let first = row.lines().next().unwrap_or_default();
            unclosed += 1;
            if unclosed > MOST_UNCLOSED {
                return Err(at_line(line, msg!("sheet-unclosed-quote", text = excerpt(first))));
            }
            book.push((line, 0), &first.replace(STAND_IN, separator), true)?;
            book.count_fields(line, usual_width.max(1));
            rest = &rest[source.len() - row.len() + first.len()..];
            reader = builder.from_reader(rest.as_bytes());
            continue;
        }
        for (column, cell) in record.iter().enumerate() {
            let cell = match delimiter {
                STAND_IN => cell.replace(STAND_IN, separator).into(),
                _ => Cow::from(cell),
            };
            book.push((line, column), &grid::unguarded(&cell), false)?;
        }
        book.count_fields(line, record.len());
        if record.len() > 1 {
            usual_width = record.len();
        }
        line += row.matches('\n').count();
        rest = after;
    }
    Ok(book)
}

/// People type `a, "b, c"`. Within a quoted cell a quotation mark is doubled, so none is changed.
fn without_blanks_before_quotes<'a>(text: &'a str, separator: &str) -> Cow<'a, str> {
    let typed = format!("{separator} \"");
    if !text.contains(&typed) {
        return text.into();
    }
    let mut parts = text.split(&typed);
    let mut tight = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        tight.extend([separator, if part.starts_with('"') { " \"" } else { "\"" }, part]);
    }
    tight.into()
}

/// Whether a cell of several lines is really a stray quotation mark, and the rows after it. The mark
/// that ends such a cell is another row's own, or the inch mark in `12"`.
fn has_unclosed_quote(record: &StringRecord, row: &str, delimiter: &str, usual: usize) -> bool {
    let is_whole_row = |line: Option<&str>| {
        usual > 2 && line.is_some_and(|line| line.split(delimiter).count() >= usual)
    };
    record.iter().filter(|cell| cell.contains('\n')).any(|cell| {
        let is_quoted_well = row.contains(&format!("\"{}\"", cell.trim().replace('"', "\"\"")))
            || row.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
        let is_odd = record.len() != usual || cell.ends_with(|c: char| c.is_ascii_digit());
        !is_quoted_well
            || (is_odd && is_whole_row(row.lines().next()) && is_whole_row(row.lines().next_back()))
    })
}
