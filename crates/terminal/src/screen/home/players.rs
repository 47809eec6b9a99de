//! Who is playing, and what is saved for them.

use std::path::{self, PathBuf};

use hotseat_content::{Message, msg, path_text, text};
use hotseat_play::board::Timer;
use hotseat_store::Player;

use super::setup;
use crate::app::App;
use crate::screen::scene::{Go, Scene};
use crate::screen::widgets::{Ask, List, Page, Row};
use crate::stop::Flow;
use crate::writing::write_whole;

/// Even in four-byte characters, a file name with so many of a player's is within every limit.
const NAME_IN_FILE: usize = 40;

pub(super) fn page(app: &mut App) -> Flow<Box<dyn Scene>> {
    List::open(app, msg!("home-player"), |app| {
        let players = app.with_store(async |store, _| store.players().await)?;
        let switch = |player: Player| {
            let playing = app.player.as_ref().is_some_and(|own| own.id == player.id);
            Row::new(player.name.clone(), move |app| {
                Ok(Go::Tell(msg!("player-now", name = app.sign_in(&player.name)?.name)))
            })
            .radio(playing)
        };
        let new = Row::new(app.say(&msg!("players-new")), |_| Ok(Go::Push(create()))).key('n');
        let mut page =
            Page::of(msg!("players-who"), players.into_iter().map(switch).chain([new]).collect());
        let own = app.player.clone().map(|player| manage(app, &player)).unwrap_or_default();
        let rows = settings(app).into_iter().chain(own).collect();
        page.sections.push((msg!("players-own", name = app.default_name()), rows));
        Ok(page)
    })
}

fn create() -> Box<dyn Scene> {
    Ask::open(msg!("players-new"), msg!("players-name-help"), "", |app, typed| {
        let name = text::name(typed)?;
        let lang = app.player.as_ref().and_then(|player| player.settings.lang);
        app.add_player(&name)?;
        // Whoever typed the name can read the present language.
        app.change_settings(|settings| settings.lang = lang)?;
        Ok(Go::Done(msg!("player-now", name = name)))
    })
}

fn settings(app: &App) -> [Row; 2] {
    let line_mode = app.player.as_ref().is_some_and(|player| player.settings.line_mode);
    let clock = Row::new(app.say(&msg!("players-clock")), |app| {
        let save = |app: &mut App, timer: Timer| {
            app.choices.timer = None;
            app.change_settings(|settings| settings.clock = timer.setting())
        };
        setup::clock(app, setup::saved_timer(app), save).map(Go::Push)
    });
    let plain = Row::new(app.say(&msg!("players-line-mode")), move |app| {
        app.change_settings(|settings| settings.line_mode = !line_mode)?;
        Ok(if line_mode { Go::Stay } else { Go::Tell(msg!("players-line-mode-on")) })
    });
    let switch = if line_mode { msg!("switch-on") } else { msg!("switch-off") };
    [
        clock.key('t').value(setup::saved_timer(app).name(app.words())),
        plain.key('m').value(app.say(&switch)),
    ]
}

fn manage(app: &App, player: &Player) -> Vec<Row> {
    let row = |key, label: Message, act: fn(&mut App, Player) -> Flow<Go>| {
        let player = player.clone();
        Row::new(app.say(&label), move |app| act(app, player.clone())).key(key)
    };
    vec![
        row('r', msg!("players-rename"), rename),
        row('e', msg!("players-export"), export),
        row('x', msg!("players-delete"), delete),
    ]
}

fn rename(_: &mut App, player: Player) -> Flow<Go> {
    let (title, old) = (msg!("players-rename"), player.name.clone());
    Ok(Go::Push(Ask::open(title, msg!("players-name-help"), &old, move |app, typed| {
        let name = text::name(typed)?;
        app.rename_player(&player, &name)?;
        Ok(Go::Done(msg!("player-renamed", old = &player.name, name = name)))
    })))
}

/// Writes to the working folder, under the first name that is free.
fn export(app: &mut App, player: Player) -> Flow<Go> {
    let content = app.export_player(&player)?;
    let allowed = |c: char| if c.is_whitespace() || r#"/\:*?"<>|"#.contains(c) { '-' } else { c };
    let stem: String = player.name.chars().take(NAME_IN_FILE).map(allowed).collect();
    let mut file = PathBuf::from(format!("hotseat-{stem}.json"));
    let mut copy = 1;
    while file.symlink_metadata().is_ok() {
        copy += 1;
        file = format!("hotseat-{stem}-{copy}.json").into();
    }
    write_whole(&file, content.as_bytes())?;
    let file = path_text(&path::absolute(&file).unwrap_or(file));
    Ok(Go::Tell(msg!("player-exported", name = player.name, file = file)))
}

fn delete(app: &mut App, player: Player) -> Flow<Go> {
    let confirm = List::open(app, msg!("home-player"), move |app| {
        let (warning, player) =
            (msg!("players-delete-warning", name = &player.name), player.clone());
        let keep = Row::new(app.say(&msg!("players-keep")), |_| Ok(Go::Back));
        let delete = Row::new(app.say(&msg!("players-delete-yes")), move |app| {
            app.delete_player(&player)?;
            Ok(Go::Done(msg!("player-deleted", name = &player.name)))
        });
        let rows = vec![keep.key('n'), delete.key('y')];
        Ok(Page { above: vec![app.say(&warning)], ..Page::of(msg!("players-delete"), rows) })
    });
    confirm.map(Go::Push)
}
