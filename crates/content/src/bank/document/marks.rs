//! The marks that single a right option out, and which of them a document uses.

use super::items::Item;
use super::label::Label;
use super::line::{Block, Line};
use crate::bank::Mark;

const TICKS: [&str; 14] =
    ["[x]", "[X]", "[*]", "[✓]", "[✔]", "(x)", "(*)", "☑", "☒", "✅", "✔", "✓", "🗸", "✔️"];
const BLANKS: [&str; 8] = ["[ ]", "[]", "( )", "☐", "❌", "✗", "✘", "⬜"];
const RIGHT: [&str; 11] = [
    "(correct)",
    "[correct]",
    "(correct answer)",
    "(right)",
    "(answer)",
    "- correct",
    "<- correct",
    "← correct",
    "（正解）",
    "(正解)",
    "(सही)",
];

/// An option.
#[derive(Clone, Debug, Default)]
pub(super) struct Choice {
    pub text: String,
    /// The same without a star, which is part of an option such as `int*`.
    unstarred: Option<String>,
    marks: Vec<Mark>,
    pub has_picture: bool,
}

impl Choice {
    pub(super) fn has(&self, mark: Mark) -> bool {
        self.marks.contains(&mark)
    }

    /// Its text in a document that uses this mark.
    pub(super) fn into_text(self, mark: Option<Mark>) -> String {
        let text = match (mark, self.unstarred) {
            (Some(Mark::Star), Some(unstarred)) => unstarred,
            _ => self.text,
        };
        let code = text.strip_prefix('`').and_then(|rest| rest.strip_suffix('`'));
        // Code that would pass for maths without its backticks keeps them.
        let bare = code.filter(|code| !code.is_empty() && !code.contains(['`', '$', '\\']));
        bare.map(str::to_owned).unwrap_or(text)
    }
}

pub(super) fn is_boxed(text: &str) -> bool {
    TICKS
        .iter()
        .chain(&BLANKS)
        .any(|sign| text.starts_with(sign) && sign.starts_with(['[', '(', '☐', '☑', '☒']))
}

/// The tick or the star before an option or its label, and the rest.
pub(super) fn without_leading(text: &str) -> (Option<Mark>, &str) {
    let after = |signs: &[&str]| {
        signs
            .iter()
            .find_map(|sign| text.strip_prefix(sign))
            .map(|rest| rest.trim_start_matches('\u{FE0F}').trim_start())
    };
    match (after(&TICKS), after(&BLANKS)) {
        (Some(rest), _) => (Some(Mark::Tick), rest),
        (_, Some(rest)) => (None, rest),
        _ => without_touching_star(text),
    }
}

pub(super) fn without_touching_star(text: &str) -> (Option<Mark>, &str) {
    let rest =
        text.strip_prefix(['*', '+', '★', '＊']).filter(|rest| super::label::label(rest).is_some());
    rest.map_or((None, text), |rest| (Some(Mark::Star), rest))
}

fn without_trailing_tick(text: &str) -> Option<&str> {
    let text = text.trim_end_matches('\u{FE0F}');
    let ends_with = |sign: &&str| {
        text.get(text.len().checked_sub(sign.len())?..)
            .filter(|end| end.eq_ignore_ascii_case(sign))
            .map(str::len)
    };
    let length = TICKS
        .iter()
        .filter(|sign| !sign.is_ascii() || sign.contains('*'))
        .chain(&RIGHT)
        .find_map(ends_with)?;
    Some(text[..text.len() - length].trim_end()).filter(|rest| !rest.is_empty())
}

/// The option that these lines are. Where a list's bullets differ, a star or a plus is a mark.
pub(super) fn choice(lines: &[Line], label: Option<Label>, bullets_differ: bool) -> Choice {
    let line = &lines[0];
    let (before, rest) = without_leading(&line.text);
    let start = line.text.len() - rest.len();
    let rest = rest[label.map_or(0, |it| it.length)..].trim_start();
    let is_sign_alone = without_leading(rest).1.is_empty() && label.is_some();
    let (within, rest) =
        if is_sign_alone || rest.starts_with(['(', '[', '*', '+']) && !rest.starts_with("[x] ") {
            (None, rest)
        } else {
            without_leading(rest)
        };
    let parts = [
        line.text.len() - rest.len()..line.text.len(),
        start..start + label.map_or(0, |it| it.length),
    ];
    let mut marks: Vec<Mark> = before.into_iter().chain(within).collect();
    marks.extend(Mark::ALL.into_iter().filter(|&mark| line.has(mark, parts[0].clone())));
    let on_label = Mark::ALL
        .into_iter()
        .filter(|&mark| mark != Mark::Bold && line.has(mark, parts[1].clone()));
    marks.extend(on_label);
    marks.extend(
        (bullets_differ && matches!(line.block, Block::Bullet('*' | '+'))).then_some(Mark::Star),
    );
    let text = lines[1..]
        .iter()
        .fold(rest.to_owned(), |text, line| text + " " + &crate::rich::plain(&line.text));
    let unticked = without_trailing_tick(&text);
    marks.extend(unticked.map(|_| Mark::Tick));
    let text = unticked.unwrap_or(&text).trim_end_matches(['❌', '✗']).trim().to_owned();
    let unstarred = Some(text.trim_matches(['*', '★', '＊']).trim())
        .filter(|bare| bare.len() < text.len() && !bare.is_empty());
    marks.extend(unstarred.map(|_| Mark::Star));
    let has_picture = lines.iter().any(|line| !line.attached.is_empty());
    Choice { unstarred: unstarred.map(Into::into), text, marks, has_picture }
}

/// The options that have the mark, unless all do.
pub(super) fn marked(options: &[Choice], mark: Mark) -> Vec<usize> {
    let marked: Vec<usize> = (0..options.len()).filter(|&at| options[at].has(mark)).collect();
    if marked.len() < options.len() { marked } else { Vec::new() }
}

/// The marks that single options out in most of the questions that no line answers: the best, and its equals.
pub(super) fn best(items: &[Item]) -> Vec<Mark> {
    let listed = || items.iter().filter(|item| !item.options.is_empty());
    let any_open = listed().any(|item| item.answer.is_none());
    let open = || listed().filter(|item| item.answer.is_none() || !any_open);
    let support = |mark| {
        let counts = || open().map(|item| marked(&item.options, mark).len());
        (counts().filter(|&count| count > 0).count(), counts().filter(|&count| count == 1).count())
    };
    // Beside answer lines, only a star needs to be known, to be left out.
    let tried = Mark::ALL.into_iter().filter(|&mark| any_open || mark == Mark::Star);
    let mut found: Vec<_> = tried.map(|mark| (support(mark), mark)).collect();
    let best = found.iter().map(|(support, _)| *support).max();
    let needed = open().count().max(1);
    found.retain(|&(support, mark)| {
        Some(support) == best && (support.0 * 2 >= needed || mark == Mark::Tick && support.0 > 0)
    });
    found.into_iter().map(|(_, mark)| mark).collect()
}
