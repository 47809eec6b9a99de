//! A live room.

mod terms;

pub use terms::{Format, GameKind, Phase, Step, Teaming};
