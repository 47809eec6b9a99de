//! Whether a text is HTML, where its file does not say. Most are plain text, in which `<b>` or `3 < 4` means just that.

use hotseat_rules::{Wording, fold};

use crate::bank::html;
use crate::text::among;

/// Turns what is HTML into plain text. `declared` is what the file says of itself.
pub(in crate::bank) fn clean(wording: &mut Wording, declared: Option<bool>) {
    let mut texts = wording.options.iter().chain(&wording.explanation).chain(Some(&wording.text));
    if !texts.any(|text| text.contains('<') || text.contains('&')) {
        return;
    }
    if declared.is_none() && is_about_markup(&wording.text) {
        return;
    }
    let plain = |text: &String| match declared.unwrap_or_else(|| is_html(text)) {
        true => html::to_text(text),
        false => text.clone(),
    };
    // Options that differ only in their tags are about those tags.
    let options: Vec<String> = wording.options.iter().map(plain).collect();
    let distinct = |options: &[String]| {
        let is_new = |&at: &usize| !options[at].is_empty() && !options[..at].contains(&options[at]);
        (0..options.len()).filter(is_new).count()
    };
    if declared.is_some() || distinct(&options) == distinct(&wording.options) {
        wording.options = options;
    }
    wording.text = plain(&wording.text);
    wording.explanation = wording.explanation.as_ref().map(plain);
}

/// Whether the text has a tag that leaves no trace in plain text, in the middle of a sentence.
pub(in crate::bank) fn loses_meaning(text: &str) -> bool {
    let kept = ["sup>", "sub>", "ruby>", "rt>", "rp>", "pre>"];
    !text.starts_with('<')
        && text.split("</").skip(1).any(|tag| !kept.iter().any(|name| tag.starts_with(name)))
}

pub(in crate::bank) fn is_about_markup(question: &str) -> bool {
    let words = fold(&html::to_text(question));
    ["html", "xml", "タグ", "टैग"].iter().any(|word| words.contains(word))
        || words
            .split(|c: char| !c.is_alphabetic())
            .any(|w| among("tag tags markup entity browser", w))
}

/// An element that is closed, an entity, a picture, or a break that touches the words before it.
fn is_html(text: &str) -> bool {
    let lower = text.to_ascii_lowercase();
    let is_closed = lower.split_once("</").is_some_and(|(before, after)| {
        after.split_once('>').is_some_and(|(name, _)| before.contains(&format!("<{name}")))
    });
    let has_entity =
        text.split('&').skip(1).filter_map(|rest| rest.split_once(';')).any(|(name, _)| {
            let entity = format!("&{name};");
            !name.contains(' ') && html_escape::decode_html_entities(&entity) != entity
        });
    let has_break = lower.match_indices("<br").any(|(at, _)| {
        lower[..at].ends_with(|c: char| !c.is_whitespace() && !"\"'“‘「(`".contains(c))
    });
    is_closed || has_entity || has_break || text.contains('<') && !html::sources(text).is_empty()
}

/// The address and the description of a text's picture or clip, unless the question is about such tags.
pub(in crate::bank) fn sources(question: &str) -> Vec<(String, Option<String>)> {
    if question.contains('<') && !is_about_markup(question) {
        html::sources(question)
    } else {
        Vec::new()
    }
}

/// The text without Anki's `[sound:name.mp3]`, if it has any.
pub(in crate::bank) fn without_sounds(text: &str) -> Option<String> {
    if !text.contains('[') || !text.contains("[sound:") {
        return None;
    }
    let mut parts = text.split("[sound:");
    let first = parts.next();
    let after = parts.map(|part| part.split_once(']').map_or(part, |(_, rest)| rest));
    Some(first.into_iter().chain(after).collect())
}
