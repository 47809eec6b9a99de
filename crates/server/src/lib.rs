//! The web app and its API. The database is the only state that matters: whatever a process
//! holds in memory is a cache, checked against it at every request.
//!
//! This crate is internal to the `hotseat` program and may change in any release. The product's
//! interface is its command line, its files and the API.

mod api;
mod assets;
mod error;
mod guard;
mod limits;
mod listen;
mod live;
mod secrets;
mod upkeep;
mod upload;
mod visit;
mod wire;

use std::sync::Arc;

use axum::{Router, middleware};
use hotseat_play::{Error, now};
use hotseat_store::{Member, Store};
use tokio::net::TcpListener;

use limits::Limits;
use live::Tables;
pub use upkeep::Report;
pub use wire::room as protocol;

struct Server {
    store: Store,
    limits: Limits,
    tables: Tables,
    report: Report,
}

type Shared = Arc<Server>;

/// Serves until `stop` resolves, and then finishes the requests under way.
pub async fn serve(
    store: Store,
    listener: TcpListener,
    report: Report,
    stop: impl Future<Output = ()>,
) {
    let server =
        Arc::new(Server { store, limits: Limits::new(), tables: Tables::default(), report });
    let app = Router::new()
        .merge(api::router())
        .merge(assets::router())
        .layer(middleware::from_fn_with_state(Arc::clone(&server), guard::guard))
        .with_state(Arc::clone(&server));
    let upkeep = tokio::spawn(upkeep::run(server));
    listen::run(listener, app, stop).await;
    upkeep.abort();
}

/// A token that makes whoever presents it first the server's owner.
pub async fn owner_token(store: &Store) -> Result<String, Error> {
    let token = secrets::token()?;
    store.add_owner_link(&secrets::digest(&token), now()).await?;
    Ok(token)
}

/// Gives an account a new password, signs it out everywhere, and returns the password.
pub async fn reset_password(store: &Store, account: &Member) -> Result<String, Error> {
    let password = secrets::readable_password()?;
    store.set_password(&account.player.id, &secrets::hash_password(&password)?, None).await?;
    Ok(password)
}
