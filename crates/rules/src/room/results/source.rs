//! Where seats come from, and which of them come from the same place.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::SeatId;

/// Marks that are equal for one browser, and for one network address. They say nothing else.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub device: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub address: Option<String>,
}

/// What seats may have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shared {
    Device,
    Address,
}

/// The seats that have each mark, with a number for their group, from 1.
#[derive(Clone, Default)]
pub(super) struct Groups(BTreeMap<String, (usize, BTreeSet<SeatId>)>);

impl Groups {
    pub(super) fn add(&mut self, seat: SeatId, mark: Option<&String>) {
        let Some(mark) = mark else { return };
        let next = self.0.len() + 1;
        self.0.entry(mark.clone()).or_insert((next, BTreeSet::new())).1.insert(seat);
    }

    pub(super) fn remove(&mut self, seat: SeatId, mark: Option<&String>) {
        if let Some((_, seats)) = mark.and_then(|mark| self.0.get_mut(mark)) {
            seats.remove(&seat);
        }
    }

    pub(super) fn with(&self, mark: Option<&String>) -> Option<(usize, &BTreeSet<SeatId>)> {
        self.0.get(mark?).map(|(number, seats)| (*number, seats))
    }
}
