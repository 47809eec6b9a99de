//! A socket's hello: who it is, and whether it is let in.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU32, Ordering};

use hotseat_content::{Message, fingerprint, msg, text};
use hotseat_play::phrases;
use hotseat_protocol::Code;
use hotseat_protocol::room::{CloseReason, RoomHello};
use hotseat_rules::Refusal;
use hotseat_rules::room::{Link, Move, Objection, Source};
use tokio::sync::oneshot;
use tokio::time::Instant;

use super::audience::Viewer;
use super::connection::Outbox;
use super::frames::Part;
use super::task::{Input, Job, Origin};
use super::{Handle, find, gone, moves};
use crate::error::Fail;
use crate::visit::Visit;

/// A client that has been let in.
pub(super) struct Admitted {
    pub handle: Handle,
    pub link: Link,
    pub part: Part,
}

pub(super) struct TurnedAway {
    pub reason: CloseReason,
    pub message: Message,
    /// The room's own, if it was the room that refused.
    pub objection: Option<Objection>,
}

impl TurnedAway {
    pub(super) fn new(reason: CloseReason, message: Message) -> TurnedAway {
        TurnedAway { reason, message, objection: None }
    }
}

impl From<Fail> for TurnedAway {
    fn from(fail: Fail) -> TurnedAway {
        let reason = match fail.code {
            Code::NotFound => CloseReason::Unknown,
            Code::RateLimited => CloseReason::RateLimited,
            Code::Refused => CloseReason::Shut,
            _ => CloseReason::Retry,
        };
        TurnedAway::new(reason, fail.message)
    }
}

/// Unique in this process. It counts from a random start, so that another's is not the same.
fn new_link() -> Link {
    static NEXT: LazyLock<AtomicU32> =
        LazyLock::new(|| AtomicU32::new(getrandom::u32().unwrap_or_default()));
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// After `until` the client may have left for another server.
pub(super) async fn admit(
    visit: &Visit,
    code: &str,
    hello: RoomHello,
    outbox: Outbox,
    until: Instant,
) -> Result<Admitted, TurnedAway> {
    let link = new_link();
    let (handle, part, lang) = match hello {
        RoomHello::Player { token, name, returning, lang } => {
            let viewer = Viewer::new(link, Part::Stage, lang.into(), outbox);
            return seat(visit, code, &token, name, returning == Some(true), viewer, until).await;
        }
        RoomHello::Stage { lang } => {
            // Nobody stands by a TV to try again after someone else's wrong codes.
            let barred = visit.server.limits.barred.check(visit.address);
            barred.map_err(|fail| TurnedAway::new(CloseReason::Retry, fail.message))?;
            (find(visit, code).await?, Part::Stage, lang)
        }
        RoomHello::Console { token, lang } => {
            let stored = visit.hosted_room(code, &token).await?;
            (super::open(&visit.server, stored, false).await?, Part::Console, lang)
        }
    };
    handle.send(Input::Watch(Viewer::new(link, part, lang.into(), outbox))).await?;
    Ok(Admitted { handle, link, part })
}

/// The log holds neither the cookie nor the address, and its marks differ from room to room.
fn source(visit: &Visit, handle: &Handle) -> Source {
    let mark = |what: &str, length| {
        fingerprint(format!("{} {what}", handle.stored.id))[..length].to_owned()
    };
    Source {
        device: visit.device.as_ref().map(|device| mark(device, 16)),
        address: Some(mark(&visit.address.to_string(), 8)),
    }
}

async fn seat(
    visit: &Visit,
    code: &str,
    token: &str,
    name: Option<String>,
    returning: bool,
    viewer: Box<Viewer>,
    until: Instant,
) -> Result<Admitted, TurnedAway> {
    let digest =
        moves::digest(token).map_err(|why| TurnedAway::new(CloseReason::BadRequest, why))?;
    let limits = &visit.server.limits;
    limits
        .calls
        .spend(&digest)
        .map_err(|fail| TurnedAway::new(CloseReason::Retry, fail.message))?;
    let (barred, handle) = (limits.barred.check(visit.address), find(visit, code).await?);
    // One person's wrong codes must not keep a whole school's players from their own seats.
    if let Err(fail) = barred {
        let known = digest.clone();
        handle.look(move |room| room.seat_of(&known)).await?.ok_or(fail)?;
    }
    // It would take the seat from the connection that the player has made since.
    if Instant::now() >= until {
        return Err(gone().into());
    }
    let name = name.map(|name| text::name(&name)).transpose();
    let link = viewer.link;
    let enter = Move::Enter {
        token: digest.clone(),
        name: name.clone().unwrap_or(None),
        link,
        source: source(visit, &handle),
        returning,
    };
    let (done, entered) = oneshot::channel();
    handle.send(Input::Move(Job::new(enter, Origin::Hello(viewer, digest, done)))).await?;
    match entered.await.map_err(|_| gone())? {
        Ok(seat) => Ok(Admitted { handle, link, part: Part::Player(seat) }),
        Err(Refusal::Room(why)) => {
            let reason = match why {
                Objection::NameNeeded
                | Objection::NameTaken
                | Objection::NotOnList
                | Objection::NameClaimed => CloseReason::Name,
                Objection::Removed | Objection::TurnedAway => CloseReason::Removed,
                Objection::AwaitingHost => CloseReason::Retry,
                _ => CloseReason::Shut,
            };
            let unfit = if why == Objection::NameNeeded { name.err() } else { None };
            let message = unfit.unwrap_or(phrases::objection(why));
            Err(TurnedAway { reason, message, objection: Some(why) })
        }
        Err(_) => Err(TurnedAway::new(CloseReason::Retry, msg!("room-reconnect"))),
    }
}
