use std::collections::HashMap;
use std::fs;
use std::io::{Read, Write};
use std::path::PathBuf;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, PtySize, native_pty_system};

use crate::support::Data;

const END_OF_FRAME: &[u8] = b"\x1b[?2026l";

/// The program, full screen on a pseudo-terminal. It is killed when this is dropped.
pub(crate) struct Window {
    child: Box<dyn Child + Send + Sync>,
    frames: std::sync::mpsc::Receiver<()>,
    keys: Box<dyn Write + Send>,
    /// The nanoseconds that each thread had run when last seen. One that has ended is not listed again.
    threads: HashMap<PathBuf, u64>,
    _data: Data,
}

impl Window {
    /// Returns once the first frame is drawn.
    pub(crate) fn open(data: Data, args: &str, cols: u16, rows: u16) -> Window {
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_hotseat"));
        command.args(args.split_whitespace());
        command.env_clear();
        command.env("HOTSEAT_DATA_DIR", data.path(""));
        command.env("TERM", "xterm-256color");
        let pty =
            native_pty_system().openpty(PtySize { cols, rows, ..PtySize::default() }).unwrap();
        let child = pty.slave.spawn_command(command).unwrap();
        let mut screen = pty.master.try_clone_reader().unwrap();
        let (drawn, frames) = std::sync::mpsc::channel();
        std::thread::spawn(move || {
            let (mut frame, mut buffer) = (Vec::new(), [0; 16 * 1024]);
            while let Ok(length @ 1..) = screen.read(&mut buffer) {
                frame.extend(&buffer[..length]);
                if frame.ends_with(END_OF_FRAME) && drawn.send(()).is_ok() {
                    frame.clear();
                }
            }
        });
        drop(pty.slave);
        frames.recv().unwrap();
        let keys = pty.master.take_writer().unwrap();
        Window { child, frames, keys, threads: HashMap::new(), _data: data }
    }

    /// Returns once the frame that answers the key is drawn.
    pub(crate) fn press(&mut self, key: &str) {
        self.keys.write_all(key.as_bytes()).unwrap();
        self.frames.recv().unwrap();
    }

    /// Presses nothing for so long.
    pub(crate) fn watch(&mut self, time: Duration) {
        std::thread::sleep(time);
        assert!(self.child.try_wait().unwrap().is_none(), "the program has ended");
    }

    /// Over all its threads, as the scheduler counts it.
    pub(crate) fn processor_time(&mut self) -> Duration {
        let threads = fs::read_dir(format!("/proc/{}/task", self.child.process_id().unwrap()));
        self.threads.extend(threads.unwrap().filter_map(|thread| {
            let path = thread.ok()?.path();
            let counts = fs::read_to_string(path.join("schedstat")).ok()?;
            Some((path, counts.split(' ').next()?.parse().ok()?))
        }));
        let time = Duration::from_nanos(self.threads.values().sum());
        assert!(!time.is_zero(), "this kernel keeps no scheduler statistics");
        time
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
