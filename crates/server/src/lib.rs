//! The web app and its API. The database is the only state that matters: whatever a process
//! holds in memory is a cache, checked against it at every request.
//!
//! This crate is internal to the `hotseat` program and may change in any release. The product's
//! interface is its command line, its files and the API.

// An optimised build works out the layout of nested futures in one go, deeper than the usual limit.
#![recursion_limit = "256"]

mod address;
mod api;
mod assets;
mod barred;
mod counted;
mod error;
mod guard;
mod homework_cache;
mod limits;
mod listen;
mod live;
mod monitor;
mod network;
mod phone_pictures;
mod player_lock;
mod present;
mod quota;
mod readiness;
mod rooms;
mod secrets;
mod stream;
mod upkeep;
mod upload;
mod visit;

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use axum::routing::get;
use axum::{Router, middleware};
use hotseat_play::{Error, now, store_problem};
use hotseat_store::{Member, Store};
use tokio::net::TcpListener;

use limits::Limits;
pub use listen::bind;
use monitor::Monitor;
pub use monitor::{Operation, log_failure};
use network::Network;
use player_lock::PlayerLocks;
use rooms::Rooms;
#[cfg(fuzzing)]
pub use rooms::fuzz::play as fuzz_room;
pub use upkeep::OnFault;

/// How long rooms get to let their leases go and say goodbye.
const FAREWELL: Duration = Duration::from_secs(3);

pub struct Options {
    pub report: OnFault,
    /// Such as `https://quiz.example.org`, for links and QR codes.
    pub public_url: Option<String>,
    /// Whether other machines get rooms and homework, and nothing else.
    pub rooms_only: bool,
    /// Whether the store is a copy of a backup. Nothing in it expires, and pages say what it is.
    pub backup: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options { report: Arc::new(|_| ()), public_url: None, rooms_only: false, backup: false }
    }
}

pub struct Server {
    store: Store,
    limits: Limits,
    players: PlayerLocks,
    allowance: quota::Allowance,
    homework: homework_cache::HomeworkCache,
    phone_pictures: phone_pictures::PhonePictures,
    readiness: readiness::Readiness,
    rooms: Rooms,
    network: Network,
    report: OnFault,
    monitor: Arc<Monitor>,
    trusted_proxies: Vec<ipnet::IpNet>,
    backup: bool,
    listener: tokio::sync::Mutex<Option<TcpListener>>,
}

type Shared = Arc<Server>;

impl Server {
    pub fn new(store: Store, options: Options, listener: TcpListener) -> Arc<Server> {
        Server::operated(store, options, Operation::default(), listener)
    }

    pub fn operated(
        store: Store,
        options: Options,
        operation: Operation,
        listener: TcpListener,
    ) -> Arc<Server> {
        let listening = listener.local_addr().unwrap_or((Ipv4Addr::LOCALHOST, 0).into());
        let monitor = Monitor::start(operation.json_log, operation.metrics, listening);
        Arc::new(Server {
            store,
            limits: Limits::new(),
            players: PlayerLocks::default(),
            allowance: Default::default(),
            homework: Default::default(),
            phone_pictures: Default::default(),
            readiness: Default::default(),
            rooms: Rooms::new(),
            network: Network::new(listening, &options),
            report: monitor.reporting(options.report),
            monitor,
            trusted_proxies: operation.trusted_proxies,
            backup: options.backup,
            listener: Some(listener).into(),
        })
    }

    /// Serves until `stop` resolves, and then finishes the requests under way. It serves once.
    pub async fn serve(self: &Arc<Self>, stop: impl Future<Output = ()>) {
        let Some(listener) = self.listener.lock().await.take() else { return };
        let app = Router::new()
            .merge(api::router())
            .merge(assets::router())
            .layer(middleware::from_fn_with_state(Arc::clone(self), guard::guard))
            // A balancer may ask these before every request, so they are not limited, counted or logged.
            .route("/livez", get(async || "ok\n"))
            .route("/readyz", get(readiness::answer))
            .with_state(Arc::clone(self));
        if let Err(error) = upkeep::take_up_rooms(self).await {
            (self.report)(&store_problem(&error));
        }
        let (server, routes) = (Arc::clone(self), app.clone());
        let background = tokio::spawn(async move {
            let upkeep = upkeep::run(Arc::clone(&server));
            tokio::join!(
                upkeep,
                rooms::relay_notifications(&server),
                server.rooms.wakefulness.watch(),
                network::follow(&server, routes),
                server.monitor.serve_metrics()
            );
        });
        listen::run(listener, app, self.monitor.metrics.connections.clone(), stop).await;
        background.abort();
        // A lease that is not let go in time lapses by itself.
        let _ = tokio::time::timeout(FAREWELL, self.rooms.close()).await;
        self.monitor.stop();
    }
}

/// A token that makes whoever presents it first the server's owner. Any earlier one stops working.
pub async fn owner_token(store: &Store) -> Result<String, Error> {
    let token = hotseat_play::new_token()?;
    store.set_owner_link(&secrets::digest(&token), now()).await?;
    Ok(token)
}

/// Gives an account a new password, signs it out everywhere, and returns the password.
pub async fn reset_password(store: &Store, account: &Member) -> Result<String, Error> {
    let password = secrets::readable_password()?;
    store.set_password(&account.player.id, &secrets::hash_password(&password)?, None).await?;
    Ok(password)
}
