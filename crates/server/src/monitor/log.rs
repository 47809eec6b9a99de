//! The JSON log. A line holds only what an [`Event`] can, and none can hold what a client sent.

use std::io::{self, Write};
use std::net::{IpAddr, SocketAddr};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

use hotseat_content::{Message, Words};
use hotseat_rules::Lang;
use serde::Serialize;
use tokio::sync::oneshot;

/// Lines that may wait for a slow reader. More are dropped, so that it cannot stop the games.
const BACKLOG: usize = 10_000;
const TIME_TO_FLUSH: Duration = Duration::from_secs(2);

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

fn write(line: &str) {
    // With standard error gone, there is nobody left to tell.
    let _ = io::stderr().write_all(line.as_bytes());
}

/// Logs, as JSON, why a server could not start.
pub fn log_failure(problem: &Message) {
    write(&Event::fault(problem).line());
}

enum Entry {
    Line(String),
    Flush(oneshot::Sender<()>),
}

pub(super) struct Log(SyncSender<Entry>);

impl Log {
    pub(super) fn start() -> Log {
        let (queue, entries) = sync_channel(BACKLOG);
        thread::spawn(move || {
            for entry in entries {
                match entry {
                    Entry::Line(line) => write(&line),
                    Entry::Flush(done) => drop(done),
                }
            }
        });
        Log(queue)
    }

    /// Returns whether there was room for it.
    pub(super) fn add(&self, event: &Event) -> bool {
        self.0.try_send(Entry::Line(event.line())).is_ok()
    }

    pub(super) async fn flush(&self) {
        let (done, flushed) = oneshot::channel();
        // A reader that has stopped reading does not keep the server from ending.
        let _ = self.0.try_send(Entry::Flush(done));
        let _ = tokio::time::timeout(TIME_TO_FLUSH, flushed).await;
    }
}
