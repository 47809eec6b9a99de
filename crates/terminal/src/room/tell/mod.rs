//! A room's views, told in lines: what has changed from one view to the next.

mod question;
mod race;
mod round;
mod show;
mod verdict;

use hotseat_content::{Message, Words, msg};
use hotseat_play::phrases;
use hotseat_protocol::room::{Leaderboard, Placing, RoomFormat, RoomGame, RoomPhase, RoomView};
use hotseat_rules::Kind;

use super::view::View;
use crate::line::Console;
use crate::records::{Align, Table};
pub(super) use question::{again, time};
pub(super) use show::ladder;

#[derive(Default)]
pub(super) struct Narrator {
    /// The standings that were shown since the last question, so that they are not shown twice.
    shown: Option<Leaderboard>,
}

impl Narrator {
    pub(super) fn tell(&mut self, console: &mut Console<'_>, old: Option<&View>, view: &View) {
        // Of an earlier question, nothing counts as told.
        let nothing = RoomView::default();
        let same = old.filter(|old| old.scene.question == view.scene.question);
        let before = same.map_or(&nothing, |old| &old.parts);
        let entered = same.is_none_or(|old| old.scene.phase != view.scene.phase);
        if same.is_none() {
            self.shown = None;
        }
        seat(console, old, view);
        if old.is_some_and(|old| verdict::missed(console, old, view)) {
            self.score(console, view);
        }
        // The host's `next` passes over a title card.
        let heading = |view: &View| view.round.as_ref().map(|round| round.heading.clone());
        let is_new_round = old.is_some_and(|old| {
            heading(old) != heading(view) || old.scene.phase == RoomPhase::Lobby
        });
        if is_new_round
            && !matches!(
                view.scene.phase,
                RoomPhase::Lobby
                    | RoomPhase::Title
                    | RoomPhase::Slide
                    | RoomPhase::Interval
                    | RoomPhase::Podium
            )
        {
            round::title(console, view);
        }
        if question::is_on(view) {
            show::flip(console, before, view);
            question::tell(console, before, view);
            show::tell(console, before, view);
            verdict::locked_in(console, before, view);
            race::guess(console, before, view);
        }
        let revealed = verdict::reveal(console, before, view);
        if revealed && view.guesses.is_none() {
            round::marking(console, view);
        }
        old.inspect(|old| round::tell(console, old, view));
        let score = |view: &View| view.you.as_ref().map(|you| you.score);
        let scored = same.is_some_and(|old| !old.is_open() && score(old) != score(view));
        if revealed || (scored && view.scene.phase != RoomPhase::Lobby) {
            self.score(console, view);
        }
        let next_game = old.is_some_and(|old| {
            game(old) != game(view)
                || old.round != view.round && view.scene.phase == RoomPhase::Slide
        });
        if entered || next_game {
            self.phase(console, view);
        }
        match (old.is_some_and(|old| old.scene.paused), view.scene.paused) {
            (false, true) => console.say(&msg!("tell-paused")),
            (true, false) if !entered => console.say(&msg!("tell-unpaused")),
            _ => {}
        }
    }

    fn score(&mut self, console: &mut Console<'_>, view: &View) {
        match &view.you {
            Some(you) => {
                let score = console.words().number(you.score);
                console.say(&msg!("tell-total", score = score, rank = you.rank));
            }
            None if view.contest.is_none() => {
                self.standings(console, view, &msg!("tell-standings"))
            }
            None => {}
        }
    }

    fn phase(&mut self, console: &mut Console<'_>, view: &View) {
        match view.scene.phase {
            RoomPhase::Lobby => {
                console.heading(&msg!("tell-lobby", game = game(view)));
                if view.room.rehearsal {
                    console.say(&msg!("tell-rehearsal"));
                }
                if view.you.is_some() {
                    console.say(&msg!("seat-lobby"));
                }
            }
            RoomPhase::Title | RoomPhase::Slide | RoomPhase::Wager | RoomPhase::Checking => {
                round::phase(console, view)
            }
            RoomPhase::Interval => {
                round::phase(console, view);
                self.standings(console, view, &msg!("tell-standings"));
            }
            RoomPhase::Intro => show::intro(console, view),
            RoomPhase::Cheque => show::cheque(console, view),
            RoomPhase::Standings => self.standings(console, view, &msg!("tell-standings")),
            RoomPhase::Podium => {
                race::totals(console, view);
                self.podium(console, view);
            }
            RoomPhase::Reading | RoomPhase::Options | RoomPhase::Open | RoomPhase::Revealed => {}
        }
    }

    pub(super) fn podium(&mut self, console: &mut Console<'_>, view: &View) {
        self.shown = None;
        self.standings(console, view, &msg!("tell-final"));
        if let Some(tied) = view.console.as_ref().map(|it| &it.tied).filter(|tied| !tied.is_empty())
        {
            console.say(&msg!("desk-tied", names = console.words().list(tied)));
        }
    }

    fn standings(&mut self, console: &mut Console<'_>, view: &View, title: &Message) {
        let Leaderboard { players, teams } = &view.standings;
        if players.is_empty() || self.shown.as_ref() == Some(&view.standings) {
            return;
        }
        self.shown = Some(view.standings.clone());
        console.heading(title);
        for (name, placings) in [(msg!("report-team"), teams), (msg!("column-name"), players)] {
            if !placings.is_empty() {
                table(name, placings, console.words()).lines().iter().for_each(|l| console.line(l));
            }
        }
    }
}

fn table(name: Message, placings: &[Placing], words: Words) -> Table {
    let columns = [
        (msg!("column-rank"), Align::Right),
        (name, Align::Left),
        (msg!("column-score"), Align::Right),
    ];
    let mut table = Table::new(&columns, words);
    let row = |at: &Placing| vec![at.rank.to_string(), at.name.clone(), words.number(at.score)];
    table.rows.extend(placings.iter().map(row));
    if let Some(last @ Placing { more: Some(count), .. }) = placings.last() {
        let name = words.say(&msg!("room-more-equals", count = *count));
        table.rows.push(row(&Placing { name, ..last.clone() }));
    }
    table
}

fn game(view: &View) -> Message {
    match (view.room.game, view.room.format) {
        _ if view.room.find == Some(true) => phrases::game_name(Kind::Find),
        (RoomGame::Quiz, RoomFormat::Show) => msg!("tell-show"),
        (RoomGame::Quiz, RoomFormat::Everyone) => phrases::game_name(Kind::Quiz),
        (RoomGame::Cards, _) => phrases::game_name(Kind::Cards),
        (RoomGame::Number, _) => phrases::game_name(Kind::Number),
    }
}

/// What the host has changed about a player's seat.
fn seat(console: &mut Console<'_>, old: Option<&View>, view: &View) {
    let Some(you) = &view.you else { return };
    let was = old.and_then(|old| old.you.as_ref());
    if was.is_some_and(|was| was.name != you.name) {
        console.say(&msg!("seat-renamed", name = &you.name));
    }
    if let Some(team) = &you.team
        && was.is_none_or(|was| was.team != you.team)
    {
        let teams = console.words().list(&view.room.teams);
        console.say(&msg!("seat-team", team = team, teams = teams));
    }
    if was.map_or(100, |was| was.extra) != you.extra {
        console.say(&msg!("seat-extra", percent = you.extra));
    }
}
