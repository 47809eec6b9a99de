use hotseat_content::{Message, msg};
use hotseat_rules::cards::{Card, Deck, Hint, Inspection, Miss, Phase, Totals, View};

/// Cards on one line, far enough apart to be told from the blank inside each.
fn card_list(deck: &Deck, cards: &[Card]) -> Message {
    let names: Vec<String> = cards.iter().map(|&card| deck.name(card)).collect();
    msg!("cards-test-deck", values = names.join("   "))
}

pub fn deck_lists(deck: &Deck) -> [Message; 3] {
    [
        card_list(deck, deck.guess_deck()),
        msg!("cards-test-colors", values = deck.colors_list().join("   ")),
        msg!("cards-test-items", values = deck.items_list().join("   ")),
    ]
}

fn hint(hint: Hint) -> Message {
    match hint {
        Hint::Color => msg!("cards-hint-color"),
        Hint::Item => msg!("cards-hint-item"),
        Hint::Neither => msg!("cards-hint-neither"),
    }
}

pub fn not_on_menu(number: usize, deck: &Deck) -> Message {
    msg!("cards-not-on-menu", typed = number, last = deck.menu_list().len())
}

pub fn totals(totals: Totals) -> [Message; 5] {
    [
        msg!("cards-drawn", count = totals.drawn),
        msg!("cards-guesses", count = totals.guesses),
        msg!("cards-correct", count = totals.correct),
        msg!("cards-incorrect", count = totals.incorrect),
        msg!("cards-points", count = totals.points),
    ]
}

pub fn inspection(deck: &Deck, inspection: &Inspection) -> [Message; 3] {
    [
        card_list(deck, &inspection.guess_deck),
        msg!("cards-test-position", position = inspection.position),
        msg!("cards-test-card", card = deck.name(inspection.card)),
    ]
}

/// Whether the last guess was right, and what follows from it.
pub fn card_verdict(view: &View) -> (bool, Message) {
    match view.phase {
        Phase::Shown { card, points: 0 } => {
            (false, msg!("cards-missed", card = view.deck.name(card)))
        }
        Phase::Shown { card, points } => {
            (true, msg!("cards-found", card = view.deck.name(card), points = points))
        }
        Phase::Guessing | Phase::Left => (false, after_miss(&view.misses, view.tries_left)),
    }
}

pub(super) fn after_miss(misses: &[Miss], tries_left: u32) -> Message {
    let tries_left = msg!("cards-tries-left", count = tries_left);
    match misses.last().and_then(|miss| miss.hint) {
        Some(given) => msg!("two-sentences", first = hint(given), second = tries_left),
        None => tries_left,
    }
}
