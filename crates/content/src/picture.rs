//! Decoding a picture within limits, and turning it upright.

use std::io::Cursor;

use image::error::{LimitError, LimitErrorKind};
use image::metadata::Orientation;
use image::{
    DynamicImage, GrayImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage,
};

use crate::file::{self, MB};
use crate::{Message, msg};

pub(crate) const MAX_PICTURE: u64 = 50 * MB;
/// A camera's JPEG can be decoded at a fraction of its size. Any other picture is held whole.
const MAX_PHOTO_MEGAPIXELS: u64 = 210;
const MAX_MEGAPIXELS: u64 = 25;

pub(crate) struct Picture {
    pub image: DynamicImage,
    pub format: ImageFormat,
    /// Whether its file has more than is shown: more pixels, or a camera's notes.
    pub has_more: bool,
}

/// With no side longer than `longest`.
pub(crate) fn decode(bytes: &[u8], longest: u16) -> Result<Picture, Message> {
    let format = image::guess_format(bytes).ok().filter(ImageFormat::reading_enabled);
    let format = format.ok_or_else(|| msg!("media-unknown-kind"))?;
    if bytes.len() as u64 > MAX_PICTURE {
        return Err(msg!("file-too-large", megabytes = MAX_PICTURE / MB));
    }
    upright(bytes, format, longest).map_err(|error| match error {
        ImageError::Limits(_) => {
            msg!("media-too-many-pixels", megapixels = MAX_MEGAPIXELS, photo = MAX_PHOTO_MEGAPIXELS)
        }
        _ => msg!("media-damaged"),
    })
}

/// A photograph's width, its height and its shades of grey.
pub fn grey(bytes: &[u8]) -> Result<(usize, usize, Vec<u8>), Message> {
    // That of a phone's usual twelve megapixels.
    const LONGEST: u16 = 4_100;
    let image = decode(bytes, LONGEST)?.image.into_luma8();
    Ok((image.width() as usize, image.height() as usize, image.into_raw()))
}

/// A picture as coarse as a terminal draws it.
pub struct Dots {
    pub width: usize,
    /// Red, green and blue, row by row.
    pub colors: Vec<[u8; 3]>,
}

/// As large as fits, on white, where a cell is `across` dots wide and twice as tall as it is wide.
pub fn dots(bytes: &[u8], (columns, rows): (u16, u16), across: u32) -> Option<Dots> {
    let image = image::load_from_memory(bytes).ok()?;
    let shape = f64::from(image.width()) / f64::from(image.height());
    let rows = (f64::from(columns) / shape / 2.0).round().clamp(1.0, rows.max(1).into());
    let columns = (2.0 * rows * shape).round().clamp(1.0, columns.max(1).into());
    let small = image.thumbnail_exact(columns as u32 * across, rows as u32 * across).into_rgba8();
    let on_white = |&image::Rgba([red, green, blue, cover]): &image::Rgba<u8>| {
        let blend =
            |level: u8| u8::MAX - (u16::from(u8::MAX - level) * u16::from(cover) / 255) as u8;
        [red, green, blue].map(blend)
    };
    Some(Dots { width: small.width() as usize, colors: small.pixels().map(on_white).collect() })
}

pub fn read_file(path: &std::path::Path) -> Result<Vec<u8>, Message> {
    file::read(path, MAX_PICTURE).map_err(|problem| file::about(path, problem))
}

fn upright(bytes: &[u8], format: ImageFormat, longest: u16) -> Result<Picture, ImageError> {
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    let is_huge = pixels.max(decoder.total_bytes() / 4) > MAX_MEGAPIXELS * 1_000_000;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let notes = [decoder.exif_metadata(), decoder.xmp_metadata(), decoder.iptc_metadata()];
    // No camera writes a GIF, and one that is drawn afresh no longer moves.
    let has_notes = format != ImageFormat::Gif && notes.iter().any(|it| matches!(it, Ok(Some(_))));
    let mut image = match is_huge {
        false => DynamicImage::from_decoder(decoder)?,
        true if format == ImageFormat::Jpeg && pixels <= MAX_PHOTO_MEGAPIXELS * 1_000_000 => {
            reduced(bytes, longest).ok_or_else(too_large)?
        }
        true => return Err(too_large()),
    };
    let is_large = width.max(height) > longest.into();
    if image.width().max(image.height()) > longest.into() {
        image = image.thumbnail(longest.into(), longest.into());
    }
    image.apply_orientation(orientation);
    Ok(Picture { image, format, has_more: is_large || has_notes })
}

fn too_large() -> ImageError {
    ImageError::Limits(LimitError::from_kind(LimitErrorKind::DimensionError))
}

/// A JPEG at the smallest fraction of its size that is large enough. A progressive one would have to be
/// held whole.
fn reduced(jpeg: &[u8], longest: u16) -> Option<DynamicImage> {
    use jpeg_decoder::{CodingProcess, Decoder, PixelFormat};
    // Half of a photograph of fifty megapixels is a little under a phone's usual size, and will do.
    let least = longest.min(3_000);
    let mut decoder = Decoder::new(jpeg);
    let (width, height) = decoder.scale(least, least).ok()?;
    let (info, width, height) = (decoder.info()?, width.into(), height.into());
    match (info.coding_process, info.pixel_format) {
        (CodingProcess::DctSequential, PixelFormat::RGB24) => {
            RgbImage::from_raw(width, height, decoder.decode().ok()?).map(Into::into)
        }
        (CodingProcess::DctSequential, PixelFormat::L8) => {
            GrayImage::from_raw(width, height, decoder.decode().ok()?).map(Into::into)
        }
        _ => None,
    }
}
