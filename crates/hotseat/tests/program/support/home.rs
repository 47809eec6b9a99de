use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::rc::Rc;

use serde_json::Value;
use tempfile::TempDir;

use super::{Ended, Talk};

/// A scratch folder that is the program's home and working folder, with its data under `data`.
/// The environment is empty but for what is set here, and the locale is English.
#[derive(Clone)]
pub(crate) struct Home {
    folder: Rc<TempDir>,
    variables: BTreeMap<String, OsString>,
    program: Vec<String>,
}

impl Home {
    pub(crate) fn new() -> Home {
        let folder = Rc::new(TempDir::new().unwrap());
        let kept = ["SYSTEMROOT", "LLVM_PROFILE_FILE"];
        let kept = kept.iter().filter_map(|name| Some((name.to_string(), std::env::var_os(name)?)));
        let program = vec![env!("CARGO_BIN_EXE_hotseat").to_owned()];
        Home { folder: folder.clone(), variables: kept.collect(), program }
            .with("HOME", folder.path())
            .with("HOTSEAT_DATA_DIR", folder.path().join("data"))
            .with("LANG", "en_US.UTF-8")
            .with("TERM", "xterm-256color")
            .with("TZ", "UTC")
    }

    /// The same folder, with one more variable in the environment.
    pub(crate) fn with(&self, name: &str, value: impl Into<OsString>) -> Home {
        let mut home = self.clone();
        home.variables.insert(name.to_owned(), value.into());
        home
    }

    /// The same folder, with the program started by these words.
    pub(crate) fn running(&self, program: &[&str]) -> Home {
        Home { program: program.iter().map(ToString::to_string).collect(), ..self.clone() }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    /// `args` are split and unquoted as a shell would.
    pub(crate) fn command(&self, args: &str) -> Command {
        let mut command = Command::new(&self.program[0]);
        command.args(&self.program[1..]);
        command.args(shell_words::split(args).unwrap()).current_dir(self.folder.path());
        command.env_clear().envs(&self.variables);
        command
    }

    /// Starts the program on pipes.
    pub(crate) fn talk(&self, args: &str) -> Talk {
        Talk::start(self, args)
    }

    /// Runs the program to its end, with all of its input typed ahead.
    pub(crate) fn pipe(&self, args: &str, input: impl AsRef<[u8]>) -> Ended {
        let mut talk = self.talk(args);
        talk.write(input);
        talk.end()
    }

    pub(crate) fn run(&self, args: &str) -> Ended {
        self.pipe(args, "")
    }

    /// What a command that must succeed prints with `--json`.
    #[track_caller]
    pub(crate) fn json(&self, args: &str) -> Value {
        self.run(&format!("{args} --json")).ok().json()
    }

    /// One field of every entry that a command lists with `--json`.
    #[track_caller]
    pub(crate) fn listed(&self, args: &str, field: &str) -> Vec<Value> {
        self.json(args).as_array().unwrap().iter().map(|entry| entry[field].clone()).collect()
    }

    /// The list under one field of what a command prints with `--json`.
    #[track_caller]
    pub(crate) fn listed_in(&self, args: &str, field: &str) -> Vec<Value> {
        self.json(args)[field].as_array().unwrap().clone()
    }
}
