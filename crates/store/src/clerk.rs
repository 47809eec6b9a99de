//! Writes many rooms' pages and renewals in one statement. With a statement each, 200 busy rooms
//! spend more time on trips to the database than on their players.

use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;

use crate::sql::{Param, Statement, sql};
use crate::{Bell, Error, Lease, Page, Result, Store};

const QUEUE: usize = 1_024;
/// Rows a statement. Binding more takes SQLite a time that grows with their square.
const ROWS: usize = 64;

pub(crate) enum Chore {
    Page(u32, Page),
    /// For this many milliseconds more.
    Renewal(i64),
}

pub(crate) struct Job {
    lease: Lease,
    chore: Chore,
    done: oneshot::Sender<Result<bool>>,
}

impl Store {
    /// False, with nothing stored, when the lease has gone to another.
    pub(crate) async fn have_done(&self, lease: &Lease, chore: Chore) -> Result<bool> {
        let queue = self.clerk.get_or_init(|| {
            let (queue, jobs) = mpsc::channel(QUEUE);
            // Without this queue, so that the task ends with the last other clone.
            tokio::spawn(work(Store { clerk: Default::default(), ..self.clone() }, jobs));
            queue
        });
        let (done, result) = oneshot::channel();
        queue.send(Job { lease: lease.clone(), chore, done }).await.map_err(|_| Error::closed())?;
        result.await.map_err(|_| Error::closed())?
    }

    /// The jobs are all pages, or all renewals.
    fn statement(&self, jobs: &[Job]) -> Statement {
        let mut statement = sql!("");
        let row = |Job { lease, chore, .. }: &Job| {
            let mut values: Vec<Param> = vec![(&lease.room).into(), lease.epoch.into()];
            match chore {
                Chore::Page(number, Page { entries, receipts }) => {
                    values.extend([(*number).into(), entries.into(), receipts.into()]);
                }
                Chore::Renewal(millis) => values.push((*millis).into()),
            }
            format!("({})", statement.bind_all(values))
        };
        let (rows, now) = (jobs.iter().map(row).collect::<Vec<_>>().join(", "), self.clock());
        let leased = "rooms.id = v.column1 AND rooms.epoch = v.column2";
        statement.text = match jobs[0].chore {
            Chore::Page(..) => format!(
                "INSERT INTO room_pages (room_id, page, entries, receipts)
                 SELECT v.column1, v.column3, v.column4, v.column5 FROM (VALUES {rows}) AS v CROSS JOIN rooms
                 WHERE {leased} ON CONFLICT (room_id, page) DO NOTHING"
            ),
            Chore::Renewal(_) => format!(
                "UPDATE rooms SET leased_until = {now} + v.column3, used_at = {now}
                 FROM (VALUES {rows}) AS v WHERE {leased}"
            ),
        }
        .into();
        statement
    }

    async fn together(self, jobs: Vec<Job>) {
        let written = self.write(vec![self.statement(&jobs)]).await.map(|counts| counts[0]);
        let (count, mut paged) = (jobs.len() as u64, Vec::new());
        for job in jobs {
            let result = match &written {
                Ok(0) => Ok(false),
                Ok(rows) if *rows == count => Ok(true),
                Ok(_) => self.was_done(&job).await,
                Err(error) => Err(error.again()),
            };
            if matches!((&result, &job.chore), (Ok(true), Chore::Page(..))) {
                paged.push(job.lease.room);
            }
            // The caller may have gone; what it asked for is stored all the same.
            let _ = job.done.send(result);
        }
        if self.has_bells() && !paged.is_empty() {
            tokio::spawn(async move { self.ring(&paged, Bell::Page).await });
        }
    }

    /// For one of several jobs of which only some were.
    async fn was_done(&self, Job { lease, chore, .. }: &Job) -> Result<bool> {
        let query = match chore {
            Chore::Page(number, page) => sql!(
                "SELECT 1 FROM room_pages WHERE room_id = $1 AND page = $2 AND entries = $3 AND receipts = $4",
                &lease.room,
                *number,
                &page.entries,
                &page.receipts
            ),
            Chore::Renewal(_) => {
                sql!("SELECT 1 FROM rooms WHERE id = $1 AND epoch = $2", &lease.room, lease.epoch)
            }
        };
        Ok(self.row(query, |_| Ok(())).await?.is_some())
    }
}

/// Whatever queues up during one round of statements goes into the next.
async fn work(store: Store, mut jobs: mpsc::Receiver<Job>) {
    let mut batch = Vec::new();
    while jobs.recv_many(&mut batch, QUEUE).await > 0 {
        let (pages, renewals) =
            batch.drain(..).partition(|job| matches!(job.chore, Chore::Page(..)));
        let mut statements = JoinSet::new();
        for mut alike in <[Vec<Job>; 2]>::from((pages, renewals)) {
            while !alike.is_empty() {
                let some = alike.split_off(alike.len().saturating_sub(ROWS));
                statements.spawn(store.clone().together(some));
            }
        }
        while statements.join_next().await.is_some() {}
    }
}
