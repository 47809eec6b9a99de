//! The practice game: the questions that a player missed, until they stick.

use hotseat_rules::round::{Round, Setup, Sort};
use hotseat_rules::{Millis, practice};
use hotseat_store::{Player, Store};

use crate::{Error, Plan, withheld};

/// Those of the [`unlearnt`] that practice asks. Words come back in their own game.
pub(crate) async fn schedule(
    store: &Store,
    player: &Player,
) -> Result<Vec<(Millis, String)>, Error> {
    let mut schedule = unlearnt(store, player).await?;
    schedule.retain(|(_, id)| !crate::find::is_word(id));
    Ok(schedule)
}

/// The missed questions that have not stuck yet, each with when it is due, soonest first.
pub(crate) async fn unlearnt(
    store: &Store,
    player: &Player,
) -> Result<Vec<(Millis, String)>, Error> {
    let attempts = store.attempts_at_missed(&player.id).await?;
    let mut schedule: Vec<(Millis, String)> = attempts
        .chunk_by(|a, b| a.question == b.question)
        .filter_map(|attempts| {
            let due = practice::due(attempts.iter().map(|attempt| (attempt.at, attempt.right)))?;
            Some((due, attempts[0].question.clone()))
        })
        .collect();
    schedule.sort();
    Ok(schedule)
}

/// The ids of those that are due, soonest first. One that is set as homework waits until that closes.
async fn to_ask(
    store: &Store,
    player: &Player,
    schedule: &[(Millis, String)],
    now: Millis,
) -> Result<Vec<String>, Error> {
    let due = schedule.iter().take_while(|(due, _)| *due <= now);
    let mut ids: Vec<String> = due.map(|(_, id)| id.clone()).collect();
    let withheld = withheld::from_practice(store, player, &ids, now).await?;
    ids.retain(|id| !withheld.contains(id));
    Ok(ids)
}

/// How many questions can be practised now.
pub async fn due(store: &Store, player: &Player) -> Result<usize, Error> {
    let schedule = schedule(store, player).await?;
    Ok(to_ask(store, player, &schedule, crate::now()).await?.len())
}

pub enum Practice {
    Ready(Box<Plan<Round>>),
    /// Nothing is due; with when something next will be, if ever.
    Resting(Option<Millis>),
}

pub async fn plan(store: &Store, player: &Player, now: Millis) -> Result<Practice, Error> {
    let schedule = schedule(store, player).await?;
    let mut questions = Vec::new();
    for id in to_ask(store, player, &schedule, now).await?.iter().take(practice::LENGTH) {
        questions.extend(store.missed_question(&player.id, id).await?);
    }
    Ok(match questions.is_empty() {
        true => Practice::Resting(schedule.iter().map(|(due, _)| *due).find(|due| *due > now)),
        false => {
            Practice::Ready(Box::new(Plan::new(Setup { questions, sort: Sort::Practice }, None)))
        }
    })
}
