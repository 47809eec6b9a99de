//! The seats, one by one.

use std::collections::BTreeMap;

use super::{Answered, Buzz, Group, Joker, Listed, Own, Role};
use crate::room::{Buzzing, Phase, Room, SeatId, Shared, Waiting};
use crate::{Response, fold};

impl Room {
    /// The seats whose names hold `text`, in the order of joining.
    pub fn roster(&self, text: &str) -> impl DoubleEndedIterator<Item = Listed<'_>> {
        let (hall, show) = (&self.hall, self.stage.show());
        let has_answered = move |seat| match &hall.open {
            _ if hall.phase == Phase::Checking => self.has_complete_paper(seat),
            Some(open) if hall.phase == Phase::Wager => open.wagers.contains_key(&seat),
            Some(open) => open.has_answered(seat),
            None => hall.present().is_some_and(|record| record.answers.contains_key(&seat)),
        };
        hall.seats().called(fold(text)).map(move |(id, seat)| Listed {
            seat: id,
            card: seat.card,
            avatar: seat.avatar,
            photo: seat.photo.as_ref(),
            level: seat.level,
            name: &seat.name,
            team: hall.results.team_of(seat),
            phone: seat.has_phone(),
            online: hall.link(id).is_some(),
            extra: seat.extra,
            answered: has_answered(id),
            played: show.is_some_and(|show| show.played.contains(&id)),
            joker: self.night.has_jokers.then(|| self.joker(id)),
        })
    }

    pub fn seat_named(&self, name: &str) -> Option<SeatId> {
        self.hall.seats().named(name).ok()
    }

    pub fn own(&self, id: SeatId) -> Option<Own<'_>> {
        let (seat, results) = (self.hall.seats().get(id).ok()?, self.results());
        let (role, late) = match self.stage.hot_seat() {
            Some(hot) if hot.seat == id => (Role::Contestant, false),
            Some(hot) if hot.waiting == Some(Waiting::Vote) => {
                (Role::Player, hot.came_after_vote(id))
            }
            Some(hot) if hot.waiting == Some(Waiting::Call(id)) => {
                (Role::Friend, self.hall.came_late(id))
            }
            _ => (Role::Player, self.hall.came_late(id)),
        };
        let out = self.is_out(id);
        let finished = results.games().last().filter(|_| self.hall.phase == Phase::Podium);
        Some(Own {
            name: &seat.name,
            card_totals: finished.and_then(|game| game.card_totals(id)),
            avatar: seat.avatar,
            photo_approved: seat.photo.as_ref().map(|photo| photo.approved),
            asked_at: self.hall.present().and_then(|record| record.levels.get(&id).copied()),
            team: results.team_of(seat),
            score: results.score(id),
            rank: results.rank(id),
            extra: seat.extra,
            role,
            late,
            out,
            // A latecomer whom the contestant rings may still advise.
            sits_out: (late && role != Role::Friend) || (out && self.hall.round.terms.tie_break),
            joker: self.night.has_jokers.then(|| self.joker(id)),
            most_wager: (self.hall.phase == Phase::Wager).then(|| self.hall.most_wager(id)),
            buzz: self.buzz(id),
        })
    }

    fn is_out(&self, seat: SeatId) -> bool {
        match self.hall.present() {
            Some(record) if self.hall.round.terms.tie_break => !record.is_for(seat),
            _ => self.hall.phase != Phase::Podium && self.hall.round.scorer.is_out(seat),
        }
    }

    fn joker(&self, seat: SeatId) -> Joker {
        let round = &self.hall.round;
        if round.jokers.contains(&seat) {
            Joker::Played
        } else if round.scorer.doubles(seat) {
            Joker::Doubling
        } else if self.hall.has_spent_joker(seat) {
            Joker::Spent
        } else {
            Joker::Unplayed
        }
    }

    fn buzz(&self, seat: SeatId) -> Option<Buzz> {
        let (buzzer, hall) = (self.stage.buzzer()?, &self.hall);
        hall.open.as_ref()?;
        let is_in_turn = buzzer.buzzing == Buzzing::InTurn;
        let is_answering = buzzer.attempt.answering.is_some_and(|(answering, _)| answering == seat);
        Some(match buzzer.has_pressed(seat, hall) {
            true if is_answering || is_in_turn => Buzz::Answering,
            true => Buzz::InLine,
            false if buzzer.has_missed(seat, hall) => Buzz::Missed,
            false if is_in_turn => Buzz::Waiting,
            false => Buzz::Ready,
        })
    }

    /// For each of these seats, the group that shares this with it, if there are others in it.
    pub fn groups(
        &self,
        seats: impl Iterator<Item = SeatId>,
        shared: Shared,
    ) -> Vec<Option<Group>> {
        let mut known = BTreeMap::new();
        let group = |seat| {
            let (number, all) =
                self.hall.seats().group(seat, shared).filter(|(_, all)| all.len() > 1)?;
            Some(*known.entry(number).or_insert_with(|| Group {
                number,
                seats: all.len(),
                idle: all.iter().filter(|&&seat| !self.has_played(seat)).count(),
            }))
        };
        seats.map(group).collect()
    }

    pub fn answered(&self, seat: SeatId) -> Answered {
        let changeable = self.hall.changeable().filter_map(|(question, open)| {
            Some((question, open.record.answers.get(&seat)?.response.clone()))
        });
        let wager = self.hall.open.as_ref().and_then(|open| open.wagers.get(&seat).copied());
        let held = Answered { changeable: changeable.collect(), wager, ..Answered::default() };
        let Some(record) = self.hall.present() else { return held };
        let false_starts = self.stage.buzzer().and_then(|it| it.attempt.false_starts.get(&seat));
        let (answer, hot) = (record.answers.get(&seat), self.stage.hot_seat());
        let response = match hot.filter(|hot| hot.seat == seat) {
            Some(hot) => Response::Options(hot.locked.into_iter().collect()),
            None => answer.map(|answer| answer.response.clone()).unwrap_or_default(),
        };
        let marked = if self.hall.open.is_none() { answer } else { None };
        Answered {
            response,
            vote: hot.and_then(|hot| hot.votes.get(&seat).copied()),
            run: self.stage.race().and_then(|race| race.run(seat, &self.hall)),
            mark: marked.map(|answer| record.mark_of(answer)),
            false_starts: false_starts.map_or(0, |(count, _)| *count),
            ..held
        }
    }
}
