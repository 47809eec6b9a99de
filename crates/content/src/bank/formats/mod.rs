//! The question files that are not tables, each told by its content.

mod gift;
mod json;
pub(super) mod markup;
mod moodle;
mod moodle_xml;
mod opentriviaqa;

use hotseat_rules::Lang;

use super::document::{self, Likeness};
use super::{Collector, Options};
use crate::{Message, Words, msg};
pub(super) use gift::CREDIT;
pub(super) use moodle::{DIFFICULTY_TAG, KIND_TAG, POINTS_TAG, ROUND_TAG};

/// How many lines or rows are looked at to tell a format.
const SAMPLE: usize = 500;

pub(super) fn likeness_to_a_document(text: &str) -> Likeness {
    if shape(text) == Shape::TableOfParagraphs { Likeness::None } else { document::likeness(text) }
}

/// Reads the text and names its format; `None` when it is in none of these.
pub(super) fn read(
    text: &str,
    likeness: Likeness,
    options: Options<'_>,
    collector: &mut Collector,
) -> Option<Result<&'static str, Message>> {
    if json::claims(text) {
        return Some(json::read(text, options, collector));
    }
    if moodle_xml::claims(text) {
        moodle_xml::read(text, options, collector);
        return Some(Ok("moodle-xml"));
    }
    if gift::announces_itself(text) {
        gift::read(text, options, collector);
        return Some(Ok("gift"));
    }
    let shape = shape(text);
    let format = if shape == Shape::TableOfParagraphs {
        return None;
    } else if opentriviaqa::claims(text) {
        opentriviaqa::read(text, collector);
        "opentriviaqa"
    } else if likeness < Likeness::Plain && gift::claims(text, shape == Shape::Table) {
        gift::read(text, options, collector);
        "gift"
    } else {
        return None;
    };
    Some(Ok(format))
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    Prose,
    /// Most lines have a separator, which may yet be punctuation.
    Table,
    /// Quoted cells run over several lines, so a line by itself proves nothing.
    TableOfParagraphs,
}

fn shape(text: &str) -> Shape {
    let start = &text[..text.floor_char_boundary(SAMPLE * 200)];
    let split_by = |separator: u8| {
        let mut builder = csv::ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(separator).comment(Some(b'#'));
        let (mut rows, mut split, mut paragraphs) = (0, 0, false);
        for row in builder.from_reader(start.as_bytes()).records().map_while(Result::ok) {
            rows += usize::from(row.len() > 1 || !row.as_slice().trim().is_empty());
            split += usize::from(row.len() > 1);
            paragraphs |= row.len() > 1 && row.as_slice().contains('\n');
        }
        match (split * 5 >= rows * 3 && split > 0, paragraphs) {
            (false, _) => Shape::Prose,
            (true, false) => Shape::Table,
            (true, true) => Shape::TableOfParagraphs,
        }
    };
    b",;\t|".iter().copied().map(split_by).max().unwrap_or(Shape::Prose)
}

/// Each line with its number, less the blanks around it.
fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    // Files that were joined end to end have byte-order marks in the middle.
    (1..).zip(text.lines().map(|line| line.trim_start_matches('\u{FEFF}').trim()))
}

/// Finds the lines on which parts of a text begin: in linear time when asked in order.
struct Lines<'a> {
    text: &'a str,
    offset: usize,
    line: usize,
}

impl<'a> Lines<'a> {
    fn new(text: &'a str) -> Lines<'a> {
        Lines { text, offset: 0, line: 1 }
    }

    /// `part` is a slice of the text.
    fn of(&mut self, part: &str) -> usize {
        let offset = part.as_ptr().addr() - self.text.as_ptr().addr();
        if offset < self.offset {
            *self = Lines::new(self.text);
        }
        self.line += self.text[self.offset..offset].matches('\n').count();
        self.offset = offset;
        self.line
    }
}

/// The bytes of base64 text, however it is wrapped or padded.
fn from_base64(text: &str) -> Option<Vec<u8>> {
    use base64::Engine;
    let bare: Vec<u8> = text.bytes().filter(|&b| !b.is_ascii_whitespace() && b != b'=').collect();
    base64::engine::general_purpose::STANDARD_NO_PAD.decode(bare).ok()
}

/// The options of a true-or-false question whose file gives none, in the script of its text.
fn true_and_false(question: &str) -> [String; 2] {
    let lang = question.chars().find_map(|c| match c {
        '\u{0900}'..='\u{097F}' => Some(Lang::Hi),
        '\u{3041}'..='\u{30FF}' => Some(Lang::Ja),
        _ => None,
    });
    // An English question may quote a word in another script.
    let words = super::html::to_text(question);
    let latin = words.chars().filter(char::is_ascii_alphabetic).count();
    let others = words.chars().filter(|c| !c.is_ascii()).count();
    let lang = if others * 2 > latin { lang } else { None };
    [msg!("format-true"), msg!("format-false")]
        .map(|word| Words(lang.unwrap_or_default()).say(&word))
}
