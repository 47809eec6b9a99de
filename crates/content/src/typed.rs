//! Numbers, ranges and times as people type them, on any of the three languages' keyboards.

use std::path::PathBuf;

use hotseat_rules::number::{BigInt, MAX_DIGITS, Range};
use hotseat_rules::{Figure, fold, fold_figures};

use crate::text::excerpt;
use crate::{Message, msg};

pub const MAX_SECONDS: u32 = 3_600;

/// Room for two grouped bounds of the greatest length, and the words between them.
const LONGEST: usize = 4 * MAX_DIGITS;

/// In the order in which they are tried. A blank alone comes first, so that `-10 -5` has two signs.
const SEPARATORS: &[&str] = &[
    "", "...", "..=", "..", "-", "~", "〜", "to", "and", "から", "से", "、", ";", ":", "/", "・",
    ",",
];

/// A sign, and digits that are either ungrouped or grouped by thousands or the Indian way.
fn digits(text: &str) -> Option<(bool, String)> {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let groups: Vec<&str> = unsigned.split(',').collect();
    let well_grouped = match groups.as_slice() {
        [first, middle @ .., last] => {
            let all = |len| first.len() <= len && middle.iter().all(|group| group.len() == len);
            last.len() == 3 && !first.starts_with('0') && (all(3) || all(2))
        }
        _ => true,
    };
    let numeric = groups.iter().all(|g| !g.is_empty() && g.bytes().all(|b| b.is_ascii_digit()));
    (well_grouped && numeric).then(|| (text.starts_with('-'), groups.concat()))
}

fn value((negative, digits): (bool, String)) -> Result<BigInt, Message> {
    let magnitude = Some(digits)
        .filter(|digits| digits.trim_start_matches('0').len() <= MAX_DIGITS)
        .and_then(|digits| digits.parse::<BigInt>().ok())
        .ok_or_else(too_long)?;
    Ok(if negative { -magnitude } else { magnitude })
}

fn too_long() -> Message {
    msg!("number-too-long", limit = MAX_DIGITS)
}

pub fn integer(typed: &str) -> Result<BigInt, Message> {
    let not_integer = || msg!("number-not-integer", typed = excerpt(typed));
    value(digits(&fold_figures(typed)).ok_or_else(not_integer)?)
}

/// A whole number from 1 to `most`.
pub fn count(typed: &str, most: u32) -> Result<u32, Message> {
    let number = integer(typed).ok().and_then(|number| u32::try_from(number).ok());
    number
        .and_then(|number| within(number, most).ok())
        .ok_or_else(|| msg!("count-wanted", typed = excerpt(typed), most = most))
}

/// The same, for one that came as a number.
pub fn within(count: u32, most: u32) -> Result<u32, Message> {
    if (1..=most).contains(&count) {
        Ok(count)
    } else {
        Err(msg!("count-wanted", typed = count.to_string(), most = most))
    }
}

/// Points to add or to take away.
pub fn points(typed: &str) -> Result<i64, Message> {
    let points = integer(typed)?.try_into();
    points.or(Err(msg!("room-points-range", most = hotseat_rules::room::MAX_AWARD)))
}

/// The sign before a prize that is an amount of money, and the amount.
pub(crate) fn amount(prize: &str) -> Option<(&str, u64)> {
    let (sign, figure) = prize.split_at(prize.find(char::is_numeric)?);
    let (figure, unit) = Figure::with_unit(figure)?;
    let sign = match (sign.trim(), unit.as_str()) {
        ("" | "¥" | "￥", "円") => "¥",
        (sign @ ("" | "₹" | "Rs" | "Rs." | "$" | "£" | "€" | "¥" | "￥"), "") => sign,
        _ => return None,
    };
    Some((sign, figure.to_string().parse().ok()?))
}

/// A written answer, safe to show.
pub fn written(typed: &str) -> hotseat_rules::Response {
    let line = crate::text::one_line(&crate::text::without_escapes(typed));
    let is_blank =
        |c| hotseat_rules::is_invisible(c) || hotseat_rules::is_blank_sign(c) || c == ' ';
    hotseat_rules::Response::Text(if line.chars().all(is_blank) { String::new() } else { line })
}

/// A number of seconds, or `None` for no clock.
pub fn clock(typed: &str) -> Result<Option<u32>, Message> {
    let folded = fold(typed);
    if ["off", "none", "0", "なし", "オフ", "बंद"].contains(&folded.as_str()) {
        return Ok(None);
    }
    count(folded.trim_end_matches(['s', '秒']), MAX_SECONDS)
        .map(Some)
        .map_err(|_| msg!("clock-wanted", typed = excerpt(typed), most = MAX_SECONDS))
}

/// A file's path as typed, pasted or dragged into a terminal; `None` for an empty line.
pub fn path(typed: &str) -> Option<PathBuf> {
    let typed = typed.trim();
    let unquoted = typed.trim_matches(['"', '\'']);
    let home = unquoted.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    let readings = [Some(typed.into()), Some(unquoted.replace("\\ ", " ").into()), home];
    let existing = readings.into_iter().flatten().find(|path: &PathBuf| path.exists());
    (!typed.is_empty()).then(|| existing.unwrap_or_else(|| unquoted.into()))
}

/// Two integers, in either order.
///
/// ```
/// use hotseat_content::typed::range;
///
/// assert_eq!(range("１〜１００"), range("100, 1"));
/// assert!(range("1,000").is_err());
/// ```
pub fn range(typed: &str) -> Result<Range, Message> {
    let plain = fold_figures(typed);
    if plain.chars().filter(char::is_ascii_digit).count() > 2 * MAX_DIGITS + 2 {
        return Err(too_long());
    }
    let text = ["from", "between"].iter().fold(plain.as_str(), |t, w| t.trim_start_matches(w));
    let text = ["まで", "तक"].iter().fold(text, |t, w| t.trim_end_matches(w));
    let text = text.trim_matches(|c| " ()[]".contains(c));
    if text.len() > LONGEST {
        return Err(msg!("range-unreadable", typed = excerpt(typed)));
    }
    let ends = text.match_indices(|c: char| c.is_ascii_digit()).map(|(index, _)| index + 1);
    let readings =
        ends.filter_map(|end| Some((digits(&text[..end])?, second_bound(&text[end..])?)));
    let mut readings: Vec<_> = readings.collect();
    match (readings.pop(), readings.is_empty()) {
        (Some((low, high)), true) => Ok(Range::new(value(low)?, value(high)?)),
        (Some(_), false) => Err(msg!("range-ambiguous", typed = excerpt(typed))),
        _ if digits(text).is_some() => Err(msg!("range-one-number", typed = excerpt(typed))),
        _ => Err(msg!("range-unreadable", typed = excerpt(typed))),
    }
}

/// The bound after a separator. The `000` of `1,000` is the rest of a number, and no bound.
fn second_bound(rest: &str) -> Option<(bool, String)> {
    SEPARATORS.iter().filter(|mark| !mark.is_empty() || rest.starts_with(' ')).find_map(|mark| {
        let bound = rest.trim_start().strip_prefix(mark)?.trim_start();
        let continues = matches!(*mark, "," | "") && bound.len() >= 3 && bound.starts_with('0');
        if continues { None } else { digits(bound) }
    })
}

/// A number of the card game's menu, which has `last` entries.
pub fn menu_entry(typed: &str, last: usize) -> Result<usize, Message> {
    let entry = count(typed, last as u32).map(|number| number as usize);
    entry.map_err(|_| msg!("cards-not-on-menu", typed = excerpt(typed), last = last))
}
