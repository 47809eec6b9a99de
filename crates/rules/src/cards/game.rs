use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Card, Deck};
use crate::{Dice, Game, Kind, Lang, Machine, Millis, Outcome, Refusal};

pub const DEFAULT_TRIES: u32 = 3;
pub const DEFAULT_ROUNDS: u32 = 5;
pub const MAX_TRIES: u32 = 1_000;
pub const MAX_ROUNDS: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Play,
    /// Shows the deck and the card drawn, so that the game can be checked.
    Test,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub deck: Arc<Deck>,
    pub mode: Mode,
    pub rounds: u32,
    /// The one setting from which points follow: a first try earns this many.
    pub tries: u32,
    pub hints: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// A number of the menu.
    Guess(usize),
    Next,
    Quit,
}

/// What a wrong guess had right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Hint {
    Color,
    Item,
    Neither,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Miss {
    pub card: Card,
    pub hint: Option<Hint>,
}

/// The count over finished rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Totals {
    pub drawn: u32,
    pub guesses: u32,
    pub correct: u32,
    pub incorrect: u32,
    pub points: u32,
}

/// Test mode's look at a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Inspection {
    /// The deck before the card was taken out.
    pub guess_deck: Vec<Card>,
    /// Counted from 1.
    pub position: usize,
    pub card: Card,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum Phase {
    Guessing,
    /// The round is over; no points means that the card was missed.
    Shown {
        card: Card,
        points: u32,
    },
    /// The player quit in the middle of a round.
    Left,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    pub phase: Phase,
    pub over: bool,
    /// As the file gave it: the order of play is secret.
    pub deck: Arc<Deck>,
    pub round: u32,
    pub rounds: u32,
    pub tries: u32,
    /// Also the points that a right guess would earn now.
    pub tries_left: u32,
    pub misses: Vec<Miss>,
    pub totals: Totals,
    pub inspection: Option<Inspection>,
}

#[derive(Clone)]
pub struct Cards {
    setup: Setup,
    /// Without the drawn card until the next round puts it back.
    guess_deck: Vec<Card>,
    position: usize,
    card: Card,
    round: u32,
    misses: Vec<Miss>,
    phase: Phase,
    totals: Totals,
    quit: bool,
}

impl Machine for Cards {
    type Setup = Setup;
    type Move = Move;

    fn can_start(setup: &Setup) -> bool {
        setup.deck.is_sound()
            && (1..=MAX_ROUNDS).contains(&setup.rounds)
            && (1..=MAX_TRIES).contains(&setup.tries)
    }

    fn start(setup: Setup, dice: &mut Dice, _: Millis) -> Cards {
        let mut guess_deck = setup.deck.guess_deck().to_vec();
        let position = dice.decide_place("card", guess_deck.len());
        let card = guess_deck.remove(position);
        let first = Cards::of_card(&setup, card);
        Cards { setup, guess_deck, position, ..first }
    }

    fn play(&mut self, mv: Move, dice: &mut Dice, _: Millis) -> Result<(), Refusal> {
        match (self.phase, mv) {
            _ if self.is_over() => return Err(Refusal::NotNow),
            (Phase::Guessing, Move::Guess(number)) => {
                let entry = number.checked_sub(1).and_then(|i| self.setup.deck.menu_list().get(i));
                self.guess(*entry.ok_or(Refusal::NotOffered)?);
            }
            (Phase::Shown { .. }, Move::Next) => self.next_round(dice),
            (Phase::Guessing, Move::Quit) => (self.quit, self.phase) = (true, Phase::Left),
            (_, Move::Quit) => self.quit = true,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }
}

impl Game for Cards {
    type View = View;
    type Summary = Totals;

    fn kind(&self) -> Kind {
        Kind::Cards
    }

    fn view(&self, _: Lang, _: Millis) -> View {
        let inspection = (self.setup.mode == Mode::Test).then(|| {
            let mut guess_deck = self.guess_deck.clone();
            guess_deck.insert(self.position, self.card);
            Inspection { guess_deck, position: self.position + 1, card: self.card }
        });
        View {
            phase: self.phase,
            over: self.is_over(),
            deck: Arc::clone(&self.setup.deck),
            round: self.round,
            rounds: self.setup.rounds,
            tries: self.setup.tries,
            tries_left: self.tries_left(),
            misses: self.misses.clone(),
            totals: self.totals,
            inspection,
        }
    }

    fn outcome(&self) -> Option<Outcome<Totals>> {
        self.is_over().then(|| Outcome {
            score: self.totals.points.into(),
            tiebreak: self.totals.guesses.into(),
            ranked: self.setup.mode == Mode::Play && self.totals.drawn > 0,
            summary: self.totals,
        })
    }
}

impl Cards {
    /// A game of this one card, for each player in a race to have their own.
    pub(crate) fn of_card(setup: &Setup, card: Card) -> Cards {
        Cards {
            setup: Setup { mode: Mode::Play, rounds: 1, ..setup.clone() },
            guess_deck: Vec::new(),
            position: 0,
            card,
            round: 1,
            misses: Vec::new(),
            phase: Phase::Guessing,
            totals: Totals::default(),
            quit: false,
        }
    }

    fn is_over(&self) -> bool {
        self.quit || self.totals.drawn >= self.setup.rounds
    }

    fn tries_left(&self) -> u32 {
        self.setup.tries.saturating_sub(self.misses.len() as u32)
    }

    fn guess(&mut self, card: Card) {
        let right = card == self.card;
        if !right {
            let hint = match (card.color == self.card.color, card.item == self.card.item) {
                (true, _) => Hint::Color,
                (_, true) => Hint::Item,
                _ => Hint::Neither,
            };
            self.misses.push(Miss { card, hint: self.setup.hints.then_some(hint) });
        }
        let points = self.tries_left();
        if right || points == 0 {
            let misses = self.misses.len() as u32;
            self.totals.drawn += 1;
            self.totals.guesses += misses + u32::from(right);
            self.totals.correct += u32::from(right);
            self.totals.incorrect += misses;
            self.totals.points += points;
            self.phase = Phase::Shown { card: self.card, points };
        }
    }

    fn next_round(&mut self, dice: &mut Dice) {
        self.guess_deck.insert(dice.decide_place("put back", self.guess_deck.len() + 1), self.card);
        self.position = dice.decide_place("card", self.guess_deck.len());
        self.card = self.guess_deck.remove(self.position);
        self.round += 1;
        self.misses.clear();
        self.phase = Phase::Guessing;
    }
}
