//! A client's WebSocket, shared by the client's own task and its room.
//!
//! Waking a task for each frame would cost a fifth of a broadcast. So the room's frames are written many at a
//! time, by a task that waits for nobody, and the client's task takes over only if its socket is full.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::pin::Pin;
use std::sync::{Arc, Weak};
use std::task::{Context, Poll, Waker, ready};
use std::time::Duration;

use axum::extract::ws::{Message as Frame, Utf8Bytes, WebSocket};
use futures_util::{FutureExt, SinkExt, StreamExt};
use parking_lot::Mutex;
use tokio::time::{Instant, Sleep, sleep_until};

const HEARTBEAT: Duration = Duration::from_secs(2);
/// A client that has been sent nothing for this long has connected again, and resent its requests.
/// What it left here, while this server was frozen or held up, must not be played as well.
pub(super) const FORSAKEN: Duration = Duration::from_secs(5);
/// A client that is this many frames behind is dropped. It gets the whole view when it returns.
const BEHIND: usize = 64;
/// The sockets that one task writes to. A large room's are shared among the cores.
const TOGETHER: usize = 50;

/// Why nothing more will be sent.
pub(super) enum Ended {
    /// The socket has failed or is too far behind, or the room has let the client go and its last frame is written.
    Gone,
    Forsaken,
}

struct Shared {
    socket: WebSocket,
    unsent: VecDeque<Frame>,
    /// When the socket last took a frame that a page can see.
    written: Instant,
    heartbeat: Pin<Box<Sleep>>,
    /// The room has let it go, or its task is closing it. Nothing more is read or added, and it ends when all is written.
    is_dismissed: bool,
    /// Wakes the client's task.
    waker: Waker,
}

impl Shared {
    fn note_written(&mut self, now: Instant) {
        self.written = now;
        // Put off by every frame, or a whole room's tasks would wake for nothing together.
        self.heartbeat.as_mut().reset(now + HEARTBEAT);
    }

    fn check_not_forsaken(&self, now: Instant) -> Result<(), Ended> {
        if now - self.written < FORSAKEN { Ok(()) } else { Err(Ended::Forsaken) }
    }

    fn add(&mut self, frame: Frame) -> Result<(), Ended> {
        if self.unsent.len() >= BEHIND {
            return Err(Ended::Gone);
        }
        self.unsent.push_back(frame);
        Ok(())
    }

    fn poll_write(&mut self, context: &mut Context<'_>) -> Poll<Result<(), Ended>> {
        let now = Instant::now();
        self.check_not_forsaken(now)?;
        loop {
            ready!(self.socket.poll_ready_unpin(context)).map_err(|_| Ended::Gone)?;
            let Some(frame) = self.unsent.pop_front() else {
                return self.socket.poll_flush_unpin(context).map_err(|_| Ended::Gone);
            };
            // A browser's page never sees a ping.
            if matches!(frame, Frame::Text(_)) {
                self.note_written(now);
            }
            self.socket.start_send_unpin(frame).map_err(|_| Ended::Gone)?;
        }
    }

    fn poll_tend(&mut self, context: &mut Context<'_>) -> Poll<Ended> {
        self.waker.clone_from(context.waker());
        loop {
            match self.poll_write(context) {
                Poll::Ready(Err(ended)) => return Poll::Ready(ended),
                Poll::Ready(Ok(())) if self.is_dismissed => return Poll::Ready(Ended::Gone),
                _ => ready!(self.heartbeat.poll_unpin(context)),
            }
            self.heartbeat.as_mut().reset(Instant::now() + HEARTBEAT);
            if !self.is_dismissed {
                self.unsent.push_back(Frame::Text(Utf8Bytes::from_static("{}")));
            }
        }
    }
}

/// The client's task's hold on it. The socket closes when this is dropped.
pub(super) struct Connection(Arc<Mutex<Shared>>);

impl Connection {
    pub(super) fn new(socket: WebSocket) -> Connection {
        let written = Instant::now();
        Connection(Arc::new(Mutex::new(Shared {
            socket,
            unsent: VecDeque::new(),
            written,
            heartbeat: Box::pin(sleep_until(written + HEARTBEAT)),
            is_dismissed: false,
            waker: Waker::noop().clone(),
        })))
    }

    pub(super) fn outbox(&self) -> Outbox {
        Outbox(Arc::downgrade(&self.0))
    }

    /// The time that the client took to be let in does not count against it.
    pub(super) fn begin(&self) {
        self.0.lock().note_written(Instant::now());
    }

    pub(super) fn check_not_forsaken(&self) -> Result<(), Ended> {
        self.0.lock().check_not_forsaken(Instant::now())
    }

    pub(super) fn read(&self) -> impl Future<Output = Option<Result<Frame, axum::Error>>> {
        poll_fn(|context| {
            let mut shared = self.0.lock();
            // Its seat may be another's by now.
            if shared.is_dismissed { Poll::Pending } else { shared.socket.poll_next_unpin(context) }
        })
    }

    /// It goes when the connection is next [tended](Self::tend).
    pub(super) fn send(&self, frame: Frame) -> Result<(), Ended> {
        self.0.lock().add(frame)
    }

    /// Writes heartbeats, and whatever the socket could not take at once. It can be cancelled with nothing lost.
    pub(super) fn tend(&self) -> impl Future<Output = Ended> {
        poll_fn(|context| self.0.lock().poll_tend(context))
    }

    /// These frames go in place of any that are unsent.
    pub(super) async fn close(&self, last: Option<Utf8Bytes>) {
        {
            let mut shared = self.0.lock();
            shared.unsent = last.map(Frame::Text).into_iter().chain([Frame::Close(None)]).collect();
            shared.is_dismissed = true;
            shared.note_written(Instant::now());
        }
        self.tend().await;
    }
}

/// The room's hold on it. Dropping this ends the connection, once its frames are written.
pub(super) struct Outbox(Weak<Mutex<Shared>>);

impl Drop for Outbox {
    fn drop(&mut self) {
        if let Some(shared) = self.0.upgrade() {
            let mut shared = shared.lock();
            shared.is_dismissed = true;
            shared.waker.wake_by_ref();
        }
    }
}

/// The sockets that have been given frames since the last [`Delivery::start`].
#[derive(Default)]
pub(super) struct Delivery(Vec<Arc<Mutex<Shared>>>);

impl Delivery {
    /// False when the client has gone, or is too far behind.
    pub(super) fn add(&mut self, outbox: &Outbox, frame: Utf8Bytes) -> bool {
        let Some(connection) = outbox.0.upgrade() else { return false };
        let mut shared = connection.lock();
        let is_first = shared.unsent.is_empty();
        if shared.is_dismissed || shared.add(Frame::Text(frame)).is_err() {
            return false;
        }
        drop(shared);
        // Otherwise whoever writes the earlier frames writes this too.
        if is_first {
            self.0.push(connection);
        }
        if self.0.len() == TOGETHER {
            self.start();
        }
        true
    }

    pub(super) fn start(&mut self) {
        if self.0.is_empty() {
            return;
        }
        let connections = std::mem::take(&mut self.0);
        tokio::spawn(async move {
            for connection in connections {
                let mut shared = connection.lock();
                let written = shared.poll_write(&mut Context::from_waker(Waker::noop()));
                if !matches!(written, Poll::Ready(Ok(()))) {
                    shared.waker.wake_by_ref();
                }
            }
        });
    }
}
