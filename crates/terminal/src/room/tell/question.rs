//! What is being asked.

use hotseat_content::msg;
use hotseat_content::rich::plain;
use hotseat_protocol::room::{Buzzing, RoomPhase, RoomQuestion, RoomView};

use super::{race, show};
use crate::kinds;
use crate::line::Console;
use crate::room::view::View;

/// Whether the room is at a question, or at its answer.
pub(super) fn is_on(view: &View) -> bool {
    view.is_open() || matches!(view.scene.phase, RoomPhase::Reading | RoomPhase::Revealed)
}

pub(super) fn tell(console: &mut Console<'_>, before: &RoomView, view: &View) {
    if let Some(race) = &view.race
        && before.race.is_none()
    {
        race::start(console, race, view);
    }
    let Some(question) = &view.question else { return };
    let is_growing = |view: &RoomView| {
        view.round.as_ref().is_some_and(|it| it.buzzing == Some(Buzzing::Letters))
    };
    if is_growing(view) && view.reveal.is_none() {
        return letters(console, before, question, view);
    }
    let known = before.question.as_ref().filter(|known| known.text == question.text);
    if known.is_none() {
        text(console, question, view);
    }
    let has_options = known.is_some_and(|known| known.options.len() == question.options.len());
    if !has_options && view.scene.phase != RoomPhase::Reading {
        options(console, view);
        let advice = kinds::how_to_answer(question.kind.into(), question.options.len());
        if let Some(advice) = advice
            && view.you.is_some()
            && view.is_open()
            && view.buzzes.is_none()
        {
            console.say(&advice);
        }
        show::lifelines(console, view);
    }
}

/// A question that appears letter by letter is told again each time that it grows.
fn letters(console: &mut Console<'_>, before: &RoomView, question: &RoomQuestion, view: &View) {
    if before.question.is_none() {
        console.heading(&msg!(
            "round-question",
            number = view.scene.number,
            count = view.scene.count
        ));
    }
    let known = before.question.as_ref().map_or("", |known| &known.text);
    if known != question.text {
        console.question(&question.text);
    }
    if before.question.as_ref().is_none_or(|known| known.options.is_empty()) {
        options(console, view);
    }
}

pub(in crate::room) fn again(console: &mut Console<'_>, view: &View) {
    match is_on(view) {
        false if view.scene.phase == RoomPhase::Checking => super::round::paper(console, view),
        true => tell(console, &RoomView::default(), view),
        false => console.say(&msg!("tell-no-question")),
    }
}

fn text(console: &mut Console<'_>, question: &RoomQuestion, view: &View) {
    let (number, count) = (view.scene.number, view.scene.count);
    console.heading(&match (&view.climb, &view.contest) {
        _ if view.scene.finger => msg!("tell-finger"),
        (Some(climb), _) => msg!("verbatim", text = &climb.stakes),
        (None, Some(contest)) => {
            msg!("quiz-stakes", number = number, count = count, prize = &contest.prize)
        }
        (None, None) => msg!("round-question", number = number, count = count),
    });
    if let Some(category) = &question.category {
        console.say(&msg!("quiz-category", category = category));
    }
    if view.reveal.is_none() {
        show::remarks(console, view);
    }
    console.question(&question.text);
    if question.call.is_some() && question.options.iter().all(String::is_empty) {
        console.say(&msg!("tell-media"));
    }
    if let Some(media) = &question.media {
        console.say(&match &media.description {
            Some(description) => msg!("tell-media-described", description = &*plain(description)),
            None => msg!("tell-media"),
        });
    }
}

pub(super) fn options(console: &mut Console<'_>, view: &View) {
    for option in view.standing() {
        console.option(option, option_text(view, option));
    }
}

pub(super) fn option_text(view: &View, option: usize) -> &str {
    view.question.as_ref().and_then(|it| it.options.get(option)).map_or("", String::as_str)
}

pub(in crate::room) fn time(console: &mut Console<'_>, view: &View) {
    console.say(&match view.seconds_left() {
        Some(seconds) => msg!("quiz-time-left", seconds = seconds),
        None if view.is_open() => msg!("quiz-no-clock"),
        None => msg!("tell-no-question"),
    });
}
