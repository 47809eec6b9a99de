//! A room's WebSocket, as a phone, the stage or a console uses it.

use std::net::TcpStream;
use std::time::Instant;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::client::{IntoClientRequest, client_with_config};
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, HandshakeError, Message, WebSocket};

use super::PATIENCE;

/// It reads only while it waits for something. Dropping it cuts the connection without a word.
pub(crate) struct Socket {
    wire: WebSocket<TcpStream>,
    /// All the frames so far, merged. A part that was taken away is null.
    pub(crate) view: Value,
    /// Every frame as it came, but for the heartbeats.
    pub(crate) frames: Vec<String>,
    acks: Vec<Value>,
    closed: Value,
    sent: u32,
}

impl Socket {
    /// Connects and says nothing. The error is the status of a refused upgrade.
    pub(crate) fn connect(
        address: &str,
        code: &str,
        headers: &[(&'static str, &str)],
    ) -> Result<Socket, u16> {
        let url = format!("ws://{address}/api/v1/rooms/{code}/socket");
        let mut request = url.into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let stream = TcpStream::connect(address).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_write_timeout(Some(PATIENCE)).unwrap();
        let config = WebSocketConfig::default().read_buffer_size(4_096);
        match client_with_config(request, stream, Some(config)) {
            Ok((wire, _)) => {
                let (frames, acks) = (Vec::new(), Vec::new());
                Ok(Socket { wire, view: json!({}), frames, acks, closed: Value::Null, sent: 0 })
            }
            Err(HandshakeError::Failure(Error::Http(reply))) => Err(reply.status().as_u16()),
            Err(error) => panic!("no socket at {address}: {error}"),
        }
    }

    /// Says hello, and reads the reply: the whole view, or why it is turned away.
    #[track_caller]
    pub(crate) fn hello(address: &str, code: &str, hello: &Value) -> Socket {
        let mut socket = Socket::connect(address, code, &[]).unwrap();
        socket.write(hello.to_string());
        socket.read_until(|socket| !socket.frames.is_empty());
        socket
    }

    /// Whether the other end is still there shows when it is next read.
    pub(crate) fn write(&mut self, message: impl Into<Message>) {
        let _ = self.wire.send(message.into());
    }

    /// Sends a request without waiting, and returns the `id` that it was given.
    pub(crate) fn send(&mut self, mut request: Value) -> u32 {
        self.sent += 1;
        request["id"] = self.sent.into();
        self.write(request.to_string());
        self.sent
    }

    /// Waits for a request's `ack`, and returns its error, which is null if it was taken. `None`
    /// if the connection ended first.
    #[track_caller]
    pub(crate) fn ack(&mut self, id: u32) -> Option<Value> {
        let error = |socket: &Socket| {
            socket.acks.iter().rfind(|ack| ack["id"] == id).map(|ack| ack["error"].clone())
        };
        self.read_until(|socket| error(socket).is_some());
        error(self)
    }

    #[track_caller]
    fn outcome(&mut self, request: &Value) -> Value {
        let id = self.send(request.clone());
        self.ack(id).unwrap_or_else(|| panic!("cut off at {request}: {}", self.closed))
    }

    /// Sends a request that must be taken, and returns the view that it leaves.
    #[track_caller]
    pub(crate) fn ask(&mut self, request: Value) -> Value {
        let error = self.outcome(&request);
        assert!(error.is_null(), "{request} was refused with {error} in {:#}", self.view);
        self.view.clone()
    }

    /// Sends a request that must be refused, and returns the error's code.
    #[track_caller]
    pub(crate) fn refused(&mut self, request: Value) -> String {
        let error = self.outcome(&request);
        error["code"].as_str().unwrap_or_else(|| panic!("{request} was taken")).to_owned()
    }

    /// Gives a host's order, whole or just its type.
    #[track_caller]
    pub(crate) fn order(&mut self, order: impl Into<Value>) -> Value {
        let order = match order.into() {
            Value::String(word) => json!({"type": word}),
            whole => whole,
        };
        self.ask(json!({"type": "order", "order": order}))
    }

    /// The request for a player's move, about the question in view.
    pub(crate) fn acting(&self, act: Value) -> Value {
        json!({"type": "act", "question": self.view["scene"]["question"], "act": act})
    }

    #[track_caller]
    pub(crate) fn act(&mut self, act: Value) -> Value {
        self.ask(self.acting(act))
    }

    /// Waits until the view passes the test, and returns it.
    #[track_caller]
    pub(crate) fn until(&mut self, done: impl Fn(&Value) -> bool) -> Value {
        let came = self.read_until(|socket| done(&socket.view));
        assert!(came, "cut off with {} in {:#}", self.closed, self.view);
        self.view.clone()
    }

    /// Waits until the room's question of this number, from 1, is in this phase.
    #[track_caller]
    pub(crate) fn at(&mut self, question: u32, phase: &str) -> Value {
        self.until(|view| view["scene"]["question"] == question && view["scene"]["phase"] == phase)
    }

    /// Waits for the connection to end, and returns the reason given, if any.
    #[track_caller]
    pub(crate) fn closed(&mut self) -> Value {
        self.read_until(|_| false);
        self.closed["reason"].clone()
    }

    /// False if the connection ended first.
    #[track_caller]
    fn read_until(&mut self, done: impl Fn(&Socket) -> bool) -> bool {
        let deadline = Instant::now() + PATIENCE;
        while !done(self) {
            let read = self.wire.read();
            assert!(Instant::now() < deadline, "waited in vain in {:#}", self.view);
            match read {
                Ok(Message::Text(text)) if text == "{}" => {}
                Ok(Message::Text(text)) => self.take(&text),
                Ok(Message::Close(_)) | Err(_) => return false,
                Ok(_) => {}
            }
        }
        true
    }

    fn take(&mut self, text: &str) {
        let frame: Value = serde_json::from_str(text).unwrap();
        for (name, part) in frame["view"].as_object().into_iter().flatten() {
            self.view[name] = part.clone();
        }
        self.acks.extend(frame.get("ack").cloned());
        if let Some(closed) = frame.get("closed") {
            self.closed = closed.clone();
        }
        self.frames.push(text.to_owned());
    }
}
