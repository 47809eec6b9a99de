//! A spreadsheet saved as text: finds the separator under which it makes sense.

use hotseat_rules::fold;

use super::book::Book;
use super::layout::Layout;
use super::split::split;
use crate::bank::Options;
use crate::bank::commonest::commonest;
use crate::{Message, msg};

/// In the order of preference.
const SEPARATORS: [&str; 8] = ["\t", ",", ";", "|", "，", " - ", ":", "："];
/// How much of the text each separator is tried on.
const SAMPLE: usize = 128 * 1024;

/// What the lines that open a file say of it: Excel's `sep=;` and Anki's `#separator:tab`.
#[derive(Default)]
pub(super) struct Preamble {
    separator: Option<String>,
    lines: usize,
    /// The first two columns are flash cards, whatever they say.
    pub is_cards: bool,
    pub html: Option<bool>,
    /// The columns that hold Anki's own notes on a card.
    pub reserved: Vec<usize>,
    pub deck: Option<usize>,
}

impl Preamble {
    /// Returns whether the line belongs to the preamble.
    fn take(&mut self, line: &str) -> bool {
        let line = line.trim_end_matches('\n').trim_matches('"');
        if line.get(..4).is_some_and(|start| start.eq_ignore_ascii_case("sep=")) {
            self.separator = line[4..].chars().next().map(String::from);
            return true;
        }
        let Some((key, value)) = line.strip_prefix('#').and_then(|rest| rest.split_once(':'))
        else {
            return false;
        };
        match fold(key).as_str() {
            "separator" => self.separator = named_separator(value),
            "html" => self.html = Some(fold(value).starts_with("true")),
            key @ ("guid column" | "notetype column" | "deck column" | "tags column") => {
                let column = value.trim().parse().ok().and_then(|n: usize| n.checked_sub(1));
                self.reserved.extend(column);
                if key == "deck column" {
                    self.deck = column.or(self.deck);
                }
            }
            "tags" | "columns" | "notetype" | "deck" | "if matches" => {}
            _ => return false,
        }
        self.is_cards = true;
        true
    }
}

fn named_separator(name: &str) -> Option<String> {
    let separator = match fold(name).as_str() {
        "tab" => '\t',
        "comma" => ',',
        "semicolon" => ';',
        "pipe" => '|',
        "colon" => ':',
        "space" => ' ',
        _ => name.chars().next()?,
    };
    Some(separator.into())
}

/// The preamble, and the rest.
fn after_preamble(mut text: &str) -> (Preamble, &str) {
    const LONGEST_PREAMBLE: usize = 20;
    let mut preamble = Preamble::default();
    for line in text.split_inclusive('\n').take(LONGEST_PREAMBLE) {
        if !line.trim().is_empty() && !preamble.take(line) {
            break;
        }
        preamble.lines += 1;
        text = &text[line.len()..];
    }
    (preamble, text)
}

/// The separator under which the text makes most sense, and its layout then.
fn best(text: &str, preamble: &Preamble, options: Options<'_>) -> Option<(&'static str, Layout)> {
    let sample = &text[..text.floor_char_boundary(SAMPLE)];
    let fit = |separator: &'static str| {
        let book = split(sample, separator, 1).ok()?;
        let rows = book.rows(book.sheets.first()?);
        let layout = Layout::find(&rows, preamble, options)?;
        // Where the columns are given, most rows must be split, and best into as many.
        let width = commonest(rows.iter().map(|row| row.fields.unwrap_or(0) as usize));
        let told = Some(options.columns.len()).filter(|&count| count > 0);
        let is_as_told = told.map(|count| {
            (
                width == Some(count),
                width > Some(1),
                Layout::find(&rows, preamble, Options::default()).map(|it| it.fit()),
            )
        });
        Some(((is_as_told, layout.fit()), separator, layout))
    };
    let best = SEPARATORS.into_iter().rev().filter_map(fit).max_by_key(|(fit, ..)| *fit);
    best.map(|(_, separator, layout)| (separator, layout))
}

/// What shows a text to be a table.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::bank) enum TableLikeness {
    None,
    /// Its lines split alike.
    Rows,
    /// A column names options in the others, or there are headings some way down.
    Key,
    /// It opens with headings.
    Header,
}

pub(in crate::bank) fn likeness(text: &str) -> TableLikeness {
    let (preamble, text) = after_preamble(text);
    let Some((_, layout)) = best(text, &preamble, Options::default()) else {
        return TableLikeness::None;
    };
    match layout.fit() {
        (true, ..) if layout.header() < Some(2) => TableLikeness::Header,
        (_, is_keyed, ..) if is_keyed || preamble.is_cards => TableLikeness::Key,
        _ => TableLikeness::Rows,
    }
}

/// The cells, the preamble, and whether tabs separate them.
pub(super) fn open(text: &str, options: Options<'_>) -> Result<(Book, Preamble, bool), Message> {
    let (preamble, text) = after_preamble(text);
    if text.trim().is_empty() {
        return Err(msg!("bank-empty"));
    }
    let separator =
        preamble.separator.as_deref().or_else(|| Some(best(text, &preamble, options)?.0));
    let separator = separator.ok_or_else(super::no_columns)?;
    let (book, tabs) = (split(text, separator, preamble.lines + 1)?, separator == "\t");
    Ok((book, preamble, tabs))
}
