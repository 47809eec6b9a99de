//! Raised and lowered text, and readings, in xlsx cells. The library reads 10² as 102, so it is given a copy of
//! the workbook in which such text is already in its own characters.

use std::io::{Cursor, Read, Write};

use zip::CompressionMethod;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::phonetic;
use super::workbook::damaged;
use crate::Message;
use crate::bank::archive::Zip;
use crate::rich::shifted;

pub(super) const MARK: &str = "vertAlign ";

/// `parts` are the indices of those that hold [`MARK`], in order, and `guided` of those that show readings.
pub(super) fn respell(
    zip: &mut Zip<'_>,
    parts: &[usize],
    guided: &[usize],
) -> Result<Vec<u8>, Message> {
    let mut shown = std::collections::HashSet::new();
    for &index in guided {
        shown.extend(phonetic::shown(
            &std::io::read_to_string(zip.by_index(index).map_err(damaged)?).map_err(damaged)?,
        ));
    }
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for index in 0..zip.len() {
        let mut part = zip.by_index(index).map_err(damaged)?;
        let has_readings = !shown.is_empty() && part.name_raw().ends_with(b"sharedStrings.xml");
        if parts.binary_search(&index).is_err() && !has_readings {
            copy.raw_copy_file(part).map_err(damaged)?;
            continue;
        }
        let mut xml = String::new();
        part.read_to_string(&mut xml).map_err(damaged)?;
        if has_readings {
            xml = phonetic::written_out(&xml, &shown);
        }
        copy.start_file(String::from_utf8_lossy(part.name_raw()), stored).map_err(damaged)?;
        for (count, piece) in xml.split(MARK).enumerate() {
            let shifted = if count > 0 { shift(piece) } else { None };
            let mark = if count > 0 { MARK } else { "" };
            write!(copy, "{mark}{}", shifted.as_deref().unwrap_or(piece)).map_err(damaged)?;
        }
    }
    Ok(copy.finish().map_err(damaged)?.into_inner())
}

/// `xml` begins with the mark's attributes, and goes on to the text of its run.
fn shift(xml: &str) -> Option<String> {
    let attributes = xml.split_once('>')?.0;
    let is_raised = attributes.contains("superscript");
    if !is_raised && !attributes.contains("subscript") {
        return None;
    }
    let closing = |(at, _): (usize, &str)| {
        let name = xml[at + 2..].split(['>', '<']).next()?.rsplit(':').next()?;
        matches!(name, "t" | "r").then_some((at, name))
    };
    let (end, _) = xml.match_indices("</").find_map(closing).filter(|(_, name)| *name == "t")?;
    let tag = xml[..end].rfind('<')?;
    let start = tag + xml[tag..end].find('>')? + 1;
    let text = shifted(&html_escape::decode_html_entities(&xml[start..end]), is_raised);
    Some([&xml[..start], &html_escape::encode_text(&text), &xml[end..]].concat())
}
