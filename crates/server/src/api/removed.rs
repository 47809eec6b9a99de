//! Restoring a bank or a question that was deleted or replaced.

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use hotseat_play::export::time;
use hotseat_play::{bank, now};
use hotseat_protocol::Page;
use hotseat_protocol::banks::{Bank, Removed};
use hotseat_store::{self as store, Member, Removal};

use super::banks;
use super::paging::Paging;
use crate::error::{Reply, not_found};
use crate::quota;
use crate::visit::Visit;

async fn own(visit: &Visit, member: &Member, id: &str) -> Reply<store::Removed> {
    visit.store().removed_by_id(member.bank_owner(), id, now()).await?.ok_or_else(not_found)
}

/// What the caller has deleted or replaced in the last 30 days, the latest first
#[utoipa::path(get, path = "/removed", tag = "banks", operation_id = "list_removed", params(Paging), responses((status = OK, body = Page<Removed>, description = "Done")))]
pub(super) async fn list(visit: Visit, Query(paging): Query<Paging>) -> Reply<Json<Page<Removed>>> {
    let (member, store) = (visit.signed_in().await?, visit.store());
    let mut items = Vec::new();
    for removed in
        store.removed(member.bank_owner(), now(), paging.offset()?, paging.wanted()).await?
    {
        items.push(Removed {
            what: bank::describe(store, &removed, visit.words).await?,
            removed_at: time(removed.at),
            expires_at: time(removed.expires_at()),
            id: removed.bank.id,
            name: removed.bank.name,
        });
    }
    paging.page(items)
}

/// Restore it
///
/// A question goes back to its place. A bank comes back private, with a number after its name if
/// that is in use.
#[utoipa::path(post, path = "/removed/{id}/restore", tag = "banks", operation_id = "restore_removed", params(("id" = String, Path)), responses((status = OK, body = Bank, description = "The bank that it is now in")))]
pub(super) async fn restore(visit: Visit, Path(id): Path<String>) -> Reply<Json<Bank>> {
    let (member, store) = (visit.signed_in().await?, visit.store());
    let _lock = visit.server.players.lock(&member.player).await;
    let removed = own(&visit, &member, &id).await?;
    let home = match &removed.what {
        Removal::Question { bank, .. } => store.bank(bank).await?,
        Removal::Bank | Removal::Replaced => None,
    };
    match home {
        Some(home) => banks::check_length(&member, home.size as usize + 1)?,
        None => quota::check_one_more_bank(store, member.bank_owner()).await?,
    }
    let name = bank::restore(store, &removed).await?;
    let restored = store.bank_of(member.bank_owner(), &name).await?.ok_or_else(not_found)?;
    Ok(Json(banks::wire(&restored, Some(&member), visit.words)))
}

/// Delete it for good, which frees its space
#[utoipa::path(delete, path = "/removed/{id}", tag = "banks", operation_id = "erase_removed", params(("id" = String, Path)), responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn erase(visit: Visit, Path(id): Path<String>) -> Reply<StatusCode> {
    own(&visit, &visit.signed_in().await?, &id).await?;
    visit.store().erase(&id).await?;
    Ok(StatusCode::NO_CONTENT)
}
