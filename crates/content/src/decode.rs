//! Turns the bytes of a user's file into text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::{Message, msg};

/// How much of a file, from its first byte that is not ASCII, the encoding is guessed from.
const SAMPLE: usize = 64 * 1024;

/// The file's text, in which every line ends in `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Message> {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let (whole, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);

    // DOS-era editors end a file with Ctrl+Z, and some copies are padded with NULs.
    let text = whole.trim_end_matches(['\x1a', '\0']);
    if text.contains('\0') && is_binary(text) {
        return Err(msg!("file-not-text"));
    }
    let text = match text.contains('\r') || text.len() < whole.len() {
        true => text.replace("\r\n", "\n").replace('\r', "\n").into(),
        false => whole,
    };
    Ok(unfenced(&text).map_or(text, Cow::Owned))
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
