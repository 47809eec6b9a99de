//! A zip: a workbook, a Word file, or a question file with its pictures and clips.

use std::collections::HashMap;
use std::io::{Cursor, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use zip::ZipArchive;

use crate::decode::decode;
use crate::file::MB;
use crate::{Message, msg};

/// For all that is taken out of one.
pub(super) const MAX_UNPACKED: u64 = 400 * MB;
const MOST_FILES: usize = 20_000;

pub(super) type Zip<'a> = ZipArchive<Cursor<&'a [u8]>>;

#[derive(Clone)]
pub(super) struct Archive<'a> {
    zip: Zip<'a>,
    /// Each file's index, by its path.
    names: Arc<HashMap<String, usize>>,
    /// How much has been read. The sizes that a zip declares may be false.
    unpacked: Arc<AtomicU64>,
}

fn too_large() -> Message {
    msg!("zip-too-large", megabytes = MAX_UNPACKED / MB)
}

impl<'a> Archive<'a> {
    /// `None` when the bytes are no zip.
    pub(super) fn open_bytes(bytes: &'a [u8]) -> Option<Result<Archive<'a>, Message>> {
        let checked = || {
            let zip = ZipArchive::new(Cursor::new(bytes)).map_err(|_| msg!("zip-damaged"))?;
            if zip.len() > MOST_FILES {
                return Err(msg!("zip-too-many-files", limit = MOST_FILES));
            } else if zip.decompressed_size().is_some_and(|size| size > MAX_UNPACKED.into()) {
                return Err(too_large());
            }
            // Windows writes the paths in the encoding of its language, and does not say which.
            let names = zip.file_names_raw().collect::<Vec<_>>().join(&b'\n');
            let paths = decode(&names)?;
            let names =
                Arc::new(paths.replace('\\', "/").lines().map(Into::into).zip(0..).collect());
            Ok(Archive { zip, names, unpacked: Arc::default() })
        };
        bytes.starts_with(b"PK\x03\x04").then(checked)
    }

    /// For a reader that goes through every file, and keeps to [`MAX_UNPACKED`] itself.
    pub(super) fn zip(&self) -> Zip<'a> {
        self.zip.clone()
    }

    pub(super) fn names(&self) -> Vec<String> {
        self.names.keys().cloned().collect()
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.names.contains_key(name)
    }

    /// It ends early at the limit, and so reads as damaged.
    pub(super) fn open(&mut self, name: &str) -> Result<impl Read + use<'_, 'a>, Message> {
        let room = MAX_UNPACKED.saturating_sub(self.unpacked.load(Ordering::Relaxed));
        Ok(self
            .zip
            .by_index(self.names.get(name).copied().unwrap_or(usize::MAX))
            .map_err(|_| msg!("zip-unreadable", name = crate::text::excerpt(name)))?
            .take(room + 1))
    }

    pub(super) fn read(&mut self, name: &str) -> Result<Vec<u8>, Message> {
        let mut bytes = Vec::new();
        let read = self.open(name)?.take(super::MAX_FILE + 1).read_to_end(&mut bytes);
        read.map_err(|_| msg!("zip-unreadable", name = crate::text::excerpt(name)))?;
        let size = bytes.len() as u64;
        match self.unpacked.fetch_add(size, Ordering::Relaxed) + size > MAX_UNPACKED {
            true => Err(too_large()),
            false if size > super::MAX_FILE => {
                Err(msg!("file-too-large", megabytes = super::MAX_FILE / MB))
            }
            false => Ok(bytes),
        }
    }
}
