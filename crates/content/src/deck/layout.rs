//! Finding where each line's colour ends and its item begins.
//!
//! A tab, a comma, a dash or a run of blanks settles it. Otherwise the line is either two fields of ten
//! characters with the first one full (`light bluehouse`), or words with single blanks
//! (`yellow house`), and the rest of the file has to tell which.

use std::collections::HashSet;

use hotseat_rules::cards::MAX_CARDS;
use hotseat_rules::fold;
use unicode_normalization::UnicodeNormalization;

use super::colors::is_color;
use crate::file::at_line;
use crate::text::{excerpt, one_line, without_escapes};
use crate::{Message, msg};

const FIELD: usize = 10;
const MAX_LINE: usize = 200;
/// The likelihood of a reading whose colour and item are both known.
const BOTH_KNOWN: u8 = 3;
const DELIMITERS: [char; 6] = ['\t', ',', ';', '|', '、', '，'];
const COLOR_HEADERS: &str = "color colour colors colours 色 रंग";
const ITEM_HEADERS: &str = "item items object もの 物 アイテム चीज़ वस्तु";

type Pair = (String, String);

struct Line {
    number: usize,
    text: String,
    /// Its fields, when a delimiter or a run of blanks parts them.
    fields: Vec<String>,
}

impl Line {
    fn is_full_width(&self) -> bool {
        self.text.chars().count() == 2 * FIELD
    }
}

pub(super) fn cards(text: &str) -> Result<Vec<Pair>, Message> {
    let mut lines = Vec::new();
    let written = || {
        text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty() && !line.starts_with("# "))
    };
    let is_list = written().all(|(line, _)| without_marker(line).is_some());
    for (text, number) in written() {
        let text = if is_list { without_marker(text).unwrap_or(text) } else { text };
        if text.trim_end().chars().count() > MAX_LINE {
            return Err(at_line(number, msg!("deck-line-too-long", limit = MAX_LINE)));
        }
        let text: String = without_escapes(text).replace('\u{a0}', " ").nfc().collect();
        let fields = fields(&text);
        // Excel names its delimiter in a first line such as `sep=;`.
        if !fields.is_empty() && (number > 1 || !text.starts_with("sep=")) {
            lines.push(Line { number, text, fields });
        }
        if lines.len() > MAX_CARDS + 1 {
            return Err(super::too_many_cards());
        }
    }
    // A header row, and any title above it, is no card.
    let header = lines.iter().take(5).zip(1..).find_map(|(line, end)| Some((end, header(line)?)));
    let (start, item_first) = header.unwrap_or_default();
    let body = &lines[start..];
    let file = Evidence::gather(body);
    let card = |line: &Line| {
        let (left, right) = file.read(line).map_err(|why| at_line(line.number, why))?;
        Ok(if item_first { (right, left) } else { (left, right) })
    };
    body.iter().map(card).collect()
}

/// What follows `1. `, `1) ` or a bullet.
fn without_marker(line: &str) -> Option<&str> {
    let (marker, rest) = line.trim_start().split_once([' ', '\t'])?;
    let number =
        marker.strip_suffix(['.', ')']).is_some_and(|digits| digits.parse::<u32>().is_ok());
    (number || ["-", "*", "•"].contains(&marker)).then(|| rest.trim_start())
}

/// For a header row, whether it puts the item first.
fn header(line: &Line) -> Option<bool> {
    let words = fold(&line.fields.join(" "));
    let (left, right) = words.split_once(' ')?;
    let among = |names: &str, word| names.split(' ').any(|name| fold(name) == word);
    let heads = |color, item| among(COLOR_HEADERS, color) && among(ITEM_HEADERS, item);
    (heads(left, right) || heads(right, left)).then(|| heads(right, left))
}

fn fields(line: &str) -> Vec<String> {
    let tidy = |parts: Vec<&str>| -> Vec<String> {
        let bare = |part: &&str| one_line(part.trim().trim_matches('"'));
        parts.iter().map(bare).filter(|field| !field.is_empty()).collect()
    };
    let gaps = tidy(line.split("  ").flat_map(|part| part.split('\u{3000}')).collect());
    // In a padded line a comma inside a field is part of it.
    let padded = gaps.len() == 2 && !gaps.iter().any(|field| field.ends_with(DELIMITERS));
    match DELIMITERS.into_iter().find(|&mark| line.contains(mark)) {
        Some(mark) if mark == '\t' || !padded || gaps[1].starts_with(mark) => {
            let (paired, mut quoted) = (line.matches('"').count().is_multiple_of(2), false);
            let parts = line.split(|c| {
                quoted ^= paired && c == '"';
                c == mark && !quoted
            });
            tidy(parts.collect())
        }
        None if gaps.len() == 1 => {
            let halves = [" - ", " – ", ": "].iter().find_map(|mark| line.split_once(mark));
            halves.map_or(gaps, |(color, item)| tidy(vec![color, item]))
        }
        _ => gaps,
    }
}

/// Such as `light blue`, which is not the colour `light` with the item `blue`.
fn is_lone_color(text: &str) -> bool {
    let first_word = text.split(' ').next().unwrap_or(text);
    text.chars().count() <= FIELD && is_color(text) && !is_color(first_word)
}

/// A spreadsheet writes a cell with a line break in it as quoted text over several lines.
fn leaves_quote_open(line: &str) -> bool {
    let opens = line.split(DELIMITERS).any(|field| field.starts_with('"'));
    opens && !line.matches('"').count().is_multiple_of(2)
}

/// What the lines that leave no doubt say about the others.
#[derive(Default)]
struct Evidence {
    padded: bool,
    /// Some padded line still has the blanks that end it.
    unstripped: bool,
    typed: bool,
    colors: HashSet<String>,
    items: HashSet<String>,
}

impl Evidence {
    fn gather(lines: &[Line]) -> Evidence {
        let mut file = Evidence::default();
        for line in lines {
            let pair = match line.fields.as_slice() {
                [color, item] => {
                    let padded = !line.text.contains(DELIMITERS) && line.text.contains("  ");
                    file.padded |= padded;
                    file.unstripped |= padded && line.is_full_width();
                    file.typed |= !padded;
                    Some((color.as_str(), item.as_str()))
                }
                [short] if short.chars().count() <= FIELD => {
                    let pair = short.split_once(' ');
                    file.typed |= pair.is_some();
                    pair
                }
                [word] if !word.contains(' ') => {
                    file.padded |= is_color(&word.chars().take(FIELD).collect::<String>());
                    None
                }
                _ => None,
            };
            if let Some((color, item)) = pair {
                file.colors.insert(fold(color));
                file.items.insert(fold(item));
            }
        }
        file
    }

    fn read(&self, line: &Line) -> Result<Pair, Message> {
        let closed = !leaves_quote_open(&line.text);
        match line.fields.as_slice() {
            [color, item] if closed => Ok((color.clone(), item.clone())),
            [text] if closed => self.split(text, line),
            _ => Err(msg!("deck-too-many-fields", text = excerpt(&line.text))),
        }
    }

    fn likelihood(&self, (color, item): &Pair) -> u8 {
        let known_color = is_color(color) || self.colors.contains(&fold(color));
        2 * u8::from(known_color) + u8::from(self.items.contains(&fold(item)))
    }

    fn split(&self, text: &str, line: &Line) -> Result<Pair, Message> {
        let cut = |at: usize| (text[..at].trim().to_owned(), text[at..].trim().to_owned());
        let missing = || msg!("deck-field-missing", text = excerpt(text));
        if line.text.contains(DELIMITERS) || (self.padded && is_lone_color(text)) {
            return Err(missing());
        }
        let at_blanks: Vec<Pair> = text.match_indices(' ').map(|(at, _)| cut(at)).collect();
        let at_column = text.char_indices().nth(FIELD).map(|(at, _)| cut(at));
        let at_column = at_column.filter(|(_, item)| item.chars().count() <= FIELD);

        let mut readings: Vec<&Pair> = at_blanks.iter().collect();
        readings.extend(at_column.iter().filter(|pair| !at_blanks.contains(pair)));
        let best = readings.iter().map(|pair| self.likelihood(pair)).max().ok_or_else(missing)?;
        // In a padded file `lemon zestcake` is not outvoted just because lemon is a colour.
        let layout_counts = self.padded && !self.typed && best < BOTH_KNOWN;
        readings.retain(|&pair| {
            self.likelihood(pair) == best || (layout_counts && at_column.as_ref() == Some(pair))
        });

        let column = at_column.as_ref().filter(|pair| readings.contains(pair));
        let blanks: Vec<&Pair> = at_blanks.iter().filter(|pair| readings.contains(pair)).collect();
        let filled_out = line.is_full_width() && (self.unstripped || line.text.ends_with(' '));
        let fits_padding =
            |column| self.padded && blanks.contains(&column) && self.likelihood(column) == best;
        let chosen = match (column, blanks.as_slice()) {
            (Some(_), []) if self.typed && !self.padded && best == 0 => return Err(missing()),
            (Some(column), []) => column,
            (Some(column), _) if filled_out || fits_padding(column) => column,
            (None, [only]) => only,
            (Some(column), [only]) if column == *only => only,
            (Some(_), [only]) if !self.padded && (self.typed || best == 0) => only,
            _ => {
                let [one, other] = [readings[0], readings[readings.len() - 1]]
                    .map(|(color, item)| format!("{color} + {item}"));
                return Err(msg!("deck-ambiguous", text = excerpt(text), one = one, other = other));
            }
        };
        Ok(chosen.clone())
    }
}
