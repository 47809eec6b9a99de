//! A room's results: its seats, and its games' closed questions. They are built from facts alone, with no
//! rule of any game, so a rule can change without changing anyone's past.

mod facts;
mod record;
mod round;
mod scores;
mod seats;
mod source;
mod turn;

use std::collections::BTreeMap;
use std::sync::OnceLock;

use crate::cards::Totals;
pub(super) use facts::Correction;
pub use facts::{Fact, Misfit};
pub use record::{Answer, Mark, Record, Subject};
pub(super) use record::{Audience, FULL_POINTS, Place};
pub use round::{Award, Round, Total};
pub use scores::{Placing, Score};
pub use seats::{MAX_EXTRA, MAX_SEATS, MAX_TEAMS, Seat, SeatId};
pub(super) use seats::{Seats, TeamId};
pub use source::{Shared, Source};
pub use turn::Turn;

use super::GameKind;
use scores::Scores;

/// One of a room's games, as far as it has been played.
#[derive(Clone)]
pub struct Game {
    pub title: String,
    pub kind: GameKind,
    /// It is dropped when the next game begins, and its questions are not used up.
    pub rehearsal: bool,
    /// How many questions the room had asked before it.
    pub(super) after: u32,
    pub(super) records: Vec<Record>,
    pub(super) rounds: Vec<Round>,
    pub awards: Vec<Award>,
    /// By the number of each one's first question.
    pub(super) turns: BTreeMap<u32, Turn>,
}

impl Game {
    /// Its closed questions, each with its number in the room.
    pub fn records(&self) -> impl Iterator<Item = (u32, &Record)> {
        (self.after + 1..).zip(&self.records)
    }

    /// Its rounds, each with its closed questions.
    pub fn rounds(&self) -> impl DoubleEndedIterator<Item = (&Round, &[Record])> {
        let place = |round: &Round| ((round.after - self.after) as usize).min(self.records.len());
        self.rounds.iter().enumerate().map(move |(index, round)| {
            let end = self.rounds.get(index + 1).map_or(self.records.len(), place);
            (round, &self.records[place(round)..end])
        })
    }

    /// What the game is marked out of, and the mark of each seat that took part: its points if it was played
    /// for the questions' own, and otherwise its right answers.
    pub fn marks(&self) -> (i64, BTreeMap<SeatId, i64>) {
        let has_points = self.rounds.iter().any(|round| round.terms.points.is_some());
        let (mut out_of, mut marks) = (0, BTreeMap::new());
        for (round, records) in self.rounds() {
            for record in records.iter().filter(|record| record.is_scored() && !record.void) {
                out_of += if has_points { record.full } else { 1 };
                for (&seat, answer) in &record.answers {
                    let points = if round.totals.contains_key(&seat) { 0 } else { answer.points };
                    *marks.entry(seat).or_default() +=
                        if has_points { points } else { answer.right.into() };
                }
            }
        }
        if has_points {
            let totals = self.rounds.iter().flat_map(|round| &round.totals);
            let totals = totals.map(|(&seat, total)| (seat, total.points));
            let awards = self.awards.iter().filter_map(|award| Some((award.seat?, award.points)));
            for (seat, points) in totals.chain(awards) {
                *marks.entry(seat).or_default() += points;
            }
        }
        (out_of, marks)
    }

    /// A seat's count over the card races that it was there for, if any. One that is struck out is only drawn.
    pub fn card_totals(&self, seat: SeatId) -> Option<Totals> {
        let mut totals = Totals::default();
        let races = self.records.iter().filter(|it| matches!(it.subject, Subject::Card { .. }));
        for record in races.filter(|record| seat < record.seated) {
            totals.drawn += 1;
            if let Some(answer) = record.answers.get(&seat).filter(|_| !record.void) {
                totals.guesses += answer.attempts;
                totals.correct += u32::from(answer.right);
                totals.points = totals.points.saturating_add(answer.points.try_into().unwrap_or(0));
            }
        }
        totals.incorrect = totals.guesses.saturating_sub(totals.correct);
        (totals.drawn > 0).then_some(totals)
    }

    pub fn turns(&self) -> impl Iterator<Item = &Turn> {
        self.turns.values()
    }
}

#[derive(Clone, Default)]
pub struct Results {
    pub(super) seats: Seats,
    /// The last is the present one.
    pub(super) games: Vec<Game>,
    /// Worked out when first looked at, added to as questions close, and forgotten at a correction.
    scores: OnceLock<Scores>,
}

impl Results {
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// Every closed question, with its number.
    pub fn records(&self) -> impl Iterator<Item = (u32, &Record)> {
        self.games.iter().flat_map(Game::records)
    }

    /// The rounds of all its games, each with its closed questions.
    pub fn rounds(&self) -> impl DoubleEndedIterator<Item = (&Round, &[Record])> {
        self.games.iter().flat_map(Game::rounds)
    }

    /// Whom an award went to.
    pub fn recipient(&self, award: &Award) -> &str {
        match (award.seat, award.team) {
            (Some(seat), _) => self.name(seat),
            (None, team) => team.map_or("", |(team, _)| self.seats.team_name(team)),
        }
    }

    pub fn record(&self, question: u32) -> Option<&Record> {
        let game = &self.games[self.game_of(question)?];
        game.records.get((question - game.after - 1) as usize)
    }

    /// Those who are in the room, in the order of joining.
    pub fn seats(&self) -> impl Iterator<Item = (SeatId, &Seat)> {
        self.seats.iter()
    }

    pub fn name(&self, seat: SeatId) -> &str {
        self.seats.name(seat)
    }

    pub fn team_of(&self, seat: &Seat) -> Option<&str> {
        seat.team.map(|team| self.seats.team_name(team))
    }

    /// How many questions have closed, those of rehearsals too.
    pub(super) fn asked(&self) -> u32 {
        self.games.last().map_or(0, |game| game.after + game.records.len() as u32)
    }

    /// The turn in the hot seat that this question was a rung of, and the number of its first.
    pub(super) fn turn_with(&self, question: u32) -> Option<(u32, &Turn)> {
        let (&first, turn) =
            self.games[self.game_of(question)?].turns.range(..=question).next_back()?;
        turn.rungs.iter().any(|rung| rung.0 == question).then_some((first, turn))
    }

    fn game_of(&self, question: u32) -> Option<usize> {
        self.games.partition_point(|game| game.after < question).checked_sub(1)
    }
}
