//! A player in a room.

mod turn;

use hotseat_content::{Message, msg, text};
use hotseat_play::now;
use hotseat_protocol::room::{CloseReason, RoomHello};

use super::desk::Desk;
use super::session::{self, Session};
use crate::address::Address;
use crate::app::App;
use crate::line::Console;
use crate::stop::{Flow, Stop};
use crate::{output, vocabulary};

/// Plays until the room lets the player go, and returns its last words, which have been shown.
pub fn run(console: Console<'_>, address: &Address) -> Flow<Message> {
    let mut desk = Desk::open(console)?;
    let result = stay(&mut desk, address);
    desk.close(result)
}

fn stay(desk: &mut Desk<'_>, address: &Address) -> Flow<Message> {
    let mut given = desk.console.app.named.clone();
    let mut returning = None;
    let (link, view) = loop {
        let is_final = given.is_some() && !output::is_interactive();
        let name = given.take().map_or_else(|| ask_name(desk), Ok)?;
        let token = ticket(desk.console.app, &address.code, &name)?;
        let lang = desk.console.words().0.into();
        let hello = RoomHello::Player {
            token,
            name: Some(name.clone()),
            returning: returning.take(),
            lang,
        };
        match session::connect(desk, address, &hello)? {
            Ok(seated) => break seated,
            Err(closed) if closed.reason == CloseReason::Name && !is_final => {
                desk.console.prose(&closed.message);
                if closed.taken == Some(true)
                    && output::is_interactive()
                    && wants_back(desk, &name)?
                {
                    (given, returning) = (Some(name), Some(true));
                }
            }
            Err(closed) => return Err(session::reason(&closed).into()),
        }
    };
    let mut session = Session::new(desk, link, view);
    let Err(stop) = turn::take_turns(&mut session);
    let Some(farewell) = session.farewell.take() else {
        if matches!(stop, Stop::Quit | Stop::Interrupted) {
            session.say(&msg!("seat-kept"));
        }
        return Err(stop);
    };
    session.console().gap();
    session.say(&farewell);
    Ok(farewell)
}

/// A name that is taken may be the player's own, from another computer or data folder.
fn wants_back(desk: &mut Desk<'_>, name: &str) -> Flow<bool> {
    desk.console.say(&msg!("seat-ask-back", name = name));
    let typed = desk.ask(&msg!("seat-ask-back-prompt"))?;
    if vocabulary::is(&typed, &msg!("word-quit")) {
        return Err(Stop::Quit);
    }
    Ok(vocabulary::is(&typed, &msg!("word-yes")))
}

fn ask_name(desk: &mut Desk<'_>) -> Flow<String> {
    let last = desk.console.app.default_name();
    loop {
        let typed = desk.ask(&msg!("name-prompt", last = &last))?;
        let name = match typed.trim() {
            "" => Ok(last.clone()),
            _ if vocabulary::is_in_full(&typed, &msg!("word-quit")) => return Err(Stop::Quit),
            _ if vocabulary::is_in_full(&typed, &msg!("word-help")) => Err(msg!("seat-name-help")),
            _ => text::name(&typed),
        };
        match name {
            // Signed in, it is the name that Enter takes next time, and with it the seat.
            Ok(name) => return desk.console.app.sign_in(&name).map(|player| player.name),
            Err(problem) => desk.console.say(&problem),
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
