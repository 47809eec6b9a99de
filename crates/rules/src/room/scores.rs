//! The scoreboard. It is worked out from the closed heats alone, so voiding and re-marking need no
//! arithmetic of their own, and no score moves while a question is open.

use std::cmp::Reverse;

use super::SeatId;
use super::heat::Heat;
use super::seats::Seats;
use crate::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub right: bool,
    pub points: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub points: i64,
    /// On the latest closed heat.
    pub gained: i64,
    pub correct: u32,
    pub answered: u32,
    /// What the races that it finished took, which parts equal scores.
    raced: Millis,
}

impl Score {
    fn merit(&self) -> (Reverse<i64>, Millis) {
        (Reverse(self.points), self.raced)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    /// Equals share one.
    pub rank: usize,
    pub name: String,
    pub score: i64,
    pub gained: i64,
}

pub(super) struct Scores {
    /// For each seat that was there when the latest heat closed.
    seats: Vec<Score>,
    /// Those of them still in the room, the best first.
    order: Vec<SeatId>,
    pub teams: Vec<Placing>,
}

impl Scores {
    pub(super) fn of(heats: &[Heat], seats: &Seats) -> Scores {
        let counted = || heats.iter().enumerate().filter(|(_, heat)| heat.counts());
        let latest = heats.iter().rposition(|heat| heat.closed);
        let reach = |heat: &Heat| {
            heat.seated.max(heat.replies.last_key_value().map_or(0, |(seat, _)| seat + 1))
        };
        let seated = counted().map(|(_, heat)| reach(heat)).max().unwrap_or(0);
        let mut scores = vec![Score::default(); seated];
        for (index, heat) in counted() {
            for (&seat, reply) in &heat.replies {
                let (mark, score) = (heat.mark(reply), &mut scores[seat]);
                score.points += mark.points;
                score.correct += u32::from(mark.right);
                score.answered += 1;
                if latest == Some(index) {
                    score.gained = mark.points;
                }
                if heat.speed && heat.race().is_some() && mark.points > 0 {
                    score.raced += reply.taken.unwrap_or(0);
                }
            }
        }
        let present = seats.iter().map(|(seat, _)| seat).take_while(|&seat| seat < seated);
        let mut order: Vec<SeatId> = present.collect();
        order.sort_by_key(|&seat| scores[seat].merit());
        Scores { seats: scores, order, teams: teams(heats, latest, seats) }
    }

    pub(super) fn get(&self, seat: SeatId) -> Score {
        self.seats.get(seat).copied().unwrap_or_default()
    }

    pub(super) fn rank(&self, seat: SeatId) -> usize {
        let merit = self.get(seat).merit();
        1 + self.order.partition_point(|&other| self.seats[other].merit() < merit)
    }

    pub(super) fn best_first(&self) -> impl Iterator<Item = SeatId> {
        self.order.iter().copied()
    }
}

/// On each heat a team gets the average of those who were there for it, so that a latecomer does
/// not cost it the questions that they missed.
fn teams(heats: &[Heat], latest: Option<usize>, seats: &Seats) -> Vec<Placing> {
    if seats.teams.is_empty() {
        return Vec::new();
    }
    // Total and latest, in thousandths of a point: a card is worth so few that rounding would show.
    let mut totals = vec![(0, 0); seats.teams.len()];
    for (index, heat) in heats.iter().enumerate().filter(|(_, heat)| heat.counts()) {
        let mut sums = vec![(0, 0); totals.len()];
        for (id, seat) in seats.iter().filter(|&(id, _)| heat.had(id)) {
            if let Some((points, members)) = seat.team.map(|team| &mut sums[team]) {
                *points += heat.replies.get(&id).map_or(0, |reply| heat.mark(reply).points);
                *members += 1;
            }
        }
        for ((total, gained), (points, members)) in totals.iter_mut().zip(sums) {
            let average = 1_000 * points / i64::max(members, 1);
            *total += average;
            *gained = if latest == Some(index) { average } else { 0 };
        }
    }
    let whole = |thousandths: i64| (thousandths + 500) / 1_000;
    let placing = |(name, &(total, gained)): (&String, &(i64, i64))| Placing {
        rank: 1 + totals.iter().filter(|other| whole(other.0) > whole(total)).count(),
        name: name.clone(),
        score: whole(total),
        gained: whole(gained),
    };
    let mut placings: Vec<Placing> = seats.teams.iter().zip(&totals).map(placing).collect();
    placings.sort_by_key(|placing| placing.rank);
    placings
}
