//! Putting mistakes right: taking a move back, and voiding or re-marking a question.

use super::heat::Subject;
use super::hot_seat::HotSeat;
use super::{Phase, Room};
use crate::{Dice, Refusal};

impl Room {
    pub(super) fn take_back(&mut self, name: Option<&str>) -> Result<(), Refusal> {
        let seat = name.map(|name| self.seats.named(name)).transpose()?;
        let Some(seat) = seat.filter(|&seat| !self.is_contestant(seat)) else {
            return self.take_back_lock_in();
        };
        let heat = self.open_heat_mut().filter(|heat| heat.ballot().is_some());
        heat.and_then(|heat| heat.replies.remove(&seat)).ok_or(Refusal::NotNow)?;
        self.expect(seat);
        Ok(())
    }

    pub(super) fn void(&mut self, question: Option<u32>, void: bool) -> Result<(), Refusal> {
        let latest = self.heats.len() as u32;
        let question = question.unwrap_or(latest);
        let in_hot_seat = question == latest && self.is_contestants_question();
        let heat = self.heat_mut(question)?;
        let newly = void && !heat.void;
        heat.void = void || heat.opened.is_none() && heat.closed;
        if newly && !heat.closed {
            self.close();
        }
        if newly && in_hot_seat {
            self.replay_rung();
        }
        self.rescore();
        Ok(())
    }

    pub(super) fn remark(
        &mut self,
        question: u32,
        right: Vec<usize>,
        dice: &mut Dice,
    ) -> Result<(), Refusal> {
        let in_hot_seat = question as usize == self.heats.len() && self.is_contestants_question();
        let heat = self.heat_mut(question)?;
        match &mut heat.subject {
            Subject::Ballot(ballot) if heat.closed => ballot.remark(right.clone())?,
            _ => return Err(Refusal::NotNow),
        }
        self.rescore();
        if in_hot_seat { self.judge_again(&right, dice) } else { Ok(()) }
    }

    /// Whether the latest question was put to whoever is in the hot seat now.
    fn is_contestants_question(&self) -> bool {
        self.hot_seat().is_some() && self.phase != Phase::Intro
    }

    /// Undoes a lock-in; or the verdict on one, a walk-away or the end of the clock. The rest of the
    /// room keeps its answers.
    fn take_back_lock_in(&mut self) -> Result<(), Refusal> {
        let deciding = matches!(self.phase, Phase::Options | Phase::Open);
        let hot = self.hot_seat_mut()?;
        if let Some(stayed) = hot.stayed.take() {
            hot.quiz = stayed;
            self.conduct(Phase::Revealed);
            return Ok(());
        }
        if !deciding || hot.locked.is_none() {
            hot.quiz = hot.before.take().ok_or(Refusal::NotNow)?;
        }
        (hot.locked, hot.waiting) = (None, None);
        let seat = hot.seat;
        if let Some(heat) = self.heats.last_mut() {
            heat.replies.remove(&seat);
        }
        self.rescore();
        self.conduct(Phase::Options);
        Ok(())
    }

    /// The present question has been struck. The contestant gets back what it cost them, lifelines
    /// too, and will get another for the same rung.
    fn replay_rung(&mut self) {
        if let Ok(hot) = self.hot_seat_mut() {
            (hot.quiz, hot.stayed) = (hot.fresh.clone(), None);
            (hot.before, hot.replay, hot.locked, hot.waiting) = (None, true, None, None);
            self.conduct(Phase::Revealed);
        }
    }

    /// The present question has another key, so the contestant's answer gets its verdict again.
    fn judge_again(&mut self, right: &[usize], dice: &mut Dice) -> Result<(), Refusal> {
        let Ok(hot) = self.hot_seat_mut() else { return Ok(()) };
        let mut judged = hot.before.clone().filter(|_| hot.quiz.is_answered());
        if let Some(first) = judged.as_mut().and_then(|quiz| quiz.unmiss(right)) {
            hot.locked = Some(first);
        }
        let key = hot.locked.filter(|option| right.contains(option)).unwrap_or(right[0]);
        let copies = [&mut judged, &mut hot.before, &mut hot.stayed].into_iter().flatten();
        copies.chain([&mut hot.quiz]).for_each(|quiz| quiz.rekey(key));
        let Some(judged) = judged else { return Ok(()) };
        let walked = hot.stayed.take().is_some();
        hot.quiz = judged;
        self.phase = Phase::Options;
        self.give_verdict(dice)?;
        let climbed = |hot: &HotSeat| !hot.quiz.is_asking() && !hot.quiz.is_over();
        if walked && self.hot_seat().is_some_and(climbed) { self.walk_away(dice) } else { Ok(()) }
    }
}
