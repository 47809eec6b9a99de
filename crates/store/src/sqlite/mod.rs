//! Opening a SQLite database. Its schema version is its `user_version`.

mod driver;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use crate::{Error, Result, migrate};
use driver::PATIENCE;
pub(crate) use driver::{Sqlite, commit};

/// "HSET", which marks the file as ours.
const APPLICATION_ID: i64 = 0x4853_4554;
/// A file up to this size is checked page by page when opened. A larger one would slow every
/// start, so damage in it is found when the page is first read.
const CHECKED_WHOLE: u64 = 2_000_000;
const WRITE: OpenFlags = OpenFlags::SQLITE_OPEN_READ_WRITE;

pub(crate) async fn open(path: &Path) -> Result<Sqlite> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|file| file.permissions().readonly()) {
        return Err(Error::ReadOnly);
    }
    fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
    let _lock = lock(path).await?;
    let database =
        Sqlite::new(std::path::absolute(path)?, WRITE | OpenFlags::SQLITE_OPEN_CREATE, 4);
    let small = existing.is_some_and(|file| file.len() <= CHECKED_WHOLE);
    database.with(move |connection| prepare(connection, small)).await?;
    Ok(database)
}

pub(crate) async fn open_read_only(path: &Path) -> Result<Sqlite> {
    let database = read_only(path)?;
    let behind = migrate::is_behind(database.with(version).await?)?;
    if behind { Err(Error::ReadOnly) } else { Ok(database) }
}

fn read_only(path: &Path) -> Result<Sqlite> {
    // Reading in WAL mode makes side files, unless the file is declared unchanging. That is
    // only true of one with no journal beside it.
    let settled = !beside(path, "-wal").exists();
    let path = std::path::absolute(path)?;
    let name = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    Ok(Sqlite::new(format!("file:{name}?immutable={settled}"), flags, 1))
}

/// For reading all of a store, of whichever version, through one connection.
pub(crate) async fn open_as_it_is(path: &Path) -> Result<Sqlite> {
    let database = match fs::metadata(path)?.permissions().readonly() {
        true => read_only(path)?,
        false => Sqlite::new(std::path::absolute(path)?, WRITE, 1),
    };
    database.with(version).await?;
    Ok(database)
}

pub(crate) async fn in_memory() -> Result<Sqlite> {
    let database = Sqlite::new(":memory:", WRITE, 1);
    database.with(|connection| prepare(connection, false)).await?;
    Ok(database)
}

pub(crate) fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Switching to WAL ignores the busy timeout, so processes that start together take turns here.
async fn lock(path: &Path) -> Result<File> {
    // Windows refuses to lock a file that is open only for appending.
    let file = File::options().create(true).read(true).append(true).open(beside(path, ".lock"))?;
    let start = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(error.into()),
            Err(TryLockError::WouldBlock) if start.elapsed() > PATIENCE => return Err(Error::Busy),
            Err(TryLockError::WouldBlock) => tokio::time::sleep(Duration::from_millis(2)).await,
        }
    }
}

fn version(connection: &mut Connection) -> Result<i64> {
    let facts = "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_user_version, pragma_application_id";
    match connection.query_row(facts, [], |row| <(i64, i64, i64)>::try_from(row))? {
        (version @ 1.., APPLICATION_ID, _) => Ok(version),
        (0, 0, 0) => Ok(0),
        _ => Err(Error::Foreign),
    }
}

/// Nothing is written until the file has been found fit.
fn prepare(connection: &mut Connection, check_whole: bool) -> Result<()> {
    let version = version(connection)?;
    let behind = migrate::is_behind(version)?;
    let pragma = |pragma| connection.query_row(pragma, [], |row| row.get::<_, String>(0));
    if check_whole && pragma("PRAGMA quick_check(1)")? != "ok" {
        return Err(Error::Damaged);
    }
    pragma("PRAGMA journal_mode = WAL")?;
    if behind {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        migrate::after(version).try_for_each(|migration| transaction.execute_batch(migration))?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", migrate::LATEST)?;
        transaction.commit()?;
    }
    Ok(())
}
