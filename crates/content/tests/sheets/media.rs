use std::fs;
use std::io::Cursor;
use std::path::Path;

use hotseat_content::bank::{self, Bank, Options};
use hotseat_content::{Words, fingerprint};
use hotseat_rules::{Lang, MediaKind};
use image::codecs::jpeg::JpegEncoder;
use image::{GenericImageView, GrayImage, ImageEncoder, ImageFormat};

pub(crate) fn png(width: u32, height: u32) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    GrayImage::new(width, height).write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// A bank in `folder` with a question for each name.
fn naming(folder: &Path, names: &[&str]) -> Bank {
    let rows: String = names.iter().map(|name| format!("What?,x,y,{name},A clue\n")).collect();
    let path = folder.join("bank.csv");
    fs::write(&path, format!("question,answer,wrong,media,media description\n{rows}")).unwrap();
    bank::read_file(&path, Options::default()).unwrap()
}

#[test]
fn a_photo_is_turned_upright_and_shrunk_and_a_clip_is_kept() {
    const TURN_RIGHT: &[u8] = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut photo = Vec::new();
    let mut encoder = JpegEncoder::new(&mut photo);
    encoder.set_exif_metadata(TURN_RIGHT.to_vec()).unwrap();
    GrayImage::new(3200, 20).write_with_encoder(encoder).unwrap();
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("clips")).unwrap();
    fs::write(folder.path().join("photo.png"), photo).unwrap();
    fs::write(folder.path().join("clips/tune"), b"OggS tune").unwrap();

    let bank = naming(folder.path(), &["photo.png", "clips\\tune", "./photo.png"]);
    let [photo, clip, again] = [0, 1, 2].map(|at| bank.questions[at].media.clone().unwrap());
    let stored = &bank.media[&photo.id];
    assert_eq!(image::load_from_memory(&stored.bytes).unwrap().dimensions(), (10, 1600));
    assert_eq!((&stored.mime[..], &photo.id), ("image/jpeg", &fingerprint(&stored.bytes)));
    assert_eq!((clip.kind, clip.description.as_deref()), (MediaKind::Sound, Some("A clue")));
    assert_eq!(bank.media[&clip.id].bytes, b"OggS tune");
    assert_eq!((again, bank.media.len()), (photo, 2));
}

#[test]
fn media_that_cannot_be_had_is_named_by_its_row() {
    let root = tempfile::tempdir().unwrap();
    let (folder, private) = (root.path().join("quiz"), root.path().join("private.png"));
    fs::create_dir(&folder).unwrap();
    fs::write(&private, png(2, 2)).unwrap();
    fs::write(folder.join("drawing.png"), "<svg/>").unwrap();
    fs::write(folder.join("cut.png"), &png(9, 9)[..40]).unwrap();
    fs::write(
        folder.join("vast.gif"),
        b"GIF89a\xff\xff\xff\xff\x80\0\0\0\0\0\0\0\0,\0\0\0\0\x01\0\x01\0\0\x02\x02D\x01\0;",
    )
    .unwrap();
    let mut cases = vec![
        ("gone.png", "“gone.png”: there is no such file"),
        ("https://example.org/a.png", "“https://example.org/a.png” is a link"),
        ("../private.png", "outside the folder"),
        (private.to_str().unwrap(), "outside the folder"),
        ("drawing.png", "neither a picture"),
        ("cut.png", "damaged"),
        ("vast.gif", "megapixels"),
    ];
    #[cfg(unix)]
    std::os::unix::fs::symlink(&private, folder.join("link.png")).unwrap();
    if cfg!(unix) {
        cases.push(("link.png", "outside the folder"));
    }
    let bank = naming(&folder, &cases.iter().map(|case| case.0).collect::<Vec<_>>());
    assert_eq!((bank.skipped.len(), bank.media.len()), (cases.len(), 0));
    for ((line, (_, reason)), note) in (2..).zip(cases).zip(&bank.skipped) {
        let said = Words(Lang::En).say(&note.message());
        assert!(said.starts_with(&format!("line {line}:")) && said.contains(reason), "{said}");
    }
}

#[test]
fn an_uploaded_sheet_that_names_a_clip_is_told_how_to_attach_it() {
    let bank = crate::read("question,answer,wrong,media\nWhose voice?,Nani,Dadi,nani.mp3");
    let said = Words(Lang::En).say(&bank.skipped[0].message());
    assert!(said.starts_with("line 2: “nani.mp3”: it did not come with the questions"), "{said}");
    assert!(said.contains("together with its pictures and clips"), "{said}");
}

#[test]
fn a_photo_loses_its_title_in_xmp_and_in_iptc() {
    let mut photo = Vec::new();
    GrayImage::new(8, 8).write_with_encoder(JpegEncoder::new(&mut photo)).unwrap();
    let notes: [(u8, &[u8]); 2] = [
        (0xE1, b"http://ns.adobe.com/xap/1.0/\0<dc:title>Eiffel</dc:title>"),
        (0xED, b"Photoshop 3.0\x008BIM\x04\x04\0\0\0\0\0\x0b\x1c\x02\x05\0\x06Eiffel\0"),
    ];
    for (marker, note) in notes {
        let noted =
            [&photo[..2], &[0xFF, marker, 0, note.len() as u8 + 2], note, &photo[2..]].concat();
        let (_, stored) = bank::read_media(&noted).unwrap();
        assert!(!stored.bytes.windows(6).any(|it| it == b"Eiffel"), "{marker:x}");
    }
    assert_eq!(bank::read_media(&photo).unwrap().1.bytes, photo);
}

#[test]
fn a_picture_in_a_cell_is_read_as_a_browser_reads_it() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.png"), png(2, 2)).unwrap();
    let path = folder.path().join("bank.csv");
    fs::write(
        &path,
        "question,answer,wrong\nWhat? <IMG data-src='b.png' SRC='a.png' alt='A dot'>,x,y",
    )
    .unwrap();
    let bank = bank::read_file(&path, Options::default()).unwrap();
    assert_eq!(crate::asked(&bank), ["What?|*x|y"]);
    assert_eq!(bank.questions[0].media.as_ref().unwrap().description.as_deref(), Some("A dot"));
}
