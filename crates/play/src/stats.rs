//! A player's statistics, over finished games.

use std::collections::{BTreeMap, HashSet};

use hotseat_rules::quiz::{self, Prize};
use hotseat_rules::{Kind, Millis, Tier};
use hotseat_store::{Player, Record, Store, Tally};
use serde::Serialize;

use crate::{Error, daily, practice};

/// How many games the trend looks back over.
const TREND: u32 = 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Accuracy {
    pub answered: i64,
    pub correct: i64,
}

impl Accuracy {
    /// Rounded to the nearest; 0 with no answers.
    pub fn percent(self) -> i64 {
        crate::percent(self.correct, self.answered).unwrap_or(0)
    }

    fn plus(self, other: Accuracy) -> Accuracy {
        Accuracy { answered: self.answered + other.answered, correct: self.correct + other.correct }
    }
}

pub struct Games {
    pub kind: Kind,
    pub played: i64,
    /// The best of those that count on a board. Prizes do not compare across currencies, so a quiz has
    /// a best in each, and one in words. The latest comes first.
    pub bests: Vec<Record>,
}

pub struct Stats {
    /// Every kind of game, played or not.
    pub games: Vec<Games>,
    pub overall: Accuracy,
    pub ratings: hotseat_rules::rating::Ratings,
    pub tiers: BTreeMap<Tier, Accuracy>,
    /// The strongest first.
    pub categories: Vec<(String, Accuracy)>,
    /// The latest games with questions, oldest first, each with when it ended.
    pub trend: Vec<(Millis, Accuracy)>,
    pub streak: usize,
    /// Missed questions that are due for practice now.
    pub due: usize,
}

impl Stats {
    pub async fn of(store: &Store, player: &Player) -> Result<Stats, Error> {
        let counts = store.games_played(&player.id).await?;
        let mut games = Vec::new();
        for kind in Kind::ALL {
            let played =
                counts.iter().find(|(other, _)| *other == kind).map_or(0, |(_, count)| *count);
            // These are no news to those who have not met them.
            if matches!(kind, Kind::Round | Kind::Run | Kind::Find) && played == 0 {
                continue;
            }
            games.push(Games {
                kind,
                played,
                bests: one_a_currency(store.bests(&player.id, kind).await?),
            });
        }
        let tallies = store.tallies(&player.id).await?;
        let mut categories: Vec<_> =
            grouped(&tallies, |tally| tally.category.clone()).into_iter().collect();
        categories.sort_by_key(|(_, accuracy)| {
            std::cmp::Reverse((accuracy.percent(), accuracy.answered))
        });
        let recent = store.recent_accuracy(&player.id, TREND).await?.into_iter().rev();
        Ok(Stats {
            games,
            overall: grouped(&tallies, |_| Some(())).remove(&()).unwrap_or_default(),
            ratings: crate::progress::ratings(store, player).await?,
            tiers: grouped(&tallies, |tally| tally.tier),
            categories,
            trend: recent
                .map(|(at, answered, correct)| (at, Accuracy { answered, correct }))
                .collect(),
            streak: daily::attendance(store, player, daily::today()).await?.streak,
            due: practice::due(store, player).await?,
        })
    }

    /// The accuracy of the trend's earlier half and of its later half, once there is enough of it.
    pub(crate) fn then_and_now(&self) -> Option<(Accuracy, Accuracy)> {
        let sum = |half: &[(Millis, Accuracy)]| {
            half.iter().fold(Accuracy::default(), |sum, (_, a)| sum.plus(*a))
        };
        let (earlier, later) = self.trend.split_at(self.trend.len() / 2);
        (earlier.len() >= 2).then(|| (sum(earlier), sum(later)))
    }
}

/// From games that are in order, the best first.
fn one_a_currency(mut games: Vec<Record>) -> Vec<Record> {
    let prize = |game: &Record| serde_json::from_str::<quiz::Summary>(&game.summary).ok()?.prize;
    if games.iter().any(|game| prize(game).is_some()) {
        games.retain(|game| prize(game).is_some());
    }
    let mut seen = HashSet::new();
    games.retain(|game| {
        seen.insert(match prize(game) {
            Some(Prize::Money { currency, .. }) => Some(currency),
            Some(Prize::Words(_)) | None => None,
        })
    });
    games.sort_by_key(|game| std::cmp::Reverse(game.finished_at));
    games
}

fn grouped<K: Ord>(tallies: &[Tally], key: impl Fn(&Tally) -> Option<K>) -> BTreeMap<K, Accuracy> {
    let mut groups = BTreeMap::<K, Accuracy>::new();
    for tally in tallies {
        if let Some(key) = key(tally) {
            let group = groups.entry(key).or_default();
            *group = group.plus(Accuracy { answered: tally.answered, correct: tally.correct });
        }
    }
    groups
}
