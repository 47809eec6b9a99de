//! Decks: the built-in ones, and the caller's own.

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use hotseat_content::{bank, deck, fingerprint, msg, text};
use hotseat_play::{attachment, now};
use hotseat_protocol::banks::{Deck, DeckPicture, Named};
use hotseat_protocol::{Code, Page};
use hotseat_rules::cards;
use hotseat_store::{Document, Member};

use super::File;
use super::documents::{Replaces, keep, kept, own, remove};
use super::paging::Paging;
use crate::error::{Fail, Reply};
use crate::limits::{LARGEST_DECK, LARGEST_UPLOAD, MB};
use crate::present::version;
use crate::visit::Visit;
use crate::{present, quota};

/// The deck of this id, with its name, and whether it is built in.
pub(super) async fn find(
    visit: &Visit,
    member: Option<&Member>,
    id: &str,
) -> Reply<(String, cards::Deck, bool)> {
    match deck::builtin(id, visit.words.0) {
        Some(deck) => Ok((id.to_owned(), deck, true)),
        None => own(visit, member, id).await.map(|kept| (kept.name, kept.content, false)),
    }
}

async fn own_named(visit: &Visit, name: &str) -> Reply<Option<cards::Deck>> {
    Ok(kept(visit).await?.into_iter().find(|kept| kept.name == name).map(|kept| kept.content))
}

/// The decks that the caller can play
#[utoipa::path(get, path = "/decks", tag = "banks", params(Paging), responses((status = OK, body = Page<Deck>, description = "Done")))]
pub(super) async fn decks(visit: Visit, Query(paging): Query<Paging>) -> Reply<Json<Page<Deck>>> {
    let (words, own) = (visit.words, kept(&visit).await?);
    let builtin = deck::BUILTIN_NAMES.into_iter().filter_map(|id| {
        Some(present::deck(
            Document {
                id: id.to_owned(),
                name: words.deck(id),
                content: deck::builtin(id, words.0)?,
            },
            false,
        ))
    });
    paging.slice(builtin.chain(own.into_iter().map(|deck| present::deck(deck, true))))
}

/// Upload a deck file
#[utoipa::path(post, path = "/decks", tag = "banks", params(Named), request_body(content = File, content_type = "application/octet-stream"), responses((status = CREATED, body = Deck, description = "Done")))]
pub(super) async fn upload_deck(
    visit: Visit,
    Query(named): Query<Named>,
    body: Body,
) -> Reply<(StatusCode, Json<Deck>)> {
    let member = visit.uploader().await?;
    visit.server.limits.uploads.spend(&member.player.id)?;
    let bytes = visit.server.limits.upload_budget.receive(body, MB).await?;
    let read = visit.server.limits.files.join()?.run(move || deck::read(&bytes)).await?;
    let name = text::name(&named.name)?;
    let mut read = read.map_err(|problem| msg!("in-file", file = &name, problem = problem))?;
    if read.guess_deck().len().max(read.menu_list().len()) > LARGEST_DECK {
        return Err(Fail::new(Code::TooLarge, msg!("api-deck-too-large", limit = LARGEST_DECK)));
    }
    // A deck that replaces another keeps the pictures of the items that stay.
    let old = own_named(&visit, &name).await?;
    for (item, id) in old.iter().flat_map(cards::Deck::pictures) {
        read.set_picture(item, id.clone());
    }
    let deck = keep(&visit, &member, &name, read, None).await?;
    Ok((StatusCode::CREATED, Json(present::deck(deck, true))))
}

/// Give a deck a picture of its own
///
/// The picture is for the item that its file is named after. A deck that has no colours gains a card for a
/// new item, and one that is not there is made.
#[utoipa::path(post, path = "/decks/pictures", tag = "banks", params(DeckPicture), request_body(content = File, content_type = "application/octet-stream"), responses((status = OK, body = Deck, description = "Done")))]
pub(super) async fn add_deck_picture(
    visit: Visit,
    Query(DeckPicture { deck: name, file }): Query<DeckPicture>,
    body: Body,
) -> Reply<Json<Deck>> {
    let (member, store, limits) = (visit.uploader().await?, visit.store(), &visit.server.limits);
    let (name, item) = (text::name(&name)?, deck::item_of_file(file.as_ref()));
    let about = |problem| msg!("in-file", file = text::excerpt(&file), problem = problem);
    text::name(&item).map_err(about)?;
    let bytes = limits.upload_budget.receive(body, LARGEST_UPLOAD).await?;
    let blob =
        limits.files.join()?.run(move || bank::small_picture(&bytes)).await?.map_err(about)?;
    quota::check_bytes(&visit.server, member.bank_owner(), blob.bytes.len()).await?;

    let old = own_named(&visit, &name).await?;
    let (was, id) = (old.as_ref().map(version).unwrap_or_default(), fingerprint(&blob.bytes));
    let deck = deck::with_picture(old, &item, &id).map_err(about)?;
    store.add_upload(&member.player.id, attachment(id, blob), now()).await?;
    let replaces = Replaces { version: &was, if_changed: msg!("api-deck-changed", name = &name) };
    let deck = keep(&visit, &member, &name, deck, Some(replaces)).await?;
    Ok(Json(present::deck(deck, true)))
}

/// Delete one of the caller's decks
#[utoipa::path(delete, path = "/decks/{id}", tag = "banks", params(("id" = String, Path)), responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn delete_deck(visit: Visit, Path(id): Path<String>) -> Reply<StatusCode> {
    remove::<cards::Deck>(&visit, &id).await
}
