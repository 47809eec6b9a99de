//! Giving a question's answers their verdicts and their worth, and sorting written ones for the host.

use super::results::{Answer, Audience, Record};
use crate::{Figure, QuestionKind, Written};

impl Record {
    /// Marks all its answers together. A race's have their verdicts and their worth from its game, and
    /// one that was given aloud has them from the host.
    pub(super) fn mark(&mut self) {
        if !self.is_buzzed()
            && let Some(posed) = self.posed()
        {
            let responses: Vec<_> = self.answers.values().map(|answer| &answer.response).collect();
            let verdicts = posed.mark(&responses);
            let mut distances: Vec<f64> = verdicts.iter().map(|verdict| verdict.distance).collect();
            distances.sort_by(f64::total_cmp);
            let is_tie_break = matches!(self.audience, Audience::Tied(_));
            for (answer, verdict) in self.answers.values_mut().zip(verdicts) {
                (answer.right, answer.near) = (verdict.right, verdict.near);
                if is_tie_break {
                    answer.behind =
                        distances.partition_point(|&other| other < verdict.distance) as u32;
                }
            }
            for (seat, answer) in &mut self.answers {
                if let Some(own) = self.levels.get(seat).and_then(|level| self.others.get(level)) {
                    answer.right = own.mark_alone(&answer.response).right;
                }
            }
            self.settle_worth();
        }
        self.answers.values_mut().for_each(|answer| answer.allowed = None);
    }

    /// The written answers in groups, the nearest misses first.
    pub fn written(&self) -> Vec<Written<'_>> {
        let answers = self.answers.iter().map(|(&seat, it)| (seat, &it.response, it.right));
        self.posed().map(|posed| posed.written(answers)).unwrap_or_default()
    }

    /// For a nearest-number question: its answer, and the different guesses, the nearest first.
    pub fn guesses(&self) -> Option<(Figure, Vec<(Figure, Written<'_>)>)> {
        let posed =
            self.posed().filter(|posed| posed.question().kind() == QuestionKind::Nearest)?;
        let answer = Figure::read(posed.right(crate::Lang::En).text()?)?;
        let guesses =
            self.written().into_iter().filter_map(|it| Some((Figure::read(it.text)?, it)));
        let mut guesses: Vec<_> = guesses.collect();
        guesses.sort_by_key(|(_, written)| !written.right);
        Some((answer, guesses))
    }

    fn settle_worth(&mut self) {
        let (speed, full, contestant) = (self.speed, self.full, self.contestant());
        for (&seat, answer) in &mut self.answers {
            if answer.taken.is_some() || contestant == Some(seat) {
                let worth = if speed { worth_by_speed(answer, full) } else { full };
                answer.worth.get_or_insert(worth);
            }
        }
        let untimed = self.worth_with_no_phone();
        for answer in self.answers.values_mut() {
            answer.worth.get_or_insert(untimed);
        }
    }

    /// An answer on paper has no time. It is worth the average of the phones that were right, or else
    /// of all the phones, so that it neither beats them nor trails them.
    fn worth_with_no_phone(&self) -> i64 {
        let average = |only_right: bool| {
            let timed = self.answers.values().filter(|answer| answer.taken.is_some());
            let worths = timed.filter(|it| it.right || !only_right).filter_map(|it| it.worth);
            let (sum, count) = worths.fold((0, 0), |(sum, count), worth| (sum + worth, count + 1));
            i64::checked_div(sum + count / 2, count)
        };
        average(true).or(average(false)).unwrap_or(self.full)
    }
}

/// Full points × (1 − taken ÷ allowed ÷ 2), to the nearest point.
fn worth_by_speed(answer: &Answer, full: i64) -> i64 {
    match (answer.taken, answer.allowed) {
        (Some(taken), Some(allowed @ 1..)) => {
            let twice = 2 * allowed;
            (full * (twice - taken.min(allowed)) + allowed) / twice
        }
        _ => full,
    }
}
