//! The signs with which options are labelled.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Alphabet {
    Latin,
    Digits,
    Circled,
    Roman,
    Katakana,
    Devanagari,
    /// A to D, as Hindi writes their sounds.
    LatinInDevanagari,
    Cyrillic,
    Hangul,
    Greek,
    Arabic,
    Thai,
}

/// Each way to write an alphabet whose labels are one character, in order.
pub(super) const SIGNS: [(Alphabet, &str); 18] = [
    (Alphabet::Latin, "ABCDEFGH"),
    (Alphabet::Latin, "abcdefgh"),
    (Alphabet::Latin, "ＡＢＣＤＥＦＧＨ"),
    (Alphabet::Latin, "ａｂｃｄｅｆｇｈ"),
    (Alphabet::Digits, "12345678"),
    (Alphabet::Digits, "１２３４５６７８"),
    (Alphabet::Digits, "१२३४५६७८"),
    (Alphabet::Circled, "①②③④⑤⑥⑦⑧"),
    (Alphabet::Katakana, "アイウエオカ"),
    (Alphabet::Katakana, "ｱｲｳｴｵｶ"),
    (Alphabet::Devanagari, "कखगघङच"),
    (Alphabet::LatinInDevanagari, "अबसद"),
    (Alphabet::Cyrillic, "АБВГДЕ"),
    (Alphabet::Cyrillic, "абвгде"),
    (Alphabet::Hangul, "가나다라마바"),
    (Alphabet::Greek, "αβγδε"),
    (Alphabet::Arabic, "أبجد"),
    (Alphabet::Thai, "กขคงจ"),
];
const NUMERALS: [&str; 6] = ["i", "ii", "iii", "iv", "v", "vi"];

/// The alphabet and the index of a label with no punctuation.
pub(super) fn symbol(text: &str) -> Option<(Alphabet, usize)> {
    let numeral = NUMERALS.iter().position(|numeral| numeral.eq_ignore_ascii_case(text));
    numeral.map(|index| (Alphabet::Roman, index)).or_else(|| sign(text))
}

/// The index that a letter stands for. A number is none.
pub(super) fn letter(text: &str) -> Option<usize> {
    match sign(text)? {
        (Alphabet::Digits | Alphabet::Circled, _) => None,
        (_, index) => Some(index),
    }
}

fn sign(text: &str) -> Option<(Alphabet, usize)> {
    let only: char = text.parse().ok()?;
    SIGNS.iter().find_map(|&(alphabet, signs)| {
        Some((alphabet, signs.chars().position(|sign| sign == only)?))
    })
}
