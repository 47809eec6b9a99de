//! Rooms. Every choice question's right option reads `good`, and every ordering is `1`, `2`, `3`.

mod admission;
mod allowed;
mod buzzers;
mod corrections;
mod everyone;
mod fairness;
mod kinds;
mod levels;
mod nights;
mod races;
mod results;
mod show;
mod simulation;
mod voice;

use hotseat_rules::room::{
    Act, Asked, Command, GameSetup, Lineup, Move, Pace, Phase, Results, Room, RoundSetup,
    RoundTerms, SeatId, Source, Turn, Twist,
};
use hotseat_rules::{Dice, Draft, Key, Lang, Millis, Question, Refusal, Response, Table};

use crate::support::{draft, kbc, question, written};

fn ordering(text: &str) -> Question {
    Draft { key: Key::Order, ..draft(text, &["1", "2", "3"]) }.try_into().unwrap()
}

fn game_setup(lineup: Lineup) -> GameSetup {
    let (title, tie_breaks, look, levels) = Default::default();
    GameSetup {
        title,
        look,
        levels,
        lineup,
        speed: true,
        rehearsal: false,
        jokers: false,
        tie_breaks,
    }
}

/// Questions of 20 s, called `{name}0` and so on.
fn everyone(name: &str, count: usize) -> GameSetup {
    let timed =
        |index| Draft { seconds: Some(20), ..question(&format!("{name}{index}"), 0).into_draft() };
    game_setup(Lineup::Everyone {
        questions: (0..count).map(|index| timed(index).try_into().unwrap()).collect(),
    })
}

/// Written questions whose answer is `yes`.
fn typed(name: &str, count: usize) -> Vec<Question> {
    (0..count).map(|index| written(Key::Typed, &format!("{name}{index}"), "yes")).collect()
}

/// A round for 2 points a question.
fn round(lineup: Lineup, twist: Option<Twist>, pace: Pace) -> RoundSetup {
    RoundSetup {
        terms: RoundTerms { points: Some(2), twist, pace, ..RoundTerms::default() },
        lineup,
    }
}

/// With jokers and two tie-breaks whose answer is 100, and no points for speed.
fn night(rounds: Vec<RoundSetup>) -> GameSetup {
    let tie_breaks = ["tie0", "tie1"].map(|text| written(Key::Nearest, text, "100")).into();
    GameSetup { speed: false, jokers: true, tie_breaks, ..game_setup(Lineup::Night(rounds)) }
}

fn show(pool: Vec<Question>) -> GameSetup {
    let reserve = (0..10)
        .map(|index| question(&format!("reserve{index}"), 1 + index % 5).as_choice().unwrap())
        .collect();
    let rules = kbc(16).rules;
    game_setup(Lineup::Show {
        rules,
        pool,
        reserve,
        fillers: [].into(),
        set: None,
        finger_seconds: Some(20),
        finals: Vec::new(),
        preference: hotseat_rules::quiz::Preference::new(Lang::En, None),
        finale: false,
    })
}

/// Eighty choice questions and five orderings.
fn pool(name: &str) -> Vec<Question> {
    let choices = (0..80).map(|index| question(&format!("{name}{index}"), 1 + index % 5));
    choices.chain((0..5).map(|index| ordering(&format!("{name}-order{index}")))).collect()
}

/// A room and what is stored of it. A player's token and first name are the same word.
struct Hall {
    table: Table<Room>,
    facts: Vec<String>,
    /// The latest checkpoint, how many facts came before it, and the log since.
    checkpoint: (String, usize),
    log: Vec<String>,
    now: Millis,
    links: u32,
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap()
}

fn results_of(facts: &[String]) -> Results {
    let mut results = Results::default();
    facts.iter().for_each(|fact| results.apply(serde_json::from_str(fact).unwrap()).unwrap());
    results
}

impl Hall {
    fn new(game_setup: GameSetup, players: &[&str]) -> Hall {
        Hall::seeded(game_setup, players, 1)
    }

    fn seeded(game_setup: GameSetup, players: &[&str], seed: u64) -> Hall {
        let (table, _) = Table::start(game_setup, Dice::seeded(seed), 0);
        let (facts, checkpoint, log) = Default::default();
        let mut hall = Hall { table, facts, checkpoint, log, now: 0, links: 0 };
        hall.store(None);
        hall.make_checkpoint();
        players.iter().for_each(|name| hall.enter(name).unwrap());
        hall
    }

    fn room(&self) -> &Room {
        self.table.room()
    }

    fn store(&mut self, entry: Option<hotseat_rules::Entry<Room>>) {
        self.log.extend(entry.as_ref().map(json));
        self.facts.extend(self.table.take_facts().iter().map(json));
    }

    fn make_checkpoint(&mut self) {
        self.checkpoint = (self.table.checkpoint().unwrap(), self.facts.len());
        self.log.clear();
    }

    fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        let entry = self.table.play(self.table.prompt(), mv, self.now)?;
        self.store(Some(entry));
        Ok(())
    }

    fn wait(&mut self, millis: Millis) {
        self.now += millis;
        let entry = self.table.tick(self.now);
        self.store(entry);
    }

    /// Loaded as a server loads it, with other dice.
    fn replayed(&self) -> Table<Room> {
        let (checkpoint, earlier) = &self.checkpoint;
        let dice = Dice::seeded(self.log.len() as u64);
        let mut table =
            Table::restore(checkpoint, results_of(&self.facts[..*earlier]), dice).unwrap();
        for line in &self.log {
            table.follow(serde_json::from_str(line).unwrap()).expect("the log does not replay");
        }
        let again: Vec<String> = table.take_facts().iter().map(json).collect();
        assert_eq!(again, self.facts[*earlier..], "a follower would show other results");
        table.adopt(&mut results_of(&self.facts)).unwrap();
        table
    }

    /// The server dies, and comes back this much later.
    fn restart(&mut self, millis: Millis) {
        self.now += millis;
        self.table = self.replayed();
        let entry = self.table.resume(self.now);
        self.store(Some(entry));
    }

    /// The same, and the phones come back and the host goes on.
    fn restart_and_go_on(&mut self, millis: Millis) {
        self.restart(millis);
        let phones = self.room().roster("").filter(|it| it.phone);
        let names: Vec<String> = phones.map(|it| it.name.to_owned()).collect();
        names.iter().for_each(|name| self.enter(name).unwrap());
        self.order(Command::Pause(false));
    }

    fn all_turns(&self) -> Vec<&Turn> {
        self.room().results().games().iter().flat_map(|game| game.turns()).collect()
    }

    fn teams(&self) -> Vec<(String, i64)> {
        self.room().results().all_teams().into_iter().map(|team| (team.name, team.score)).collect()
    }

    fn seat(&self, name: &str) -> SeatId {
        self.room().seat_of(name).unwrap()
    }

    fn enter(&mut self, name: &str) -> Result<(), Refusal> {
        self.enter_from(name, Source::default())
    }

    fn enter_from(&mut self, name: &str, source: Source) -> Result<(), Refusal> {
        self.links += 1;
        self.play(Move::Enter {
            returning: false,
            token: name.into(),
            name: Some(name.into()),
            link: self.links,
            source,
        })
    }

    fn leave(&mut self, name: &str) {
        let seat = self.seat(name);
        self.play(Move::Leave { seat, link: self.room().link(seat).unwrap().unwrap() }).unwrap();
    }

    fn try_order(&mut self, order: Command) -> Result<(), Refusal> {
        self.play(Move::Command { prompt: None, command: order })
    }

    #[track_caller]
    fn order(&mut self, order: Command) -> Phase {
        self.try_order(order).unwrap();
        self.phase()
    }

    fn act(&mut self, name: &str, act: Act) -> Result<(), Refusal> {
        self.play(Move::Act { seat: self.seat(name), question: self.room().scene().question, act })
    }

    fn phase(&self) -> Phase {
        self.room().scene().phase
    }

    fn shown(&self) -> hotseat_rules::Shown {
        match self.room().asked(Lang::En) {
            Some(Asked::Question(shown)) => shown,
            other => panic!("no question is shown: {other:?}"),
        }
    }

    fn option(&self, text: &str) -> usize {
        self.shown().options.iter().position(|option| option == text).unwrap()
    }

    /// The answer that reads so: `good`, or `1 2 3`.
    fn choice(&self, texts: &str) -> Act {
        Act::Answer(Response::Options(texts.split(' ').map(|text| self.option(text)).collect()))
    }

    #[track_caller]
    fn answer(&mut self, name: &str, texts: &str) -> Phase {
        self.act(name, self.choice(texts)).unwrap();
        self.phase()
    }

    fn try_write(&mut self, name: &str, text: &str) -> Result<(), Refusal> {
        self.act(name, Act::Answer(Response::Text(text.into())))
    }

    /// Opens the next question, has each player in the order of joining write theirs or nothing, and reveals it.
    #[track_caller]
    fn ask(&mut self, texts: &[&str]) -> Vec<i64> {
        self.order(Command::Next);
        self.all_write(texts);
        if self.phase() == Phase::Open {
            self.order(Command::Reveal);
        }
        self.scores()
    }

    #[track_caller]
    fn all_write(&mut self, texts: &[&str]) {
        let names: Vec<String> = self.room().roster("").map(|it| it.name.to_owned()).collect();
        for (name, text) in names.iter().zip(texts).filter(|it| !it.1.is_empty()) {
            self.try_write(name, text).unwrap();
        }
    }

    /// In the order of joining.
    fn scores(&self) -> Vec<i64> {
        let room = self.room();
        room.roster("").map(|listed| room.own(listed.seat).unwrap().score.points).collect()
    }
}
