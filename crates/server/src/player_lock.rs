//! A player's requests take turns. Their lock holds their latest game, which spares replaying it at each move.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use hotseat_store::Player;
use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;

use crate::live::Live;

/// Past this many players, the half that has been idle longest is dropped from memory.
const CACHED: usize = 2_000;

type Slot = Arc<tokio::sync::Mutex<Option<Live>>>;

/// A player's turn at the server, with the game that they last played if it is still in memory.
pub(crate) type PlayerLock = OwnedMutexGuard<Option<Live>>;

#[derive(Default)]
pub(crate) struct PlayerLocks(Mutex<HashMap<String, (Instant, Slot)>>);

impl PlayerLocks {
    /// Waits until no other request of this player is changing anything.
    pub(crate) async fn lock(&self, player: &Player) -> PlayerLock {
        let slot = {
            let mut slots = self.0.lock();
            if slots.len() >= CACHED && !slots.contains_key(&player.id) {
                let mut uses: Vec<Instant> = slots.values().map(|(used, _)| *used).collect();
                let middle = *uses.select_nth_unstable(slots.len() / 2).1;
                slots.retain(|_, (used, slot)| *used > middle || Arc::strong_count(slot) > 1);
            }
            let (used, slot) =
                slots.entry(player.id.clone()).or_insert_with(|| (Instant::now(), Slot::default()));
            *used = Instant::now();
            Arc::clone(slot)
        };
        slot.lock_owned().await
    }

    pub(crate) fn tidy(&self, idle: Duration) {
        let mut slots = self.0.lock();
        slots.retain(|_, (used, slot)| used.elapsed() < idle || Arc::strong_count(slot) > 1);
    }
}
