use serde::{Deserialize, Serialize};

use super::clock::Clock;
use super::put::Put;
use super::{Aid, Hand, Lifeline, Prize, Rules, Rung, View};
use crate::{ChoiceQuestion, Dice, Game, Kind, Lang, Machine, Met, Millis, Outcome, Refusal, Tier};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub rules: Rules,
    /// At least one question. Those beyond the top rung are not asked.
    pub hand: Hand,
    /// The most seconds that the clock may be held on one question.
    pub hold_limit: Option<u32>,
}

impl Setup {
    /// The rungs that will be played: with too few questions, those at the bottom are dropped.
    pub fn ladder(&self) -> &[Rung] {
        &self.rules.rungs[self.dropped()..]
    }

    pub fn dropped(&self) -> usize {
        self.rules.rungs.len().saturating_sub(self.hand.questions.len())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// Locks in an option; after walking away, guesses at it for no stakes.
    Answer(usize),
    Use(Lifeline),
    /// Stops the clock while the ladder or the help is shown. A helper's advice does so itself.
    Hold,
    Release,
    /// Goes on from a right answer, or declines the guess for no stakes.
    Next,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    Wrong,
    WalkedAway,
    OutOfTime,
    /// Left, or ran out of time, in a double dip: as bad as a wrong answer.
    Forfeited,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub ending: Ending,
    pub prize: Option<Prize>,
    pub correct: usize,
    pub questions: usize,
}

impl Summary {
    /// The result of a game that ended so, after `climbed` right answers.
    pub(crate) fn of(rules: &Rules, climbed: usize, ending: Ending) -> Summary {
        let prize = rules.prize(rung_kept(rules, climbed, ending));
        Summary { ending, prize, correct: climbed, questions: rules.rungs.len() }
    }
}

fn rung_kept(rules: &Rules, climbed: usize, ending: Ending) -> usize {
    match ending {
        Ending::Wrong | Ending::Forfeited => rules.safe_rung(climbed),
        Ending::Won | Ending::WalkedAway | Ending::OutOfTime => climbed,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum State {
    Asking,
    Climbed,
    /// The result is settled, but the open question's answer is still secret.
    Parting(Ending),
    Over(Ending),
}

/// Like [`Aid`], but a flipped question is worded only when it is viewed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) enum Given {
    Aid(Aid),
    Flip,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Quiz {
    pub(super) rules: Rules,
    pub(super) dropped: usize,
    /// The questions to come, the next one last.
    pub(super) coming: Vec<ChoiceQuestion>,
    pub(super) spares: Vec<ChoiceQuestion>,
    hold_limit: Option<u32>,
    /// Every question shown, flipped ones too; the last is the present one.
    pub(super) asked: Vec<Put>,
    #[serde(rename = "stage")]
    pub(super) state: State,
    pub(super) climbed: usize,
    /// The present question's place on the ladder, from 0.
    pub(super) index: usize,
    pub(super) standing: Vec<usize>,
    pub(super) given: Vec<Given>,
    pub(super) spent: Vec<Lifeline>,
    pub(super) clock: Option<Clock>,
    pub(super) idle_guess: Option<usize>,
}

impl Machine for Quiz {
    type Setup = Setup;
    type Move = Move;

    fn can_start(setup: &Setup) -> bool {
        !setup.hand.questions.is_empty() && !setup.rules.rungs.is_empty()
    }

    fn start(setup: Setup, dice: &mut Dice, now: Millis) -> Quiz {
        let dropped = setup.dropped();
        let Setup { mut rules, hand: Hand { mut questions, spares }, hold_limit } = setup;
        questions.truncate(rules.rungs.len());
        rules.rungs.drain(..dropped);
        questions.reverse();
        let mut quiz = Quiz {
            rules,
            dropped,
            coming: questions,
            spares,
            hold_limit,
            asked: Vec::new(),
            state: State::Asking,
            climbed: 0,
            index: 0,
            standing: Vec::new(),
            given: Vec::new(),
            spent: Vec::new(),
            clock: None,
            idle_guess: None,
        };
        quiz.ask_next(dice, now);
        quiz
    }

    fn play(&mut self, mv: Move, dice: &mut Dice, now: Millis) -> Result<(), Refusal> {
        match (self.state, mv) {
            (State::Asking | State::Parting(_), Move::Answer(option))
                if !self.standing.contains(&option) =>
            {
                return Err(Refusal::NotOffered);
            }
            (State::Asking, Move::Answer(option)) => self.lock_in(option, now),
            (State::Asking, Move::Use(lifeline)) => self.use_lifeline(lifeline, dice, now)?,
            (State::Asking, Move::Hold) => self.clock.as_mut().ok_or(Refusal::NotNow)?.hold(now),
            (State::Asking, Move::Release) => {
                self.clock.as_mut().ok_or(Refusal::NotNow)?.release(now);
            }
            (State::Asking, Move::Quit) => self.leave(Ending::WalkedAway),
            (State::Climbed, Move::Next) => self.ask_next(dice, now),
            (State::Climbed, Move::Quit) => self.state = State::Over(Ending::WalkedAway),
            (State::Parting(ending), Move::Answer(option)) => {
                self.idle_guess = Some(option);
                self.state = State::Over(ending);
            }
            (State::Parting(ending), Move::Next | Move::Quit) => self.state = State::Over(ending),
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn deadline(&self) -> Option<Millis> {
        if self.is_asking() { self.clock?.deadline() } else { None }
    }

    fn expire(&mut self) {
        self.leave(Ending::OutOfTime);
    }

    fn resume(&mut self) {
        if let Some(clock) = &mut self.clock {
            clock.void_hold();
        }
    }
}

impl Game for Quiz {
    type View = View;
    type Summary = Summary;

    fn kind(&self) -> Kind {
        Kind::Quiz
    }

    fn view(&self, lang: Lang, now: Millis) -> View {
        View::of(self, lang, now)
    }

    fn outcome(&self) -> Option<Outcome<Summary>> {
        let (State::Parting(ending) | State::Over(ending)) = self.state else { return None };
        Some(Outcome {
            score: self.rules.score(self.rung_held()),
            tiebreak: -(self.climbed as i64),
            ranked: true,
            summary: Summary::of(&self.rules, self.climbed, ending),
        })
    }

    fn questions(&self) -> Vec<Met> {
        self.asked.iter().map(Put::met).collect()
    }
}

impl Quiz {
    pub(super) fn present(&self) -> &Put {
        &self.asked[self.asked.len() - 1]
    }

    /// The rung whose prize the player has now.
    pub(super) fn rung_held(&self) -> usize {
        match self.state {
            State::Over(ending) => rung_kept(&self.rules, self.climbed, ending),
            _ => self.climbed,
        }
    }

    fn ask_next(&mut self, dice: &mut Dice, now: Millis) {
        if let Some(question) = self.coming.pop() {
            self.index = self.climbed;
            self.ask(question, dice, now);
        }
    }

    pub(super) fn ask(&mut self, question: ChoiceQuestion, dice: &mut Dice, now: Millis) {
        self.standing = (0..question.option_count()).collect();
        self.asked.push(Put::open(question.shuffled(dice)));
        self.given.clear();
        let seconds = self.rules.seconds(self.index);
        self.clock = seconds.map(|seconds| Clock::start(seconds, self.hold_limit, now));
        self.state = State::Asking;
    }

    fn lock_in(&mut self, option: usize, now: Millis) {
        let right = self.present().question.answer() == option;
        if !right && matches!(self.given.last(), Some(Given::Aid(Aid::Dip))) {
            self.standing.retain(|&other| other != option);
            self.give(Aid::Missed(option), now);
            return;
        }
        if let Some(present) = self.asked.last_mut() {
            present.chosen = Some(option);
        }
        self.climbed += usize::from(right);
        self.state = match (right, self.coming.is_empty()) {
            (false, _) => State::Over(Ending::Wrong),
            (true, true) => State::Over(Ending::Won),
            (true, false) => State::Climbed,
        };
    }

    pub(super) fn leave(&mut self, ending: Ending) {
        self.state = match ending {
            _ if self.is_dipping() => State::Over(Ending::Forfeited),
            Ending::WalkedAway => State::Parting(ending),
            _ => State::Over(ending),
        };
    }

    /// The present question's, or else that of its place on the ladder.
    pub(crate) fn tier(&self) -> Tier {
        self.present().question.tier.unwrap_or(Tier::of_step(self.index, self.rules.rungs.len()))
    }
}
