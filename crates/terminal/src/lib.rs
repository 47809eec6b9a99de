//! Hotseat in a terminal: line mode, the full screen and the room client.
//!
//! This crate is internal to the `hotseat` program and may change in any release. The product's
//! interface is its command line and its files.

pub mod address;
pub mod app;
mod games;
mod importing;
pub mod interrupt;
mod kinds;
pub mod line;
pub mod output;
mod profiles;
pub mod records;
mod resume;
pub mod room;
pub mod screen;
pub mod start;
pub mod stop;
mod takeover;
mod vocabulary;
pub mod writing;
