//! True and false, however they are spelt.

use hotseat_rules::fold;

use super::commonest::commonest;
use crate::text::among;

/// The options to offer, and the spellings of each.
const PAIRS: [([&str; 2], [&str; 2]); 8] = [
    (["True", "False"], ["true t", "false f"]),
    (["○", "×"], ["○ 〇 ◯ ⭕ o まる マル ✓ ✔", "× ✕ ✖ ✗ ❌ x ばつ バツ"]),
    (["Yes", "No"], ["yes y", "no n"]),
    (["はい", "いいえ"], ["はい", "いいえ"]),
    (["正しい", "誤り"], ["正しい 正", "誤り 誤 間違い"]),
    (["सही", "गलत"], ["सही", "गलत"]),
    (["सत्य", "असत्य"], ["सत्य", "असत्य"]),
    (["हाँ", "नहीं"], ["हाँ हां", "नहीं"]),
];

/// The two options, and the index of the one that the answer is.
pub(super) fn read(answer: &str) -> Option<([&'static str; 2], usize)> {
    let word = fold(answer).replace(['\u{93C}', '\u{FE0F}', '.', '。'], "");
    PAIRS.iter().find_map(|(options, spellings)| {
        Some((*options, spellings.iter().position(|names| among(names, &word))?))
    })
}

/// Whether most of these answers are of one such pair.
pub(super) fn are_usual<'a>(answers: impl Iterator<Item = &'a str>) -> bool {
    let pairs: Vec<_> = answers.map(|answer| Some(read(answer)?.0)).collect();
    let usual = commonest(pairs.iter().flatten());
    pairs.iter().flatten().filter(|&pair| Some(pair) == usual).count() * 2 > pairs.len()
}

/// As [`read`], for an answer with no options. "T", "X" or "no" may as well be the back of an ordinary card, unless
/// such answers [`are_usual`] in its file.
pub(super) fn meant(answer: &str, are_usual: bool) -> Option<([&'static str; 2], usize)> {
    if are_usual || among("true false ○ ◯ ×", &fold(answer)) { read(answer) } else { None }
}
