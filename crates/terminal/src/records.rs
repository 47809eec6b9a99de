//! Boards and histories as tables, for every terminal front end.

use hotseat_content::grid::{Cell, Grid};
use hotseat_content::{Message, Words, msg, text};
use hotseat_play::board;
use hotseat_play::phrases::{best, details, game_name, local_time, score};
use hotseat_play::stats::Stats;
use hotseat_rules::Kind;
use hotseat_store::{Board, Leaders, Record};

use crate::app::App;
use crate::stop::Flow;

/// How many games a board shows.
pub const TOP: u32 = 10;
/// How many of a game's boards can be chosen among.
pub const BOARDS_LISTED: u32 = 1_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

pub struct Table {
    pub align: Vec<Align>,
    /// The first row is the header.
    pub rows: Vec<Vec<String>>,
}

impl Table {
    pub fn new(columns: &[(Message, Align)], words: Words) -> Table {
        let header = columns.iter().map(|(name, _)| words.say(name)).collect();
        Table { align: columns.iter().map(|(_, align)| *align).collect(), rows: vec![header] }
    }

    /// Padded by display width, so that wide characters line up.
    pub fn lines(&self) -> Vec<String> {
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

/// A board's games, each with its rank.
pub(crate) type Ranked = Vec<(u32, Record)>;

pub(crate) fn ranking(kind: Kind, games: &Ranked, words: Words) -> Table {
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
    table.rows.extend(games.iter().map(|(rank, game)| {
        let start = vec![rank.to_string(), score(game, words), game.player.clone()];
        let date = (kind != Kind::Number).then(|| local_time(game.finished_at, "%Y-%m-%d"));
        [start, details(game, words), date.into_iter().collect()].concat()
    }));
    table
}

pub fn history(games: &[Record], words: Words) -> Table {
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
pub fn title(board: &Board, words: Words) -> String {
    let game = words.say(&game_name(board.kind));
    match board::title(board, words) {
        details if details.is_empty() => game,
        details => format!("{game} · {details}"),
    }
}

/// A board under its title, with the game `own` pointed out.
pub fn board_lines(board: &Board, games: &Ranked, own: Option<&str>, words: Words) -> Vec<String> {
    let heading = words.say(&msg!("scores-heading", board = title(board, words)));
    if games.is_empty() {
        return vec![heading, words.say(&msg!("scores-empty"))];
    }
    let mut table = ranking(board.kind, games, words);
    table.align.push(Align::Left);
    if let Some(index) = games.iter().position(|(_, game)| Some(game.id.as_str()) == own) {
        table.rows[index + 1].push(words.say(&msg!("scores-this-game")));
    }
    [vec![heading], table.lines()].concat()
}

/// The best games on a board, and after them the game `own` if it is further down.
pub(crate) fn top(app: &mut App, board: &Board, own: Option<&str>) -> Flow<Ranked> {
    let best = app.with_store(async |store, _| store.ranking(&board.id, TOP).await)?;
    let mut games: Ranked = (1..).zip(best).collect();
    if let Some(own) = own.filter(|own| games.iter().all(|(_, game)| game.id != *own)) {
        games.extend(app.with_store(async |store, _| store.place(&board.id, own).await)?);
    }
    Ok(games)
}

/// The present player's best game on a board.
pub(crate) fn own_best(app: &mut App, board: &Board) -> Flow<Option<String>> {
    let best = app.with_store(async |store, player| match player {
        Some(player) => {
            let all = Leaders { board: &board.id, since: 0, accounts_only: false };
            store.standing(all, &player.id).await
        }
        None => Ok(None),
    })?;
    Ok(best.map(|(_, game)| game.id))
}

/// For each game, the board last played on.
pub fn latest_boards(app: &mut App) -> Flow<Vec<String>> {
    let words = app.words();
    let mut blocks = Vec::new();
    for kind in Kind::ALL {
        for board in app.with_store(async |store, _| store.boards(kind, 1).await)? {
            let own = own_best(app, &board)?;
            let games = top(app, &board, own.as_deref())?;
            blocks.push(board_lines(&board, &games, None, words));
        }
    }
    if blocks.is_empty() {
        blocks.push(vec![words.say(&msg!("scores-empty"))]);
    }
    Ok(blocks.join(&String::new()))
}

/// How many games of each kind a player has played, and their best.
pub fn games(stats: &Stats, words: Words) -> Table {
    let columns = [
        (msg!("column-game"), Align::Left),
        (msg!("column-played"), Align::Right),
        (msg!("column-best"), Align::Right),
    ];
    let mut table = Table::new(&columns, words);
    table.rows.extend(stats.games.iter().map(|games| {
        let best = best(games, words).unwrap_or("-".to_owned());
        vec![words.say(&game_name(games.kind)), words.number(games.played), best]
    }));
    table
}

/// A report's table, under its name.
pub fn grid_lines(grid: Grid, words: Words) -> Vec<String> {
    let align = |column: usize| match grid.rows.first().map(|row| &row[column]) {
        Some(Cell::Number(_)) => Align::Right,
        _ => Align::Left,
    };
    let cell = |cell: &Cell| match cell {
        Cell::Text(text) => text::one_line(text),
        Cell::Number(number) => words.number(number),
        Cell::Empty => String::new(),
    };
    let align = (0..grid.header.len()).map(align).collect();
    let rows = grid.rows.iter().map(|row| row.iter().map(cell).collect());
    let table = Table { align, rows: [grid.header].into_iter().chain(rows).collect() };
    [vec![grid.name], table.lines()].concat()
}
