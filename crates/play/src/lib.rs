//! What every front end needs between the rules and the store: setting a game up from a bank
//! and a history, saving each move before it is shown, and naming the board that it counts on.
//!
//! This crate is internal to the `hotseat` program and may change in any release. The product's
//! interface is its command line and its files.

pub mod bank;
pub mod board;
mod board_key;
mod cell;
pub mod check;
mod choices;
pub mod class;
pub mod daily;
pub mod export;
pub mod find;
pub mod homework;
pub mod media;
pub mod phrases;
mod plan;
mod pool;
pub mod practice;
pub mod progress;
pub mod quiz;
mod random;
pub mod room;
pub mod run;
mod session;
pub mod stats;
pub mod top5;
mod withheld;

pub use choices::{ById, Choices};
pub use plan::{Plan, cards, cards_named, deck_name, keep_pictures, number};
pub use random::{dice, new_token, random_text};
pub use session::Session;
pub use withheld::Withheld;

use std::time::Duration;

use hotseat_content::bank::Blob;
use hotseat_content::{Message, io_problem, msg};
use hotseat_rules::Millis;
use hotseat_store::{Attachment, Error as StoreError};

pub fn now() -> Millis {
    jiff::Timestamp::now().as_millisecond()
}

/// Nothing, once that time has passed.
pub fn time_until(time: Millis) -> Duration {
    Duration::from_millis((time - now()).try_into().unwrap_or(0))
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// What was asked for cannot be done.
    #[error(transparent)]
    Refused(#[from] Message),
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// What is wrong with a database, and what to do about it.
pub fn store_problem(error: &StoreError) -> Message {
    match error {
        StoreError::Damaged(_) => msg!("store-damaged"),
        StoreError::ReadOnly => msg!("store-read-only"),
        StoreError::Newer => msg!("store-newer"),
        StoreError::Foreign => msg!("store-foreign"),
        StoreError::Full => msg!("io-disk-full"),
        StoreError::Busy => msg!("store-busy"),
        StoreError::Conflict => msg!("store-conflict"),
        StoreError::Io(error) => io_problem(error),
        StoreError::Untrusted(cause) => msg!("store-untrusted", cause = cause),
        StoreError::Unavailable(cause) => msg!("store-unavailable", cause = cause),
    }
}

/// Does slow work on a thread that may block. If it panics, the error says so, and blames no stored data.
pub async fn blocking<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, StoreError> {
    let done = tokio::task::spawn_blocking(work).await;
    done.map_err(|panic| StoreError::Unavailable(panic.to_string()))
}

/// A picture or a clip, as the store takes it.
pub fn attachment(id: String, Blob { mime, bytes }: Blob) -> Attachment {
    Attachment { id, mime, content: bytes }
}

/// To the nearest whole one; `None` of nothing.
fn percent(part: i64, whole: i64) -> Option<i64> {
    (whole > 0).then(|| (200 * part + whole).div_euclid(2 * whole))
}

/// Serialising fails only for a map with keys that JSON lacks, and nothing stored has one.
fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
