//! Telling a PostgreSQL server that is slow from one that has gone. A frozen one keeps its
//! connections open and says nothing, and a time limit short enough to notice that would also
//! fail a large import. So work that takes long goes on while a new connection is still answered.

use std::time::{Duration, Instant};

use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection};
use tokio::sync::Mutex;
use tokio::time::{sleep, timeout};

use crate::{Error, Result};

/// How long work runs between two looks at the server, and how long one look holds for all.
const BETWEEN_LOOKS: Duration = Duration::from_millis(1_500);
pub(crate) const TIME_TO_ANSWER: Duration = Duration::from_secs(3);
/// After a failover the new server answers, while a statement sent to the old one never returns.
const LONGEST_STATEMENT: Duration = Duration::from_secs(120);
/// PostgreSQL's code for "starting up" and "shutting down".
const CANNOT_CONNECT_NOW: &str = "57P03";

pub(crate) struct Watch {
    options: PgConnectOptions,
    /// When the server was last looked at, and what was wrong with it.
    last_look: Mutex<Option<(Instant, Option<String>)>>,
}

pub(crate) fn silence(waited: Duration) -> String {
    format!("no answer in {} s", waited.as_secs())
}

impl Watch {
    pub(crate) fn new(options: PgConnectOptions) -> Watch {
        Watch { options, last_look: Mutex::default() }
    }

    /// The result of one statement, unless the server goes away first.
    pub(crate) async fn over<T>(&self, work: impl Future<Output = sqlx::Result<T>>) -> Result<T> {
        let done = timeout(LONGEST_STATEMENT, self.however_long(work)).await;
        done.map_err(|_| Error::Unavailable(silence(LONGEST_STATEMENT)))?
    }

    pub(crate) async fn however_long<T>(
        &self,
        work: impl Future<Output = sqlx::Result<T>>,
    ) -> Result<T> {
        let gone = async {
            loop {
                sleep(BETWEEN_LOOKS).await;
                // Boxed, or every query's future would be as large as a connection's.
                if let Some(cause) = Box::pin(self.fault()).await {
                    return cause;
                }
            }
        };
        tokio::select! {
            biased;
            done = work => Ok(done?),
            cause = gone => Err(Error::Unavailable(cause)),
        }
    }

    async fn fault(&self) -> Option<String> {
        let mut last = self.last_look.lock().await;
        if let Some((_, fault)) = last.as_ref().filter(|(at, _)| at.elapsed() < BETWEEN_LOOKS) {
            return fault.clone();
        }
        let visit = async { self.options.connect().await?.close().await };
        let fault = match timeout(TIME_TO_ANSWER, visit).await {
            Ok(Ok(())) => None,
            // "Too many connections" is an answer too.
            Ok(Err(sqlx::Error::Database(refusal)))
                if refusal.code().as_deref() != Some(CANNOT_CONNECT_NOW) =>
            {
                None
            }
            Ok(Err(error)) => Some(error.to_string()),
            Err(_) => Some(silence(TIME_TO_ANSWER)),
        };
        last.insert((Instant::now(), fault)).1.clone()
    }
}
