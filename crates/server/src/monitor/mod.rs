//! What a server tells its operator: metrics, and a log.

mod log;
mod metrics;

use std::future::pending;
use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::extract::{MatchedPath, Request};
use axum::http::{StatusCode, header};
use axum::routing::get;
use hotseat_content::Message;
use ipnet::IpNet;
use prometheus_client::metrics::gauge::Gauge;
use tokio::net::TcpListener;
use tokio::sync::Mutex;

use crate::{OnFault, listen};
pub use log::log_failure;
use log::{Event, Log};
use metrics::Metrics;

const METHODS: [&str; 7] = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];
/// nginx's status for a client that left before its answer.
const HUNG_UP: u16 = 499;
const REPEAT_FAULT_AFTER: Duration = Duration::from_secs(60);

/// What an operator may ask of a server.
#[derive(Default)]
pub struct Operation {
    /// Those whose `X-Forwarded-For` is believed.
    pub trusted_proxies: Vec<IpNet>,
    /// Where `/metrics` is served.
    pub metrics: Option<TcpListener>,
    /// Whether to log to standard error as JSON, in place of reporting faults.
    pub json_log: bool,
}

pub(crate) struct Monitor {
    pub metrics: Metrics,
    log: Option<Log>,
    listener: Mutex<Option<TcpListener>>,
}

impl Monitor {
    pub(crate) fn start(
        json_log: bool,
        metrics: Option<TcpListener>,
        listen: SocketAddr,
    ) -> Arc<Monitor> {
        let monitor = Monitor {
            metrics: Metrics::new(),
            log: json_log.then(Log::start),
            listener: metrics.into(),
        };
        monitor.note(&Event::Start { version: env!("CARGO_PKG_VERSION"), listen });
        Arc::new(monitor)
    }

    pub(crate) fn stop(&self) {
        self.note(&Event::Stop);
        if let Some(log) = &self.log {
            log.finish();
        }
    }

    fn note(&self, event: &Event) {
        if let Some(log) = &self.log {
            log.add(event);
            self.metrics
                .lines_dropped
                .inner()
                .fetch_max(log.dropped(), std::sync::atomic::Ordering::Relaxed);
        }
    }

    /// Counts each fault, and sends it to the log if there is one, and else to `plain`. A hall of
    /// phones meets the same fault many times a second, so repeats are only counted.
    pub(crate) fn reporting(self: &Arc<Self>, plain: OnFault) -> OnFault {
        let monitor = Arc::clone(self);
        let told = parking_lot::Mutex::new(Vec::<(Instant, Message)>::new());
        Arc::new(move |problem| {
            monitor.metrics.store_errors.inc();
            {
                let mut told = told.lock();
                told.retain(|(at, _)| at.elapsed() < REPEAT_FAULT_AFTER);
                if told.iter().any(|(_, earlier)| earlier == problem) {
                    return;
                }
                told.push((Instant::now(), problem.clone()));
            }
            if monitor.log.is_some() {
                monitor.note(&Event::fault(problem))
            } else {
                plain(problem)
            }
        })
    }

    pub(crate) async fn serve_metrics(self: &Arc<Self>) {
        let Some(listener) = self.listener.lock().await.take() else { return };
        let monitor = Arc::clone(self);
        let page =
            async move || ([(header::CONTENT_TYPE, metrics::MEDIA_TYPE)], monitor.metrics.text());
        let app = Router::new().route("/metrics", get(page));
        listen::run(listener, app, Gauge::default(), pending()).await;
    }

    /// This server now leads a room, which another may have `held` to the last.
    pub(crate) fn room_begun(&self, room: &str, held: bool) {
        if held {
            self.metrics.takeovers.inc();
        }
        self.note(&if held { Event::RoomTakenOver { room } } else { Event::RoomOpened { room } });
    }

    pub(crate) fn room_ended(&self, room: &str, given_up: bool) {
        self.note(&if given_up { Event::RoomClosed { room } } else { Event::RoomLost { room } });
    }

    pub(crate) fn begin(&self, request: &Request, client: IpAddr) -> Timing<'_> {
        Timing {
            monitor: self,
            route: request.extensions().get().cloned(),
            method: METHODS.into_iter().find(|known| request.method() == known).unwrap_or("other"),
            client,
            began: Instant::now(),
            status: HUNG_UP,
        }
    }
}

/// A request under way. It is recorded when dropped, so one that is cut off counts too.
pub(crate) struct Timing<'a> {
    monitor: &'a Monitor,
    /// The route's pattern: a path may hold a room's code, and a query a name.
    route: Option<MatchedPath>,
    method: &'static str,
    client: IpAddr,
    began: Instant,
    status: u16,
}

impl Timing<'_> {
    pub(crate) fn end(mut self, status: StatusCode) {
        self.status = status.as_u16();
    }
}

impl Drop for Timing<'_> {
    fn drop(&mut self) {
        let Timing { monitor, method, client, status, .. } = *self;
        let route = self.route.as_ref().map_or("other", MatchedPath::as_str);
        let took = self.began.elapsed();
        monitor.metrics.request(route, method, status, took.as_secs_f64());
        let ms = took.as_micros() as f64 / 1_000.;
        monitor.note(&Event::Request { method, route, status, ms, client });
    }
}
