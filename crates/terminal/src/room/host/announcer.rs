//! Who has joined and how many have answered, told without a flood.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use hotseat_content::{Message, msg};
use hotseat_protocol::room::Waiting;

use crate::line::Console;
use crate::room::dialogue::Dialogue;
use crate::room::view::View;

/// The least time between two lines about the same thing.
const LEAST_GAP: Duration = Duration::from_secs(1);
/// How long an empty room waits before it says what may be keeping phones out.
const EMPTY_ROOM_WAIT: Duration = Duration::from_secs(45);
const MOST_NAMES: usize = 8;

pub(super) struct Announcer {
    names: HashSet<String>,
    players: usize,
    count: Option<Message>,
    ended: bool,
    screening: bool,
    /// The names of those who wait for the host's yes, as last told.
    newcomers: Vec<String>,
    /// Those who ask for a seat back, as last told.
    returning: Vec<hotseat_protocol::room::Returning>,
    join_url: String,
    quiet_until: Instant,
    advise_at: Option<Instant>,
}

/// How far the room has got with its answers or its votes, once anyone has given one.
pub(super) fn count(view: &View) -> Option<Message> {
    if !view.is_open() {
        return None;
    }
    let tally = view.tally.as_ref()?;
    if view.contest.as_ref().is_some_and(|contest| contest.waiting == Some(Waiting::Vote)) {
        return Some(msg!("desk-votes", count = tally.voters));
    }
    (tally.answered > 0)
        .then(|| msg!("desk-answered", answered = tally.answered, expected = tally.expected))
}

fn players(view: &View) -> usize {
    view.roster.as_ref().map_or(0, |roster| roster.total)
}

fn names(view: &View) -> impl Iterator<Item = &String> {
    view.roster.iter().flat_map(|roster| &roster.seats).map(|seat| &seat.name)
}

impl Announcer {
    pub(super) fn new(view: &View) -> Announcer {
        Announcer {
            names: names(view).cloned().collect(),
            players: players(view),
            count: None,
            ended: false,
            screening: false,
            newcomers: Vec::new(),
            returning: Vec::new(),
            join_url: view.room.join_url.clone(),
            quiet_until: Instant::now(),
            advise_at: Some(Instant::now() + EMPTY_ROOM_WAIT),
        }
    }

    /// Says what is due, and returns how soon to look again.
    pub(super) fn announce(
        &mut self,
        dialogue: &mut Dialogue<'_>,
        view: &View,
    ) -> Option<Duration> {
        let now = Instant::now();
        // Where the prompt can change, it holds the count.
        let count = if dialogue.is_live() { None } else { count(view) };
        // The link changes when the computer moves to another network, such as a hotspot.
        if self.join_url != view.room.join_url {
            self.show_way_in(dialogue, view);
        }
        let console = &mut dialogue.console;
        if !std::mem::replace(&mut self.ended, view.room.ended) && view.room.ended {
            console.say(&msg!("desk-ended-elsewhere"));
        }
        if players(view) > 0 {
            self.advise_at = None;
        }
        if self.advise_at.take_if(|at| *at <= now).is_some() {
            console.gap();
            console.say(&msg!("desk-lonely"));
        }
        let controls = view.console.as_ref();
        let screening = controls.is_some_and(|controls| controls.screening.is_some());
        if !std::mem::replace(&mut self.screening, screening) && screening {
            console.say(&msg!("desk-screening-on"));
        }
        let returning = controls.map_or(&[][..], |controls| &controls.returning);
        for asker in returning.iter().filter(|asker| !self.returning.contains(asker)) {
            console.say(&msg!("desk-returning", name = &asker.name));
            if asker.contested {
                console.say(&msg!("returning-contested"));
            } else if asker.in_use {
                console.say(&msg!("returning-in-use"));
            }
        }
        self.returning = returning.to_vec();
        let newcomers = controls.iter().flat_map(|it| &it.newcomers).map(|it| it.name.clone());
        let newcomers: Vec<String> = newcomers.take(MOST_NAMES).collect();
        if players(view) != self.players || count != self.count || newcomers != self.newcomers {
            if now < self.quiet_until {
                return Some(self.quiet_until - now);
            }
            self.quiet_until = now + LEAST_GAP;
            self.arrivals(console, view);
            if std::mem::replace(&mut self.newcomers, newcomers) != self.newcomers
                && !self.newcomers.is_empty()
            {
                let (names, count) =
                    (console.words().list(&self.newcomers), controls.map_or(0, |it| it.waiting));
                console.say(&msg!("desk-waiting", names = names, count = count));
            }
            if count != self.count
                && let Some(count) = &count
            {
                console.say(count);
            }
            self.count = count;
        }
        self.names = names(view).cloned().collect();
        self.advise_at.map(|at| at - now)
    }

    pub(super) fn show_way_in(&mut self, dialogue: &mut Dialogue<'_>, view: &View) {
        self.join_url.clone_from(&view.room.join_url);
        super::welcome::join_at(dialogue, view);
    }

    fn arrivals(&mut self, console: &mut Console<'_>, view: &View) {
        let count = players(view);
        if count > std::mem::replace(&mut self.players, count) {
            let new: Vec<_> = names(view).filter(|name| !self.names.contains(*name)).collect();
            console.say(&match new.len() {
                1..=MOST_NAMES => {
                    msg!("desk-arrivals", names = console.words().list(new), count = count)
                }
                _ => msg!("desk-players", count = count),
            });
        }
    }
}
