//! A buzzer round: one player at a time answers aloud, and the host judges.

mod lag;
mod letters;
mod line;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::queue::Queue;
use super::{Moves, misplaced, step_for_all};
use crate::room::hall::{By, Hall};
use crate::room::results::{Answer, Audience, Place, Record, Subject};
use crate::room::{Act, Buzzing, Objection, Phase, SeatId, Step};
use crate::{Dice, Millis, Posed, Question, Refusal, Shown};
pub use lag::{Lag, MAX_DELAY};
use letters::Letters;
use line::Line;

/// How long a false start locks a buzzer.
pub const LOCKOUT: Millis = 1_000;

#[derive(Serialize, Deserialize)]
pub(in crate::room) struct Buzzer {
    pub buzzing: Buzzing,
    questions: Queue<Posed>,
    /// The rest is about the present question.
    pub attempt: Attempt,
}

#[derive(Default, Serialize, Deserialize)]
pub(in crate::room) struct Attempt {
    pub line: Line,
    /// Who is answering, and when they pressed, unless it is their turn.
    pub answering: Option<(SeatId, Option<Millis>)>,
    /// Those who have missed, in order.
    pub missed: Vec<SeatId>,
    /// How many false starts each has made, and when the last.
    pub false_starts: BTreeMap<SeatId, (u32, Millis)>,
    letters: Option<Letters>,
}

/// Whether two seats are one, or of one team, and so have one try between them.
fn are_one(hall: &Hall, seat: SeatId, other: SeatId) -> bool {
    let team = |seat| hall.seats().get(seat).ok()?.team;
    seat == other || (team(seat).is_some() && team(seat) == team(other))
}

/// A seat for each player, or for each team, in the order of joining.
fn sides(hall: &Hall) -> Vec<SeatId> {
    let seats = hall.seats();
    match seats.teams() {
        [] => seats.iter().map(|(seat, _)| seat).collect(),
        teams => teams.iter().filter_map(|&team| seats.members(team).next()).collect(),
    }
}

impl Buzzer {
    pub(super) fn new(questions: Vec<Question>, buzzing: Buzzing, dice: &mut Dice) -> Buzzer {
        let questions = questions.into_iter().map(|it| Posed::new(it, dice)).collect();
        Buzzer { buzzing, questions, attempt: Attempt::default() }
    }

    pub(super) fn coming(&self) -> impl Iterator<Item = &Posed> {
        self.questions.coming.iter()
    }

    /// Takes away whatever of an open question has yet to appear.
    pub(in crate::room) fn hide_unseen(&self, shown: &mut Shown) {
        if let Some(letters) = self.attempt.letters.as_ref().filter(|letters| !letters.is_whole()) {
            letters.cut(&mut shown.text);
            shown.options.clear();
        }
    }

    /// What a right answer earns now: half once anyone has missed, but never nothing.
    pub(in crate::room) fn worth(&self, record: &Record) -> i64 {
        if self.attempt.missed.is_empty() {
            record.full
        } else {
            (record.full / 2).max(1).min(record.full)
        }
    }

    pub(in crate::room) fn has_missed(&self, seat: SeatId, hall: &Hall) -> bool {
        self.attempt.missed.iter().any(|&other| are_one(hall, seat, other))
    }

    /// Whether the seat, or its team, is answering or in line.
    pub(in crate::room) fn has_pressed(&self, seat: SeatId, hall: &Hall) -> bool {
        let Attempt { line, answering, .. } = &self.attempt;
        let is_own = |other| are_one(hall, seat, other);
        // A team has one place in line, so with teams the line is short.
        let is_in_line = match hall.seats().teams() {
            [] => line.seats().contains(&seat),
            _ => line.seats().iter().copied().any(is_own),
        };
        is_in_line || answering.is_some_and(|(other, _)| is_own(other))
    }

    fn ask_next(&mut self, hall: &mut Hall) -> Result<(), Refusal> {
        let posed = self.questions.take()?;
        let (question, now) = (posed.question(), hall.watch.now());
        let letters = (self.buzzing == Buzzing::Letters)
            .then(|| Letters::new(&question.wordings[0].text, now));
        let seconds = if self.buzzing == Buzzing::InTurn { None } else { question.seconds };
        hall.ask(
            Record::new(Subject::Question(posed), self.questions.place(), Audience::Buzzers),
            seconds,
        );
        self.attempt = Attempt { letters, ..Attempt::default() };
        if self.buzzing == Buzzing::First {
            hall.enter_phase(Phase::Reading);
        } else {
            step_for_all(Step::Options, hall);
            self.pass_on(hall);
        }
        Ok(())
    }

    fn press(
        &mut self,
        seat: SeatId,
        delay: Millis,
        by: By,
        hall: &mut Hall,
    ) -> Result<(), Refusal> {
        let now = hall.watch.now();
        let opened = hall.open.as_ref().ok_or(Refusal::Stale)?.opened;
        if self.buzzing == Buzzing::InTurn || self.has_missed(seat, hall) {
            return Err(Objection::ForOthers.into());
        } else if by == By::Phone && hall.came_late(seat) {
            return Err(Objection::JoinedLate.into());
        } else if self.has_pressed(seat, hall) {
            return Err(Refusal::Stale);
        }
        let Attempt { line, false_starts, answering, .. } = &mut self.attempt;
        let Some(opened) = opened else {
            let (count, last) = false_starts.entry(seat).or_default();
            (*count, *last) = (*count + 1, now);
            return Ok(());
        };
        if false_starts.get(&seat).is_some_and(|&(_, last)| now < last + LOCKOUT) {
            return Err(Objection::BuzzerLocked.into());
        }
        let pressed = (now - delay.clamp(0, MAX_DELAY)).max(opened);
        let place = line.join(pressed, seat);
        // The margin is the first in line's.
        hall.version += u64::from(place == 0 && answering.is_some());
        Ok(())
    }

    /// Gives the question to whoever is next. With nobody in line, the buzzers are open again.
    fn pass_on(&mut self, hall: &mut Hall) {
        let sides = sides(hall);
        let first = (self.questions.place().number - 1) % sides.len().max(1);
        let mut in_turn = sides[first..].iter().chain(&sides[..first]);
        let Some(&next) = in_turn.find(|&&seat| !self.has_missed(seat, hall)) else {
            self.attempt.answering = None;
            // With no players at all, the host has the question to themselves.
            return if sides.is_empty() { hall.enter_phase(Phase::Open) } else { hall.reveal() };
        };
        let Attempt { line, answering, letters, .. } = &mut self.attempt;
        *answering = match self.buzzing {
            Buzzing::InTurn => Some((next, None)),
            _ => line.take_first().map(|(pressed, seat)| (seat, Some(pressed))),
        };
        letters.iter_mut().for_each(|letters| letters.since = hall.watch.now());
        hall.stop_clock(answering.is_some());
        hall.enter_phase(Phase::Open);
    }

    pub(in crate::room) fn judge(&mut self, right: bool, hall: &mut Hall) -> Result<(), Refusal> {
        let (seat, _) = self.attempt.answering.ok_or(Refusal::NotNow)?;
        let worth = Some(self.worth(&hall.taking().ok_or(Refusal::NotNow)?.record));
        hall.keep_answer(seat, Answer { right, worth, ..Answer::default() }, false);
        if right {
            hall.reveal();
        } else {
            self.attempt.missed.push(seat);
            self.pass_on(hall);
        }
        Ok(())
    }
}

impl Moves for Buzzer {
    fn place(&self, _: &Hall) -> Place {
        self.questions.place()
    }

    fn next_step(&self, hall: &Hall) -> Result<Step, Objection> {
        match hall.phase {
            Phase::Reading => Ok(Step::Buzzers),
            Phase::Open if self.attempt.answering.is_some() => Err(Objection::JudgementNeeded),
            phase => Ok(self.questions.next_step(phase)),
        }
    }

    fn step(&mut self, step: Step, hall: &mut Hall, _: &mut Dice) -> Result<(), Refusal> {
        match step {
            Step::Start | Step::Question => self.ask_next(hall)?,
            Step::Buzzers => step_for_all(Step::Options, hall),
            step => step_for_all(step, hall),
        }
        Ok(())
    }

    fn act(
        &mut self,
        seat: SeatId,
        act: Act,
        by: By,
        hall: &mut Hall,
        _: &mut Dice,
    ) -> Result<(), Refusal> {
        match act {
            Act::Buzz { delay } => self.press(seat, delay, by, hall),
            other => Err(misplaced(&other, by)),
        }
    }

    fn drop_next(&mut self) -> Result<(), Refusal> {
        self.questions.drop_next()
    }

    /// The first press waits until no earlier one can still arrive. The letters stop at once.
    fn deadline(&self, hall: &Hall) -> Option<Millis> {
        let Attempt { line, answering, letters, .. } = &self.attempt;
        if hall.taking().is_none() || answering.is_some() {
            return None;
        }
        let decided = line.first().map(|(pressed, _)| pressed + MAX_DELAY);
        decided.or_else(|| letters.as_ref()?.next_at()).or_else(|| hall.deadline())
    }

    fn expire(&mut self, hall: &mut Hall) {
        match &mut self.attempt.letters {
            _ if self.attempt.line.first().is_some() => self.pass_on(hall),
            Some(letters) if !letters.is_whole() => {
                letters.grow(hall.watch.now());
                hall.version += 1;
            }
            _ => hall.reveal(),
        }
    }

    fn forget(&mut self, seat: SeatId, hall: &mut Hall) {
        self.attempt.line.leave(seat);
        if self.attempt.answering.is_some_and(|it| it.0 == seat) && hall.taking().is_some() {
            self.attempt.missed.push(seat);
            self.pass_on(hall);
        }
        self.attempt.missed.retain(|&other| other != seat);
    }
}
