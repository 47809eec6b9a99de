//! The card game and the number game.

use std::collections::BTreeMap;

use hotseat_content::msg;
use hotseat_play::phrases;
use hotseat_protocol::room::{Race, RoomView, Run, Verdict};
use hotseat_rules::cards::Totals;

use crate::line::{BAD, Console, GOOD, STRONG, card_menu};
use crate::room::view::{View, run};

pub(super) fn start(console: &mut Console<'_>, race: &Race, view: &View) {
    console.heading(&msg!("cards-round", round = view.scene.number, rounds = view.scene.count));
    match race {
        Race::Cards { menu, .. } => {
            console.say(&msg!("table-ask"));
            let names = menu.colors.iter().flat_map(|color| {
                menu.items.iter().map(move |item| format!("{} {}", color.name, item.name))
            });
            card_menu(console, &names.collect::<Vec<_>>());
        }
        Race::Number { range, .. } => {
            let [low, high] = [&range.low, &range.high].map(|end| console.words().number(end));
            console.say(&msg!("number-thinking", low = low, high = high));
        }
    }
}

/// What came of the player's last guess.
pub(super) fn guess(console: &mut Console<'_>, before: &RoomView, view: &View) {
    let told = run(before).map_or(0, |run| run.attempts);
    let Some(run) = run(view).filter(|run| run.attempts > told) else { return };
    let (style, verdict) = match run.last.as_ref().map(|attempt| attempt.verdict) {
        _ if run.found => (GOOD, msg!("verdict-correct")),
        Some(Verdict::Higher) => (STRONG, msg!("number-higher")),
        Some(Verdict::Lower) => (STRONG, msg!("number-lower")),
        _ => (BAD, msg!("verdict-wrong")),
    };
    console.styled(style, &console.app.say(&verdict), &run.comment);
    if run.found && run.last.is_some() {
        let score = msg!("number-score", score = console.words().number(run.points));
        console.styled(STRONG, &console.app.say(&score), "");
    }
}

/// A player's rounds of one card game, by their numbers, for the totals at its end.
#[derive(Default)]
pub(super) struct CardTotals(BTreeMap<usize, Option<Run>>);

impl CardTotals {
    pub(super) fn note(&mut self, view: &View) {
        if view.you.is_some() && matches!(view.race, Some(Race::Cards { .. })) {
            self.0.insert(view.scene.number, run(view).cloned());
        }
        if view.reveal.as_ref().is_some_and(|reveal| reveal.void) {
            self.0.entry(view.scene.number).and_modify(|run| *run = None);
        }
    }

    /// Says nothing to one who missed a round, whose totals would be wrong.
    pub(super) fn tell(&self, console: &mut Console<'_>) {
        if self.0.keys().next_back() != Some(&self.0.len()) {
            return;
        }
        let sum = |part: fn(&Run) -> u32| self.0.values().flatten().map(part).sum();
        let (guesses, correct) = (sum(|run| run.attempts), sum(|run| run.found.into()));
        let totals = Totals {
            drawn: self.0.len() as u32,
            guesses,
            correct,
            incorrect: guesses - correct,
            points: sum(|run| run.points.try_into().unwrap_or(0)),
        };
        console.heading(&msg!("cards-results"));
        phrases::totals(totals).iter().for_each(|total| console.say(total));
    }
}
