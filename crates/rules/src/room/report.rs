//! What the room has done so far, for its host.

use std::collections::HashSet;

use super::hot_seat::HotSeat;
use super::{GameKind, Mark, Room, SeatId, Verdict};
use crate::quiz::Summary;
use crate::{Game, Lang, Millis};

/// A finished turn in the hot seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    pub seat: SeatId,
    pub(super) round: usize,
    pub summary: Summary,
}

impl Turn {
    pub(super) fn of(hot: &HotSeat, round: usize) -> Option<Turn> {
        Some(Turn { seat: hot.seat, round, summary: hot.quiz.outcome()?.summary })
    }
}

/// A closed question or race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub question: u32,
    pub round: usize,
    pub game: GameKind,
    pub verdict: Verdict,
}

/// One seat's answer to a closed question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marked<'a> {
    pub options: &'a [usize],
    pub attempts: u32,
    pub taken: Option<Millis>,
    pub mark: Mark,
}

impl Room {
    pub fn records(&self, lang: Lang) -> Vec<Record> {
        let closed = self.heats.iter().zip(1..).filter(|(heat, _)| heat.closed && !heat.dropped);
        let record = |(heat, question): (&super::Heat, u32)| Record {
            question,
            round: heat.round,
            game: heat.kind(),
            verdict: self.verdict_on(heat, lang),
        };
        closed.map(record).collect()
    }

    pub fn marked(&self, question: u32, seat: SeatId) -> Option<Marked<'_>> {
        let heat =
            self.heats.get((question as usize).checked_sub(1)?).filter(|heat| heat.closed)?;
        let reply = heat.replies.get(&seat)?;
        let (attempts, taken) = (reply.attempts, reply.taken);
        Some(Marked { options: &reply.options, attempts, taken, mark: heat.mark(reply) })
    }

    pub fn turns(&self) -> Vec<Turn> {
        let present = self.hot_seat().and_then(|hot| Turn::of(hot, self.round));
        self.turns.iter().cloned().chain(present).collect()
    }

    /// The [identities](crate::Question::identity) of the questions that the room has used up.
    pub fn seen(&self) -> HashSet<String> {
        let rehearsed = |round| self.rehearsal && round == self.round;
        let asked = self.heats.iter().filter(|heat| !heat.dropped && !rehearsed(heat.round));
        asked.filter_map(|heat| Some(heat.ballot()?.question.identity())).collect()
    }
}
