//! What a player's answers to the built-in questions say of them.

use std::collections::HashSet;

use hotseat_content::bank::builtin;
use hotseat_rules::rating::{self, FirstAnswer, Ratings};
use hotseat_rules::{Kind, Level};
use hotseat_store::{Answered, Player, Store};

use crate::Error;

fn rated(answer: Answered) -> Option<FirstAnswer<'static>> {
    let entry = builtin::find(&answer.question)?;
    // A host's own file may use the same id for another question.
    let luck = rating::luck(match answer.category.as_deref()? {
        builtin::WRITTEN | builtin::NEAREST => 0,
        category if category != entry.category() => return None,
        builtin::TRUE_OR_FALSE => 2,
        _ => 4,
    });
    let (level, tier, category) = (entry.level(), entry.tier(), entry.category());
    Some(FirstAnswer { level, tier, category, luck, right: answer.right })
}

async fn first_answers(store: &Store, player: &Player) -> Result<Vec<FirstAnswer<'static>>, Error> {
    let (mut answers, mut seen) = (store.answered(&player.id).await?, HashSet::new());
    answers.retain(|answer| seen.insert(answer.question.clone()));
    Ok(answers.into_iter().filter_map(rated).collect())
}

pub async fn ratings(store: &Store, player: &Player) -> Result<Ratings, Error> {
    Ok(Ratings::of(&first_answers(store, player).await?))
}

/// The level to offer after a quiz on this board, if it was of built-in questions and they have earned the next.
pub async fn next_level(
    store: &Store,
    player: &Player,
    board: Option<&hotseat_store::Board>,
) -> Result<Option<Level>, Error> {
    let Some(level) = board.and_then(crate::board::builtin_level) else { return Ok(None) };
    Ok(rating::earned(level, &first_answers(store, player).await?))
}

/// Whether a menu offers the run. It waits for a first quiz, so that a newcomer has no more to choose from.
pub async fn has_run(store: &Store, player: &Player) -> Result<bool, Error> {
    let finished = |kind| store.has_finished(&player.id, kind);
    Ok(finished(Kind::Quiz).await? || finished(Kind::Run).await?)
}
