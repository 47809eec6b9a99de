use hotseat_content::Words;
use hotseat_play::phrases;
use hotseat_rules::number as rules;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::mirror;

mirror!(pub Verdict = rules::Verdict { Higher, Lower, Correct });

/// Both ends included.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Range {
    pub low: String,
    pub high: String,
}

impl From<&rules::Range> for Range {
    fn from(range: &rules::Range) -> Range {
        Range { low: range.low().to_string(), high: range.high().to_string() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Attempt {
    pub guess: String,
    /// `higher` means that the secret is above the guess.
    pub verdict: Verdict,
}

impl From<&rules::Attempt> for Attempt {
    fn from(attempt: &rules::Attempt) -> Attempt {
        Attempt { guess: attempt.guess.to_string(), verdict: attempt.verdict.into() }
    }
}

#[derive(Serialize, ToSchema)]
struct NumberResult {
    found: bool,
    secret: String,
    score: u64,
    /// How the score came about, and the coach's last word.
    remarks: Vec<String>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct NumberView {
    range: Range,
    possible: Range,
    attempts: u32,
    ideal: u64,
    /// The latest attempts, the newest last.
    recent: Vec<Attempt>,
    /// What is still possible after the last attempt, in words.
    comment: Option<String>,
    coach: bool,
    /// The coach's remarks on the last attempt, and the best next guess.
    coaching: Vec<String>,
    best: Option<String>,
    result: Option<NumberResult>,
}

impl NumberView {
    pub(crate) fn of(view: &rules::View, words: Words) -> NumberView {
        let last = view.recent.last();
        let result = match &view.phase {
            rules::Phase::Guessing => None,
            rules::Phase::Found { score } => {
                let against =
                    view.coach.then(|| phrases::against_ideal(&view.range, view.attempts));
                let remarks = [phrases::attempts(view, words)].into_iter().chain(against);
                let (secret, remarks) =
                    (view.possible.low().to_string(), remarks.map(|m| words.say(&m)).collect());
                Some(NumberResult { found: true, secret, score: *score, remarks })
            }
            rules::Phase::GaveUp { secret } => Some(NumberResult {
                found: false,
                secret: secret.to_string(),
                score: 0,
                remarks: Vec::new(),
            }),
        };
        let coaching = last.filter(|_| view.coach).map(|attempt| phrases::coaching(attempt, words));
        NumberView {
            range: (&view.range).into(),
            possible: (&view.possible).into(),
            attempts: view.attempts,
            ideal: view.range.ideal_attempts(),
            recent: view.recent.iter().map(Attempt::from).collect(),
            comment: last.map(|attempt| words.say(&phrases::verdict(attempt, words).1)),
            coach: view.coach,
            coaching: coaching.iter().flatten().map(|remark| words.say(remark)).collect(),
            best: (view.coach && result.is_none()).then(|| view.possible.middle().to_string()),
            result,
        }
    }
}
