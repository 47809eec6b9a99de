//! A number as Excel shows it in a cell.

use std::collections::HashMap;

use ssfmt::{DateSystem, FormatOptions, NumberFormat};

use super::dates;

/// Excel shows its "short date" as each computer is set to, so the file does not say how.
const DATE: &str = "yyyy-mm-dd";

/// A whole number keeps all its digits, where a narrow column would round them away.
fn general(value: f64) -> String {
    if value.fract() == 0.0 && value.abs() < 1e15 || !value.is_finite() {
        return value.to_string();
    }
    ssfmt::format_default(value, "General").unwrap_or_else(|_| value.to_string())
}

pub(super) struct Numbers {
    options: FormatOptions,
    /// By code; `None` for one that cannot be parsed.
    formats: HashMap<String, Option<NumberFormat>>,
}

impl Numbers {
    pub(super) fn new(from_1904: bool) -> Numbers {
        let date_system = if from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
        let options = FormatOptions { date_system, ..FormatOptions::default() };
        Numbers { options, formats: HashMap::new() }
    }

    /// `id` and `code` are those of the cell's number format.
    pub(super) fn show(&mut self, value: f64, id: u32, code: &str) -> String {
        let (Some(code), true) = (meant(id, code), value.is_finite()) else {
            return general(value);
        };
        let spelt = dates::spelt_out(code, value, self.options.date_system);
        let show = |(code, day): (String, f64)| {
            NumberFormat::parse(&code).ok()?.try_format(day, &self.options).ok()
        };
        if let Some(date) = spelt.and_then(show).filter(|date| !date.trim().is_empty()) {
            return date;
        }
        let parse = || NumberFormat::parse(code).ok();
        let format = self.formats.entry(code.to_owned()).or_insert_with(parse).as_ref();
        let shown = format.and_then(|format| format.try_format(value, &self.options).ok());
        shown.filter(|text| !text.trim().is_empty()).unwrap_or_else(|| general(value))
    }
}

/// `None` is the general format.
fn meant(id: u32, code: &str) -> Option<&str> {
    const LONGEST: usize = 255;
    let is_general = code.eq_ignore_ascii_case("general") || code == "@" || code.len() > LONGEST;
    // The numbers from 27 on are built into Japanese Excel, and so not spelt out in the file.
    match id {
        14 => Some(DATE),
        22 => Some("yyyy-mm-dd h:mm"),
        _ if !is_general => Some(code),
        31 => Some("yyyy\"年\"m\"月\"d\"日\""),
        32 => Some("h\"時\"mm\"分\""),
        33 => Some("h\"時\"mm\"分\"ss\"秒\""),
        34 | 52 | 55 => Some("yyyy\"年\"m\"月\""),
        35 | 53 | 56 => Some("m\"月\"d\"日\""),
        27 | 36 | 50 | 57 => Some("ge\\.m\\.d"),
        28 | 29 | 51 | 54 | 58 => Some("ggge\"年\"m\"月\"d\"日\""),
        30 => Some(DATE),
        _ => None,
    }
}
