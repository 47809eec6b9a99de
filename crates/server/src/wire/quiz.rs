use hotseat_content::{Message, Words};
use hotseat_play::phrases;
use hotseat_rules::quiz as rules;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::mirror;
use super::question::{Question, Reveal};

mirror!(pub Lifeline = rules::Lifeline { Fifty, Audience, Phone, Flip, Expert, Dip });
mirror!(pub Confidence = rules::Confidence { Guessing, Fairly, Sure });
mirror!(pub Ending = rules::Ending { Won, Wrong, WalkedAway, OutOfTime, Forfeited });

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum QuizPhase {
    Asking,
    /// The answer was right. `next` brings the next question, and `quit` walks away.
    Climbed,
    /// Walked away, with the result stored. `answer` guesses for no stakes, and `next` declines.
    Parting,
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Rung {
    pub prize: String,
    pub milestone: bool,
}

impl Rung {
    pub(crate) fn of(rung: &rules::Rung, words: Words) -> Rung {
        Rung { prize: words.prize(Some(&rung.prize)), milestone: rung.milestone }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum LifelineState {
    Ready,
    Spent,
    Locked,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct LifelineView {
    pub lifeline: Lifeline,
    pub name: String,
    pub effect: String,
    pub state: LifelineState,
    /// "ready", "used" or "from question 6"
    pub state_said: String,
}

/// In milliseconds, as they stood when the reply was made.
#[derive(Serialize, ToSchema)]
struct Clock {
    left: i64,
    total: i64,
    running: bool,
    /// When the game ends if no move comes. A held clock goes on by itself once its hold is used up.
    expires_in: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Share {
    pub option: usize,
    pub percent: u8,
}

/// What a lifeline gave on this question. Advice holds the clock until `release`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Aid {
    Fifty,
    Poll {
        shares: Vec<Share>,
    },
    Friend {
        option: usize,
        confidence: Confidence,
        says: String,
    },
    Expert {
        option: usize,
        confidence: Confidence,
        says: String,
    },
    Flip {
        old: Box<Reveal>,
    },
    Dip,
    /// The wrong first try of a double dip.
    Missed {
        option: usize,
    },
}

#[derive(Serialize, ToSchema)]
struct QuizResult {
    ending: Ending,
    /// Null when nothing was won.
    prize: Option<String>,
    farewell: String,
    /// Every question shown, once the phase is `over`.
    review: Vec<Reveal>,
    /// The guess made for no stakes.
    idle_guess: Option<usize>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct QuizView {
    phase: QuizPhase,
    /// From the bottom up.
    ladder: Vec<Rung>,
    /// The rules in a paragraph.
    rules: String,
    /// The present question's number, from 1.
    number: usize,
    /// "Question 3 of 16, for ₹3,000"
    stakes: String,
    /// The host's remarks: before an answer, what is special about the question; after, praise.
    remarks: Vec<String>,
    question: Question,
    /// The options that can still be chosen.
    standing: Vec<usize>,
    aids: Vec<Aid>,
    dipping: bool,
    lifelines: Vec<LifelineView>,
    clock: Option<Clock>,
    correct: usize,
    winnings: String,
    safe: String,
    /// The present question's answer, once it is no secret.
    reveal: Option<Reveal>,
    result: Option<QuizResult>,
}

impl QuizView {
    pub(crate) fn of(view: &rules::View, expires_in: Option<i64>, words: Words) -> QuizView {
        let result =
            |summary: &rules::Summary, review: &[hotseat_rules::Reveal], idle_guess| QuizResult {
                ending: summary.ending.into(),
                prize: summary.prize.as_ref().map(|prize| words.prize_aloud(Some(prize))),
                farewell: words.say(&phrases::farewell(summary, words)),
                review: review.iter().map(|reveal| Reveal::of(reveal, words)).collect(),
                idle_guess,
            };
        let (phase, result) = match &view.phase {
            rules::Phase::Asking => (QuizPhase::Asking, None),
            rules::Phase::Climbed { .. } => (QuizPhase::Climbed, None),
            rules::Phase::Parting { summary } => {
                (QuizPhase::Parting, Some(result(summary, &[], None)))
            }
            rules::Phase::Over { summary, review, idle_guess } => {
                (QuizPhase::Over, Some(result(summary, review, *idle_guess)))
            }
        };
        QuizView {
            phase,
            ladder: view.ladder.iter().map(|rung| Rung::of(rung, words)).collect(),
            rules: words.say(&phrases::quiz_rules(&view.ladder, words)),
            number: view.number,
            stakes: words.say(&phrases::stakes(view, words)),
            remarks: remarks(view, words).iter().map(|remark| words.say(remark)).collect(),
            question: Question::of(&view.question, words),
            standing: view.standing.clone(),
            aids: view.aids.iter().map(|given| aid(given, view, words)).collect(),
            dipping: view.dipping,
            lifelines: view
                .lifelines
                .iter()
                .map(|&(name, state)| lifeline(name, state, words))
                .collect(),
            clock: view.clock.map(|rules::ClockView { left, total, running }| Clock {
                left,
                total,
                running,
                expires_in,
            }),
            correct: view.correct,
            winnings: words.prize(view.winnings.as_ref()),
            safe: words.prize(view.safe.as_ref()),
            reveal: view.reveal().map(|reveal| Reveal::of(reveal, words)),
            result,
        }
    }
}

pub(crate) fn remarks(view: &rules::View, words: Words) -> Vec<Message> {
    match view.reveal() {
        None if view.phase == rules::Phase::Asking => {
            phrases::lead_in(view, words).into_iter().collect()
        }
        Some(reveal) if reveal.is_right() => {
            let praise = phrases::praise(view.number, view.ladder.len());
            [praise].into_iter().chain(phrases::milestone(view, words)).collect()
        }
        _ => Vec::new(),
    }
}

pub(crate) fn lifeline(
    lifeline: rules::Lifeline,
    state: rules::LifelineState,
    words: Words,
) -> LifelineView {
    LifelineView {
        lifeline: lifeline.into(),
        name: words.say(&phrases::lifeline_name(lifeline)),
        effect: words.say(&phrases::lifeline_effect(lifeline)),
        state: match state {
            rules::LifelineState::Ready => LifelineState::Ready,
            rules::LifelineState::Spent => LifelineState::Spent,
            rules::LifelineState::Locked { .. } => LifelineState::Locked,
        },
        state_said: words.say(&phrases::lifeline_state(state)),
    }
}

pub(crate) fn aid(aid: &rules::Aid, view: &rules::View, words: Words) -> Aid {
    match *aid {
        rules::Aid::Fifty => Aid::Fifty,
        rules::Aid::Poll(ref shares) => Aid::Poll {
            shares: shares.iter().map(|&(option, percent)| Share { option, percent }).collect(),
        },
        rules::Aid::Friend(advice) => Aid::Friend {
            option: advice.option,
            confidence: advice.confidence.into(),
            says: words.say(&phrases::friend_says(advice, &view.question)),
        },
        rules::Aid::Expert(advice) => Aid::Expert {
            option: advice.option,
            confidence: advice.confidence.into(),
            says: words.say(&phrases::expert_says(advice, &view.question)),
        },
        rules::Aid::Flip(ref old) => Aid::Flip { old: Box::new(Reveal::of(old, words)) },
        rules::Aid::Dip => Aid::Dip,
        rules::Aid::Missed(option) => Aid::Missed { option },
    }
}
