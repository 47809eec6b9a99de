//! The pictures on the cards, found by an item's name in any of the three languages.

use std::collections::HashMap;
use std::sync::LazyLock;

use hotseat_rules::spelling;
use zeno::{Mask, Transform};

/// One shape, to be filled in a card's colour.
#[derive(Debug, PartialEq, Eq)]
pub struct Picture {
    /// SVG path data, in a square of 256 a side.
    pub path: &'static str,
}

impl Picture {
    const SIDE: u16 = 256;

    /// The picture stretched over a bitmap: how much of each pixel it covers, row by row.
    pub fn coverage(&self, width: u16, height: u16) -> Vec<u8> {
        let scale = |pixels| f32::from(pixels) / f32::from(Picture::SIDE);
        let stretch = Transform::scale(scale(width), scale(height));
        Mask::new(self.path).transform(Some(stretch)).size(width.into(), height.into()).render().0
    }
}

static PICTURES: LazyLock<HashMap<String, Picture>> = LazyLock::new(|| {
    let outlines = include_str!("../../data/pictures/outlines.txt").lines();
    let outlines: HashMap<_, _> = outlines.filter_map(|line| line.split_once(' ')).collect();
    let lines = include_str!("../../data/pictures/names.txt").lines().filter_map(|line| {
        let (icon, names) = line.split_once(" | ")?;
        let path = *outlines.get(icon)?;
        Some(names.split(['|', ',']).map(move |name| (spelling(name), Picture { path })))
    });
    lines.flatten().collect()
});

pub fn picture(item: &str) -> Option<&'static Picture> {
    const PLURALS: [(&str, &str); 4] = [("", ""), ("s", ""), ("es", ""), ("ies", "y")];
    let name = spelling(item);
    PLURALS.iter().find_map(|(plural, singular)| {
        PICTURES.get(&format!("{}{singular}", name.strip_suffix(plural)?))
    })
}
