//! Opening a SQLite database. Its schema version is its `user_version`.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use sqlx::sqlite::{SqliteConnectOptions, SqlitePoolOptions, SqliteSynchronous};

use crate::sql::{Pool, sql};
use crate::{Error, Result, migrate};

/// "HSET", which marks the file as ours.
const APPLICATION_ID: i64 = 0x4853_4554;
const PATIENCE: Duration = Duration::from_secs(20);
/// A file up to this size is checked page by page when opened. A larger one would slow every
/// start, so damage in it is found when the page is first read.
const CHECKED_WHOLE: u64 = 2_000_000;

pub(crate) async fn open(path: &Path) -> Result<Pool> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|file| file.permissions().readonly()) {
        return Err(Error::ReadOnly);
    }
    fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
    let _lock = lock(path).await?;
    let options = SqliteConnectOptions::new().filename(path).create_if_missing(true);
    // One thread has no use for a second connection, and opening one slows every start.
    let threads = tokio::runtime::Handle::current().metrics().num_workers();
    let pool = connect(options, if threads == 1 { 1 } else { 4 }).await?;
    let small = existing.is_some_and(|file| file.len() <= CHECKED_WHOLE);
    if let Err(error) = prepare(&pool, small).await {
        pool.close().await;
        return Err(error);
    }
    Ok(pool)
}

pub(crate) async fn open_read_only(path: &Path) -> Result<Pool> {
    let pool = connect(read_only(path), 1).await?;
    if migrate::is_behind(version(&pool).await?)? { Err(Error::ReadOnly) } else { Ok(pool) }
}

fn read_only(path: &Path) -> SqliteConnectOptions {
    // Reading in WAL mode makes side files, unless the file is declared unchanging. That is
    // only true of one with no journal beside it.
    let settled = !beside(path, "-wal").exists();
    SqliteConnectOptions::new().filename(path).read_only(true).immutable(settled)
}

/// For reading all of a store, of whichever version.
pub(crate) async fn open_as_it_is(path: &Path) -> Result<Pool> {
    let options = match fs::metadata(path)?.permissions().readonly() {
        true => read_only(path),
        false => SqliteConnectOptions::new().filename(path),
    };
    // A row may be a whole clip, so few are read ahead.
    let pool = connect(options.row_buffer_size(4), 1).await?;
    if let Err(error) = version(&pool).await {
        pool.close().await;
        return Err(error);
    }
    Ok(pool)
}

pub(crate) async fn in_memory() -> Result<Pool> {
    let pool = connect(SqliteConnectOptions::new().in_memory(true), 1).await?;
    prepare(&pool, false).await?;
    Ok(pool)
}

async fn connect(options: SqliteConnectOptions, connections: u32) -> Result<Pool> {
    let options = options.synchronous(SqliteSynchronous::Full).busy_timeout(PATIENCE);
    // In KiB, and taken only as needed. With the default, a large import thrashes its indexes.
    let options = options.pragma("cache_size", "-32768");
    let pool = SqlitePoolOptions::new()
        .max_connections(connections)
        .test_before_acquire(false)
        .idle_timeout(None)
        .max_lifetime(None);
    Ok(Pool::Sqlite(pool.connect_with(options).await?))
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

async fn version(pool: &Pool) -> Result<i64> {
    let facts = sql!(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_user_version, pragma_application_id"
    );
    let rows = pool.fetch(&facts).await?;
    let row = rows.first().ok_or(Error::Damaged)?;
    match (row.get(0)?, row.get::<i64>(1)?, row.get::<i64>(2)?) {
        (version @ 1.., APPLICATION_ID, _) => Ok(version),
        (0, 0, 0) => Ok(0),
        _ => Err(Error::Foreign),
    }
}

/// Nothing is written until the file has been found fit.
async fn prepare(pool: &Pool, check_whole: bool) -> Result<()> {
    let version = version(pool).await?;
    let behind = migrate::is_behind(version)?;
    if check_whole {
        let report = pool.fetch(&sql!("PRAGMA quick_check(1)")).await?;
        if report.first().ok_or(Error::Damaged)?.get::<String>(0)? != "ok" {
            return Err(Error::Damaged);
        }
    }
    pool.fetch(&sql!("PRAGMA journal_mode = WAL")).await?;
    if behind {
        let mut transaction = pool.begin().await?;
        migrate::apply(&mut transaction, version).await?;
        let latest = migrate::LATEST;
        let mark =
            format!("PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {latest}");
        transaction.script(mark).await?;
        transaction.commit().await?;
    }
    Ok(())
}
