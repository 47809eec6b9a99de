//! The picture cards.

mod draw;
mod grid;
mod inspect;
mod play;
mod setup;

pub(super) use play::Play;
pub(super) use setup::intro;
