//! The hot seat.

use hotseat_content::{Message, msg};
use hotseat_protocol::room::{Aid, Contest, Ending, Role, RoomView, Waiting};
use hotseat_rules::letter;

use crate::line::{Console, aids, rungs};
use crate::room::view::View;

fn is_contestant(view: &View) -> bool {
    view.role() == Some(Role::Contestant)
}

pub(super) fn intro(console: &mut Console<'_>, view: &View) {
    let Some(Contest { name, .. }) = &view.contest else { return };
    if is_contestant(view) {
        console.heading(&msg!("quiz-welcome", name = name));
        console.say(&msg!("seat-hot-seat"));
    } else {
        console.heading(&msg!("tell-hot-seat", name = name));
    }
}

pub(super) fn cheque(console: &mut Console<'_>, view: &View) {
    let Some(Contest { name, result: Some(result), .. }) = &view.contest else { return };
    console.heading(&match &result.prize {
        _ if is_contestant(view) => msg!("verbatim", text = &result.farewell),
        Some(prize) => msg!("tell-takes-home", name = name, prize = prize),
        None => msg!("tell-empty-handed", name = name),
    });
}

pub(super) fn remarks(console: &mut Console<'_>, view: &View) {
    view.climb.iter().flat_map(|climb| &climb.remarks).for_each(|remark| console.prose(remark));
}

pub(super) fn lifelines(console: &mut Console<'_>, view: &View) {
    let allowed = view.climb.iter().flat_map(|climb| &climb.allowed.lifelines);
    aids::offer(console, allowed.map(|&lifeline| lifeline.into()));
}

pub(super) fn progress(console: &mut Console<'_>, view: &View) {
    if view.reveal.is_some() {
        remarks(console, view);
    }
    if let Some(climb) = &view.climb {
        let (winnings, safe, correct) = (&climb.winnings, &climb.safe, climb.correct);
        console.say(&msg!("quiz-progress", winnings = winnings, safe = safe, correct = correct));
    }
}

pub(in crate::room) fn ladder(console: &mut Console<'_>, view: &View) {
    let Some(climb) = &view.climb else { return console.say(&msg!("tell-no-ladder")) };
    let ladder = view.ladder.iter().flatten().map(|rung| (rung.prize.clone(), rung.milestone));
    rungs(console, &ladder.collect::<Vec<_>>(), climb.correct, view.scene.number);
    progress(console, view);
}

fn new_aids<'v>(before: &'v RoomView, view: &'v View) -> impl Iterator<Item = &'v Aid> {
    let told = |aid: &Aid| before.contest.as_ref().is_some_and(|old| old.aids.contains(aid));
    view.contest.iter().flat_map(|contest| &contest.aids).filter(move |aid| !told(aid))
}

pub(super) fn has_new_aid(before: &RoomView, view: &View) -> bool {
    new_aids(before, view).next().is_some()
}

/// It is told before the question that it brought.
pub(super) fn flip(console: &mut Console<'_>, before: &RoomView, view: &View) {
    for aid in new_aids(before, view).filter(|aid| matches!(aid, Aid::Flip { .. })) {
        aids::tell(console, aid, &[], &[]);
    }
}

pub(super) fn tell(console: &mut Console<'_>, before: &RoomView, view: &View) {
    let Some(contest) = &view.contest else { return };
    let (old, name) = (before.contest.as_ref(), &contest.name);
    new_aids(before, view).for_each(|given| aid(console, given, contest, view));
    if old.is_none_or(|old| old.waiting != contest.waiting) {
        waiting(console, contest, view).inspect(|news| console.say(news));
    }
    if let Some(result) = &contest.result
        && old.is_none_or(|old| old.result.is_none())
    {
        match result.ending {
            Ending::WalkedAway if is_contestant(view) => console.say(&msg!("seat-walking")),
            Ending::WalkedAway => console.say(&msg!("tell-walks", name = name)),
            Ending::OutOfTime => console.say(&msg!("quiz-time-up")),
            _ => {}
        }
    }
    if let Some(option) = contest.locked
        && old.is_none_or(|old| old.locked != contest.locked)
        && !is_contestant(view)
    {
        console.say(&msg!("tell-locks-in", name = name, letter = letter(option)));
    }
}

fn waiting(console: &Console<'_>, contest: &Contest, view: &View) -> Option<Message> {
    let name = &contest.name;
    Some(match (contest.waiting.as_ref()?, view.role()) {
        (Waiting::Vote, Some(Role::Player)) => msg!("seat-vote", name = name),
        (Waiting::Vote, _) => msg!("tell-voting"),
        (Waiting::Friend, Some(Role::Contestant) | None) => {
            let seats = view.roster.iter().flat_map(|roster| &roster.seats);
            let friends = seats.filter(|seat| seat.name != *name).map(|seat| &seat.name);
            msg!("tell-friends", names = console.words().list(friends))
        }
        (Waiting::Friend, _) => msg!("tell-picking-friend", name = name),
        (Waiting::Call { .. }, Some(Role::Friend)) => {
            msg!(
                "two-sentences",
                first = msg!("seat-rung", name = name),
                second = msg!("seat-advise-how")
            )
        }
        (Waiting::Call { name }, _) => msg!("tell-ringing", name = name),
    })
}

fn aid(console: &mut Console<'_>, aid: &Aid, contest: &Contest, view: &View) {
    let name = &contest.name;
    let options = view.question.as_ref().map_or(&[][..], |question| &question.options);
    match aid {
        Aid::Flip { .. } => {}
        Aid::Dip if !is_contestant(view) => console.say(&msg!("tell-dips", name = name)),
        Aid::Missed { option } if !is_contestant(view) => {
            console.say(&msg!("tell-missed", name = name, letter = letter(*option)));
        }
        _ => aids::tell(console, aid, options, &contest.standing),
    }
}
