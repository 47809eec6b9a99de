use unicode_normalization::UnicodeNormalization;

/// The form in which two texts are compared: letter case, Unicode form, character width,
/// Devanagari digits and runs of blanks make no difference.
///
/// ```
/// assert_eq!(hotseat_rules::fold("  Ｌight   BLUE ५०"), "light blue 50");
/// ```
pub fn fold(text: &str) -> String {
    if is_plain_ascii(text) {
        return text.to_ascii_lowercase();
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

/// Whether it is printable ASCII with single blanks between its words, as most text is.
///
/// ```
/// let texts = ["Light blue", "Light  blue", " blue", "blue ", "blue\n", "青"];
/// assert_eq!(texts.map(hotseat_rules::is_plain_ascii), [true, false, false, false, false, false]);
/// ```
pub fn is_plain_ascii(text: &str) -> bool {
    let bytes = text.as_bytes();
    // With no early exit, many bytes are looked at in one instruction.
    let is_printable = bytes.iter().fold(true, |all, byte| all & matches!(byte, b' '..=b'~'));
    let pairs = bytes.iter().zip(bytes.get(1..).unwrap_or_default());
    let has_gap = pairs.fold(false, |any, (&one, &next)| any | (one == b' ') & (next == b' '));
    is_printable && !has_gap && !text.starts_with(' ') && !text.ends_with(' ')
}

fn western_digit(c: char) -> char {
    match c {
        '०'..='९' => char::from(b'0' + (c as u32 - '०' as u32) as u8),
        _ => c,
    }
}
