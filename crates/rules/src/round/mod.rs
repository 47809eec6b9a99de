//! One question after another, with no clock and no lifelines: the daily challenge, the practice game,
//! a straight round of a bank that a ladder cannot ask, the three-lives run, and find the card.

mod setup;

use serde::{Deserialize, Serialize};

use crate::daily::Day;
use crate::question::Verdict;
use crate::{
    Dice, Game, Kind, Lang, Machine, Met, Millis, Outcome, Posed, Question, Refusal, Response,
    Reveal, Shown, run,
};

pub use setup::{Setup, Sort};

/// A word that was missed is called again after this many others.
const WORDS_BETWEEN: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// One option.
    Answer(usize),
    Respond(Response),
    /// In practice, counts a near miss as right.
    Count,
    Next,
    /// Ends the game, but for the daily challenge, which has one go and so waits to be taken up again.
    #[serde(rename = "leave")]
    Quit,
    /// Ends any of them, and the questions left count for nothing.
    #[serde(rename = "quit")]
    End,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    pub day: Option<Day>,
    /// Whether each answer given was right.
    pub marks: Vec<bool>,
    /// In a run, those that have been asked.
    pub questions: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<run::Standing>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub find: Option<Found>,
}

/// How a game of find the card stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    pub words: usize,
    /// How many were found when they were first called.
    pub at_once: usize,
    /// How long the player has looked, over all the calls.
    pub millis: Millis,
}

impl Summary {
    pub fn score(&self) -> i64 {
        match (self.run, self.find) {
            (Some(run), _) => run.points.into(),
            (_, Some(found)) => found.at_once as i64,
            _ => self.correct() as i64,
        }
    }

    pub fn correct(&self) -> usize {
        self.marks.iter().filter(|&&right| right).count()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    /// The present question's number, from 1.
    pub number: usize,
    pub question: Shown,
    /// The questions answered so far. It includes the present one once that is answered.
    pub review: Vec<Reveal>,
    pub summary: Summary,
    /// Whether the player may count the present near miss as right.
    pub may_count: bool,
    pub over: bool,
}

impl View {
    /// The present question's answer, once it is no secret.
    pub fn reveal(&self) -> Option<&Reveal> {
        self.review.get(self.number - 1)
    }
}

pub struct Round {
    kind: Kind,
    day: Option<Day>,
    /// The questions to come, the next one last.
    coming: Vec<Asked>,
    asked: Vec<Asked>,
    quit: bool,
    /// When the present question was shown, and how long the answers have taken.
    shown_at: Millis,
    taken: Millis,
}

struct Asked {
    /// As its bank has it.
    question: Question,
    posed: Posed,
    given: Option<(Response, Verdict)>,
    stretch: i8,
    is_repeat: bool,
}

impl Asked {
    fn new(question: Question, dice: &mut Dice) -> Asked {
        let posed = Posed::new(question.clone(), dice);
        Asked { question, posed, given: None, stretch: 0, is_repeat: false }
    }

    fn verdict(&self) -> Option<bool> {
        self.given.as_ref().map(|(_, verdict)| verdict.right)
    }

    fn reveal(&self, lang: Lang) -> Option<Reveal> {
        let (response, verdict) = self.given.as_ref()?;
        Some(Reveal::of(&self.posed, Some(response), *verdict, lang))
    }
}

impl Machine for Round {
    type Setup = Setup;
    type Move = Move;

    fn can_start(setup: &Setup) -> bool {
        !setup.questions.is_empty()
    }

    fn start(setup: Setup, dice: &mut Dice, now: Millis) -> Round {
        let Setup { questions, sort } = setup;
        let (kind, day, stretches) = (sort.kind(), sort.day(), sort.stretches());
        let pose = |(place, question)| Asked {
            stretch: stretches.get(place).copied().unwrap_or(0),
            ..Asked::new(question, dice)
        };
        let mut coming: Vec<Asked> = questions.into_iter().enumerate().rev().map(pose).collect();
        let asked = coming.pop().into_iter().collect();
        Round { kind, day, asked, coming, quit: false, shown_at: now, taken: 0 }
    }

    fn play(&mut self, mv: Move, dice: &mut Dice, now: Millis) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::NotNow);
        }
        let may_count = self.may_count();
        let present = self.asked.last_mut().ok_or(Refusal::NotNow)?;
        let mv = match mv {
            Move::Answer(option) => Move::Respond(Response::Options(vec![option])),
            other => other,
        };
        match (mv, &mut present.given) {
            (Move::Respond(response), None) => {
                present.posed.check(&response)?;
                let verdict = present.posed.mark_alone(&response);
                present.given = Some((response, verdict));
                self.taken += now - self.shown_at;
                if self.kind == Kind::Find && !verdict.right && !present.is_repeat {
                    let again =
                        Asked { is_repeat: true, ..Asked::new(present.question.clone(), dice) };
                    self.coming.insert(self.coming.len().saturating_sub(WORDS_BETWEEN), again);
                }
            }
            (Move::Count, Some((_, verdict))) if may_count => {
                (verdict.right, verdict.near) = (true, false)
            }
            (Move::Next, Some(_)) => match self.take_next() {
                Some(next) => {
                    self.asked.push(next);
                    self.shown_at = now;
                }
                None => self.quit = true,
            },
            (Move::Quit, _) => self.quit = self.day.is_none(),
            (Move::End, _) => self.quit = true,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }
}

impl Game for Round {
    type View = View;
    type Summary = Summary;

    fn kind(&self) -> Kind {
        self.kind
    }

    fn view(&self, lang: Lang, _: Millis) -> View {
        View {
            number: self.asked.len(),
            question: self.asked[self.asked.len() - 1].posed.shown(lang),
            review: self.asked.iter().filter_map(|asked| asked.reveal(lang)).collect(),
            may_count: self.may_count(),
            summary: self.summary(),
            over: self.is_over(),
        }
    }

    fn outcome(&self) -> Option<Outcome<Summary>> {
        let summary = self.is_over().then(|| self.summary())?;
        let (score, tiebreak) = (summary.score(), summary.find.map_or(0, |found| found.millis));
        let has_board = match self.kind {
            Kind::Run => !summary.marks.is_empty(),
            // Stopping early would save time, which breaks ties.
            Kind::Find => summary.marks.len() == summary.questions,
            _ => false,
        };
        Some(Outcome { score, tiebreak, ranked: self.day.is_some() || has_board, summary })
    }

    fn questions(&self) -> Vec<Met> {
        let met =
            |asked: &Asked| Met { question: asked.question.clone(), verdict: asked.verdict() };
        self.asked.iter().map(met).collect()
    }
}

impl Round {
    /// A last near miss keeps the game open, since its result can still change.
    fn is_over(&self) -> bool {
        let all_answered = self.coming.is_empty() && self.asked.iter().all(|it| it.given.is_some());
        let is_out = self.kind == Kind::Run && run::lives(&self.marks()) == 0;
        self.quit || is_out || (all_answered && !self.may_count())
    }

    /// The one that is nearest to the stretch that a run wants. In any other round they are all as near.
    fn take_next(&mut self) -> Option<Asked> {
        let wanted = run::stretch(&self.marks());
        let places = (0..self.coming.len()).rev();
        let nearest = places.min_by_key(|&at| self.coming[at].stretch.abs_diff(wanted))?;
        Some(self.coming.remove(nearest))
    }

    fn marks(&self) -> Vec<bool> {
        self.asked.iter().filter_map(Asked::verdict).collect()
    }

    fn may_count(&self) -> bool {
        let given = self.asked.last().and_then(|asked| asked.given.as_ref());
        self.kind == Kind::Practice && !self.quit && given.is_some_and(|(_, verdict)| verdict.near)
    }

    fn summary(&self) -> Summary {
        let (marks, is_run) = (self.marks(), self.kind == Kind::Run);
        let right = || self.asked.iter().filter(|asked| asked.verdict() == Some(true));
        let run = is_run.then(|| run::Standing {
            lives: run::lives(&marks),
            points: right().map(|asked| u32::from(asked.question.dealt_tier().get())).sum(),
        });
        let find = (self.kind == Kind::Find).then(|| Found {
            words: self.asked.iter().chain(&self.coming).filter(|it| !it.is_repeat).count(),
            at_once: right().filter(|asked| !asked.is_repeat).count(),
            millis: self.taken,
        });
        let questions = self.asked.len() + if is_run { 0 } else { self.coming.len() };
        Summary { day: self.day, marks, questions, run, find }
    }
}
