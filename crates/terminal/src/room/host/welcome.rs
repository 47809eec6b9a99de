//! How people get into the room.

use anstyle::{Ansi256Color, Color, Style};
use hotseat_content::msg;
use hotseat_protocol::room::RoomPass;
use qrcode::render::unicode::Dense1x2;
use qrcode::{EcLevel, QrCode};

use crate::line::{Console, STRONG};
use crate::room::dialogue::Dialogue;
use crate::room::view::View;

pub(super) fn welcome(dialogue: &mut Dialogue<'_>, local: &str, pass: &RoomPass, view: &View) {
    let (console, code) = (&mut dialogue.console, &pass.code);
    pass.notices.iter().for_each(|notice| console.prose(notice));
    for link in [
        msg!("desk-stage", url = format!("{local}/stage/{code}")),
        msg!("desk-console", url = format!("{local}/console/{code}#token={}", pass.token)),
    ] {
        console.line(&console.app.say(&link));
    }
    console.say(&msg!("desk-how"));
    console.heading(&msg!("desk-code", code = code));
    join_at(dialogue, view);
}

pub(super) fn join_at(dialogue: &mut Dialogue<'_>, view: &View) {
    let url = &view.room.join_url;
    let live = dialogue.is_live();
    let console = &mut dialogue.console;
    console.styled(STRONG, &console.app.say(&msg!("desk-join-at", url = url)), "");
    let Some(setup) = &view.console else { return };
    for (address, number) in setup.addresses.iter().zip(1u32..) {
        if !url.starts_with(&format!("{address}/")) {
            let url = format!("{address}/join/{}", view.room.code);
            console.line(&console.app.say(&msg!("desk-or-at", url = url, number = number)));
        }
    }
    if !setup.reachable {
        console.say(&msg!("desk-loopback"));
    }
    if live {
        qr(console, url);
    }
}

fn qr(console: &mut Console<'_>, url: &str) {
    // The link above it serves if it is too long for a code.
    let Ok(code) = QrCode::with_error_correction_level(url, EcLevel::L) else { return };
    // The ink is the code's light part, so that it scans on a dark terminal with no colour too.
    let picture =
        code.render::<Dense1x2>().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    let [white, black] = [231, 16].map(|index| Some(Color::Ansi256(Ansi256Color(index))));
    let style = Style::new().fg_color(white).bg_color(black);
    picture.lines().for_each(|row| console.styled(style, row, ""));
}
