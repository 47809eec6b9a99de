//! What every command has at hand: the store, the player, the language and the dice.

use std::collections::HashMap;
use std::path::PathBuf;

use hotseat_content::bank::Reading;
use hotseat_content::{Message, Words, io_problem, msg};
use hotseat_play::{Choices, Error, Plan, Session, now, store_problem};
use hotseat_rules::{Dice, Game, Lang, Refusal};
use hotseat_store::{Location, Player, Store};
use tokio::runtime::{Builder, Runtime};

use crate::output;
use crate::stop::{Flow, Stop};

/// What a command wants of the database.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    /// To save if it can, and to go on if not.
    Play,
    Write,
    /// To write, from every core.
    Serve,
    Read,
    /// Only the player's saved language.
    Language,
    Nothing,
}

/// What the command line and the environment say, for any command.
pub struct Options {
    /// `None` when the system names no home folder.
    pub location: Option<Location>,
    pub player: Option<String>,
    pub lang: Option<Lang>,
    /// The language for when none has been chosen.
    pub system_lang: Lang,
    pub seed: Option<u64>,
    pub plain: bool,
}

pub struct App {
    runtime: Runtime,
    store: Store,
    pub location: Option<Location>,
    /// Whether the command goes on, unsaved, when the database fails.
    forgiving: bool,
    saving: bool,
    /// The player named by `--player`, or else the last one.
    pub player: Option<Player>,
    /// The name given by `--player`, whether or not that player exists yet.
    pub named: Option<String>,
    /// A language chosen for this run, which comes before the player's saved one.
    pub lang: Option<Lang>,
    /// What the full screen's quiz is played with, for the rest of the run.
    pub choices: Choices,
    /// How each file that the quiz has been given in this run is read.
    pub(crate) readings: HashMap<PathBuf, Reading>,
    system_lang: Lang,
    dice: Dice,
    seeded: bool,
    plain: bool,
    /// What went wrong with the database, until a front end has shown it.
    pub warnings: Vec<Message>,
    /// What the full screen leaves on the ordinary one, where it can be copied.
    pub parting: Option<String>,
}

impl App {
    pub fn open(options: Options, need: Need) -> Flow<App> {
        let mut runtime = if need == Need::Serve {
            Builder::new_multi_thread()
        } else {
            Builder::new_current_thread()
        };
        let runtime = runtime.enable_all().build().map_err(|error| io_problem(&error))?;
        let location = options.location;
        let opened = runtime.block_on(async {
            match (&location, need) {
                (_, Need::Nothing) => Ok(None),
                (None, _) => Err(msg!("store-no-home")),
                (Some(Location::Sqlite(path)), Need::Language) if !path.exists() => Ok(None),
                (Some(backup @ Location::Backup(_)), Need::Play | Need::Write) => {
                    Err(is_backup(backup))
                }
                (Some(place), Need::Play | Need::Write | Need::Serve) => {
                    Store::open(place).await.map(Some).map_err(|error| problem(place, &error))
                }
                (Some(place), Need::Read | Need::Language) => {
                    Store::open_to_read(place).await.map(Some).map_err(|e| problem(place, &e))
                }
            }
        });
        let forgiving = matches!(need, Need::Play | Need::Language);
        let (store, warnings) = match opened {
            Ok(store) => (store, Vec::new()),
            Err(problem) if forgiving => (None, vec![msg!("store-unsaved", problem = problem)]),
            Err(problem) => return Err(problem.into()),
        };
        let mut app = App {
            saving: store.is_some(),
            store: store.map_or_else(|| stand_in(&runtime), Ok)?,
            runtime,
            location,
            forgiving,
            player: None,
            named: options.player.clone(),
            lang: options.lang,
            system_lang: options.system_lang,
            choices: Choices::default(),
            readings: HashMap::new(),
            dice: hotseat_play::dice(options.seed)?,
            seeded: options.seed.is_some(),
            plain: options.plain,
            warnings,
            parting: None,
        };
        let known = async |store: &Store| match &options.player {
            Some(name) => store.player_named(name).await,
            None => store.last_player().await,
        };
        app.player = app.with_store(async |store, _| known(store).await)?;
        // Whoever needs line mode or their language needs it on a read-only database too.
        if let Some(place @ (Location::Sqlite(_) | Location::Backup(_))) = &app.location
            && need == Need::Play
            && !app.saving
        {
            let read = async { known(&Store::open_to_read(place).await.ok()?).await.ok()? };
            if let Some(player) = app.runtime.block_on(read) {
                app.sign_in(&player.name)?;
                app.change_settings(|settings| settings.clone_from(&player.settings))?;
            }
        }
        Ok(app)
    }

    /// From a menu to a server, which needs every core, and a database that really saves.
    pub fn prepare_to_serve(&mut self) -> Flow {
        let place = self.location.as_ref().ok_or(msg!("store-no-home"))?;
        let runtime = Builder::new_multi_thread().enable_all().build();
        let runtime = runtime.map_err(|error| io_problem(&error))?;
        let store = runtime.block_on(Store::open(place)).map_err(|error| problem(place, &error))?;
        self.runtime.block_on(self.store.close());
        (self.store, self.runtime, self.saving, self.forgiving) = (store, runtime, true, false);
        Ok(())
    }

    /// Whether a server would be showing a copy of a backup.
    pub fn is_at_backup(&self) -> bool {
        matches!(self.location, Some(Location::Backup(_)))
    }

    /// Returns the language in which to say any last words.
    pub fn close(self) -> Words {
        self.runtime.block_on(self.store.close());
        self.words()
    }

    /// The language that the player chose, by a flag or in their settings.
    pub(crate) fn chosen_lang(&self) -> Option<Lang> {
        self.lang.or(self.player.as_ref().and_then(|player| player.settings.lang))
    }

    pub fn words(&self) -> Words {
        Words(self.chosen_lang().unwrap_or(self.system_lang))
    }

    /// By a flag, a variable or the player's settings.
    pub fn wants_line_mode(&self) -> bool {
        self.plain
            || output::is_dumb()
            || self.player.as_ref().is_some_and(|player| player.settings.line_mode)
    }

    pub fn say(&self, message: &Message) -> String {
        self.words().say(message)
    }

    /// Adds to [`App::parting`], which may hold a daily challenge's result already.
    pub(crate) fn part_with(&mut self, text: &str) {
        let earlier = self.parting.take().map(|earlier| earlier + "\n\n");
        self.parting = Some(earlier.unwrap_or_default() + text);
    }

    /// The name that Enter keeps.
    pub fn default_name(&self) -> String {
        let known = self.player.as_ref().map(|player| player.name.clone());
        known.or(self.named.clone()).unwrap_or_else(|| self.say(&msg!("name-default")))
    }

    pub fn sign_in(&mut self, name: &str) -> Flow<Player> {
        let forgiving = self.forgiving;
        let player = self.with_store(async |store, _| match store.sign_in(name, now()).await {
            // Space may be made before the game ends, so a known player needs no stand-in.
            Err(full @ hotseat_store::Error::Full) if forgiving => {
                store.player_named(name).await?.ok_or(full)
            }
            other => other,
        })?;
        Ok(self.player.insert(player).clone())
    }

    /// Does some work on the store, for the present player. If the database fails under a game,
    /// the work is done again on a stand-in, and so is all that follows.
    pub fn with_store<T, E: Into<Error>>(
        &mut self,
        work: impl AsyncFn(&Store, Option<&Player>) -> Result<T, E>,
    ) -> Flow<T> {
        match self.runtime.block_on(work(&self.store, self.player.as_ref())).map_err(E::into) {
            Ok(value) => Ok(value),
            Err(Error::Refused(message)) => Err(message.into()),
            Err(Error::Store(error)) if self.forgiving && self.saving => {
                self.warn(&error);
                self.saving = false;
                self.store = stand_in(&self.runtime)?;
                if let Some(known) = self.player.take() {
                    let id = self.sign_in(&known.name)?.id;
                    self.player = Some(Player { id, ..known });
                }
                self.with_store(work)
            }
            Err(Error::Store(error)) => Err(self.problem(&error).into()),
        }
    }

    /// Words a failure of work that is not to be done again on a stand-in.
    pub fn checked<T>(&self, result: Result<T, Error>) -> Flow<T> {
        result.map_err(|error| match error {
            Error::Refused(message) => message.into(),
            Error::Store(error) => self.problem(&error).into(),
        })
    }

    /// Runs work that deals with the store's faults by itself.
    pub fn block_on<T>(&self, work: impl AsyncFnOnce(&Store) -> T) -> T {
        self.runtime.block_on(work(&self.store))
    }

    /// Like [`App::with_store`], for work that needs a player.
    pub(crate) fn as_player<T, E: Into<Error>>(
        &mut self,
        work: impl AsyncFn(&Store, &Player) -> Result<T, E>,
    ) -> Flow<T> {
        if self.player.is_none() {
            self.sign_in(&self.default_name())?;
        }
        self.with_store(async |store, player| {
            let player = player.ok_or(Error::Refused(msg!("name-empty")))?;
            work(store, player).await.map_err(E::into)
        })
    }

    pub fn dice(&mut self) -> Dice {
        self.dice.fork()
    }

    /// Games played with `--seed` are on no board.
    pub(crate) fn is_ranking(&self) -> bool {
        !self.seeded
    }

    pub(crate) fn start<G: Game>(&mut self, plan: Plan<G>) -> Flow<Session<G>> {
        let player = self.sign_in(&self.default_name())?;
        let (dice, ranked) = (self.dice(), self.is_ranking());
        let start = Session::start(&self.store, &player, plan, dice, ranked);
        let mut session = self.runtime.block_on(start);
        self.note_fault(&mut session);
        Ok(session)
    }

    pub(crate) fn play<G: Game>(
        &mut self,
        session: &mut Session<G>,
        mv: G::Move,
    ) -> Result<(), Refusal> {
        let played = self.runtime.block_on(session.play(mv));
        self.note_fault(session);
        played
    }

    pub(crate) fn tick<G: Game>(&mut self, session: &mut Session<G>) {
        self.runtime.block_on(session.tick());
        self.note_fault(session);
    }

    /// Why a finished game is missing from its board, if it is.
    pub(crate) fn standing_note<G: Game>(&self, session: &Session<G>) -> Option<Message> {
        if !self.saving || !session.is_saved() {
            Some(msg!("scores-not-saved"))
        } else {
            (!session.is_ranked()).then_some(msg!("scores-unranked"))
        }
    }

    /// Puts the warnings that have gathered on standard error.
    pub(crate) fn report_warnings(&mut self) {
        for warning in std::mem::take(&mut self.warnings) {
            output::complain(&self.say(&warning));
        }
    }

    fn note_fault<G: Game>(&mut self, session: &mut Session<G>) {
        match session.take_fault() {
            Some(full @ hotseat_store::Error::Full) if !session.is_finished() => {
                self.warnings.push(msg!("store-make-space", problem = self.problem(&full)));
            }
            Some(error) => self.warn(&error),
            None => {}
        }
    }

    fn warn(&mut self, error: &hotseat_store::Error) {
        self.warnings.push(msg!("store-unsaved", problem = self.problem(error)));
    }

    fn problem(&self, error: &hotseat_store::Error) -> Message {
        self.location.as_ref().map_or_else(|| store_problem(error), |place| problem(place, error))
    }
}

pub fn problem(place: &Location, error: &hotseat_store::Error) -> Message {
    msg!("in-file", file = place.to_string(), problem = store_problem(error))
}

fn is_backup(place: &Location) -> Message {
    msg!("in-file", file = place.to_string(), problem = msg!("store-is-backup"))
}

fn stand_in(runtime: &Runtime) -> Flow<Store> {
    runtime.block_on(Store::in_memory()).map_err(|error| Stop::Failed(store_problem(&error)))
}
