//! The built-in bank, which is compiled in.

mod entry;
mod media;
mod names;
mod tune;
mod wanted;

use std::borrow::Cow;
use std::collections::BTreeMap;

use hotseat_rules::{Draft, Lang, Level, Question, Tier};

use super::{Bank, Blob};
use crate::{Message, fingerprint};
pub use entry::{Entry, all, find};
pub use media::{media, picture};
pub use names::{CATEGORIES, names_category};
pub use wanted::{NEAREST, Shows, TRUE_OR_FALSE, WORDPLAY, WRITTEN, Wanted};

pub const NAME: &str = "builtin";

#[derive(rust_embed::Embed)]
#[folder = "data/builtin"]
struct Data;

fn file(path: &str) -> Option<&'static [u8]> {
    match Data::get(path)?.data {
        Cow::Borrowed(bytes) => Some(bytes),
        // Only a file that is not compiled in would be.
        Cow::Owned(_) => None,
    }
}

fn text_file(path: &str) -> &'static str {
    file(path).and_then(|bytes| str::from_utf8(bytes).ok()).unwrap_or_default()
}

/// How many questions can be asked in this language, at any level.
pub fn size(lang: Lang) -> usize {
    all().filter(|entry| entry.has(lang)).count()
}

/// The question as any other bank would have it, where a file's id is the hash of its content and it has one
/// description. If its picture or tune is built in, that comes too, with its new id.
pub fn for_another_bank(question: Question, lang: Lang) -> (Draft, Option<(String, Blob)>) {
    let description = question.wording(lang).description.clone();
    let mut draft = question.into_draft();
    draft.wordings.iter_mut().for_each(|wording| wording.description = None);
    let Some(own) = &mut draft.media else { return (draft, None) };
    let Some(file) = media(&own.id) else { return (draft, None) };
    let id = fingerprint(&file.bytes);
    (own.id, own.description) = (id.clone(), description);
    (draft, Some((id, file)))
}

/// All that can be asked in this language, as one bank, to list or export. A bank has one scale of
/// tiers, on which the children's questions are all the easiest.
pub fn whole(lang: Lang) -> Result<Bank, Message> {
    let mut files = BTreeMap::new();
    let listed = |entry: &Entry| {
        let (mut draft, file) = for_another_bank(entry.question()?, lang);
        files.extend(file);
        if entry.level() < Level::Adult {
            draft.tier = Some(Tier::ALL[0]);
        }
        Question::try_from(draft).ok()
    };
    let questions: Vec<Question> = all().filter(|it| it.has(lang)).filter_map(listed).collect();
    Ok(Bank { media: files, credit: Some(media::CREDIT.to_owned()), ..super::numbered(questions)? })
}
