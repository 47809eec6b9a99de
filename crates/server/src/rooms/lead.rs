//! The task of the server that holds a room's lease.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use hotseat_rules::room::{Move, Phase, Room};
use hotseat_rules::{Entry, Event, Millis, Refusal, Table};
use hotseat_store::{Error, LEASE, Lease, Page};

use super::Notifications;
use super::followers::Followers;
use super::task::{Checkpoint, Clock, Job, Mail, Origin, Receipt, Task, Touch};
use crate::Server;
use crate::counted::Counted;

const RENEW_EVERY: Millis = 1_000;
/// After this many entries a checkpoint is made between two questions, so that no replay is long.
const CHECKPOINT_EVERY: usize = 50_000;
/// Players' moves that follow one another this closely wait, and share a page. Storing a page costs several
/// times what playing a move does.
const GATHERING: Duration = Duration::from_millis(16);
/// Its sender gives up on mail a little after this, and its players send their moves again.
pub(super) const MAIL_KEEPS: Millis = 3_000;

pub(super) async fn run(mut task: Task, lease: Lease) -> Result<(), Error> {
    let (server, notifications, clock) =
        (Arc::clone(&task.server), Arc::clone(&task.notifications), task.clock);
    let _led = Counted::new(&task.server.monitor.metrics.rooms);
    let ended = tokio::select! {
        ended = serve(&mut task, &lease) => ended,
        ended = keep(&server, &lease, &notifications, Some(clock)) => ended,
    };
    task.audience.dismiss_all(ended.as_ref().err());
    let ran_until = if ended.is_ok() { unbroken_time(&server, clock) } else { None };
    // If this fails, the lease lapses by itself.
    let given_up = server.store.renew(&lease, 0, ran_until).await.unwrap_or(false);
    task.server.monitor.room_ended(&task.stored.id, given_up);
    ended
}

/// The room's time, unless the program has slept since its clock was set. The sleep must count
/// against nobody, so the task ends, and the next takes the room up as after a restart.
fn unbroken_time(server: &Server, clock: Clock) -> Option<Millis> {
    let now = clock.now();
    (server.rooms.wakefulness.awake_since() <= clock.at).then_some(now)
}

/// Renews the lease until it is lost. With the room's clock it also notes how far that has run.
pub(super) async fn keep(
    server: &Server,
    lease: &Lease,
    notifications: &Notifications,
    clock: Option<Clock>,
) -> Result<(), Error> {
    let store = &server.store;
    loop {
        let ran_until = clock.and_then(|clock| unbroken_time(server, clock));
        let has_slept = clock.is_some() && ran_until.is_none();
        if has_slept || !store.renew(lease, LEASE, ran_until).await? {
            return Ok(());
        }
        // Where there are notifications, one may have been lost.
        if store.has_notifications() {
            notifications.mail.notify_one();
        }
        // On the second, so that all the rooms' renewals share a commit.
        let wait = RENEW_EVERY - hotseat_play::now().rem_euclid(RENEW_EVERY);
        tokio::time::sleep(Duration::from_millis(wait.unsigned_abs())).await;
    }
}

/// Whatever arrives while one page is being stored goes into the next.
async fn serve(task: &mut Task, lease: &Lease) -> Result<(), Error> {
    let notifications = Arc::clone(&task.notifications);
    let (mut followers, mut gathered) = (Followers::default(), None);
    while !task.is_idle() {
        let is_long = task.checkpoint.entries >= CHECKPOINT_EVERY;
        if task.checkpoint.is_due || (is_long && task.table.room().scene().phase != Phase::Open) {
            checkpoint(task, lease).await?;
        }
        let deadline = task.table.deadline().map(|time| task.clock.instant_of(time));
        let (mut jobs, mut has_mail) = (Vec::new(), false);
        tokio::select! {
            biased;
            () = notifications.stop.notified() => break,
            () = notifications.mail.notified() => has_mail = true,
            () = until(followers.alarm()) => has_mail = true,
            // Before the deadline, so that an answer that came in time counts though it had to queue.
            received = task.receive() => jobs = received,
            () = until(deadline) => {}
        }
        if !jobs.is_empty() && jobs.iter().all(|job| matches!(job.mv, Move::Act { .. })) {
            if let Some(until) = gathered.filter(|&until| until > Instant::now()) {
                tokio::time::sleep_until(tokio::time::Instant::from_std(until)).await;
                jobs.extend(task.receive().now_or_never().unwrap_or_default());
            }
            gathered = Some(Instant::now() + GATHERING);
        }
        let mut mail = Vec::new();
        if has_mail {
            mail = collect(task, lease).await?;
            // Or a stream of mail would keep this server's own players waiting.
            jobs = task.receive().now_or_never().unwrap_or_default();
        }
        if !turn(task, lease, jobs, &mail).await? {
            return Ok(());
        }
        mail.iter().for_each(|mail| followers.hear(mail, task.table.room()));
        let lost = if has_mail { followers.take_lost() } else { Vec::new() };
        let lost: Vec<Job> = lost.into_iter().map(|mv| Job::new(mv, Origin::Nobody)).collect();
        if !(lost.is_empty() || turn(task, lease, lost, &[]).await?) {
            return Ok(());
        }
    }
    // So a room that was stopped in good order needs no replay, under whatever rules come next.
    checkpoint(task, lease).await
}

/// All that the table has played must have been stored.
async fn checkpoint(task: &mut Task, lease: &Lease) -> Result<(), Error> {
    if task.checkpoint.page < task.page {
        task.server.store.keep_checkpoint(lease, task.page, task.table.checkpoint()?).await?;
    }
    task.checkpoint = Checkpoint { page: task.page, entries: 0, is_due: false };
    Ok(())
}

async fn until(deadline: Option<Instant>) {
    match deadline {
        Some(deadline) => tokio::time::sleep_until(deadline.into()).await,
        None => std::future::pending().await,
    }
}

async fn collect(task: &mut Task, lease: &Lease) -> Result<Vec<Mail>, Error> {
    let bodies = task.server.store.collect(lease).await?;
    let mut mail: Vec<Mail> = bodies.iter().flat_map(|body| serde_json::from_str(body)).collect();
    let (reign, now) = (task.table.room().resumed(), task.clock.now());
    mail.retain(|mail| mail.reign == reign);
    // Late mail still shows that its sender is there.
    mail.iter_mut()
        .filter(|mail| now - mail.sent >= MAIL_KEEPS)
        .for_each(|mail| mail.moves.clear());
    Ok(mail)
}

/// Plays, stores and shows. False when the lease has been lost or the program has slept, and
/// nothing was shown.
async fn turn(
    task: &mut Task,
    lease: &Lease,
    jobs: Vec<Job>,
    mail: &[Mail],
) -> Result<bool, Error> {
    let (clock, mut entries, was) = (task.clock, Vec::new(), task.table.room().scene().phase);
    let Some(now) = unbroken_time(&task.server, clock) else { return Ok(false) };
    let own = |Job { mv, origin, arrived }| ((clock.time_of(arrived), mv), origin);
    let (mut moves, origins): (Vec<_>, Vec<_>) = jobs.into_iter().map(own).unzip();
    for Mail { moves: mailed, sent, .. } in mail {
        moves.extend(mailed.iter().map(|mv| (now.min(*sent), mv.clone())));
    }
    let mut results = play_in_time(&mut task.table, moves, &mut entries).into_iter();
    let outcomes: Vec<_> = origins.into_iter().zip(results.by_ref()).collect();
    let receipt = |Mail { ticket, moves, .. }: &Mail| Receipt {
        ticket: ticket.clone(),
        refusals: results.by_ref().take(moves.len()).map(Result::err).collect(),
    };
    let receipts: Vec<_> = mail.iter().filter(|mail| !mail.moves.is_empty()).map(receipt).collect();
    if task.inputs.is_empty() {
        entries.extend(task.table.tick(now));
    }
    if !(entries.is_empty() && receipts.is_empty()) {
        task.used = Instant::now();
        if !append(task, lease, &entries, &receipts).await? {
            return Ok(false);
        }
        task.audience.stir();
        let phase = task.table.room().scene().phase;
        task.checkpoint.is_due |= phase != was && matches!(phase, Phase::Lobby | Phase::Podium);
    }
    task.publish(entries.iter().filter_map(Touch::of).collect(), outcomes);
    Ok(true)
}

/// Plays the earliest first, whichever server it came to, so that a late answer does not close the
/// question on one that was in time. The results are in the order given.
fn play_in_time(
    table: &mut Table<Room>,
    moves: Vec<(Millis, Move)>,
    entries: &mut Vec<Entry<Room>>,
) -> Vec<Result<(), Refusal>> {
    let mut results = vec![Ok(()); moves.len()];
    let mut moves: Vec<_> = moves.into_iter().enumerate().collect();
    moves.sort_by_key(|(_, (at, _))| *at);
    for (index, (at, mv)) in moves {
        entries.extend(table.tick(at));
        results[index] = table.play(table.prompt(), mv, at).map(|entry| entries.push(entry));
    }
    results
}

pub(super) async fn append(
    task: &mut Task,
    lease: &Lease,
    entries: &[Entry<Room>],
    receipts: &[Receipt],
) -> Result<bool, Error> {
    let page = Page {
        entries: serde_json::to_string(entries)?,
        receipts: serde_json::to_string(receipts)?,
    };
    let facts = task.table.take_facts();
    let facts = if facts.is_empty() { None } else { Some(serde_json::to_string(&facts)?) };
    let (metrics, began) = (&task.server.monitor.metrics, Instant::now());
    let stored = task.server.store.add_page(lease, task.page, page, facts).await?;
    if stored {
        metrics.commits.observe(began.elapsed().as_secs_f64());
        let moves = entries.iter().filter(|entry| matches!(entry.event, Event::Move(_)));
        metrics.moves.inc_by(moves.count() as u64);
    }
    task.page += 1;
    task.checkpoint.entries += entries.len();
    Ok(stored)
}
