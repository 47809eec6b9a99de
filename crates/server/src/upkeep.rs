//! Clearing away what was abandoned, so that nothing grows without bound.

use std::sync::Arc;
use std::time::Duration;

use hotseat_content::Message;
use hotseat_play::{now, store_problem};
use hotseat_rules::Millis;
use hotseat_store::Error;
use hotseat_store::lifetime::{self, DAY};

use crate::live::Live;
use crate::{Server, Shared};

/// Tells the operator of a fault.
pub type OnFault = Arc<dyn Fn(&Message) + Send + Sync>;

const EVERY: Duration = Duration::from_secs(600);
const GAMES_A_SWEEP: u32 = 2_000;

pub(crate) async fn run(server: Shared) {
    loop {
        server.limits.tidy();
        server.players.tidy(EVERY);
        server.homework.clear();
        server.phone_pictures.clear();
        if !server.backup
            && let Err(error) = sweep(&server, now()).await
        {
            (server.report)(&store_problem(&error));
        }
        tokio::time::sleep(EVERY).await;
    }
}

/// Readies the rooms that the server's last run left, for their phones to return to.
pub(crate) async fn take_up_rooms(server: &Server) -> Result<(), Error> {
    server.store.lapse_local_leases().await?;
    if server.store.any_on_network(now() - DAY).await? {
        server.network.share();
    }
    Ok(())
}

async fn sweep(server: &Server, now: Millis) -> Result<(), Error> {
    let store = &server.store;
    // An abandoned game is quit for its player, so that what they had won still counts.
    for (player, id, kind) in store.abandoned(now - lifetime::OPEN_GAME, GAMES_A_SWEEP).await? {
        match Live::load(store, &player, &id, kind).await {
            Ok(Some(mut game)) => game.abandon().await,
            Ok(None) | Err(hotseat_play::Error::Store(Error::Damaged(_))) => {
                store.discard(&id).await?
            }
            Err(hotseat_play::Error::Store(error)) => return Err(error),
            Err(hotseat_play::Error::Refused(problem)) => (server.report)(&problem),
        }
    }
    store.expire(now).await
}
