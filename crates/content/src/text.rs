//! Making people's text safe to show, and measuring it.

use hotseat_rules::{is_blank_sign, is_invisible, is_plain_ascii};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::{Message, msg};

const MAX_NAME: usize = 40;

/// Characters that steer a terminal or reorder the text around them. The joiners that emoji and
/// Devanagari need are not among them.
pub fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200B}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FEFF}')
}

/// The text on one line: no unsafe characters, and single blanks between words.
pub fn one_line(text: &str) -> String {
    if is_tidy(text) {
        return text.to_owned();
    }
    let mut line = String::with_capacity(text.len());
    // An ideographic blank is part of Japanese writing, and stays.
    for word in text.split(|c: char| c.is_whitespace() && c != '\u{3000}') {
        if !line.is_empty() && !line.ends_with(' ') {
            line.push(' ');
        }
        line.extend(word.chars().filter(|&c| !is_unsafe(c)));
    }
    if line.trim().len() == line.len() { line } else { line.trim().to_owned() }
}

/// Most text is tidy already, which is quickly seen.
pub(crate) fn is_tidy(text: &str) -> bool {
    let is_plain = |c: char| c == ' ' || !(c.is_whitespace() || is_unsafe(c));
    is_plain_ascii(text)
        || (text.chars().all(is_plain)
            && text.trim_ascii().len() == text.len()
            && !text.contains("  "))
}

/// The text with each line as [`one_line`] leaves it, and at most one empty line between two. Lines after the
/// first keep their indents, and code between fences all its blanks.
pub fn tidy_lines(text: &str) -> String {
    if is_tidy(text) {
        return text.to_owned();
    }
    let mut is_code = false;
    let tidy = |line: &str| {
        let (line, is_fence) =
            (line.replace('\t', "    "), line.matches(crate::rich::FENCE).count() == 1);
        is_code ^= is_fence;
        let indent = if line.starts_with("  ") {
            line.len() - line.trim_start_matches(' ').len()
        } else {
            0
        };
        let tidied = match is_code && !is_fence {
            true => line.replace(is_unsafe, ""),
            false => " ".repeat(indent) + &one_line(&line),
        };
        tidied.trim_end().to_owned()
    };
    let mut lines: Vec<String> = text.lines().map(tidy).collect();
    lines.dedup_by(|line, before| line.is_empty() && before.is_empty());
    lines.join("\n").trim().to_owned()
}

/// The start of someone's text, short enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    let start: String = text.chars().take(4 * LONGEST).collect();
    let line = one_line(&start);
    match line.grapheme_indices(true).nth(LONGEST) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line,
    }
}

/// Invisible characters that shape their neighbours: in emoji and flags, in Devanagari, and in the
/// variants of a kanji.
fn is_shaping(c: char) -> bool {
    matches!(c, '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}' | '\u{E0020}'..='\u{E01EF}')
}

/// A name as it was typed, less unsafe and idle invisible characters, and the blanks around it.
pub fn name(typed: &str) -> Result<String, Message> {
    let is_wanted = |&c: &char| !is_unsafe(c) && (!is_invisible(c) || is_shaping(c));
    let blank = |c| if is_blank_sign(c) { ' ' } else { c };
    let safe: String = without_escapes(typed).chars().filter(is_wanted).map(blank).collect();
    let name = safe.trim();
    let length = name.graphemes(true).count();
    if name.chars().all(|c| c.is_whitespace() || c.width() == Some(0)) {
        Err(msg!("name-empty"))
    } else if length > MAX_NAME || name.chars().count() > 12 * MAX_NAME {
        Err(msg!("name-too-long", limit = MAX_NAME))
    } else {
        Ok(name.to_owned())
    }
}

/// Drops what an arrow key leaves in a typed line (`ESC [ A`).
pub fn without_escapes(typed: &str) -> String {
    if !typed.contains('\x1b') {
        return typed.to_owned();
    }
    let mut parts = typed.split("\x1b[");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |kept, part| {
        let end = part.trim_start_matches(|c| matches!(c, '0'..='9' | ';'));
        kept + end.strip_prefix(|c| matches!(c, '@'..='~')).unwrap_or(end)
    })
}

/// How many columns of a terminal the text takes.
pub fn width(text: &str) -> usize {
    text.width()
}

/// Whether a list of names with blanks between them has this one.
pub(crate) fn among(names: &str, name: &str) -> bool {
    // The first test is much the faster, and nearly always fails.
    !name.is_empty() && names.contains(name) && names.split(' ').any(|known| known == name)
}
