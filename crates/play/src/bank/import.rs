//! Storing a bank, and restoring what was removed from one.

use std::path::Path;

use hotseat_content::bank::Bank;
use hotseat_content::fingerprint;
use hotseat_store::{
    Change, Edit, FOR_ONE_CORE, Insertion, NewBank, NewNote, Packed, Removal, Removed, Store,
    StoredBank, new_id,
};
use rayon::prelude::*;

use super::{BankNote, Outline, load_stored};
use crate::{Error, attachment, json, now};

/// A bank on its way into the store.
pub struct Import<'a> {
    bank: &'a Bank,
    questions: Packed<'a>,
    notes: Vec<NewNote>,
    pub(super) identity: String,
    /// The file that it was read from, with links followed.
    source: Option<String>,
}

/// From each question's JSON. It is the same for a file and for its import, so they share a board.
pub(crate) fn identity(
    questions: impl IndexedParallelIterator<Item = impl AsRef<[u8]> + Send>,
) -> String {
    fingerprint(questions.with_min_len(FOR_ONE_CORE).map(fingerprint).collect::<String>())
}

impl<'a> Import<'a> {
    pub fn of(bank: &'a Bank) -> Result<Import<'a>, Error> {
        let questions = Packed::of(&bank.questions)?;
        let note = |note: BankNote| NewNote {
            body: json(&note),
            index: note.index,
            question: note.question,
        };
        let notes = BankNote::all(bank).into_iter().map(note).collect();
        Ok(Import {
            bank,
            identity: identity(questions.bodies().par_iter()),
            questions,
            notes,
            source: None,
        })
    }

    pub fn of_file(bank: &'a Bank, file: &Path) -> Result<Import<'a>, Error> {
        // A pipe has the same name each time, whatever comes through it.
        let source = file.canonicalize().ok().filter(|path| path.is_file() || path.is_dir());
        Ok(Import { source: source.map(|path| path.to_string_lossy().into()), ..Import::of(bank)? })
    }

    /// About what it will take in the store.
    pub fn bytes(&self) -> usize {
        let media = self.bank.media.values().map(|blob| blob.bytes.len());
        let notes = self.notes.iter().map(|note| &note.body);
        media.chain(self.questions.bodies().iter().chain(notes).map(String::len)).sum()
    }

    /// Whether `old` holds just this already.
    pub fn is_same_as(&self, old: &StoredBank) -> bool {
        old.identity == self.identity && old.credit == self.bank.credit
    }

    /// Whether it may replace `old` unasked: that is this file's own earlier import, and has not been
    /// edited since, or it holds just this.
    pub fn updates(&self, old: &StoredBank) -> bool {
        self.is_same_as(old) || (self.source.is_some() && self.source == old.source)
    }

    /// Stores it in place of `old`, which can then be restored. If someone else has changed what
    /// goes by that name since `old` was read, nothing is stored.
    pub async fn replace(
        self,
        store: &Store,
        owner: Option<&str>,
        name: &str,
        old: Option<&StoredBank>,
    ) -> Result<(), Error> {
        store.expire_removed(now()).await?;
        let source = self.source.clone();
        let Some(same) = old.filter(|old| self.is_same_as(old)) else {
            return self
                .put(store, owner, name, old, Change::Replace { source: source.as_deref() })
                .await;
        };
        if let Some(source) = source {
            store.set_bank_source(same, &source).await?;
        }
        Ok(store.set_bank_notes(&same.id, self.notes).await?)
    }

    /// Stores it as `old` with more questions, unless someone else has changed that since it was read.
    pub async fn extend(self, store: &Store, old: &StoredBank) -> Result<(), Error> {
        self.put(store, old.owner.as_deref(), &old.name, Some(old), Change::Extend).await
    }

    async fn put(
        self,
        store: &Store,
        owner: Option<&str>,
        name: &str,
        old: Option<&StoredBank>,
        change: Change<'_>,
    ) -> Result<(), Error> {
        let Import { bank, questions, notes, identity, .. } = self;
        let new = NewBank {
            owner,
            name,
            identity: &identity,
            outline: &json(&Outline::of(&bank.questions)),
            credit: bank.credit.as_deref(),
            questions,
            attachments: bank
                .media
                .iter()
                .map(|(id, blob)| attachment(id.clone(), blob.clone()))
                .collect(),
            notes,
            change,
        };
        Ok(store.put_bank(new, old, now()).await?)
    }
}

/// Brings it back, and returns the name of the bank that it is now in. It replaces nothing: a bank
/// whose name is in use gets a number after it, and a question whose bank has gone gets a new one.
pub async fn restore(store: &Store, removed: &Removed) -> Result<String, Error> {
    let Removed { bank: kept, what, .. } = removed;
    let owner = kept.owner.as_deref();
    let free_name = store.free_bank_name(owner, &kept.name).await?;
    let Removal::Question { bank: home, position } = what else {
        store.restore_bank(&kept.id, &free_name).await?;
        return Ok(free_name);
    };
    let bank = load_stored(store, kept.clone()).await?;
    // Making room for it may take a first try.
    for is_last in [false, true] {
        let Some((home, question)) = store.bank(home).await?.zip(bank.questions.first()) else {
            break;
        };
        let mut draft = question.clone().into_draft();
        if store.bank_question(&home.id, &draft.id).await?.is_some() {
            draft.id = new_id();
        }
        let question = draft.try_into().map_err(hotseat_store::Error::damaged)?;
        match super::edit(
            store,
            &home,
            Edit::Add(&question, Insertion::Restored(&kept.id, *position)),
        )
        .await
        {
            Err(Error::Store(hotseat_store::Error::Conflict)) if !is_last => {}
            done => return done.map(|()| home.name),
        }
    }
    Import::of(&bank)?
        .put(store, owner, &free_name, None, Change::Restore { removed: &kept.id })
        .await?;
    Ok(free_name)
}
