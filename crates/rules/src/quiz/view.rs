use serde::Serialize;

use super::game::{Given, State};
use super::{Aid, ClockView, Lifeline, LifelineState, Prize, Quiz, Rung, Summary};
use crate::{Game, Lang, Millis, Reveal, Shown};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "is", rename_all = "snake_case")]
pub enum Phase {
    Asking,
    /// The answer was right, and a further question waits.
    Climbed {
        reveal: Reveal,
    },
    /// The player has walked away, and may guess at the question for no stakes.
    Parting {
        summary: Summary,
    },
    Over {
        summary: Summary,
        /// Every question shown, the last one last.
        review: Vec<Reveal>,
        /// The guess made for no stakes.
        idle_guess: Option<usize>,
    },
}

/// The moves that can be made now. Front ends offer these, and work out none for themselves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Allowed {
    pub lock_in: bool,
    pub lifelines: Vec<Lifeline>,
    /// Leaving with the [`winnings`](View::winnings). In a double dip, to leave is to answer wrongly.
    pub walk_away: bool,
    /// In a room, the host's undoing of a lock-in, its verdict, a walk-away or the end of the clock.
    pub take_back: bool,
}

/// The quiz as its contestant sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct View {
    pub phase: Phase,
    pub ladder: Vec<Rung>,
    /// How many bottom rungs were dropped for want of questions.
    pub dropped: usize,
    /// The present question's number, from 1.
    pub number: usize,
    pub question: Shown,
    /// The options that can still be chosen.
    pub standing: Vec<usize>,
    pub aids: Vec<Aid>,
    pub dipping: bool,
    pub allowed: Allowed,
    pub lifelines: Vec<(Lifeline, LifelineState)>,
    pub clock: Option<ClockView>,
    pub correct: usize,
    /// What the player would leave with now.
    pub winnings: Option<Prize>,
    /// What a wrong answer would leave.
    pub safe: Option<Prize>,
}

impl Quiz {
    pub(crate) fn allowed(&self) -> Allowed {
        let is_asking = self.state == State::Asking;
        let is_usable = |lifeline: &Lifeline| is_asking && self.check_lifeline(*lifeline).is_ok();
        Allowed {
            lock_in: matches!(self.state, State::Asking | State::Parting(_)),
            lifelines: Lifeline::ALL.into_iter().filter(is_usable).collect(),
            walk_away: self.state == State::Climbed || (is_asking && !self.is_dipping()),
            take_back: false,
        }
    }
}

impl View {
    pub(super) fn of(quiz: &Quiz, lang: Lang, now: Millis) -> View {
        let phase = match (quiz.state, quiz.outcome().map(|outcome| outcome.summary)) {
            (State::Parting(_), Some(summary)) => Phase::Parting { summary },
            (_, Some(summary)) => Phase::Over {
                summary,
                review: quiz.asked.iter().map(|asked| asked.reveal(lang)).collect(),
                idle_guess: quiz.idle_guess,
            },
            (State::Climbed, None) => Phase::Climbed { reveal: quiz.present().reveal(lang) },
            (_, None) => Phase::Asking,
        };
        let aid = |given: &Given| match given {
            Given::Aid(aid) => aid.clone(),
            Given::Flip => Aid::Flip(Box::new(quiz.asked[quiz.asked.len() - 2].reveal(lang))),
        };
        let offered = |lifeline| Some((lifeline, quiz.lifeline_state(lifeline)?));
        View {
            phase,
            ladder: quiz.rules.rungs.clone(),
            dropped: quiz.dropped,
            number: quiz.index + 1,
            question: quiz.present().question.shown(lang),
            standing: quiz.standing.clone(),
            aids: quiz.given.iter().map(aid).collect(),
            dipping: quiz.is_dipping(),
            allowed: quiz.allowed(),
            lifelines: Lifeline::ALL.into_iter().filter_map(offered).collect(),
            clock: quiz.clock(now),
            correct: quiz.climbed,
            winnings: quiz.rules.prize(quiz.rung_held()),
            safe: quiz.rules.prize(quiz.rules.safe_rung(quiz.climbed)),
        }
    }

    /// The rung that the present question is for.
    pub fn rung(&self) -> &Rung {
        &self.ladder[self.number - 1]
    }

    /// The present question's answer, once it is no secret.
    pub fn reveal(&self) -> Option<&Reveal> {
        match &self.phase {
            Phase::Climbed { reveal } => Some(reveal),
            Phase::Over { review, .. } => review.last(),
            Phase::Asking | Phase::Parting { .. } => None,
        }
    }

    pub fn is_held(&self) -> bool {
        self.clock.is_some_and(|clock| !clock.running)
    }
}
