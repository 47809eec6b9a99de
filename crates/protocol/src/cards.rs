use hotseat_rules::cards as rules;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::mirror;

mirror!(pub Mode = rules::Mode { Play, Test });
mirror!(pub Hint = rules::Hint { Color, Item, Neither });

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Color {
    pub name: String,
    /// `#e5393c`, when the name is of a colour that we know.
    pub rgb: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Item {
    pub name: String,
    /// The data of an SVG path in a box of 256 by 256, when we have a picture of it.
    pub picture: Option<String>,
    /// The id of the deck's own picture of it, which comes first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub media: Option<String>,
}

/// How the words of find the card are called.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Calling {
    /// The language of the words. Those of your own deck are called as they are written.
    pub language: crate::Lang,
    /// Whether a word is only spoken, where there is a voice for it.
    pub by_ear: Option<bool>,
}

impl From<hotseat_rules::Calling> for Calling {
    fn from(calling: hotseat_rules::Calling) -> Calling {
        Calling { language: calling.lang.into(), by_ear: Some(calling.by_ear) }
    }
}

impl From<Calling> for hotseat_rules::Calling {
    fn from(calling: Calling) -> hotseat_rules::Calling {
        hotseat_rules::Calling {
            lang: calling.language.into(),
            by_ear: calling.by_ear == Some(true),
        }
    }
}

/// A card with no name. Its fields are as a `Color`'s and an `Item`'s.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Face {
    pub rgb: Option<String>,
    pub picture: Option<String>,
    pub media: Option<String>,
}

/// In find the card, a question's text is a word, and each option has a face. The options name the faces
/// in the player's language, and are empty if that would give the card away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Call {
    pub calling: Calling,
    pub faces: Vec<Face>,
}

/// The menu is each colour with each item: entry `c * items + i + 1` is colour `c` with item `i`.
/// A card is named by its entry's number throughout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Menu {
    pub colors: Vec<Color>,
    pub items: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Miss {
    pub card: usize,
    pub hint: Option<Hint>,
}

/// A round that is over. `next` draws the next card.
#[derive(Serialize, ToSchema)]
pub struct ShownCard {
    pub card: usize,
    /// 0 when it was missed.
    pub points: u32,
}

/// Test mode's look at the round.
#[derive(Serialize, ToSchema)]
pub struct Inspection {
    pub deck: Vec<usize>,
    /// From 1.
    pub position: usize,
    pub card: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Totals {
    pub drawn: u32,
    pub guesses: u32,
    pub correct: u32,
    pub incorrect: u32,
    pub points: u32,
}

impl From<rules::Totals> for Totals {
    fn from(rules::Totals { drawn, guesses, correct, incorrect, points }: rules::Totals) -> Totals {
        Totals { drawn, guesses, correct, incorrect, points }
    }
}

impl From<Totals> for rules::Totals {
    fn from(Totals { drawn, guesses, correct, incorrect, points }: Totals) -> rules::Totals {
        rules::Totals { drawn, guesses, correct, incorrect, points }
    }
}

#[derive(Serialize, ToSchema)]
pub struct CardsView {
    pub menu: Menu,
    pub round: u32,
    pub rounds: u32,
    pub tries: u32,
    pub tries_left: u32,
    pub misses: Vec<Miss>,
    pub shown: Option<ShownCard>,
    /// What follows from the last guess of this round, in words.
    pub comment: Option<String>,
    pub totals: Totals,
    pub inspection: Option<Inspection>,
}
