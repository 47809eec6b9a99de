//! The inside of mhchem's `\ce{…}`, in raised and lowered characters.

use super::shifted;

pub(super) fn plain(formula: &str) -> String {
    let word = |word| match word {
        "->" => "→".to_owned(),
        "<-" => "←".to_owned(),
        "<=>" => "⇌".to_owned(),
        "<->" => "↔".to_owned(),
        "^" => "↑".to_owned(),
        "v" => "↓".to_owned(),
        "+" | "-" => word.to_owned(),
        _ => species(word),
    };
    formula.split_whitespace().map(word).collect::<Vec<_>>().join(" ")
}

/// `2H2O`, `SO4^2-`, `Na+`, `^{14}C`.
fn species(mut rest: &str) -> String {
    let mut text = String::new();
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        let follows_atom = text.ends_with(|c: char| c.is_ascii_alphabetic() || ")]".contains(c));
        let run = |text: &'_ str, signs: &str| {
            text.find(|c: char| !c.is_ascii_digit() && !signs.contains(c)).unwrap_or(text.len())
        };
        let braced = if after.starts_with('{') { super::braced(after) } else { None };
        let (shown, used) = match (first, braced) {
            ('^' | '_', Some(inside)) => (shifted(inside, first == '^'), inside.len() + 3),
            ('^' | '_', None) => {
                (shifted(&after[..run(after, "+-")], first == '^'), 1 + run(after, "+-"))
            }
            ('0'..='9', _) if follows_atom => {
                (shifted(&rest[..run(rest, "")], false), run(rest, ""))
            }
            ('-', _) if after.starts_with('>') => ("→".into(), 2),
            ('+' | '-', _) if after.is_empty() || after.starts_with('(') => {
                (shifted(&rest[..1], true), 1)
            }
            ('*', _) => ("·".into(), 1),
            _ => (first.into(), first.len_utf8()),
        };
        text += &shown;
        rest = &rest[used..];
    }
    text
}
