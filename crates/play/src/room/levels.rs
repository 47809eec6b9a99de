//! The built-in questions that a game takes along, for seats of other levels.

use std::collections::HashSet;

use hotseat_content::bank::builtin::{self, Entry, Wanted};
use hotseat_rules::quiz::{Candidate, Categories, deal};
use hotseat_rules::room::{Levels, Lineup, RoundSetup};
use hotseat_rules::{ChoiceQuestion, Level, Question};

use super::Settings;
use super::dealing::Dealer;
use crate::bank::{SPARE, builtin_choices, sample_builtin};

/// Six ladders or so.
const FOR_A_SHOW: usize = 100;

impl Settings {
    /// `seen` holds the identities of the questions that the room has used up. Those come last, but before
    /// anyone is left with another level's.
    pub(super) fn levels(
        &self,
        rounds: &[RoundSetup],
        seen: &HashSet<String>,
        dealer: &Dealer<'_>,
    ) -> Levels {
        let mut levels = Levels { usual: self.level, ..Levels::default() };
        let (mut count, mut dealt) = (0, HashSet::new());
        for round in rounds {
            match &round.lineup {
                Lineup::Show { .. } => count += FOR_A_SHOW,
                Lineup::Everyone { questions } | Lineup::Buzzer { questions, .. } => {
                    count += questions.len();
                    dealt.extend(questions.iter().map(|question| question.id.as_str()));
                }
                _ => {}
            }
        }
        if self.banks != [builtin::NAME] || self.find.is_some() || count == 0 {
            return levels;
        }
        // A copy, so that a seed deals the room's own questions as it would without these.
        let mut dice = dealer.dice.clone();
        let seen: HashSet<&str> =
            seen.iter().filter_map(|identity| identity.lines().next()).collect();
        // As if it were when a question was met: the greatest is dealt last.
        let lateness = |id: &str, category: Option<&str>| {
            2 * i64::from(seen.contains(id)) + i64::from(!self.categories.admit(category))
        };
        let all = Categories::default();
        for level in Level::ALL.into_iter().filter(|&level| level != self.level) {
            let wanted = Wanted { level, ..self.wanted() };
            let entries = builtin_choices(wanted, &all).filter(|entry| !dealt.contains(entry.id()));
            let rank = |entry: &Entry| lateness(entry.id(), Some(entry.category()));
            let is_free = |question: &Question| !dealer.withheld.has(question);
            let free = sample_builtin(entries, count + SPARE, rank, &mut dice, is_free);
            let free: Vec<ChoiceQuestion> = free.iter().filter_map(Question::as_choice).collect();
            let candidate = |question| {
                let asked: &ChoiceQuestion = question;
                Candidate { question, met: Some(lateness(&asked.id, asked.category.as_deref())) }
            };
            let candidates: Vec<_> = free.iter().map(candidate).collect();
            levels
                .others
                .insert(level, deal(&candidates, count, wanted.preference, &mut dice).questions);
        }
        levels
    }
}
