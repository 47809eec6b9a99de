use std::path::PathBuf;
use std::sync::Arc;

use hotseat_content::{deck, msg, typed};
use hotseat_play::{Choices, Session, phrases};
use hotseat_rules::Kind;
use hotseat_rules::cards::{
    Cards, DEFAULT_ROUNDS, DEFAULT_TRIES, Deck, MAX_ROUNDS, Mode, Move, Phase, Setup, View,
};

use super::console::{Console, LinePrompt};
use crate::stop::Flow;
use crate::{games, vocabulary};

pub(super) fn run(console: &mut Console<'_>, choices: &Choices) -> Flow {
    // A file named by a flag fails before any prompt. A built-in deck waits for the player's language.
    let file = choices.deck.as_ref().filter(|name| deck::builtin_name(name).is_none());
    let loaded = file.map(|file| deck::load(file, console.words().0)).transpose()?;
    console.meet_player()?;
    let tries = choices.tries.unwrap_or(DEFAULT_TRIES);
    console.heading(&msg!("game-cards"));
    console.say(&msg!("cards-how-to", tries = tries));
    console.mention_suspended(Kind::Cards)?;
    console.gap();
    let mode = choices.mode.map_or_else(|| ask_mode(console), Ok)?;
    let (name, deck) = match &choices.deck {
        Some(name) => {
            (name.clone(), loaded.map_or_else(|| deck::load(name, console.words().0), Ok)?)
        }
        None => ask_deck(console)?,
    };
    let rounds = choices.count.map_or_else(|| ask_rounds(console), Ok)?;
    let setup = Setup {
        deck: Arc::new(deck.deck),
        mode,
        rounds,
        tries,
        hints: choices.hints == Some(true),
    };
    console.repeat(|console| {
        let session = console.app.start(hotseat_play::cards(setup.clone(), &name))?;
        play(console, session)
    })
}

fn ask_mode(console: &mut Console<'_>) -> Flow<Mode> {
    let modes = [(msg!("word-play"), Mode::Play), (msg!("word-test"), Mode::Test)];
    let asked = LinePrompt::new(msg!("cards-mode-prompt"), msg!("cards-mode-help"));
    console.ask(&asked, |typed| match typed.trim() {
        "" => Ok(Mode::Play),
        _ => vocabulary::find(typed, &modes).ok_or(msg!("cards-mode-help")),
    })
}

fn ask_deck(console: &mut Console<'_>) -> Flow<(PathBuf, deck::Pictured)> {
    let lang = console.words().0;
    let asked = LinePrompt::free(msg!("cards-deck-prompt"), msg!("cards-deck-help"));
    console.ask(&asked, |typed| {
        let name = typed::path(typed).unwrap_or_else(games::usual_deck);
        deck::load(&name, lang).map(|deck| (name, deck))
    })
}

fn ask_rounds(console: &mut Console<'_>) -> Flow<u32> {
    let prompt = msg!("cards-rounds-prompt", usual = DEFAULT_ROUNDS);
    let asked = LinePrompt::new(prompt, msg!("cards-rounds-help", most = MAX_ROUNDS));
    console.ask(&asked, |typed| match typed.trim() {
        "" => Ok(DEFAULT_ROUNDS),
        _ => typed::count(typed, MAX_ROUNDS),
    })
}

pub(super) fn play(console: &mut Console<'_>, mut session: Session<Cards>) -> Flow {
    let words = console.words();
    let mut view = session.view(words.0);
    if view.inspection.is_some() {
        console.gap();
        phrases::deck_lists(&view.deck).iter().for_each(|list| console.line(&words.say(list)));
    }
    if view.phase == Phase::Guessing {
        show_round(console, &view);
    }
    let mut left = Ok(());
    while !view.over {
        let mv = match view.phase {
            Phase::Guessing => ask_guess(console, &view).or_else(|stop| {
                left = Err(stop.if_leaving()?);
                Flow::Ok(Move::Quit)
            })?,
            _ => Move::Next,
        };
        if console.app.play(&mut session, mv).is_ok() {
            view = session.view(words.0);
            match mv {
                Move::Guess(_) => show_verdict(console, &view),
                Move::Next => show_round(console, &view),
                Move::Quit => {}
            }
        }
    }
    console.heading(&msg!("cards-results"));
    phrases::totals(view.totals).iter().for_each(|total| console.say(total));
    console.high_scores(&session)?;
    left
}

fn show_round(console: &mut Console<'_>, view: &View) {
    console.heading(&msg!("cards-round", round = view.round, rounds = view.rounds));
    if let Some(inspection) = &view.inspection {
        for fact in phrases::inspection(&view.deck, inspection) {
            console.line(&console.app.say(&fact));
        }
        console.gap();
    }
    show_menu(console, &view.deck);
}

fn show_menu(console: &mut Console<'_>, deck: &Deck) {
    let names: Vec<String> = deck.menu_list().iter().map(|&card| deck.name(card)).collect();
    card_menu(console, &names);
}

pub(crate) fn card_menu(console: &mut Console<'_>, names: &[String]) {
    let digits = names.len().to_string().len();
    for (name, number) in names.iter().zip(1..) {
        console.line(&format!("{number:>digits$}: {name}"));
    }
}

fn ask_guess(console: &mut Console<'_>, view: &View) -> Flow<Move> {
    let entries = view.deck.menu_list().len();
    let prompt = msg!(
        "cards-guess-prompt",
        attempt = view.misses.len() + 1,
        tries = view.tries,
        last = entries
    );
    let asked =
        LinePrompt::new(prompt, msg!("cards-guess-help", last = entries, tries = view.tries));
    loop {
        let guess = console.ask(&asked, |typed| match typed::menu_entry(typed, entries) {
            Ok(number) => Ok(Some(number)),
            Err(_) if vocabulary::is(typed, &msg!("word-repeat")) => Ok(None),
            Err(problem) => Err(problem),
        })?;
        match guess {
            Some(number) => return Ok(Move::Guess(number)),
            None => show_menu(console, &view.deck),
        }
    }
}

fn show_verdict(console: &mut Console<'_>, view: &View) {
    let (right, comment) = phrases::card_verdict(view);
    console.judge(right, &comment);
}
