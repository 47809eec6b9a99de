//! The card game and the number game as races: each seat plays its own copy of one solo game.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::queue::Queue;
use super::{Moves, misplaced, step_for_all};
use crate::cards::{self, Cards, Deck, Miss};
use crate::number::{self, Attempt, BigInt, Decimal, Number, Range};
use crate::room::hall::{By, Hall};
use crate::room::results::{Answer, Audience, Place, Record, Subject};
use crate::room::{Act, GameKind, Objection, SeatId, Step};
use crate::{Dice, Game, Lang, Machine, Refusal};

/// More than twice what the largest range needs.
const MAX_ATTEMPTS: u32 = 2_500;

/// What a race is after, as everyone may know it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    Card { deck: Arc<Deck>, tries: u32 },
    Number(Range),
}

/// One seat's own guesses. Unlike the solo game's view, it does not show a card that was missed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Run {
    pub attempts: u32,
    pub done: bool,
    /// The points that finding it earned.
    pub found: Option<i64>,
    pub misses: Vec<Miss>,
    pub tries_left: u32,
    pub last: Option<Attempt>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum RaceSetup {
    /// `builtin` names a built-in deck, which each player sees in their own language.
    Cards {
        setup: cards::Setup,
        builtin: Option<String>,
    },
    Number(Range),
}

/// A secret, or a guess, is the number, or the card's number on the menu.
#[derive(Serialize, Deserialize)]
pub(in crate::room) struct Race {
    #[serde(rename = "hunt")]
    setup: RaceSetup,
    seconds: Option<u32>,
    secrets: Queue<Decimal>,
    /// The latest race's.
    secret: Decimal,
    runners: BTreeMap<SeatId, Runner>,
}

#[derive(Default, Serialize, Deserialize)]
struct Runner {
    guesses: Vec<Decimal>,
    /// The game that they lead to.
    #[serde(skip)]
    game: OnceLock<Solo>,
}

#[derive(Clone)]
enum Solo {
    Cards(Cards),
    Number(Box<Number>),
}

impl Race {
    pub(super) fn cards(
        setup: cards::Setup,
        builtin: Option<String>,
        seconds: Option<u32>,
        dice: &mut Dice,
    ) -> Race {
        let cards = setup.deck.guess_deck();
        let draw = |_| setup.deck.menu_number(cards[dice.decide_place("card", cards.len())]);
        let secrets = (0..setup.rounds).map(draw).map(|number| Decimal(number.into())).collect();
        Race::new(RaceSetup::Cards { setup, builtin }, secrets, seconds)
    }

    pub(super) fn number(range: Range, rounds: u32, seconds: Option<u32>, dice: &mut Dice) -> Race {
        let secrets = (0..rounds).map(|_| Decimal(range.draw(dice))).collect();
        Race::new(RaceSetup::Number(range), secrets, seconds)
    }

    fn new(setup: RaceSetup, secrets: Queue<Decimal>, seconds: Option<u32>) -> Race {
        Race { setup, seconds, secrets, secret: Decimal(BigInt::ZERO), runners: BTreeMap::new() }
    }

    pub(in crate::room) fn target(&self) -> Target {
        match &self.setup {
            RaceSetup::Cards { setup, .. } => {
                Target::Card { deck: Arc::clone(&setup.deck), tries: setup.tries }
            }
            RaceSetup::Number(range) => Target::Number(range.clone()),
        }
    }

    pub(super) fn kind(&self) -> GameKind {
        match self.setup {
            RaceSetup::Cards { .. } => GameKind::Cards,
            RaceSetup::Number(_) => GameKind::Number,
        }
    }

    /// What finding the secret earns. A round that has points of its own gives them all for the first try
    /// at a card or the ideal count of guesses at a number, and their share for any other, but at least 1.
    fn worth(&self, run: &Run, hall: &Hall) -> Option<i64> {
        let own = run.found?;
        let Some(full) = hall.round.terms.points.map(u64::from) else { return Some(own) };
        let attempts = u64::from(run.attempts).max(1);
        let (part, whole) = match &self.setup {
            RaceSetup::Cards { setup, .. } => {
                ((u64::from(setup.tries) + 1).saturating_sub(attempts), setup.tries.into())
            }
            RaceSetup::Number(range) => (range.ideal_attempts().clamp(1, attempts), attempts),
        };
        Some(((full * part + whole / 2) / whole).max(1) as i64)
    }

    pub(in crate::room) fn builtin_deck(&self) -> Option<&str> {
        match &self.setup {
            RaceSetup::Cards { builtin, .. } => builtin.as_deref(),
            RaceSetup::Number(_) => None,
        }
    }

    pub(in crate::room) fn run(&self, seat: SeatId, hall: &Hall) -> Option<Run> {
        let run = self.game_of(self.runners.get(&seat)?).run();
        Some(Run { found: self.worth(&run, hall), ..run })
    }

    pub(in crate::room) fn forget_run(&mut self, seat: SeatId) {
        self.runners.remove(&seat);
    }

    fn game_of<'a>(&self, runner: &'a Runner) -> &'a Solo {
        runner.game.get_or_init(|| {
            let secret = &self.secret.0;
            let mut game = match &self.setup {
                RaceSetup::Cards { setup, .. } => {
                    Solo::Cards(Cards::of_card(setup, card(&setup.deck, secret)))
                }
                RaceSetup::Number(range) => {
                    let setup = number::Setup { range: range.clone(), coach: false };
                    Solo::Number(Box::new(Number::of_secret(secret.clone(), setup)))
                }
            };
            for guess in &runner.guesses {
                // It was taken once, and so is not refused now.
                let _ = game.guess(&guess.0);
            }
            game
        })
    }

    fn start_next(&mut self, hall: &mut Hall) -> Result<(), Refusal> {
        self.secret = self.secrets.take()?;
        self.runners.clear();
        let subject = match &self.setup {
            RaceSetup::Cards { setup: cards::Setup { deck, .. }, .. } => {
                let card = card(deck, &self.secret.0);
                Subject::Card { number: deck.menu_number(card), name: deck.name(card) }
            }
            RaceSetup::Number(range) => {
                Subject::Number { range: range.clone(), secret: self.secret.0.clone() }
            }
        };
        hall.ask(Record::new(subject, self.secrets.place(), Audience::Everyone), self.seconds);
        step_for_all(Step::Options, hall);
        Ok(())
    }
}

fn card(deck: &Deck, number: &BigInt) -> cards::Card {
    let index = usize::try_from(number - 1).unwrap_or(0);
    deck.menu_list()[index % deck.menu_list().len()]
}

impl Moves for Race {
    fn place(&self, _: &Hall) -> Place {
        self.secrets.place()
    }

    fn next_step(&self, hall: &Hall) -> Result<Step, Objection> {
        Ok(self.secrets.next_step(hall.phase))
    }

    fn step(&mut self, step: Step, hall: &mut Hall, _: &mut Dice) -> Result<(), Refusal> {
        match step {
            Step::Start | Step::Question => self.start_next(hall)?,
            step => step_for_all(step, hall),
        }
        Ok(())
    }

    fn act(
        &mut self,
        seat: SeatId,
        act: Act,
        by: By,
        hall: &mut Hall,
        _: &mut Dice,
    ) -> Result<(), Refusal> {
        let (guess, attempts) = match (&self.setup, act) {
            (RaceSetup::Cards { .. }, Act::Card { number, attempts }) => (number.into(), attempts),
            (RaceSetup::Number(_), Act::Guess { number, attempts }) => (number, attempts),
            (_, other) => return Err(misplaced(&other, by)),
        };
        let timed = hall.time_answer(seat, by)?;
        let fresh = Runner::default();
        let runner = self.runners.get(&seat).unwrap_or(&fresh);
        if attempts as usize != runner.guesses.len() {
            return Err(Refusal::Stale);
        }
        if attempts >= MAX_ATTEMPTS {
            return Err(Objection::TooManyAttempts.into());
        }
        let mut game = self.game_of(runner).clone();
        game.guess(&guess)?;
        let run = game.run();
        let (Run { attempts, done, .. }, found) = (run.clone(), self.worth(&run, hall));
        let runner = self.runners.entry(seat).or_default();
        runner.guesses.push(Decimal(guess));
        runner.game = game.into();
        hall.keep_answer(
            seat,
            Answer { attempts, right: found.is_some(), worth: found, ..timed },
            done,
        );
        Ok(())
    }

    fn drop_next(&mut self) -> Result<(), Refusal> {
        self.secrets.drop_next()
    }
}

impl Solo {
    fn guess(&mut self, guess: &BigInt) -> Result<(), Refusal> {
        // A guess rolls nothing.
        let dice = &mut Dice::from_entropy([0; 32]);
        match self {
            Solo::Cards(game) => {
                game.play(cards::Move::Guess(guess.try_into().unwrap_or(0)), dice, 0)
            }
            Solo::Number(game) => game.play(number::Move::Guess(guess.clone()), dice, 0),
        }
    }
    fn run(&self) -> Run {
        match self {
            Solo::Cards(game) => {
                let cards::View { over, misses, tries_left, totals, .. } = game.view(Lang::En, 0);
                Run {
                    attempts: misses.len() as u32 + totals.correct,
                    done: over,
                    found: (totals.correct > 0).then_some(totals.points.into()),
                    misses,
                    tries_left,
                    last: None,
                }
            }
            Solo::Number(game) => {
                let (mut view, found) = (game.view(Lang::En, 0), game.outcome().map(|o| o.score));
                let (attempts, last) = (view.attempts, view.recent.pop());
                Run { attempts, done: found.is_some(), found, last, ..Run::default() }
            }
        }
    }
}
