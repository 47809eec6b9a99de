//! A live room: its results so far, one stage on which a round is played, and the rounds to come.
//!
//! A [`Table`](crate::Table) runs it like any game. Whatever must outlast the game, such as a seat or
//! a closed question, is a [`Fact`] in its [`Results`]. A player's move costs the same however many
//! seats there are; opening or closing a question visits each once, and only a correction adds up
//! every answer so far.

mod admission;
mod class;
mod commands;
mod corrections;
mod hall;
mod levels;
mod look;
mod marking;
mod moves;
mod night;
mod results;
mod returning;
mod saving;
mod scoring;
mod stage;
mod stopwatch;
mod teams;
mod terms;
mod upgrade;
mod view;

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

pub use crate::Written;
pub use crate::refusal::Objection;
pub use admission::{CROWD, Newcomer, Screening};
pub use class::fits_card;
pub use hall::{Link, MAX_AWARD};
pub use levels::Levels;
pub use look::{AVATARS, Look, Photo, Slot, Sound, Theme};
pub use moves::{Act, Command, GameSetup, Lineup, Move, RoundSetup, Slide};
pub use results::{
    Answer, Award, Fact, Game, MAX_EXTRA, MAX_SEATS, MAX_TEAMS, Mark, Misfit, Placing, Record,
    Results, Round, Score, Seat, SeatId, Shared, Source, Subject, Total, Turn,
};
pub use returning::Returning;
pub use stage::{LOCKOUT, Lag, MAX_DELAY, Run, SetState, Target, Waiting};
pub use terms::{Buzzing, Format, GameKind, Pace, Phase, RoundTerms, Step, Teaming, Twist};
pub use upgrade::upgrade;
pub use view::{
    Allowed, Answered, Asked, Buzz, Buzzes, Contest, Finisher, Group, Joker, Listed, Own,
    PrintedRound, Role, RoundView, Scene, Staking, Tally, Verdict,
};

use crate::{Dice, Machine, Millis, Refusal};
use admission::Admission;
use hall::Hall;
use night::Night;
use stage::Stage;

/// The most questions, cards or numbers in one game.
pub const MAX_QUESTIONS: usize = 500;
/// The most questions in a round whose answers are shown at its end.
pub const MAX_HELD: usize = 50;
/// The most rounds, slides and intervals in one game.
pub const MAX_ROUNDS: usize = 100;
/// A room that has asked this many in all starts no further game.
const MAX_ASKED: u32 = 5_000;

#[derive(Serialize, Deserialize)]
pub struct Room {
    hall: Hall,
    admission: Admission,
    stage: Stage,
    night: Night,
}

impl Machine for Room {
    type Setup = GameSetup;
    type Move = Move;

    fn can_start(setup: &GameSetup) -> bool {
        setup.lineup.is_playable()
    }

    fn start(setup: GameSetup, dice: &mut Dice, now: Millis) -> Room {
        let mut hall = Hall::new(now);
        let (night, stage) = Night::set_up(setup, &mut hall, dice);
        Room { hall, admission: Admission::default(), stage, night }
    }

    fn play(&mut self, mv: Move, dice: &mut Dice, now: Millis) -> Result<(), Refusal> {
        let before = self.hall.watch;
        self.hall.watch.set(now);
        let played = match mv {
            Move::Enter { token, name, link, source, returning } => {
                let seats = self.hall.seats();
                let is_new = seats.by_token(&token).or(seats.on_device(&source)).is_none();
                match name.as_ref().and_then(|name| seats.named(name).ok()) {
                    Some(seat) if returning && is_new => {
                        self.admission.ask_back(seat, token).map_err(Refusal::from)
                    }
                    _ => self.admission.enter(token, name, link, source, &mut self.hall),
                }
            }
            Move::Leave { seat, link } => self.hall.leave(seat, link),
            Move::Act { seat, question, act } => self.act(seat, question, act, dice),
            Move::Team { seat, team } => self.hall.pick_team(seat, &team),
            Move::Photo { seat, photo } => self.hall.set_photo(seat, Some(photo)),
            Move::Command { prompt, command } => self.command(prompt, command, dice),
            Move::Begin(setup) => self.next_game(*setup, dice),
        };
        match played {
            Ok(()) => self.stage.moves_mut().settle(&mut self.hall),
            Err(_) => self.hall.watch = before,
        }
        played
    }

    fn deadline(&self) -> Option<Millis> {
        self.hall.watch.when(self.stage.moves().deadline(&self.hall)?)
    }

    fn expire(&mut self) {
        if let Some(deadline) = self.deadline() {
            self.hall.watch.set(deadline);
        }
        let moves = self.stage.moves_mut();
        moves.expire(&mut self.hall);
        moves.settle(&mut self.hall);
    }

    fn resume(&mut self) {
        self.hall.resume();
    }
}

impl Room {
    pub fn results(&self) -> &Results {
        &self.hall.results
    }

    /// The [identities](crate::Question::identity) of the questions that have been used up.
    pub fn seen(&self) -> HashSet<String> {
        let games = self.results().games();
        let played = games.iter().filter(|game| !game.rehearsal).flat_map(|game| &game.records);
        let is_real = games.last().is_some_and(|game| !game.rehearsal);
        let mut open = Vec::new();
        if is_real {
            open.extend(self.hall.unclosed().map(|(_, open)| &open.record));
        }
        played
            .chain(open)
            .flat_map(|record| record.posed().into_iter().chain(record.others.values()))
            .map(|posed| posed.question().identity())
            .collect()
    }

    /// Rises whenever a move changes more than its own seat's view, the tally and the roster.
    pub fn version(&self) -> u64 {
        self.hall.version
    }

    /// How often it has been taken up again.
    pub fn resumed(&self) -> u32 {
        self.hall.resumed
    }

    pub fn contestant(&self) -> Option<SeatId> {
        self.stage.hot_seat().map(|hot| hot.seat)
    }

    /// The seat of whoever holds the token that has this digest.
    pub fn seat_of(&self, token: &str) -> Option<SeatId> {
        self.hall.seats().by_token(token)
    }

    /// The connection that has the seat now, or why none can.
    pub fn link(&self, seat: SeatId) -> Result<Option<Link>, Objection> {
        self.hall.seats().get(seat).map(|_| self.hall.link(seat))
    }

    /// What the host's next step does, or what it must wait for.
    pub fn next_step(&self) -> Result<Step, Objection> {
        let step = match self.hall.phase {
            Phase::Podium => return Err(Objection::GameOver),
            Phase::Lobby if self.night.has_cards => Step::Start,
            _ => self.stage.moves().next_step(&self.hall)?,
        };
        Ok(match step {
            Step::Podium if self.night.coming.is_empty() => Step::Podium,
            Step::Podium if self.hall.phase == Phase::Revealed => Step::Standings,
            Step::Podium => Step::Round,
            step => step,
        })
    }

    /// A move made on a player's own phone.
    fn act(
        &mut self,
        seat: SeatId,
        question: u32,
        act: Act,
        dice: &mut Dice,
    ) -> Result<(), Refusal> {
        self.hall.seats().get(seat)?;
        let is_held = self.hall.unclosed().any(|it| it.0 == question) && self.hall.holds_answers();
        match act {
            Act::Joker(played) => self.play_joker(seat, played),
            Act::Avatar(avatar) => self.hall.choose_avatar(seat, avatar),
            _ if question != self.hall.latest() && !is_held => Err(Refusal::Stale),
            _ if self.hall.watch.is_paused() => Err(Objection::Paused.into()),
            Act::Answer(response) if is_held => self.hall.change_response(seat, question, response),
            _ if question != self.hall.latest() => Err(Refusal::Stale),
            act => self.stage.moves_mut().act(seat, act, hall::By::Phone, &mut self.hall, dice),
        }
    }

    fn next_game(&mut self, setup: GameSetup, dice: &mut Dice) -> Result<(), Refusal> {
        if !setup.lineup.is_playable() {
            return Err(Objection::OutOfQuestions.into());
        }
        if self.hall.asked() >= MAX_ASKED {
            return Err(Objection::TooManyQuestions.into());
        }
        self.finish(dice);
        (self.night, self.stage) = Night::set_up(setup, &mut self.hall, dice);
        self.admission.ended = false;
        Ok(())
    }

    fn finish(&mut self, dice: &mut Dice) {
        self.stage.moves_mut().finish(&mut self.hall, dice);
        self.night.coming.clear();
        self.hall.watch.pause(false);
        self.hall.enter_phase(Phase::Podium);
    }
}
