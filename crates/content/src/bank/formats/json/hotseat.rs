//! Reads a file in our own format a question at a time.

use std::collections::HashMap;

use hotseat_rules::Media;
use serde_path_to_error::Segment;

use super::super::from_base64;
use super::{Collector, Lines, members, parse};
use crate::bank::answers::whole;
use crate::bank::own::{Attachment, Record, VERSION};
use crate::bank::values;
use crate::text::excerpt;
use crate::{Message, msg};

pub(super) fn read(
    text: &str,
    version: &str,
    parts: &[members::Member<'_>],
    collector: &mut Collector,
) -> Result<&'static str, Message> {
    if whole(version.trim().trim_matches('"')) != Some(VERSION) {
        return Err(msg!("own-version", version = excerpt(version), known = VERSION));
    }
    let (mut lists, mut store) = (Vec::new(), Store::default());
    for member in parts {
        match &*member.key {
            "questions" => lists.push(member.json),
            "credit" => {
                collector.credit(serde_json::from_str::<String>(member.json).unwrap_or_default())
            }
            "media" => {
                store.encoded.extend(members::of(member.json).into_iter().map(|m| (m.key, m.json)))
            }
            _ => {}
        }
    }
    let mut lines = Lines::new(text);
    let mut records = lists.into_iter().flat_map(members::of).peekable();
    records.peek().ok_or_else(|| msg!("json-no-questions"))?;
    for record in records {
        if collector.is_full() {
            break;
        }
        let line = lines.of(record.json);
        let draft = parse(record.json).and_then(|mut record: Record| {
            let media =
                record.media.take().map(|media| store.attach(media, collector)).transpose()?;
            let draft = record.into_draft(|text| Some(text.into()));
            let checked = draft.seconds.map(|seconds| values::seconds(&seconds.to_string()));
            let seconds =
                checked.and_then(|time| time.map_err(|why| collector.warn(line, why)).ok());
            Ok(hotseat_rules::Draft { media, seconds, ..draft })
        });
        match draft {
            Ok(draft) => collector.add_with_lines(line, draft),
            Err(reason) => collector.skip(line, reason),
        }
    }
    Ok("hotseat")
}

/// Which key of a question is at fault. The library's own words are English, and speak of types.
pub(super) fn misfit(json: &str) -> Option<Message> {
    let mut reader = serde_json::Deserializer::from_str(json);
    let error = serde_path_to_error::deserialize::<_, Record>(&mut reader).err()?;
    let keys = error.path().iter().filter_map(|step| match step {
        Segment::Map { key } => Some(key.as_str()),
        _ => None,
    });
    let (keys, cause) = (keys.collect::<Vec<_>>(), error.inner().to_string());
    let path = |last: &[&str]| excerpt(&[&keys, last].concat().join("."));
    Some(match cause.split('`').collect::<Vec<_>>()[..] {
        ["unknown field ", ..] => msg!("own-unknown-key", key = path(&[])),
        ["missing field ", key, ..] => msg!("own-missing-key", key = path(&[key])),
        ["duplicate field ", key, ..] => msg!("own-repeated-key", key = path(&[key])),
        _ => match keys.last() {
            Some(key) => msg!("own-bad-value", key = path(&[]), example = example(key)),
            None => msg!("own-bad-value", key = "questions", example = "[{…}, {…}]"),
        },
    })
}

fn example(key: &str) -> &'static str {
    match key {
        "tier" => "1, 2, 3, 4, 5",
        "seconds" | "points" => "20",
        "tolerance" => r#""0.5""#,
        "answer" => r#""B""#,
        "original" => r#""ja""#,
        "kind" => r#""order", "several", "typed", "number", "nearest", "poll""#,
        "familiar" => r#"["india", "japan", "uk", "us"]"#,
        "options" | "answers" => r#"["…", "…"]"#,
        "media" => r#"{"id": "…"}"#,
        key if key == "any" || hotseat_rules::Lang::from_locale(key).is_some() => {
            r#"{"question": "…", "options": ["…", "…"]}"#
        }
        _ => r#""…""#,
    }
}

/// The file's pictures and clips, each decoded when it is first used.
#[derive(Default)]
struct Store<'a> {
    encoded: HashMap<std::borrow::Cow<'a, str>, &'a str>,
    decoded: HashMap<String, Result<Media, Message>>,
}

impl Store<'_> {
    fn attach(&mut self, wanted: Attachment, collector: &mut Collector) -> Result<Media, Message> {
        let media = self.decoded.entry(wanted.id).or_insert_with_key(|id| {
            let json = self.encoded.get(id.as_str());
            let json = json.ok_or_else(|| msg!("own-media-missing", id = excerpt(id)))?;
            let bytes =
                serde_json::from_str::<String>(json).ok().and_then(|data| from_base64(&data));
            collector.attachments.add(&bytes.ok_or_else(|| msg!("media-damaged"))?, None)
        });
        Ok(Media { description: wanted.description, ..media.clone()? })
    }
}
