//! Taking up an interrupted game, whichever kind it is.

use hotseat_content::msg;
use hotseat_play::Session;
use hotseat_rules::cards::Cards;
use hotseat_rules::number::Number;
use hotseat_rules::quiz::Quiz;
use hotseat_rules::round::Round;
use hotseat_rules::{Dice, Game, Kind};
use hotseat_store::Suspended;

use crate::app::App;
use crate::stop::{Flow, Stop};

pub(crate) enum Resumed {
    Quiz(Session<Quiz>),
    Cards(Session<Cards>),
    Number(Session<Number>),
    Round(Session<Round>),
}

impl App {
    /// The player's latest unfinished game: of this kind or its variant, or of any.
    fn suspended(&mut self, kind: Option<Kind>) -> Flow<Option<Suspended>> {
        self.with_store(async |store, player| {
            let Some(player) = player else { return Ok(None) };
            let mut games = vec![store.suspended(&player.id, kind).await?];
            if let Some(variant) = kind.and_then(Kind::variant) {
                games.push(store.suspended(&player.id, Some(variant)).await?);
            }
            Ok::<_, hotseat_store::Error>(
                games.into_iter().flatten().max_by_key(|game| game.started_at),
            )
        })
    }

    /// The unfinished game to offer. A quiz whose clock has run out meanwhile is ended and passed over.
    pub(crate) fn resumable(&mut self, kind: Option<Kind>) -> Flow<Option<Suspended>> {
        while let Some(game) = self.suspended(kind)? {
            if game.kind != Kind::Quiz || !self.end_if_timed_out(&game.id) {
                return Ok(Some(game));
            }
        }
        Ok(None)
    }

    /// A game that cannot be read is left for resuming to report.
    fn end_if_timed_out(&self, id: &str) -> bool {
        let Some(player) = &self.player else { return false };
        self.block_on(async |store| {
            // A deadline rolls no dice.
            let loaded = Session::<Quiz>::load(store, player, id, Dice::seeded(0)).await;
            let Ok(Some(mut session)) = loaded else { return false };
            let was_open = !session.is_finished();
            session.tick().await;
            was_open && session.is_finished() && session.is_saved()
        })
    }

    /// The unfinished game that a player has asked to take up. It is an error if there is none.
    pub(crate) fn interrupted(&mut self, kind: Option<Kind>) -> Flow<Suspended> {
        self.suspended(kind)?.ok_or_else(|| self.nothing_to_resume())
    }

    fn nothing_to_resume(&self) -> Stop {
        msg!("resume-none", name = self.default_name()).into()
    }

    pub(crate) fn resume(&mut self, game: &Suspended) -> Flow<Resumed> {
        Ok(match game.kind {
            Kind::Quiz => Resumed::Quiz(self.replay(&game.id)?),
            Kind::Cards => Resumed::Cards(self.replay(&game.id)?),
            Kind::Number => Resumed::Number(self.replay(&game.id)?),
            Kind::Daily | Kind::Practice | Kind::Round | Kind::Run | Kind::Find => {
                Resumed::Round(self.replay(&game.id)?)
            }
        })
    }

    fn replay<G: Game>(&mut self, id: &str) -> Flow<Session<G>> {
        let dice = self.dice();
        let session = self.as_player(async |store, player| {
            Session::resume(store, player, id, dice.clone()).await
        })?;
        let mut session = session.ok_or_else(|| self.nothing_to_resume())?;
        self.tick(&mut session);
        Ok(session)
    }
}
