//! Noticing that this program has stood still, as it does while a laptop sleeps.

use std::time::{Duration, Instant, SystemTime};

use parking_lot::Mutex;

const LOOK_EVERY: Duration = Duration::from_millis(500);
/// By then every client has given its connection up.
const LONGEST_GAP: Duration = Duration::from_secs(5);

pub(crate) struct Wakefulness(Mutex<Looks>);

struct Looks {
    /// The last look by both clocks, since on some systems the steady one sleeps too.
    steady: Instant,
    wall: SystemTime,
    awake_since: Instant,
}

impl Wakefulness {
    pub(super) fn new() -> Wakefulness {
        let now = Instant::now();
        Wakefulness(Mutex::new(Looks { steady: now, wall: SystemTime::now(), awake_since: now }))
    }

    /// When the program started, or last woke. Whoever asks first after a sleep finds it out.
    pub(super) fn awake_since(&self) -> Instant {
        let mut looks = self.0.lock();
        let gap = looks.steady.elapsed().max(looks.wall.elapsed().unwrap_or_default());
        (looks.steady, looks.wall) = (Instant::now(), SystemTime::now());
        if gap > LONGEST_GAP {
            looks.awake_since = looks.steady;
        }
        looks.awake_since
    }

    pub(crate) async fn watch(&self) {
        loop {
            self.awake_since();
            tokio::time::sleep(LOOK_EVERY).await;
        }
    }
}
