//! Loading a room, as its leader if the lease is free.

use std::sync::Arc;
use std::time::Instant;

use hotseat_content::msg;
use hotseat_play::room::{self, Loaded};
use hotseat_play::{blocking, dice, store_problem};
use hotseat_rules::Millis;
use hotseat_rules::room::{Command, Move};
use hotseat_store::{Error, Lease, LeaseState, StoredRoom};
use tokio::sync::mpsc;

use super::audience::Audience;
use super::task::{Checkpoint, Clock, Input, QUEUE, Task};
use super::{Handle, Notifications, follow, lead};
use crate::Shared;
use crate::error::{Fail, Reply, not_found};

/// A room that has been without a server for longer than this waits for its host.
const LONGEST_GAP: Millis = 30_000;
/// A server that has just been restarted would pause the room, so for this long it leaves a lapsed
/// lease to any that stood by.
const FIRST_REFUSAL: Millis = 2_000;

/// What a room's lease means for this server.
pub(super) struct Claim {
    lease_state: LeaseState,
    clock: Clock,
    pub is_free: bool,
    /// Whether this server was standing by when the last leader went, a moment ago. The room then
    /// goes on by itself; after a restart or a sleep it stays paused.
    is_failover: bool,
}

/// `None` when the room is gone.
pub(super) async fn claim(server: &Shared, room: &str) -> Result<Option<Claim>, Error> {
    let running = server.rooms.wakefulness.awake_since().elapsed().as_millis() as Millis;
    Ok(server.store.lease_state(room).await?.map(|lease_state| {
        let is_failover = lease_state.now - lease_state.heard.min(lease_state.ran_until)
            < running.min(LONGEST_GAP);
        let wait = if server.store.has_notifications() && !is_failover { FIRST_REFUSAL } else { 0 };
        let clock = Clock { read: lease_state.now, at: Instant::now() };
        Claim {
            lease_state,
            clock,
            is_free: lease_state.until + wait <= lease_state.now,
            is_failover,
        }
    }))
}

pub(super) async fn start(server: &Shared, stored: StoredRoom, seize: bool) -> Reply<Handle> {
    let (stored, notifications) = (Arc::new(stored), Arc::<Notifications>::default());
    let (inputs, task, lease) = loop {
        let claim = claim(server, &stored.id).await?.ok_or_else(not_found)?;
        if !(seize || claim.is_free) {
            let (inputs, task) = load(server, &stored, &notifications, claim.clock).await?;
            break (inputs, task, None);
        }
        // This, and the first page, fail only when another server has just written: look again.
        let Some(lease) = server.store.take_lease(&stored.id, claim.lease_state).await? else {
            continue;
        };
        // A large room may take longer to load than a lease lasts.
        let (inputs, mut task) = tokio::select! {
            loaded = load(server, &stored, &notifications, claim.clock) => loaded?,
            Err(error) = lead::keep(server, &lease, &notifications, None) => return Err(error.into()),
        };
        if take_up(&mut task, &lease, claim.lease_state.ran_until, claim.is_failover && !seize)
            .await?
        {
            server.monitor.room_begun(&stored.id, claim.lease_state.held);
            break (inputs, task, Some(lease));
        }
        server.store.renew(&lease, 0, None).await?;
    };
    let (server, started) = (Arc::clone(server), task.clock.at);
    tokio::spawn(async move {
        let ended = match lease {
            Some(lease) => lead::run(task, lease).await,
            None => follow::run(task).await,
        };
        if let Err(error) = ended {
            (server.report)(&store_problem(&error));
        }
        server.rooms.forget_ended();
    });
    Ok(Handle { inputs, notifications, stored, started })
}

async fn load(
    server: &Shared,
    stored: &Arc<StoredRoom>,
    notifications: &Arc<Notifications>,
    clock: Clock,
) -> Reply<(mpsc::Sender<Input>, Task)> {
    let (saved, dice) = (server.store.saved_room(&stored.id).await?, dice(None)?);
    let (page, checkpoint) = (saved.next_page, saved.next_page - saved.pages.len() as u32);
    let loaded = blocking(move || room::load(&saved, dice)).await?;
    let damaged =
        |error: Error| Fail { cause: Some(store_problem(&error)), ..msg!("room-damaged").into() };
    let Loaded { table, fault } = loaded.map_err(damaged)?;
    if let Some(fault) = &fault {
        (server.report)(&msg!("room-game-lost", code = &stored.code, cause = fault.to_string()));
    }
    let (sender, inputs) = mpsc::channel(QUEUE);
    let addresses = server.network.addresses.subscribe();
    let audience = Audience::new(stored.code.clone(), addresses.borrow().clone());
    let task = Task {
        server: Arc::clone(server),
        stored: Arc::clone(stored),
        // A log from a machine whose clock ran ahead would otherwise stop the room's until then.
        clock: Clock { read: clock.read.max(table.latest()), ..clock },
        table,
        page,
        checkpoint: Checkpoint { page: checkpoint, entries: 0, is_due: fault.is_some() },
        audience,
        inputs,
        looks: Vec::new(),
        notifications: Arc::clone(notifications),
        addresses,
        used: Instant::now(),
    };
    Ok((sender, task))
}

/// Stores a new leader's first page. False if another server has written first.
///
/// The room's clock ran on after its last move for as long as its last leader did, and no longer.
async fn take_up(
    task: &mut Task,
    lease: &Lease,
    ran_until: Millis,
    goes_on: bool,
) -> Result<bool, Error> {
    let (table, now) = (&mut task.table, task.clock.now());
    let (was_running, stopped) = (!table.room().scene().paused, ran_until.min(now));
    let mut entries = Vec::new();
    if was_running && stopped > table.latest() {
        entries.extend(table.tick(stopped));
        let stop = Move::Command { prompt: None, command: Command::Pause(true) };
        entries.extend(table.play(table.prompt(), stop, stopped));
    }
    entries.push(table.resume(now));
    if goes_on && was_running {
        let go = Move::Command { prompt: None, command: Command::Pause(false) };
        entries.extend(table.play(table.prompt(), go, now));
    }
    lead::append(task, lease, &entries, &[]).await
}
