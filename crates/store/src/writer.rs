//! SQLite takes one writer at a time and syncs the disk at every commit, so the writes that
//! queue up during one commit share the next. PostgreSQL groups commits by itself.

use std::time::Duration;

use tokio::sync::{mpsc, oneshot};

use crate::sql::{Pool, Statement};
use crate::{Error, Result, postgres};

const QUEUE: usize = 1024;
/// After a commit that was shared, the next waits this long for company. On a fast disk a crowd
/// would otherwise commit nearly one by one, and a commit costs more than the writes in it.
const LINGER: Duration = Duration::from_millis(4);
/// The bytes from which a write counts as a large import.
const BULKY: i64 = 1_000_000;

pub(crate) struct Job {
    statements: Vec<Statement>,
    done: oneshot::Sender<Result<Vec<u64>>>,
}

#[derive(Clone)]
pub(crate) enum Writer {
    Queued(mpsc::Sender<Job>),
    Direct(Pool),
}

impl Writer {
    pub(crate) fn on(pool: Pool) -> Writer {
        if let Pool::Postgres(_) = pool {
            return Writer::Direct(pool);
        }
        let (queue, jobs) = mpsc::channel(QUEUE);
        tokio::spawn(work(pool, jobs));
        Writer::Queued(queue)
    }

    pub(crate) async fn write(&self, statements: Vec<Statement>) -> Result<Vec<u64>> {
        match self {
            Writer::Direct(pool) => match statements.as_slice() {
                [only] => Ok(vec![only.checked(pool.execute(only).await?)?]),
                all => commit(pool, all.iter().collect()).await,
            },
            Writer::Queued(queue) => {
                let (done, result) = oneshot::channel();
                queue.send(Job { statements, done }).await.map_err(|_| Error::closed())?;
                result.await.map_err(|_| Error::closed())?
            }
        }
    }
}

async fn work(pool: Pool, mut jobs: mpsc::Receiver<Job>) {
    let mut batch = Vec::new();
    while jobs.recv_many(&mut batch, QUEUE).await > 0 {
        let all = batch.iter().flat_map(|job| &job.statements).collect();
        let together = if batch.len() > 1 { commit(&pool, all).await.ok() } else { None };
        let shared = together.is_some();
        let mut counts = together.map(Vec::into_iter);
        for Job { statements, done } in batch.drain(..) {
            let result = match &mut counts {
                Some(counts) => Ok(counts.take(statements.len()).collect()),
                // One job's failure must not cost the others theirs, so each is tried alone.
                None => commit(&pool, statements.iter().collect()).await,
            };
            // The caller may have gone; what it asked for is stored all the same.
            let _ = done.send(result);
        }
        if shared {
            tokio::time::sleep(LINGER).await;
        }
    }
}

async fn commit(pool: &Pool, statements: Vec<&Statement>) -> Result<Vec<u64>> {
    let mut transaction = pool.begin().await?;
    let is_bulky = || statements.iter().map(|statement| statement.bytes()).sum::<i64>() > BULKY;
    if matches!(pool, Pool::Postgres(_)) && is_bulky() {
        transaction.script(postgres::LET_GO_LATER.to_owned()).await?;
    }
    let mut counts = Vec::with_capacity(statements.len());
    for statement in statements {
        counts.push(statement.checked(transaction.execute(statement).await?)?);
    }
    transaction.commit().await?;
    Ok(counts)
}
