//! Sizes, rates and queues. Those counted by address are set for a whole school behind one.

use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use hotseat_content::msg;
use hotseat_protocol::Code;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::barred::Barred;
use crate::error::{Fail, Reply, too_many};
use crate::upload::UploadBudget;

pub(crate) const MB: usize = 1_000_000;
pub(crate) const LARGEST_JSON: usize = MB;
/// The owner may upload whatever the command line would take.
pub(crate) const LARGEST_UPLOAD: usize = 20 * MB;
const UPLOADS_IN_MEMORY: usize = 250 * MB;
pub(crate) const ACCOUNTS_IN_ALL: i64 = 500_000;
pub(crate) const BANKS_EACH: i64 = 50;
pub(crate) const QUESTIONS_A_BANK: usize = 5_000;
pub(crate) const BYTES_EACH: usize = 100 * MB;
pub(crate) const BYTES_IN_ALL: usize = 5_000 * MB;
/// Of the pupils who do one homework.
pub(crate) const MOST_PUPILS: usize = 2_000;
/// Of decks, of ladders, and of classes.
pub(crate) const DOCUMENTS_EACH: usize = 50;
pub(crate) const DOCUMENTS_IN_ALL: i64 = 100_000;
/// For a deck's cards, and for the entries of its menu.
pub(crate) const LARGEST_DECK: usize = hotseat_play::room::LARGEST_MENU;
pub(crate) const MOST_ROUNDS: u32 = 100;
pub(crate) const MOST_TRIES: u32 = 20;
/// Past this many entries in its log, a game can only be quit.
pub(crate) const MOST_MOVES: u32 = 2_500;
/// The rooms that one server keeps in memory at a time.
pub(crate) const MOST_OPEN_ROOMS: usize = 5_000;

pub(crate) struct Limits {
    pub requests: Rate<IpAddr>,
    pub guests: Rate<IpAddr>,
    pub passwords: Rate<IpAddr>,
    pub rooms: Rate<IpAddr>,
    /// A room's further games. Each stores its questions, and rooms are free to open.
    pub room_games: Rate<IpAddr>,
    /// The kilobytes of those games' questions. Each guest has a quota, but guests are free too.
    pub room_kilobytes: Rate<IpAddr>,
    /// Wrong room codes, and the addresses that have used theirs up.
    pub codes: Rate<IpAddr>,
    pub barred: Barred,
    /// By address and account, so that guessing is slow and yet nobody elsewhere can lock one out.
    pub guesses: Rate<(IpAddr, String)>,
    /// These three are by player.
    pub calls: Rate<String>,
    pub starts: Rate<String>,
    pub uploads: Rate<String>,
    pub hashing: Queue,
    pub files: Queue,
    /// Cameras' frames, which must not wait for a file.
    pub scans: Queue,
    pub upload_budget: UploadBudget,
}

impl Limits {
    pub(crate) fn new() -> Limits {
        Limits {
            requests: Rate::new(30_000, 300_000),
            guests: Rate::new(3_000, 120),
            passwords: Rate::new(1_500, 300),
            rooms: Rate::new(300, 10),
            room_games: Rate::new(300, 30),
            room_kilobytes: Rate::new(150_000, 1_000),
            codes: Rate::new(40, 10),
            barred: Barred::default(),
            guesses: Rate::new(15, 2),
            calls: Rate::new(500, 1_200),
            starts: Rate::new(120, 20),
            uploads: Rate::new(120, 20),
            hashing: Queue::new(2, 300),
            files: Queue::new(1, 8),
            scans: Queue::new(1, 8),
            upload_budget: UploadBudget::new(UPLOADS_IN_MEMORY),
        }
    }

    /// Forgets those who are back to a full allowance.
    pub(crate) fn tidy(&self) {
        [&self.requests, &self.guests, &self.passwords, &self.rooms, &self.room_games, &self.codes]
            .into_iter()
            .for_each(Rate::tidy);
        [&self.calls, &self.starts, &self.uploads].into_iter().for_each(Rate::tidy);
        self.room_kilobytes.tidy();
        self.guesses.tidy();
        self.barred.tidy();
    }
}

pub(crate) struct Rate<K: Clone + Eq + Hash>(DefaultKeyedRateLimiter<K>);

impl<K: Clone + Eq + Hash> Rate<K> {
    fn new(at_once: u32, a_minute: u32) -> Rate<K> {
        let positive = |count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN);
        Rate(RateLimiter::keyed(
            Quota::per_minute(positive(a_minute)).allow_burst(positive(at_once)),
        ))
    }

    pub(crate) fn spend(&self, key: &K) -> Reply<()> {
        self.spend_many(key, 1)
    }

    pub(crate) fn spend_many(&self, key: &K, count: u32) -> Reply<()> {
        let Some(count) = NonZeroU32::new(count) else { return Ok(()) };
        let allowed = self.0.check_key_n(key, count).map_err(|_| too_large(BYTES_EACH))?;
        allowed.map_err(|until| too_many(until.wait_time_from(self.0.clock().now()).as_secs() + 1))
    }

    fn tidy(&self) {
        self.0.retain_recent();
        self.0.shrink_to_fit();
    }
}

/// Heavy work: a few pieces run at a time, some more wait, and the rest are turned away.
pub(crate) struct Queue {
    places: Arc<Semaphore>,
    workers: Arc<Semaphore>,
}

/// A place in a [`Queue`].
pub(crate) struct Ticket {
    _place: OwnedSemaphorePermit,
    workers: Arc<Semaphore>,
}

pub(crate) fn busy() -> Fail {
    Fail { retry_after: Some(5), ..Fail::new(Code::Unavailable, msg!("api-busy")) }
}

impl Queue {
    fn new(workers: usize, places: usize) -> Queue {
        Queue {
            places: Arc::new(Semaphore::new(places)),
            workers: Arc::new(Semaphore::new(workers)),
        }
    }

    pub(crate) fn join(&self) -> Reply<Ticket> {
        let place = Arc::clone(&self.places).try_acquire_owned().map_err(|_| busy())?;
        Ok(Ticket { _place: place, workers: Arc::clone(&self.workers) })
    }
}

impl Ticket {
    /// The work holds its turn to the end, even if the caller hangs up.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Reply<T> {
        let turn = Arc::clone(&self.workers).acquire_owned().await.map_err(|_| busy())?;
        let (result, _turn) = hotseat_play::blocking(move || (work(), turn)).await?;
        Ok(result)
    }
}

pub(crate) fn too_large(limit: usize) -> Fail {
    Fail::new(Code::TooLarge, msg!("api-too-large", megabytes = limit / MB))
}
