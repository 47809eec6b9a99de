//! The task of a server whose clients are in a room that another server leads.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use hotseat_play::room::entries;
use hotseat_rules::{Event, Millis};
use hotseat_store::{Error, new_id};

use super::followers::{GIVE_UP, WRITE_EVERY};
use super::lead::MAIL_KEEPS;
use super::start::claim;
use super::task::{Job, Mail, Origin, Receipt, Task, Ticket, Touch};

const CHECK_LEASE_EVERY: Duration = Duration::from_millis(500);
const PATIENCE: Duration = Duration::from_millis(MAIL_KEEPS.unsigned_abs() + 2_000);

/// The mail that has no receipt yet: when it was sent, and who waits for each of its moves.
type Awaited = HashMap<Ticket, (Instant, Vec<Origin>)>;

struct Sender {
    name: String,
    /// When it last wrote to the leader, or had no need to.
    wrote: Instant,
    /// Its latest mail's date. Dates never fall, since the leader plays moves in their order.
    dated: Millis,
}

pub(super) async fn run(mut task: Task) -> Result<(), Error> {
    let ended = serve(&mut task).await;
    task.audience.dismiss_all(ended.as_ref().err());
    ended
}

/// Ends when the leader has gone, or has changed, or has lost some mail.
async fn serve(task: &mut Task) -> Result<(), Error> {
    let (store, notifications) = (task.server.store.clone(), Arc::clone(&task.notifications));
    let ticks = |period| {
        let mut ticks = tokio::time::interval(period);
        ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        ticks
    };
    let (mut polls, mut checks) = (ticks(store.poll_period()), ticks(CHECK_LEASE_EVERY));
    let mut awaited = Awaited::new();
    let mut sender = Sender { name: new_id(), wrote: Instant::now(), dated: 0 };
    let mut following = true;
    while following
        && sender.wrote.elapsed() < GIVE_UP
        && !(task.audience.is_empty() && task.is_idle())
    {
        following = tokio::select! {
            () = notifications.stop.notified() => false,
            () = notifications.page.notified() => read(task, &mut awaited).await?,
            _ = polls.tick() => read(task, &mut awaited).await?,
            _ = checks.tick() => {
                let led = claim(&task.server, &task.stored.id).await?.is_some_and(|c| !c.is_free);
                if !task.audience.has_players() {
                    sender.wrote = Instant::now();
                } else if sender.wrote.elapsed() >= WRITE_EVERY {
                    sender.post(task, Vec::new(), &mut awaited).await?;
                }
                led && awaited.values().all(|(sent, _)| sent.elapsed() < PATIENCE)
            }
            jobs = task.receive() => {
                if !jobs.is_empty() {
                    sender.post(task, jobs, &mut awaited).await?;
                }
                if task.looks.is_empty() {
                    task.publish(Vec::new(), Vec::new());
                    true
                } else {
                    // The leader may have acknowledged a move whose notification has yet to ring here.
                    read(task, &mut awaited).await?
                }
            }
        };
    }
    Ok(())
}

impl Sender {
    /// Mail with no moves only says that this server is there, and gets no receipt.
    async fn post(
        &mut self,
        task: &mut Task,
        jobs: Vec<Job>,
        awaited: &mut Awaited,
    ) -> Result<(), Error> {
        // Dated by its oldest move, which may have lain here while this server was frozen.
        let arrived = jobs.iter().map(|job| job.arrived).min().unwrap_or_else(Instant::now);
        let (moves, origins): (_, Vec<_>) =
            jobs.into_iter().map(|job| (job.mv, job.origin)).unzip();
        self.dated = self.dated.max(task.clock.time_of(arrived));
        let mail = Mail {
            reign: task.table.room().resumed(),
            sent: self.dated,
            from: self.name.clone(),
            ticket: new_id(),
            moves,
        };
        task.server.store.post(&task.stored.id, serde_json::to_string(&mail)?).await?;
        // Having been held up for too long is not made good by writing now.
        if self.wrote.elapsed() < GIVE_UP {
            self.wrote = arrived.max(self.wrote);
        }
        if !origins.is_empty() {
            awaited.insert(mail.ticket, (Instant::now(), origins));
        }
        Ok(())
    }
}

/// Catches up with the log. False at a new leader, who knows nothing of this server's clients.
async fn read(task: &mut Task, awaited: &mut Awaited) -> Result<bool, Error> {
    let (mut touched, mut outcomes) = (Vec::new(), Vec::new());
    for page in task.server.store.pages(&task.stored.id, task.page).await? {
        for entry in entries(&page)? {
            if matches!(entry.event, Event::Resume) {
                return Ok(false);
            }
            touched.extend(Touch::of(&entry));
            task.table.follow(entry).map_err(Error::damaged)?;
        }
        for Receipt { ticket, refusals } in serde_json::from_str::<Vec<Receipt>>(&page.receipts)? {
            let origins = awaited.remove(&ticket).into_iter().flat_map(|(_, origins)| origins);
            outcomes.extend(origins.zip(refusals.into_iter().map(|why| why.map_or(Ok(()), Err))));
        }
        // The leader has stored them.
        task.table.take_facts();
        task.page += 1;
        task.audience.stir();
    }
    task.publish(touched, outcomes);
    Ok(true)
}
