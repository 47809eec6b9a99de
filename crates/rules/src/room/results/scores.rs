//! The scoreboard: the sums of the closed questions' points. No score moves while a question is open.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::{Audience, Record, Results, Round, SeatId, Seats, TeamId};
use crate::Millis;

/// The places on the podium.
const PODIUM: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub points: i64,
    /// On the latest closed question.
    pub gained: i64,
    pub correct: u32,
    pub answered: u32,
    /// What the races that it finished took, which parts equal scores.
    raced: Millis,
    /// Its place in the tie-breaks since the last points were earned.
    tie: usize,
}

impl Score {
    fn merit(&self) -> (Reverse<i64>, Millis, usize) {
        (Reverse(self.points), self.raced, self.tie)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing {
    /// Equals share one.
    pub rank: usize,
    pub name: String,
    pub avatar: Option<u8>,
    pub score: i64,
    pub gained: i64,
    /// On the last of a list that is cut short: how many of its equals are left out.
    pub more: usize,
}

/// In thousandths of a point: a card is worth so few that rounding would show.
#[derive(Clone, Copy, Default)]
struct TeamScore {
    total: i64,
    gained: i64,
    tie: usize,
}

#[derive(Clone, Default)]
pub(super) struct Scores {
    /// For each seat that was there when the latest question closed.
    seats: Vec<Score>,
    /// Those of them still in the room, the best first.
    order: Vec<SeatId>,
    /// For each team that anyone has played for.
    teams: BTreeMap<TeamId, TeamScore>,
}

impl Scores {
    fn of(results: &Results) -> Scores {
        let mut scores = Scores::default();
        for game in &results.games {
            for (round, records) in game.rounds() {
                records.iter().for_each(|record| scores.add_record(record, round));
                for (&seat, total) in &round.totals {
                    scores.add_points(total.points, Some(seat), total.team.map(|team| (team, 1)));
                }
            }
            game.awards.iter().for_each(|it| scores.add_points(it.points, it.seat, it.team));
        }
        scores.sort(&results.seats);
        scores
    }

    pub(super) fn sort(&mut self, seats: &Seats) {
        let present = seats.iter().map(|(seat, _)| seat);
        self.order = present.take_while(|&seat| seat < self.seats.len()).collect();
        self.order.sort_by_key(|&seat| self.seats[seat].merit());
    }

    /// Adds the question that follows those that it has.
    pub(super) fn add_record(&mut self, record: &Record, round: &Round) {
        self.seats.iter_mut().for_each(|score| score.gained = 0);
        self.teams.values_mut().for_each(|score| score.gained = 0);
        if record.void {
            return;
        }
        let answering = record.answers.last_key_value().map_or(0, |(seat, _)| seat + 1);
        self.grow_to(record.seated.max(answering));
        if record.is_scored() {
            self.seats.iter_mut().for_each(|score| score.tie = 0);
            self.teams.values_mut().for_each(|score| score.tie = 0);
            self.add_players(record, round);
            self.add_teams(record);
        } else if matches!(record.audience, Audience::Tied(_)) {
            self.break_ties(record);
        }
    }

    fn grow_to(&mut self, seats: usize) {
        self.seats.resize(self.seats.len().max(seats), Score::default());
    }

    fn add_points(&mut self, points: i64, seat: Option<SeatId>, team: Option<(TeamId, u32)>) {
        if let Some(seat) = seat {
            self.grow_to(seat + 1);
            self.seats[seat].points += points;
        }
        if let Some((team, members)) = team {
            self.teams.entry(team).or_default().total += 1_000 * points / i64::from(members.max(1));
        }
    }

    fn add_players(&mut self, record: &Record, round: &Round) {
        for (&seat, answer) in &record.answers {
            let score = &mut self.seats[seat];
            score.gained = if round.totals.contains_key(&seat) { 0 } else { answer.points };
            score.points += score.gained;
            score.correct += u32::from(answer.right);
            score.answered += 1;
            if record.speed
                && record.posed().is_none()
                && answer.points > 0
                && round.terms.points.is_none()
            {
                score.raced += answer.taken.unwrap_or(0);
            }
        }
    }

    /// An earlier tie-break counts before a later one, and a team has its nearest guess.
    fn break_ties(&mut self, record: &Record) {
        let behind = |seat: SeatId| record.answers.get(&seat).map_or(u32::MAX, |it| it.behind);
        let of_team = |team: TeamId| {
            let members = record.teams.iter().filter(|member| *member.1 == team);
            members.map(|(&seat, _)| behind(seat)).min().unwrap_or(u32::MAX)
        };
        refine(
            self.seats
                .iter_mut()
                .enumerate()
                .map(|(seat, it)| (&mut it.tie, behind(seat)))
                .collect(),
        );
        refine(self.teams.iter_mut().map(|(&team, it)| (&mut it.tie, of_team(team))).collect());
    }

    /// A team gets the average of its members.
    fn add_teams(&mut self, record: &Record) {
        let mut sums = BTreeMap::<TeamId, (i64, i64)>::new();
        for (&seat, &team) in &record.teams {
            let (points, members) = sums.entry(team).or_default();
            *points += self.get(seat).gained;
            *members += 1;
        }
        for (team, (points, members)) in sums {
            let score = self.teams.entry(team).or_default();
            score.gained = 1_000 * points / members;
            score.total += score.gained;
        }
    }

    fn get(&self, seat: SeatId) -> Score {
        self.seats.get(seat).copied().unwrap_or_default()
    }
}

/// Parts equal places by the numbers beside them, the least first.
fn refine(places: Vec<(&mut usize, u32)>) {
    let all: BTreeSet<(usize, u32)> = places.iter().map(|(place, by)| (**place, *by)).collect();
    let all = Vec::from_iter(all);
    for (place, by) in places {
        *place = all.partition_point(|other| *other < (*place, by));
    }
}

impl Results {
    fn scores(&self) -> &Scores {
        self.scores.get_or_init(|| Scores::of(self))
    }

    /// The names of those who share the highest shared place on the podium, and their seats. They are
    /// teams, if there are any.
    pub(in crate::room) fn tied(&self) -> (Vec<String>, BTreeSet<SeatId>) {
        let has_teams = !self.seats.teams().is_empty();
        let has_played =
            |seat: &SeatId| self.score(*seat).answered > 0 || self.score(*seat).points != 0;
        let ranked: Vec<(usize, String)> = if has_teams {
            self.best_teams(usize::MAX).into_iter().map(|team| (team.rank, team.name)).collect()
        } else {
            let ranks = self.scores().order.iter().map(|&seat| (self.rank(seat), seat));
            let on_podium =
                ranks.take_while(|&(rank, _)| rank <= PODIUM).filter(|it| has_played(&it.1));
            on_podium.map(|(rank, seat)| (rank, self.name(seat).to_owned())).collect()
        };
        let shared =
            ranked.chunk_by(|a, b| a.0 == b.0).find(|it| it.len() > 1 && it[0].0 <= PODIUM);
        let names: Vec<String> =
            shared.into_iter().flatten().map(|(_, name)| name.clone()).collect();
        let seats_of = |name: &String| match self.seats.team_named(name) {
            Ok(team) => self.seats.members(team).collect(),
            Err(_) => Vec::from_iter(self.seats.named(name)),
        };
        let seats = names.iter().flat_map(seats_of).collect();
        (names, seats)
    }

    pub fn score(&self, seat: SeatId) -> Score {
        self.scores().get(seat)
    }

    pub fn rank(&self, seat: SeatId) -> usize {
        let (Scores { seats, order, .. }, merit) = (self.scores(), self.score(seat).merit());
        1 + order.partition_point(|&other| seats[other].merit() < merit)
    }

    /// The first `count` players. Of those with no points it names all or none: a few picked from a
    /// class would be shown up.
    pub fn best_players(&self, count: usize) -> Vec<Placing> {
        let Scores { seats, order, .. } = self.scores();
        let has_none = |seat: &SeatId| seats[*seat].points == 0;
        let some_left_out = order.get(count).is_some_and(has_none);
        let named = order.iter().take(count).filter(|seat| !(some_left_out && has_none(seat)));
        let placing = |&seat: &SeatId| Placing {
            rank: self.rank(seat),
            name: self.name(seat).to_owned(),
            avatar: self.seats.all[seat].seat.avatar,
            score: seats[seat].points,
            gained: seats[seat].gained,
            more: 0,
        };
        let mut players: Vec<Placing> = named.map(placing).collect();
        if let Some(last) = players.get_mut(count.wrapping_sub(1)) {
            let merit = seats[order[count - 1]].merit();
            last.more = order.partition_point(|&other| seats[other].merit() <= merit) - count;
        }
        players
    }

    /// The first `count` of the teams that there now are.
    pub fn best_teams(&self, count: usize) -> Vec<Placing> {
        let mut teams = self.place_teams(self.seats.teams());
        let left_out = teams.split_off(count.min(teams.len()));
        if let Some(last) = teams.last_mut() {
            last.more = left_out.iter().filter(|team| team.rank == last.rank).count();
        }
        teams
    }

    /// The teams that there now are, and any former ones that played, the best first.
    pub fn all_teams(&self) -> Vec<Placing> {
        let present = self.seats.teams();
        let former = self.scores().teams.keys().filter(|team| !present.contains(team));
        self.place_teams(&present.iter().chain(former).copied().collect::<Vec<_>>())
    }

    fn place_teams(&self, teams: &[TeamId]) -> Vec<Placing> {
        let score = |team: &TeamId| self.scores().teams.get(team).copied().unwrap_or_default();
        let whole = |thousandths: i64| (thousandths + 500).div_euclid(1_000);
        let total = |team: &TeamId| whole(score(team).total);
        let merit = |team: &TeamId| (Reverse(total(team)), score(team).tie);
        let placing = |team: &TeamId| Placing {
            rank: 1 + teams.iter().filter(|other| merit(other) < merit(team)).count(),
            name: self.seats.team_name(*team).to_owned(),
            avatar: None,
            score: total(team),
            gained: whole(score(team).gained),
            more: 0,
        };
        let mut placings: Vec<Placing> = teams.iter().map(placing).collect();
        placings.sort_by_key(|placing| placing.rank);
        placings
    }
}
