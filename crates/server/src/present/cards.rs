use hotseat_content::{Words, deck};
use hotseat_play::phrases;
use hotseat_protocol::cards::{CardsView, Color, Hint, Inspection, Item, Menu, Miss, ShownCard};
use hotseat_rules::cards as rules;

pub(crate) fn menu(deck: &rules::Deck) -> Menu {
    let color = |name: &String| Color {
        name: name.clone(),
        rgb: deck::rgb(name).map(|rgb| format!("#{rgb:06x}")),
    };
    let item = |name: &String| Item {
        name: name.clone(),
        picture: deck::picture(name).map(|picture| picture.path.to_owned()),
        media: deck.pictures().get(name).cloned(),
    };
    Menu {
        colors: deck.colors_list().iter().map(color).collect(),
        items: deck.items_list().iter().map(item).collect(),
    }
}

pub(crate) fn miss(miss: &rules::Miss, deck: &rules::Deck) -> Miss {
    Miss { card: deck.menu_number(miss.card), hint: miss.hint.map(Hint::from) }
}

pub(crate) fn cards_view(view: &rules::View, words: Words) -> CardsView {
    let number = |card| view.deck.menu_number(card);
    let shown = match view.phase {
        rules::Phase::Shown { card, points } => Some(ShownCard { card: number(card), points }),
        rules::Phase::Guessing | rules::Phase::Left => None,
    };
    CardsView {
        menu: menu(&view.deck),
        round: view.round,
        rounds: view.rounds,
        tries: view.tries,
        tries_left: view.tries_left,
        misses: view.misses.iter().map(|it| miss(it, &view.deck)).collect(),
        comment: (shown.is_some() || !view.misses.is_empty())
            .then(|| words.say(&phrases::card_verdict(view).1)),
        shown,
        totals: view.totals.into(),
        inspection: view.inspection.as_ref().map(|seen| Inspection {
            deck: seen.guess_deck.iter().copied().map(number).collect(),
            position: seen.position,
            card: number(seen.card),
        }),
    }
}
