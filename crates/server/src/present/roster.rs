//! A window of a room's seats, for the stage, the console and a contestant who picks a friend.

use hotseat_content::Words;
use hotseat_play::phrases;
use hotseat_protocol::room::{Roster, RosterSeat, SeatGroup};
use hotseat_rules::room::{self as rules, Listed, Room, SeatId};

use super::night;

pub(super) const WINDOW: usize = 50;

/// The seats that are shown, of `total`.
struct Window<'a> {
    total: usize,
    offset: usize,
    seats: Vec<Listed<'a>>,
}

impl<'a> Window<'a> {
    /// An offset past the end shows the last of them.
    fn of(
        room: &Room,
        seats: impl Iterator<Item = Listed<'a>>,
        total: usize,
        offset: usize,
    ) -> Window<'a> {
        // A class is seen whole.
        let size = if room.has_class() { 2 * WINDOW } else { WINDOW };
        let offset = if offset < total { offset } else { total.saturating_sub(size) };
        Window { total, offset, seats: seats.skip(offset).take(size).collect() }
    }

    fn roster(&self, room: &Room) -> Roster {
        let seats = self.seats.iter().map(|listed| seat(room, listed)).collect();
        Roster { total: self.total, offset: self.offset, seats }
    }
}

/// What anyone may know of it.
fn seat(room: &Room, listed: &Listed<'_>) -> RosterSeat {
    RosterSeat {
        name: listed.name.to_owned(),
        team: listed.team.map(str::to_owned),
        phone: listed.phone,
        online: listed.online,
        // A pupil's score is for them and their teacher.
        score: if room.has_class() { 0 } else { room.results().score(listed.seat).points },
        extra: 100,
        answered: listed.answered,
        played: listed.played,
        avatar: listed.avatar,
        level: None,
        photo: None,
        card: None,
        entered: Vec::new(),
        written: None,
        wager: None,
        paper: None,
        joker: None,
        attempts: 0,
        comment: None,
        device: None,
        address: None,
    }
}

pub(crate) fn latest_to_join(room: &Room) -> Roster {
    let window = Window::of(room, room.roster(""), room.roster("").count(), usize::MAX);
    window.roster(room)
}

/// Those whose phones can be rung.
pub(crate) fn friends(room: &Room, contestant: SeatId, (text, offset): &(String, usize)) -> Roster {
    let seats = || room.roster(text).filter(|listed| listed.online && listed.seat != contestant);
    Window::of(room, seats(), seats().count(), *offset).roster(room)
}

/// One guess of a race: the room's question, the seat, and how many that seat had made with it.
pub(crate) type Guess = (u32, SeatId, u32);

pub(crate) fn last_guess(room: &Room, name: &str) -> Option<Guess> {
    let seat = room.seat_named(name)?;
    Some((room.scene().question, seat, room.answered(seat).run?.attempts))
}

/// Those with no phone come first, since the host must enter their answers. Only the host learns who
/// has extra time, and who sits with whom. The TV may be mirroring the console, so it `shows` only the
/// hints that were asked for.
pub(crate) fn for_host(
    room: &Room,
    (text, offset): &(String, usize),
    shows: impl Fn(Guess) -> bool,
    words: Words,
) -> Roster {
    let having = |phone| room.roster(text).filter(move |listed| listed.phone == phone);
    let seats = having(false).chain(having(true));
    let window = Window::of(room, seats, room.roster(text).count(), *offset);
    let mut roster = window.roster(room);
    let groups = |shared| {
        let groups = room.groups(window.seats.iter().map(|listed| listed.seat), shared).into_iter();
        groups.map(|group| {
            group.map(|rules::Group { number, seats, idle }| SeatGroup { number, seats, idle })
        })
    };
    let groups = groups(rules::Shared::Device).zip(groups(rules::Shared::Address));
    for ((shown, listed), groups) in roster.seats.iter_mut().zip(&window.seats).zip(groups) {
        let rules::Answered { response, run, changeable, wager, .. } = room.answered(listed.seat);
        shown.score = room.results().score(listed.seat).points;
        shown.joker = listed.joker.map(Into::into);
        (shown.device, shown.address) = groups;
        (shown.extra, shown.card) = (listed.extra, listed.card);
        shown.level = listed.level.map(Into::into);
        shown.photo = listed.photo.map(|photo| photo.id.clone());
        shown.attempts = run.as_ref().map_or(0, |run| run.attempts);
        if !listed.phone {
            shown.entered = response.options().to_vec();
            shown.written = response.text().map(str::to_owned);
            (shown.wager, shown.paper) = (wager, night::paper_answers(changeable));
            let is_shown = |run: &rules::Run| {
                run.done || shows((room.scene().question, listed.seat, run.attempts))
            };
            // That a run is over is no secret, but its last guess may be the number.
            let discreet = |run: rules::Run| match run.found {
                Some(_) => rules::Run { last: None, ..run },
                None => run,
            };
            shown.comment = run
                .filter(is_shown)
                .map(|run| words.say(&phrases::run_comment(&discreet(run), words)));
        }
    }
    roster
}
