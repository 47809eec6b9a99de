//! The questions that a game may be dealt, alone or in a room.

use std::collections::{BTreeSet, HashSet};

use hotseat_content::bank::builtin::{self, Wanted};
use hotseat_content::{Message, Words, msg, text};
use hotseat_rules::quiz::Categories;
use hotseat_rules::{Dice, Question, fold};
use hotseat_store::Store;

use crate::bank::{Need, Set, Source};
use crate::{Choices, Error, Withheld};

/// How many categories or sets a message names.
const LISTED: usize = 40;

pub(crate) struct Pool {
    /// Each once; the built-in bank if no other was chosen.
    pub sources: Vec<Source>,
    pub categories: Categories,
    pub withheld: Withheld,
    pub wanted: Wanted,
}

/// In the order of the banks, and of their files.
#[derive(Default)]
pub(crate) struct Drawn {
    pub own: Vec<Question>,
    /// Beside a host's own questions these only fill gaps, or the few would be lost among the many.
    pub builtin: Vec<Question>,
    /// Whether homework kept back any of the chosen categories.
    pub any_withheld: bool,
}

impl Pool {
    pub(crate) fn new(mut sources: Vec<Source>, wanted: Wanted) -> Pool {
        let mut seen = HashSet::new();
        sources.retain(|source| seen.insert(source.identity.clone()));
        if sources.is_empty() {
            sources.push(Source::builtin());
        }
        sources.iter_mut().for_each(|source| source.set_level(wanted.level));
        Pool { sources, categories: Categories::default(), withheld: Withheld::default(), wanted }
    }

    /// Keeps to the categories that were chosen, and returns the set that was.
    pub(crate) fn narrow(
        &mut self,
        choices: &Choices,
        words: Words,
    ) -> Result<Option<Set>, Message> {
        let set = choices.set.as_ref().map(|name| self.find_set(name, words)).transpose()?;
        self.categories = Categories {
            only: self.find_categories(&choices.categories, words)?,
            without: self.find_categories(&choices.without, words)?,
        };
        Ok(set)
    }

    /// The ladder of the prizes that a lone bank has for this set, if it has any.
    pub(crate) fn own_ladder(
        &self,
        set: Option<&str>,
        usual: &hotseat_rules::quiz::Rules,
    ) -> Option<Result<hotseat_rules::quiz::Rules, Message>> {
        let [only] = &self.sources[..] else { return None };
        let ladder = hotseat_content::rules_file::of_prizes(only.outline.prizes_of(set), usual)?;
        Some(ladder.map_err(|problem| msg!("bank-prizes-unused", problem = problem)))
    }

    /// The sets to play by, in file order. They mean nothing across banks, or within a category.
    pub(crate) fn sets(&self) -> &[Set] {
        match &self.sources[..] {
            [only] if self.categories.is_all() => &only.outline.sets,
            _ => &[],
        }
    }

    /// As many of the questions as are needed, of those that `takes` lets through.
    pub(crate) async fn draw(
        &self,
        store: &Store,
        need: Need<'_>,
        dice: &mut Dice,
        mut takes: impl FnMut(&Question) -> bool + Send,
    ) -> Result<Drawn, Error> {
        let mut drawn = Drawn::default();
        let mut takes = |question: &Question| {
            let is_withheld = self.withheld.has(question);
            drawn.any_withheld |= is_withheld && self.admits(question);
            !is_withheld && takes(question)
        };
        let (chosen, withheld) = ((self.wanted, &self.categories), self.withheld.count());
        let (builtin, own): (Vec<_>, Vec<_>) = self.sources.iter().partition(|it| it.is_builtin());
        for (sources, questions) in [(own, &mut drawn.own), (builtin, &mut drawn.builtin)] {
            for source in sources {
                questions
                    .extend(source.draw(store, need, chosen, withheld, dice, &mut takes).await?);
            }
        }
        Ok(drawn)
    }

    /// The questions for the last rung alone, shuffled, when the built-in bank is all there is.
    pub(crate) fn finals(&self, dice: &mut Dice) -> Vec<&'static builtin::Entry> {
        let is_builtin = self.sources.iter().all(Source::is_builtin);
        let mut finals: Vec<_> =
            if is_builtin { self.wanted.finals(&self.categories).collect() } else { Vec::new() };
        finals.retain(|entry| !self.withheld.has_id(entry.id()));
        dice.shuffle(&mut finals);
        finals
    }

    pub(crate) fn admits(&self, question: &Question) -> bool {
        self.categories.admit(question.category.as_deref())
    }

    fn find_set(&self, wanted: &str, words: Words) -> Result<Set, Message> {
        let sets: Vec<Set> = self.sources.iter().flat_map(|it| it.outline.sets.clone()).collect();
        let name = text::excerpt(wanted);
        match sets.iter().find(|set| fold(&set.name) == fold(wanted)) {
            Some(set) => Ok(set.clone()),
            None if sets.is_empty() => Err(msg!("set-none", name = name)),
            None => Err(msg!("set-unknown", name = name, known = set_names(&sets, words))),
        }
    }

    fn find_categories(
        &self,
        wanted: &[String],
        words: Words,
    ) -> Result<BTreeSet<String>, Message> {
        let (mut found, mut seen) = (BTreeSet::new(), HashSet::new());
        let all = self.sources.iter().flat_map(|source| &source.outline.categories);
        let known: Vec<&String> = all.filter(|category| seen.insert(*category)).collect();
        for typed in wanted {
            let mut named = known.iter().filter(|it| builtin::names_category(typed, it)).peekable();
            if named.peek().is_none() {
                let name = text::excerpt(typed);
                return Err(
                    match words.list(known.iter().take(LISTED).map(|it| words.category(it))) {
                        known if known.is_empty() => msg!("category-none", name = name),
                        known => msg!("category-unknown", name = name, known = known),
                    },
                );
            }
            found.extend(named.map(|&category| category.clone()));
        }
        Ok(found)
    }
}

pub(crate) fn set_names(sets: &[Set], words: Words) -> String {
    words.list(sets.iter().take(LISTED).map(|set| &set.name))
}
