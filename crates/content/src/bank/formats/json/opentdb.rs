//! What is particular to Open Trivia DB's replies: their codes and their encodings.

use html_escape::decode_html_entities;
use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::super::from_base64;
use crate::bank::answers::whole;
use crate::text::excerpt;
use crate::{Message, msg};

pub(super) const CREDIT: &str = "Open Trivia Database (https://opentdb.com), CC BY-SA 4.0";

/// What a reply's `response_code` means, unless it is success.
pub(super) fn failure(code: &str) -> Option<Message> {
    let code = code.trim().trim_matches('"');
    let meaning = match whole(code) {
        Some(0) => return None,
        Some(1) => msg!("opentdb-code-too-few"),
        Some(2) => msg!("opentdb-code-parameter"),
        Some(3) => msg!("opentdb-code-token-unknown"),
        Some(4) => msg!("opentdb-code-token-spent"),
        Some(5) => msg!("opentdb-code-too-fast"),
        _ => msg!("opentdb-code-other"),
    };
    Some(msg!("opentdb-saved-error", code = excerpt(code), meaning = meaning))
}

/// Whether an item is the service's, even when it was taken out of its reply.
pub(super) fn is_item(item: &Value) -> bool {
    let kind = item["type"].as_str().unwrap_or_default();
    ["multiple", "boolean", "bXVsdGlwbGU=", "Ym9vbGVhbg=="].contains(&kind)
        && ["incorrect_answers", "difficulty", "category"].iter().all(|key| item.get(key).is_some())
}

/// A reply does not name its encoding, and people join replies, so each item is judged by itself:
/// only an encoded question has no blank in it.
pub(super) fn decode(item: &mut Value) {
    let question = item["question"].as_str().unwrap_or_default().to_owned();
    let is_url = question.contains(['%', '+'])
        && question.chars().all(|c| c.is_ascii_alphanumeric() || "%+-_.~".contains(c));
    let fields = item.as_object_mut().into_iter().flat_map(|item| item.values_mut());
    let values = fields.flat_map(|value| match value {
        Value::Array(list) => list.as_mut_slice(),
        other => std::slice::from_mut(other),
    });
    let texts =
        values.filter_map(|value| if let Value::String(text) = value { Some(text) } else { None });
    let texts: Vec<&mut String> = texts.collect();
    let from_64 = |text: &&mut String| String::from_utf8(from_base64(text)?).ok();
    let decoded: Option<Vec<String>> =
        if question.contains(' ') { None } else { texts.iter().map(from_64).collect() };
    let mut decoded = decoded.into_iter().flatten();
    for text in texts {
        *text = decoded.next().unwrap_or_else(|| match is_url {
            true => percent_decode_str(&text.replace('+', " ")).decode_utf8_lossy().into_owned(),
            false => decode_html_entities(text).into_owned(),
        });
    }
}
