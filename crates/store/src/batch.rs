//! Runs many rooms' requests of a kind as one statement. With a statement each, 200 busy rooms spend
//! more time on trips to the database than on their players.

use std::sync::OnceLock;

use futures_util::future::join_all;
use tokio::sync::{mpsc, oneshot};

use crate::lease::{AddPage, Read, ReadLease, Renew};
use crate::mail::{Collect, Post};
use crate::sql::{Param, Statement};
use crate::{Error, Result, Store};

const QUEUE: usize = 1_024;
/// Requests a statement. Binding more takes SQLite a time that grows with their square.
const TOGETHER: usize = 64;

pub(crate) trait Request: Sized + Send + Sync + 'static {
    type Answer: Send;

    /// An answer for each, in their order.
    fn run(
        store: &Store,
        requests: &[Self],
    ) -> impl Future<Output = Result<Vec<Self::Answer>>> + Send;
}

type Job<E> = (E, oneshot::Sender<Result<<E as Request>::Answer>>);

/// A queue for one kind of request. Its task starts with the first.
pub(crate) struct Batcher<E: Request>(OnceLock<mpsc::Sender<Job<E>>>);

impl<E: Request> Default for Batcher<E> {
    fn default() -> Batcher<E> {
        Batcher(OnceLock::new())
    }
}

#[derive(Default)]
pub(crate) struct Batchers {
    pub add_page: Batcher<AddPage>,
    pub renew: Batcher<Renew>,
    pub read_lease: Batcher<ReadLease>,
    pub read: Batcher<Read>,
    pub post: Batcher<Post>,
    pub collect: Batcher<Collect>,
}

impl<E: Request> Batcher<E> {
    pub(crate) async fn ask(&self, store: &Store, request: E) -> Result<E::Answer> {
        let queue = self.0.get_or_init(|| {
            let (queue, jobs) = mpsc::channel(QUEUE);
            // Without the queues, so that the task ends with the last other clone.
            tokio::spawn(work(Store { batchers: Default::default(), ..store.clone() }, jobs));
            queue
        });
        let (done, answer) = oneshot::channel();
        queue.send((request, done)).await.map_err(|_| Error::closed())?;
        answer.await.map_err(|_| Error::closed())?
    }
}

/// Whatever queues up during one round of statements goes into the next.
async fn work<E: Request>(store: Store, mut jobs: mpsc::Receiver<Job<E>>) {
    let mut batch = Vec::new();
    while jobs.recv_many(&mut batch, QUEUE).await > 0 {
        // Not as tasks, which on a busy server would wait behind every room's.
        let statements = std::iter::from_fn(|| {
            let some: Vec<_> = batch.drain(..batch.len().min(TOGETHER)).collect();
            (!some.is_empty()).then(|| together(&store, some))
        });
        join_all(statements).await;
    }
}

async fn together<E: Request>(store: &Store, jobs: Vec<Job<E>>) {
    let (requests, callers): (Vec<E>, Vec<_>) = jobs.into_iter().unzip();
    let mut answers = E::run(store, &requests).await.map(Vec::into_iter);
    for caller in callers {
        let answer = answers.as_mut().map_err(|error| error.clone());
        // The caller may have gone; what it asked for is done all the same.
        let _ = caller.send(answer.and_then(|answers| answers.next().ok_or_else(Error::closed)));
    }
}

impl Statement {
    /// Adds parameters, and returns them as a table whose columns are `column1` and so on.
    pub(crate) fn bind_rows<const N: usize>(
        &mut self,
        rows: impl Iterator<Item = [Param; N]>,
    ) -> String {
        let rows: Vec<String> = rows.map(|row| format!("({})", self.bind_all(row))).collect();
        format!("VALUES {}", rows.join(", "))
    }
}
