//! Rooms: what is said over a room's WebSocket, and the bodies of the routes around it.

mod console;
mod look;
mod night;
mod player;
mod report;
mod round;
mod setup;
mod talk;
mod view;

pub use console::*;
pub use look::*;
pub use night::*;
pub use player::*;
pub use report::*;
pub use round::*;
pub use setup::*;
pub use talk::*;
pub use view::*;

use super::Lang;
pub use super::cards::{Menu, Miss};
pub use super::number::Attempt;
use super::number::Range;
pub use super::number::Verdict;
use super::question::Media;
pub use super::question::Question;
pub use super::quiz::Rung;
pub use super::quiz::{Aid, Confidence, Ending, LifelineState};
use super::quiz::{Lifeline, LifelineView};
pub use super::{Code, Problem};

/// A room's code as it is stored, however it was typed.
pub fn room_code(typed: &str) -> String {
    hotseat_rules::fold(typed).replace([' ', '-'], "").to_uppercase()
}
