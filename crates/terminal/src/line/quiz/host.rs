//! The quiz's views, told in lines.

use hotseat_content::rich::plain;
use hotseat_content::{Message, msg};
use hotseat_play::phrases;
use hotseat_rules::quiz::{Aid, Ending, Phase, Rung, View};
use hotseat_rules::{Reveal, Shown};

use crate::line::console::{Console, STRONG};
use crate::vocabulary::{self, usual};

pub(super) fn welcome(console: &mut Console<'_>, ladder: &[Rung]) {
    console.heading(&msg!("quiz-welcome", name = console.app.default_name()));
    console.say(&phrases::quiz_rules(ladder, console.words()));
    console.say(&msg!("quiz-controls"));
}

pub(super) fn help(console: &mut Console<'_>, view: &View) {
    let words = console.words();
    console.heading(&msg!("quiz-help-title"));
    console.say(&phrases::quiz_rules(&view.ladder, words));
    console.say(&msg!("quiz-help-commands"));
    for &(lifeline, state) in &view.lifelines {
        console.say(&msg!(
            "quiz-help-lifeline",
            word = usual(&vocabulary::lifeline(lifeline), words),
            name = phrases::lifeline_name(lifeline),
            effect = phrases::lifeline_effect(lifeline),
            state = phrases::lifeline_state(state),
        ));
    }
    console.gap();
}

pub(super) fn ladder(console: &mut Console<'_>, view: &View) {
    let words = console.words();
    let ladder = view.ladder.iter().map(|rung| (words.prize(Some(&rung.prize)), rung.milestone));
    rungs(console, &ladder.collect::<Vec<_>>(), view.correct, view.number);
    progress(console, view);
    console.gap();
}

/// Each rung is its prize, and whether it is a milestone.
pub(crate) fn rungs(
    console: &mut Console<'_>,
    ladder: &[(String, bool)],
    won: usize,
    playing: usize,
) {
    let words = console.words();
    console.heading(&msg!("ladder-title"));
    for (index, (prize, milestone)) in ladder.iter().enumerate().rev() {
        let marks = [
            (*milestone, msg!("ladder-milestone")),
            (index + 1 == won, msg!("ladder-won")),
            (index + 1 == playing, msg!("ladder-playing")),
        ];
        let marks = words.list(marks.iter().filter(|(on, _)| *on).map(|(_, mark)| words.say(mark)));
        let step = format!("{:>3}. {prize}", index + 1);
        match marks.is_empty() {
            true => console.line(&step),
            false => console.styled(STRONG, &step, &format!("({marks})")),
        }
    }
}

pub(super) fn question(console: &mut Console<'_>, view: &View) {
    let words = console.words();
    console.heading(&phrases::stakes(view, words));
    if let Some(category) = &view.question.category {
        console.say(&msg!("quiz-category", category = words.category(category)));
    }
    phrases::lead_in(view, words).iter().for_each(|remark| console.say(remark));
    console.question(&view.question.text);
    options(console, &view.question, view.standing.iter().copied());
    super::aids::offer(console, view.allowed.lifelines.iter().copied());
}

pub(in crate::line) fn options(
    console: &mut Console<'_>,
    question: &Shown,
    standing: impl Iterator<Item = usize>,
) {
    // A game that was begun on the full screen may be taken up here.
    if let Some(description) = question.media.as_ref().and_then(|it| it.description.as_ref()) {
        console.say(&msg!("media-described", description = &*plain(description)));
    }
    for option in standing {
        console.option(option, &question.options[option]);
    }
}

pub(super) fn prompt(view: &View) -> Message {
    match view.clock {
        None => msg!("quiz-prompt"),
        Some(clock) if clock.running => msg!("quiz-prompt-timed", seconds = clock.seconds_left()),
        Some(clock) => msg!("quiz-prompt-held", seconds = clock.seconds_left()),
    }
}

pub(super) fn time_left(view: &View) -> Message {
    view.clock.map_or(msg!("quiz-no-clock"), |clock| {
        msg!("quiz-time-left", seconds = clock.seconds_left())
    })
}

/// Tells what the lifeline just used has given.
pub(super) fn aid(console: &mut Console<'_>, view: &View) {
    let Some(given) = view.aids.last() else { return };
    match given {
        Aid::Friend(_) => console.say(&msg!("aid-ringing")),
        Aid::Expert(_) => console.say(&msg!("aid-consulting")),
        _ => {}
    }
    let worded = phrases::aid(given, view, console.words());
    super::aids::tell(console, &worded, &view.question.options, &view.standing);
    if matches!(given, Aid::Flip(_)) {
        question(console, view);
    }
}

/// Tells what came of the answer just locked in.
pub(super) fn verdict(console: &mut Console<'_>, view: &View) {
    let Some(reveal) = view.reveal() else { return aid(console, view) };
    match reveal.is_right {
        true => console.judge(true, &phrases::praise(view.number, view.ladder.len())),
        false => console.judge(false, &msg!("quiz-sorry")),
    }
    explain(console, reveal);
    if let Some(milestone) = phrases::milestone(view, console.words()) {
        console.say(&milestone);
    }
    progress(console, view);
}

pub(in crate::line) fn explain(console: &mut Console<'_>, reveal: &Reveal) {
    console.quote(&console.app.say(&phrases::right_answer(reveal, console.words())));
    if let Some(explanation) = &reveal.explanation {
        console.explanation(explanation);
    }
}

fn progress(console: &mut Console<'_>, view: &View) {
    console.say(&phrases::progress(view, console.words()));
}

pub(super) fn closing(console: &mut Console<'_>, view: &View) {
    let Phase::Over { summary, .. } = &view.phase else { return };
    if let Some(reveal) = view.reveal().filter(|reveal| reveal.given.is_none()) {
        console.say(&match summary.ending {
            Ending::OutOfTime => msg!("quiz-time-up"),
            Ending::Forfeited => msg!("quiz-forfeited"),
            _ => msg!("quiz-walking"),
        });
        explain(console, reveal);
        progress(console, view);
    }
    console.heading(&phrases::farewell(summary, console.words()));
}
