//! Opening a SQLite database. Its schema version is its `user_version`.

mod driver;
pub(crate) mod files;

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::backup::Backup;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use crate::{Database, Error, Result, Store, migrate};
pub(crate) use driver::{Sqlite, checkpoint, commit, has_long_journal};
use files::beside;

/// "HSET", which marks the file as ours.
const APPLICATION_ID: u32 = 0x4853_4554;
/// Before this schema version, what was deleted stayed in the file's free pages.
const OVERWRITES_SINCE: i64 = 6;
/// A file up to this size is checked page by page when opened. A larger one would slow every
/// start, so damage in it is found when the page is first read.
const CHECKED_WHOLE: u64 = 2_000_000;
const WRITE: OpenFlags = OpenFlags::SQLITE_OPEN_READ_WRITE;

pub(crate) async fn open(path: &Path) -> Result<Sqlite> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|file| file.permissions().readonly()) {
        return Err(Error::ReadOnly);
    }
    files::create(path)?;
    let _lock = files::lock(path).await?;
    let database = Sqlite::new(std::path::absolute(path)?, WRITE, 4);
    let small = existing.is_some_and(|file| file.len() <= CHECKED_WHOLE);
    database.with(move |connection| prepare(connection, small)).await?;
    files::make_private(path);
    Ok(database)
}

/// For reading a store at the latest version, with no change to its file. An older one is migrated
/// in a copy.
pub(crate) async fn open_read_only(path: &Path) -> Result<Sqlite> {
    let mut database = open_as_it_is(path).await?;
    if migrate::is_behind(database.with(version).await?)? {
        database = copy_of(database).await?;
        Store::on(Database::Sqlite(database.clone())).upgrade_rooms().await?;
    }
    database.with(|connection| Ok(connection.pragma_update(None, "query_only", true)?)).await?;
    Ok(database)
}

/// A backup is opened as a copy, so that nothing done with it can change it.
pub(crate) async fn open_backup(path: &Path) -> Result<Sqlite> {
    copy_of(read_only(path)?).await
}

/// A database with no name is a private temporary file, which goes when the process does.
async fn copy_of(source: Sqlite) -> Result<Sqlite> {
    let mut connection = Connection::open("")?;
    let copied = source.with(move |source| {
        version(source)?;
        Backup::new(source, &mut connection)?.run_to_completion(i32::MAX, Duration::ZERO, None)?;
        Ok(connection)
    });
    let copy = Sqlite::of(copied.await?)?;
    source.close().await;
    copy.with(|connection| prepare(connection, false)).await?;
    Ok(copy)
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
    match database.with(version).await {
        // WAL mode needs a side file for its index, unless one process has the database to itself.
        Err(Error::Full) => {
            let connection = Connection::open_with_flags(path, WRITE)?;
            connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
            Sqlite::of(connection)
        }
        found => found.map(|_| database),
    }
}

pub(crate) async fn in_memory() -> Result<Sqlite> {
    let database = Sqlite::of(Connection::open_in_memory()?)?;
    database.with(|connection| prepare(connection, false)).await?;
    Ok(database)
}

/// Leaves nothing of deleted rows in the journal, and with `rebuild` nothing in the gaps between a
/// page's rows. The rows themselves were overwritten as they were deleted.
pub(crate) fn erase_deleted(connection: &Connection, rebuild: bool) -> Result<()> {
    if rebuild {
        connection.execute_batch("VACUUM")?;
    }
    // SQLite waits for readers and writers, but not for another connection's checkpoint.
    let began = Instant::now();
    let is_busy = || connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
    while is_busy()? && began.elapsed() < driver::PATIENCE {
        std::thread::sleep(Duration::from_millis(5));
    }
    Ok(())
}

fn version(connection: &mut Connection) -> Result<i64> {
    let facts = "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
                 FROM pragma_user_version, pragma_application_id";
    match connection.query_row(facts, [], |row| <(i64, i64, i64)>::try_from(row))? {
        (version @ 1.., id, _) if id == i64::from(APPLICATION_ID) => Ok(version),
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
        return Err(Error::damaged("SQLite's own check fails"));
    }
    pragma("PRAGMA journal_mode = WAL")?;
    if behind {
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        migrate::after(version).try_for_each(|migration| transaction.execute_batch(migration))?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", migrate::LATEST)?;
        transaction.commit()?;
    }
    if (1..OVERWRITES_SINCE).contains(&version) {
        // It needs as much space again, and a disk that lacks it must not keep the store shut.
        let _ = erase_deleted(connection, true);
    }
    Ok(())
}
