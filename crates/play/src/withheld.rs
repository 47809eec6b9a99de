//! Playing or hosting a question shows its answer, so one that is set as homework is dealt to nobody but its
//! teacher until that closes. A teacher can withhold only their own, and the server's owner the built-in ones.

use std::collections::{BTreeSet, HashSet};

use hotseat_content::bank::builtin;
use hotseat_rules::{Millis, Question};
use hotseat_store::{Player, Result, Store};

use crate::now;

/// How many questions one query asks about.
const AT_ONCE: usize = 500;

/// The identities of the questions that open homework keeps from someone.
#[derive(Clone, Debug, Default)]
pub struct Withheld(BTreeSet<String>);

impl Withheld {
    /// What is kept from this bank owner, in a game on these banks.
    pub async fn of(store: &Store, viewer: Option<&str>, banks: &[String]) -> Result<Withheld> {
        // Built-in questions fill the gaps of any game.
        let mut owners = vec![None];
        for id in banks {
            owners.extend(store.bank(id).await?.map(|bank| bank.owner));
        }
        let others: Vec<_> =
            owners.iter().map(Option::as_deref).filter(|owner| *owner != viewer).collect();
        if others.is_empty() {
            return Ok(Withheld::default());
        }
        Ok(Withheld(store.withheld(&others, now()).await?.into_iter().collect()))
    }

    pub(crate) fn count(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn has(&self, question: &Question) -> bool {
        !self.0.is_empty() && self.0.contains(&question.identity())
    }

    /// Whether it has a question of this id, which is the first line of an identity.
    pub(crate) fn has_id(&self, id: &str) -> bool {
        let start = format!("{id}\n");
        self.0.range(start.clone()..).next().is_some_and(|identity| identity.starts_with(&start))
    }
}

/// Those of these missed questions, by id, that the player may not practise now. A missed question does not say
/// which bank it came from, so unless it is built in, any other teacher's homework withholds it.
pub(crate) async fn from_practice(
    store: &Store,
    player: &Player,
    ids: &[String],
    now: Millis,
) -> Result<HashSet<String>> {
    let mut withheld = HashSet::new();
    if ids.is_empty() || !store.has_open_homework(now).await? {
        return Ok(withheld);
    }
    for ids in ids.chunks(AT_ONCE) {
        let missed = store.missed_questions(&player.id, ids).await?;
        let identities: Vec<String> = missed.iter().map(Question::identity).collect();
        for (identity, teacher) in store.set_by_others(&player.id, &identities, now).await? {
            let id = identity.lines().next().unwrap_or_default();
            let builtin = builtin::find(id).and_then(builtin::Entry::question);
            let is_builtin = builtin.is_some_and(|question| question.identity() == identity);
            if teacher.is_none() || !is_builtin {
                withheld.insert(id.to_owned());
            }
        }
    }
    Ok(withheld)
}
