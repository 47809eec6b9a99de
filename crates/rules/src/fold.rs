use unicode_normalization::UnicodeNormalization;

/// The form in which two texts are compared: letter case, Unicode form, character width,
/// Devanagari digits and runs of blanks make no difference.
///
/// ```
/// assert_eq!(hotseat_rules::fold("  Ｌight   BLUE ५०"), "light blue 50");
/// ```
pub fn fold(text: &str) -> String {
    let is_plain_ascii = text.bytes().all(|byte| matches!(byte, b' '..=b'~'));
    if is_plain_ascii && !text.contains("  ") {
        return text.trim_ascii().to_ascii_lowercase();
    }
    let lower: String = text.nfkc().flat_map(char::to_lowercase).map(western_digit).collect();
    let mut folded = String::with_capacity(lower.len());
    for word in lower.split_whitespace() {
        folded.extend([if folded.is_empty() { "" } else { " " }, word]);
    }
    folded
}

/// [`fold`] for a number. Every dash is a minus sign, since a Japanese keyboard's minus key types `ー`. A raised
/// or lowered digit is no digit, or `10³` would be 103.
pub fn fold_figures(text: &str) -> String {
    let unraised =
        text.replace(|c| matches!(c, '¹' | '²' | '³' | '⁰' | '⁴'..='⁹' | '₀'..='₉'), "^");
    fold(&unraised).replace(['−', 'ー', '‐', '–', '—'], "-")
}

fn western_digit(c: char) -> char {
    match c {
        '०'..='९' => char::from(b'0' + (c as u32 - '०' as u32) as u8),
        _ => c,
    }
}
