//! The rules of Hotseat's games, as pure state machines: no I/O, no clock, no global dice.
//!
//! This crate is internal to the `hotseat` program and may change in any release. The product's
//! interface is its command line and its files.
//!
//! ```
//! use hotseat_rules::{Dice, Table, number};
//!
//! let setup = number::Setup { range: number::Range::new(7.into(), 7.into()), coach: false };
//! let (mut table, _) = Table::<number::Number>::start(setup, Dice::seeded(1), 0);
//! table.play(table.prompt(), number::Move::Guess(7.into()), 0).unwrap();
//! assert!(table.outcome().is_some());
//! ```

mod asked;
pub mod cards;
pub mod daily;
mod dice;
mod fold;
pub mod homework;
mod lang;
mod level;
mod likeness;
pub mod number;
pub mod practice;
mod question;
pub mod quiz;
pub mod rating;
mod refusal;
mod region;
pub mod room;
pub mod round;
pub mod run;
mod table;
mod tier;

pub use asked::{Met, Reveal};
pub use dice::Dice;
pub use fold::{fold, fold_figures, is_plain_ascii};
pub use lang::Lang;
pub use level::Level;
pub use likeness::{is_blank_sign, is_invisible, likeness};
pub use question::{
    Call, Calling, ChoiceQuestion, Draft, Face, Figure, Flaw, Key, MAX_OPTIONS, MAX_POINTS,
    MAX_WRITTEN, Media, MediaKind, Posed, Question, QuestionKind, Response, Shown, Wording,
    Written, fit_for_ladder, for_ladder, letter, naming_options, spelling,
};
pub use refusal::Refusal;
pub use region::{Familiar, Region};
pub use table::{Entry, Event, Game, Kind, Machine, Millis, Outcome, ReplayError, Table};
pub use tier::Tier;
