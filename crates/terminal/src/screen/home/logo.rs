//! The name in lights, with a flame for its O. Each cell holds two square dots, one above the other.

use ratatui::style::{Color, Style};

use crate::screen::canvas::{Canvas, Column};
use crate::screen::theme::{DEEP, PAPER};

pub(super) const ROWS: u16 = 7;

/// `#` is a letter, and `r`, `o` and `y` are the flame from its rim to its heart.
const DOTS: [&str; 13] = [
    "                r                                                   ",
    "               rr                                                   ",
    "###  ###      rrr      #########  ####### ########   ####   #########",
    "###  ###     rrorr  r  ######### ######## ########  ######  #########",
    "###  ###  r  roorr rr     ###    ###      ###      ###  ###    ###   ",
    "###  ###  rrrooorrrrr     ###    ###      ###      ###  ###    ###   ",
    "########  rrooooooorr     ###    #######  #######  ###  ###    ###   ",
    "########  roooyyoooor     ###     ####### #######  ########    ###   ",
    "###  ###  rooyyyyooor     ###         ### ###      ########    ###   ",
    "###  ###  rooyyyyyoor     ###         ### ###      ###  ###    ###   ",
    "###  ###   rooyyyoor      ###    ######## ######## ###  ###    ###   ",
    "###  ###    rroyorr       ###    #######  ######## ###  ###    ###   ",
    "",
];
const WIDTH: u16 = 70;

/// The letters' colour in each row of cells, hotter towards the foot.
const GLOW: [u8; ROWS as usize] = [230, 229, 227, 220, 214, 208, 208];

fn ink(x: usize, y: usize) -> Option<u8> {
    DOTS.get(y)?.as_bytes().get(x).copied().filter(|&dot| dot != b' ')
}

fn dot(x: usize, y: usize, color: bool) -> Option<Color> {
    match ink(x, y) {
        Some(b'#') => Some(Color::Indexed(GLOW[y / 2])),
        Some(b'r') => Some(Color::Indexed(202)),
        Some(b'o') => Some(Color::Indexed(214)),
        // With no colour the heart is left hollow, so that the flame still reads as an O.
        Some(_) => color.then_some(PAPER),
        None if color => ink(x.checked_sub(1)?, y.checked_sub(1)?).and(Some(DEEP)),
        None => None,
    }
}

/// Returns the y after it.
pub(super) fn draw(canvas: &mut Canvas, column: Column, top: u16) -> u16 {
    for place in column.centered(WIDTH).rows(top, ROWS).positions() {
        let (x, y) = (place.x - column.centered(WIDTH).x, 2 * (place.y - top));
        let [upper, lower] = [y, y + 1].map(|y| dot(x.into(), y.into(), canvas.color));
        let (symbol, style) = match (upper, lower) {
            (None, None) => continue,
            (Some(upper), None) => ("▀", Style::new().fg(upper)),
            (None, Some(lower)) => ("▄", Style::new().fg(lower)),
            (Some(upper), Some(lower)) if upper == lower || !canvas.color => {
                ("█", Style::new().fg(upper))
            }
            (Some(upper), Some(lower)) => ("▀", Style::new().fg(upper).bg(lower)),
        };
        canvas.put(place.x, place.y, symbol, style);
    }
    top + ROWS
}
