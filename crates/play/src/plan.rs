use std::path::Path;

use hotseat_content::{Message, deck, path_text};
use hotseat_rules::Game;
use hotseat_rules::cards::{self, Cards};
use hotseat_rules::number::{self, Number};
use hotseat_store::{Board, new_id};

use crate::board::{self, Label};
use crate::board_key::BoardKey;

/// A game that is ready to start.
pub struct Plan<G: Game> {
    pub id: String,
    pub setup: G::Setup,
    pub board: Option<Board>,
    /// What the player should be told first, such as questions that were left out.
    pub notices: Vec<Message>,
}

impl<G: Game> Plan<G> {
    pub(crate) fn new(setup: G::Setup, board: Option<Board>) -> Plan<G> {
        Plan { id: new_id(), setup, board, notices: Vec::new() }
    }
}

/// What a deck that was loaded by this path is called, and whether it is built in.
pub fn deck_name(path: &Path) -> (String, bool) {
    deck::builtin_name(path)
        .map_or_else(|| (file_name(path), false), |name| (name.to_owned(), true))
}

/// Stores a deck's own pictures for a player or a room, whose game may outlast their files.
pub async fn keep_pictures(
    store: &hotseat_store::Store,
    owner: &str,
    pictured: &deck::Pictured,
) -> Result<(), hotseat_store::Error> {
    for (id, blob) in pictured.files.clone() {
        store.add_upload(owner, crate::attachment(id, blob), crate::now()).await?;
    }
    Ok(())
}

/// `path` is what the deck was loaded by.
pub fn cards(setup: cards::Setup, path: &Path) -> Plan<Cards> {
    let (name, builtin) = deck_name(path);
    cards_named(setup, name, builtin)
}

pub fn cards_named(setup: cards::Setup, deck: String, builtin: bool) -> Plan<Cards> {
    let cards::Setup { rounds, tries, hints, .. } = setup;
    let builtin = builtin.then_some(deck.as_str());
    let key = BoardKey::Cards { builtin, deck: &setup.deck, rounds, tries, hints };
    let board = Label::Cards { deck: deck.clone(), rounds, tries, hints }.board(&key);
    Plan::new(setup, Some(board))
}

pub fn number(setup: number::Setup) -> Plan<Number> {
    Plan::new(setup, Some(board::number()))
}

pub(crate) fn file_name(path: &Path) -> String {
    path_text(path.file_name().map_or(path, Path::new))
}
