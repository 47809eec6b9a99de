//! What an account keeps under a name: decks, ladders and nights.

use axum::http::StatusCode;
use hotseat_content::{Message, msg, text};
use hotseat_play::media::{self, ShowsMedia};
use hotseat_protocol::Code;
use hotseat_store::{Document, Keepable, Member};

use crate::error::{Fail, Reply, not_found};
use crate::limits::{DOCUMENTS_EACH, DOCUMENTS_IN_ALL};
use crate::present::version;
use crate::visit::Visit;

/// The version that a caller means to replace, and what they are told if another is there by then.
pub(super) struct Replaces<'a> {
    pub version: &'a str,
    pub if_changed: Message,
}

pub(super) async fn kept<T: Keepable>(visit: &Visit) -> Reply<Vec<Document<T>>> {
    Ok(match visit.member().await? {
        Some(member) => visit.store().documents(&member.player.id).await?,
        None => Vec::new(),
    })
}

pub(super) async fn own<T: Keepable>(
    visit: &Visit,
    member: Option<&Member>,
    id: &str,
) -> Reply<Document<T>> {
    let all = visit.store().documents(&member.ok_or_else(not_found)?.player.id).await?;
    all.into_iter().find(|kept| kept.id == id).ok_or_else(not_found)
}

/// Keeps it in place of any of that name, and with it the pictures and clips that it shows.
pub(super) async fn keep<T: Keepable + ShowsMedia + Sync>(
    visit: &Visit,
    member: &Member,
    name: &str,
    content: T,
    replaces: Option<Replaces<'_>>,
) -> Reply<Document<T>> {
    let (store, owner, name) = (visit.store(), &member.player.id, text::name(name)?);
    let _lock = visit.server.players.lock(&member.player).await;
    let all = store.documents::<T>(owner).await?;
    let old = all.iter().find(|other| other.name == name).map(|old| &old.content);
    if let Some((old, replaces)) = old.map(version).zip(replaces)
        && old != replaces.version
        && old != version(&content)
    {
        return Err(Fail::new(Code::Stale, replaces.if_changed));
    }
    if all.len() - usize::from(old.is_some()) >= DOCUMENTS_EACH {
        return Err(Fail::new(Code::TooLarge, msg!("api-quota-count", limit = DOCUMENTS_EACH)));
    }
    if !member.owner && store.count_documents::<T>(owner, &name).await? >= DOCUMENTS_IN_ALL {
        return Err(Fail::new(Code::TooLarge, msg!("api-quota-server")));
    }
    let (before, after) = (old.map(T::media_ids).unwrap_or_default(), content.media_ids());
    media::keep(store, member, &(&after - &before)).await?;
    store.keep(owner, &name, &content).await?;
    media::release(store, member, &(&before - &after)).await?;
    store.documents(owner).await?.into_iter().find(|kept| kept.name == name).ok_or_else(not_found)
}

pub(super) async fn remove<T: Keepable + ShowsMedia>(visit: &Visit, id: &str) -> Reply<StatusCode> {
    let (member, store) = (visit.signed_in().await?, visit.store());
    let _lock = visit.server.players.lock(&member.player).await;
    let shown = own::<T>(visit, Some(&member), id).await?.content.media_ids();
    if !store.remove_document::<T>(&member.player.id, id).await? {
        return Err(not_found());
    }
    media::release(store, &member, &shown).await?;
    Ok(StatusCode::NO_CONTENT)
}
