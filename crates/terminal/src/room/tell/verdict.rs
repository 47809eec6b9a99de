//! An answer, and what came of it.

use hotseat_content::msg;
use hotseat_protocol::room::{Finisher, Role, RoomReveal, RoomView};
use hotseat_rules::letter;

use super::show;
use crate::line::{BAD, Console, GOOD, STRONG};
use crate::room::moves::letters;
use crate::room::view::{View, answer, has_answered, run, written};

pub(super) fn locked_in(console: &mut Console<'_>, before: &RoomView, view: &View) {
    let vote = |view: &RoomView| view.yours.as_ref()?.vote;
    if let Some(option) = vote(view)
        && vote(view) != vote(before)
    {
        console.say(&msg!("seat-voted", letter = letter(option)));
    }
    if let Some(text) = written(view)
        && written(view) != written(before)
    {
        console.styled(STRONG, &console.app.say(&msg!("seat-locked-in", letters = text)), "");
    }
    match answer(view) {
        [] if written(view).is_none() && written(before).is_some() && view.is_open() => {
            console.say(&msg!("seat-taken-back"))
        }
        same if same == answer(before) => {}
        [] if show::has_new_aid(before, view) => {}
        [] => console.say(&msg!("seat-taken-back")),
        options => {
            let locked = msg!("seat-locked-in", letters = letters(options, console.words()));
            console.styled(STRONG, &console.app.say(&locked), "");
        }
    }
}

/// Whether the room has gone past the reveal of the player's answer, which is then told by their
/// count of right answers.
pub(super) fn missed(console: &mut Console<'_>, old: &View, view: &View) -> bool {
    let passed =
        old.scene.question != view.scene.question || !(view.is_open() || view.reveal.is_some());
    let (Some(was), Some(you)) = (&old.you, &view.you) else { return false };
    if !passed || !old.is_open() || !has_answered(old) || old.holds_answers() || old.is_poll() {
        return false;
    }
    match you.correct > was.correct {
        true => console.styled(GOOD, &console.app.say(&msg!("verdict-correct")), ""),
        // It was wrong, or else struck out.
        false => console.say(&msg!("seat-no-points")),
    }
    true
}

/// Whether there was a reveal to tell, or a change to one.
pub(super) fn reveal(console: &mut Console<'_>, before: &RoomView, view: &View) -> bool {
    let Some(reveal) = &view.reveal else { return false };
    match &before.reveal {
        Some(told)
            if told.said == reveal.said
                && told.right == reveal.right
                && told.void == reveal.void =>
        {
            // The host has accepted or rejected what the player wrote.
            let is_right = |view: &RoomView| view.yours.as_ref()?.mark.map(|mark| mark.right);
            if is_right(before) == is_right(view) {
                return false;
            }
            verdict(console, reveal, view);
        }
        Some(_) if reveal.void => console.say(&msg!("tell-void")),
        Some(_) => {
            console.say(&msg!("tell-marked-again"));
            verdict(console, reveal, view);
            console.quote(&reveal.said);
        }
        None => {
            verdict(console, reveal, view);
            console.quote(&reveal.said);
            reveal.explanation.iter().for_each(|explanation| console.explanation(explanation));
            room(console, reveal, view);
            show::progress(console, view);
        }
    }
    true
}

fn verdict(console: &mut Console<'_>, reveal: &RoomReveal, view: &View) {
    if reveal.void {
        return console.say(&msg!("tell-void"));
    }
    let in_hot_seat = view.contest.as_ref().and_then(|it| Some((&it.name, it.right?)));
    let mark = view.yours.as_ref().and_then(|yours| yours.mark);
    let own = match view.role() {
        Some(Role::Contestant) => in_hot_seat.map(|(_, right)| right),
        _ => mark.map(|mark| mark.right),
    };
    let points = mark.map_or(String::new(), |mark| match mark.points {
        0 => String::new(),
        ..0 => console.words().number(mark.points),
        1.. => format!("+{}", console.words().number(mark.points)),
    });
    let had_no_turn =
        view.buzzes.is_some() || view.round.as_ref().is_some_and(|round| round.tie_break);
    match own {
        // In a race each guess has had its verdict.
        _ if view.race.is_some() || run(view).is_some() || view.is_poll() => {}
        None if had_no_turn => {}
        Some(true) => {
            let verdict = console.app.say(&msg!("verdict-correct"));
            console.styled(GOOD, &verdict, &points);
        }
        Some(false) => {
            console.styled(BAD, &console.app.say(&msg!("verdict-wrong")), &points);
            if mark.is_some_and(|mark| mark.near == Some(true)) {
                console.say(&msg!("answer-near-hint"));
            }
        }
        None if matches!(view.role(), Some(Role::Player | Role::Friend)) => {
            console.say(&msg!("seat-no-answer"));
        }
        None => {}
    }
    if let Some((name, right)) = in_hot_seat
        && view.role() != Some(Role::Contestant)
    {
        console.say(&if right {
            msg!("tell-contestant-right", name = name)
        } else {
            msg!("tell-contestant-wrong", name = name)
        });
    }
}

/// How the whole room did.
fn room(console: &mut Console<'_>, reveal: &RoomReveal, view: &View) {
    let words = console.words();
    if reveal.answered > 0 {
        let counts = reveal.spread.iter().enumerate();
        let spread =
            words.list(counts.map(|(option, count)| format!("{} {count}", letter(option))));
        let spread = if spread.is_empty() { spread } else { format!(" ({spread})") };
        let right = msg!("tell-right", correct = reveal.correct, answered = reveal.answered);
        let count =
            if view.is_poll() { msg!("room-voters", count = reveal.answered) } else { right };
        console.prose(&(words.say(&count) + &spread));
    }
    reveal.nearest.iter().for_each(|nearest| console.prose(nearest));
    let feat = |Finisher { name, millis, attempts }: &Finisher| match millis {
        Some(millis) if view.race.is_none() => {
            let seconds = format!("{:.2}", *millis as f64 / 1_000.0);
            words.say(&msg!("tell-finisher", name = name, seconds = seconds))
        }
        _ => format!("{name} ({attempts})"),
    };
    let names = words.list(reveal.best.iter().map(feat));
    match view.race {
        _ if names.is_empty() => {}
        Some(_) => console.say(&msg!("tell-fewest", names = names)),
        None => console.say(&msg!("tell-fastest", names = names)),
    }
}
