//! Room codes: making them, and keeping them from being found by trying.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use hotseat_content::{Message, msg};
use hotseat_rules::fold;
use hotseat_store::StoredRoom;

use super::{Handle, locked};
use crate::error::{Fail, Reply};
use crate::limits::too_many;
use crate::visit::Visit;
use crate::wire::Code;

/// With no vowels it spells no word, and with no digits a phone stays on one keyboard.
const LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
const LENGTH: usize = 6;

/// Never from `--seed`: a code must not be foreseeable.
pub(super) fn new() -> Result<String, Message> {
    let mut dice = hotseat_play::dice(None)?;
    Ok((0..LENGTH).map(|_| char::from(LETTERS[dice.index(LETTERS.len())])).collect())
}

/// A code as it is stored, however it was typed.
pub fn normal(typed: &str) -> String {
    fold(typed).replace([' ', '-'], "").to_uppercase()
}

/// The addresses that have tried too many wrong codes, and until when they may try none.
#[derive(Default)]
pub(crate) struct Codes(Mutex<HashMap<IpAddr, Instant>>);

impl Codes {
    /// A right code is refused too, or the refusals would tell it from the wrong ones.
    pub(crate) fn check(&self, address: IpAddr) -> Reply<()> {
        let wait = locked(&self.0)
            .get(&address)
            .and_then(|until| until.checked_duration_since(Instant::now()));
        wait.map_or(Ok(()), |wait| Err(too_many(wait.as_secs() + 1)))
    }

    pub(crate) fn tidy(&self) {
        locked(&self.0).retain(|_, until| *until > Instant::now());
    }
}

impl Visit {
    /// Counts a wrong code or token against the caller's address.
    pub(crate) fn wrong_guess(&self, message: Message) -> Fail {
        let limits = &self.server.limits;
        if let Err(fail) = limits.barred.check(self.address) {
            return fail;
        }
        match limits.codes.spend(&self.address) {
            Ok(()) => Code::NotFound.because(message),
            Err(fail) => {
                let wait = Duration::from_secs(fail.retry_after.unwrap_or(1));
                locked(&limits.barred.0).insert(self.address, Instant::now() + wait);
                fail
            }
        }
    }

    pub(crate) async fn stored_room(&self, code: &str) -> Reply<StoredRoom> {
        self.store()
            .room(&normal(code))
            .await?
            .ok_or_else(|| self.wrong_guess(msg!("room-unknown")))
    }

    /// The room that a console's token is for.
    pub(crate) async fn hosted_room(&self, code: &str, token: &str) -> Reply<StoredRoom> {
        let found =
            self.store().room_by_console(&normal(code), &crate::secrets::digest(token)).await?;
        found.ok_or_else(|| self.wrong_guess(msg!("room-not-its-console")))
    }
}

/// The room of a code. The caller sees to it that a barred address learns nothing from this.
pub(crate) async fn find(visit: &Visit, code: &str) -> Reply<Handle> {
    match visit.server.rooms.running(&normal(code)) {
        Some(handle) => Ok(handle),
        None => super::open(&visit.server, visit.stored_room(code).await?, false).await,
    }
}
