//! A number that answers a question.

use std::fmt;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::Flaw;
use crate::fold_figures;

/// Words that multiply the number before them, each with its power of ten.
const MULTIPLIERS: [(&str, u32); 18] = [
    ("hundred", 2),
    ("thousand", 3),
    ("lakh", 5),
    ("million", 6),
    ("crore", 7),
    ("billion", 9),
    ("trillion", 12),
    ("सौ", 2),
    ("हजार", 3),
    ("लाख", 5),
    ("करोड", 7),
    ("अरब", 9),
    ("十", 1),
    ("百", 2),
    ("千", 3),
    ("万", 4),
    ("億", 8),
    ("兆", 12),
];

/// What may stand before a number and change nothing.
const LEADS: [&str; 12] = ["about", "約", "लगभग", "~", "rs.", "rs", "₹", "¥", "$", "£", "€", "+"];

/// An exact decimal of up to 24 digits before the point, so that no difference of two overflows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Figure(Decimal);

impl Figure {
    /// A number as people write it: grouped or not, in any of our scripts, perhaps with a unit.
    ///
    /// ```
    /// use hotseat_rules::Figure;
    ///
    /// assert_eq!(Figure::read("1.5 lakh"), Figure::read("１５万"));
    /// assert_eq!(Figure::read("3 or 4"), None);
    /// ```
    pub fn read(typed: &str) -> Option<Figure> {
        Figure::with_unit(typed).map(|(figure, _)| figure)
    }

    /// The same, and its unit, folded. That is empty if it has none.
    pub fn with_unit(typed: &str) -> Option<(Figure, String)> {
        let plain = fold_figures(typed).replace('\u{93C}', "");
        let text = without_leads(&plain);
        let unsigned = text.strip_prefix('-');
        let (size, unit) = sum(without_leads(unsigned.unwrap_or(text)))?;
        let value = if unsigned.is_some() { -size } else { size };
        let is_number = (unit.is_empty() || is_unit(unit)) && size < power_of_ten(24);
        is_number.then(|| (Figure(value.normalize()), unit.to_owned()))
    }

    pub fn is_negative(self) -> bool {
        self.0 < Decimal::ZERO
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    pub(super) fn distance(self, other: Figure) -> Figure {
        Figure((self.0 - other.0).abs())
    }

    /// The middle of the range from this to the other, and how far its ends are from that.
    pub fn around(self, other: Figure) -> (Figure, Figure) {
        let half = |value: Decimal| Figure((value / Decimal::TWO).normalize());
        (half(self.0 + other.0), half(self.distance(other).0))
    }

    pub(super) fn tenth(self) -> Figure {
        Figure(self.0.abs() / Decimal::TEN)
    }

    /// Near enough for sorting and drawing.
    pub fn approximately(self) -> f64 {
        self.0.try_into().unwrap_or(0.0)
    }
}

fn without_leads(text: &str) -> &str {
    LEADS.iter().fold(text, |text, lead| text.trim_start_matches(lead).trim_start())
}

fn power_of_ten(power: u32) -> Decimal {
    Decimal::from_i128_with_scale(10_i128.pow(power), 0)
}

/// What follows a number must not be more of it, as in `1万五千` or `5 hundredths`.
fn is_unit(text: &str) -> bool {
    text.starts_with(|c: char| c.is_alphabetic() || "%°$€£".contains(c))
        && !text.contains(|c: char| c.is_ascii_digit())
        && !text.starts_with(|c| "一二三四五六七八九".contains(c))
        && !MULTIPLIERS.iter().any(|(word, _)| text.starts_with(word))
}

/// The value of `1億2千5百万` or `2 lakh 50 thousand`, and what follows it. A multiplier multiplies all that
/// has come since the last one that was as large.
fn sum(mut text: &str) -> Option<(Decimal, &str)> {
    // Each part's value and its multiplier's power, the largest first.
    let mut parts: Vec<(Decimal, u32)> = Vec::new();
    let total = |first: Option<Decimal>, parts: &[(Decimal, u32)]| {
        parts.iter().try_fold(first.unwrap_or_default(), |sum, (part, _)| sum.checked_add(*part))
    };
    loop {
        let (mut number, mut is_apart) = (None, true);
        if parts.is_empty() || text.starts_with(|c: char| c.is_ascii_digit()) {
            let end = text.find(|c: char| !c.is_ascii_digit() && !"., '".contains(c));
            let (digits, rest) = text.split_at(end.unwrap_or(text.len()));
            number = Some(decimal(digits.trim_end_matches([' ', '.']))?);
            (is_apart, text) = (digits.ends_with(' '), rest);
        }
        let Some((power, rest)) = multiplier(text, is_apart) else {
            return Some((total(number, &parts)?, text));
        };
        let smaller = parts.split_off(parts.partition_point(|&(_, other)| other >= power));
        let count = match (number, &smaller[..]) {
            // Japanese leaves out the one in `1万千`.
            (None, []) if text.starts_with(['十', '百', '千']) => Decimal::ONE,
            (None, []) => return None,
            _ => total(number, &smaller)?,
        };
        parts.push((count.checked_mul(power_of_ten(power))?, power));
        text = rest.trim_start();
    }
}

/// The power of ten that the text's first word stands for, and the rest. `5k` is 5,000, and `5 K` is kelvins.
fn multiplier(text: &str, is_apart: bool) -> Option<(u32, &str)> {
    if text == "k" && !is_apart {
        return Some((3, ""));
    }
    MULTIPLIERS.iter().find_map(|&(word, power)| {
        let rest = text.strip_prefix(word)?;
        if !word.is_ascii() {
            return Some((power, rest));
        }
        let rest = rest.strip_prefix('s').unwrap_or(rest);
        (!rest.starts_with(|c: char| c.is_ascii_alphabetic())).then_some((power, rest))
    })
}

/// Digits that are ungrouped, or grouped by thousands or the Indian way. Any other lone comma is a
/// decimal comma.
fn decimal(text: &str) -> Option<Decimal> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    let groups: Vec<&str> = whole.split([',', ' ', '\'']).collect();
    let plain = match groups[..] {
        [_] => text.to_owned(),
        [first, ref middle @ .., last]
            if last.len() == 3
                && (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && middle.iter().all(|group| matches!(group.len(), 2 | 3)) =>
        {
            format!("{}.{fraction}", groups.concat())
        }
        [_, _] if text == whole && text.contains(',') => text.replace(',', "."),
        _ => return None,
    };
    plain.trim_end_matches('.').parse().ok()
}

impl fmt::Display for Figure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl From<Figure> for String {
    fn from(figure: Figure) -> String {
        figure.to_string()
    }
}

impl TryFrom<String> for Figure {
    type Error = Flaw;

    fn try_from(text: String) -> Result<Figure, Flaw> {
        Figure::read(&text).ok_or(Flaw::NotANumber)
    }
}
