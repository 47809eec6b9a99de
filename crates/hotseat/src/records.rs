//! Boards and histories as tables, for every terminal front end.

use hotseat_content::{Message, Words, msg, text};
use hotseat_play::board;
use hotseat_play::stats::Stats;
use hotseat_rules::Kind;
use hotseat_store::{Board, Record};

use crate::app::App;
use crate::phrases::{details, game_name, local_time, score};
use crate::stop::Flow;

/// How many games a board shows.
pub(crate) const TOP: u32 = 10;
/// How many of a game's boards can be chosen among.
pub(crate) const BOARDS_LISTED: u32 = 1_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Right,
}

pub(crate) struct Table {
    pub align: Vec<Align>,
    /// The first row is the header.
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub(crate) fn new(columns: &[(Message, Align)], words: Words) -> Table {
        let header = columns.iter().map(|(name, _)| words.say(name)).collect();
        Table { align: columns.iter().map(|(_, align)| *align).collect(), rows: vec![header] }
    }

    /// Padded by display width, so that wide characters line up.
    pub(crate) fn lines(&self) -> Vec<String> {
        let widest = |column: usize| {
            self.rows.iter().filter_map(|row| row.get(column)).map(|c| text::width(c)).max()
        };
        let widths: Vec<usize> = (0..self.align.len()).map(|c| widest(c).unwrap_or(0)).collect();
        let cell = |((cell, width), align): ((&String, &usize), &Align)| {
            let padding = " ".repeat(width - text::width(cell));
            if *align == Align::Left { format!("{cell}{padding}") } else { padding + cell }
        };
        let line = |row: &Vec<String>| {
            let cells: Vec<String> = row.iter().zip(&widths).zip(&self.align).map(cell).collect();
            cells.join("  ").trim_end().to_owned()
        };
        self.rows.iter().map(line).collect()
    }
}

pub(crate) fn ranking(kind: Kind, games: &[Record], words: Words) -> Table {
    let mut columns = vec![
        (msg!("column-rank"), Align::Right),
        (
            if kind == Kind::Quiz { msg!("column-prize") } else { msg!("column-score") },
            Align::Right,
        ),
        (msg!("column-name"), Align::Left),
    ];
    columns.extend(match kind {
        Kind::Number => vec![
            (msg!("column-attempts"), Align::Right),
            (msg!("column-size"), Align::Right),
            (msg!("column-range"), Align::Left),
        ],
        _ => vec![(msg!("column-right"), Align::Right), (msg!("column-date"), Align::Left)],
    });
    let mut table = Table::new(&columns, words);
    table.rows.extend(games.iter().zip(1..).map(|(game, rank): (_, u32)| {
        let start = vec![rank.to_string(), score(game, words), game.player.clone()];
        let date = (kind != Kind::Number).then(|| local_time(game.finished_at, "%Y-%m-%d"));
        [start, details(game, words), date.into_iter().collect()].concat()
    }));
    table
}

pub(crate) fn history(games: &[Record], words: Words) -> Table {
    let columns = [
        (msg!("column-date"), Align::Left),
        (msg!("column-game"), Align::Left),
        (msg!("column-name"), Align::Left),
        (msg!("column-score"), Align::Right),
        (msg!("column-on-board"), Align::Left),
    ];
    let mut table = Table::new(&columns, words);
    table.rows.extend(games.iter().map(|game| {
        vec![
            local_time(game.finished_at, "%Y-%m-%d %H:%M"),
            words.say(&game_name(game.kind)),
            game.player.clone(),
            score(game, words),
            words.say(&if game.ranked { msg!("cell-yes") } else { msg!("cell-no") }),
        ]
    }));
    table
}

/// The game's name, and what sets this board apart.
pub(crate) fn title(board: &Board, words: Words) -> String {
    let game = words.say(&game_name(board.kind));
    match board::title(board, words) {
        details if details.is_empty() => game,
        details => format!("{game} · {details}"),
    }
}

/// A board under its title, with the game `own` pointed out.
pub(crate) fn board_lines(
    board: &Board,
    games: &[Record],
    own: Option<&str>,
    words: Words,
) -> Vec<String> {
    let heading = words.say(&msg!("scores-heading", board = title(board, words)));
    if games.is_empty() {
        return vec![heading, words.say(&msg!("scores-empty"))];
    }
    let mut table = ranking(board.kind, games, words);
    table.align.push(Align::Left);
    if let Some(index) = games.iter().position(|game| Some(game.id.as_str()) == own) {
        table.rows[index + 1].push(words.say(&msg!("scores-this-game")));
    }
    [vec![heading], table.lines()].concat()
}

pub(crate) fn top(app: &mut App, board: &Board) -> Flow<Vec<Record>> {
    app.with_store(async |store, _| store.ranking(&board.id, TOP).await)
}

/// For each game, the board last played on.
pub(crate) fn latest_boards(app: &mut App) -> Flow<Vec<String>> {
    let words = app.words();
    let mut blocks = Vec::new();
    for kind in Kind::ALL {
        for board in app.with_store(async |store, _| store.boards(kind, 1).await)? {
            let games = top(app, &board)?;
            blocks.push(board_lines(&board, &games, None, words));
        }
    }
    if blocks.is_empty() {
        blocks.push(vec![words.say(&msg!("scores-empty"))]);
    }
    Ok(blocks.join(&String::new()))
}

/// How many games of each kind a player has played, and their best.
pub(crate) fn games(stats: &Stats, words: Words) -> Table {
    let columns = [
        (msg!("column-game"), Align::Left),
        (msg!("column-played"), Align::Right),
        (msg!("column-best"), Align::Right),
    ];
    let mut table = Table::new(&columns, words);
    table.rows.extend(stats.games.iter().map(|games| {
        let best = games.best.as_ref().map_or("-".to_owned(), |best| score(best, words));
        vec![words.say(&game_name(games.kind)), words.number(games.played), best]
    }));
    table
}
