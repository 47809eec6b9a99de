//! One client's WebSocket. All waiting on a client happens here, and none in the room's task.

use std::pin::pin;
use std::time::Duration;

use axum::extract::ws::{Message as Frame, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use futures_util::{FutureExt, StreamExt};
use hotseat_content::{Message, Words, msg, text};
use hotseat_protocol::room::{CloseReason, RoomAck, RoomHello, RoomRequest};
use hotseat_protocol::{Code, Problem};
use hotseat_rules::Millis;
use hotseat_rules::room::{Command, Lag, Move};
use serde::de::DeserializeOwned;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};

use super::frames::{self, Part};
use super::hello::{self, Admitted, TurnedAway};
use super::task::{Adjustment, Input, Job, Origin};
use super::{gone, moves};
use crate::counted::Counted;
use crate::visit::Visit;

/// With the library's own buffers, 5,000 idle sockets would take over 600 MB.
const READ_BUFFER: usize = 256;
const LARGEST_MESSAGE: usize = 16 * 1_024;
const HEARTBEAT: Duration = Duration::from_secs(2);
/// A client that has been sent nothing for this long has connected again, and resent its requests.
/// What it left here, while this server was frozen or held up, must not be played as well.
const FORSAKEN: Duration = Duration::from_secs(5);
/// A client that has been quiet for the first is pinged, and after the second it is dropped.
const QUIET: Duration = Duration::from_secs(20);
const SILENT: Duration = Duration::from_secs(40);
/// For the hello, and for a frame to be taken.
const PATIENCE: Duration = Duration::from_secs(15);
/// A client's messages are read at this pace, after a burst: the rest of a flood waits in its own
/// socket.
const PACE: Duration = Duration::from_millis(40);
const BURST: u32 = 40;

pub(crate) fn accept(upgrade: WebSocketUpgrade, visit: Visit, code: String) -> Response {
    upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_message_size(LARGEST_MESSAGE)
        .max_frame_size(LARGEST_MESSAGE)
        .on_upgrade(async move |socket| {
            let (now, words) = (Instant::now(), visit.words);
            let client =
                Client { socket, words, written: now, connected: now, lag: Lag::default() };
            let counted = visit.server.rooms.sockets.subscribe();
            tokio::spawn(run(Box::new(client), visit, code, counted));
        })
}

/// A task takes the memory of its largest step for all its life, so the steps that are rare are boxed.
async fn run(mut client: Box<Client>, visit: Visit, code: String, _counted: watch::Receiver<()>) {
    let _measured = Counted::new(&visit.server.monitor.metrics.sockets);
    let served = match Box::pin(client.greet(&visit, &code)).await {
        Ok(mut admitted) => {
            let served = client.serve(&visit, &mut admitted).await;
            // A room that has ended need not be told.
            let _ = Box::pin(admitted.handle.send(Input::Gone(admitted.link))).await;
            served
        }
        Err(end) => Err(end),
    };
    Box::pin(client.close(served.err())).await;
}

enum End {
    Gone,
    Refused(TurnedAway),
}

struct Client {
    socket: WebSocket,
    words: Words,
    written: Instant,
    connected: Instant,
    /// On the clock of [`Client::age`].
    lag: Lag,
}

fn unreadable(cause: impl ToString) -> End {
    let why = msg!("api-bad-request", cause = text::excerpt(&cause.to_string()));
    End::Refused(TurnedAway::new(CloseReason::BadRequest, why))
}

fn parse<T: DeserializeOwned>(frame: &Frame) -> Result<Option<T>, End> {
    match frame {
        Frame::Ping(_) | Frame::Pong(_) => Ok(None),
        Frame::Close(_) => Err(End::Gone),
        Frame::Text(_) | Frame::Binary(_) => {
            serde_json::from_slice(&frame.clone().into_data()).map(Some).map_err(unreadable)
        }
    }
}

impl Client {
    async fn read(&mut self) -> Result<Frame, End> {
        // If the connection itself has failed, saying so fails too.
        self.socket.recv().await.ok_or(End::Gone)?.map_err(unreadable)
    }

    async fn write(&mut self, frame: Frame) -> Result<(), End> {
        // A browser's page never sees a ping.
        let is_seen = matches!(frame, Frame::Text(_));
        let mut sending = pin!(self.socket.send(frame));
        // Nearly every frame is taken at once, and then no timer need be made.
        let sent = match (&mut sending).now_or_never() {
            Some(sent) => Ok(sent),
            None => timeout(PATIENCE, sending).await,
        };
        if is_seen {
            self.written = Instant::now();
        }
        sent.ok().and_then(Result::ok).ok_or(End::Gone)
    }

    async fn close(&mut self, end: Option<End>) {
        if let Some(End::Refused(why)) = end {
            let _ = self.write(Frame::Text(frames::closing(&why, self.words))).await;
        }
        let _ = self.write(Frame::Close(None)).await;
    }

    fn age(&self) -> Millis {
        self.connected.elapsed().as_millis() as Millis
    }

    fn is_still_there(&self) -> Result<(), End> {
        let there = self.written.elapsed() < FORSAKEN;
        there.then_some(()).ok_or_else(|| End::Refused(gone().into()))
    }

    async fn greet(&mut self, visit: &Visit, code: &str) -> Result<Admitted, End> {
        let first = timeout(PATIENCE, self.read()).await.map_err(|_| End::Gone)??;
        let hello: RoomHello = parse(&first)?.ok_or(End::Gone)?;
        let (RoomHello::Player { lang, .. }
        | RoomHello::Stage { lang }
        | RoomHello::Console { lang, .. }) = hello;
        self.words = Words(lang.into());
        hello::admit(visit, code, hello, self.written + FORSAKEN).await.map_err(End::Refused)
    }

    /// Ends well when the room lets the client go.
    async fn serve(&mut self, visit: &Visit, admitted: &mut Admitted) -> Result<(), End> {
        let start = Instant::now();
        // `paced` is when all that it has sent would have been read at the pace.
        let (mut heard, mut paced, mut pinged) = (start, start, false);
        self.written = start;
        let mut alarm = pin!(sleep_until(start + HEARTBEAT));
        let mut held_until = None;
        loop {
            tokio::select! {
                biased;
                frame = admitted.frames.next() => {
                    let Some(frame) = frame else { return Ok(()) };
                    self.is_still_there()?;
                    self.write(Frame::Text(frame)).await?;
                }
                () = &mut alarm => {
                    self.is_still_there()?;
                    if self.written.elapsed() >= HEARTBEAT {
                        self.write(Frame::Text(Utf8Bytes::from_static("{}"))).await?;
                    }
                    held_until = None;
                }
                frame = self.read(), if held_until.is_none() => {
                    self.is_still_there()?;
                    (heard, pinged) = (Instant::now(), false);
                    paced = paced.max(heard) + PACE;
                    held_until = paced.checked_sub(PACE * BURST).filter(|until| *until > heard);
                    Box::pin(self.pass_on(frame?, visit, admitted)).await?;
                }
            }
            let quiet = self.written.saturating_duration_since(heard);
            if quiet > SILENT {
                return Err(End::Gone);
            }
            if quiet > QUIET && !std::mem::replace(&mut pinged, true) {
                self.write(Frame::Ping(Default::default())).await?;
            }
            // Put off by every frame, or a whole room's sockets would wake for nothing together.
            alarm.as_mut().reset(held_until.unwrap_or(self.written + HEARTBEAT));
        }
    }

    async fn pass_on(
        &mut self,
        frame: Frame,
        visit: &Visit,
        admitted: &Admitted,
    ) -> Result<(), End> {
        let Some(request) = parse::<RoomRequest>(&frame)? else { return Ok(()) };
        let (RoomRequest::Act { id, .. }
        | RoomRequest::Ping { id, .. }
        | RoomRequest::Team { id, .. }
        | RoomRequest::Order { id, .. }
        | RoomRequest::Peek { id, .. }
        | RoomRequest::Find { id, .. }
        | RoomRequest::Language { id, .. }) = request;
        match self.input(request, id, visit, admitted) {
            // If the room has ended, its last frame is on its way.
            Ok(Some(input)) => drop(admitted.handle.send(input).await),
            Ok(None) => self.write(Frame::Text(frames::ack(RoomAck { id, error: None }))).await?,
            Err((code, why)) => {
                let error = Some(Problem { code, message: self.words.say(&why) });
                self.write(Frame::Text(frames::ack(RoomAck { id, error }))).await?;
            }
        }
        Ok(())
    }

    /// The one place that decides who may do what. `None` for what the room need not hear of.
    fn input(
        &mut self,
        request: RoomRequest,
        id: u32,
        visit: &Visit,
        &Admitted { link, part, .. }: &Admitted,
    ) -> Result<Option<Input>, (Code, Message)> {
        let play = |mv, act| Input::Move(Job::new(mv, Origin::Request { link, id, act }));
        let adjust = |change| Input::Adjust { link, id, change };
        let unfit = |why| (Code::Refused, why);
        let input = match (request, part) {
            (RoomRequest::Ping { clock, .. }, _) => {
                self.lag.note(clock, self.age());
                return Ok(None);
            }
            (RoomRequest::Act { question, act, .. }, Part::Player(seat)) => {
                let act =
                    moves::act(act, |clock| self.lag.delay(clock, self.age())).map_err(unfit)?;
                play(Move::Act { seat, question, act: act.clone() }, Some(act))
            }
            (RoomRequest::Team { team, .. }, Part::Player(seat)) => {
                play(Move::Team { seat, team }, None)
            }
            (RoomRequest::Act { .. } | RoomRequest::Team { .. }, _) => {
                return Err((Code::Forbidden, msg!("room-players-only")));
            }
            (RoomRequest::Order { prompt, order, .. }, Part::Console) => {
                let order = moves::command(order, &visit.server.network.addresses.borrow())
                    .map_err(unfit)?;
                let act =
                    if let Command::For { act, .. } = &order { Some(act.clone()) } else { None };
                play(Move::Command { prompt, command: order }, act)
            }
            (RoomRequest::Peek { show, name: Some(name), .. }, Part::Console) => {
                adjust(Adjustment::Hint(show.then_some(name)))
            }
            (RoomRequest::Peek { show, .. }, Part::Console) => adjust(Adjustment::Peek(show)),
            (RoomRequest::Order { .. } | RoomRequest::Peek { .. }, _) => {
                return Err((Code::Forbidden, msg!("room-host-only")));
            }
            (RoomRequest::Find { text, offset, .. }, _) => {
                adjust(Adjustment::Find { text: text::excerpt(&text), offset })
            }
            (RoomRequest::Language { lang, .. }, _) => {
                self.words = Words(lang.into());
                adjust(Adjustment::Language(lang.into()))
            }
        };
        Ok(Some(input))
    }
}
