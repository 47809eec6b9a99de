//! A spreadsheet saved as text: finds the separator under which it makes sense.

use hotseat_rules::fold;

use super::book::Book;
use super::layout::Layout;
use super::pairs;
use super::split::split;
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
                self.deck = column.filter(|_| key == "deck column").or(self.deck);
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

/// The cells, the preamble, and whether tabs separate them.
pub(super) fn open(mut text: &str) -> Result<(Book, Preamble, bool), Message> {
    const LONGEST_PREAMBLE: usize = 20;
    let mut preamble = Preamble::default();
    for line in text.split_inclusive('\n').take(LONGEST_PREAMBLE) {
        if !line.trim().is_empty() && !preamble.take(line) {
            break;
        }
        preamble.lines += 1;
        text = &text[line.len()..];
    }
    if text.trim().is_empty() {
        return Err(msg!("bank-empty"));
    }
    let sample = &text[..text.floor_char_boundary(SAMPLE)];
    if !preamble.is_cards && pairs::claims(sample) {
        preamble.is_cards = true;
        return Ok((pairs::split(text, preamble.lines + 1)?, preamble, false));
    }
    let fit = |separator: &'static str| {
        let book = split(sample, separator, 1).ok()?;
        let layout = Layout::find(&book.rows(book.sheets.first()?), &preamble)?;
        Some((layout.fit(), separator))
    };
    let best = || SEPARATORS.into_iter().rev().filter_map(fit).max_by_key(|(fit, _)| *fit);
    let separator = preamble.separator.as_deref().or_else(|| Some(best()?.1));
    let separator = separator.ok_or_else(|| msg!("bank-no-header"))?;
    let (book, tabs) = (split(text, separator, preamble.lines + 1)?, separator == "\t");
    Ok((book, preamble, tabs))
}
