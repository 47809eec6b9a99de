//! Loading a room from its log, as its leader if the lease is free.

use std::sync::Arc;
use std::time::Instant;

use hotseat_play::room::replay;
use hotseat_play::{dice, store_problem};
use hotseat_rules::Millis;
use hotseat_rules::room::{Move, Order};
use hotseat_store::{LEASE, StoredRoom, Tenancy};
use tokio::sync::mpsc;

use super::audience::Audience;
use super::task::{Clock, QUEUE, Task};
use super::{Handle, follow, gone, lead};
use crate::Shared;
use crate::error::{Reply, not_found};

/// A room that has been without a server for longer than this waits for its host.
const LONGEST_GAP: Millis = 30_000;

pub(super) async fn start(server: &Shared, stored: StoredRoom, seize: bool) -> Reply<Handle> {
    let store = &server.store;
    let tenancy = store.tenancy(&stored.id).await?.ok_or_else(not_found)?;
    let clock = Clock { read: tenancy.now, at: Instant::now() };
    let lease = match seize || tenancy.has_lapsed() {
        true => store.take_lease(&stored.id, tenancy).await?,
        false => None,
    };
    let (pages, dice) = (store.pages(&stored.id, 0).await?, dice(None)?);
    let page = pages.len() as u32;
    let table =
        tokio::task::spawn_blocking(move || replay(&pages, dice)).await.map_err(|_| gone())??;

    let (sender, inputs) = mpsc::channel(QUEUE);
    let handle = Handle { inputs: sender, bells: Arc::default(), stored: Arc::new(stored) };
    let addresses = server.reach.addresses.subscribe();
    let audience = Audience::new(handle.stored.code.clone(), addresses.borrow().clone());
    let mut task = Task {
        server: Arc::clone(server),
        stored: Arc::clone(&handle.stored),
        // A log from a machine whose clock ran ahead would otherwise stop the room's until then.
        clock: Clock { read: clock.read.max(table.latest()), ..clock },
        table,
        page,
        audience,
        inputs,
        bells: Arc::clone(&handle.bells),
        addresses,
        used: Instant::now(),
    };
    if let Some(lease) = &lease {
        let goes_on = !seize && is_failover(server, tenancy) && !task.table.room().scene().paused;
        let now = task.clock.now();
        let mut entries = vec![task.table.resume(now)];
        if goes_on {
            let go = Move::Order { prompt: None, order: Order::Pause(false) };
            entries.extend(task.table.play(task.table.prompt(), go, now));
        }
        lead::append(&mut task, lease, &entries, &[]).await?.then_some(()).ok_or_else(gone)?;
        server.monitor.room_begun(&task.stored.id, tenancy.held);
    }
    let server = Arc::clone(server);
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
    Ok(handle)
}

/// Whether this server was standing by when the last leader failed, a moment ago. The room then
/// goes on by itself; after a restart it stays paused.
fn is_failover(server: &Shared, tenancy: Tenancy) -> bool {
    let silent = tenancy.now - tenancy.until + LEASE;
    silent < LONGEST_GAP && silent < server.rooms.since.elapsed().as_millis() as Millis
}
