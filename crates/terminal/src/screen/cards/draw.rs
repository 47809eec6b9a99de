//! The card table: the round, the card, the menu beside it, and the host's words under them.

use hotseat_content::msg;
use hotseat_play::{now, phrases};
use hotseat_rules::Millis;
use hotseat_rules::cards::{Phase, Totals, View};
use ratatui::layout::{Alignment, Rect};

use super::play::{Play, TURN};
use super::{grid, inspect};
use crate::screen::canvas::{Canvas, Column};
use crate::screen::scene::Input;
use crate::screen::theme::{ACCENT, BAD, GOOD, MUTED, STRONG, TEXT};
use crate::screen::widgets::{self, card};

/// More tries than this are counted in words alone.
const MOST_PIPS: u32 = 10;
const TALLEST_CARD: u16 = 24;

pub(super) fn table(canvas: &mut Canvas, play: &Play) {
    let (view, roomy) = (&play.view, u16::from(canvas.height >= 28));
    let page = canvas.page.inset(1 + roomy);
    status(canvas, page, roomy, view);
    let mut top = roomy + 1;
    top = match &view.inspection {
        Some(inspection) => inspect::panel(canvas, page, top, &view.deck, inspection),
        None => top + 1,
    };
    let height = canvas.height.saturating_sub(top + 2 + roomy).max(9);
    let tall = height.min(TALLEST_CARD).min(page.width * 2 / 9);
    // The card gives up a little of its width to a menu that needs it.
    let spare = usize::from(page.width - 2).saturating_sub(grid::natural_width(&view.deck)) as u16;
    let full = tall * 3 / 2 + 1;
    let (left, right) = page.split(spare.clamp(full * 7 / 8, full) & !1, 2);
    let area = left.rows(top + (height - tall) / 2, tall);
    turned(canvas, area, view, play.turning);
    grid::draw(canvas, right, top..top + height, view, play.cursor);
    let y = top + height;
    let end = words(canvas, page, y, play);
    canvas.keep_in_sight(page.rows(y, end - y));
}

fn status(canvas: &mut Canvas, column: Column, y: u16, view: &View) {
    let round = msg!("cards-round", round = view.round, rounds = view.rounds);
    canvas.tell(column, y, &round, ACCENT);
    let mut tries = canvas.say(&msg!("table-tries", count = view.tries_left));
    if view.tries <= MOST_PIPS {
        let pips = (0..view.tries).map(|pip| if pip < view.tries_left { " ●" } else { " ○" });
        tries.extend([" "].into_iter().chain(pips));
    }
    canvas.centered(column, y, &tries, TEXT);
    let points = canvas.say(&msg!("table-points", count = view.totals.points));
    canvas.lines(column, y, &[points], ACCENT, Alignment::Right);
}

/// The card turns by narrowing to its edge, and widening again face up.
fn turned(canvas: &mut Canvas, area: Rect, view: &View, until: Option<Millis>) {
    let Phase::Shown { card, .. } = view.phase else { return card::back(canvas, area) };
    let left = until.map_or(0, |until| (until - now()).clamp(0, TURN));
    let width = (TURN - 2 * left).abs() * i64::from(area.width) / TURN;
    let seen = Column { x: area.x, width: area.width }.centered((width as u16).max(4));
    if left > TURN / 2 {
        card::back(canvas, seen.rows(area.y, area.height));
    } else {
        card::face(canvas, seen.rows(area.y, area.height), &view.deck, card, left > 0);
    }
    canvas.clickable(area, Input::Enter);
}

/// How the last guess went, and the entry that Enter would guess. Returns the y after them.
fn words(canvas: &mut Canvas, column: Column, y: u16, play: &Play) -> u16 {
    let view = &play.view;
    if play.leaving {
        return canvas.announce(column, y + 1, &msg!("table-leave"), ACCENT);
    }
    let (right, comment) = phrases::card_verdict(view);
    let (verdict, style) =
        if right { (msg!("verdict-correct"), GOOD) } else { (msg!("verdict-wrong"), BAD) };
    let verdict = msg!("two-sentences", first = verdict, second = comment);
    if view.phase != Phase::Guessing {
        return canvas.announce(column, y + 1, &verdict, style);
    }
    let y = match view.misses.is_empty() {
        true => canvas.announce(column, y, &msg!("table-ask"), MUTED),
        false => canvas.announce(column, y, &verdict, style),
    };
    let guess = match play.typed_entry() {
        Some(Err(_)) => format!("{}▏", play.typed.text),
        _ => format!("{}: {}", view.deck.menu_number(play.cursor), view.deck.name(play.cursor)),
    };
    canvas.announce(column, y, &msg!("table-guess", guess = guess), STRONG)
}

/// The five totals, with the points writ large. Returns the y after them.
pub(super) fn totals(canvas: &mut Canvas, column: Column, y: u16, totals: Totals) -> u16 {
    widgets::panel(canvas, column.centered(68), y, &msg!("cards-results"), |canvas, inner, y| {
        let (list, side) = inner.inset(1).split(32, 1);
        widgets::figure(canvas, side, y + 1, &totals.points.to_string(), ACCENT);
        let styles = [TEXT, TEXT, TEXT, TEXT, ACCENT];
        let lines = phrases::totals(totals).into_iter().zip(styles);
        lines.fold(y, |y, (total, style)| canvas.tell(list, y, &total, style))
    })
}
