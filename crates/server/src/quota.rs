//! What a guest or an account may have stored. The owner has no quota.

use std::time::{Duration, Instant};

use hotseat_content::msg;
use hotseat_play::now;
use hotseat_protocol::Code;
use hotseat_store::Store;
use parking_lot::Mutex;

use crate::Server;
use crate::error::{Fail, Reply};
use crate::limits::{BANKS_EACH, BYTES_EACH, BYTES_IN_ALL, MB};

const ALLOWED_BYTES: usize = MB;
const ALLOWED_FOR: Duration = Duration::from_secs(10);

/// What may be stored without adding up everyone's data again: the bytes that are left, and until when. It is small
/// and short, and is given only while half the server's quota is free, since other servers store things meanwhile.
#[derive(Default)]
pub(crate) struct Allowance(Mutex<Option<(usize, Instant)>>);

impl Allowance {
    /// Once one request has not fitted, nothing does until it is renewed.
    fn spend(&self, bytes: usize, now: Instant) -> bool {
        let mut allowance = self.0.lock();
        *allowance = match *allowance {
            Some((left, until)) if bytes <= left && now < until => Some((left - bytes, until)),
            _ => None,
        };
        allowance.is_some()
    }

    /// `used` is everyone's bytes, as they were at that time.
    fn renew(&self, used: usize, counted_at: Instant) {
        *self.0.lock() =
            (used <= BYTES_IN_ALL / 2).then_some((ALLOWED_BYTES, counted_at + ALLOWED_FOR));
    }
}

/// Refuses so many more bytes if they would take their owner, or everyone, past a quota.
pub(crate) async fn check_bytes(server: &Server, owner: Option<&str>, bytes: usize) -> Reply<()> {
    let Some(owner) = owner else { return Ok(()) };
    if server.store.usage(Some(owner), now()).await?.bytes as usize + bytes > BYTES_EACH {
        return Err(Fail::new(
            Code::TooLarge,
            msg!("api-quota-bytes", megabytes = BYTES_EACH / MB),
        ));
    }
    let asked_at = Instant::now();
    if server.allowance.spend(bytes, asked_at) {
        return Ok(());
    }
    let used = server.store.usage(None, now()).await?.bytes as usize + bytes;
    server.allowance.renew(used, asked_at);
    if used > BYTES_IN_ALL {
        return Err(Fail::new(Code::TooLarge, msg!("api-quota-server")));
    }
    Ok(())
}

pub(crate) async fn check_one_more_bank(store: &Store, owner: Option<&str>) -> Reply<()> {
    if owner.is_some() && store.usage(owner, now()).await?.banks >= BANKS_EACH {
        return Err(Fail::new(Code::TooLarge, msg!("api-quota-count", limit = BANKS_EACH)));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_ends_with_its_bytes_or_its_time_and_a_full_server_gets_none() {
        let (allowance, start) = (Allowance::default(), Instant::now());
        assert!(!allowance.spend(0, start));
        allowance.renew(BYTES_IN_ALL / 2, start);
        assert_eq!([MB - 1, 2, 1].map(|bytes| allowance.spend(bytes, start)), [true, false, false]);
        allowance.renew(0, start);
        assert!(!allowance.spend(1, start + ALLOWED_FOR));
        allowance.renew(BYTES_IN_ALL / 2 + 1, start);
        assert!(!allowance.spend(1, start));
    }
}
