use hotseat_content::{Words, deck};
use hotseat_play::phrases;
use hotseat_rules::cards as rules;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::mirror;

mirror!(pub(crate) Mode = rules::Mode { Play, Test });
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
}

/// The menu is each colour with each item: entry `c * items + i + 1` is colour `c` with item `i`.
/// A card is named by its entry's number throughout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Menu {
    pub colors: Vec<Color>,
    pub items: Vec<Item>,
}

impl Menu {
    pub(crate) fn of(deck: &rules::Deck) -> Menu {
        let color = |name: &String| Color {
            name: name.clone(),
            rgb: deck::rgb(name).map(|rgb| format!("#{rgb:06x}")),
        };
        let item = |name: &String| Item {
            name: name.clone(),
            picture: deck::picture(name).map(|picture| picture.path.to_owned()),
        };
        Menu {
            colors: deck.colors_list().iter().map(color).collect(),
            items: deck.items_list().iter().map(item).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Miss {
    pub card: usize,
    pub hint: Option<Hint>,
}

impl Miss {
    pub(crate) fn of(miss: &rules::Miss, deck: &rules::Deck) -> Miss {
        Miss { card: deck.menu_number(miss.card), hint: miss.hint.map(Hint::from) }
    }
}

/// A round that is over. `next` draws the next card.
#[derive(Serialize, ToSchema)]
struct ShownCard {
    card: usize,
    /// 0 when it was missed.
    points: u32,
}

/// Test mode's look at the round.
#[derive(Serialize, ToSchema)]
struct Inspection {
    deck: Vec<usize>,
    /// From 1.
    position: usize,
    card: usize,
}

#[derive(Serialize, ToSchema)]
struct Totals {
    drawn: u32,
    guesses: u32,
    correct: u32,
    incorrect: u32,
    points: u32,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct CardsView {
    menu: Menu,
    round: u32,
    rounds: u32,
    tries: u32,
    tries_left: u32,
    misses: Vec<Miss>,
    shown: Option<ShownCard>,
    /// What follows from the last guess of this round, in words.
    comment: Option<String>,
    totals: Totals,
    inspection: Option<Inspection>,
}

impl CardsView {
    pub(crate) fn of(view: &rules::View, words: Words) -> CardsView {
        let number = |card| view.deck.menu_number(card);
        let rules::Totals { drawn, guesses, correct, incorrect, points } = view.totals;
        let shown = match view.phase {
            rules::Phase::Shown { card, points } => Some(ShownCard { card: number(card), points }),
            rules::Phase::Guessing | rules::Phase::Left => None,
        };
        CardsView {
            menu: Menu::of(&view.deck),
            round: view.round,
            rounds: view.rounds,
            tries: view.tries,
            tries_left: view.tries_left,
            misses: view.misses.iter().map(|miss| Miss::of(miss, &view.deck)).collect(),
            comment: (shown.is_some() || !view.misses.is_empty())
                .then(|| words.say(&phrases::card_verdict(view).1)),
            shown,
            totals: Totals { drawn, guesses, correct, incorrect, points },
            inspection: view.inspection.as_ref().map(|seen| Inspection {
                deck: seen.guess_deck.iter().copied().map(number).collect(),
                position: seen.position,
                card: number(seen.card),
            }),
        }
    }
}
