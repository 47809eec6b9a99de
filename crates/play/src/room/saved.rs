//! Loading a room: its results from the stored facts, and the game under way from its checkpoint.

use hotseat_rules::room::{Fact, Results, Room};
use hotseat_rules::{Dice, Entry, ReplayError, Table};
use hotseat_store::{Error, Page, SavedRoom, Store};

pub struct Loaded {
    pub table: Table<Room>,
    /// Why the game under way could not be restored, and so has been ended.
    pub fault: Option<ReplayError>,
}

pub fn entries(page: &Page) -> Result<Vec<Entry<Room>>, Error> {
    Ok(serde_json::from_str(&page.entries)?)
}

/// Adds pages of facts to the results.
fn add_facts<'a>(
    results: &mut Results,
    pages: impl IntoIterator<Item = &'a String>,
) -> Result<(), Error> {
    for page in pages {
        for fact in serde_json::from_str::<Vec<Fact>>(page)? {
            results.apply(fact).map_err(Error::damaged)?;
        }
    }
    if results.games().is_empty() { Err(Error::damaged("the room has no game")) } else { Ok(()) }
}

pub(crate) async fn results_of(store: &Store, room: &str) -> Result<Results, Error> {
    let facts = store.room_facts(room).await?;
    let add = move || {
        let mut results = Results::default();
        add_facts(&mut results, facts.iter().map(|(_, page)| page)).map(|()| results)
    };
    crate::blocking(add).await?
}

/// The results are always the stored ones, whatever the rules would make of the log now.
pub fn load(saved: &SavedRoom, mut dice: Dice) -> Result<Loaded, Error> {
    let mut results = Results::default();
    add_facts(&mut results, &saved.earlier_facts)?;
    let restored = Table::restore(&saved.checkpoint, results.clone(), dice.fork());
    add_facts(&mut results, &saved.later_facts)?;
    let (fault, partial) = match restored {
        Ok(mut table) => match catch_up(&mut table, &saved.pages, &mut results) {
            Ok(()) => return Ok(Loaded { table, fault: None }),
            Err(fault) => (fault, Some(table)),
        },
        Err(fault) => (fault, None),
    };
    Ok(Loaded { table: Table::salvage(results, partial, dice), fault: Some(fault) })
}

fn catch_up(
    table: &mut Table<Room>,
    pages: &[Page],
    results: &mut Results,
) -> Result<(), ReplayError> {
    for page in pages {
        let entries: Vec<Entry<Room>> = serde_json::from_str(&page.entries)?;
        entries.into_iter().try_for_each(|entry| table.follow(entry))?;
    }
    table.adopt(results)
}
