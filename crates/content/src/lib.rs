//! Everything that Hotseat reads and says: banks, decks, rules files, typed input, the built-in
//! data and the messages.
//!
//! This crate is internal to the `hotseat` program and may change in any release. The product's
//! interface is its command line and its files.

pub mod bank;
pub mod deck;
mod decode;
mod figures;
mod file;
pub mod grid;
mod message;
pub mod picture;
pub mod register;
pub mod rich;
pub mod rules_file;
pub mod text;
pub mod top5;
pub mod typed;

pub use file::{io_problem, path_text};
pub use message::{Arg, Message, Words, browser_messages};

/// A short, stable name for some content: the first 128 bits of its SHA-256, in hexadecimal.
pub fn fingerprint(content: impl AsRef<[u8]>) -> String {
    use sha2::Digest;
    base16ct::lower::encode_string(&sha2::Sha256::digest(content)[..16])
}
