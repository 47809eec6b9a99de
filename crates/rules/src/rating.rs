//! How much a player knows, on one scale with how hard the built-in questions are.
//!
//! It is Elo's rating, with an allowance for lucky guesses. An ordinary adult is at about 1,000.

use std::collections::BTreeMap;

use crate::{Level, Tier};

/// Fewer answers than this say too little to show.
const FIRST_SHOWN: usize = 5;
/// A rating takes this many answers to settle. What it gains before that is no progress.
const SETTLED: usize = 20;
/// A change is counted over at most this many answers.
const RECENT: usize = 50;
/// The next level is earned by so many right, out of the latest answers to the two easiest tiers.
const EARNED: (usize, usize) = (28, 30);

/// Where a level's first tier lies on the scale, and how far apart its tiers are.
fn scale(level: Level) -> (f64, f64) {
    match level {
        Level::Child => (300.0, 100.0),
        Level::Junior => (400.0, 150.0),
        Level::Adult | Level::Expert => (600.0, 200.0),
    }
}

/// The rating of a player who knows half of such questions.
fn difficulty(level: Level, tier: Tier) -> f64 {
    let (first, gap) = scale(level);
    first + gap * tier.index() as f64
}

/// The chance of a blind guess among so many options. A question that is answered in writing has none.
pub fn luck(options: usize) -> f64 {
    if options == 0 { 0.0 } else { 1.0 / options as f64 }
}

/// A player's first answer to a question. A later one shows only that they remember it.
#[derive(Clone, Copy, Debug)]
pub struct FirstAnswer<'a> {
    /// These two are the question's own, whatever level it was asked at.
    pub level: Level,
    pub tier: Tier,
    pub category: &'a str,
    /// The question's [`luck`].
    pub luck: f64,
    pub right: bool,
}

/// A rating as it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Rating {
    pub value: i32,
    /// Over the latest answers, once it has settled.
    pub change: Option<i32>,
}

/// The rating at the start, and after each answer.
#[derive(Clone, Debug)]
struct Course(Vec<f64>);

impl Course {
    fn now(&self) -> f64 {
        self.0[self.0.len() - 1]
    }

    fn add(&mut self, answer: &FirstAnswer<'_>) {
        let gap = difficulty(answer.level, answer.tier) - self.now();
        let known = 1.0 / (1.0 + 10_f64.powf(gap / 400.0));
        let expected = answer.luck + (1.0 - answer.luck) * known;
        let weight = (2_400.0 / (self.0.len() + SETTLED) as f64).max(24.0);
        self.0.push(self.now() + weight * (f64::from(answer.right) - expected));
    }

    fn shown(&self) -> Option<Rating> {
        let answers = self.0.len() - 1;
        let since = answers.saturating_sub(RECENT).max(SETTLED);
        let change = (answers > since).then(|| (self.now() - self.0[since]).round() as i32);
        (answers >= FIRST_SHOWN).then(|| Rating { value: self.now().round() as i32, change })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Ratings {
    overall: Option<Course>,
    categories: BTreeMap<String, Course>,
}

impl Ratings {
    /// From answers that are in order, oldest first. A category starts from the overall rating.
    pub fn of(answers: &[FirstAnswer<'_>]) -> Ratings {
        let mut ratings = Ratings::default();
        for answer in answers {
            let start = || Course(vec![difficulty(answer.level, Tier::MIDDLE)]);
            let overall = ratings.overall.get_or_insert_with(start);
            let category = ratings.categories.entry(answer.category.to_owned());
            category.or_insert_with(|| Course(vec![overall.now()])).add(answer);
            overall.add(answer);
        }
        ratings
    }

    pub fn overall(&self) -> Option<Rating> {
        self.overall.as_ref()?.shown()
    }

    pub fn category(&self, category: &str) -> Option<Rating> {
        self.categories.get(category)?.shown()
    }

    /// By how many of its level's tiers such a question is above what the player knows half of.
    pub fn stretch(&self, level: Level, tier: Tier, category: &str) -> i8 {
        let course = self.categories.get(category).or(self.overall.as_ref());
        let rating = course.map_or(difficulty(level, Tier::MIDDLE), Course::now);
        ((difficulty(level, tier) - rating) / scale(level).1).round() as i8
    }
}

/// The level above this one, once its easy questions are no contest.
pub fn earned(level: Level, answers: &[FirstAnswer<'_>]) -> Option<Level> {
    let (needed, out_of) = EARNED;
    let easy = answers.iter().rev().filter(|it| it.level == level && it.tier < Tier::MIDDLE);
    let right = easy.take(out_of).filter(|answer| answer.right).count();
    Level::ALL.into_iter().find(|&next| next > level && right >= needed)
}
