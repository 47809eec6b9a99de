//! Rooms in a terminal. A player and the host's console are both clients of the room's socket,
//! and are told the game in the same lines.

mod client;
mod dialogue;
mod editor;
pub mod host;
pub mod join;
mod link;
mod moves;
mod tell;
mod view;
