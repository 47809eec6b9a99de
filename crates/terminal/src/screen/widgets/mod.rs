//! Pieces that several scenes draw.

mod ask;
mod blocks;
pub(super) mod card;
mod field;
mod figure;
mod form;
mod list;
mod lozenge;
mod menu;
mod panel;
mod prompt;
mod question;
mod table;

pub(super) use ask::Ask;
pub(super) use field::Field;
pub(super) use figure::figure;
pub(super) use form::{Form, Setting};
pub(super) use list::{List, Page, Row};
pub(super) use lozenge::lozenge;
pub(super) use menu::{Entry, Menu};
pub(super) use panel::{bar, panel};
pub(super) use prompt::Prompt;
pub(super) use question::{Chooser, Marks, explanation, question};
pub(super) use table::table;
