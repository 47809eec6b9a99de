//! The card game and the number game.

use hotseat_content::msg;
use hotseat_play::phrases;
use hotseat_protocol::room::{Race, RoomView, Verdict};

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

pub(super) fn totals(console: &mut Console<'_>, view: &View) {
    if let Some(totals) = view.you.as_ref().and_then(|you| you.card_totals) {
        console.heading(&msg!("cards-results"));
        phrases::totals(totals.into()).iter().for_each(|total| console.say(total));
    }
}
