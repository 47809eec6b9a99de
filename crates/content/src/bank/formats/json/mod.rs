//! Question files in JSON: our own, Open Trivia DB's, and the lists that hobby programs keep.

mod fields;
mod find;
mod hobby;
mod hotseat;
mod opentdb;
mod scan;

use serde::de::DeserializeOwned;

use super::{Collector, Lines, Options};
use crate::{Message, msg};

/// In one question. Each value takes many times its length in memory.
const MAX_VALUES: usize = 10_000;

/// Whether the text opens as JSON does, and not as a table's `[1, 2]` or GIFT's `[html]` may.
pub(super) fn claims(text: &str) -> bool {
    let text = scan::past_blanks(text);
    let Some(first) = scan::members(text).next() else { return text.starts_with(['{', '[']) };
    let opens = match text.starts_with('{') {
        true => !first.key.is_empty() && scan::past_blanks(&text[1..]).starts_with(['"', '\'']),
        false => first.json.starts_with(['{', '[']) || text[1..].trim() == "]",
    };
    // A row of a table goes on after its first cell.
    let whole = scan::values(text).next().map_or(text, |value| value.json);
    let rest = text[whole.len()..].lines().next().unwrap_or_default();
    let rest = rest.trim_start_matches([',', ';', ' ', '\t', '}', ']']);
    opens && (rest.is_empty() || rest.starts_with(['{', '[', '/']) || whole.len() > 200)
}

pub(super) fn read(
    text: &str,
    options: Options<'_>,
    collector: &mut Collector,
) -> Result<&'static str, Message> {
    let format = match scan::values(text)
        .flat_map(|file| scan::members(file.json))
        .find(|m| m.key == "hotseat")
    {
        Some(version) => hotseat::read(text, version.json, collector)?,
        None => hobby::read(text, options, collector)?,
    };
    if scan::values(text).last().is_some_and(|last| !last.is_whole) {
        let end = &text[text.trim_end().len()..];
        collector.warn(Lines::new(text).of(end), msg!("format-cut-short"));
    }
    Ok(format)
}

/// Parses one question, which begins on `line`.
fn parse<T: DeserializeOwned>(json: &str, line: usize) -> Result<T, Message> {
    if json.matches([',', '[', '{']).count() > MAX_VALUES {
        return Err(msg!("json-too-many-values", limit = MAX_VALUES));
    }
    serde_json::from_str(json).map_err(|error| {
        let misfit = error.is_data().then(|| hotseat::misfit(json)).flatten();
        misfit.unwrap_or_else(|| msg!("json-damaged", line = line + error.line().saturating_sub(1)))
    })
}
