//! SQLite takes one writer at a time and syncs the disk at every commit, so the writes that
//! queue up during one commit share the next. PostgreSQL groups commits by itself.

use std::time::Duration;

use rusqlite::Connection;
use tokio::sync::{mpsc, oneshot};

use crate::database::Database;
use crate::postgres::Postgres;
use crate::sql::Statement;
use crate::sqlite::{Sqlite, checkpoint, commit, has_long_journal};
use crate::{Error, Result};

const QUEUE: usize = 1024;
/// After a commit that was shared, the next waits this long for company. On a fast disk a crowd
/// would otherwise commit nearly one by one, and a commit costs more than the writes in it.
const LINGER: Duration = Duration::from_millis(4);

/// Whose write it is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Origin {
    OneCaller,
    /// Many rooms', [gathered](crate::batch) already. Several of these are no reason to [linger](LINGER).
    Batch,
}

pub(crate) struct Job {
    statements: Vec<Statement>,
    origin: Origin,
    done: oneshot::Sender<Result<Vec<u64>>>,
}

#[derive(Clone)]
pub(crate) enum Writer {
    Queued(mpsc::Sender<Job>),
    Direct(Postgres),
}

impl Writer {
    pub(crate) fn on(database: Database) -> Writer {
        match database {
            Database::Postgres(database) => Writer::Direct(database),
            Database::Sqlite(database) => {
                let (queue, jobs) = mpsc::channel(QUEUE);
                tokio::spawn(work(database, jobs));
                Writer::Queued(queue)
            }
        }
    }

    pub(crate) async fn write(
        &self,
        statements: Vec<Statement>,
        origin: Origin,
    ) -> Result<Vec<u64>> {
        match self {
            Writer::Direct(database) => database.commit(&statements).await,
            Writer::Queued(queue) => {
                let (done, result) = oneshot::channel();
                queue.send(Job { statements, origin, done }).await.map_err(|_| Error::closed())?;
                result.await.map_err(|_| Error::closed())?
            }
        }
    }
}

async fn work(database: Sqlite, mut jobs: mpsc::Receiver<Job>) {
    let mut batch = Vec::<Job>::new();
    while jobs.recv_many(&mut batch, QUEUE).await > 0 {
        let shared = batch.iter().filter(|job| job.origin == Origin::OneCaller).count() > 1;
        let (writes, callers): (Vec<_>, Vec<_>) =
            batch.drain(..).map(|job| (job.statements, job.done)).unzip();
        let done = database.with(move |connection| {
            Ok((commit_all(connection, &writes), has_long_journal(connection).unwrap_or(false)))
        });
        let done = done.await;
        let is_checkpoint_due = matches!(done, Ok((_, true)));
        let mut results = done.map(|(results, _)| results.into_iter());
        for caller in callers {
            let result = results.as_mut().map_err(|error| error.clone());
            let result = result.and_then(|results| results.next().ok_or_else(Error::closed)?);
            // The caller may have gone; what it asked for is stored all the same.
            let _ = caller.send(result);
        }
        if is_checkpoint_due {
            // If it fails, all is safe in the journal, and the next commit tries again.
            let _ = database.with(checkpoint).await;
        } else if shared {
            tokio::time::sleep(LINGER).await;
        }
    }
}

fn commit_all(connection: &mut Connection, writes: &[Vec<Statement>]) -> Vec<Result<Vec<u64>>> {
    if writes.len() > 1
        && let Ok(counts) = commit(connection, writes.iter().flatten())
    {
        let mut counts = counts.into_iter();
        return writes
            .iter()
            .map(|write| Ok(counts.by_ref().take(write.len()).collect()))
            .collect();
    }
    // One write's failure must not cost the others theirs, so each is tried alone.
    writes.iter().map(|write| commit(connection, write)).collect()
}
