//! Question banks: the built-in one, and the files that hosts bring.

mod alphabet;
mod answers;
mod archive;
mod attachments;
pub mod builtin;
mod bundle;
mod collector;
mod commonest;
mod document;
pub mod export;
mod formats;
mod heading;
mod html;
mod media;
mod own;
mod prizes;
mod reading;
mod sheet;
mod truth;
mod unread;
mod values;
mod xml;

use std::collections::BTreeMap;
use std::path::Path;

use hotseat_rules::{Draft, Media, Question};

use crate::decode::decode;
use crate::file::{self, MB};
use crate::{Message, msg};
use archive::Archive;
use bundle::Bundle;
use collector::Collector;
use document::Likeness;
pub use media::Blob;
pub use media::{phone_picture, portrait, small_picture};
pub use reading::{Column, Mark, Reading, examples, readings};
pub(crate) use sheet::book::Rows;
pub(crate) use sheet::split_rows;
use sheet::{TableLikeness, workbook};
pub use values::tolerance;

pub const MAX_FILE: u64 = 100 * MB;
/// In place of a path.
pub const STANDARD_INPUT: &str = "-";
pub const MAX_QUESTIONS: usize = 250_000;

/// Where in a file something stands: its line, or its row and sheet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    pub line: usize,
    /// Named only when the workbook has several sheets.
    pub sheet: Option<std::sync::Arc<str>>,
}

impl From<usize> for Place {
    fn from(line: usize) -> Place {
        Place { line, sheet: None }
    }
}

/// Why a question was skipped, or what is doubtful about one that was kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub place: Place,
    pub reason: Message,
}

impl Note {
    /// The reason with its place. Line 0 stands for the file as a whole.
    pub fn message(&self) -> Message {
        let (line, problem) = (self.place.line, self.reason.clone());
        match &self.place.sheet {
            _ if line == 0 => problem,
            Some(sheet) => msg!("at-row", sheet = &**sheet, row = line, problem = problem),
            None => file::at_line(line, problem),
        }
    }
}

/// What there is of a question that was skipped, so that it can be mended.
#[derive(Clone, Debug, Default)]
pub struct Remains {
    /// Its cells, or its lines, as the file has them.
    pub source: Vec<String>,
    /// As far as it could be read.
    pub draft: Option<Draft>,
}

/// What a file held.
#[derive(Clone, Debug, Default)]
pub struct Bank {
    /// The format's name in `bank check --json`.
    pub format: &'static str,
    /// In file order, put-in-order questions included.
    pub questions: Vec<Question>,
    /// Where each of `questions` stands.
    pub places: Vec<Place>,
    pub skipped: Vec<Note>,
    /// One for each of the first thousand that were `skipped`.
    pub remains: Vec<Remains>,
    pub warnings: Vec<Note>,
    pub reading: Reading,
    /// Whether the reading was inferred, where most files spell it out.
    pub is_guess: bool,
    /// A table's first rows, with any headings.
    pub table: Vec<Vec<String>>,
    /// The pictures and clips of `questions`, by [`hotseat_rules::Media::id`].
    pub media: BTreeMap<String, Blob>,
    /// Whom the questions' licence asks us to name.
    pub credit: Option<String>,
}

impl Bank {
    /// A poll needs a room.
    pub fn can_be_played_alone(&self) -> bool {
        self.questions.iter().any(|question| question.kind() != hotseat_rules::QuestionKind::Poll)
    }
}

/// How the numbers in an answer column are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answers {
    /// As the right option's text.
    Text,
    /// As its position, counted from 1.
    FromOne,
    FromZero,
}

/// Gives the content of the stored picture or clip that has this id.
pub type StoredMedia<'a> = &'a (dyn Fn(&str) -> Option<Vec<u8>> + Sync);

/// Gives the content of the picture or clip of this name that came with a file, if one did.
pub type Enclosed<'a> = &'a (dyn Fn(&str) -> Option<Result<Vec<u8>, Message>> + Sync);

/// What a file cannot always say of itself. The first four are a [`Reading`].
#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    /// `None` is judged from the whole file.
    pub answers: Option<Answers>,
    pub columns: &'a [Column],
    pub header: Option<bool>,
    pub mark: Option<Mark>,
    pub enclosed: Option<Enclosed<'a>>,
    /// Where the pictures and clips that it names are; `None` for a file that came with no folder.
    pub folder: Option<&'a Path>,
    /// For an export that comes back without the files that it names.
    pub stored: Option<StoredMedia<'a>>,
    /// Told now and then how many questions have been read.
    pub progress: Option<fn(usize)>,
}

/// A bank of questions that come from no file. Their numbers stand for their lines.
pub fn numbered(questions: Vec<Question>) -> Result<Bank, Message> {
    let mut collector = Collector::default();
    for (question, number) in questions.into_iter().zip(1..) {
        collector.keep(number.into(), question);
    }
    collector.finish("hotseat")
}

/// The path is a question file's, a folder's that has one, or `-` for standard input.
pub fn read_file(path: &Path, options: Options<'_>) -> Result<Bank, Message> {
    with_file(path, options, read)
}

/// The [`readings`] of the same.
pub fn readings_of_file(path: &Path, options: Options<'_>) -> Result<Vec<Bank>, Message> {
    with_file(path, options, readings)
}

fn with_file<T>(
    path: &Path,
    options: Options<'_>,
    parse: fn(&[u8], Options<'_>) -> Result<T, Message>,
) -> Result<T, Message> {
    if path == STANDARD_INPUT {
        return parse(
            &file::read_all(std::io::stdin(), MAX_FILE)?,
            Options { folder: Some(Path::new("")), ..options },
        );
    }
    let in_folder = || bundle::questions_in(path).map_err(|problem| file::about(path, problem));
    let path = if path.is_dir() { &in_folder()? } else { path };
    file::read_with(path, MAX_FILE, |bytes| {
        parse(bytes, Options { folder: path.parent(), ..options })
    })
}

/// Reads a bank, telling its format from its content. If it can be read in several ways, that is asked.
pub fn read(bytes: &[u8], options: Options<'_>) -> Result<Bank, Message> {
    match <[Bank; 1]>::try_from(readings(bytes, options)?) {
        Ok([only]) => Ok(only),
        Err(several) => Err(reading::which(&several)),
    }
}

/// By the reading that fits best, if one does; and the others that fit as well.
fn read_once(bytes: &[u8], options: Options<'_>) -> (Result<Bank, Message>, Vec<Reading>) {
    let mut collector = Collector::new(options);
    let format = read_any(bytes, options, &mut collector);
    let rivals = std::mem::take(&mut collector.rivals);
    let bank = format.and_then(|format| collector.finish(format)).map(|mut bank| {
        bank.reading.answers = bank.reading.answers.or(options.answers);
        bank
    });
    (bank, rivals)
}

/// Returns the format's name.
fn read_any(
    bytes: &[u8],
    options: Options<'_>,
    collector: &mut Collector,
) -> Result<&'static str, Message> {
    match Archive::open_bytes(bytes).transpose()? {
        Some(archive) => read_zip(bytes, archive, options, collector),
        None => read_other(bytes, options, collector),
    }
}

fn read_zip(
    bytes: &[u8],
    mut archive: Archive<'_>,
    options: Options<'_>,
    collector: &mut Collector,
) -> Result<&'static str, Message> {
    if let Some(advice) = unread::by_parts(&mut archive) {
        return Err(advice);
    } else if archive.has(document::word::BODY) {
        return document::word::read(&mut archive, options, collector);
    }
    let names = archive.names();
    let is_workbook = names.iter().any(|name| {
        name.eq_ignore_ascii_case("[Content_Types].xml")
            || name == "content.xml"
            || name.starts_with("xl/")
    });
    let bundle = Bundle::new(archive.clone());
    let find = |name: &str| {
        // A workbook's own pictures are not what its cells name.
        let is_named = |found: &Result<&str, _>| {
            !is_workbook || found.as_ref().is_ok_and(|path| path.starts_with(export::ENCLOSED))
        };
        let own = bundle.find(name).filter(is_named).map(|path| bundle.read(path?));
        own.or_else(|| options.enclosed?(name))
    };
    let within = Options { enclosed: Some(&find), ..options };
    if is_workbook {
        return sheet::read_workbook(workbook::unpack(bytes, archive)?, within, collector);
    } else if options.enclosed.is_some() {
        return Err(msg!("zip-in-zip"));
    }
    let name = bundle::questions_among(names)?;
    let bytes = bundle.read(&name)?;
    read_any(&bytes, within, collector).map_err(|problem| file::about(Path::new(&name), problem))
}

fn read_other(
    bytes: &[u8],
    options: Options<'_>,
    collector: &mut Collector,
) -> Result<&'static str, Message> {
    if let Some(advice) = unread::by_start(bytes) {
        return Err(advice);
    } else if let Some(workbook) = workbook::of_xls(bytes) {
        return sheet::read_workbook(workbook?, options, collector);
    }
    let text = decode(bytes)?;
    let likeness = formats::likeness_to_a_document(&text);
    if let Some(format) = formats::read(&text, likeness, options, collector) {
        collector.quote(&text);
        return if options.columns.is_empty() { format } else { Err(msg!("columns-no-table")) };
    }
    let is_document = match likeness {
        Likeness::Markup => true,
        _ if !options.columns.is_empty() => false,
        Likeness::Plain => sheet::likeness(&text) < TableLikeness::Header,
        Likeness::Numbered => sheet::likeness(&text) < TableLikeness::Key,
        Likeness::Some => sheet::likeness(&text) == TableLikeness::None,
        Likeness::None => false,
    };
    if is_document {
        document::read_text(text, options, collector)
    } else {
        sheet::read_text(text, options, collector)
    }
}

/// The rows of a workbook or of a Word file; `None` when the bytes are neither.
pub(crate) fn table_in(bytes: &[u8]) -> Option<Result<Rows, Message>> {
    let Some(archive) = Archive::open_bytes(bytes) else {
        return Some(workbook::of_xls(bytes)?.map(|workbook| workbook.book.first_rows()));
    };
    Some(archive.and_then(|mut archive| {
        if archive.has(document::word::BODY) {
            document::word::rows(&mut archive)
        } else {
            Ok(workbook::unpack(bytes, archive)?.book.first_rows())
        }
    }))
}

/// Tidies and checks one question, as if it had come from a file.
pub fn check(draft: Draft) -> Result<Question, Message> {
    let mut collector = Collector::default();
    collector.add_with_lines(0, draft);
    let mut bank = collector.finish("")?;
    bank.questions.pop().ok_or_else(|| bank.skipped.remove(0).reason)
}

/// A picture, upright and shrunk, or a clip: what it is, and what to store.
pub fn read_media(bytes: &[u8]) -> Result<(Media, Blob), Message> {
    let (kind, blob) = media::prepare(bytes)?;
    Ok((Media { kind, id: crate::fingerprint(&blob.bytes), description: None }, blob))
}

pub fn read_media_file(path: &Path) -> Result<(Media, Blob), Message> {
    crate::file::read_with(path, crate::picture::MAX_PICTURE, read_media)
}

/// Whether a file was refused since no column is known for anything.
pub fn needs_columns(problem: &Message) -> bool {
    problem.mentions(sheet::no_columns().key())
}
