//! The pictures and clips that a file's questions bring, each read once.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::PathBuf;
use std::sync::Arc;

use hotseat_rules::{Media, Question};

use super::{Blob, Options, media};
use crate::file::MB;
use crate::{Message, msg};

/// For all of them, as they are stored.
const MAX_MEDIA: u64 = 500 * MB;

#[derive(PartialEq, Eq, Hash)]
enum Source {
    /// A file beside the bank.
    Beside(PathBuf),
    /// One that came with it, by the name that a question gives.
    Enclosed(String),
    /// One that is stored already, by its id.
    Stored(String),
    /// A workbook's or a Word file's own, by its address in memory: one may be shown in every row.
    Pasted(usize),
}

#[derive(Default)]
pub(super) struct Attachments {
    /// By [`Media::id`].
    blobs: BTreeMap<String, Blob>,
    size: u64,
    /// What became of each that has been asked for.
    known: HashMap<Source, Result<Media, Message>>,
}

impl Attachments {
    /// Keeps a picture or a clip for a draft's `media`.
    pub(super) fn add(
        &mut self,
        bytes: &[u8],
        description: Option<String>,
    ) -> Result<Media, Message> {
        let (Media { kind, id, .. }, blob) = super::read_media(bytes)?;
        if !self.blobs.contains_key(&id) {
            if self.size + blob.bytes.len() as u64 > MAX_MEDIA {
                return Err(msg!("media-too-much", megabytes = MAX_MEDIA / MB));
            }
            self.size += blob.bytes.len() as u64;
            self.blobs.insert(id.clone(), blob);
        }
        Ok(Media { kind, id, description })
    }

    /// Keeps the one of this name that came with the file, that an export named, or that lies beside the bank.
    pub(super) fn add_named(
        &mut self,
        name: &str,
        description: Option<String>,
        options: Options<'_>,
    ) -> Result<Media, Message> {
        let found = self.enclosed(name, options).or_else(|| self.stored(name, options));
        let media = found.unwrap_or_else(|| self.beside(name, options))?;
        Ok(Media { description, ..media })
    }

    /// Keeps a picture of the workbook or the Word file that is being read.
    pub(super) fn add_pasted(
        &mut self,
        picture: &Arc<[u8]>,
        description: Option<String>,
    ) -> Result<Media, Message> {
        let source = Source::Pasted(Arc::as_ptr(picture).addr());
        let found = self.known.remove(&source).unwrap_or_else(|| self.add(picture, None));
        Ok(Media { description, ..self.remember(source, found)? })
    }

    pub(super) fn into_used_by(mut self, questions: &[Question]) -> BTreeMap<String, Blob> {
        let used = questions.iter().filter_map(|question| question.media.as_ref());
        let used: HashSet<&String> = used.map(|media| &media.id).collect();
        self.blobs.retain(|id, _| used.contains(id));
        self.blobs
    }

    fn enclosed(&mut self, name: &str, options: Options<'_>) -> Option<Result<Media, Message>> {
        if name.contains("://") {
            return None;
        }
        let (enclosed, source) = (options.enclosed?, Source::Enclosed(name.to_owned()));
        let found = match self.known.remove(&source) {
            Some(known) => known,
            None => enclosed(name.trim())?
                .and_then(|bytes| self.add(&bytes, None).map_err(|why| media::about(name, why))),
        };
        Some(self.remember(source, found))
    }

    /// An export names each file after its id.
    fn stored(&mut self, name: &str, options: Options<'_>) -> Option<Result<Media, Message>> {
        let (stored, (id, _)) = (options.stored?, name.trim().split_once('.')?);
        let source = Source::Stored(id.to_owned());
        let found = match self.known.remove(&source) {
            Some(known) => known,
            None => self.add(&stored(id)?, None),
        };
        Some(self.remember(source, found))
    }

    fn beside(&mut self, name: &str, options: Options<'_>) -> Result<Media, Message> {
        let path = media::locate(name, options.folder)?;
        let source = Source::Beside(path.clone());
        let found =
            self.known.remove(&source).unwrap_or_else(|| self.add(&media::read(&path)?, None));
        self.remember(source, found).map_err(|why| media::about(name, why))
    }

    fn remember(
        &mut self,
        source: Source,
        found: Result<Media, Message>,
    ) -> Result<Media, Message> {
        self.known.insert(source, found.clone());
        found
    }
}
