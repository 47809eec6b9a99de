//! A night's rounds: title cards, wagers, answers that can be changed, and buzzers.

use hotseat_content::msg;
use hotseat_protocol::room::{Buzz, Joker, PaperAnswer, RoomPhase, RoomView};

use crate::kinds::letters;
use crate::line::{Console, STRONG};
use crate::room::view::View;

/// Tells the phase that the room has just entered, if it is one of these.
pub(super) fn phase(console: &mut Console<'_>, view: &View) {
    let Some(round) = &view.round else { return };
    match view.scene.phase {
        RoomPhase::Title => {
            title(console, view);
            round.rules.iter().for_each(|rule| console.prose(rule));
            if round.takes_jokers
                && view.you.as_ref().is_some_and(|you| you.joker == Some(Joker::Unplayed))
            {
                console.say(&msg!("seat-joker-how"));
            }
        }
        RoomPhase::Slide => {
            console.gap();
            round
                .slide
                .iter()
                .flat_map(|slide| slide.text.lines())
                .for_each(|line| console.quote(line));
        }
        RoomPhase::Interval => {
            let minutes = view.clock.map_or(0, |clock| (clock.left + 59_999) / 60_000);
            console.heading(&msg!("tell-interval", count = minutes));
        }
        RoomPhase::Wager => round
            .staking
            .iter()
            .for_each(|staking| console.heading(&msg!("verbatim", text = staking))),
        RoomPhase::Checking => paper(console, view),
        _ => {}
    }
}

pub(super) fn title(console: &mut Console<'_>, view: &View) {
    let Some(round) = &view.round else { return };
    console.heading(&match &round.title {
        Some(title) => msg!("tell-round", heading = &round.heading, title = title),
        None => msg!("verbatim", text = &round.heading),
    });
}

/// The round's questions, with the player's answers so far.
pub(super) fn paper(console: &mut Console<'_>, view: &View) {
    console.heading(&msg!("night-check"));
    for held in view.paper.iter().flatten() {
        console.question(&format!("{}. {}", held.number, held.asked.text));
        for (option, text) in held.asked.options.iter().enumerate() {
            console.option(option, text);
        }
        if let Some(given) = answers(view).iter().find(|given| given.question == held.question) {
            console.say(&msg!("review-you-said", option = said(given, console)));
        }
    }
    if view.you.is_some() {
        console.say(&msg!("seat-change-how"));
    }
}

fn answers(view: &RoomView) -> &[PaperAnswer] {
    view.yours.as_ref().and_then(|yours| yours.paper.as_deref()).unwrap_or_default()
}

fn said(answer: &PaperAnswer, console: &Console<'_>) -> String {
    answer.text.clone().unwrap_or_else(|| letters(&answer.options, console.words()))
}

/// What has changed for the player, or at the buzzers, since `old`.
pub(super) fn tell(console: &mut Console<'_>, old: &View, view: &View) {
    let is_on_stage = |given: &PaperAnswer| view.is_open() && given.question == view.scene.question;
    for given in
        answers(view).iter().filter(|given| !answers(old).contains(given) && !is_on_stage(given))
    {
        let locked = msg!("seat-locked-in", letters = said(given, console));
        console.styled(STRONG, &console.app.say(&locked), "");
    }
    let (yours, before) =
        (view.yours.clone().unwrap_or_default(), old.yours.clone().unwrap_or_default());
    if let Some(points) = yours.wager
        && yours.wager != before.wager
    {
        console.say(&msg!("wager-made", count = points));
    }
    if yours.false_starts > before.false_starts {
        console.say(&msg!("buzz-locked"));
    }
    if let Some((you, was)) = view.you.as_ref().zip(old.you.as_ref()) {
        if you.joker != was.joker && you.joker == Some(Joker::Played) {
            console.say(&msg!("joker-played"));
        }
        if you.out > was.out {
            let is_tie_break = view.round.as_ref().is_some_and(|round| round.tie_break);
            console.say(&if is_tie_break { msg!("seat-watch-tie") } else { msg!("seat-out") });
        }
        if you.buzz != was.buzz && you.buzz == Some(Buzz::InLine) {
            console.say(&msg!("buzz-in-line"));
        }
    }
    let answering =
        |view: &View| Some((view.scene.question, view.buzzes.as_ref()?.answering.clone()?));
    if let Some((_, name)) = answering(view)
        && view.is_open()
        && answering(view) != answering(old)
    {
        console.styled(STRONG, &console.app.say(&msg!("buzz-answering", name = name)), "");
        view.buzzes
            .iter()
            .flat_map(|buzzes| &buzzes.margin)
            .for_each(|margin| console.prose(margin));
    }
    let standing = |view: &View| view.round.as_ref()?.standing.clone();
    if standing(view) != standing(old) {
        standing(view).iter().for_each(|standing| console.prose(standing));
    }
}

/// For the host: what was written and does not count, the nearest misses first.
pub(in crate::room) fn marking(console: &mut Console<'_>, view: &View) {
    const LISTED: usize = 15;
    let groups = view.marking.iter().flat_map(|marking| &marking.groups);
    let wrong: Vec<_> = groups.filter(|group| !group.right).take(LISTED).collect();
    if wrong.is_empty() {
        return;
    }
    console.say(&msg!("desk-marking"));
    for group in wrong {
        let near = if group.near { console.app.say(&msg!("marking-near")) } else { String::new() };
        console.line(format!("  {} ({}) {near}", group.text, group.count).trim_end());
    }
}
