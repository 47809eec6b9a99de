use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Instant;

use parking_lot::Mutex;

use crate::error::{Reply, too_many};

/// The addresses that have tried too many wrong codes, and until when they may try none.
#[derive(Default)]
pub(crate) struct Barred(Mutex<HashMap<IpAddr, Instant>>);

impl Barred {
    /// A right code is refused too, or the refusals would tell it from the wrong ones.
    pub(crate) fn check(&self, address: IpAddr) -> Reply<()> {
        let wait = self
            .0
            .lock()
            .get(&address)
            .and_then(|until| until.checked_duration_since(Instant::now()));
        wait.map_or(Ok(()), |wait| Err(too_many(wait.as_secs() + 1)))
    }

    pub(crate) fn bar(&self, address: IpAddr, until: Instant) {
        self.0.lock().insert(address, until);
    }

    pub(crate) fn tidy(&self) {
        self.0.lock().retain(|_, until| *until > Instant::now());
    }
}
