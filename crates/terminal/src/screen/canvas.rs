//! What a scene draws on: a page of a fixed width that grows downwards as needed. Whatever does
//! not fit the window is scrolled to, so nothing is ever cut.

use std::iter::repeat;

use hotseat_content::rich::plain;
use hotseat_content::{Message, Words};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};
use unicode_segmentation::UnicodeSegmentation;

use super::measure::{cells, displayed};
pub(super) use super::measure::{clipped, shortened, width, wrap};
use super::scene::Input;
use super::theme;

/// A vertical strip of the page.
#[derive(Clone, Copy, Debug)]
pub(super) struct Column {
    pub x: u16,
    pub width: u16,
}

impl Column {
    pub(super) fn right(self) -> u16 {
        self.x + self.width
    }

    pub(super) fn inset(self, by: u16) -> Column {
        self.centered(self.width.saturating_sub(2 * by))
    }

    /// The middle of the column, at most this wide.
    pub(super) fn centered(self, width: u16) -> Column {
        let width = width.min(self.width);
        Column { x: self.x + (self.width - width) / 2, width }
    }

    /// The first `width` cells, and what is left after a gap.
    pub(super) fn split(self, width: u16, gap: u16) -> (Column, Column) {
        let (width, taken) = (width.min(self.width), (width + gap).min(self.width));
        (Column { width, ..self }, Column { x: self.x + taken, width: self.width - taken })
    }

    pub(super) fn rows(self, y: u16, height: u16) -> Rect {
        Rect::new(self.x, y, self.width, height)
    }
}

pub(super) struct Canvas {
    pub words: Words,
    /// The whole width of the page.
    pub page: Column,
    /// How many rows can be seen at once.
    pub height: u16,
    /// False under `NO_COLOR`, where a filled shape needs an outline.
    pub color: bool,
    /// What must stay in sight when the top of the page is scrolled away.
    pub pinned: Option<(String, Style)>,
    pub(super) buffer: Buffer,
    pub(super) hot: Vec<(Rect, Input)>,
    pub(super) focus: Option<Rect>,
}

impl Canvas {
    pub(super) fn new(words: Words, width: u16, height: u16, color: bool) -> Canvas {
        let (page, buffer) = (Column { x: 0, width }, Buffer::empty(Rect::new(0, 0, width, 0)));
        Canvas { words, page, height, color, pinned: None, buffer, hot: Vec::new(), focus: None }
    }

    pub(super) fn say(&self, message: &Message) -> String {
        self.words.say(message)
    }

    /// What a drawing returns, such as the y after it, without drawing it here.
    pub(super) fn rehearse<T>(&self, draw: impl FnOnce(&mut Canvas) -> T) -> T {
        draw(&mut Canvas::new(self.words, self.page.width, self.height, self.color))
    }

    /// Makes a click in this area stand for an input.
    pub(super) fn clickable(&mut self, area: Rect, input: Input) {
        self.hot.push((area, input));
    }

    /// Has the page scrolled, if need be, so that this area is in sight.
    pub(super) fn keep_in_sight(&mut self, area: Rect) {
        self.focus = Some(area);
    }

    pub(super) fn render(&mut self, area: Rect, widget: impl Widget) {
        self.grow(area.bottom());
        widget.render(area.intersection(self.buffer.area), &mut self.buffer);
    }

    pub(super) fn fill(&mut self, area: Rect, style: Style) {
        self.render(area, Block::new().style(style));
    }

    pub(super) fn outline(&mut self, area: Rect, style: Style) {
        self.render(area, Block::bordered().border_type(BorderType::Rounded).border_style(style));
    }

    /// One line, known to fit. Returns the x after it.
    pub(super) fn put(&mut self, x: u16, y: u16, text: &str, style: Style) -> u16 {
        self.grow(y.saturating_add(1));
        displayed(text).graphemes(true).filter(|&cluster| cluster != "\n").fold(x, |x, cluster| {
            let area = Rect::new(x, y, cells(cluster), 1);
            if area.is_empty() || self.buffer.area.intersection(area) != area {
                return area.right();
            }
            for (place, symbol) in area.positions().zip([cluster].into_iter().chain(repeat(" "))) {
                self.buffer[place].set_symbol(symbol).set_style(style);
            }
            area.right()
        })
    }

    pub(super) fn repeat(&mut self, column: Column, y: u16, symbol: &str, style: Style) {
        self.put(column.x, y, &symbol.repeat(column.width.into()), style);
    }

    /// Lines that are known to fit. Returns the y after them.
    pub(super) fn lines(
        &mut self,
        column: Column,
        y: u16,
        lines: &[String],
        style: Style,
        align: Alignment,
    ) -> u16 {
        lines.iter().fold(y, |y, line| {
            let spare = column.width.saturating_sub(width(line));
            let indent = match align {
                Alignment::Left => 0,
                Alignment::Center => spare / 2,
                Alignment::Right => spare,
            };
            self.put(column.x + indent, y, line, style);
            y.saturating_add(1)
        })
    }

    /// Wrapped text. Returns the y after it, as do the three that follow.
    pub(super) fn text(&mut self, column: Column, y: u16, text: &str, style: Style) -> u16 {
        self.lines(column, y, &wrap(text, column.width), style, Alignment::Left)
    }

    pub(super) fn centered(&mut self, column: Column, y: u16, text: &str, style: Style) -> u16 {
        self.lines(column, y, &wrap(text, column.width), style, Alignment::Center)
    }

    pub(super) fn tell(&mut self, column: Column, y: u16, message: &Message, style: Style) -> u16 {
        self.text(column, y, &self.say(message), style)
    }

    pub(super) fn announce(
        &mut self,
        column: Column,
        y: u16,
        message: &Message,
        style: Style,
    ) -> u16 {
        self.centered(column, y, &self.say(message), style)
    }

    /// As [`Canvas::announce`], for a sentence that quotes a question or an answer.
    pub(super) fn quote(&mut self, column: Column, y: u16, message: &Message, style: Style) -> u16 {
        self.centered(column, y, &plain(&self.say(message)), style)
    }

    fn grow(&mut self, height: u16) {
        if height > self.buffer.area.height {
            self.buffer.area.height = height;
            let cells = usize::from(height) * usize::from(self.page.width);
            self.buffer.content.resize(cells, Cell::default().set_style(theme::STAGE).clone());
        }
    }
}
