//! Pictures and sound clips: told by their content, and made fit to send to a phone.

use std::io::Cursor;
use std::path::{Component, Path, PathBuf};

use hotseat_rules::MediaKind;
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat};

use crate::file::{self, MB};
use crate::picture::{self, MAX_PICTURE, Picture};
use crate::text::excerpt;
use crate::{Message, io_problem, msg};

const MAX_CLIP: u64 = 20 * MB;
const LONGEST_SIDE: u16 = 1_600;
const JPEG_QUALITY: u8 = 85;

/// A picture or a clip, as it is stored and served.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blob {
    pub mime: String,
    pub bytes: Vec<u8>,
}

pub(super) fn prepare(bytes: &[u8]) -> Result<(MediaKind, Blob), Message> {
    match sound_type(bytes) {
        Some(_) if bytes.len() as u64 > MAX_CLIP => {
            Err(msg!("file-too-large", megabytes = MAX_CLIP / MB))
        }
        Some(mime) => Ok((MediaKind::Sound, Blob { mime: mime.to_owned(), bytes: bytes.to_vec() })),
        None => Ok((MediaKind::Picture, picture(bytes, LONGEST_SIDE)?)),
    }
}

/// A player's photograph, as a small JPEG. It is always drawn afresh, so that what the host approves cannot move.
pub fn portrait(bytes: &[u8]) -> Result<Blob, Message> {
    const LONGEST: u16 = 640;
    encoded(picture::decode(bytes, LONGEST)?.image, Some(JPEG_QUALITY))
}

/// For a card, of which a phone shows several at once.
pub fn small_picture(bytes: &[u8]) -> Result<Blob, Message> {
    const LONGEST: u16 = 480;
    picture(bytes, LONGEST)
}

/// For a phone on a slow network. `None` if that would be no smaller, or if it may be one that moves.
pub fn phone_picture(bytes: &[u8]) -> Option<Blob> {
    const LONGEST: u16 = 720;
    const QUALITY: u8 = 70;
    let Picture { image, format, .. } = picture::decode(bytes, LONGEST).ok()?;
    if format == ImageFormat::Gif {
        return None;
    }
    let is_opaque = image.to_rgba8().pixels().all(|pixel| pixel[3] == u8::MAX);
    let small = encoded(image, is_opaque.then_some(QUALITY)).ok()?;
    (small.bytes.len() < bytes.len()).then_some(small)
}

/// Whether it is the name or the address of a picture or a clip, by its ending.
pub(super) fn is_file_name(text: &str) -> bool {
    const ENDINGS: &str =
        "png jpg jpeg gif webp bmp svg mp3 ogg oga wav m4a flac aac opus mp4 webm mov";
    let ending = text.split('?').next().and_then(|name| name.trim().rsplit_once('.'));
    ending.is_some_and(|(_, ending)| crate::text::among(ENDINGS, &ending.to_ascii_lowercase()))
}

fn sound_type(bytes: &[u8]) -> Option<&'static str> {
    let at = |start: usize, mark: &[u8]| bytes.get(start..).is_some_and(|b| b.starts_with(mark));
    let brands: [&[u8]; 6] = [b"M4A ", b"M4B ", b"mp41", b"mp42", b"isom", b"3gp4"];
    match bytes {
        [b'I', b'D', b'3', ..] | [0xFF, 0xE2 | 0xE3 | 0xF2 | 0xF3 | 0xFA | 0xFB, ..] => {
            Some("audio/mpeg")
        }
        _ if at(0, b"OggS") => Some("audio/ogg"),
        _ if at(0, b"fLaC") => Some("audio/flac"),
        _ if at(0, b"RIFF") && at(8, b"WAVE") => Some("audio/wav"),
        _ if at(4, b"ftyp") && brands.iter().any(|brand| at(8, brand)) => Some("audio/mp4"),
        _ => None,
    }
}

/// A camera's notes are dropped: they say where a photo was taken, which may be the answer or someone's home.
fn picture(bytes: &[u8], longest: u16) -> Result<Blob, Message> {
    let Picture { image, format, has_more } = picture::decode(bytes, longest)?;
    if !has_more && format != ImageFormat::Bmp {
        // Kept as it is, a GIF still moves, and a picture exported and read again keeps its id.
        return Ok(Blob { mime: format.to_mime_type().to_owned(), bytes: bytes.to_vec() });
    }
    let is_photo = matches!(format, ImageFormat::Jpeg | ImageFormat::WebP) && !image.has_alpha();
    encoded(image, is_photo.then_some(JPEG_QUALITY))
}

/// As a JPEG of this quality, or else as a PNG.
fn encoded(image: DynamicImage, quality: Option<u8>) -> Result<Blob, Message> {
    let mut stored = Cursor::new(Vec::new());
    let (format, written) = match quality {
        Some(quality) => {
            let encoder = JpegEncoder::new_with_quality(&mut stored, quality);
            (ImageFormat::Jpeg, image.into_rgb8().write_with_encoder(encoder))
        }
        None => (ImageFormat::Png, image.write_to(&mut stored, ImageFormat::Png)),
    };
    written.map_err(|_| msg!("media-damaged"))?;
    Ok(Blob { mime: format.to_mime_type().to_owned(), bytes: stored.into_inner() })
}

/// The file that a bank names, which must lie in the bank's folder or below it.
pub(super) fn locate(name: &str, folder: Option<&Path>) -> Result<PathBuf, Message> {
    let name = name.trim();
    if name.contains("://") || name.starts_with("www.") {
        return Err(msg!("media-link", link = excerpt(name)));
    }
    let folder = folder.ok_or_else(|| about(name, msg!("media-no-folder")))?;
    let failed = |error| about(name, io_problem(&error));
    let outside = || about(name, msg!("media-outside"));
    // The folder of a bare file name is the empty path.
    let folder = Path::new(".").join(folder).canonicalize().map_err(failed)?;
    let path = folder.join(name.replace('\\', "/"));
    if !path.starts_with(&folder) || path.components().any(|part| part == Component::ParentDir) {
        return Err(outside());
    }
    match path.canonicalize().map_err(failed)? {
        path if !path.starts_with(&folder) => Err(outside()),
        // Opening a pipe would wait for ever.
        path if !path.is_file() => Err(about(name, msg!("media-unknown-kind"))),
        path => Ok(path),
    }
}

pub(super) fn read(path: &Path) -> Result<Vec<u8>, Message> {
    file::read(path, MAX_PICTURE.max(MAX_CLIP))
}

pub(super) fn about(name: &str, problem: Message) -> Message {
    msg!("media-named", name = excerpt(name), problem = problem)
}
