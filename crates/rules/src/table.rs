use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::dice::{Decision, Script};
use crate::{Dice, Lang, Met, Refusal};

/// The version of the entries that this program writes.
const LOG_VERSION: u32 = 2;

/// Milliseconds since 1970, UTC.
pub type Millis = i64;

/// Which game a saved log belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Quiz,
    Cards,
    Number,
    Daily,
    Practice,
    /// A bank that a ladder cannot ask, played straight through.
    Round,
    /// The three-lives run.
    Run,
    /// Find the card.
    Find,
}

impl Kind {
    pub const ALL: [Kind; 8] = [
        Kind::Quiz,
        Kind::Cards,
        Kind::Number,
        Kind::Daily,
        Kind::Practice,
        Kind::Round,
        Kind::Run,
        Kind::Find,
    ];

    pub fn code(self) -> &'static str {
        match self {
            Kind::Quiz => "quiz",
            Kind::Cards => "cards",
            Kind::Number => "number",
            Kind::Daily => "daily",
            Kind::Practice => "practice",
            Kind::Round => "round",
            Kind::Run => "run",
            Kind::Find => "find",
        }
    }

    /// The other kind that starting a game of this one may give.
    pub fn variant(self) -> Option<Kind> {
        match self {
            Kind::Quiz => Some(Kind::Round),
            Kind::Cards => Some(Kind::Find),
            _ => None,
        }
    }

    pub fn from_code(code: &str) -> Option<Kind> {
        Kind::ALL.into_iter().find(|kind| kind.code() == code)
    }
}

/// How a game ended, in terms that outlive changes to its rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome<S> {
    pub score: i64,
    /// Among equal scores, the lower value ranks higher.
    pub tiebreak: i64,
    /// False when the way it was played keeps it off every board.
    pub ranked: bool,
    pub summary: S,
}

/// What a [`Table`] can run: a game, or a room full of them.
pub trait Machine: Sized {
    type Setup: Clone + Serialize + DeserializeOwned;
    type Move: Clone + Serialize + DeserializeOwned;

    /// Whether it can start from this. What this program made always can, but what a damaged log
    /// holds may not.
    fn can_start(setup: &Self::Setup) -> bool;

    fn start(setup: Self::Setup, dice: &mut Dice, now: Millis) -> Self;

    /// Makes the move, or refuses it and changes nothing.
    fn play(&mut self, mv: Self::Move, dice: &mut Dice, now: Millis) -> Result<(), Refusal>;

    /// When [`Machine::expire`] is due, unless a move comes first.
    fn deadline(&self) -> Option<Millis> {
        None
    }

    fn expire(&mut self) {}

    /// Told that it was suspended, and is now taken up again.
    fn resume(&mut self) {}
}

/// The rules of a game for one player.
pub trait Game: Machine {
    /// What the player may see. It is built up from the state, and holds no unrevealed secret.
    type View;
    type Summary: Serialize;

    fn kind(&self) -> Kind;

    fn view(&self, lang: Lang, now: Millis) -> Self::View;

    /// The result, from the moment that no move can change it.
    fn outcome(&self) -> Option<Outcome<Self::Summary>>;

    /// The questions shown so far, in order, each with its verdict once it has one.
    fn questions(&self) -> Vec<Met> {
        Vec::new()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event<S, M> {
    Start(S),
    Move(M),
    Deadline,
    Resume,
}

/// One line of a game's log. The log is the save file.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Entry<G: Machine> {
    #[serde(rename = "v", default = "first_version")]
    version: u32,
    pub seq: u32,
    pub at: Millis,
    pub event: Event<G::Setup, G::Move>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    decisions: Vec<Decision>,
    /// What version 1 has in place of `decisions`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    rolls: Vec<u32>,
}

fn first_version() -> u32 {
    1
}

impl<G: Machine> Entry<G> {
    fn take_script(&mut self) -> Result<Script, ReplayError> {
        match self.version {
            1 => Ok(Script::Rolls(std::mem::take(&mut self.rolls).into())),
            LOG_VERSION => Ok(Script::Decisions(std::mem::take(&mut self.decisions).into())),
            other => Err(ReplayError::Version(other)),
        }
    }
}

/// Why what was stored of a game does not give that game back.
#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("it cannot be read: {0}")]
    Unreadable(#[from] serde_json::Error),
    #[error("its version, {0}, is not known")]
    Version(u32),
    #[error("its log does not begin with a game that can be played")]
    NoStart,
    #[error("entry {seq} of its log is refused: {refusal:?}")]
    Refused { seq: u32, refusal: Refusal },
    #[error("entry {0} of its log does not come out as it did")]
    Differs(u32),
    #[error("its log and its results are of different questions or seats")]
    OtherResults,
}

/// Runs a game: numbers its prompts, enforces its deadline, holds its dice and writes its log.
/// Whatever changes the game returns the [`Entry`] to store before showing the change.
pub struct Table<G: Machine> {
    game: G,
    dice: Dice,
    prompt: u32,
    /// The time of the last entry. The game never sees time go back, though a system clock can.
    latest: Millis,
}

impl<G: Machine> Table<G> {
    pub fn start(setup: G::Setup, mut dice: Dice, now: Millis) -> (Table<G>, Entry<G>) {
        let game = G::start(setup.clone(), &mut dice, now);
        let mut table = Table { game, dice, prompt: 0, latest: now };
        let entry = table.log(Event::Start(setup), now);
        (table, entry)
    }

    /// Rebuilds a game from its log; `dice` serve the moves still to come.
    pub fn replay(
        log: impl IntoIterator<Item = Entry<G>>,
        mut dice: Dice,
    ) -> Result<Table<G>, ReplayError> {
        let mut log = log.into_iter();
        let mut first = log.next().ok_or(ReplayError::NoStart)?;
        dice.begin_script(first.take_script()?);
        let game = match first.event {
            Event::Start(setup) if first.seq == 0 && G::can_start(&setup) => {
                G::start(setup, &mut dice, first.at)
            }
            _ => return Err(ReplayError::NoStart),
        };
        dice.take_decisions();
        if !dice.end_script() {
            return Err(ReplayError::Differs(0));
        }
        let mut table = Table { game, dice, prompt: 1, latest: first.at };
        log.try_for_each(|entry| table.follow(entry))?;
        Ok(table)
    }

    /// Does again what another table logged, which must be the next entry of this game.
    pub fn follow(&mut self, mut entry: Entry<G>) -> Result<(), ReplayError> {
        self.dice.begin_script(entry.take_script()?);
        let seq = entry.seq;
        let again = match entry.event {
            Event::Start(_) => Ok(None),
            Event::Move(mv) => self.play(seq, mv, entry.at).map(Some),
            Event::Deadline => Ok(self.tick(entry.at)),
            Event::Resume => Ok(Some(self.resume(entry.at))),
        };
        let has_same_luck = self.dice.end_script();
        match again {
            Ok(Some(again)) if has_same_luck && again.seq == seq => Ok(()),
            Ok(_) => Err(ReplayError::Differs(seq)),
            Err(refusal) => Err(ReplayError::Refused { seq, refusal }),
        }
    }

    /// The number that the next move must name, so that a late or repeated one is refused.
    pub fn prompt(&self) -> u32 {
        self.prompt
    }

    /// The time of the last entry.
    pub fn latest(&self) -> Millis {
        self.latest
    }

    pub fn play(&mut self, prompt: u32, mv: G::Move, now: Millis) -> Result<Entry<G>, Refusal> {
        let now = now.max(self.latest);
        if prompt != self.prompt || self.is_due(now) {
            return Err(Refusal::Stale);
        }
        self.dice.take_decisions();
        self.game.play(mv.clone(), &mut self.dice, now)?;
        Ok(self.log(Event::Move(mv), now))
    }

    /// Lets the deadline take effect, if it has passed.
    pub fn tick(&mut self, now: Millis) -> Option<Entry<G>> {
        let now = now.max(self.latest);
        self.is_due(now).then(|| {
            self.game.expire();
            self.log(Event::Deadline, now)
        })
    }

    /// Takes up a suspended game. The entry also makes stale any move from where it was left.
    pub fn resume(&mut self, now: Millis) -> Entry<G> {
        self.game.resume();
        self.log(Event::Resume, now.max(self.latest))
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.game.deadline()
    }

    fn is_due(&self, now: Millis) -> bool {
        self.deadline().is_some_and(|deadline| deadline <= now)
    }

    fn log(&mut self, event: Event<G::Setup, G::Move>, at: Millis) -> Entry<G> {
        let (seq, decisions) = (self.prompt, self.dice.take_decisions());
        let entry = Entry { version: LOG_VERSION, seq, at, event, decisions, rolls: Vec::new() };
        self.prompt += 1;
        self.latest = at;
        entry
    }
}

impl<G: Game> Table<G> {
    pub fn view(&self, lang: Lang, now: Millis) -> G::View {
        self.game.view(lang, now.max(self.latest))
    }

    pub fn kind(&self) -> Kind {
        self.game.kind()
    }

    pub fn outcome(&self) -> Option<Outcome<G::Summary>> {
        self.game.outcome()
    }

    /// For the store, never for a client: the questions carry their keys.
    pub fn questions(&self) -> Vec<Met> {
        self.game.questions()
    }
}

impl<M: Machine> Table<M> {
    /// A table whose next entry has the number `prompt`, and whose last was made at `latest`.
    pub(crate) fn around(game: M, dice: Dice, prompt: u32, latest: Millis) -> Table<M> {
        Table { game, dice, prompt, latest }
    }

    pub(crate) fn machine(&self) -> &M {
        &self.game
    }

    pub(crate) fn machine_mut(&mut self) -> &mut M {
        &mut self.game
    }
}
