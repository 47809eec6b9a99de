//! Getting a frame onto the terminal.
//!
//! Terminals disagree with one another, and with ratatui, about how wide Devanagari and emoji
//! are. Updating cell by cell then leaves stale vowel signs behind and shifts the borders. So a
//! row that changes is painted whole: first with blanks in place of such text, which puts every
//! other cell where it belongs, and then each run of that text in one piece, for the terminal to
//! shape as it likes. None draws it wider than we allow for.

use std::io::{self, Write};

use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::{cursor::MoveTo, queue};
use hotseat_content::text;
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Color;

use crate::output;

pub(super) struct Painter {
    shown: Buffer,
    color: bool,
    true_color: bool,
}

impl Painter {
    pub(super) fn new() -> Painter {
        let true_color =
            std::env::var("COLORTERM").is_ok_and(|kind| ["truecolor", "24bit"].contains(&&*kind));
        Painter { shown: Buffer::default(), color: output::color_wanted(), true_color }
    }

    /// Has the next frame painted whole, since a resized terminal may have rewrapped this one.
    pub(super) fn forget(&mut self) {
        self.shown = Buffer::default();
    }

    pub(super) fn paint(&mut self, frame: Buffer) -> io::Result<()> {
        if frame == self.shown || frame.area.is_empty() {
            return Ok(());
        }
        let width = usize::from(frame.area.width);
        if self.shown.area != frame.area {
            self.forget();
        }
        let mut before = self.shown.content.chunks(width);
        let mut bytes = Vec::new();
        queue!(bytes, BeginSynchronizedUpdate)?;
        for (row, y) in frame.content.chunks(width).zip(0..) {
            if before.next() != Some(row) {
                self.paint_row(&mut bytes, row, y)?;
            }
        }
        queue!(bytes, EndSynchronizedUpdate)?;
        self.shown = frame;
        let mut stdout = io::stdout().lock();
        stdout.write_all(&bytes).and_then(|()| stdout.flush())
    }

    fn paint_row(&self, bytes: &mut Vec<u8>, row: &[Cell], y: u16) -> io::Result<()> {
        let (mut grid, mut runs) = (Vec::new(), Vec::<(u16, Cell)>::new());
        let mut x = 0;
        while let Some(cell) = row.get(x) {
            let mut cell = self.adapted(cell);
            if is_uncertain(&cell) {
                let (run, end) = run_at(row, x);
                grid.extend((x..end).map(|x| (x as u16, cell.set_symbol(" ").clone())));
                runs.push((x as u16, cell.set_symbol(&run).clone()));
                x = end;
            } else {
                let next = x + span(&cell);
                grid.push((x as u16, cell));
                x = next;
            }
        }
        queue!(bytes, MoveTo(0, y), Clear(ClearType::CurrentLine))?;
        let mut backend = CrosstermBackend::new(bytes);
        backend.draw(grid.iter().map(|(x, cell)| (*x, y, cell)))?;
        runs.iter().try_for_each(|(x, run)| backend.draw([(*x, y, run)].into_iter()))
    }

    fn adapted(&self, cell: &Cell) -> Cell {
        let adapt = |color| match color {
            _ if !self.color => Color::Reset,
            Color::Rgb(r, g, b) if !self.true_color => {
                Color::Indexed(anstyle_lossy::rgb_to_xterm(anstyle::RgbColor(r, g, b)).0)
            }
            color => color,
        };
        cell.clone().set_fg(adapt(cell.fg)).set_bg(adapt(cell.bg)).clone()
    }
}

fn span(cell: &Cell) -> usize {
    text::width(cell.symbol()).max(1)
}

/// Scripts that are shaped (Hebrew to Khmer, Devanagari among them), emoji, and any cluster.
fn is_uncertain(cell: &Cell) -> bool {
    let mut chars = cell.symbol().chars();
    matches!(chars.next(), Some('\u{590}'..='\u{1CFF}' | '\u{1F000}'..='\u{1FFFF}'))
        || chars.next().is_some()
}

/// The text that starts at `start` and goes on in one style to a wide gap, and where it ends.
fn run_at(row: &[Cell], start: usize) -> (String, usize) {
    let blank = |x: usize| row.get(x).is_none_or(|cell| cell.symbol() == " ");
    let (mut run, mut x) = (String::new(), start);
    while let Some(cell) = row.get(x) {
        let drawing = cell.symbol().starts_with(|c| matches!(c, '\u{2190}'..='\u{28FF}'))
            && !is_uncertain(cell);
        if cell.style() != row[start].style() || drawing || (blank(x) && blank(x + 1)) {
            break;
        }
        run += cell.symbol();
        x += span(cell);
    }
    (run, x.min(row.len()))
}
