//! A room's clients on this server, and keeping each one's view up to date.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use hotseat_content::{Message, Words, msg};
use hotseat_play::phrases;
use hotseat_protocol::room::{CloseReason, RoomAck};
use hotseat_protocol::{Code, Problem};
use hotseat_rules::room::{Act, Link, Objection, Room, SeatId};
use hotseat_rules::{Lang, Millis, Refusal};
use hotseat_store::Error;

use super::connection::{Delivery, Outbox};
use super::frames::{self, Frames, Part, ViewerState};
use super::hello::TurnedAway;
use super::task::Adjustment;
use crate::network::Addresses;
use crate::present;

/// Counts, votes and the roster change with every move, and are sent no more often than this.
const PACE: Duration = Duration::from_millis(250);

pub(super) struct Viewer {
    pub link: Link,
    state: ViewerState,
    outbox: Outbox,
}

impl Viewer {
    pub(super) fn new(link: Link, part: Part, lang: Lang, outbox: Outbox) -> Box<Viewer> {
        Box::new(Viewer { link, state: ViewerState::new(part, lang), outbox })
    }

    pub(super) fn seated(mut self: Box<Self>, seat: SeatId) -> Box<Viewer> {
        self.state.part = Part::Player(seat);
        self
    }

    /// Sends what has changed. False when the viewer is to be dropped.
    fn update(
        &mut self,
        ack: Option<RoomAck>,
        frames: &mut Frames,
        delivery: &mut Delivery,
        room: &Room,
        now: Millis,
    ) -> bool {
        if let Part::Player(seat) = self.state.part {
            match room.link(seat) {
                Ok(link) if link == Some(self.link) => {}
                Ok(_) => {
                    return self.close(
                        CloseReason::Replaced,
                        msg!("room-seat-elsewhere"),
                        delivery,
                    );
                }
                Err(why) => {
                    return self.close(CloseReason::Removed, phrases::objection(why), delivery);
                }
            }
        }
        let frame = frames.next(&mut self.state, ack, room, now);
        frame.is_none_or(|frame| delivery.add(&self.outbox, frame))
    }

    fn close(&self, reason: CloseReason, message: Message, delivery: &mut Delivery) -> bool {
        let frame = frames::closing(&TurnedAway::new(reason, message), Words(self.state.lang));
        // If it is too far behind, it learns the reason when it connects again.
        delivery.add(&self.outbox, frame);
        false
    }
}

/// Who has yet to be sent what has changed, besides those whose own moves changed it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Due {
    Nobody,
    Screens,
    Everyone,
}

pub(super) struct Audience {
    viewers: HashMap<Link, Box<Viewer>>,
    seated: HashMap<SeatId, Link>,
    /// The stages and the consoles.
    screens: Vec<Link>,
    frames: Frames,
    delivery: Delivery,
    /// The room's version that everyone has been sent.
    shown: Option<u64>,
    /// Whether the counts may have changed since they were last sent, and when that was.
    stirred: bool,
    counted: Instant,
    departures: Vec<(SeatId, Link)>,
}

impl Audience {
    pub(super) fn new(code: String, addresses: Addresses) -> Audience {
        Audience {
            viewers: HashMap::new(),
            seated: HashMap::new(),
            screens: Vec::new(),
            frames: Frames::new(code, addresses),
            delivery: Delivery::default(),
            shown: None,
            stirred: false,
            counted: Instant::now(),
            departures: Vec::new(),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.viewers.is_empty()
    }

    pub(super) fn has_players(&self) -> bool {
        !self.seated.is_empty()
    }

    pub(super) fn admit(&mut self, viewer: Box<Viewer>, room: &Room, now: Millis) {
        let link = viewer.link;
        match viewer.state.part {
            Part::Player(seat) if room.link(seat) == Ok(Some(link)) => {
                if let Some(old) = self.seated.insert(seat, link) {
                    self.update(old, None, room, now);
                }
            }
            Part::Player(_) => {}
            Part::Stage | Part::Console => self.screens.push(link),
        }
        self.viewers.insert(link, viewer);
        self.update(link, None, room, now);
    }

    /// Dropping its outbox ends its connection.
    pub(super) fn dismiss(&mut self, link: Link) {
        match self.viewers.remove(&link).map(|viewer| viewer.state.part) {
            Some(Part::Player(seat)) if self.seated.get(&seat) == Some(&link) => {
                self.seated.remove(&seat);
                self.departures.push((seat, link));
            }
            Some(Part::Stage | Part::Console) => self.screens.retain(|&other| other != link),
            _ => {}
        }
    }

    /// They are told the cause if it is one that somebody in the room can mend.
    pub(super) fn dismiss_all(&mut self, cause: Option<&Error>) {
        let why = if matches!(cause, Some(Error::Full)) {
            msg!("api-disk-full")
        } else {
            msg!("room-reconnect")
        };
        for (_, viewer) in self.viewers.drain() {
            viewer.close(CloseReason::Retry, why.clone(), &mut self.delivery);
        }
        self.deliver();
    }

    /// Sends off the frames that have been made.
    pub(super) fn deliver(&mut self) {
        self.delivery.start();
    }

    pub(super) fn has_departures(&self) -> bool {
        !self.departures.is_empty()
    }

    /// The players who have gone, of whom the room has yet to be told.
    pub(super) fn take_departures(&mut self) -> Vec<(SeatId, Link)> {
        std::mem::take(&mut self.departures)
    }

    pub(super) fn adjust(
        &mut self,
        link: Link,
        id: u32,
        change: Adjustment,
        room: &Room,
        now: Millis,
    ) {
        if let Some(Viewer { state, .. }) = self.viewers.get_mut(&link).map(Box::as_mut) {
            state.listed = None;
            match change {
                Adjustment::Peek(true) => state.peeked = Some(room.scene().question),
                Adjustment::Peek(false) => (state.peeked, state.hinted) = (None, None),
                Adjustment::Hint(name) => {
                    state.hinted = name.and_then(|name| present::roster::last_guess(room, &name))
                }
                Adjustment::Find { text, offset } => state.window = (text, offset),
                Adjustment::Language(lang) => state.lang = lang,
            }
        }
        self.update(link, Some(RoomAck { id, error: None }), room, now);
    }

    pub(super) fn acknowledge(
        &mut self,
        link: Link,
        id: u32,
        outcome: Result<(), (Refusal, Option<Act>)>,
        room: &Room,
        now: Millis,
    ) {
        let Some(lang) = self.viewers.get(&link).map(|viewer| viewer.state.lang) else { return };
        let error = outcome.err().map(|(refusal, act)| {
            let why = phrases::room_refusal(
                refusal,
                act.as_ref(),
                room.asked(lang).as_ref(),
                Words(lang),
            );
            let code = match refusal {
                Refusal::Stale => Code::Stale,
                Refusal::Room(Objection::NameTaken) => Code::Taken,
                _ => Code::Refused,
            };
            Problem { code, message: Words(lang).say(&why) }
        });
        self.update(link, Some(RoomAck { id, error }), room, now);
    }

    pub(super) fn readdress(&mut self, addresses: Addresses) {
        self.frames.addresses = addresses;
        self.shown = None;
    }

    pub(super) fn stir(&mut self) {
        self.stirred = true;
    }

    /// When the counts are next due.
    pub(super) fn alarm(&self) -> Option<Instant> {
        self.stirred.then(|| self.counted + PACE)
    }

    pub(super) fn is_screen(&self, link: Link) -> bool {
        self.screens.contains(&link)
    }

    /// Says who must be brought up to date, and drops the frames that are stale.
    pub(super) fn take_due(&mut self, room: &Room) -> Due {
        let moved_on = self.shown != Some(room.version());
        let counts_are_due = self.alarm().is_some_and(|due| due <= Instant::now());
        if !moved_on && !counts_are_due {
            return Due::Nobody;
        }
        (self.shown, self.stirred, self.counted) = (Some(room.version()), false, Instant::now());
        self.frames.forget(moved_on);
        if moved_on { Due::Everyone } else { Due::Screens }
    }

    /// The contestant sees the counts too.
    pub(super) fn update_screens(&mut self, room: &Room, now: Millis) {
        let contestant = room.contestant().and_then(|seat| self.seated.get(&seat));
        let is_stale = |link: &&Link| {
            self.viewers.get(link).is_some_and(|viewer| !self.frames.is_known_to(&viewer.state))
        };
        let stale = self.screens.iter().chain(contestant).filter(is_stale);
        for link in stale.copied().collect::<Vec<Link>>() {
            self.update(link, None, room, now);
        }
    }

    pub(super) fn update_players(&mut self, room: &Room, now: Millis) {
        let (frames, delivery) = (&mut self.frames, &mut self.delivery);
        let players =
            self.viewers.values_mut().filter(|it| matches!(it.state.part, Part::Player(_)));
        let lost = players.filter_map(|viewer| {
            (!viewer.update(None, frames, delivery, room, now)).then_some(viewer.link)
        });
        lost.collect::<Vec<_>>().into_iter().for_each(|link| self.dismiss(link));
    }

    pub(super) fn update_seat(&mut self, seat: SeatId, room: &Room, now: Millis) {
        if let Some(&link) = self.seated.get(&seat) {
            self.update(link, None, room, now);
        }
    }

    fn update(&mut self, link: Link, ack: Option<RoomAck>, room: &Room, now: Millis) {
        let viewer = self.viewers.get_mut(&link);
        if viewer.is_some_and(|viewer| {
            !viewer.update(ack, &mut self.frames, &mut self.delivery, room, now)
        }) {
            self.dismiss(link);
        }
    }
}
