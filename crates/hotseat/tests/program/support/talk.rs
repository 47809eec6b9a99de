//! A conversation over pipes.

use std::io::{Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Instant;

use super::{Home, PATIENCE, Text};

/// The running program. It is killed when this is dropped.
pub(crate) struct Talk {
    child: Child,
    input: Option<Sender<Vec<u8>>>,
    output: Receiver<Vec<u8>>,
    errors: Receiver<Vec<u8>>,
    heard: Vec<u8>,
    /// Where in `heard` the reply to the last input begins.
    reply: usize,
    /// Keeps the scratch folder for as long as the program runs.
    _home: Home,
}

#[derive(Debug)]
pub(crate) struct Ended {
    /// `None` when a signal ended it.
    pub(crate) status: Option<i32>,
    /// All of standard output, from the start.
    pub(crate) out: Text,
    pub(crate) err: Text,
}

impl Ended {
    /// Checks for success with nothing on standard error, and returns standard output.
    #[track_caller]
    pub(crate) fn ok(self) -> Text {
        assert!(self.status == Some(0) && self.err.is_empty(), "{self:?}");
        self.out
    }

    /// Checks the exit status, and returns standard error.
    #[track_caller]
    pub(crate) fn exits(self, status: i32) -> Text {
        assert_eq!(self.status, Some(status), "{self:?}");
        self.err
    }
}

impl Talk {
    pub(super) fn start(home: &Home, args: &str) -> Talk {
        let mut command = home.command(args);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let (input, typed) = channel::<Vec<u8>>();
        // On a thread, so that a program that has stopped reading cannot hang the test.
        thread::spawn(move || typed.iter().try_for_each(|bytes| stdin.write_all(&bytes)));
        let output = listen(child.stdout.take().unwrap());
        let errors = listen(child.stderr.take().unwrap());
        Talk {
            child,
            input: Some(input),
            output,
            errors,
            heard: Vec::new(),
            reply: 0,
            _home: home.clone(),
        }
    }

    /// Waits until what has been said since the last input passes the test, and returns it.
    #[track_caller]
    pub(crate) fn wait_until(&mut self, done: impl Fn(&Text) -> bool) -> Text {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let reply = Text(String::from_utf8_lossy(&self.heard[self.reply..]).into_owned());
            if done(&reply) {
                return reply;
            }
            if !self.hear(deadline) {
                panic!("the program ended while it was waited for: {:?}", self.wait());
            }
        }
    }

    /// All that was said from the last input to the prompt that now waits.
    #[track_caller]
    pub(crate) fn prompt(&mut self) -> Text {
        self.wait_until(|reply| reply.ends_with("> "))
    }

    /// Answers the prompt with a line, and returns all that is said up to the next.
    #[track_caller]
    pub(crate) fn say(&mut self, line: &str) -> Text {
        self.prompt();
        self.write(format!("{line}\n"));
        self.prompt()
    }

    /// Types without waiting for a prompt or a reply.
    pub(crate) fn write(&mut self, bytes: impl AsRef<[u8]>) {
        self.reply = self.heard.len();
        // Whether the program may stop reading is for the test to judge, by how it ends.
        let _ = self.input.as_ref().unwrap().send(bytes.as_ref().to_vec());
    }

    pub(crate) fn close_input(&mut self) {
        self.input = None;
    }

    /// Ends the input, and waits for the program to end.
    #[track_caller]
    pub(crate) fn end(&mut self) -> Ended {
        self.close_input();
        self.wait()
    }

    /// Waits for the program to end by itself, with its input still open.
    #[track_caller]
    pub(crate) fn wait(&mut self) -> Ended {
        let deadline = Instant::now() + PATIENCE;
        while self.hear(deadline) {}
        let text = |bytes| Text(String::from_utf8(bytes).expect("the output is UTF-8"));
        Ended {
            status: self.child.wait().unwrap().code(),
            out: text(self.heard.clone()),
            err: text(self.errors.iter().flatten().collect()),
        }
    }

    /// A path in the program's working folder as it sees it, with whatever it has mounted.
    #[cfg(target_os = "linux")]
    pub(crate) fn own_path(&self, name: &str) -> std::path::PathBuf {
        format!("/proc/{}/cwd/{name}", self.child.id()).into()
    }

    #[cfg(unix)]
    pub(crate) fn signal(&mut self, signal: nix::sys::signal::Signal) {
        let process = nix::unistd::Pid::from_raw(self.child.id().cast_signed());
        nix::sys::signal::kill(process, signal).unwrap();
        // On a busy machine its other threads run on for a while.
        if signal == nix::sys::signal::Signal::SIGSTOP {
            nix::sys::wait::waitpid(process, Some(nix::sys::wait::WaitPidFlag::WUNTRACED)).unwrap();
        }
    }

    /// False once the output has ended.
    #[track_caller]
    fn hear(&mut self, deadline: Instant) -> bool {
        let left = deadline.checked_duration_since(Instant::now());
        match left.map_or(Err(RecvTimeoutError::Timeout), |left| self.output.recv_timeout(left)) {
            Ok(bytes) => self.heard.extend(bytes),
            Err(RecvTimeoutError::Disconnected) => return false,
            Err(RecvTimeoutError::Timeout) => {
                let last = &self.heard[self.heard.len().saturating_sub(4_000)..];
                panic!("waited in vain after:\n{}", String::from_utf8_lossy(last));
            }
        }
        true
    }
}

impl Drop for Talk {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn listen(mut pipe: impl Read + Send + 'static) -> Receiver<Vec<u8>> {
    let (sender, chunks) = channel();
    thread::spawn(move || {
        let mut buffer = [0; 16 * 1024];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && sender.send(buffer[..length].to_vec()).is_ok()
        {}
    });
    chunks
}
