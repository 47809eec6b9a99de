//! Deck files for the picture cards, and the built-in decks.

mod colors;
mod layout;
mod own_pictures;
mod pictures;
mod words;

use std::path::Path;

use hotseat_rules::cards::{Deck, DeckFlaw, MAX_CARDS, MAX_MENU};
use hotseat_rules::{Lang, fold};

use crate::decode::decode;
use crate::file::{self, MB};
use crate::{Message, Words, msg};
pub use colors::rgb;
pub use own_pictures::{Pictured, item_of_file, with_picture};
pub use pictures::{Picture, picture};
pub use words::{Word, words};

const MAX_FILE: u64 = 10 * MB;

/// From the easiest, which is the default, to the hardest.
pub const BUILTIN_NAMES: [&str; 3] = ["easy", "medium", "hard"];

macro_rules! decks {
    ($($variant:ident $code:ident $name:literal $names:literal,)+) => {
        [$([
            include_str!(concat!("../../data/decks/", stringify!($code), "-easy.txt")),
            include_str!(concat!("../../data/decks/", stringify!($code), "-medium.txt")),
            include_str!(concat!("../../data/decks/", stringify!($code), "-hard.txt")),
        ]),+]
    };
}

static BUILTIN: [[&str; BUILTIN_NAMES.len()]; Lang::ALL.len()] =
    hotseat_rules::with_languages!(decks);

/// The built-in deck that [`load`] takes this name for, if any: a file of that name comes first.
pub fn builtin_name(name: &Path) -> Option<&'static str> {
    builtin_index(name).map(|index| BUILTIN_NAMES[index])
}

impl Words {
    /// A built-in deck by its name in this language; any other by the name of its file.
    pub fn deck(self, name: &str) -> String {
        match name {
            "easy" => self.say(&msg!("deck-easy")),
            "medium" => self.say(&msg!("deck-medium")),
            "hard" => self.say(&msg!("deck-hard")),
            _ => name.to_owned(),
        }
    }
}

fn builtin_index(name: &Path) -> Option<usize> {
    let typed = fold(name.to_str()?);
    let called = |deck| Lang::ALL.iter().any(|&lang| fold(&Words(lang).deck(deck)) == typed);
    let index = BUILTIN_NAMES.iter().position(|&deck| deck == typed || called(deck))?;
    (!name.is_file()).then_some(index)
}

/// The deck in this file or folder, or the built-in deck of this name in `lang`.
pub fn load(name: &Path, lang: Lang) -> Result<Pictured, Message> {
    match builtin_name(name).and_then(|name| builtin(name, lang)) {
        Some(deck) => Ok(Pictured { deck, files: Default::default() }),
        None if name.is_dir() => own_pictures::in_folder(name),
        None => own_pictures::with_pictures(read_file(name)?, name.parent().unwrap_or(name), false),
    }
}

fn read_file(name: &Path) -> Result<Deck, Message> {
    file::read_with(name, MAX_FILE, read)
}

/// One of [`BUILTIN_NAMES`].
pub fn builtin(name: &str, lang: Lang) -> Option<Deck> {
    let sources = BUILTIN[lang as usize];
    read(sources[BUILTIN_NAMES.iter().position(|builtin| *builtin == name)?].as_bytes()).ok()
}

/// Each row's filled cells, on the line of its own number.
fn as_lines(rows: crate::bank::Rows) -> String {
    let (mut text, mut last) = (String::new(), 1);
    for (line, mut cells) in rows {
        cells.retain(|cell| !cell.is_empty());
        text += &("\n".repeat(line.saturating_sub(last)) + &cells.join("\t"));
        last = line;
    }
    text
}

pub fn read(bytes: &[u8]) -> Result<Deck, Message> {
    let text = crate::bank::table_in(bytes)
        .map_or_else(|| decode(bytes), |rows| rows.map(|rows| as_lines(rows).into()))?;
    let cards = layout::cards(&text)?;
    Deck::new(cards.iter().map(|(color, item)| (color.as_str(), item.as_str()))).map_err(flaw)
}

fn flaw(flaw: DeckFlaw) -> Message {
    match flaw {
        DeckFlaw::Empty => msg!("deck-empty"),
        DeckFlaw::TooManyCards => too_many_cards(),
        DeckFlaw::MenuTooLong { colors, items } => {
            msg!("deck-menu-too-long", colors = colors, items = items, limit = MAX_MENU)
        }
    }
}

fn too_many_cards() -> Message {
    msg!("deck-too-many-cards", limit = MAX_CARDS)
}
