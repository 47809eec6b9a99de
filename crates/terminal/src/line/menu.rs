use hotseat_content::{Message, msg, typed};
use hotseat_play::Choices;
use hotseat_rules::{Lang, fold};

use super::console::{Console, LinePrompt};
use crate::address::Address;
use crate::start::{Destination, Start};
use crate::stop::Flow;
use crate::{records, vocabulary};

#[derive(Clone)]
enum Item {
    Game(Box<Start>),
    Scores,
    Language,
    Out(Destination),
    Join,
}

/// Each item with its line on the menu, and the command that names it as well as its number does.
fn items() -> Vec<(Item, Message, &'static str)> {
    vec![
        (Item::Game(Box::new(Start::Quiz(Choices::default()))), msg!("menu-quiz"), "quiz"),
        (Item::Game(Box::new(Start::Cards(Choices::default()))), msg!("menu-cards"), "cards"),
        (Item::Game(Box::new(Start::Number(Choices::default()))), msg!("menu-number"), "number"),
        (Item::Game(Box::new(Start::Daily)), msg!("menu-daily"), "daily"),
        (Item::Game(Box::new(Start::Practice)), msg!("menu-practice"), "practice"),
        (Item::Scores, msg!("menu-scores"), "scores"),
        (Item::Language, msg!("menu-language"), "language"),
        (Item::Out(Destination::Host), msg!("menu-host"), "host"),
        (Item::Join, msg!("menu-join"), "join"),
        (Item::Out(Destination::Browser), msg!("menu-browser"), "serve"),
        (Item::Out(Destination::Teach), msg!("menu-teach"), "class"),
    ]
}

pub(super) fn run(console: &mut Console<'_>, go: super::GoTo) -> Flow {
    loop {
        let mut items = items();
        let run = Item::Game(Box::new(Start::Run(Choices::default())));
        items.extend(console.app.has_run()?.then(|| (run, msg!("game-run"), "run")));
        let asked = LinePrompt::new(msg!("menu-prompt", last = items.len()), msg!("menu-help"));
        console.heading(&msg!("menu-title"));
        for ((_, text, _), number) in items.iter().zip(1..) {
            console.line(&format!("  {number}. {}", console.app.say(text)));
        }
        let item = console.ask(&asked, |typed| {
            let named = items.iter().position(|(.., command)| *command == fold(typed));
            let numbered = || typed::count(typed, items.len() as u32).map(|n| n as usize - 1);
            Ok(items[named.map_or_else(numbered, Ok)?].0.clone())
        })?;
        match item {
            Item::Game(start) => super::begin(console, *start, go)?,
            Item::Out(destination) => return go(destination, console.lend()?).map(drop),
            Item::Join => {
                let asked = LinePrompt::free(msg!("menu-join-prompt"), msg!("menu-join-about"));
                let address = console.ask(&asked, Address::parse)?;
                return go(Destination::Join(address), console.lend()?).map(drop);
            }
            Item::Scores => {
                console.gap();
                records::latest_boards(console.app)?.iter().for_each(|line| console.line(line));
            }
            Item::Language => {
                let lang = choose_language(console, console.words().0)?;
                console.app.lang = Some(lang);
                console.meet_player()?;
                console.app.change_settings(|settings| settings.lang = Some(lang))?;
                console.say(&msg!("language-saved", name = console.app.default_name()));
            }
        }
    }
}

/// The language screen. It speaks them all, since the player has not said which they read.
pub(super) fn choose_language(console: &mut Console<'_>, default: Lang) -> Flow<Lang> {
    let order = Lang::Ja.before_the_others();
    let everyone = |message: Message| {
        let lines = order.map(|lang| hotseat_content::Words(lang).say(&message));
        msg!("verbatim", text = lines.join("\n"))
    };
    console.heading(&msg!("language-title"));
    for (lang, number) in order.iter().zip(1..) {
        console.line(&format!("  {number}. {}", lang.native_name()));
    }
    let help = everyone(msg!("language-help", default = default.native_name()));
    let prompt = msg!("verbatim", text = format!("1-{} [{}]", order.len(), default.native_name()));
    console.ask(&LinePrompt::new(prompt, help.clone()), |typed| {
        match typed::count(typed, order.len() as u32) {
            Ok(number) => Ok(order[number as usize - 1]),
            Err(_) if typed.trim().is_empty() => Ok(default),
            Err(_) => vocabulary::language(typed).ok_or(help.clone()),
        }
    })
}
