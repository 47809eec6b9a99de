//! A card, face up or face down, at any size.

use hotseat_content::deck;
use hotseat_rules::Face;
use hotseat_rules::cards::{Card, Deck};
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::widgets::Clear;
use unicode_segmentation::UnicodeSegmentation;

use super::blocks;
use crate::screen::canvas::{Canvas, Column, clipped, width};
use crate::screen::theme::{BLUE, DEEP, GOLD, MIST, WHITE};

/// For a colour whose name we do not know.
const NEUTRAL: u32 = 0x76_78_7C;
/// For a card of no colour.
const PLAIN: u32 = 0x2B_2A_6E;
const SLATE: Color = Color::Indexed(236);
/// A colour brighter than this, out of 255, would be lost on white, and is drawn on slate.
const PALE: u32 = 165;

/// A card's colour on the ground that shows it best.
#[derive(Clone, Copy)]
pub(in crate::screen) struct Ink {
    color: Color,
    ground: Color,
    text: Color,
}

impl Ink {
    /// An entry that has been tried.
    pub(in crate::screen) const FADED: Ink =
        Ink { color: Color::Indexed(240), ground: DEEP, text: MIST };

    pub(in crate::screen) fn of(color: &str) -> Ink {
        let [_, red, green, blue] = deck::rgb(color)
            .unwrap_or(if color.is_empty() { PLAIN } else { NEUTRAL })
            .to_be_bytes();
        let light = (299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue)) / 1000;
        let (ground, text) = if light > PALE { (SLATE, WHITE) } else { (WHITE, DEEP) };
        Ink { color: Color::Rgb(red, green, blue), ground, text }
    }

    pub(in crate::screen) fn style(self) -> Style {
        Style::new().fg(self.color).bg(self.ground)
    }

    /// For words on the same ground.
    pub(in crate::screen) fn lettering(self) -> Style {
        self.style().fg(self.text).bold()
    }
}

fn column_of(area: Rect) -> Column {
    Column { x: area.x, width: area.width }
}

/// The largest square in the middle of the area. A cell is twice as tall as it is wide.
fn square(area: Rect) -> Rect {
    let height = area.height.min(area.width.div_ceil(2));
    column_of(area).centered(2 * height).rows(area.y + (area.height - height) / 2, height)
}

/// The item's picture on its ground. One that has none is lettered on a rosette.
pub(in crate::screen) fn picture(canvas: &mut Canvas, area: Rect, face: &Face, ink: Ink) {
    canvas.fill(area, ink.style());
    if let Some(id) = &face.media {
        // It has colours of its own, so the card's is its ground.
        canvas
            .fill(area, ink.style().bg(if face.color.is_empty() { ink.ground } else { ink.color }));
        if crate::screen::picture::draw(canvas, area.inner(Margin::new(1, 0)), id).is_some() {
            return;
        }
        canvas.fill(area, ink.style());
    }
    let item = face.item.as_str();
    let (area, own) = (square(area), deck::picture(item));
    if let Some(shape) = own.or_else(|| deck::picture("rosette")) {
        blocks::draw(canvas, area, shape, ink.style());
    }
    if own.is_some() {
        return;
    }
    let (middle, capitals) = (column_of(area).centered(area.width * 2 / 3), item.to_uppercase());
    let letters: Vec<&str> = capitals.graphemes(true).collect();
    let spaced = letters.join(" ");
    let lines = match area.height {
        _ if item.is_ascii() && width(&spaced) <= middle.width => vec![spaced],
        ..7 if width(item) > middle.width => vec![letters.into_iter().take(1).collect()],
        rows => clipped(&capitals, middle.width, usize::from(rows / 3).max(1)),
    };
    let top = area.y + area.height.saturating_sub(lines.len() as u16) / 2;
    canvas.lines(middle, top, &lines, ink.style().reversed().bold(), Alignment::Center);
}

/// A blank card with a frame. Returns the room inside the frame.
fn blank(canvas: &mut Canvas, area: Rect, style: Style) -> Rect {
    canvas.render(area, Clear);
    canvas.fill(area, style);
    canvas.outline(area.inner(Margin::new(1, 0)), style);
    area.inner(Margin::new(2, 1))
}

/// A card that is still `turning` is too narrow for its words.
pub(in crate::screen) fn face(
    canvas: &mut Canvas,
    area: Rect,
    deck: &Deck,
    card: Card,
    turning: bool,
) {
    let ink = Ink::of(deck.color(card));
    let inner = blank(canvas, area, ink.style());
    let (column, words) = (column_of(inner), ink.lettering());
    let name =
        if turning { vec![String::new()] } else { clipped(&deck.name(card), inner.width, 2) };
    let margin = u16::from(inner.height >= 14);
    let below = inner.bottom().saturating_sub(name.len() as u16 + margin).max(inner.y);
    let room = column.rows(inner.y + margin, (below - inner.y).saturating_sub(margin));
    picture(canvas, room, &deck.face(card), ink);
    canvas.lines(column, below, &name, words, Alignment::Center);
    if !turning && margin > 0 {
        canvas.put(inner.x + 1, inner.y, &deck.menu_number(card).to_string(), words);
    }
}

pub(in crate::screen) fn back(canvas: &mut Canvas, area: Rect) {
    let inner = blank(canvas, area, Style::new().fg(GOLD).bg(BLUE));
    for spot in inner.positions() {
        if (spot.x - inner.x + 2 * (spot.y - inner.y)) % 4 == 1 {
            canvas.put(spot.x, spot.y, "·", Style::new().fg(MIST));
        }
    }
    let mark = square(inner.inner(Margin::new(inner.width / 8, 0)));
    blocks::draw(canvas, mark, &QUESTION, Style::new().fg(GOLD));
}

const QUESTION: deck::Picture = deck::Picture {
    path: "M56 88A72 68 0 1 1 160 149Q146 156 146 180H110Q110 134 144 118A36 33 0 1 0 92 88Z\
           M104 222A24 24 0 1 1 152 222A24 24 0 1 1 104 222Z",
};
