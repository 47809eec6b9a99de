//! Opening a PostgreSQL database. Its schema version is the one row of `hotseat_version`.

mod driver;

use std::sync::Arc;
use std::time::Duration;

use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, Executor, PgConnection};
use tokio::time::timeout;

use crate::sql::sql;
use crate::watch::{TIME_TO_ANSWER, Watch, silence};
use crate::{Error, Result, migrate};
pub(crate) use driver::{Postgres, Transaction};

const PATIENCE: Duration = Duration::from_secs(10);
/// A connection that has rested this long is tried before it is used.
const RESTED: Duration = Duration::from_millis(500);
/// A process that freezes in a transaction would otherwise keep its locks for ever. And a batch of
/// small reads looks so costly to the planner that it would fork workers for it, or compile it.
const SETTINGS: &str = "SET idle_in_transaction_session_timeout = '5s';
                        SET max_parallel_workers_per_gather = 0; SET jit = off";

pub(crate) async fn open(url: &str) -> Result<Postgres> {
    let database = connect(url).await?;
    let mut transaction = database.begin().await?;
    if migrate::is_behind(version(&mut transaction).await?.unwrap_or(0))? {
        bring_up_to_date(&mut transaction).await?;
    }
    transaction.commit().await?;
    Ok(database)
}

pub(crate) async fn connect(url: &str) -> Result<Postgres> {
    let options: PgConnectOptions = url.parse()?;
    check_files(url)?;
    // A pool retries in silence until it times out; a single attempt gives the cause at once.
    let first = timeout(PATIENCE, options.connect()).await;
    first.map_err(|_| Error::Unavailable(silence(PATIENCE)))?.map_err(refusal)?.close().await?;
    let pool = PgPoolOptions::new()
        .max_connections(16)
        .acquire_timeout(PATIENCE)
        .after_connect(|connection, _| {
            Box::pin(async move { connection.execute(SETTINGS).await.map(drop) })
        })
        // The pool's own tests wait for ever, so a silent server would come to hold every place.
        .test_before_acquire(false)
        .before_acquire(|connection, facts| {
            Box::pin(async move {
                if facts.idle_for < RESTED { Ok(true) } else { ping(connection).await }
            })
        })
        .after_release(|connection, _| Box::pin(ping(connection)))
        .connect_lazy_with(options.clone());
    Ok(Postgres { pool, watch: Arc::new(Watch::new(options)) })
}

async fn ping(connection: &mut PgConnection) -> sqlx::Result<bool> {
    let answer = timeout(TIME_TO_ANSWER, connection.ping()).await;
    answer.map_err(|_| sqlx::Error::PoolTimedOut)?.map(|()| true)
}

/// The driver would say that a file is missing, but not which.
fn check_files(url: &str) -> Result<()> {
    let query = url.split_once('?').map_or("", |(_, query)| query);
    for (name, path) in form_urlencoded::parse(query.as_bytes()) {
        if ["sslrootcert", "sslcert", "sslkey"].contains(&&*name) && !path.contains("-----") {
            let unreadable = |error| Error::Unavailable(format!("{name}={path}: {error}"));
            std::fs::File::open(&*path).map_err(unreadable)?;
        }
    }
    Ok(())
}

/// The driver reports TLS's troubles as those of any socket or file.
fn refusal(error: sqlx::Error) -> Error {
    match &error {
        sqlx::Error::Io(cause) if cause.to_string().contains("certificate") => {
            Error::Untrusted(cause.to_string())
        }
        _ => error.into(),
    }
}

/// `None` where Hotseat has never been.
async fn version(transaction: &mut Transaction) -> Result<Option<i64>> {
    // Unlike `to_regclass`, this sees a table that was made while we waited for the lock.
    let tables = "SELECT count(*) FROM pg_class
                  WHERE relname = 'hotseat_version' AND pg_table_is_visible(oid)";
    match transaction.int(tables).await? {
        0 => Ok(None),
        _ => transaction.int("SELECT version FROM hotseat_version").await.map(Some),
    }
}

pub(crate) async fn bring_up_to_date(transaction: &mut Transaction) -> Result<()> {
    // Held to the end of the transaction, so that processes starting together migrate in turn.
    transaction.script("SELECT pg_advisory_xact_lock(hashtext('hotseat'))".to_owned()).await?;
    let version = version(transaction).await?;
    if version.is_none() {
        let create = sql!("CREATE TABLE hotseat_version AS SELECT 0::bigint AS version");
        transaction.execute(&create).await?;
    }
    if migrate::is_behind(version.unwrap_or(0))? {
        for migration in migrate::after(version.unwrap_or(0)) {
            transaction.script(migration.to_owned()).await?;
        }
        let update = sql!("UPDATE hotseat_version SET version = $1", migrate::LATEST);
        transaction.execute(&update).await?;
    }
    Ok(())
}
