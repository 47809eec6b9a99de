//! Tells a workbook by its content, and makes sure that it is safe to unpack.

use std::io::{self, Read, Write};

use super::book::{Book, MAX_UNPACKED, too_large};
use super::{excel, ods, phonetic, scripts, xls};
use crate::bank::archive::{Archive, Zip};
use crate::{Message, msg};

pub(in crate::bank) struct Workbook {
    pub book: Book,
    pub format: &'static str,
}

/// `None` when the bytes are no xls file.
pub(in crate::bank) fn of_xls(bytes: &[u8]) -> Option<Result<Workbook, Message>> {
    let is_xls = bytes.starts_with(&[0xD0, 0xCF, 0x11, 0xE0]);
    is_xls.then(|| Ok(Workbook { book: xls::read(bytes)?, format: "xls" }))
}

/// What a library says of a broken file helps nobody to mend it.
pub(super) fn damaged<E>(_: E) -> Message {
    msg!("workbook-damaged")
}

/// An xlsx or ods file, from its bytes and the archive that they are.
pub(in crate::bank) fn unpack(bytes: &[u8], mut archive: Archive<'_>) -> Result<Workbook, Message> {
    let mut zip = archive.zip();
    // The sizes that an archive declares may be false.
    let (mut room, mut pictures, mut largest) = (MAX_UNPACKED, 0, 0);
    let (mut is_xlsx, mut drawings) = (false, Vec::new());
    let (mut has_formulas, mut scripted, mut guided) = (false, Vec::new(), Vec::new());
    for index in 0..zip.len() {
        let part = zip.by_index(index).map_err(damaged)?;
        let name = String::from_utf8_lossy(part.name_raw()).to_lowercase();
        let has_cells = name.contains("worksheets/") || name.contains("sharedstrings");
        let mut seen = Marks::default();
        let sink: &mut dyn Write = if has_cells { &mut seen } else { &mut io::sink() };
        let size = io::copy(&mut part.take(room + 1), sink).map_err(damaged)?;
        has_formulas |= seen.formula;
        scripted.extend(seen.script.then_some(index));
        guided.extend(seen.reading.then_some(index));
        room = room.checked_sub(size).ok_or_else(too_large)?;
        is_xlsx |= name.contains("workbook") && name.ends_with(".xml");
        if name.contains("media/") {
            (pictures, largest) = (pictures + 1, largest.max(size));
        } else if name.contains("drawings/") || name.contains("worksheets/") {
            drawings.push(index);
        }
    }
    if is_xlsx {
        // The library copies a picture for each place in which it is shown.
        let shown = if pictures > 0 { count_shown(&mut zip, &drawings)? } else { 0 };
        if shown.saturating_sub(pictures).saturating_mul(largest) > room {
            return Err(too_large());
        }
        let copy = (scripted.len() + guided.len() > 0)
            .then(|| scripts::respell(&mut zip, &scripted, &guided));
        let copy = copy.transpose()?;
        let book = excel::read_xlsx(copy.as_deref().unwrap_or(bytes), has_formulas)?;
        Ok(Workbook { book, format: "xlsx" })
    } else {
        Ok(Workbook { book: ods::read(&mut archive)?, format: "ods" })
    }
}

/// Notes what in a part calls for a second pass, which most workbooks can be spared.
#[derive(Default)]
struct Marks {
    formula: bool,
    script: bool,
    reading: bool,
    /// The end of what came before, since a mark may be cut in two.
    tail: Vec<u8>,
}

impl Write for Marks {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.tail.extend_from_slice(bytes);
        let xml = String::from_utf8_lossy(&self.tail);
        self.formula |= xml.contains("f>");
        self.reading |= xml.contains(phonetic::MARK);
        self.script |= xml.contains(scripts::MARK);
        self.tail.drain(..self.tail.len().saturating_sub(scripts::MARK.len()));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn count_shown(zip: &mut Zip<'_>, parts: &[usize]) -> Result<u64, Message> {
    const CHUNK: u64 = 1 << 20;
    let (mut count, mut chunk) = (0, Vec::new());
    for &index in parts {
        let mut part = zip.by_index(index).map_err(damaged)?;
        while part.by_ref().take(CHUNK).read_to_end(&mut chunk).map_err(damaged)? > 0 {
            let xml = String::from_utf8_lossy(&chunk);
            count += xml.matches("embed=").count() + xml.matches(" vm=").count();
            chunk.clear();
        }
    }
    Ok(count as u64)
}
