//! What surrounds every scene: the title bar, notices, the keys that apply, and scrolling.

use hotseat_content::{Message, msg};
use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect, Size};
use ratatui::style::Style;

use super::canvas::{Canvas, shortened, width, wrap};
use super::scene::{Input, KeyHint, Scene};
use super::theme::{self, ACCENT, DEEP, MUTED, STRONG, TEXT};
use crate::app::App;
use crate::output;

const SMALLEST: Size = Size::new(80, 24);
/// Past this size a page is centred, since longer lines are no easier to read.
const LARGEST_PAGE: Size = Size::new(132, 38);
const BAR: Style = TEXT.bg(DEEP);

#[derive(Default)]
pub(super) struct Frame {
    /// Shown above the keys until the next input.
    pub notices: Vec<Message>,
    scroll: u16,
    /// The area last scrolled to. It is followed when it moves, and the player may scroll away.
    followed: Option<(Rect, u16)>,
    visible_rows: u16,
    hot: Vec<(Rect, Input)>,
    too_small: bool,
}

impl Frame {
    pub(super) fn rewind(&mut self) {
        (self.scroll, self.followed) = (0, None);
    }

    pub(super) fn scroll_by(&mut self, rows: i16) {
        self.scroll = self.scroll.saturating_add_signed(rows);
    }

    pub(super) fn input_at(&self, position: Position) -> Option<Input> {
        self.hot.iter().rev().find(|(area, _)| area.contains(position)).map(|(_, input)| *input)
    }

    /// Whether the input stops here: it scrolls, or the player cannot see what it would do.
    pub(super) fn takes(&mut self, input: Input) -> bool {
        let page = self.visible_rows.saturating_sub(2).cast_signed();
        match input {
            _ if self.too_small => return true,
            Input::PageUp => self.scroll_by(-page),
            Input::PageDown => self.scroll_by(page),
            _ => {
                self.notices.clear();
                return false;
            }
        }
        true
    }

    pub(super) fn compose(&mut self, scene: &dyn Scene, app: &App, size: Size) -> Buffer {
        let canvas =
            |width, height| Canvas::new(app.words(), width, height, output::color_wanted());
        let mut window = canvas(size.width, size.height);
        window.fill(Rect::from((Position::ORIGIN, size)), theme::STAGE);
        self.too_small = size.width < SMALLEST.width || size.height < SMALLEST.height;
        if self.too_small {
            let plea =
                msg!("screen-too-small", has = size.to_string(), needs = SMALLEST.to_string());
            window.announce(window.page, size.height.saturating_sub(4) / 2, &plea, STRONG);
        } else {
            title_bar(&mut window, scene, app);
            let foot = self.foot(canvas(size.width, 0), &scene.keys());
            let foot_top = size.height.saturating_sub(foot.buffer.area.height).max(2);
            let mut page =
                canvas(size.width.min(LARGEST_PAGE.width), (foot_top - 1).min(LARGEST_PAGE.height));
            scene.draw(&mut page);
            self.body(&mut window, &page, foot_top);
            copy(&foot, 0, &mut window, Rect::new(0, foot_top, size.width, size.height - foot_top));
        }
        self.hot = window.hot;
        window.buffer.resize(Rect::from((Position::ORIGIN, size)));
        window.buffer
    }

    fn body(&mut self, window: &mut Canvas, page: &Canvas, foot_top: u16) {
        let (rows, room) = (page.buffer.area.height, foot_top - 1);
        // A page that overflows gives up a row to say so.
        self.visible_rows = if rows > room { room - 1 } else { room };
        let focus = page.focus.map(|focus| (focus, room));
        if let Some((area, _)) = focus
            && focus != self.followed
        {
            self.scroll =
                self.scroll.max(area.bottom().saturating_sub(self.visible_rows)).min(area.y);
        }
        self.followed = focus;
        let last = rows.saturating_sub(self.visible_rows);
        self.scroll = self.scroll.min(last);
        let top = 1 + room.saturating_sub(rows.max(page.height)) / 2;
        let area = window.page.centered(page.page.width).rows(top, self.visible_rows.min(rows));
        copy(page, self.scroll, window, area);
        let (left, right) = window.page.inset(1).split(window.page.width / 2, 0);
        let more = [
            (self.scroll > 0, left, msg!("screen-more-above"), Input::PageUp, Alignment::Left),
            (
                self.scroll < last,
                right,
                msg!("screen-more-below"),
                Input::PageDown,
                Alignment::Right,
            ),
        ];
        for (_, column, text, input, align) in more.into_iter().filter(|(shown, ..)| *shown) {
            window.lines(column, foot_top - 1, &[window.say(&text)], ACCENT, align);
            window.clickable(column.rows(foot_top - 1, 1), input);
        }
        if let Some((text, style)) = &page.pinned
            && self.scroll > 0
        {
            window.centered(window.page, foot_top - 1, text, *style);
        }
    }

    fn foot(&self, mut foot: Canvas, keys: &[KeyHint]) -> Canvas {
        let inner = foot.page.inset(1);
        let lines: Vec<String> =
            self.notices.iter().flat_map(|notice| wrap(&foot.say(notice), inner.width)).collect();
        foot.fill(foot.page.rows(0, lines.len() as u16), theme::lit(theme::PAPER));
        let mut y = foot.lines(inner, 0, &lines, Style::new(), Alignment::Left);
        let mut x = inner.x;
        foot.fill(foot.page.rows(y, 1), BAR);
        for key in keys {
            let does = foot.say(&key.does);
            let length = width(&key.cap) + 1 + width(&does);
            if x + length > inner.right() {
                (x, y) = (inner.x, y + 1);
                foot.fill(foot.page.rows(y, 1), BAR);
            }
            foot.hot.extend(key.input.map(|input| (Rect::new(x, y, length, 1), input)));
            x = foot.put(x, y, &key.cap, ACCENT);
            x = foot.put(x + 1, y, &does, TEXT) + 3;
        }
        foot
    }
}

fn title_bar(window: &mut Canvas, scene: &dyn Scene, app: &App) {
    window.fill(window.page.rows(0, 1), BAR);
    let x = window.put(1, 0, "HOTSEAT", ACCENT);
    let x = window.put(x + 2, 0, &window.say(&scene.title()), STRONG);
    let (_, rest) = window.page.inset(1).split(x, 2);
    window.lines(rest, 0, &[shortened(&app.default_name(), rest.width)], MUTED, Alignment::Right);
}

/// Shows rows of `from`, starting at `first`, in an area of `to`, and keeps them clickable.
fn copy(from: &Canvas, first: u16, to: &mut Canvas, area: Rect) {
    let source = Rect::new(0, first, area.width, area.height).intersection(from.buffer.area);
    for Position { x, y } in source.positions() {
        to.buffer[(area.x + x, area.y + y - first)] = from.buffer[(x, y)].clone();
    }
    for (hot, input) in &from.hot {
        let seen = hot.intersection(source);
        if !seen.is_empty() {
            to.clickable(Rect { x: area.x + seen.x, y: area.y + seen.y - first, ..seen }, *input);
        }
    }
}
