//! What a room is playing now. Each kind has its own state and moves.

mod buzzer;
mod everyone;
mod interlude;
mod queue;
mod race;
mod show;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::hall::{By, Hall};
use super::results::Place;
use super::{Act, GameKind, Lineup, Objection, Phase, SeatId, Slide, Step};
use crate::{Dice, Millis, Posed, Question, Refusal};
use buzzer::Buzzer;
pub use buzzer::{LOCKOUT, Lag, MAX_DELAY};
use everyone::Everyone;
use interlude::Interlude;
use race::Race;
pub use race::{Run, Target};
pub(super) use show::{HotSeat, Show, percentages};
pub use show::{SetState, Waiting};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Stage {
    Everyone(Everyone),
    Race(Box<Race>),
    Show(Box<Show>),
    Buzzer(Box<Buzzer>),
    Interlude(Interlude),
}

/// What a room asks of its stage. The defaults suit a game in which all answer at once.
pub(super) trait Moves {
    /// Shows what it begins with, in a game of several rounds.
    fn introduce(&self, hall: &mut Hall) {
        hall.enter_phase(Phase::Title);
    }

    /// How far the round has got.
    fn place(&self, hall: &Hall) -> Place;

    /// What the host's next step does, or what it must wait for. [`Step::Podium`] says that it is over.
    fn next_step(&self, hall: &Hall) -> Result<Step, Objection>;

    /// Takes the step that [`Moves::next_step`] named.
    fn step(&mut self, step: Step, hall: &mut Hall, dice: &mut Dice) -> Result<(), Refusal>;

    /// A player's move at the latest question.
    fn act(
        &mut self,
        seat: SeatId,
        act: Act,
        by: By,
        hall: &mut Hall,
        dice: &mut Dice,
    ) -> Result<(), Refusal>;

    /// Leaves out the question that would come next.
    fn drop_next(&mut self) -> Result<(), Refusal>;

    fn reveal(&mut self, hall: &mut Hall, _: &mut Dice) -> Result<(), Refusal> {
        hall.taking().ok_or(Refusal::NotNow)?;
        hall.reveal();
        Ok(())
    }

    /// On the room's stopwatch.
    fn deadline(&self, hall: &Hall) -> Option<Millis> {
        hall.deadline()
    }

    fn expire(&mut self, hall: &mut Hall) {
        hall.reveal();
    }

    /// The game is ending, wherever it has got to.
    fn finish(&mut self, hall: &mut Hall, _: &mut Dice) {
        hall.close();
    }

    /// The seat is about to be removed.
    fn forget(&mut self, _: SeatId, _: &mut Hall) {}

    /// Called after every change, to note any fact that follows from it.
    fn settle(&mut self, _: &mut Hall) {}
}

impl Stage {
    pub(super) fn new(lineup: Lineup, dice: &mut Dice) -> Stage {
        match lineup {
            Lineup::Everyone { questions } => Stage::Everyone(Everyone::new(questions, None, dice)),
            Lineup::Show {
                rules,
                pool,
                fillers,
                reserve,
                finals,
                set,
                finger_seconds,
                preference,
                finale,
            } => {
                let pool = show::Pool::new(pool, reserve, finals, fillers, rules, preference);
                Stage::Show(Box::new(Show::new(pool, set, finger_seconds, finale)))
            }
            Lineup::Cards { setup, builtin, seconds } => {
                Stage::Race(Box::new(Race::cards(setup, builtin, seconds, dice)))
            }
            Lineup::Number { range, rounds, seconds } => {
                Stage::Race(Box::new(Race::number(range, rounds, seconds, dice)))
            }
            Lineup::Buzzer { questions, buzzing } => {
                Stage::Buzzer(Box::new(Buzzer::new(questions, buzzing, dice)))
            }
            Lineup::Slide(slide) => Stage::Interlude(Interlude::Slide(slide)),
            Lineup::Interval { seconds } => Stage::Interlude(Interlude::Interval { seconds }),
            // No night that can be played holds another.
            Lineup::Night(_) => Stage::empty(),
        }
    }

    pub(super) fn tie_break(question: Question, tied: BTreeSet<SeatId>, dice: &mut Dice) -> Stage {
        Stage::Everyone(Everyone::new(vec![question], Some(tied), dice))
    }

    pub(super) fn kind(&self) -> GameKind {
        self.race().map_or(GameKind::Quiz, Race::kind)
    }

    pub(super) fn is_round(&self) -> bool {
        !matches!(self, Stage::Interlude(_))
    }

    /// The questions that it has yet to ask, where those are settled.
    pub(super) fn coming(&self) -> Vec<&Posed> {
        match self {
            Stage::Everyone(everyone) => everyone.coming().collect(),
            Stage::Buzzer(buzzer) => buzzer.coming().collect(),
            Stage::Race(_) | Stage::Show(_) | Stage::Interlude(_) => Vec::new(),
        }
    }

    pub(super) fn slide(&self) -> Option<&Slide> {
        if let Stage::Interlude(Interlude::Slide(slide)) = self { Some(slide) } else { None }
    }

    pub(super) fn buzzer(&self) -> Option<&Buzzer> {
        if let Stage::Buzzer(buzzer) = self { Some(buzzer) } else { None }
    }

    pub(super) fn buzzer_mut(&mut self) -> Result<&mut Buzzer, Refusal> {
        if let Stage::Buzzer(buzzer) = self { Ok(buzzer) } else { Err(Refusal::NotNow) }
    }

    /// A stage with nothing left to ask.
    pub(super) fn empty() -> Stage {
        Stage::Everyone(Everyone::default())
    }

    pub(super) fn moves(&self) -> &dyn Moves {
        match self {
            Stage::Everyone(everyone) => everyone,
            Stage::Race(race) => &**race,
            Stage::Show(show) => &**show,
            Stage::Buzzer(buzzer) => &**buzzer,
            Stage::Interlude(interlude) => interlude,
        }
    }

    pub(super) fn moves_mut(&mut self) -> &mut dyn Moves {
        match self {
            Stage::Everyone(everyone) => everyone,
            Stage::Race(race) => &mut **race,
            Stage::Show(show) => &mut **show,
            Stage::Buzzer(buzzer) => &mut **buzzer,
            Stage::Interlude(interlude) => interlude,
        }
    }

    pub(super) fn race(&self) -> Option<&Race> {
        if let Stage::Race(race) = self { Some(race) } else { None }
    }

    pub(super) fn show(&self) -> Option<&Show> {
        if let Stage::Show(show) = self { Some(show) } else { None }
    }

    pub(super) fn show_mut(&mut self) -> Result<&mut Show, Refusal> {
        if let Stage::Show(show) = self { Ok(show) } else { Err(Refusal::NotNow) }
    }

    pub(super) fn hot_seat(&self) -> Option<&HotSeat> {
        self.show()?.hot.as_ref()
    }

    pub(super) fn hot_seat_mut(&mut self) -> Result<&mut HotSeat, Refusal> {
        self.show_mut()?.hot.as_mut().ok_or(Refusal::NotNow)
    }
}

/// The steps that are the same wherever all answer at once.
fn step_for_all(step: Step, hall: &mut Hall) {
    match step {
        Step::Options => {
            hall.take_answers();
            hall.enter_phase(Phase::Open);
        }
        Step::Reveal => hall.reveal(),
        _ => hall.enter_phase(Phase::Standings),
    }
}

/// Why a move that belongs to another kind of game is refused.
fn misplaced(act: &Act, by: By) -> Refusal {
    match act {
        Act::Use(_) | Act::Ring(_) | Act::Lean(_) | Act::Walk if by == By::Phone => {
            Objection::NotYours.into()
        }
        _ => Refusal::NotNow,
    }
}
