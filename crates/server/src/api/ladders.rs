//! Ladders: the built-in ones, and the caller's own.

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use hotseat_content::{msg, rules_file, text};
use hotseat_protocol::Page;
use hotseat_protocol::banks::{Ladder, NewLadder};
use hotseat_rules::quiz::Rules;
use hotseat_store::Member;

use super::documents::{Replaces, keep, kept, own, remove};
use super::paging::Paging;
use crate::error::Reply;
use crate::present;
use crate::visit::Visit;

/// The ladder of this id, with its name.
pub(super) async fn find(
    visit: &Visit,
    member: Option<&Member>,
    id: &str,
) -> Reply<(String, Rules)> {
    match rules_file::preset(id) {
        Some(rules) => Ok((id.to_owned(), rules)),
        None => own(visit, member, id).await.map(|kept| (kept.name, kept.content)),
    }
}

/// The ladders that the caller can play
#[utoipa::path(get, path = "/ladders", tag = "banks", params(Paging), responses((status = OK, body = Page<Ladder>, description = "Done")))]
pub(super) async fn ladders(
    visit: Visit,
    Query(paging): Query<Paging>,
) -> Reply<Json<Page<Ladder>>> {
    let (words, own) = (visit.words, kept::<Rules>(&visit).await?);
    let presets = rules_file::PRESET_NAMES.into_iter().filter_map(|id| {
        Some(present::ladder(
            id.to_owned(),
            words.ladder(id),
            false,
            &rules_file::preset(id)?,
            words,
        ))
    });
    paging.slice(presets.chain(
        own.into_iter().map(|kept| present::ladder(kept.id, kept.name, true, &kept.content, words)),
    ))
}

/// Make a ladder
#[utoipa::path(post, path = "/ladders", tag = "banks", request_body = NewLadder, responses((status = CREATED, body = Ladder, description = "Done")))]
pub(super) async fn make_ladder(
    visit: Visit,
    Json(new): Json<NewLadder>,
) -> Reply<(StatusCode, Json<Ladder>)> {
    let member = visit.uploader().await?;
    let rungs = new.rungs.iter().map(|rung| (rung.prize.as_str(), rung.milestone));
    let rules = rules_file::ladder(new.currency.as_deref().unwrap_or_default(), rungs)?;
    let name = text::name(&new.name)?;
    let if_changed = msg!("api-ladder-changed", name = &name);
    let replaces = new.replaces.as_deref().map(|version| Replaces { version, if_changed });
    let kept = keep(&visit, &member, &name, rules, replaces).await?;
    Ok((
        StatusCode::CREATED,
        Json(present::ladder(kept.id, kept.name, true, &kept.content, visit.words)),
    ))
}

/// Delete one of the caller's ladders
#[utoipa::path(delete, path = "/ladders/{id}", tag = "banks", params(("id" = String, Path)), responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn delete_ladder(visit: Visit, Path(id): Path<String>) -> Reply<StatusCode> {
    remove::<Rules>(&visit, &id).await
}
