//! What a host keeps from one quiz night for the next: its list of rounds, and its look.

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use hotseat_content::{msg, text};
use hotseat_play::room::{SavedNight, checked_night};
use hotseat_protocol::room::{NewNight, Night, RoomChoices};
use hotseat_protocol::{Code, Page};
use hotseat_store::Document;

use super::documents;
use super::paging::Paging;
use crate::error::{Fail, Reply, taken};
use crate::present::version;
use crate::visit::Visit;

/// In bytes of JSON: room for a hundred full slides.
const LARGEST_NIGHT: usize = 400_000;

fn wire(Document { id, name, content }: Document<SavedNight>) -> Night {
    Night { id, name, choices: content.0 }
}

/// The caller's saved nights
#[utoipa::path(get, path = "/nights", tag = "rooms", operation_id = "list_nights", params(Paging), responses((status = OK, body = Page<Night>, description = "Done")))]
pub(super) async fn list(visit: Visit, Query(paging): Query<Paging>) -> Reply<Json<Page<Night>>> {
    paging.slice(documents::kept(&visit).await?.into_iter().map(wire))
}

/// Save a night
///
/// It names its banks, and so has their questions as they are when it is used.
#[utoipa::path(post, path = "/nights", tag = "rooms", operation_id = "save_night", request_body = NewNight, responses((status = CREATED, body = Night, description = "Done")))]
pub(super) async fn save(
    visit: Visit,
    Json(new): Json<NewNight>,
) -> Reply<(StatusCode, Json<Night>)> {
    let (member, name) = (visit.uploader().await?, text::name(&new.name)?);
    let night = checked_night(new.choices.night.as_deref().unwrap_or_default())?;
    let saved = SavedNight(RoomChoices { night: Some(night), rehearsal: None, ..new.choices });
    if serde_json::to_vec(&saved).map_or(0, |json| json.len()) > LARGEST_NIGHT {
        return Err(Fail::new(Code::TooLarge, msg!("night-too-large")));
    }
    let others = documents::kept::<SavedNight>(&visit).await?;
    let is_another =
        |old: &Document<SavedNight>| old.name == name && version(&old.content) != version(&saved);
    if new.replace != Some(true) && others.iter().any(is_another) {
        return Err(taken(&name));
    }
    let kept = documents::keep(&visit, &member, &name, saved, None).await?;
    Ok((StatusCode::CREATED, Json(wire(kept))))
}

/// Delete one of the caller's saved nights
#[utoipa::path(delete, path = "/nights/{id}", tag = "rooms", operation_id = "delete_night", params(("id" = String, Path)), responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn delete(visit: Visit, Path(id): Path<String>) -> Reply<StatusCode> {
    documents::remove::<SavedNight>(&visit, &id).await
}
