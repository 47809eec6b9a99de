//! A picture in block characters. Each cell takes the block nearest to its share of the shape,
//! which gives far smoother edges than half blocks alone, from characters that every font has.

use std::cell::RefCell;
use std::collections::HashMap;

use hotseat_content::deck::Picture;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use crate::screen::canvas::Canvas;

/// A cell is judged as this many dots each way: a byte a row, the top left dot highest.
const DOTS: u16 = 8;
const BLOCKS: [(&str, u64); 20] = [
    (" ", 0),
    ("▁", 0x0000_0000_0000_00FF),
    ("▂", 0x0000_0000_0000_FFFF),
    ("▃", 0x0000_0000_00FF_FFFF),
    ("▄", 0x0000_0000_FFFF_FFFF),
    ("▅", 0x0000_00FF_FFFF_FFFF),
    ("▆", 0x0000_FFFF_FFFF_FFFF),
    ("▇", 0x00FF_FFFF_FFFF_FFFF),
    ("▏", 0x8080_8080_8080_8080),
    ("▎", 0xC0C0_C0C0_C0C0_C0C0),
    ("▍", 0xE0E0_E0E0_E0E0_E0E0),
    ("▌", 0xF0F0_F0F0_F0F0_F0F0),
    ("▋", 0xF8F8_F8F8_F8F8_F8F8),
    ("▊", 0xFCFC_FCFC_FCFC_FCFC),
    ("▉", 0xFEFE_FEFE_FEFE_FEFE),
    ("▘", 0xF0F0_F0F0_0000_0000),
    ("▝", 0x0F0F_0F0F_0000_0000),
    ("▖", 0x0000_0000_F0F0_F0F0),
    ("▗", 0x0000_0000_0F0F_0F0F),
    ("▚", 0xF0F0_F0F0_0F0F_0F0F),
];

/// A symbol, and whether it fits with its colours reversed.
type Block = (&'static str, bool);

/// How many drawings are remembered. Working one out is most of what a frame of cards costs.
const KEPT: usize = 256;

thread_local! {
    static DRAWN: RefCell<HashMap<(&'static str, Size), Vec<Block>>> = RefCell::default();
}

/// Stretches the picture over the area, in the style's foreground colour.
pub(super) fn draw(canvas: &mut Canvas, area: Rect, picture: &Picture, style: Style) {
    if area.is_empty() {
        return;
    }
    DRAWN.with_borrow_mut(|drawn| {
        if drawn.len() >= KEPT {
            drawn.clear();
        }
        let size = area.as_size();
        let blocks = drawn.entry((picture.path, size)).or_insert_with(|| blocks(picture, size));
        for (&(symbol, reversed), at) in blocks.iter().zip(area.positions()) {
            canvas.put(at.x, at.y, symbol, if reversed { style.reversed() } else { style });
        }
    });
}

/// The picture's cells, row by row.
fn blocks(picture: &Picture, size: Size) -> Vec<Block> {
    let coverage = picture.coverage(size.width * DOTS, size.height * DOTS);
    let (dots, across) = (usize::from(DOTS), usize::from(size.width * DOTS));
    let row = |band: &[u8]| -> Vec<Block> {
        let block = |left: usize| {
            let cell = band.chunks(across).flat_map(|row| &row[left..left + dots]);
            nearest(cell.fold(0, |shape, &dot| shape << 1 | u64::from(dot > u8::MAX / 2)))
        };
        (0..across).step_by(dots).map(block).collect()
    };
    coverage.chunks(across * dots).flat_map(row).collect()
}

fn nearest(shape: u64) -> Block {
    let both = |&(symbol, dots): &(_, u64)| [(symbol, dots, false), (symbol, !dots, true)];
    match BLOCKS.iter().flat_map(both).min_by_key(|(_, dots, _)| (dots ^ shape).count_ones()) {
        Some((" ", _, true)) => ("█", false),
        Some((symbol, _, reversed)) => (symbol, reversed),
        None => (" ", false),
    }
}
