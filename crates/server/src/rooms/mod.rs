//! Live rooms. Each server with clients in a room runs one task for it, which holds a copy of the
//! room and shows it to them.
//!
//! The task that holds the room's lease leads: it plays the moves, stores them, and only then shows
//! and acknowledges them. Any other follows: it mails its moves to the leader, and reads the log.
//! Whatever goes wrong, a task just ends. Its clients connect again and resend what was not
//! acknowledged, and the first of them starts a new task from the log.

mod audience;
mod codes;
mod connection;
mod follow;
mod followers;
mod frames;
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzz;
mod hello;
pub(crate) mod hosting;
mod lead;
mod moves;
mod sleep;
pub(crate) mod socket;
mod start;
mod task;

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use hotseat_content::msg;
use hotseat_protocol::Code;
use hotseat_rules::Refusal;
use hotseat_rules::room::{Move, Room};
use hotseat_store::{Notification, StoredRoom};
use parking_lot::Mutex;
use tokio::sync::{Notify, mpsc, oneshot, watch};

use crate::Shared;
use crate::error::{Fail, Reply};
use crate::limits::MOST_OPEN_ROOMS;
pub(crate) use codes::{find, new_code};
pub(crate) use moves::digest as token_digest;
use task::{Input, Job, Origin};

/// A way to a room's task.
#[derive(Clone)]
pub(crate) struct Handle {
    inputs: mpsc::Sender<Input>,
    notifications: Arc<Notifications>,
    pub stored: Arc<StoredRoom>,
    started: Instant,
}

#[derive(Default)]
struct Notifications {
    mail: Notify,
    page: Notify,
    stop: Notify,
}

fn gone() -> Fail {
    Fail { retry_after: Some(1), ..Fail::new(Code::Unavailable, msg!("room-reconnect")) }
}

impl Handle {
    async fn send(&self, input: Input) -> Reply<()> {
        self.inputs.send(input).await.map_err(|_| gone())
    }

    /// Reads the room, as far as it is stored.
    pub(crate) async fn look<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Room) -> T + Send + 'static,
    ) -> Reply<T> {
        let (done, seen) = oneshot::channel();
        self.send(Input::Read(Box::new(|room| drop(done.send(read(room)))))).await?;
        seen.await.map_err(|_| gone())
    }

    /// Makes a move, and returns once it is stored.
    pub(crate) async fn play(&self, mv: Move) -> Reply<Result<(), Refusal>> {
        let (done, played) = oneshot::channel();
        self.send(Input::Move(Job::new(mv, Origin::Caller(done)))).await?;
        played.await.map_err(|_| gone())
    }

    /// Ends the task, and with it its clients' connections.
    pub(crate) async fn stop(&self) {
        self.notifications.stop.notify_one();
        self.inputs.closed().await;
    }
}

/// Taken in turn, so that a hall of phones arriving together starts one task.
type Slot = Arc<tokio::sync::Mutex<()>>;

pub(crate) struct Rooms {
    /// By code.
    open: Mutex<HashMap<String, Handle>>,
    /// The same rooms' codes, by id.
    codes: Mutex<HashMap<String, String>>,
    opening: Mutex<HashMap<String, Slot>>,
    /// Notifications are listened for only while this is true.
    any: watch::Sender<bool>,
    /// Each socket holds a receiver.
    sockets: watch::Sender<()>,
    pub wakefulness: sleep::Wakefulness,
}

impl Rooms {
    pub(crate) fn new() -> Rooms {
        Rooms {
            open: Mutex::default(),
            codes: Mutex::default(),
            opening: Mutex::default(),
            any: watch::Sender::new(false),
            sockets: watch::Sender::new(()),
            wakefulness: sleep::Wakefulness::new(),
        }
    }

    pub(crate) fn running(&self, code: &str) -> Option<Handle> {
        self.open.lock().get(code).filter(|handle| !handle.inputs.is_closed()).cloned()
    }

    /// Unless it has slept: such a task is about to end, and would take a newcomer's connection with it.
    pub(crate) fn awake(&self, code: &str) -> Option<Handle> {
        self.running(code).filter(|handle| handle.started >= self.wakefulness.awake_since())
    }

    /// Lets every lease go, and the clients hear their last frames.
    pub(crate) async fn close(&self) {
        let handles: Vec<Handle> = self.open.lock().values().cloned().collect();
        handles.iter().for_each(|handle| handle.notifications.stop.notify_one());
        for handle in handles {
            handle.inputs.closed().await;
        }
        self.sockets.closed().await;
    }

    fn forget_ended(&self) {
        let mut open = self.open.lock();
        open.retain(|_, handle| !handle.inputs.is_closed());
        self.codes.lock().retain(|_, code| open.contains_key(code));
        self.any.send_replace(!open.is_empty());
    }
}

/// The room's task on this server, started if need be. With `seize` it takes the lease from any
/// other server, and the room is paused.
pub(crate) async fn open(server: &Shared, stored: StoredRoom, seize: bool) -> Reply<Handle> {
    let rooms = &server.rooms;
    let slot = {
        let mut opening = rooms.opening.lock();
        opening.retain(|_, slot| Arc::strong_count(slot) > 1);
        Arc::clone(opening.entry(stored.code.clone()).or_default())
    };
    let server = Arc::clone(server);
    // In a task of its own, so that a caller who hangs up leaves no lease taken and untended.
    let started = tokio::spawn(async move {
        let (_turn, rooms) = (slot.lock().await, &server.rooms);
        if let Some(handle) = rooms.awake(&stored.code) {
            return Ok(handle);
        }
        if let Some(slept) = rooms.running(&stored.code) {
            slept.stop().await;
        }
        if rooms.open.lock().len() >= MOST_OPEN_ROOMS {
            return Err(Fail::new(Code::Unavailable, msg!("api-busy")));
        }
        let handle = start::start(&server, stored, seize).await?;
        rooms.open.lock().insert(handle.stored.code.clone(), handle.clone());
        rooms.codes.lock().insert(handle.stored.id.clone(), handle.stored.code.clone());
        rooms.forget_ended();
        Ok(handle)
    });
    started.await.map_err(|_| gone())?
}

/// Passes the database's notifications on to the rooms' tasks.
pub(crate) async fn relay_notifications(server: &Shared) {
    let mut any = server.rooms.any.subscribe();
    let heard = |room: &str, notification| {
        let code = server.rooms.codes.lock().get(room).cloned();
        match (code.and_then(|code| server.rooms.running(&code)), notification) {
            (Some(handle), Notification::Mail) => handle.notifications.mail.notify_one(),
            (Some(handle), Notification::Page) => handle.notifications.page.notify_one(),
            (None, _) => {}
        }
    };
    while any.wait_for(|any| *any).await.is_ok() {
        tokio::select! {
            () = server.store.listen(heard) => {}
            _ = async { any.wait_for(|any| !*any).await.is_ok() } => {}
        }
    }
}
