//! A player in a room.

mod turn;

use hotseat_content::{Message, msg, text};
use hotseat_play::now;
use hotseat_protocol::room::{CloseReason, RoomHello};

use super::client::{self, Client};
use super::dialogue::Dialogue;
use crate::address::Address;
use crate::app::App;
use crate::line::Console;
use crate::stop::{Flow, Stop};
use crate::{output, vocabulary};

/// Plays until the room lets the player go, and returns its last words, which have been shown.
pub fn run(console: Console<'_>, address: &Address) -> Flow<Message> {
    let mut dialogue = Dialogue::open(console)?;
    let result = stay(&mut dialogue, address);
    dialogue.close(result)
}

fn stay(dialogue: &mut Dialogue<'_>, address: &Address) -> Flow<Message> {
    let mut given = dialogue.console.app.named.clone();
    let mut returning = None;
    let (link, view) = loop {
        let is_final = given.is_some() && !output::is_interactive();
        let name = given.take().map_or_else(|| ask_name(dialogue), Ok)?;
        let token = ticket(dialogue.console.app, &address.code, &name)?;
        let lang = dialogue.console.words().0.into();
        let hello = RoomHello::Player {
            token,
            name: Some(name.clone()),
            returning: returning.take(),
            lang,
        };
        match client::connect(dialogue, address, &hello)? {
            Ok(seated) => break seated,
            Err(closed) if closed.reason == CloseReason::Name && !is_final => {
                dialogue.console.prose(&closed.message);
                if closed.taken == Some(true)
                    && output::is_interactive()
                    && wants_back(dialogue, &name)?
                {
                    (given, returning) = (Some(name), Some(true));
                }
            }
            Err(closed) => return Err(client::reason(&closed).into()),
        }
    };
    let mut client = Client::new(dialogue, link, view);
    let Err(stop) = turn::take_turns(&mut client);
    let Some(farewell) = client.farewell.take() else {
        if matches!(stop, Stop::Quit | Stop::Interrupted) {
            client.say(&msg!("seat-kept"));
        }
        return Err(stop);
    };
    client.console().gap();
    client.say(&farewell);
    Ok(farewell)
}

/// A name that is taken may be the player's own, from another computer or data folder.
fn wants_back(dialogue: &mut Dialogue<'_>, name: &str) -> Flow<bool> {
    dialogue.console.say(&msg!("seat-ask-back", name = name));
    let typed = dialogue.ask(&msg!("seat-ask-back-prompt"))?;
    if vocabulary::is(&typed, &msg!("word-quit")) {
        return Err(Stop::Quit);
    }
    Ok(vocabulary::is(&typed, &msg!("word-yes")))
}

fn ask_name(dialogue: &mut Dialogue<'_>) -> Flow<String> {
    let last = dialogue.console.app.default_name();
    loop {
        let typed = dialogue.ask(&msg!("name-prompt", last = &last))?;
        let name = match typed.trim() {
            "" => Ok(last.clone()),
            _ if vocabulary::is_in_full(&typed, &msg!("word-quit")) => return Err(Stop::Quit),
            _ if vocabulary::is_in_full(&typed, &msg!("word-help")) => Err(msg!("seat-name-help")),
            _ => text::name(&typed),
        };
        match name {
            // Signed in, it is the name that Enter takes next time, and with it the seat.
            Ok(name) => return dialogue.console.app.sign_in(&name).map(|player| player.name),
            Err(problem) => dialogue.console.say(&problem),
        }
    }
}

/// The seat's token. It is kept before the server hears it, so that no kill can lose the seat.
fn ticket(app: &mut App, code: &str, name: &str) -> Flow<String> {
    if let Some(token) = app.with_store(async |store, _| store.ticket(code, name).await)? {
        return Ok(token);
    }
    let token = hotseat_play::new_token()?;
    app.with_store(async |store, _| store.keep_ticket(code, name, &token, now()).await)?;
    Ok(token)
}
