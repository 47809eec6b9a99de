//! Banks by name: the built-in one, files, and those that have been imported.

mod editing;
mod import;
mod notes;
mod outline;
mod sample;
mod source;

use std::path::Path;

use hotseat_content::bank::{self, Bank, Blob, Note, Options, Place, builtin};
use hotseat_content::{Message, Words, msg, path_text, text};
use hotseat_rules::quiz::Rules;
use hotseat_rules::{Question, Tier};
use hotseat_store::{Removal, Removed, Store, StoredBank};

use crate::Error;
pub use editing::edit;
pub(crate) use editing::is_summed_up;
pub(crate) use import::identity;
pub use import::{Import, restore};
pub use notes::BankNote;
pub use outline::{BankRound, Outline, Set};
pub(crate) use sample::{SPARE, sample_builtin};
pub use source::Source;
pub(crate) use source::{Need, builtin_choices};

/// What a `FILE|NAME` turned out to be.
enum Found {
    Builtin,
    File(Box<Bank>),
    Stored(StoredBank),
}

/// A file comes before an imported bank of the same name.
async fn find(store: &Store, name: &Path, options: Options<'_>) -> Result<Found, Error> {
    if name == builtin::NAME {
        return Ok(Found::Builtin);
    }
    if name != bank::STANDARD_INPUT && (name.is_dir() || !name.exists()) {
        if let Some(stored) = store.bank_named(&name.to_string_lossy()).await? {
            return Ok(Found::Stored(stored));
        }
        if !name.exists() {
            return Err(msg!("bank-unknown", name = path_text(name)).into());
        }
    }
    Ok(Found::File(Box::new(bank::read_file(name, options)?)))
}

/// The whole of a bank, wherever it is kept. Of the built-in one, all that can be asked in this language.
pub async fn load(
    store: &Store,
    name: &Path,
    options: Options<'_>,
    lang: hotseat_rules::Lang,
) -> Result<Bank, Error> {
    match find(store, name, options).await? {
        Found::Builtin => Ok(builtin::whole(lang)?),
        Found::File(bank) => Ok(*bank),
        Found::Stored(stored) => load_stored(store, stored).await,
    }
}

/// A picture or a clip, built in or stored.
pub async fn media(store: &Store, id: &str) -> Result<Option<Blob>, Error> {
    if let Some(blob) = builtin::media(id) {
        return Ok(Some(blob));
    }
    Ok(store.attachment(id).await?.map(|file| Blob { mime: file.mime, bytes: file.content }))
}

/// What there is to choose from in a bank, without loading one that is stored.
pub async fn outline(store: &Store, name: &Path, options: Options<'_>) -> Result<Outline, Error> {
    Ok(Source::open(store, name, options).await?.outline)
}

pub async fn load_stored(store: &Store, stored: StoredBank) -> Result<Bank, Error> {
    let attachments = store.bank_attachments(&stored.id).await?.into_iter();
    let media = attachments.map(|file| (file.id, Blob { mime: file.mime, bytes: file.content }));
    let questions = store.bank_questions(&stored.id).await?;
    Ok(Bank { media: media.collect(), credit: stored.credit, ..bank::numbered(questions)? })
}

/// What something that was removed is, in words.
pub async fn describe(store: &Store, removed: &Removed, words: Words) -> Result<String, Error> {
    let count = removed.bank.size;
    Ok(words.say(&match removed.what {
        Removal::Bank => msg!("removed-bank", count = count),
        Removal::Replaced => msg!("removed-replaced", count = count),
        Removal::Question { .. } => {
            let question = store.bank_questions(&removed.bank.id).await?.pop();
            let text = question.map(|question| text::excerpt(&question.wording(words.0).text));
            msg!("removed-question", text = text.unwrap_or_default())
        }
    }))
}

/// The id that a room deals from this bank by, and what to say of it. A file is stored as the room's.
pub(crate) async fn for_room(
    store: &Store,
    room: &str,
    name: &Path,
    options: Options<'_>,
) -> Result<(String, Vec<Message>), Error> {
    Ok(match find(store, name, options).await? {
        Found::Builtin => (builtin::NAME.to_owned(), Vec::new()),
        Found::Stored(bank) => (bank.id, source::credit(&bank.credit).into_iter().collect()),
        Found::File(bank) if bank.questions.is_empty() => {
            return Err(unplayable(name, &bank).into());
        }
        Found::File(bank) => {
            let import = Import::of(&bank)?;
            let kept_as = import.identity.clone();
            if store.bank_of(Some(room), &kept_as).await?.is_none() {
                import.replace(store, Some(room), &kept_as, None).await?;
            }
            let kept = store.bank_of(Some(room), &kept_as).await?.ok_or(msg!("room-bank-gone"))?;
            (kept.id, source::file_notices(name, &bank))
        }
    })
}

/// A name under which a bank may be imported.
pub fn name(typed: &str) -> Result<String, Message> {
    let name = text::name(typed)?;
    if hotseat_rules::fold(&name) == builtin::NAME {
        Err(msg!("bank-name-reserved"))
    } else {
        Ok(name)
    }
}

/// Why nothing in this bank can be asked.
pub fn unplayable(name: &Path, bank: &Bank) -> Message {
    let problem = bank.skipped.first().map(Note::message);
    msg!(
        "bank-unplayable",
        file = path_text(name),
        problem = problem.unwrap_or(msg!("bank-is-empty"))
    )
}

/// Where the bank is too thin for the ladder. The game plays all the same.
pub fn gaps(bank: &Bank, rules: &Rules) -> Vec<Note> {
    let rungs = rules.rungs.len();
    let fit = bank.questions.iter().zip(hotseat_rules::fit_for_ladder(&bank.questions));
    let choices: Vec<&Question> =
        fit.filter_map(|(question, fits)| fits.then_some(question)).collect();
    let Outline { sets, off_ladder, .. } = Outline::of(&bank.questions);
    // Such a bank is not played on a ladder.
    if off_ladder > choices.len() {
        return Vec::new();
    }
    let mut reasons = Vec::new();
    if !sets.is_empty() {
        let short = sets.iter().filter(|set| set.size < rungs);
        reasons.extend(
            short.map(|set| {
                msg!("bank-set-short", name = &set.name, count = set.size, rungs = rungs)
            }),
        );
    } else if !choices.is_empty() {
        let count = choices.len();
        reasons.extend((count < rungs).then(|| msg!("bank-short", count = count, rungs = rungs)));
        let untiered = choices.iter().filter(|question| question.tier.is_none()).count();
        if untiered < count {
            reasons.extend((untiered > 0).then(|| msg!("bank-untiered", count = untiered)));
            let thin = Tier::ALL.into_iter().filter_map(|tier| {
                let count = choices.iter().filter(|question| question.dealt_tier() == tier).count();
                let needed = (0..rungs).filter(|&rung| Tier::of_step(rung, rungs) == tier).count();
                (count < needed).then(|| {
                    msg!("bank-tier-has", tier = tier.get(), count = count, needed = needed)
                })
            });
            let tiers =
                thin.reduce(|first, next| msg!("bank-tiers-listed", first = first, next = next));
            reasons.extend(tiers.map(|tiers| msg!("bank-tiers-thin", tiers = tiers)));
        }
    }
    reasons.into_iter().map(|reason| Note { place: Place::default(), reason }).collect()
}
