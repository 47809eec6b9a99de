//! Editing a stored bank, at a cost that does not grow with it.

use hotseat_store::{Edit, Store, StoredBank, Summary, new_id};
use rayon::prelude::*;

use super::Outline;
use super::import::identity;
use crate::{Error, json, now};

/// A bank of up to this many is read whole after an edit, so that it has the outline and the board of a file
/// with its questions. A larger one's outline is adjusted, and it starts a new board.
const SUMMED_UP: i64 = 500;
/// Begins the identity of a larger one, which is otherwise random.
const EDITED: &str = "edited";

/// If someone else has changed the bank since it was read, this is a conflict, and nothing is stored.
pub async fn edit(store: &Store, bank: &StoredBank, edit: Edit<'_>) -> Result<(), Error> {
    let mut outline = Outline::of_stored(bank);
    for old in edit.taken() {
        outline.count(&old.question, old.is_for_ladder, -1);
        let kept = edit.put().and_then(|(new, _)| new.category.as_ref());
        if let Some(category) = old.question.category.as_ref().filter(|&old| Some(old) != kept)
            && !store.has_category(&bank.id, category, edit.taken()).await?
        {
            outline.categories.retain(|other| other != category);
        }
    }
    if let Some((question, is_for_ladder)) = edit.put() {
        outline.count(question, is_for_ladder, 1);
    }
    outline.sets.retain(|set| set.size > 0);
    outline.rounds.retain(|round| round.size > 0);
    let summary = Summary { identity: format!("{EDITED}{}", new_id()), outline: json(&outline) };
    store.edit_bank(bank, edit, summary, now()).await?;

    if let Some(edited) = store.bank(&bank.id).await?.filter(|it| it.size <= SUMMED_UP) {
        let questions = store.bank_questions(&edited.id).await?;
        let summary = Summary {
            identity: identity(questions.par_iter().map(json)),
            outline: json(&Outline::of(&questions)),
        };
        store.sum_up_bank(&edited, summary, &questions).await?;
    }
    Ok(())
}

/// Whether the bank's identity is the sum of its questions, and so can show damage to them.
pub(crate) fn is_summed_up(bank: &StoredBank) -> bool {
    !bank.identity.starts_with(EDITED)
}
