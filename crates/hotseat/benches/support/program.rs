use std::fs;
use std::io::Read;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

/// A scratch data folder, and runs of the program on it.
pub(crate) struct Data(TempDir);

impl Data {
    /// On the build's disk: the system's temporary folder may be in memory, where syncing is free.
    pub(crate) fn new() -> Data {
        Data(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap())
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// How long a command takes from start to exit, with no input.
    pub(crate) fn run(&self, args: &str) -> Duration {
        let start = Instant::now();
        finish(self.start(args));
        start.elapsed()
    }

    /// How long it takes to show its first prompt.
    pub(crate) fn first_prompt(&self, args: &str) -> Duration {
        let start = Instant::now();
        self.at_first_prompt(args, |_| start.elapsed())
    }

    /// The most bytes that it has had resident by its first prompt. `None` except on Linux.
    pub(crate) fn peak_memory(&self, args: &str) -> Option<u64> {
        self.at_first_prompt(args, peak_memory)
    }

    fn at_first_prompt<T>(&self, args: &str, measure: impl FnOnce(&Child) -> T) -> T {
        let mut child = self.start(args);
        let (mut said, mut buffer) = (Vec::new(), [0; 8192]);
        while !said.ends_with(b"> ") {
            let length = child.stdout.as_mut().unwrap().read(&mut buffer).unwrap();
            assert!(length > 0, "`hotseat {args}` ended without a prompt");
            said.extend(&buffer[..length]);
        }
        let figure = measure(&child);
        finish(child);
        figure
    }

    pub(crate) fn start(&self, args: &str) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hotseat"));
        command.args(args.split_whitespace()).current_dir(self.0.path());
        command.env("HOTSEAT_DATA_DIR", self.0.path()).env_remove("HOTSEAT_DATABASE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command.spawn().unwrap()
    }
}

/// `None` once it has ended, and except on Linux.
pub(crate) fn peak_memory(child: &Child) -> Option<u64> {
    memory(child, "VmHWM:")
}

pub(crate) fn memory(child: &Child, field: &str) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    let size = status.lines().find_map(|line| line.strip_prefix(field))?;
    Some(size.trim_end_matches("kB").trim().parse::<u64>().ok()? * 1024)
}

/// A run that complains, say of playing unsaved, has not done the work that is being timed.
pub(crate) fn finish(mut child: Child) {
    child.stdin = None;
    let ended = child.wait_with_output().unwrap();
    let complained = String::from_utf8_lossy(&ended.stderr).contains("hotseat: ");
    assert!(ended.status.success() && !complained, "{ended:?}");
}
