//! A class: its list of pupils, its answer cards and its mark book.

mod book;
mod list;
mod marks;
mod mistakes;
mod tables;

use hotseat_content::{Message, picture};
use hotseat_protocol::classes as wire;
use hotseat_rules::room::Command;
use hotseat_scan::Picture;
use hotseat_store::Class;

pub use book::{Window, mark_book};
pub use hotseat_scan::{Card, pattern};
pub use list::{Missing, change_pupil, new, take_in};
pub use mistakes::{Scope, mistakes, revision};
pub use tables::{csv, marks_table, workbook, xlsx};

/// The cards in a photograph or a camera's frame. Nothing of it is kept.
pub fn scan(bytes: &[u8]) -> Result<Vec<Card>, Message> {
    let (width, height, pixels) = picture::grey(bytes)?;
    Ok(hotseat_scan::cards(Picture { width, height, pixels }))
}

/// What seats the class in a room.
pub fn enrolment(class: &Class) -> Command {
    Command::Enrol(class.present().map(|pupil| (pupil.card, pupil.name.clone())).collect())
}

pub fn wire(Class { id, name, pupils, .. }: Class) -> wire::Class {
    let pupil = |hotseat_store::Pupil { card, name, roll, has_left }| wire::Pupil {
        card,
        name,
        roll,
        left: has_left,
    };
    wire::Class { id, name, pupils: pupils.into_iter().map(pupil).collect() }
}
