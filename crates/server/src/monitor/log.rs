//! The JSON log. A line holds only what an [`Event`] can, and none can hold what a client sent.

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};

use hotseat_content::{Message, Words};
use hotseat_rules::Lang;
use parking_lot::Mutex;
use serde::Serialize;
use tracing_appender::non_blocking::{NonBlocking, NonBlockingBuilder, WorkerGuard};

/// Lines that may wait for a slow reader. More are dropped, so that it cannot stop the games.
const BACKLOG: usize = 10_000;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum Event<'a> {
    Start { version: &'static str, listen: SocketAddr },
    Stop,
    Request { method: &'static str, route: &'a str, status: u16, ms: f64, client: IpAddr },
    Fault { message: String },
    // A room is named by its id, since its code lets anyone in.
    RoomOpened { room: &'a str },
    RoomTakenOver { room: &'a str },
    RoomClosed { room: &'a str },
    RoomLost { room: &'a str },
}

impl Event<'_> {
    /// In English whatever the operator's language, so that one search finds it on every server.
    pub(super) fn fault(problem: &Message) -> Event<'static> {
        Event::Fault { message: Words(Lang::En).say(problem) }
    }

    fn line(&self) -> String {
        #[derive(Serialize)]
        struct Line<'a> {
            time: String,
            level: &'static str,
            #[serde(flatten)]
            event: &'a Event<'a>,
        }
        let level = match self {
            Event::Fault { .. } | Event::Request { status: 500.., .. } => "error",
            Event::RoomTakenOver { .. } | Event::RoomLost { .. } => "warn",
            _ => "info",
        };
        let time = format!("{:.3}", jiff::Timestamp::now());
        serde_json::to_string(&Line { time, level, event: self }).unwrap_or_default() + "\n"
    }
}

/// Logs, as JSON, why a server could not start.
pub fn log_failure(problem: &Message) {
    // With standard error gone, there is nobody left to tell.
    let _ = io::stderr().write_all(Event::fault(problem).line().as_bytes());
}

pub(super) struct Log {
    writer: NonBlocking,
    /// Dropping it writes the lines that wait, unless their reader has stopped reading.
    flusher: Mutex<Option<WorkerGuard>>,
}

impl Log {
    pub(super) fn start() -> Log {
        let builder = NonBlockingBuilder::default().buffered_lines_limit(BACKLOG);
        let (writer, flusher) = builder.finish(io::stderr());
        Log { writer, flusher: Some(flusher).into() }
    }

    pub(super) fn add(&self, event: &Event) {
        // This writer counts the lines that it drops, and never fails.
        let _ = self.writer.clone().write_all(event.line().as_bytes());
    }

    pub(super) fn dropped(&self) -> u64 {
        self.writer.error_counter().dropped_lines() as u64
    }

    pub(super) fn finish(&self) {
        let flusher = self.flusher.lock().take();
        drop(flusher);
    }
}
