//! The open question or race: who may answer it, who is waited for, and closing it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Hall;
use crate::quiz::time_allowed;
use crate::room::results::{Answer, Audience, Fact, Record};
use crate::room::{Objection, Phase, SeatId};
use crate::{Millis, Refusal, Response};

/// Who makes a player's move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::room) enum By {
    Phone,
    Host,
}

#[derive(Serialize, Deserialize)]
pub(in crate::room) struct Open {
    /// Its answers are not yet marked.
    pub record: Record,
    seconds: Option<u32>,
    /// When it began to take answers, moved on by any time for which its clock has stood.
    pub opened: Option<Millis>,
    /// Since when its clock has stood, while someone answers aloud.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stopped: Option<Millis>,
    /// How many seats there were then. Later ones sit it out.
    pub entrants: usize,
    /// Those who are waited for, and have not answered.
    pub missing: BTreeSet<SeatId>,
    /// Those whose answer so far is a race that they have not finished.
    pub unfinished: BTreeSet<SeatId>,
    pub wagers: BTreeMap<SeatId, i64>,
}

impl Open {
    /// Whether the seat's own phone may answer it.
    pub(in crate::room) fn admits(&self, seat: SeatId) -> bool {
        seat < self.entrants
    }

    pub(in crate::room) fn has_answered(&self, seat: SeatId) -> bool {
        self.record.answers.contains_key(&seat) && !self.unfinished.contains(&seat)
    }

    /// The time for a seat that has `extra` percent of everyone's.
    pub(in crate::room) fn allowed(&self, extra: u32) -> Option<Millis> {
        self.seconds.map(|seconds| time_allowed(seconds, extra))
    }

    pub(in crate::room) fn forget(&mut self, seat: SeatId) {
        self.record.answers.remove(&seat);
        self.missing.remove(&seat);
        self.unfinished.remove(&seat);
        self.wagers.remove(&seat);
    }
}

impl Hall {
    /// Puts a question on the stage. It takes no answers yet.
    pub(in crate::room) fn ask(&mut self, mut record: Record, seconds: Option<u32>) {
        self.begin_round();
        let own = record.posed().and_then(|posed| posed.question().points);
        record.full = own.or(self.round.terms.points).map_or(record.full, i64::from);
        let (missing, unfinished, wagers) = Default::default();
        self.open = Some(Open {
            record,
            seconds,
            opened: None,
            stopped: None,
            entrants: 0,
            missing,
            unfinished,
            wagers,
        });
    }

    pub(in crate::room) fn wager(&mut self, seat: SeatId, points: i64) -> Result<(), Refusal> {
        if self.phase != Phase::Wager {
            return Err(Refusal::Stale);
        } else if !(0..=self.most_wager(seat)).contains(&points) {
            return Err(Objection::WagerRange.into());
        }
        self.open.as_mut().ok_or(Refusal::Stale)?.wagers.insert(seat, points);
        Ok(())
    }

    pub(in crate::room) fn take_answers(&mut self) {
        let seats = self.seats().iter();
        let expected = seats.filter(|&(id, seat)| !seat.has_phone() || self.was_seen_lately(id));
        let expected: Vec<SeatId> = expected.map(|(id, _)| id).collect();
        let entrants = if self.holds_answers() { usize::MAX } else { self.seats().issued() };
        if let Some(open) = &mut self.open {
            (open.opened, open.entrants) = (Some(self.watch.now()), entrants);
            open.record.was_opened = true;
        }
        expected.into_iter().for_each(|seat| self.expect(seat));
    }

    /// Takes answers to the question on the stage, with its clock standing if a voice is to read it first.
    pub(in crate::room) fn open_for_all(&mut self) {
        self.take_answers();
        let is_timed = self.open.as_ref().is_some_and(|open| open.seconds.is_some());
        let waits = self.sound.voice && self.sound.waits && is_timed && !self.holds_answers();
        self.enter_phase(if waits { Phase::Options } else { Phase::Open });
    }

    pub(in crate::room) fn start_clock(&mut self) {
        let now = self.watch.now();
        self.open.iter_mut().for_each(|open| open.opened = Some(now));
        self.enter_phase(Phase::Open);
    }

    /// Stops the open question's clock, or has it go on from where it stood.
    pub(in crate::room) fn stop_clock(&mut self, stands: bool) {
        let now = self.watch.now();
        let Some(open) = &mut self.open else { return };
        if stands {
            open.stopped.get_or_insert(now);
        } else if let (Some(stopped), Some(opened)) = (open.stopped.take(), &mut open.opened) {
            *opened += now - stopped;
        }
    }

    /// Whether the room's own clock has yet to start. A contestant's is their quiz's.
    pub(in crate::room) fn is_clock_waiting(&self) -> bool {
        let is_for_all = self.open.as_ref().is_some_and(|open| open.record.contestant().is_none());
        self.phase == Phase::Options && is_for_all
    }

    /// The question that takes answers.
    pub(in crate::room) fn taking(&self) -> Option<&Open> {
        self.open.as_ref().filter(|open| open.opened.is_some())
    }

    /// Has the open question wait for this seat too.
    pub(in crate::room) fn expect(&mut self, seat: SeatId) {
        if let Some(open) = &mut self.open
            && open.opened.is_some()
            && !open.has_answered(seat)
            && open.record.is_for(seat)
        {
            open.missing.insert(seat);
        }
    }

    /// Whether the open question began before the seat was there.
    pub(in crate::room) fn came_late(&self, seat: SeatId) -> bool {
        self.taking().is_some_and(|open| !open.admits(seat))
    }

    /// An answer with nothing in it yet but its time, if the seat may give one now.
    pub(in crate::room) fn time_answer(&self, id: SeatId, by: By) -> Result<Answer, Refusal> {
        let seat = self.seats().get(id)?;
        if by == By::Phone && self.came_late(id) {
            return Err(Objection::JoinedLate.into());
        }
        let refusal = if by == By::Phone { Refusal::Stale } else { Refusal::NotNow };
        let open = self.taking().filter(|open| !open.has_answered(id)).ok_or(refusal)?;
        let taken =
            if self.is_clock_waiting() { 0 } else { self.watch.now() - open.opened.unwrap_or(0) };
        let allowed = open.allowed(seat.extra);
        // The room may play along for as long as a contestant takes.
        let is_timed = by == By::Phone && open.record.contestant().is_none();
        if is_timed && allowed.is_some_and(|allowed| taken >= allowed) {
            return Err(Objection::TimeUp.into());
        }
        // Speed still counts among phones, so having the host answer must not beat them all.
        Ok(Answer { taken: seat.has_phone().then_some(taken), allowed, ..Answer::default() })
    }

    /// Takes a seat's response to the open question.
    pub(in crate::room) fn respond(
        &mut self,
        seat: SeatId,
        response: Response,
        by: By,
    ) -> Result<(), Refusal> {
        if self.holds_answers() {
            return self.change_response(seat, self.latest(), response);
        } else if self.taking().is_some_and(|open| !open.record.is_for(seat)) {
            return Err(Objection::ForOthers.into());
        }
        let timed = self.time_answer(seat, by)?;
        self.record(self.latest())?.posed_for(seat).ok_or(Refusal::NotNow)?.check(&response)?;
        self.keep_answer(seat, Answer { response, ..timed }, true);
        Ok(())
    }

    /// Closes the question if this was the last that it waited for.
    pub(in crate::room) fn keep_answer(&mut self, seat: SeatId, answer: Answer, is_final: bool) {
        let Some(open) = &mut self.open else { return };
        open.record.answers.insert(seat, answer);
        if is_final {
            open.missing.remove(&seat);
            open.unfinished.remove(&seat);
            self.reveal_if_all_answered();
        } else {
            open.unfinished.insert(seat);
        }
    }

    pub(in crate::room) fn reveal_if_all_answered(&mut self) {
        let is_complete = |open: &Open| {
            let any_answered = open.record.answers.len() > open.unfinished.len();
            open.missing.is_empty() && any_answered && open.record.contestant().is_none()
        };
        if self.closes_by_itself() && self.taking().is_some_and(is_complete) {
            self.reveal();
        }
    }

    /// The host closes a question that someone with no phone must answer, and a round that holds its answers.
    fn closes_by_itself(&self) -> bool {
        !self.seats().any_by_hand() && !self.holds_answers()
    }

    /// When the last of those who are waited for runs out of time.
    pub(in crate::room) fn deadline(&self) -> Option<Millis> {
        if !self.closes_by_itself() || self.is_clock_waiting() {
            return None;
        }
        let open = self.taking()?;
        let waited_for = self.seats().extended().filter(|(seat, _)| open.missing.contains(seat));
        let longest = waited_for.map(|(_, extra)| extra).max().unwrap_or(100);
        Some(open.opened? + open.allowed(longest)?)
    }

    pub(in crate::room) fn reveal(&mut self) {
        self.close();
        self.enter_phase(Phase::Revealed);
    }

    /// Closes the open question, and any that are held.
    pub(in crate::room) fn close(&mut self) {
        self.hold();
        self.is_showing_answers = false;
        while let Some(first) = self.held.pop_front() {
            self.close_one(first);
        }
    }

    /// Marks a question, and makes it a fact. One whose options were never shown is void.
    pub(super) fn close_one(&mut self, Open { mut record, missing, wagers, .. }: Open) {
        for (seat, wager) in wagers.into_iter().filter(|&(_, wager)| wager > 0) {
            record.answers.entry(seat).or_default().wager = wager;
        }
        let seats = self.seats();
        // Those who have had a turn win again only when every phone at the question has had one.
        // Whoever has gone home is not waited for.
        if let Audience::Finger { barred } = &mut record.audience {
            let awaits_turn = |seat: &SeatId| {
                !barred.contains(seat) && seats.get(*seat).is_ok_and(|seat| seat.has_phone())
            };
            if !missing.iter().chain(record.answers.keys()).any(awaits_turn) {
                barred.clear();
            }
        }
        record.void |= !record.was_opened;
        record.closed_at = Some(self.watch.real());
        record.speed = self.speed && !self.holds_answers();
        record.seated = seats.issued();
        record.teams = self.team_members(&record);
        record.mark();
        self.round.scorer.pay(&mut record);
        self.note(Fact::Closed(Box::new(record)));
    }
}
