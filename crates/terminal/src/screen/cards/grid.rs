//! The numbered menu, as a row for each colour and a column for each item. A menu that is too
//! large is shown a page at a time: the page that holds the cursor.

use std::ops::Range;

use hotseat_content::msg;
use hotseat_rules::cards::{Card, Deck, Hint, Phase, View};
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;

use crate::screen::canvas::{Canvas, Column, clipped, width};
use crate::screen::scene::Input;
use crate::screen::theme::{self, ACCENT, BAD, CHOSEN, GOOD, GREEN, MUTED, STRONG, TEXT};
use crate::screen::widgets::card::{self, Ink};

/// A picture of fewer rows than this is a smudge.
const SMALLEST_PICTURE: u16 = 4;
const TALLEST_ENTRY: u16 = 9;
/// A longer name is wrapped or cut short; the line under the menu gives it in full.
const LONGEST_NAME: u16 = 12;
/// Beside a name, for the mark of a hint.
const MARK: u16 = 2;
/// Columns are no wider than this if that would put some of them out of sight.
const NARROW: u16 = 8;

/// The page of `0..count` that holds `at`, and the length of a full page. Pages are evened out.
fn page(count: usize, room: u16, at: usize) -> (Range<usize>, u16) {
    let length = count.div_ceil(count.div_ceil(usize::from(room.max(1))));
    let start = at / length * length;
    (start..count.min(start + length), length as u16)
}

fn widest(names: &[String]) -> u16 {
    // A sample is enough, and keeps a frame quick for the largest deck.
    names.iter().take(100).map(|name| width(name)).fold(0, u16::max).min(LONGEST_NAME)
}

/// The width at which every item is in sight, with its name on one line.
pub(super) fn natural_width(deck: &Deck) -> usize {
    let items = deck.items_list();
    usize::from(widest(deck.colors_list()) + MARK) + items.len() * usize::from(widest(items) + 1)
}

/// Draws the menu within `rows`.
pub(super) fn draw(canvas: &mut Canvas, column: Column, rows: Range<u16>, view: &View, at: Card) {
    let (colors, items) = (view.deck.colors_list(), view.deck.items_list());
    let margin = widest(colors) + MARK;
    let across = column.width.saturating_sub(margin);
    let digits = width(&view.deck.menu_list().len().to_string());
    let (shown_items, wide) =
        page(items.len(), across / (digits + 4).max(widest(items).min(NARROW)), at.item);
    let mut step = across / wide;
    let overflows = |item: &String| width(item) + MARK >= step;
    let head = 1 + u16::from(items[shown_items.clone()].iter().any(overflows));
    let down = (rows.len() as u16).saturating_sub(head);
    let paged = shown_items.len() < items.len() || colors.len() > usize::from(down);
    let down = down.saturating_sub(u16::from(paged));
    let (shown_colors, tall) = page(colors.len(), down, at.color);
    let mut pitch = (down / tall).min(TALLEST_ENTRY).min(step / 2 + 1).max(1);
    if pitch <= SMALLEST_PICTURE {
        pitch = pitch.min(2);
    }
    step = step.min((2 * pitch + 2).max(LONGEST_NAME + 1));

    let (names, entries) = column.centered(margin + wide * step).split(margin, 0);
    let top = rows.start + down.saturating_sub(tall * pitch) / 2 + head;
    let place = |nth| Column { x: entries.x + nth * step + 1, width: step.saturating_sub(1) };
    for (item, nth) in shown_items.clone().zip(0..) {
        let (mark, style) = hinted(view, |card| card.item == item, Hint::Item);
        let style = if item == at.item { style.unwrap_or(ACCENT) } else { style.unwrap_or(TEXT) };
        let name = clipped(&format!("{mark}{}", items[item]), place(nth).width, head.into());
        canvas.lines(place(nth), top - name.len() as u16, &name, style, Alignment::Center);
    }
    for (color, y) in shown_colors.clone().zip((top..).step_by(pitch.into())) {
        let (ink, middle) = (Ink::of(&colors[color]), y + pitch.saturating_sub(2) / 2);
        let (mark, style) = hinted(view, |card| card.color == color, Hint::Color);
        let style = style.unwrap_or(if color == at.color { ACCENT } else { TEXT });
        let name = clipped(&format!("{mark}{}", colors[color]), names.width, 1);
        canvas.lines(names, middle, &name, style, Alignment::Right);
        for (item, nth) in shown_items.clone().zip(0..) {
            entry(canvas, place(nth).rows(y, pitch), view, Card { color, item }, at, ink);
        }
    }
    if paged {
        pager(canvas, column, rows.end - 1, view, at, [shown_colors, shown_items]);
    }
}

/// What the hints have said of a colour or an item: a mark for its name, and a style.
fn hinted(view: &View, has: impl Fn(Card) -> bool, right: Hint) -> (&'static str, Option<Style>) {
    match view.misses.iter().filter(|miss| has(miss.card)).find_map(|miss| miss.hint) {
        Some(hint) if hint == right => ("✓ ", Some(GOOD)),
        Some(_) => ("✗ ", Some(MUTED)),
        None => ("", None),
    }
}

fn entry(canvas: &mut Canvas, area: Rect, view: &View, card: Card, at: Card, ink: Ink) {
    let (column, number) = (Column { x: area.x, width: area.width }, view.deck.menu_number(card));
    let tried = view.misses.iter().any(|miss| miss.card == card);
    let pointed = view.phase == Phase::Guessing && card == at;
    let pictured = area.height > SMALLEST_PICTURE;
    let (label, style) = match view.phase {
        Phase::Shown { card: drawn, points: 0 } if drawn == card => (format!("★ {number}"), CHOSEN),
        Phase::Shown { card: drawn, .. } if drawn == card => {
            (format!("✓ {number}"), theme::lit(GREEN))
        }
        _ if pointed && tried => (format!("▸✗ {number}"), CHOSEN),
        _ if pointed => (format!("▸ {number}"), CHOSEN),
        _ if tried => (format!("✗ {number}"), BAD),
        _ if pictured => (number.to_string(), STRONG),
        _ => (number.to_string(), ink.lettering()),
    };
    let y = if pictured { area.bottom() - 1 } else { area.y };
    if pictured {
        let ink = if tried { Ink::FADED } else { ink };
        card::picture(canvas, column.rows(area.y, area.height - 1), &view.deck.face(card), ink);
    }
    canvas.fill(column.rows(y, 1), style);
    canvas.lines(column, y, &[label], style, Alignment::Center);
    if style == ink.lettering() && canvas.color {
        canvas.put(area.x, y, "█", ink.style());
    }
    canvas.clickable(area, Input::Pick(number));
}

/// Which colours and items are on show, between arrows that lead to the others.
fn pager(
    canvas: &mut Canvas,
    column: Column,
    y: u16,
    view: &View,
    at: Card,
    [colors, items]: [Range<usize>; 2],
) {
    let span =
        |shown: &Range<usize>, all: usize| format!("{}-{}/{all}", shown.start + 1, shown.end);
    let (all_colors, all_items) = (view.deck.colors_list().len(), view.deck.items_list().len());
    let after = |shown: &Range<usize>, all| (shown.end < all).then_some(shown.end);
    let parts = [
        (
            msg!("table-colors", span = span(&colors, all_colors)),
            [("↑", colors.start.checked_sub(1)), ("↓", after(&colors, all_colors))]
                .map(|(arrow, color)| (arrow, color.map(|color| Card { color, ..at }))),
        ),
        (
            msg!("table-items", span = span(&items, all_items)),
            [("←", items.start.checked_sub(1)), ("→", after(&items, all_items))]
                .map(|(arrow, item)| (arrow, item.map(|item| Card { item, ..at }))),
        ),
    ];
    let mut x = column.x;
    for (text, arrows) in parts {
        if arrows.iter().all(|(_, target)| target.is_none()) {
            continue;
        }
        x = canvas.put(x, y, &canvas.say(&text), MUTED);
        for (arrow, target) in arrows {
            let Some(target) = target else { continue };
            canvas.clickable(Rect::new(x, y, 2, 1), Input::Pick(view.deck.menu_number(target)));
            x = canvas.put(x + 1, y, arrow, ACCENT);
        }
        x += 2;
    }
}
