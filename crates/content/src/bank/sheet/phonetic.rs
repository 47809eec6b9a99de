//! Excel's phonetic guides, which the library leaves out. Excel keeps a reading for whatever was typed in
//! Japanese, and shows only those of the cells that say so.

use std::collections::HashSet;

use html_escape::{decode_html_entities, encode_text};

use crate::rich;

pub(super) const MARK: &str = " ph=\"1\"";

/// The indexes of the shared strings that a sheet shows with their readings.
pub(super) fn shown(sheet: &str) -> impl Iterator<Item = usize> {
    sheet.split("<c ").skip(1).filter_map(|cell| {
        let (attributes, content) = cell.split_once('>')?;
        let is_shown = attributes.contains(MARK) && attributes.contains("t=\"s\"");
        if is_shown { between(content, "<v>", "</v>")?.parse().ok() } else { None }
    })
}

/// The shared strings, with the readings written into these.
pub(super) fn written_out(strings: &str, shown: &HashSet<usize>) -> String {
    let mut items = strings.split("<si>");
    let mut written = items.next().unwrap_or_default().to_owned();
    for (index, item) in items.enumerate() {
        let changed = if shown.contains(&index) { with_readings(item) } else { None };
        written.extend(["<si>", changed.as_deref().unwrap_or(item)]);
    }
    written
}

fn with_readings(item: &str) -> Option<String> {
    let (inside, after) = item.split_once("</si>")?;
    let mut parts = inside.split("<rPh ");
    // The places of a reading count UTF-16 units.
    let base: Vec<u16> = words(parts.next()?).encode_utf16().collect();
    let (mut text, mut done) = (String::new(), 0);
    for guide in parts {
        let place = |name| between(guide, name, "\"")?.parse::<usize>().ok();
        let (start, end) = (place("sb=\"")?, place("eb=\"")?);
        text += &String::from_utf16_lossy(base.get(done..start)?);
        text += &rich::ruby(&String::from_utf16_lossy(base.get(start..end)?), &words(guide));
        done = end;
    }
    text += &String::from_utf16_lossy(&base[done..]);
    Some(format!("<t xml:space=\"preserve\">{}</t></si>{after}", encode_text(&text)))
}

fn words(xml: &str) -> String {
    let texts = xml
        .split_inclusive("</t>")
        .filter_map(|part| Some(part.strip_suffix("</t>")?.rsplit_once('>')?.1));
    texts.map(decode_html_entities).collect()
}

fn between<'a>(text: &'a str, before: &str, after: &str) -> Option<&'a str> {
    Some(text.split_once(before)?.1.split_once(after)?.0)
}
