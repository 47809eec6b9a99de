//! Enough of the built-in bank to deal one game from, without reading the words of the rest.

use hotseat_content::bank::builtin::Entry;
use hotseat_rules::{Dice, Question, Tier};

/// Beyond a game's length, so that dealing still has categories to choose among.
pub(crate) const SPARE: usize = 20;

/// The top of each tier's pile: up to `each` of the questions that `takes` lets through. A pile is in the order
/// of `rank`, and chance decides among equals.
pub(crate) fn sample_builtin<K: Ord>(
    entries: impl Iterator<Item = &'static Entry>,
    each: usize,
    rank: impl Fn(&Entry) -> K,
    dice: &mut Dice,
    mut takes: impl FnMut(&Question) -> bool,
) -> Vec<Question> {
    let entries: Vec<&Entry> = entries.collect();
    let mut sample = Vec::new();
    for tier in Tier::ALL {
        let mut pile: Vec<&Entry> =
            entries.iter().copied().filter(|it| it.tier() == tier).collect();
        dice.shuffle(&mut pile);
        pile.sort_by_cached_key(|entry| rank(entry));
        sample.extend(pile.into_iter().filter_map(Entry::question).filter(&mut takes).take(each));
    }
    sample
}
