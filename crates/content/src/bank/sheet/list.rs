//! Options as people type them: several in one cell, with labels, or naming one another.

use hotseat_rules::naming_options;

use crate::bank::alphabet::{self, Alphabet};

/// No cell is split into more.
const MOST: usize = 100;
const SEPARATORS: [char; 7] = ['\n', '|', ';', '；', '、', '，', ','];

/// The options in one cell.
pub(super) fn split(cell: &str) -> Vec<&str> {
    if let Some(options) = labelled(cell) {
        return options;
    }
    match SEPARATORS.into_iter().find(|&mark| cell.contains(mark)) {
        None | Some(',') => at_commas(cell),
        Some(mark) => cell.split(mark).take(MOST).map(str::trim).collect(),
    }
}

/// "A) 100 B) 1,000": every label is written as the first one is.
pub(super) fn labelled(cell: &str) -> Option<Vec<&str>> {
    alphabet::SIGNS.iter().find_map(|&(alphabet, labels)| at_labels(cell, alphabet, labels))
}

/// A question, and the lettered options that follow it in its cell.
pub(super) fn after_question(cell: &str) -> Option<(&str, &str)> {
    let gaps = cell.match_indices(char::is_whitespace).map(|(at, gap)| at + gap.len());
    let is_list = |&at: &usize| {
        let (question, rest) = cell.split_at(at);
        (question.ends_with('\n') || question.trim_end().ends_with(['?', '？', ':', '。']))
            && !rest.starts_with(['1', '１', '१'])
            && labelled(rest).is_some()
    };
    gaps.take(MOST).find(is_list).map(|at| (cell[..at].trim_end(), &cell[at..]))
}

fn at_labels<'a>(cell: &'a str, alphabet: Alphabet, labels: &str) -> Option<Vec<&'a str>> {
    let mut labels = labels.chars();
    let first = labels.next()?;
    let open = ["(", "（"].into_iter().find(|open| cell.starts_with(open)).unwrap_or_default();
    let rest = cell[open.len()..].strip_prefix(first)?;
    let close =
        [")", "）", ". ", ".", "．", ": ", " : ", "："].into_iter().find(|c| rest.starts_with(c));
    // "1.5, 2.5" has no labels.
    let close = close.filter(|&close| close != "." || alphabet != Alphabet::Digits);
    let close = close.or((alphabet == Alphabet::Circled).then_some(""))?;
    let (mut rest, mut options) = (&rest[close.len()..], Vec::new());
    let is_gap = |c: char| c.is_whitespace() || SEPARATORS.contains(&c);
    for label in labels.map(|label| format!("{open}{label}{close}")) {
        let stands_apart = |&at: &usize| !label.is_ascii() || rest[..at].ends_with(is_gap);
        let Some(at) = rest.match_indices(&label).map(|(at, _)| at).find(stands_apart) else {
            break;
        };
        options.push(rest[..at].trim_matches(is_gap));
        rest = &rest[at + label.len()..];
    }
    options.push(rest.trim_matches(is_gap));
    (options.len() > 1).then_some(options)
}

/// The commas in 10,000 and 1,00,000 belong to the number.
fn at_commas(cell: &str) -> Vec<&str> {
    let (mut options, mut start) = (Vec::new(), 0);
    for (at, _) in cell.match_indices(',').take(MOST) {
        let before = cell[..at].bytes().rev().take_while(u8::is_ascii_digit).count();
        let digits = |group: &str| group.bytes().take_while(u8::is_ascii_digit).count();
        let mut groups = cell[at + 1..].split(',');
        let last = groups.find(|group| group.len() != 2 || digits(group) != 2);
        if !(1..=3).contains(&before) || last.is_none_or(|group| digits(group) != 3) {
            options.push(cell[start..at].trim());
            start = at + 1;
        }
    }
    options.push(cell[start..].trim());
    options
}

/// "100,200,300" may be one number or three.
pub(super) fn may_be_numbers(option: &str) -> bool {
    let is_number = |part: &str| !part.starts_with('0') && part.parse::<u32>().is_ok();
    option.contains(',') && option.split(',').all(is_number)
}

/// "A. Paris", "B. Rome": the letters would be wrong once the options are shuffled.
pub(super) fn without_labels<'a>(options: &[&'a str]) -> Option<Vec<&'a str>> {
    let bare = |(option, letter): (&&'a str, char)| {
        if option.is_empty() {
            return Some("");
        }
        let rest = option.trim_start_matches('(');
        let rest = rest.strip_prefix([letter, letter.to_ascii_lowercase()])?;
        Some(rest.strip_prefix(['.', ')'])?.strip_prefix(char::is_whitespace)?.trim())
    };
    options.iter().zip('A'..).map(bare).collect()
}

/// An option such as "Both A and C", whose letters go wrong when an empty place is closed up.
pub(super) fn broken_by_gap<'a>(options: &[&'a str]) -> Option<&'a str> {
    let gap = options.iter().position(|option| option.is_empty())?;
    if options[gap..].iter().all(|option| option.is_empty()) {
        return None;
    }
    let is_broken = |(_, places): &(usize, Vec<usize>)| places.iter().any(|&place| place >= gap);
    naming_options(options).into_iter().find(is_broken).map(|(at, _)| options[at])
}
