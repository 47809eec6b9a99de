//! One client's task. All waiting on a client happens here, and none in the room's task.

use std::convert::Infallible;
use std::mem::take;
use std::pin::pin;
use std::time::Duration;

use axum::extract::ws::{Message as Frame, WebSocketUpgrade};
use axum::response::Response;
use hotseat_content::{Message, Words, msg, text};
use hotseat_protocol::room::{CloseReason, RoomAck, RoomHello, RoomRequest};
use hotseat_protocol::{Code, Problem};
use hotseat_rules::Millis;
use hotseat_rules::room::{Command, Lag, Move};
use serde::de::DeserializeOwned;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until, timeout};

use super::connection::{Connection, Ended, FORSAKEN};
use super::frames::{self, Part};
use super::hello::{self, Admitted, TurnedAway};
use super::task::{Adjustment, Input, Job, Origin};
use super::{gone, moves};
use crate::counted::Counted;
use crate::visit::Visit;

/// With the library's own buffers, 5,000 idle sockets would take over 600 MB.
const READ_BUFFER: usize = 256;
const LARGEST_MESSAGE: usize = 16 * 1_024;
/// A client that has been quiet for the first is pinged, and after the second it is dropped.
const QUIET: Duration = Duration::from_secs(20);
const SILENT: Duration = Duration::from_secs(40);
/// For the hello.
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
            let (connection, connected) = (Connection::new(socket), Instant::now());
            let client = Client { connection, words: visit.words, connected, lag: Lag::default() };
            let counted = visit.server.rooms.sockets.subscribe();
            tokio::spawn(run(Box::new(client), visit, code, counted));
        })
}

/// A task takes the memory of its largest step for all its life, so the steps that are rare are boxed.
async fn run(mut client: Box<Client>, visit: Visit, code: String, _counted: watch::Receiver<()>) {
    let _measured = Counted::new(&visit.server.monitor.metrics.sockets);
    let end = match Box::pin(client.greet(&visit, &code)).await {
        Ok(admitted) => {
            let Err(end) = client.serve(&visit, &admitted).await;
            // A room that has ended need not be told.
            let _ = Box::pin(admitted.handle.send(Input::Gone(admitted.link))).await;
            end
        }
        Err(end) => end,
    };
    let last = match end {
        End::Gone => None,
        End::Refused(why) => Some(frames::closing(&why, client.words)),
    };
    client.connection.close(last).await;
}

enum End {
    Gone,
    Refused(TurnedAway),
}

impl From<Ended> for End {
    fn from(ended: Ended) -> End {
        match ended {
            Ended::Gone => End::Gone,
            Ended::Forsaken => End::Refused(gone().into()),
        }
    }
}

struct Client {
    connection: Connection,
    words: Words,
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
    async fn read(&self) -> Result<Frame, End> {
        // If the connection itself has failed, saying so fails too.
        self.connection.read().await.ok_or(End::Gone)?.map_err(unreadable)
    }

    fn acknowledge(&self, id: u32, error: Option<Problem>) -> Result<(), Ended> {
        self.connection.send(Frame::Text(frames::ack(RoomAck { id, error })))
    }

    fn age(&self) -> Millis {
        self.connected.elapsed().as_millis() as Millis
    }

    async fn greet(&mut self, visit: &Visit, code: &str) -> Result<Admitted, End> {
        let first = timeout(PATIENCE, self.read()).await.map_err(|_| End::Gone)??;
        let hello: RoomHello = parse(&first)?.ok_or(End::Gone)?;
        let (RoomHello::Player { lang, .. }
        | RoomHello::Stage { lang }
        | RoomHello::Console { lang, .. }) = hello;
        self.words = Words(lang.into());
        let (outbox, until) = (self.connection.outbox(), self.connected + FORSAKEN);
        hello::admit(visit, code, hello, outbox, until).await.map_err(End::Refused)
    }

    async fn serve(&mut self, visit: &Visit, admitted: &Admitted) -> Result<Infallible, End> {
        self.connection.begin();
        // `paced` is when all that it has sent would have been read at the pace.
        let (mut heard, mut paced) = (Instant::now(), Instant::now());
        let (mut is_held, mut is_pinged) = (false, false);
        let mut alarm = pin!(sleep_until(heard + QUIET));
        loop {
            let next = tokio::select! {
                biased;
                ended = self.connection.tend() => return Err(ended.into()),
                frame = self.read(), if !is_held => {
                    self.connection.check_not_forsaken()?;
                    (heard, is_pinged) = (Instant::now(), false);
                    paced = paced.max(heard) + PACE;
                    let held_until = paced.checked_sub(PACE * BURST).filter(|until| *until > heard);
                    is_held = held_until.is_some();
                    Box::pin(self.pass_on(frame?, visit, admitted)).await?;
                    held_until.unwrap_or(heard + QUIET)
                }
                () = &mut alarm => match (take(&mut is_held), is_pinged) {
                    (true, _) => heard + QUIET,
                    (false, true) => return Err(End::Gone),
                    (false, false) => {
                        self.connection.send(Frame::Ping(Default::default()))?;
                        is_pinged = true;
                        heard + SILENT
                    }
                },
            };
            alarm.as_mut().reset(next);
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
            Ok(None) => self.acknowledge(id, None)?,
            Err((code, why)) => {
                self.acknowledge(id, Some(Problem { code, message: self.words.say(&why) }))?;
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
