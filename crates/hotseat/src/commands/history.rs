use hotseat_content::msg;
use hotseat_play::export;
use hotseat_store::Record;
use hotseat_terminal::app::App;
use hotseat_terminal::stop::Flow;
use hotseat_terminal::{output, records};

use crate::cli::Format;

const SHOWN: u32 = 20;
const PAGE: u32 = 2_000;

pub(super) fn run(app: &mut App, limit: Option<u32>, format: Format) -> Flow {
    if format.json {
        return stream(app, limit.unwrap_or(u32::MAX));
    }
    let games = page(app, None, limit.unwrap_or(SHOWN))?;
    if games.is_empty() {
        return output::lines([app.say(&msg!("history-empty"))]);
    }
    output::lines(records::history(&games, app.words()).lines())
}

/// Everyone's games, unless `--player` narrows them.
fn page(app: &mut App, last: Option<&Record>, limit: u32) -> Flow<Vec<Record>> {
    let last = last.map(|last| (last.finished_at, last.id.as_str()));
    let narrowed = app.named.is_some();
    app.with_store(async |store, player| match player {
        _ if !narrowed => store.history(None, last, limit).await,
        Some(player) => store.history(Some(&player.id), last, limit).await,
        None => Ok(Vec::new()),
    })
}

/// A page at a time, so that memory does not grow with the history.
fn stream(app: &mut App, mut left: u32) -> Flow {
    let mut games = page(app, None, left.min(PAGE))?;
    let mut text = String::from("[");
    while let Some(last) = games.last().cloned() {
        let entries: Vec<String> =
            games.iter().map(|game| export::game(game).to_string()).collect();
        output::write(&(text + &entries.join(",")))?;
        left -= games.len() as u32;
        games = page(app, Some(&last), left.min(PAGE))?;
        text = if games.is_empty() { String::new() } else { String::from(",") };
    }
    output::write(&(text + "]\n"))
}
