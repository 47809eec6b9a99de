//! Rooms: what is said over a room's WebSocket, and the bodies of the routes around it.

mod report;
mod setup;
mod talk;
mod view;

pub use report::*;
pub use setup::*;
pub use talk::*;
pub use view::*;

pub use super::cards::{Color, Hint, Item, Menu, Miss};
pub use super::number::{Attempt, Range, Verdict};
pub use super::question::{Media, MediaKind, Question, Reveal};
pub use super::quiz::{
    Aid, Confidence, Ending, Lifeline, LifelineState, LifelineView, Rung, Share,
};
pub use super::{Code, Lang, Problem};
