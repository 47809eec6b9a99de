//! Those who have buzzed and wait their turn.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::Millis;
use crate::room::SeatId;

/// When, and who.
type Press = (Millis, SeatId);

/// It is stored as its presses alone.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Press>", into = "Vec<Press>")]
pub(in crate::room) struct Line {
    /// The earliest first.
    presses: Vec<Press>,
    /// Every seat's view asks whether it is in line, and a whole hall may be.
    seats: BTreeSet<SeatId>,
}

impl Line {
    pub(in crate::room) fn first(&self) -> Option<&Press> {
        self.presses.first()
    }

    pub(super) fn seats(&self) -> &BTreeSet<SeatId> {
        &self.seats
    }

    /// Returns its place, from 0.
    pub(super) fn join(&mut self, pressed: Millis, seat: SeatId) -> usize {
        let place = self.presses.partition_point(|&(other, _)| other <= pressed);
        self.presses.insert(place, (pressed, seat));
        self.seats.insert(seat);
        place
    }

    pub(super) fn take_first(&mut self) -> Option<Press> {
        let (pressed, seat) = *self.first()?;
        self.leave(seat);
        Some((pressed, seat))
    }

    pub(super) fn leave(&mut self, seat: SeatId) {
        if self.seats.remove(&seat) {
            self.presses.retain(|&(_, other)| other != seat);
        }
    }
}

impl From<Vec<Press>> for Line {
    fn from(presses: Vec<Press>) -> Line {
        Line { seats: presses.iter().map(|&(_, seat)| seat).collect(), presses }
    }
}

impl From<Line> for Vec<Press> {
    fn from(line: Line) -> Vec<Press> {
        line.presses
    }
}
