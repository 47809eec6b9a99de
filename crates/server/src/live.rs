//! Games under way, of whichever kind.

use hotseat_content::{Message, Words, msg, typed};
use hotseat_play::{Error, Session, dice, export, now, phrases};
use hotseat_protocol::games::{Game, Move, Turn, View};
use hotseat_rules::cards::{self, Cards};
use hotseat_rules::number::{self, Number};
use hotseat_rules::quiz::{self, Quiz};
use hotseat_rules::round::{self, Round};
use hotseat_rules::{Kind, Refusal, Response};
use hotseat_store::{Player, Store, lifetime};

use crate::error::{Reply, stale};
use crate::limits::MOST_MOVES;
use crate::present;

pub(crate) enum Live {
    Quiz(Session<Quiz>),
    Cards(Session<Cards>),
    Number(Session<Number>),
    Round(Session<Round>),
}

/// Evaluates the same expression on whichever session it is.
macro_rules! any {
    ($live:expr, |$session:ident| $body:expr) => {
        match $live {
            Live::Quiz($session) => $body,
            Live::Cards($session) => $body,
            Live::Number($session) => $body,
            Live::Round($session) => $body,
        }
    };
}

impl Live {
    pub(crate) async fn load(
        store: &Store,
        player: &Player,
        id: &str,
        kind: Kind,
    ) -> Result<Option<Live>, Error> {
        let dice = dice(None)?;
        Ok(match kind {
            Kind::Quiz => Session::load(store, player, id, dice).await?.map(Live::Quiz),
            Kind::Cards => Session::load(store, player, id, dice).await?.map(Live::Cards),
            Kind::Number => Session::load(store, player, id, dice).await?.map(Live::Number),
            Kind::Daily | Kind::Practice | Kind::Round | Kind::Run | Kind::Find => {
                Session::load(store, player, id, dice).await?.map(Live::Round)
            }
        })
    }

    /// Whether it is this game, with every entry that the store has.
    pub(crate) fn is_at(&self, id: &str, prompt: i64) -> bool {
        any!(self, |session| session.id() == id && i64::from(session.prompt()) == prompt)
    }

    pub(crate) fn is_finished(&self) -> bool {
        any!(self, |session| session.is_finished())
    }

    /// Nothing may be shown that is not stored: after an error, the game must be dropped.
    pub(crate) fn check_saved(&mut self) -> Reply<()> {
        any!(self, |session| session.take_fault()).map_or(Ok(()), |fault| Err(fault.into()))
    }

    pub(crate) async fn tick(&mut self) {
        any!(self, |session| session.tick().await);
    }

    /// Ends it as quitting would. If that is not stored, the next sweep tries again.
    pub(crate) async fn abandon(&mut self) {
        match self {
            Live::Round(game) => drop(game.play(round::Move::End).await),
            other => drop(other.apply(&Move::Quit).await),
        }
    }

    pub(crate) async fn play(&mut self, turn: &Turn, words: Words) -> Reply<()> {
        if turn.prompt != any!(&*self, |session| session.prompt()) {
            return Err(stale());
        }
        if turn.prompt >= MOST_MOVES && !matches!(turn.mv, Move::Quit) {
            return Err(msg!("api-too-many-moves", limit = MOST_MOVES).into());
        }
        match self.apply(&turn.mv).await? {
            Ok(()) => Ok(()),
            Err(Refusal::Stale) => Err(stale()),
            Err(refusal) => Err(self.explain(&turn.mv, refusal, words).into()),
        }
    }

    async fn apply(&mut self, mv: &Move) -> Result<Result<(), Refusal>, Message> {
        Ok(match (self, mv) {
            (Live::Quiz(game), &Move::Answer { option }) => {
                game.play(quiz::Move::Answer(option)).await
            }
            (Live::Quiz(game), &Move::Lifeline { lifeline }) => {
                game.play(quiz::Move::Use(lifeline.into())).await
            }
            (Live::Quiz(game), Move::Hold) => game.play(quiz::Move::Hold).await,
            (Live::Quiz(game), Move::Release) => game.play(quiz::Move::Release).await,
            (Live::Quiz(game), Move::Next) => game.play(quiz::Move::Next).await,
            (Live::Quiz(game), Move::Quit) => game.play(quiz::Move::Quit).await,
            (Live::Cards(game), &Move::Card { number }) => {
                game.play(cards::Move::Guess(number)).await
            }
            (Live::Cards(game), Move::Next) => game.play(cards::Move::Next).await,
            (Live::Cards(game), Move::Quit) => game.play(cards::Move::Quit).await,
            (Live::Number(game), Move::Guess { number }) => {
                game.play(number::Move::Guess(typed::integer(number)?)).await
            }
            (Live::Number(game), Move::Quit) => game.play(number::Move::Quit).await,
            (Live::Round(game), &Move::Answer { option }) => {
                game.play(round::Move::Answer(option)).await
            }
            (Live::Round(game), Move::Choose { options }) => {
                game.play(round::Move::Respond(Response::Options(options.clone()))).await
            }
            (Live::Round(game), Move::Write { text }) => {
                game.play(round::Move::Respond(typed::written(text))).await
            }
            (Live::Round(game), Move::Count) => game.play(round::Move::Count).await,
            (Live::Round(game), Move::Next) => game.play(round::Move::Next).await,
            (Live::Round(game), Move::Quit) => game.play(round::Move::Quit).await,
            _ => Err(Refusal::NotNow),
        })
    }

    fn explain(&self, mv: &Move, refusal: Refusal, words: Words) -> Message {
        match (self, mv, refusal) {
            (_, &Move::Lifeline { lifeline }, _) => {
                phrases::lifeline_refusal(lifeline.into(), refusal)
            }
            (.., Refusal::Room(objection)) => Some(phrases::objection(objection)),
            (Live::Number(game), _, Refusal::NotOffered) => {
                Some(phrases::outside(&game.view(words.0).range, words))
            }
            (Live::Cards(game), Move::Card { number }, Refusal::NotOffered) => {
                Some(phrases::not_on_menu(*number, &game.view(words.0).deck))
            }
            _ => None,
        }
        .unwrap_or(msg!("api-move-refused"))
    }

    /// A finished game of a player who is `kept` does not expire.
    pub(crate) fn wire(&self, kept: bool, words: Words) -> Game {
        let view = match self {
            Live::Quiz(game) => {
                let expires_in = game.deadline().map(|deadline| (deadline - now()).max(0));
                View::Quiz(Box::new(present::quiz_view(&game.view(words.0), expires_in, words)))
            }
            Live::Cards(game) => View::Cards(present::cards_view(&game.view(words.0), words)),
            Live::Number(game) => View::Number(present::number_view(&game.view(words.0), words)),
            Live::Round(game) => {
                View::Round(Box::new(present::round_view(&game.view(words.0), game.kind(), words)))
            }
        };
        any!(self, |session| Game {
            id: session.id().to_owned(),
            game: session.kind().into(),
            prompt: session.prompt(),
            finished: session.is_finished(),
            ranked: session.is_ranked(),
            expires_at: (session.is_finished() && !kept)
                .then(|| export::time(session.latest() + lifetime::REVIEW)),
            board: session.board().map(|board| present::board(board, words)),
            notices: Vec::new(),
            next_level: None,
            view,
        })
    }
}
