//! Turning the log of a room of schema 5, which is all that was stored of it, into facts.
//!
//! The log is replayed once under today's rules. Where that release allowed more, or scored otherwise,
//! the room is adjusted on the way, so that the facts say what that release reported.

use super::results::{FULL_POINTS, Results};
use super::{Command, Fact, Move, Room};
use crate::{Dice, Entry, Event, Table, fold};

/// The room's facts, and its table for a checkpoint. `None` if the log is damaged.
pub fn upgrade(log: Vec<Entry<Room>>) -> Option<(Vec<Fact>, Table<Room>)> {
    let mut log = log.into_iter();
    let mut table = Table::replay(log.next(), Dice::seeded(0)).ok()?;
    for entry in log {
        allow_as_then(table.machine_mut(), &entry.event);
        let speed = table.room().hall.speed;
        let is_flat = has_paper_player(table.room(), &entry.event);
        let setting = match &entry.event {
            Event::Move(Move::Command { command: Command::Speed(on), .. }) => *on,
            Event::Move(Move::Begin(setup)) => setup.speed,
            _ => speed,
        };
        table.machine_mut().hall.speed = speed && !is_flat;
        table.follow(entry).ok()?;
        table.machine_mut().hall.speed = setting;
        table.take_facts();
    }
    let room = table.machine_mut();
    (room.admission.screening, room.admission.crowds_are_welcome) = (None, false);
    score_as_then(&mut room.hall.results);
    Some((facts_of(&room.hall.results), table))
}

/// Speed did not count while anyone had no phone.
fn has_paper_player(room: &Room, event: &Event<super::GameSetup, Move>) -> bool {
    let seats = room.hall.seats();
    let leaving = match event {
        Event::Move(Move::Command { command: Command::Remove(name), .. }) => seats.named(name).ok(),
        _ => None,
    };
    seats.any_by_hand() && seats.iter().any(|(id, seat)| !seat.has_phone() && Some(id) != leaving)
}

fn allow_as_then(
    Room { hall, admission, stage, .. }: &mut Room,
    event: &Event<super::GameSetup, Move>,
) {
    // Anyone could come in, under a name like another's, and take part at once.
    (admission.screening, admission.crowds_are_welcome) = (None, true);
    hall.results.seats.likenesses.clear();
    if let Some(open) = &mut hall.open {
        open.entrants = usize::MAX;
        // A race had no record of those who did not finish.
        for seat in std::mem::take(&mut open.unfinished) {
            open.record.answers.remove(&seat);
        }
    }
    let mut hot = stage.hot_seat_mut().ok();
    hot.iter_mut().for_each(|hot| hot.voters = usize::MAX);
    let command = match event {
        Event::Move(Move::Command { command, .. }) => command,
        Event::Move(Move::Begin(_)) => &Command::Finish,
        _ => return,
    };
    match (command, hot) {
        // Ending the game counted as the contestant's leaving it.
        (Command::Finish | Command::End(true), Some(hot)) => {
            hot.locked = None;
            hot.quiz.depart();
        }
        // A finished turn was not judged again.
        (Command::Void { .. } | Command::Remark { .. }, _) => {
            let turns = hall.results.games.iter_mut().flat_map(|game| game.turns.values_mut());
            turns.for_each(|turn| turn.rungs.clear());
        }
        // The players of a team that was renamed were shared out anew.
        (Command::Teams { teams, .. }, _) => {
            let is_kept = |name: &str| teams.iter().any(|kept| fold(kept) == fold(name));
            let seats = hall.results.seats();
            let loose = seats.filter(|(_, seat)| !hall.results.team_of(seat).is_some_and(is_kept));
            for seat in loose.map(|(id, _)| id).collect::<Vec<_>>() {
                hall.change_seat(seat, |seat| seat.team = None);
            }
        }
        _ => {}
    }
}

/// An answer on paper had full points, and every seat counted for its latest team in every question that it
/// was there for.
fn score_as_then(Results { seats, games, .. }: &mut Results) {
    for record in games.iter_mut().flat_map(|game| &mut game.records) {
        if record.posed().is_some() {
            let on_paper = record.answers.values_mut().filter(|answer| answer.taken.is_none());
            on_paper.for_each(|answer| answer.worth = Some(FULL_POINTS));
            super::scoring::Scorer::default().pay(record);
        }
        let was_there = |seat: &usize| *seat < record.seated || record.answers.contains_key(seat);
        let members = seats.iter().filter_map(|(id, seat)| Some((id, seat.team?)));
        record.teams = members.filter(|(seat, _)| was_there(seat)).collect();
    }
}

fn facts_of(Results { seats, games, .. }: &Results) -> Vec<Fact> {
    let named = |&team: &usize| (team, seats.team_name(team).to_owned());
    let every_team = seats.team_names.iter().cloned().enumerate().collect();
    let mut facts = vec![
        Fact::Teams { teaming: seats.teaming, teams: every_team },
        Fact::Teams { teaming: seats.teaming, teams: seats.teams().iter().map(named).collect() },
    ];
    // A removed seat keeps its number and its token, but another may have taken its name.
    for (id, listing) in seats.all.iter().enumerate() {
        let mut seat = listing.seat.clone();
        if listing.removed {
            seat.name.clear();
        }
        facts.push(Fact::Seat(id, seat));
        facts.extend(listing.removed.then_some(Fact::Removed(id)));
    }
    for game in games {
        let (title, kind, rehearsal) = (String::new(), game.kind, game.rehearsal);
        facts.push(Fact::Game { title, kind, rehearsal, after: game.after });
        facts.extend(game.rounds.iter().cloned().map(Fact::Round));
        facts.extend(game.records.iter().map(|record| Fact::Closed(Box::new(record.clone()))));
        let turns = game.turns.iter().map(|(&first, turn)| (first, Some(Box::new(turn.clone()))));
        facts.extend(turns.map(|(first, turn)| Fact::Turn { first, turn }));
    }
    facts
}
