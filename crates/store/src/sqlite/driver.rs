//! Running statements on SQLite. Its calls block, so they are made on other threads, and a whole
//! query or transaction takes one trip there: on a busy server the trips cost more than the work.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rusqlite::config::DbConfig;
use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{
    CachedStatement, Connection, OpenFlags, ToSql, TransactionBehavior, params_from_iter,
};
use tokio::sync::{Semaphore, mpsc};

use crate::sql::{Param, Row, Statement};
use crate::{Error, Result};

/// For a lock that another process holds.
pub(super) const PATIENCE: Duration = Duration::from_secs(20);
const PREPARED: usize = 100;
/// SQLite's own checkpoint holds up the commit that brings it on, so it is left for journals far past [`LONG_JOURNAL`].
const SETTINGS: &str = "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL;
    PRAGMA secure_delete = ON; PRAGMA wal_autocheckpoint = 4000";
/// In pages.
const LONG_JOURNAL: i64 = 1_000;
/// In KiB, when negative. A commit of many statements gets the larger, or an import would thrash its indexes.
const USUAL_CACHE: i32 = -2_000;
const LARGE_CACHE: i32 = -16_384;
const MANY_STATEMENTS: usize = 100;
/// A row may be a whole clip, so few are read ahead.
const READ_AHEAD: usize = 4;

/// A database, and its connections. Each is opened when it is first needed.
#[derive(Clone)]
pub(crate) struct Sqlite(Arc<Connections>);

struct Connections {
    name: PathBuf,
    flags: OpenFlags,
    most: u32,
    turns: Arc<Semaphore>,
    idle: Mutex<Vec<Connection>>,
}

impl Connections {
    fn open(&self) -> Result<Connection> {
        let flags = self.flags | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        set_up(Connection::open_with_flags(&self.name, flags)?)
    }
}

fn set_up(connection: Connection) -> Result<Connection> {
    connection.busy_timeout(PATIENCE)?;
    connection.set_prepared_statement_cache_capacity(PREPARED);
    // Otherwise a query of a table with a partial index is planned again for each new value.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.execute_batch(SETTINGS)?;
    Ok(connection)
}

impl Sqlite {
    pub(super) fn new(name: impl Into<PathBuf>, flags: OpenFlags, most: u32) -> Sqlite {
        let (name, turns) = (name.into(), Arc::new(Semaphore::new(most as usize)));
        Sqlite(Arc::new(Connections { name, flags, most, turns, idle: Mutex::default() }))
    }

    /// A database that is reached through this one connection.
    pub(super) fn of(connection: Connection) -> Result<Sqlite> {
        let database = Sqlite::new("", OpenFlags::empty(), 1);
        database.0.idle.lock().push(set_up(connection)?);
        Ok(database)
    }

    /// Work that has begun is finished, even if its caller has gone.
    pub(crate) async fn with<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let all = Arc::clone(&self.0);
        let turn = Arc::clone(&all.turns).acquire_owned().await.map_err(|_| Error::closed())?;
        let done = tokio::task::spawn_blocking(move || {
            let idle = all.idle.lock().pop();
            let mut connection = idle.map_or_else(|| all.open(), Ok)?;
            let done = work(&mut connection);
            all.idle.lock().push(connection);
            drop(turn);
            done
        });
        done.await.map_err(|_| Error::closed())?
    }

    pub(crate) async fn fetch(&self, query: Statement) -> Result<Vec<Row>> {
        self.with(move |connection| {
            bound(connection, &query)?.raw_query().and_then(values).collect()
        })
        .await
    }

    /// A query's rows, as they come.
    pub(crate) fn stream(&self, query: Statement) -> mpsc::Receiver<Result<Row>> {
        let (database, (sender, rows)) = (self.clone(), mpsc::channel(READ_AHEAD));
        let failures = sender.clone();
        let read = move |connection: &mut Connection| {
            let mut query = bound(connection, &query)?;
            let mut rows = query.raw_query().and_then(values);
            // Their reader may have had enough.
            let _ = rows.try_for_each(|row| sender.blocking_send(row));
            Ok(())
        };
        tokio::spawn(async move {
            if let Err(error) = database.with(read).await {
                let _ = failures.send(Err(error)).await;
            }
        });
        rows
    }

    /// Waits for the work under way, and takes no more.
    pub(crate) async fn close(&self) {
        let _all = self.0.turns.acquire_many(self.0.most).await;
        self.0.turns.close();
        self.0.idle.lock().clear();
    }
}

/// Runs the statements as one transaction, and says how many rows each changed.
pub(crate) fn commit<'a>(
    connection: &mut Connection,
    statements: impl IntoIterator<Item = &'a Statement>,
) -> Result<Vec<u64>> {
    let statements: Vec<&Statement> = statements.into_iter().collect();
    if statements.len() < MANY_STATEMENTS {
        return commit_as_one(connection, statements);
    }
    connection.pragma_update(None, "cache_size", LARGE_CACHE)?;
    let counts = commit_as_one(connection, statements);
    // If it stays large, that costs only memory.
    let _ = connection.pragma_update(None, "cache_size", USUAL_CACHE);
    counts
}

fn commit_as_one(connection: &mut Connection, statements: Vec<&Statement>) -> Result<Vec<u64>> {
    // Alone it is a transaction of its own, for which SQLite need not copy the pages that it changes.
    if let [only @ Statement { row_width: None, .. }] = statements[..] {
        return Ok(vec![only.checked(execute(connection, only)?)?]);
    }
    // A deferred transaction that finds the database locked fails at once, with no wait.
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let run = |statement: &Statement| statement.checked(execute(&transaction, statement)?);
    let counts = statements.into_iter().map(run).collect::<Result<_>>()?;
    transaction.commit()?;
    Ok(counts)
}

/// Whether it is time to [`checkpoint`].
pub(crate) fn has_long_journal(connection: &Connection) -> Result<bool> {
    let mut counts = connection.prepare_cached("PRAGMA wal_checkpoint(NOOP)")?;
    let (_, written, copied) = counts.query_row([], |row| <(i64, i64, i64)>::try_from(row))?;
    Ok(written - copied >= LONG_JOURNAL)
}

/// Copies the journal into the database.
pub(crate) fn checkpoint(connection: &mut Connection) -> Result<()> {
    Ok(connection.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()))?)
}

fn execute(connection: &Connection, statement: &Statement) -> Result<u64> {
    let Some(width) = statement.row_width else {
        return Ok(bound(connection, statement)?.raw_execute()? as u64);
    };
    let mut insert = prepared(connection, &statement.sql_for(width))?;
    let insert_row = |row| Ok(insert.execute(params_from_iter(row))? as u64);
    statement.params.chunks(width).map(insert_row).sum()
}

fn prepared<'a>(connection: &'a Connection, sql: &str) -> Result<CachedStatement<'a>> {
    // To SQLite `$2` is a name, numbered by where it first stands.
    Ok(connection.prepare_cached(&sql.replace('$', "?"))?)
}

fn bound<'a>(connection: &'a Connection, statement: &Statement) -> Result<CachedStatement<'a>> {
    let mut prepared = prepared(connection, &statement.text)?;
    for (number, param) in (1..=prepared.parameter_count()).zip(&statement.params) {
        prepared.raw_bind_parameter(number, param)?;
    }
    Ok(prepared)
}

fn values(row: &rusqlite::Row<'_>) -> Result<Row> {
    let columns = 0..row.as_ref().column_count();
    Ok(Row::Sqlite(columns.map(|column| row.get(column)).collect::<rusqlite::Result<_>>()?))
}

impl ToSql for Param {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(ToSqlOutput::Borrowed(match self {
            Param::Int(number) => number.map_or(ValueRef::Null, ValueRef::Integer),
            Param::Text(text) => text.as_deref().into(),
            Param::Bytes(bytes) => bytes.as_deref().into(),
        }))
    }
}
