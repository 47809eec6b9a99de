//! Running the system's own servers as an ordinary user, and a PostgreSQL that a test may stop.

use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::{env, fs};

use tempfile::TempDir;

const NOBODY: u32 = 65_534;

/// Debian keeps both nginx and PostgreSQL's programs off a user's `PATH`.
pub(super) fn find(program: &str) -> Option<PathBuf> {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .chain(["/usr/sbin".into()])
        .chain(versions.map(|version| version.path().join("bin")))
        .map(|folder| folder.join(program))
        .find(|path| path.is_file())
}

/// A scratch folder, whose programs are run as its owner, who is never root.
pub(super) struct Folder {
    folder: TempDir,
    made_by_root: bool,
}

impl Folder {
    pub(super) fn new() -> Folder {
        // Not under TMPDIR, which another user may be unable to enter.
        let folder = TempDir::new_in("/tmp").unwrap();
        let made_by_root = folder.path().metadata().unwrap().uid() == 0;
        if made_by_root {
            chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        Folder { folder, made_by_root }
    }

    pub(super) fn path(&self) -> &Path {
        self.folder.path()
    }

    pub(super) fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.path());
        if self.made_by_root {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }
}

pub(super) struct Database {
    pub(super) url: String,
    pg_ctl: PathBuf,
    folder: Folder,
}

impl Database {
    pub(super) fn create(pg_ctl: PathBuf, host: &str) -> Database {
        let port = TcpListener::bind((host, 0)).unwrap().local_addr().unwrap().port();
        let password = hotseat_store::new_id();
        let url = format!("postgres://hotseat:{password}@{host}:{port}/postgres");
        let database = Database { url, pg_ctl, folder: Folder::new() };
        fs::write(database.folder.path().join("password"), password).unwrap();
        let options = "-U hotseat --pwfile=password --auth=md5 -E UTF8 --no-locale --no-sync";
        database.must(&["init", "-o", options]);
        let settings = format!(
            "listen_addresses = '{host}'\nport = {port}\nunix_socket_directories = ''\nfsync = off\n"
        );
        fs::write(database.folder.path().join("data/postgresql.conf"), settings).unwrap();
        database.start();
        database
    }

    pub(super) fn start(&self) {
        self.must(&["start", "--wait", "--log=log"]);
    }

    /// As in a crash.
    pub(super) fn stop(&self) {
        self.must(&["stop", "--mode=immediate"]);
    }

    fn control(&self, args: &[&str]) -> Output {
        self.folder.command(&self.pg_ctl).arg("--pgdata=data").args(args).output().unwrap()
    }

    fn must(&self, args: &[&str]) {
        let output = self.control(args);
        assert!(output.status.success(), "{output:?}");
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        self.control(&["stop", "--mode=immediate"]);
    }
}
