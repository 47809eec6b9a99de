//! The quiz: one contestant climbs a ladder of prizes, a question a rung.

mod aids;
mod categories;
mod clock;
mod deal;
mod game;
mod helpers;
mod hosted;
mod ladder;
mod lifeline;
mod put;
mod view;

pub use categories::Categories;
pub use clock::ClockView;
pub(crate) use clock::time_allowed;
pub use deal::{Candidate, Hand, Preference, deal, deal_set};
pub use game::{Ending, Move, Quiz, Setup, Summary};
pub use helpers::{Advice, Confidence};
pub use ladder::{Prize, Rules, Rung};
pub use lifeline::{Aid, Lifeline, LifelineState};
pub use view::{Allowed, Phase, View};
