//! The daily challenge, the practice game and a straight round.

use hotseat_content::bank::builtin::Shows;
use hotseat_content::{deck, msg, typed};
use hotseat_play::find::{MAX_WORDS, USUAL_WORDS};
use hotseat_play::practice::Practice;
use hotseat_play::quiz::Prepared;
use hotseat_play::{Choices, Session, daily, phrases};
use hotseat_rules::round::{Move, Round, View};
use hotseat_rules::{Calling, Kind, Refusal};

use super::console::{Console, LinePrompt};
use super::quiz::host::{explain, options};
use crate::stop::Flow;
use crate::{games, kinds, vocabulary};

pub(super) fn daily(console: &mut Console<'_>) -> Flow {
    console.meet_player()?;
    let session = console.app.daily()?;
    let View { summary, over, .. } = session.view(console.words().0);
    let day = summary.day.unwrap_or(daily::today());
    console.heading(&msg!("daily-title", date = daily::date(day)));
    if day != daily::today() {
        console.say(&msg!("daily-yesterdays"));
    }
    console.say(&if over { msg!("daily-already-played") } else { msg!("daily-how-to") });
    play(console, session)
}

pub(super) fn practice(console: &mut Console<'_>) -> Flow {
    console.meet_player()?;
    console.heading(&msg!("game-practice"));
    console.mention_suspended(Kind::Practice)?;
    match console.app.practice()? {
        Practice::Ready(plan) => {
            console.say(&msg!("practice-how-to"));
            let session = console.app.start(*plan)?;
            play(console, session)
        }
        Practice::Resting(next) => {
            console.say(&phrases::resting(next));
            Ok(())
        }
    }
}

pub(super) fn straight(console: &mut Console<'_>, prepared: &Prepared) -> Flow {
    let plan = console.app.deal_straight(prepared)?;
    console.heading(&msg!("game-round"));
    console.mention_suspended(Kind::Quiz)?;
    plan.notices.iter().for_each(|notice| console.say(notice));
    let session = console.app.start(plan)?;
    play(console, session)
}

pub(super) fn run(console: &mut Console<'_>, choices: &Choices) -> Flow {
    console.meet_player()?;
    console.heading(&msg!("game-run"));
    console.say(&msg!("run-how-to"));
    console.mention_suspended(Kind::Run)?;
    console.repeat(|console| {
        let plan = console.app.deal_run(choices, Shows::Words)?;
        let session = console.app.start(plan)?;
        play(console, session)
    })
}

/// With no pictures to show, the cards go by their names in the player's language.
pub(super) fn find(console: &mut Console<'_>, choices: &Choices, calling: Calling) -> Flow {
    let path = choices.deck.clone().unwrap_or_else(games::usual_deck);
    let pictured = deck::load(&path, console.words().0)?;
    let count = choices.count.unwrap_or(USUAL_WORDS);
    // The flag allows as many rounds as the picture cards do.
    typed::within(count, MAX_WORDS)?;
    // The name is asked for only if the game may yet be playable: a player's language comes with it.
    if deck::builtin_name(&path).is_none() || console.app.lang == Some(calling.lang) {
        return Err(msg!("find-needs-screen").into());
    }
    console.meet_player()?;
    if calling.lang == console.words().0 {
        return Err(msg!("find-needs-screen").into());
    }
    console.heading(&msg!("game-find"));
    console.mention_suspended(Kind::Cards)?;
    console.repeat(|console| {
        let plan = console.app.deal_words((&path, &pictured.deck), calling, count)?;
        let session = console.app.start(plan)?;
        play(console, session)
    })
}

pub(super) fn play(console: &mut Console<'_>, mut session: Session<Round>) -> Flow {
    let words = console.words();
    let mut view = session.view(words.0);
    // A game that was begun on the full screen may have cards with no names to list.
    if view.question.call.is_some() && view.question.options.iter().all(String::is_empty) {
        return Err(msg!("find-needs-screen").into());
    }
    let mut left = Ok(());
    while !view.over && left.is_ok() {
        let mv = match view.reveal() {
            Some(_) if view.may_count => offer_to_count(console),
            Some(_) => Ok(Move::Next),
            None => ask(console, &view),
        };
        let mv = mv.or_else(|stop| {
            left = Err(stop.if_leaving()?);
            Flow::Ok(Move::Quit)
        })?;
        let is_answer = matches!(mv, Move::Respond(_));
        let played = console.app.play(&mut session, mv);
        view = session.view(words.0);
        if let Err(Refusal::Room(objection)) = played {
            console.say(&phrases::objection(objection));
        } else if let Some(reveal) = view.reveal()
            && is_answer
            && played.is_ok()
        {
            console.judge(
                reveal.is_right,
                &msg!("round-so-far", correct = view.summary.correct(), count = view.number),
            );
            if let Some(text) = reveal.given.as_ref().and_then(|given| given.text())
                && reveal.is_near
            {
                console.say(&msg!("round-near", text = text));
            }
            explain(console, reveal);
        }
    }
    if !view.over {
        console.gap();
        console.say(&msg!("daily-kept"));
        return left;
    }
    console.heading(&phrases::round_result(&view.summary, session.kind()));
    if let Some(share) = console.app.share(&view.summary)? {
        console.say(&msg!("daily-share-this"));
        console.gap();
        console.line(&share);
    }
    console.high_scores(&session)?;
    left
}

fn offer_to_count(console: &mut Console<'_>) -> Flow<Move> {
    let asked = LinePrompt::new(msg!("round-count-prompt"), msg!("round-count-help"));
    Ok(if console.ask_yes_or_no(&asked)? { Move::Count } else { Move::Next })
}

fn ask(console: &mut Console<'_>, view: &View) -> Flow<Move> {
    let (kind, count, words) = (view.question.kind, view.question.options.len(), console.words());
    let how = kinds::how_to_answer(kind, count);
    let letters = kinds::letters(&Vec::from_iter(0..count), words);
    let advice = how.clone().unwrap_or(msg!("round-help", letters = letters));
    let (asked, is): (_, fn(&str, &_) -> bool) = match kind.is_written() {
        true => (LinePrompt::free(msg!("quiz-prompt"), advice.clone()), vocabulary::is_in_full),
        false => (LinePrompt::new(msg!("quiz-prompt"), advice.clone()), vocabulary::is),
    };
    loop {
        console.heading(&phrases::round_progress(view));
        console.question(&view.question.text);
        options(console, &view.question, 0..count);
        how.iter().for_each(|how| console.say(how));
        let response = console.ask(&asked, |typed| match is(typed, &msg!("word-repeat")) {
            true => Ok(None),
            false => kinds::response(kinds::unescaped(typed), kind, count, words)
                .map(Some)
                .or(Err(kinds::not_understood(typed, advice.clone()))),
        })?;
        if let Some(response) = response {
            return Ok(Move::Respond(response));
        }
    }
}
