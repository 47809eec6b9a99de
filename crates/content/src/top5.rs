//! The `top5.json` of the Python guess-the-number game: a list of
//! `[[low, high], attempts, score, name]`.

use std::collections::HashMap;
use std::path::Path;

use hotseat_rules::number::{Range, Summary};
use serde_json::value::RawValue;

use crate::decode::decode;
use crate::file::{self, MB, at_line};
use crate::{Message, fingerprint, msg, text, typed};

const MAX_FILE: u64 = 10 * MB;

#[derive(Debug, PartialEq, Eq)]
pub struct Score {
    /// The same whenever this entry is read, so that importing it twice adds nothing.
    pub id: String,
    /// `None` when the player gave no name.
    pub name: Option<String>,
    pub summary: Summary,
    /// The score that the file gives, rounded down.
    pub claimed: Option<i64>,
}

/// Each entry of the file, or what is wrong with it.
pub fn read_file(path: &Path) -> Result<Vec<Result<Score, Message>>, Message> {
    file::read_with(path, MAX_FILE, read)
}

pub fn read(bytes: &[u8]) -> Result<Vec<Result<Score, Message>>, Message> {
    let text = decode(bytes)?;
    let entries: Vec<&RawValue> = serde_json::from_str(&text)
        .map_err(|error| at_line(error.line().max(1), msg!("top5-not-a-list")))?;
    let mut seen: HashMap<String, usize> = HashMap::new();
    let numbered = |(index, raw): (usize, &&RawValue)| {
        let mut score = entry(raw)
            .map_err(|problem| msg!("top5-entry", number = index + 1, problem = problem))?;
        // The same result twice in one file is two games.
        let repeat = seen.entry(score.id.clone()).or_default();
        *repeat += 1;
        score.id = format!("top5-{}-{repeat}", score.id);
        Ok(score)
    };
    Ok(entries.iter().enumerate().map(numbered).collect())
}

/// Numbers are read from their text, since Python's integers outgrow those of a JSON library.
fn entry(raw: &RawValue) -> Result<Score, Message> {
    type Fields<'a> = ([&'a RawValue; 2], &'a RawValue, &'a RawValue, &'a RawValue);
    let ([low, high], attempts, score, name): Fields<'_> =
        serde_json::from_str(raw.get()).map_err(|_| msg!("top5-shape"))?;
    let bare = |raw: &RawValue| raw.get().trim_matches('"').trim_end_matches(".0").to_owned();
    let range = Range::new(typed::integer(&bare(low))?, typed::integer(&bare(high))?);
    let attempts = typed::count(&bare(attempts), 1_000_000)?;
    let name = match serde_json::from_str::<Option<String>>(name.get()) {
        Ok(name) => name.unwrap_or_default(),
        Err(_) => name.get().to_owned(),
    };
    let name = (!text::one_line(&name).is_empty()).then(|| text::name(&name)).transpose()?;
    let id = fingerprint(format!(
        "{} {} {attempts} {}",
        range.low(),
        range.high(),
        name.as_deref().unwrap_or_default()
    ));
    let claimed = bare(score).parse::<f64>().ok().map(|score| score as i64);
    Ok(Score { id, name, summary: Summary { range, attempts, found: true }, claimed })
}
