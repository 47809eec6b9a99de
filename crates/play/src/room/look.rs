//! Checking what a host has chosen to make a show their own.

use std::path::Path;

use hotseat_content::{Message, bank, msg, text};
use hotseat_rules::room::Look;
use hotseat_store::Store;

use crate::{Error, attachment, now};

/// In characters.
const LONGEST_TITLE: usize = 80;

/// Tidies the title, and drops any picture or audio that is not there, with a notice.
pub(super) async fn check(look: &mut Look, store: &Store) -> Result<Option<Message>, Error> {
    look.title = look.title.as_deref().map(text::one_line).filter(|title| !title.is_empty());
    if look.title.as_ref().is_some_and(|title| title.chars().count() > LONGEST_TITLE) {
        return Err(msg!("look-title-too-long", limit = LONGEST_TITLE).into());
    }
    let count = look.media().count();
    if !is_stored(store, look.logo.clone(), "image/").await? {
        look.logo = None;
    }
    for (slot, id) in look.audio.clone() {
        if !is_stored(store, Some(id), "audio/").await? {
            look.audio.remove(&slot);
        }
    }
    Ok((look.media().count() < count).then(|| msg!("look-media-gone")))
}

async fn is_stored(store: &Store, id: Option<String>, kind: &str) -> Result<bool, Error> {
    let Some(id) = id else { return Ok(false) };
    Ok(store.upload_type(&id).await?.is_some_and(|mime| mime.starts_with(kind)))
}

/// Keeps a picture's file with the room, and returns its id.
pub(super) async fn keep_logo(path: &Path, store: &Store, room: &str) -> Result<String, Error> {
    let (media, blob) = bank::read_media_file(path)?;
    store.add_upload(room, attachment(media.id.clone(), blob), now()).await?;
    Ok(media.id)
}
