//! What a room's leader and its followers have in common: their inputs, and their copy of the room.

use std::sync::Arc;
use std::time::{Duration, Instant};

use hotseat_rules::room::{Act, Link, Move, Objection, Room, SeatId};
use hotseat_rules::{Entry, Event, Lang, Millis, Refusal, Table};
use hotseat_store::StoredRoom;
use serde::{Deserialize, Serialize};
use tokio::sync::{mpsc, oneshot, watch};

use super::Notifications;
use super::audience::{Audience, Due, Viewer};
use crate::Shared;
use crate::network::Addresses;

/// The most inputs that wait for a room, and that are stored together.
pub(super) const QUEUE: usize = 2_048;
/// A room with no client and no deadline for this long leaves memory.
const IDLE: Duration = Duration::from_secs(60);

pub(super) enum Input {
    Move(Job),
    /// A stage or a console. A player comes by a move.
    Watch(Box<Viewer>),
    Adjust {
        link: Link,
        id: u32,
        change: Adjustment,
    },
    Gone(Link),
    Read(Read),
}

pub(super) type Read = Box<dyn FnOnce(&Room) + Send>;

/// A change to what one viewer is shown.
pub(super) enum Adjustment {
    Peek(bool),
    /// Shows what this player's last guess in a race was told; with no name, nobody's.
    Hint(Option<String>),
    Find {
        text: String,
        offset: usize,
    },
    Language(Lang),
}

pub(super) struct Job {
    pub mv: Move,
    pub origin: Origin,
    /// A move is timed from its arrival, not from its turn in the queue.
    pub arrived: Instant,
}

impl Job {
    pub(super) fn new(mv: Move, origin: Origin) -> Job {
        Job { mv, origin, arrived: Instant::now() }
    }
}

/// Who waits to hear what became of a move.
pub(super) enum Origin {
    /// A player at the hello, with their token's digest.
    Hello(Box<Viewer>, String, oneshot::Sender<Result<SeatId, Refusal>>),
    Request {
        link: Link,
        id: u32,
        act: Option<Act>,
    },
    Caller(oneshot::Sender<Result<(), Refusal>>),
    Nobody,
}

impl Origin {
    fn answer(
        self,
        outcome: Result<(), Refusal>,
        audience: &mut Audience,
        room: &Room,
        now: Millis,
    ) {
        match self {
            Origin::Hello(viewer, token, done) => {
                let seat = outcome
                    .and_then(|()| room.seat_of(&token).ok_or(Objection::AwaitingHost.into()));
                if let Ok(seat) = seat {
                    audience.admit(viewer.seated(seat), room, now);
                }
                // Whoever has stopped waiting is found gone at the next frame.
                let _ = done.send(seat);
            }
            Origin::Request { link, id, act } => {
                audience.acknowledge(link, id, outcome.map_err(|why| (why, act)), room, now);
            }
            Origin::Caller(done) => drop(done.send(outcome)),
            Origin::Nobody => {}
        }
    }
}

/// A follower's moves, for the leader.
#[derive(Serialize, Deserialize)]
pub(super) struct Mail {
    /// These two keep mail that was held up from being played: how many leaders its sender knew
    /// the room to have had, and when its first move arrived.
    pub reign: u32,
    pub sent: Millis,
    /// Names the follower's task.
    pub from: String,
    pub ticket: Ticket,
    pub moves: Vec<Move>,
}

pub(super) type Ticket = String;

/// What became of each move of a [`Mail`]; null for one that was played.
#[derive(Serialize, Deserialize)]
pub(super) struct Receipt {
    pub ticket: Ticket,
    pub refusals: Vec<Option<Refusal>>,
}

/// The database's time, which all servers share, carried on by this machine's steady clock.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    pub read: Millis,
    pub at: Instant,
}

impl Clock {
    pub(super) fn time_of(self, instant: Instant) -> Millis {
        self.read + instant.saturating_duration_since(self.at).as_millis() as Millis
    }

    pub(super) fn now(self) -> Millis {
        self.time_of(Instant::now())
    }

    pub(super) fn instant_of(self, time: Millis) -> Instant {
        self.at + Duration::from_millis((time - self.read).max(0).unsigned_abs())
    }
}

/// The room's latest checkpoint, and what has been stored since.
pub(super) struct Checkpoint {
    pub page: u32,
    pub entries: usize,
    /// A game has begun or ended, or the room cannot be loaded whole from the old one.
    pub is_due: bool,
}

pub(super) struct Task {
    pub server: Shared,
    pub stored: Arc<StoredRoom>,
    pub table: Table<Room>,
    pub clock: Clock,
    /// The number of the log's next page.
    pub page: u32,
    pub checkpoint: Checkpoint,
    pub audience: Audience,
    pub inputs: mpsc::Receiver<Input>,
    /// Those who wait to read the room once it is up to date.
    pub looks: Vec<Read>,
    pub notifications: Arc<Notifications>,
    pub addresses: watch::Receiver<Addresses>,
    pub used: Instant,
}

/// Whose own view an entry may have changed.
pub(super) enum Touch {
    Seat(SeatId),
    Token(String),
}

impl Touch {
    pub(super) fn of(entry: &Entry<Room>) -> Option<Touch> {
        match &entry.event {
            Event::Move(Move::Enter { token, .. }) => Some(Touch::Token(token.clone())),
            Event::Move(Move::Act { seat, .. } | Move::Team { seat, .. }) => {
                Some(Touch::Seat(*seat))
            }
            _ => None,
        }
    }
}

impl Task {
    /// Waits for inputs, or for a time to update the screens, and returns the moves among them. It
    /// can be cancelled with nothing lost.
    pub(super) async fn receive(&mut self) -> Vec<Job> {
        let mut inputs = Vec::new();
        let alarm = self.audience.alarm().unwrap_or(Instant::now() + IDLE);
        if !self.audience.has_departures() {
            tokio::select! {
                _ = self.inputs.recv_many(&mut inputs, QUEUE) => self.used = Instant::now(),
                Ok(()) = self.addresses.changed() => {
                    self.audience.readdress(self.addresses.borrow().clone());
                }
                () = tokio::time::sleep_until(alarm.into()) => {}
            }
        }
        let (room, now) = (self.table.room(), self.clock.now());
        let mut jobs = Vec::new();
        for input in inputs {
            match input {
                Input::Move(job) => jobs.push(job),
                Input::Watch(viewer) => self.audience.admit(viewer, room, now),
                Input::Adjust { link, id, change } => {
                    self.audience.adjust(link, id, change, room, now)
                }
                Input::Gone(link) => self.audience.dismiss(link),
                Input::Read(read) => self.looks.push(read),
            }
        }
        self.audience.deliver();
        let leave = |(seat, link)| Job::new(Move::Leave { seat, link }, Origin::Nobody);
        jobs.extend(self.audience.take_departures().into_iter().map(leave));
        jobs
    }

    /// Shows what has been stored, and says what became of each move.
    pub(super) fn publish(
        &mut self,
        touched: Vec<Touch>,
        outcomes: Vec<(Origin, Result<(), Refusal>)>,
    ) {
        let (room, now) = (self.table.room(), self.clock.now());
        let due = self.audience.take_due(room);
        // A console's acknowledgement goes in one frame with what its order changed.
        let (of_screens, others): (Vec<_>, Vec<_>) = outcomes.into_iter().partition(|(origin, _)| {
            matches!(origin, Origin::Request { link, .. } if self.audience.is_screen(*link))
        });
        for (origin, outcome) in of_screens {
            origin.answer(outcome, &mut self.audience, room, now);
        }
        if due != Due::Nobody {
            self.audience.update_screens(room, now);
        }
        self.looks.drain(..).for_each(|read| read(room));
        for (origin, outcome) in others {
            origin.answer(outcome, &mut self.audience, room, now);
        }
        if due == Due::Everyone {
            // Last, so that in a large room no acknowledgement queues behind everyone's frames.
            self.audience.update_players(room, now);
        } else {
            let seats = touched.into_iter().filter_map(|touch| match touch {
                Touch::Seat(seat) => Some(seat),
                Touch::Token(token) => room.seat_of(&token),
            });
            seats.for_each(|seat| self.audience.update_seat(seat, room, now));
        }
        self.audience.deliver();
    }

    pub(super) fn is_idle(&self) -> bool {
        self.audience.is_empty() && self.table.deadline().is_none() && self.used.elapsed() >= IDLE
    }
}
