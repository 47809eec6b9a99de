use hotseat_content::{msg, typed};
use hotseat_play::{Choices, Session, phrases};
use hotseat_rules::number::{Move, Number, Phase, Range, Setup, Verdict, View};
use hotseat_rules::{Kind, Lang};

use super::console::{Console, GOOD, LinePrompt, STRONG};
use super::menu::choose_language;
use crate::stop::Flow;

pub(super) fn run(console: &mut Console<'_>, choices: &Choices) -> Flow {
    let before = console.app.lang;
    if console.app.chosen_lang().is_none() {
        console.app.lang = Some(choose_language(console, Lang::Ja)?);
    }
    console.meet_player()?;
    console.heading(&msg!("game-number"));
    console.say(&msg!("number-how-to"));
    console.mention_suspended(Kind::Number)?;
    let mut range = Range::default();
    console.repeat(|console| {
        console.gap();
        range = choices.range.clone().map_or_else(|| ask_range(console, &range), Ok)?;
        let setup = Setup { range: range.clone(), coach: choices.coach };
        let session = console.app.start(hotseat_play::number(setup))?;
        play(console, session)
    })?;
    // The language screen chooses for this game only.
    console.app.lang = before;
    Ok(())
}

fn ask_range(console: &mut Console<'_>, last: &Range) -> Flow<Range> {
    let prompt = msg!("range-prompt", last = phrases::range(last, console.words()));
    console.ask(&LinePrompt::new(prompt, msg!("range-help")), |typed| match typed.trim() {
        "" => Ok(last.clone()),
        _ => typed::range(typed),
    })
}

pub(super) fn play(console: &mut Console<'_>, mut session: Session<Number>) -> Flow {
    let words = console.words();
    let mut view = session.view(words.0);
    let (low, high) = (words.number(view.range.low()), words.number(view.range.high()));
    console.say(&msg!("number-thinking", low = low, high = high));
    show_verdict(console, &view);
    let mut left = Ok(());
    while view.phase == Phase::Guessing {
        let prompt = msg!("number-prompt", attempt = view.attempts.saturating_add(1));
        let mv = match console.ask(&LinePrompt::new(prompt, msg!("number-help")), typed::integer) {
            Ok(guess) => Move::Guess(guess),
            Err(stop) => {
                left = Err(stop.if_leaving()?);
                Move::Quit
            }
        };
        let played = console.app.play(&mut session, mv);
        view = session.view(words.0);
        match played {
            Ok(()) if left.is_ok() => show_verdict(console, &view),
            Ok(()) => {}
            Err(_) => console.say(&phrases::outside(&view.range, words)),
        }
    }
    show_end(console, &view);
    console.high_scores(&session)?;
    left
}

fn show_verdict(console: &mut Console<'_>, view: &View) {
    let Some(attempt) = view.recent.last() else { return };
    let (verdict, possible) = phrases::verdict(attempt, console.words());
    let style = if attempt.verdict == Verdict::Correct { GOOD } else { STRONG };
    console.announce(style, &verdict, &possible);
    if view.coach {
        phrases::coaching(attempt, console.words()).iter().for_each(|note| console.say(note));
    }
}

fn show_end(console: &mut Console<'_>, view: &View) {
    let words = console.words();
    match &view.phase {
        Phase::Found { score } => {
            console.say(&phrases::attempts(view, words));
            console.styled(
                STRONG,
                &words.say(&msg!("number-score", score = words.number(score))),
                "",
            );
            if view.coach {
                console.say(&phrases::against_ideal(&view.range, view.attempts));
            }
        }
        Phase::GaveUp { secret } => {
            console.say(&msg!("number-gave-up", number = words.number(secret)))
        }
        Phase::Guessing => {}
    }
}
