//! The one place where bytes become text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_JP, Encoding, SHIFT_JIS, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Message, msg};

/// How much of a file is looked at to tell its encoding.
const SAMPLE: usize = 64 * 1024;

/// Decodes UTF-8, UTF-16, Windows-1252 or Shift_JIS, and makes every line end in `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, Message> {
    let text = match Encoding::for_bom(bytes).map(|(marked, _)| marked).or(unmarked_utf16(bytes)) {
        Some(encoding) if !encoding.is_ascii_compatible() => encoding.decode(bytes).0.into_owned(),
        _ => narrow(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes)),
    };
    // DOS-era editors end a file with Ctrl+Z, and some copies are padded with NULs.
    let text = text.trim_end_matches(['\x1a', '\0']);
    if text.contains('\0') && is_binary(text) {
        return Err(msg!("file-not-text"));
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    Ok(unfenced(&text).unwrap_or(text))
}

/// What stands in a Markdown code block, as pasted from a chat. Its lines keep their numbers.
fn unfenced(text: &str) -> Option<String> {
    let (before, block) = text.split_at(text.len() - text.trim_start().len());
    let inside = block.strip_prefix("```")?.trim_end().trim_end_matches("```");
    Some([before, &inside[inside.find('\n')?..]].concat())
}

/// A database may leave a stray NUL in its export, but a tenth of packed data is control codes.
fn is_binary(text: &str) -> bool {
    let codes = text.bytes().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace());
    text.starts_with("%PDF") || codes.skip(1).count() * 100 > text.len()
}

/// Blanks, digits and line ends give UTF-16 away: their other byte is zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = bytes[..bytes.len().min(SAMPLE)].chunks_exact(2);
    let count = |zero: usize| units.clone().filter(|u| u[zero] == 0 && u[1 - zero] != 0).count();
    match (count(0), count(1)) {
        (first, second) if (first + second) * 20 <= units.len() => None,
        (first, second) if second > first * 2 => Some(UTF_16LE),
        (first, second) if first > second * 2 => Some(UTF_16BE),
        _ => None,
    }
}

/// Real files mix UTF-8 with a few Windows-1252 lines, so a bad line is decoded by itself.
fn narrow(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    let lines = || bytes.split_inclusive(|&byte| byte == b'\n');
    let (mut good, mut bad, mut legacy) = (0, 0, Vec::new());
    for line in lines().filter(|line| !line.is_ascii()) {
        if str::from_utf8(line).is_ok() {
            good += 1;
        } else {
            bad += 1;
            legacy.extend(line.iter().take(SAMPLE.saturating_sub(legacy.len())));
        }
    }
    if let Some(encoding) = japanese(&legacy).filter(|_| bad > good) {
        return encoding.decode_without_bom_handling(bytes).0.into_owned();
    }
    lines().map(mend).collect()
}

fn japanese(sample: &[u8]) -> Option<&'static Encoding> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    match detector.guess(None, Utf8Detection::Deny) {
        guess if guess == EUC_JP => Some(guess),
        // A few kanji are too little to tell Japanese from Chinese, but enough to rule out Latin.
        guess => (!guess.is_single_byte() || is_lone_kanji(sample)).then_some(SHIFT_JIS),
    }
}

/// One or two kanji in a Latin file are too little for the detector. But accented letters stand
/// inside words, and seldom two together.
fn is_lone_kanji(sample: &[u8]) -> bool {
    let (text, malformed) = SHIFT_JIS.decode_without_bom_handling(sample);
    let mixed = |word: &str| {
        !word.is_ascii() && word.contains(|c| matches!(c, 'A'..='z' | '\u{FF61}'..='\u{FF9F}'))
    };
    !malformed
        && sample.windows(2).any(|pair| pair.iter().all(|byte| !byte.is_ascii()))
        && !text.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic()).any(mixed)
}

/// Keeps what is UTF-8 in a line, and reads the stray bytes as Windows-1252.
fn mend(line: &[u8]) -> String {
    line.utf8_chunks().fold(String::new(), |text, chunk| {
        text + chunk.valid() + &WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0
    })
}
