//! The quiz, with the show's look.

mod aids;
mod cheque;
mod draw;
mod ladder;
mod play;

use std::rc::Rc;

use hotseat_content::bank::builtin::Shows;
use hotseat_content::msg;
use hotseat_play::quiz::Prepared;
use hotseat_play::{Choices, Plan, phrases};
use hotseat_rules::quiz::Quiz;

use super::scene::{Go, Scene};
use super::widgets::Prompt;
use crate::app::App;
use crate::stop::Flow;
pub(super) use play::Play;

/// The rules, before the clock starts.
pub(super) fn intro(app: &mut App, choices: &Choices) -> Flow<Box<dyn Scene>> {
    let (words, prepared) = (app.words(), Rc::new(app.prepare(choices, Shows::BoldPictures)?));
    if prepared.is_straight() {
        return super::round::straight(app, &prepared);
    }
    let plan = app.deal(&prepared)?;
    let mut paragraphs =
        vec![phrases::quiz_rules(plan.setup.ladder(), words), msg!("stage-controls")];
    paragraphs.extend(plan.notices.iter().cloned());
    let mut plan = Some(plan);
    let take_seat = move |app: &mut App| match plan.take() {
        Some(plan) => begin(app, plan, &prepared).map(Go::Replace),
        None => Ok(Go::Back),
    };
    Ok(Box::new(Prompt {
        title: msg!("game-quiz"),
        heading: msg!("stage-welcome"),
        paragraphs,
        action: Some((msg!("key-take-seat"), Box::new(take_seat))),
    }))
}

fn begin(app: &mut App, mut plan: Plan<Quiz>, prepared: &Rc<Prepared>) -> Flow<Box<dyn Scene>> {
    // Here the player puts the help or the advice away, so a pause needs no limit.
    plan.setup.hold_limit = None;
    let session = app.start(plan)?;
    Ok(Box::new(Play::new(app, session, Some(Rc::clone(prepared)))))
}
