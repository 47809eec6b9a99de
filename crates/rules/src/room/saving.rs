//! What a room gives to be stored, besides its log: facts as they come, and now and then a checkpoint.

use serde::{Deserialize, Serialize};

use super::hall::Hall;
use super::stage::Stage;
use super::{Fact, Phase, Results, Room};
use crate::{Dice, Millis, ReplayError, Table};

const CHECKPOINT_VERSION: u32 = 1;

/// All of a room but its results. It is stored, so a field that is added to any part needs a default.
#[derive(Serialize, Deserialize)]
struct Checkpoint<R> {
    version: u32,
    prompt: u32,
    latest: Millis,
    room: R,
}

impl Table<Room> {
    /// A room has many viewers, and a view for each.
    pub fn room(&self) -> &Room {
        self.machine()
    }

    /// The facts that have come of the entries since this was last called. They are stored with them.
    pub fn take_facts(&mut self) -> Vec<Fact> {
        std::mem::take(&mut self.machine_mut().hall.fresh)
    }

    pub fn checkpoint(&self) -> serde_json::Result<String> {
        let (prompt, latest) = (self.prompt(), self.latest());
        serde_json::to_string(&Checkpoint {
            version: CHECKPOINT_VERSION,
            prompt,
            latest,
            room: self.room(),
        })
    }

    /// The room as it was at a checkpoint, given its results then.
    pub fn restore(
        checkpoint: &str,
        results: Results,
        dice: Dice,
    ) -> Result<Table<Room>, ReplayError> {
        let Checkpoint::<Room> { version, prompt, latest, mut room } =
            serde_json::from_str(checkpoint)?;
        if version != CHECKPOINT_VERSION {
            return Err(ReplayError::Version(version));
        }
        room.hall.results = results;
        Ok(Table::around(room, dice, prompt, latest))
    }

    /// Puts the stored results in place of those that a replay has worked out. If that fails, nothing changes.
    pub fn adopt(&mut self, stored: &mut Results) -> Result<(), ReplayError> {
        let hall = &mut self.machine_mut().hall;
        let size = |results: &Results| (results.asked(), results.seats.issued());
        if size(&hall.results) != size(stored) {
            return Err(ReplayError::OtherResults);
        }
        hall.fresh.clear();
        hall.results = std::mem::take(stored);
        Ok(())
    }

    /// A room whose game under way cannot be restored. It is at the podium, with every seat and every
    /// closed question, and ready for another game. `partial` is the room as far as it could be restored.
    pub fn salvage(results: Results, partial: Option<Table<Room>>, dice: Dice) -> Table<Room> {
        let admission = partial.map(|mut table| std::mem::take(&mut table.machine_mut().admission));
        let mut hall = Hall::new(0);
        (hall.results, hall.phase) = (results, Phase::Podium);
        let room = Room {
            hall,
            admission: admission.unwrap_or_default(),
            stage: Stage::empty(),
            night: Default::default(),
        };
        Table::around(room, dice, 0, 0)
    }
}
