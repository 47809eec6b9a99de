//! The home, which lies under every other scene, and its pages.

mod destination;
mod draw;
mod file;
mod language;
mod logo;
mod players;
mod questions;
mod scores;
mod setup;
mod stats;

use hotseat_content::{Message, msg};
use hotseat_play::phrases::game_name;
use hotseat_play::{daily, practice};
use hotseat_rules::Kind;

use super::canvas::Canvas;
use super::scene::{Go, Input, KeyHint, Scene};
use super::widgets::{Entry, Menu};
use crate::app::App;
use crate::start::Start;
use crate::stop::Flow;
pub(super) use file::open as open_file;

type Open = fn(&mut App) -> Flow<Box<dyn Scene>>;

struct Item {
    entry: Entry,
    open: Open,
}

#[derive(Default)]
pub(super) struct Home {
    /// The games, then the pages.
    items: Vec<Item>,
    /// How many games stand in each row of lozenges. The pages follow in two columns.
    rows: Vec<usize>,
    menu: Menu,
}

fn item(app: &App, key: char, label: &Message, value: String, open: Open) -> Item {
    Item { entry: Entry { key: Some(key), label: app.say(label), value }, open }
}

fn games(app: &mut App) -> Flow<Vec<Vec<Item>>> {
    let interrupted = app.resumable(None)?;
    let daily::Attendance { played_today, streak } = app.attendance()?;
    let due = app.with_store(async |store, player| match player {
        Some(player) => practice::due(store, player).await,
        None => Ok(0),
    })?;
    let has_run = app.has_run()?;
    let today = match (played_today, streak) {
        (true, _) => msg!("home-daily-done", streak = streak),
        (false, 0) => msg!("home-daily-new"),
        (false, _) => msg!("home-daily-waiting", streak = streak),
    };
    let due = match due {
        0 => msg!("home-practice-none"),
        count => msg!("home-practice-due", count = count),
    };
    let game = |key, kind, note, open| item(app, key, &game_name(kind), app.say(&note), open);
    let resume = interrupted.map(|game| {
        let label = msg!("home-resume", game = game_name(game.kind));
        vec![item(app, 'r', &label, String::new(), |app| super::open(app, Start::Resume(None)))]
    });
    let three = vec![
        game('1', Kind::Quiz, msg!("home-quiz"), questions::quiz),
        game('2', Kind::Cards, msg!("home-cards"), |app| {
            super::open(app, Start::Cards(Default::default()))
        }),
        game('3', Kind::Number, msg!("home-number"), |app| {
            super::open(app, Start::Number(Default::default()))
        }),
    ];
    let mut rounds = vec![
        game('d', Kind::Daily, today, |app| super::open(app, Start::Daily)),
        game('p', Kind::Practice, due, |app| super::open(app, Start::Practice)),
    ];
    let run = |app: &mut App| super::open(app, Start::Run(app.choices.clone()));
    rounds.extend(has_run.then(|| game('t', Kind::Run, msg!("home-run"), run)));
    Ok(resume.into_iter().chain([three, rounds]).collect())
}

fn pages(app: &App) -> Vec<Item> {
    let language = app.words().0.native_name().to_owned();
    vec![
        item(app, 'o', &msg!("menu-host"), String::new(), destination::host),
        item(app, 'c', &msg!("menu-teach"), String::new(), destination::teach),
        item(app, 'j', &msg!("menu-join"), String::new(), destination::join),
        item(app, 'w', &msg!("menu-browser"), String::new(), destination::browser),
        item(app, 'h', &msg!("menu-scores"), String::new(), scores::page),
        item(app, 'n', &msg!("home-player"), app.default_name(), players::page),
        item(app, 'l', &msg!("home-language"), language, language::page),
        item(app, 'b', &msg!("home-questions"), questions::summary(app), questions::page),
        item(app, 's', &msg!("home-stats"), String::new(), stats::page),
    ]
}

impl Home {
    /// The items' indices, as they lie on the screen.
    fn grid(&self) -> Vec<Vec<usize>> {
        let mut indices = 0..self.items.len();
        let mut grid: Vec<Vec<usize>> =
            self.rows.iter().map(|&count| indices.by_ref().take(count).collect()).collect();
        let depth = indices.len().div_ceil(2);
        grid.extend((0..depth).map(|row| indices.clone().skip(row).step_by(depth).collect()));
        grid
    }

    fn step(&mut self, down: isize, right: isize) -> Option<()> {
        let grid = self.grid();
        let (y, x) = grid.iter().enumerate().find_map(|(y, row)| {
            Some((y, row.iter().position(|&index| index == self.menu.cursor)?))
        })?;
        let around = |at: usize, by: isize, count: usize| {
            (at.cast_signed() + by).rem_euclid(count.cast_signed()).cast_unsigned()
        };
        let row = &grid[around(y, down, grid.len())];
        self.menu.cursor = row[around(x * row.len() / grid[y].len(), right, row.len())];
        Some(())
    }
}

impl Scene for Home {
    fn title(&self) -> Message {
        msg!("key-home")
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw::home(canvas, self);
    }

    fn keys(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::group("←↑↓→", msg!("key-choose")),
            KeyHint::new(Input::Enter, msg!("key-open")),
            KeyHint::new(Input::Char('q'), msg!("key-quit")),
        ]
    }

    fn input(&mut self, app: &mut App, input: Input) -> Flow<Go> {
        match input.plain() {
            Input::Char('q') => return Ok(Go::Back),
            Input::Up => self.step(-1, 0),
            Input::Down => self.step(1, 0),
            Input::Left => self.step(0, -1),
            Input::Right => self.step(0, 1),
            _ => {
                let keys: Vec<_> = self.items.iter().map(|item| item.entry.key).collect();
                let picked = self.menu.input(input, &keys);
                return picked.map_or(Ok(Go::Stay), |at| (self.items[at].open)(app).map(Go::Push));
            }
        };
        Ok(Go::Stay)
    }

    fn enter(&mut self, app: &mut App) -> Flow {
        let key = self.items.get(self.menu.cursor).map(|item| item.entry.key);
        let games = games(app)?;
        self.rows = games.iter().map(Vec::len).collect();
        self.items = games.into_iter().flatten().chain(pages(app)).collect();
        let same = self.items.iter().position(|item| Some(item.entry.key) == key);
        self.menu.cursor = same.unwrap_or(0);
        Ok(())
    }

    fn takes_files(&self) -> bool {
        true
    }
}
