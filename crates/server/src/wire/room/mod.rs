//! Rooms: what is said over a room's WebSocket, and the bodies of the routes around it.

mod report;
mod setup;
mod talk;
mod view;

pub use report::*;
pub use setup::*;
pub use talk::*;
pub use view::*;

use super::Lang;
pub(crate) use super::cards::{Menu, Miss};
pub(crate) use super::number::Attempt;
use super::number::Range;
pub use super::number::Verdict;
use super::question::Media;
pub(crate) use super::question::Question;
pub(crate) use super::quiz::Rung;
pub use super::quiz::{Aid, Confidence, Ending, LifelineState};
use super::quiz::{Lifeline, LifelineView};
pub use super::{Code, Problem};
