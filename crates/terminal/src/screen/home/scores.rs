//! The high scores: each game, and each of its boards.

use hotseat_content::{Message, msg};
use hotseat_play::phrases::game_name;
use hotseat_rules::Kind;
use hotseat_store::Board;
use ratatui::layout::Rect;

use crate::app::App;
use crate::records::{self, BOARDS_LISTED, Table};
use crate::screen::canvas::{Canvas, width};
use crate::screen::scene::{Go, Input, KeyHint, Scene};
use crate::screen::theme::{ACCENT, CHOSEN, MUTED, STRONG, TEXT};
use crate::screen::widgets;
use crate::stop::Flow;

const GAMES: [Kind; 6] =
    [Kind::Quiz, Kind::Cards, Kind::Number, Kind::Daily, Kind::Run, Kind::Find];

#[derive(Default)]
struct Scores {
    game: usize,
    /// The one last played on first.
    boards: Vec<Board>,
    board: usize,
    /// The board's games, and the place of the player's best among them.
    ranking: Option<(Table, Option<usize>)>,
}

pub(super) fn page(app: &mut App) -> Flow<Box<dyn Scene>> {
    let mut scores = Scores::default();
    scores.show_game(app, 0)?;
    Ok(Box::new(scores))
}

impl Scores {
    fn show_game(&mut self, app: &mut App, game: usize) -> Flow {
        self.game = game % GAMES.len();
        let kind = GAMES[self.game];
        self.boards = app.with_store(async |store, _| store.boards(kind, BOARDS_LISTED).await)?;
        self.show_board(app, 0)
    }

    fn show_board(&mut self, app: &mut App, board: usize) -> Flow {
        (self.board, self.ranking) = (board % self.boards.len().max(1), None);
        if let Some(board) = self.boards.get(self.board) {
            let best = records::own_best(app, board)?;
            let games = records::top(app, board, best.as_deref())?;
            let own = games.iter().position(|(_, game)| Some(&game.id) == best.as_ref());
            self.ranking = Some((records::ranking(board.kind, &games, app.words()), own));
        }
        Ok(())
    }

    /// In one row if they fit, and else in two. Returns the y after them.
    fn tabs(&self, canvas: &mut Canvas, mut y: u16) -> u16 {
        let tab = |index: usize| {
            let mark = if index == self.game { "▸" } else { " " };
            format!(" {mark}{} {}  ", index + 1, canvas.say(&game_name(GAMES[index])))
        };
        let tabs: Vec<(usize, String)> = (0..GAMES.len()).map(tab).enumerate().collect();
        let length = |tabs: &[(usize, String)]| tabs.iter().map(|(_, tab)| width(tab)).sum::<u16>();
        let rows = if length(&tabs) <= canvas.page.width { 1 } else { 2 };
        for row in tabs.chunks(tabs.len().div_ceil(rows)) {
            let mut x = canvas.page.centered(length(row)).x;
            for (index, tab) in row {
                canvas.clickable(Rect::new(x, y, width(tab), 1), Input::Pick(*index));
                x = canvas.put(x, y, tab, if *index == self.game { CHOSEN } else { TEXT });
            }
            y += 1;
        }
        canvas.repeat(canvas.page.inset(2).centered(96), y, "─", MUTED);
        y + 1
    }
}

impl Scene for Scores {
    fn title(&self) -> Message {
        msg!("menu-scores")
    }

    fn draw(&self, canvas: &mut Canvas) {
        let (column, top) = (canvas.page.inset(2), 1 + canvas.height.saturating_sub(22) / 3);
        let top = self.tabs(canvas, top);
        let (Some(board), Some((table, own))) = (self.boards.get(self.board), &self.ranking) else {
            let y = canvas.announce(column, top + 5, &msg!("scores-empty"), STRONG);
            canvas.announce(column, y + 1, &msg!("scores-be-first"), MUTED);
            return;
        };
        let mut y = canvas.centered(column, top + 1, &records::title(board, canvas.words), ACCENT);
        if self.boards.len() > 1 {
            let place = msg!("scores-board", number = self.board + 1, count = self.boards.len());
            let (left, right) = column.split(column.width / 2, 0);
            canvas.clickable(left.rows(y, 1), Input::Up);
            canvas.clickable(right.rows(y, 1), Input::Down);
            y = canvas.centered(column, y, &format!("↑  {}  ↓", canvas.say(&place)), MUTED);
        }
        widgets::table(canvas, column, y + 1, table, *own);
    }

    fn keys(&self) -> Vec<KeyHint> {
        let boards = (self.boards.len() > 1).then(|| KeyHint::group("↑↓", msg!("key-board")));
        let game = [KeyHint::group("←→", msg!("column-game"))].into_iter();
        game.chain(boards).chain([KeyHint::new(Input::Esc, msg!("key-back"))]).collect()
    }

    fn input(&mut self, app: &mut App, input: Input) -> Flow<Go> {
        match input.plain() {
            Input::Right | Input::Tab => self.show_game(app, self.game + 1)?,
            Input::Left => self.show_game(app, self.game + GAMES.len() - 1)?,
            Input::Pick(game) => self.show_game(app, game)?,
            Input::Char(digit)
                if let Some(game) = ('1'..).take(GAMES.len()).position(|key| key == digit) =>
            {
                self.show_game(app, game)?
            }
            Input::Down => self.show_board(app, self.board + 1)?,
            Input::Up => self.show_board(app, self.board + self.boards.len().saturating_sub(1))?,
            Input::Esc | Input::Enter | Input::Char('q') => return Ok(Go::Back),
            _ => {}
        }
        Ok(Go::Stay)
    }
}
