//! Whole games through the real binary. It is one executable, because each one is slow to link.

mod banks;
mod boards;
mod cards;
mod classes;
mod clock;
mod command_line;
mod daily;
#[path = "../../../store/tests/suite/databases.rs"]
mod databases;
mod export;
mod fetch;
mod files;
mod find;
mod formats;
mod input;
mod languages;
mod layout;
mod levels;
mod lifelines;
mod manual;
mod number;
#[path = "../../benches/classroom/photo.rs"]
mod photo;
mod players;
mod postgres;
mod practice;
mod profiles;
mod progress;
mod questions;
mod quiz;
#[cfg(unix)]
mod restoring;
mod resume;
#[cfg(unix)]
mod rich_text;
mod room;
mod saving;
#[cfg(unix)]
mod screen;
#[cfg(unix)]
mod screen_cards;
#[cfg(unix)]
mod screen_home;
#[cfg(unix)]
mod screen_number;
#[cfg(unix)]
mod screen_quiz;
#[cfg(unix)]
mod screen_snapshots;
mod server;
mod support;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod writing;
