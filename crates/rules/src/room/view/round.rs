//! What the whole room may see of the round that is on.

use crate::room::{Buzzing, Phase, Room, RoundTerms, SeatId, Slide};
use crate::{Lang, Millis, Shown};

/// How many names a list has at most.
const NAMED: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundView<'a> {
    /// Among the game's rounds, from 1. A slide and an interval have that of the round before.
    pub number: usize,
    pub count: usize,
    pub terms: &'a RoundTerms,
    pub buzzing: Option<Buzzing>,
    pub is_finale: bool,
    pub slide: Option<&'a Slide>,
    /// Whether a joker can be played now, and the first few who have played theirs on the coming round.
    pub takes_jokers: bool,
    pub jokers: Vec<&'a str>,
    /// In last one standing, once anyone is out: how many are left, and the first few.
    pub standing: Option<(usize, Vec<&'a str>)>,
}

/// All that is known of a question while wagers are made on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Staking<'a> {
    pub category: Option<&'a str>,
    pub points: i64,
}

/// How a buzzer question stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Buzzes<'a> {
    pub answering: Option<&'a str>,
    /// Who is next in line, and how much later they pressed.
    pub next: Option<(&'a str, Millis)>,
    /// The latest few.
    pub missed: Vec<&'a str>,
    pub worth: i64,
}

impl Room {
    /// `None` in a plain game of one round with no jokers.
    pub fn round(&self) -> Option<RoundView<'_>> {
        let Room { hall, stage, night, .. } = self;
        if !(night.has_cards || night.has_jokers || hall.round.terms.tie_break) {
            return None;
        }
        let mut jokers: Vec<&str> = hall.round.jokers.iter().map(|&seat| self.side(seat)).collect();
        jokers.sort_unstable();
        jokers.dedup();
        jokers.truncate(NAMED);
        let standing = hall.round.scorer.standing().map(|seats| {
            let present = seats.iter().filter_map(|&seat| hall.seats().get(seat).ok());
            (present.clone().count(), present.take(NAMED).map(|seat| seat.name.as_str()).collect())
        });
        Some(RoundView {
            number: night.number,
            count: night.number + night.rounds_to_come(),
            terms: &hall.round.terms,
            buzzing: stage.buzzer().map(|buzzer| buzzer.buzzing),
            is_finale: stage.show().is_some_and(|show| show.is_finale),
            slide: if hall.phase == Phase::Slide { stage.slide() } else { None },
            takes_jokers: self.takes_jokers(),
            jokers,
            standing,
        })
    }

    pub fn staking(&self) -> Option<Staking<'_>> {
        if self.hall.phase != Phase::Wager {
            return None;
        }
        let record = &self.hall.open.as_ref()?.record;
        Some(Staking {
            category: record.posed()?.question().category.as_deref(),
            points: record.full,
        })
    }

    /// The questions whose answers can still be changed, each with its number in the room and in its round.
    pub fn changeable(&self, lang: Lang) -> Vec<(u32, usize, Shown)> {
        let held = self.hall.changeable();
        held.filter_map(|(question, it)| {
            Some((question, it.record.place.number, it.record.posed()?.shown(lang)))
        })
        .collect()
    }

    pub fn buzzes(&self) -> Option<Buzzes<'_>> {
        let (buzzer, record) = (self.stage.buzzer()?, self.hall.present()?);
        let attempt = &buzzer.attempt;
        let name = |seat| {
            if buzzer.buzzing == Buzzing::InTurn {
                self.side(seat)
            } else {
                self.results().name(seat)
            }
        };
        let is_standing =
            |seat: &SeatId| self.hall.open.is_some() || record.answers.contains_key(seat);
        let pressed = attempt.answering.and_then(|(_, pressed)| pressed);
        let next = attempt.line.first().zip(pressed);
        let missed = attempt.missed.iter().rev().take(NAMED).rev();
        Some(Buzzes {
            answering: attempt.answering.map(|(seat, _)| seat).filter(is_standing).map(name),
            next: next.map(|(&(later, seat), pressed)| (name(seat), (later - pressed).max(0))),
            missed: missed.map(|&seat| name(seat)).collect(),
            worth: buzzer.worth(record),
        })
    }

    /// The name of the seat's team, or else its own.
    fn side(&self, seat: SeatId) -> &str {
        let team = self.hall.seats().get(seat).ok().and_then(|seat| self.results().team_of(seat));
        team.unwrap_or(self.results().name(seat))
    }
}
