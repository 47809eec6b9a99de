//! Setting games up for the present player, in either front end.

use std::path::{Path, PathBuf};

use hotseat_content::bank::builtin::Shows;
use hotseat_content::deck;
use hotseat_play::practice::{self, Practice};
use hotseat_play::quiz::Prepared;
use hotseat_play::{Choices, Plan, Session, daily, find, now, progress, run};
use hotseat_rules::cards::Deck;
use hotseat_rules::quiz::Quiz;
use hotseat_rules::round::{Round, Summary};
use hotseat_rules::{Calling, Level, Region};

use crate::app::App;
use crate::stop::Flow;

pub(crate) fn usual_deck() -> PathBuf {
    deck::BUILTIN_NAMES[0].into()
}

impl App {
    /// With the present player's own level and region, where none was chosen.
    fn or_saved(&self, choices: &Choices) -> Choices {
        let saved = self.player.as_ref().map(|player| player.settings.clone());
        choices.clone().or_saved(&saved.unwrap_or_default())
    }

    /// Those of the present player's next quiz.
    pub fn level_and_region(&self) -> (Level, Region) {
        let choices = self.or_saved(&self.choices);
        (choices.level.unwrap_or_default(), choices.region.unwrap_or(Region::usual(self.words().0)))
    }

    pub(crate) fn prepare(&mut self, choices: &Choices, shows: Shows) -> Flow<Prepared> {
        let (words, choices) = (self.words(), self.or_saved(choices));
        self.with_store(async |store, _| choices.prepare(store, shows, words).await)
    }

    pub(crate) fn deal_run(&mut self, choices: &Choices, shows: Shows) -> Flow<Plan<Round>> {
        let (front, choices, dice) = ((self.words().0, shows), self.or_saved(choices), self.dice());
        self.as_player(async |store, player| {
            run::plan(store, player, &choices, front, &mut dice.clone()).await
        })
    }

    /// `path` is what the deck was loaded by.
    pub(crate) fn deal_words(
        &mut self,
        (path, deck): (&Path, &Deck),
        calling: Calling,
        count: u32,
    ) -> Flow<Plan<Round>> {
        let ((name, is_builtin), dice) = (hotseat_play::deck_name(path), self.dice());
        let vocabulary =
            find::Vocabulary { name: &name, own: (!is_builtin).then_some(deck), calling };
        self.as_player(async |store, player| {
            vocabulary.plan(store, player, count, &mut dice.clone()).await
        })
    }

    pub(crate) fn has_run(&mut self) -> Flow<bool> {
        self.with_store(async |store, player| match player {
            Some(player) => progress::has_run(store, player).await,
            None => Ok(false),
        })
    }

    /// The level that this finished quiz has earned, if any.
    pub(crate) fn next_level(&mut self, session: &Session<Quiz>) -> Flow<Option<Level>> {
        self.as_player(async |store, player| {
            progress::next_level(store, player, session.board()).await
        })
    }

    pub(crate) fn deal(&mut self, prepared: &Prepared) -> Flow<Plan<Quiz>> {
        let (words, dice) = (self.words(), self.dice());
        self.as_player(async |store, player| {
            prepared.deal(store, player, words, &mut dice.clone()).await
        })
    }

    pub(crate) fn deal_straight(&mut self, prepared: &Prepared) -> Flow<Plan<Round>> {
        let dice = self.dice();
        self.as_player(async |store, player| {
            prepared.deal_straight(store, player, &mut dice.clone()).await
        })
    }

    pub(crate) fn has_daily_under_way(&mut self) -> Flow<bool> {
        self.with_store(async |store, player| match player {
            Some(player) => {
                daily::under_way(store, player, daily::today()).await.map(|day| day.is_some())
            }
            None => Ok(false),
        })
    }

    /// The challenge that is under way, or else today's: new, or already over.
    pub(crate) fn daily(&mut self) -> Flow<Session<Round>> {
        let ranked = self.is_ranking();
        self.sign_in(&self.default_name())?;
        let mut session = self.as_player(async |store, player| {
            let day = daily::under_way(store, player, daily::today()).await?;
            daily::open(store, player, day.unwrap_or(daily::today()), ranked).await
        })?;
        self.tick(&mut session);
        Ok(session)
    }

    pub(crate) fn attendance(&mut self) -> Flow<daily::Attendance> {
        self.with_store(async |store, player| match player {
            Some(player) => daily::attendance(store, player, daily::today()).await,
            None => Ok(Default::default()),
        })
    }

    pub(crate) fn practice(&mut self) -> Flow<Practice> {
        self.as_player(async |store, player| practice::plan(store, player, now()).await)
    }

    /// The result of a daily challenge, to pass on. `None` for a practice game.
    pub(crate) fn share(&mut self, summary: &Summary) -> Flow<Option<String>> {
        let words = self.words();
        self.as_player(async |store, player| daily::share(store, player, summary, words).await)
    }
}
