use std::collections::VecDeque;

use hotseat_rules::{Dice, Entry, Game, Kind, Lang, Millis, Outcome, Refusal, Table};
use hotseat_store::{Board, Error, Finish, Opening, Player, Step, Store};
use serde::Serialize;

use crate::{Plan, json, now};

/// One player's game, with every change stored before it can be viewed.
///
/// When the store fails, the game goes on: [`Session::take_fault`] says why, and the steps wait
/// for one more try when the game ends. A full disk says so at once, and is tried at every step.
pub struct Session<G: Game> {
    table: Table<G>,
    store: Store,
    id: String,
    player: String,
    board: Option<Board>,
    ranked: bool,
    /// How many of the game's questions the store has been told of.
    met: usize,
    finished: bool,
    unsaved: VecDeque<Step>,
    fault: Option<Error>,
    disk_full: bool,
}

impl<G: Game> Session<G> {
    /// An unranked game goes into the player's history, but on no board.
    pub async fn start(
        store: &Store,
        player: &Player,
        plan: Plan<G>,
        dice: Dice,
        ranked: bool,
    ) -> Session<G> {
        let (table, entry) = Table::start(plan.setup, dice, now());
        let opening = Opening { kind: table.kind(), board: plan.board.clone(), ranked };
        let mut session = Session::at(table, store, plan.id, player, plan.board, ranked);
        session.save(entry, Some(opening)).await;
        session
    }

    /// Takes up one of the player's games where it was left; `None` if they have no such game.
    /// Its clock has run on meanwhile, so [`Session::tick`] may end it.
    pub async fn resume(
        store: &Store,
        player: &Player,
        id: &str,
        dice: Dice,
    ) -> Result<Option<Session<G>>, Error> {
        let mut session = Session::load(store, player, id, dice).await?;
        if let Some(session) = session.as_mut().filter(|session| !session.finished) {
            let entry = session.table.resume(now());
            session.save(entry, None).await;
        }
        Ok(session)
    }

    /// Rebuilds one of the player's games from its log, and adds nothing to it.
    pub async fn load(
        store: &Store,
        player: &Player,
        id: &str,
        dice: Dice,
    ) -> Result<Option<Session<G>>, Error> {
        let Some(ranked) = store.is_ranked(id, &player.id).await? else { return Ok(None) };
        let table = replay::<G>(&store.log(id).await?, dice)?;
        let (met, finished) = (table.questions().len(), table.outcome().is_some());
        let board = store.board_of(id).await?;
        let session = Session::at(table, store, id.to_owned(), player, board, ranked);
        Ok(Some(Session { met, finished, ..session }))
    }

    fn at(
        table: Table<G>,
        store: &Store,
        id: String,
        player: &Player,
        board: Option<Board>,
        ranked: bool,
    ) -> Session<G> {
        let (store, player) = (store.clone(), player.id.clone());
        Session {
            table,
            store,
            id,
            player,
            board,
            ranked,
            met: 0,
            finished: false,
            unsaved: VecDeque::new(),
            fault: None,
            disk_full: false,
        }
    }

    /// A move that comes after the deadline is refused, and the deadline takes effect instead.
    pub async fn play(&mut self, mv: G::Move) -> Result<(), Refusal> {
        let played = self.table.play(self.table.prompt(), mv, now());
        match played {
            Ok(entry) => self.save(entry, None).await,
            Err(refusal) => {
                self.tick().await;
                return Err(refusal);
            }
        }
        Ok(())
    }

    /// Lets the deadline take effect, if it has passed.
    pub async fn tick(&mut self) {
        if let Some(entry) = self.table.tick(now()) {
            self.save(entry, None).await;
        }
    }

    pub fn view(&self, lang: Lang) -> G::View {
        self.table.view(lang, now())
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.table.deadline()
    }

    pub fn kind(&self) -> Kind {
        self.table.kind()
    }

    /// The number of the game's next entry.
    pub fn prompt(&self) -> u32 {
        self.table.prompt()
    }

    /// When it last changed.
    pub fn latest(&self) -> Millis {
        self.table.latest()
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn board(&self) -> Option<&Board> {
        self.board.as_ref()
    }

    /// Whether the game has ended with a result that counts on its board.
    pub fn is_ranked(&self) -> bool {
        self.ranked && self.table.outcome().is_some_and(|outcome| outcome.ranked)
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    /// Why the store failed, given once.
    pub fn take_fault(&mut self) -> Option<Error> {
        self.fault.take()
    }

    async fn save(&mut self, entry: Entry<G>, opening: Option<Opening>) {
        let questions = self.table.questions();
        let shown = &questions[self.met..];
        self.met += shown.len();
        let finish = if self.finished { None } else { self.table.outcome().map(finish) };
        self.finished |= finish.is_some();
        let (failing, ends) = (!self.unsaved.is_empty(), finish.is_some());
        self.unsaved.push_back(Step {
            game: self.id.clone(),
            player: self.player.clone(),
            seq: entry.seq,
            at: entry.at,
            entry: json(&entry),
            opening,
            met: shown.iter().map(|asked| asked.question.id.clone()).collect(),
            answers: if ends { questions.clone() } else { Vec::new() },
            finish,
        });
        if failing && !ends && !self.disk_full {
            return;
        }
        while let Some(step) = self.unsaved.front() {
            if let Err(error) = self.store.append(step).await {
                self.disk_full = matches!(error, Error::Full);
                self.fault = self.fault.take().or((!failing).then_some(error));
                return;
            }
            self.unsaved.pop_front();
        }
    }
}

/// A game as its stored log leaves it.
pub(crate) fn replay<G: Game>(log: &[String], dice: Dice) -> Result<Table<G>, Error> {
    let entries = log.iter().map(|entry| serde_json::from_str(entry));
    let entries = entries.collect::<Result<Vec<_>, _>>()?;
    Table::replay(entries, dice).map_err(Error::damaged)
}

pub(crate) fn finish(outcome: Outcome<impl Serialize>) -> Finish {
    let Outcome { score, tiebreak, ranked, summary } = outcome;
    Finish { score, tiebreak, ranked, summary: json(&summary) }
}
