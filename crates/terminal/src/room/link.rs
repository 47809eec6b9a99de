//! A connection to a room that mends itself. It lives on a thread of its own.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use hotseat_content::{Message, io_problem, msg};
use hotseat_protocol::room::{CloseReason, Problem, RoomAck, RoomClosed, RoomHello, RoomRequest};
use hotseat_rules::Dice;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tokio::net::TcpStream;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::time::{sleep, timeout, timeout_at};
use tokio_tungstenite::tungstenite::{self, Error};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use super::view::View;
use crate::address::Address;

/// The server sends something every 2 s.
const SILENCE: Duration = Duration::from_secs(5);
/// A frozen server accepts a connection and says nothing, so the first tries to return are short.
const FIRST_TRY: Duration = Duration::from_millis(1_500);
const LONGEST_WAIT: Duration = Duration::from_millis(1_500);
const BACK_OFF: Duration = Duration::from_millis(250);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub(super) enum News {
    View(Box<View>),
    /// The request is stored and in the view, or else was refused.
    Ack(Option<Problem>),
    /// The link is down, with the server's reason if it gave one. The next view says that it is up again.
    Lost(Option<RoomClosed>),
    /// After either of these it stays down.
    Closed(RoomClosed),
    Failed(Message),
}

struct Request {
    text: String,
    /// What is sent in its place if the link goes down under it.
    repeat: String,
}

/// It carries one request at a time: wait for its [`News::Ack`].
pub(super) struct Link {
    requests: UnboundedSender<Request>,
    news: Receiver<News>,
}

impl Link {
    /// `wake` is called whenever there is news.
    pub(super) fn open(
        address: &Address,
        hello: &RoomHello,
        wake: impl Fn() + Send + 'static,
    ) -> Result<Link, Message> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(|error| io_problem(&error))?;
        let ((requests, inbox), (outbox, news)) = (unbounded_channel(), sync_channel(256));
        let connection = Connection {
            address: address.clone(),
            hello: json(hello),
            inbox,
            outbox,
            wake: Box::new(wake),
            dice: hotseat_play::dice(None)?,
            waiting: None,
            found: false,
            failures: 0,
        };
        std::thread::spawn(move || runtime.block_on(connection.run()));
        Ok(Link { requests, news })
    }

    pub(super) fn send(&self, request: &RoomRequest, repeat: &RoomRequest) {
        // A link that has stopped has left the reason among its news.
        let _ = self.requests.send(Request { text: json(request), repeat: json(repeat) });
    }

    pub(super) fn news(&self) -> Option<News> {
        self.news.try_recv().ok()
    }
}

fn json(message: &impl Serialize) -> String {
    serde_json::to_string(message).unwrap_or_default()
}

/// A frame with its view still as JSON, where a part that is null differs from one left out.
#[derive(Deserialize)]
struct Frame {
    view: Option<Map<String, Value>>,
    ack: Option<RoomAck>,
    closed: Option<RoomClosed>,
}

/// Why a connection is over.
enum End {
    Dropped(Message),
    Closed(RoomClosed),
    Unreadable,
    /// Nobody listens to the link any more.
    Abandoned,
}

impl From<Error> for End {
    fn from(error: Error) -> End {
        End::Dropped(match error {
            Error::Io(error) if error.kind() == std::io::ErrorKind::ConnectionRefused => {
                msg!("seat-nobody-there")
            }
            Error::Http(reply) => {
                let body = serde_json::from_slice::<Value>(reply.body().as_deref().unwrap_or(&[]));
                match body.unwrap_or_default()["error"]["message"].as_str() {
                    Some(said) => msg!("verbatim", text = said),
                    None => msg!("seat-no-rooms", status = reply.status().as_str()),
                }
            }
            Error::Io(error) => msg!("verbatim", text = error.to_string()),
            other => msg!("verbatim", text = other.to_string()),
        })
    }
}

impl From<tokio::time::error::Elapsed> for End {
    fn from(_: tokio::time::error::Elapsed) -> End {
        End::Dropped(msg!("seat-silent"))
    }
}

struct Connection {
    address: Address,
    hello: String,
    inbox: UnboundedReceiver<Request>,
    outbox: SyncSender<News>,
    wake: Box<dyn Fn() + Send>,
    dice: Dice,
    /// The request that has had no ack, as it is to be sent again.
    waiting: Option<String>,
    /// Whether the room has ever answered. Until then a failure is final.
    found: bool,
    failures: u32,
}

impl Connection {
    async fn run(mut self) {
        let last = loop {
            let Err(end) = self.converse().await;
            let server = &self.address.server;
            let reason = match end {
                End::Abandoned => return,
                End::Unreadable => break News::Failed(msg!("seat-unreadable", server = server)),
                End::Dropped(cause) if !self.found => {
                    break News::Failed(msg!("seat-unreachable", server = server, cause = cause));
                }
                End::Closed(closed) => match closed.reason {
                    CloseReason::Retry => Some(closed),
                    CloseReason::RateLimited if self.found => Some(closed),
                    _ => break News::Closed(closed),
                },
                End::Dropped(_) => None,
            };
            self.found = true;
            if self.tell(News::Lost(reason)).is_err() {
                return;
            }
            self.failures = self.failures.saturating_add(1);
            // The wait is random, so that a whole hall does not return in the same instant.
            let longest = (BACK_OFF * self.failures).min(LONGEST_WAIT);
            sleep(longest / 100 * self.dice.below(100)).await;
        };
        let _ = self.tell(last);
    }

    fn tell(&self, news: News) -> Result<(), End> {
        self.outbox.send(news).map_err(|_| End::Abandoned)?;
        (self.wake)();
        Ok(())
    }

    async fn converse(&mut self) -> Result<std::convert::Infallible, End> {
        let patience = match self.found {
            true => (FIRST_TRY + BACK_OFF * self.failures).min(SILENCE),
            false => 2 * SILENCE,
        };
        let connecting = connect_async_with_config(self.address.socket(), None, true);
        let (mut socket, _) = timeout(patience, connecting).await??;
        write(&mut socket, &self.hello).await?;
        let (mut parts, mut clock_at, mut heard) = (Map::new(), Instant::now(), Instant::now());
        loop {
            let message = tokio::select! {
                request = self.inbox.recv(), if !parts.is_empty() => {
                    let Request { text, repeat } = request.ok_or(End::Abandoned)?;
                    self.waiting = Some(repeat);
                    write(&mut socket, &text).await?;
                    continue;
                }
                message = timeout_at((heard + SILENCE).into(), socket.next()) => message?,
            };
            heard = Instant::now();
            let message = message.unwrap_or(Err(Error::ConnectionClosed))?;
            let tungstenite::Message::Text(text) = message else { continue };
            let frame: Frame = serde_json::from_str(&text).map_err(|_| End::Unreadable)?;
            if let Some(changed) = frame.view {
                if let Some(request) = &self.waiting
                    && parts.is_empty()
                {
                    write(&mut socket, request).await?;
                }
                (self.found, self.failures) = (true, 0);
                if changed.contains_key("clock") {
                    clock_at = heard;
                }
                parts.extend(changed);
                let view = View::deserialize(&parts).map_err(|_| End::Unreadable)?;
                self.tell(News::View(Box::new(View { clock_at, ..view })))?;
            }
            if let Some(ack) = frame.ack {
                self.waiting = None;
                self.tell(News::Ack(ack.error))?;
            }
            if let Some(closed) = frame.closed {
                return Err(End::Closed(closed));
            }
        }
    }
}

async fn write(socket: &mut Socket, text: &str) -> Result<(), End> {
    Ok(timeout(SILENCE, socket.send(text.into())).await??)
}
