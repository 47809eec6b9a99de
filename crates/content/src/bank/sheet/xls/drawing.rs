//! Pictures in an xls workbook: one store for all of them, and shapes in each sheet that show them.

use std::sync::Arc;

const STORED_PICTURE: u16 = 0xF007;
const SHAPE: u16 = 0xF00A;
const PROPERTIES: u16 = 0xF00B;
const ANCHOR: u16 = 0xF010;
const SHAPE_END: u16 = 0xF011;
/// Which picture a shape shows, counted from 1.
const PICTURE_PROPERTY: u16 = 0x4104;

/// The kind, the count and the content of each part. Parts that only hold others are entered.
fn parts(mut bytes: &[u8]) -> impl Iterator<Item = (u16, u16, &[u8])> {
    std::iter::from_fn(move || {
        let (&[c0, c1, k0, k1, length @ ..], rest) = bytes.split_first_chunk::<8>()?;
        let length = if c0 & 0xF == 0xF { 0 } else { u32::from_le_bytes(length) };
        let content;
        (content, bytes) = rest.split_at_checked(length as usize)?;
        Some((u16::from_le_bytes([k0, k1]), u16::from_le_bytes([c0, c1]) >> 4, content))
    })
}

/// A picture that cannot be found keeps its place, so that it costs only the rows that show it.
pub(super) fn stored(store: &[u8]) -> Vec<Arc<[u8]>> {
    fn file(entry: &[u8]) -> Option<&[u8]> {
        let name_length = usize::from(*entry.get(33)?);
        let (_, count, content) = parts(entry.get(36 + name_length..)?).next()?;
        // One hash or two, and a tag.
        content.get(if count % 2 == 0 { 17 } else { 33 }..)
    }
    let entries = parts(store).filter(|(kind, ..)| *kind == STORED_PICTURE);
    entries.map(|(.., entry)| file(entry).unwrap_or_default().into()).collect()
}

/// Finds the pictures that a sheet shows, as its drawing arrives piece by piece.
#[derive(Default)]
pub(super) struct Shapes {
    /// The row, from 0, and the index among the stored pictures of each.
    pub shown: Vec<(u16, usize)>,
    picture: Option<usize>,
    /// A shape within a group has no row of its own, and keeps the group's.
    row: u16,
}

impl Shapes {
    pub(super) fn see(&mut self, piece: &[u8]) {
        for part in parts(piece) {
            match part {
                (SHAPE, ..) => self.picture = None,
                (PROPERTIES, count, table) => self.picture = picture(table, count),
                (ANCHOR, _, &[_, _, _, _, _, _, low, high, ..]) => {
                    self.row = u16::from_le_bytes([low, high]);
                }
                (SHAPE_END, ..) => self.shown.extend(self.picture.take().map(|at| (self.row, at))),
                _ => {}
            }
        }
    }
}

fn picture(table: &[u8], count: u16) -> Option<usize> {
    let mut properties = table.as_chunks::<6>().0.iter().take(count.into());
    let &[_, _, number @ ..] = properties.find(|p| p[..2] == PICTURE_PROPERTY.to_le_bytes())?;
    (u32::from_le_bytes(number) as usize).checked_sub(1)
}
