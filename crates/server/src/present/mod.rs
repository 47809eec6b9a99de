//! Turns the rules' views and the store's rows into the API's JSON, worded in one language.

mod banks;
mod cards;
mod choices;
mod classes;
pub(crate) mod console;
pub(crate) mod homework;
pub(crate) mod night;
mod number;
mod profiles;
mod quiz;
mod records;
pub(crate) mod room;
pub(crate) mod roster;
mod round;

pub(crate) use banks::*;
pub(crate) use cards::*;
pub(crate) use choices::*;
pub(crate) use classes::*;
pub(crate) use number::*;
pub(crate) use profiles::*;
pub(crate) use quiz::*;
pub(crate) use records::*;
pub(crate) use round::*;
