//! A client that connects again and resends by itself, with the timings of `web/src/room/link.ts`.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::net::TcpStream;
use std::sync::{Arc, Mutex, MutexGuard, Weak};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{Error, Message, client};

use super::wait_for;

const SILENCE: Duration = Duration::from_secs(5);
const FIRST_TRY: Duration = Duration::from_millis(1_500);
const LONGEST_WAIT: Duration = Duration::from_millis(1_500);
const BACK_OFF: Duration = Duration::from_millis(250);
/// How often it looks for something to send.
const GLANCE: Duration = Duration::from_millis(50);

#[derive(Default)]
pub(super) struct State {
    pub(super) view: Value,
    /// When the present connection got its first view; `None` while there is none.
    pub(super) since: Option<Instant>,
    /// Why the server has closed connections.
    pub(super) reasons: Vec<Value>,
    /// By id: what has had no ack, and each ack's error.
    waiting: BTreeMap<u64, Value>,
    pub(super) acks: BTreeMap<u64, Value>,
    failures: u32,
}

/// Its thread ends when this is dropped.
pub(super) struct Link {
    pub(super) name: String,
    state: Arc<Mutex<State>>,
}

impl Link {
    pub(super) fn open(address: &str, code: &str, name: &str, hello: Value) -> Link {
        let link = Link { name: name.to_owned(), state: Arc::default() };
        let (state, address) = (Arc::downgrade(&link.state), address.to_owned());
        let url = format!("ws://{address}/api/v1/rooms/{code}/socket");
        thread::spawn(move || {
            loop {
                converse(&state, &address, &url, &hello);
                let Some(failures) = with(&state, |state| {
                    state.since = None;
                    state.failures += 1;
                    state.reasons.iter().all(|reason| reason == "retry").then_some(state.failures)
                })
                .flatten() else {
                    return;
                };
                thread::sleep((BACK_OFF * failures).min(LONGEST_WAIT).mul_f64(fastrand::f64()));
            }
        });
        link.until(|_| true);
        link
    }

    pub(super) fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }

    pub(super) fn send(&self, mut request: Value) -> u64 {
        let mut state = self.state();
        let id = (state.waiting.len() + state.acks.len()) as u64;
        request["id"] = id.into();
        state.waiting.insert(id, request);
        id
    }

    /// Waits for the ack. A repeat of what was stored is `stale`; no other refusal will do.
    #[track_caller]
    pub(super) fn taken(&self, id: u64) {
        let error = self.wait(|state| state.acks.get(&id).cloned());
        assert!(error.is_null() || error["code"] == "stale", "{}: {error}", self.name);
    }

    /// Waits until it is connected, with a view that passes the test.
    #[track_caller]
    pub(super) fn until(&self, done: impl Fn(&Value) -> bool) -> Value {
        self.wait(|state| (state.since.is_some() && done(&state.view)).then(|| state.view.clone()))
    }

    #[track_caller]
    fn wait<T>(&self, found: impl Fn(&State) -> Option<T>) -> T {
        wait_for(&self.name, || {
            let state = self.state();
            let reasons = &state.reasons;
            assert!(reasons.iter().all(|reason| reason == "retry"), "{}: {reasons:?}", self.name);
            found(&state)
        })
    }
}

fn with<T>(state: &Weak<Mutex<State>>, change: impl FnOnce(&mut State) -> T) -> Option<T> {
    Some(change(&mut *state.upgrade()?.lock().ok()?))
}

/// One connection, to its end.
fn converse(state: &Weak<Mutex<State>>, address: &str, url: &str, hello: &Value) -> Option<()> {
    let stream = TcpStream::connect(address).ok()?;
    let patience = (FIRST_TRY + BACK_OFF * with(state, |state| state.failures)?).min(SILENCE);
    stream.set_read_timeout(Some(patience)).ok()?;
    let (mut socket, _) = client(url, stream).ok()?;
    socket.get_ref().set_read_timeout(Some(GLANCE)).ok()?;
    socket.send(hello.to_string().into()).ok()?;
    let (mut heard, mut next) = (Instant::now(), 0);
    while heard.elapsed() < SILENCE {
        let unsent = with(state, |state| {
            let unsent = state.waiting.range(next..).filter(|_| state.since.is_some());
            unsent.map(|(id, request)| (*id, request.to_string())).collect::<Vec<_>>()
        });
        for (id, request) in unsent? {
            socket.send(request.into()).ok()?;
            next = id + 1;
        }
        match socket.read() {
            Ok(Message::Text(text)) => {
                heard = Instant::now();
                with(state, |state| state.take(&serde_json::from_str(&text).unwrap()))??;
            }
            Ok(_) => {}
            Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => {}
            Err(_) => break,
        }
    }
    None
}

impl State {
    /// `None` at the last frame.
    fn take(&mut self, frame: &Value) -> Option<()> {
        if let Some(parts) = frame["view"].as_object() {
            if self.since.is_none() {
                (self.view, self.since, self.failures) = (json!({}), Some(Instant::now()), 0);
            }
            parts.iter().for_each(|(name, part)| self.view[name] = part.clone());
        }
        if let Some(id) = frame["ack"]["id"].as_u64() {
            self.waiting.remove(&id);
            self.acks.insert(id, frame["ack"]["error"].clone());
        }
        self.reasons.extend(frame.pointer("/closed/reason").cloned());
        frame["closed"].is_null().then_some(())
    }
}
