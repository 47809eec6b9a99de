//! A player's photograph, for the hot seat.

use axum::body::Body;
use axum::extract::{Path, Query};
use axum::http::{HeaderMap, StatusCode};
use hotseat_content::{bank, fingerprint, msg};
use hotseat_play::{attachment, new_token, now, phrases};
use hotseat_protocol::Code;
use hotseat_rules::room::{Move, Photo, Room, SeatId};
use serde::Deserialize;
use utoipa::IntoParams;

use super::File;
use crate::error::{Fail, Reply, not_found};
use crate::limits::LARGEST_UPLOAD;
use crate::quota;
use crate::rooms::{self, Handle};
use crate::visit::{Visit, bearer};

/// In one room.
const MOST_PHOTOS: usize = 200;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Whose {
    /// The player's, when the host sends it.
    name: Option<String>,
}

/// The seat that the host names, or else the one whose token the request bears.
async fn find_seat(
    visit: &Visit,
    code: &str,
    name: Option<String>,
    headers: &HeaderMap,
) -> Reply<(Handle, SeatId)> {
    if let Some(name) = name {
        let handle = super::rooms::running(visit, code, headers).await?;
        let named = move |room: &Room| room.seat_named(&name);
        let seat = handle.look(named).await?.ok_or_else(not_found)?;
        return Ok((handle, seat));
    }
    let refused = || Fail::new(Code::Forbidden, msg!("room-players-only"));
    visit.server.limits.barred.check(visit.address)?;
    let token = rooms::token_digest(&bearer(headers).ok_or_else(refused)?)?;
    let handle = rooms::find(visit, code).await?;
    let own = move |room: &Room| room.seat_of(&token).filter(|&seat| room.link(seat).is_ok());
    let seat = handle.look(own).await?.ok_or_else(refused)?;
    Ok((handle, seat))
}

/// Give a player a photograph
///
/// A player sends their own, with their seat's token, and only the console is told of it until the order `photo`
/// approves it. The host sends anyone's, with a `name`. It is kept, made small, for as long as the room.
#[utoipa::path(post, path = "/rooms/{code}/photos", tag = "rooms", operation_id = "add_photo", security(("console" = [])), params(("code" = String, Path), Whose), request_body(content = File, content_type = "application/octet-stream"), responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn add(
    visit: Visit,
    Path(code): Path<String>,
    Query(Whose { name }): Query<Whose>,
    headers: HeaderMap,
    body: Body,
) -> Reply<StatusCode> {
    let (approved, store, limits) = (name.is_some(), visit.store(), &visit.server.limits);
    let (handle, seat) = find_seat(&visit, &code, name, &headers).await?;
    let room = &handle.stored;
    limits.uploads.spend(&format!("{} {seat}", room.id))?;
    let bytes = limits.upload_budget.receive(body, LARGEST_UPLOAD).await?;
    let blob = limits.files.join()?.run(move || bank::portrait(&bytes)).await??;
    let others = move |room: &Room| {
        room.roster("").filter(|other| other.seat != seat && other.photo.is_some()).count()
    };
    if handle.look(others).await? >= MOST_PHOTOS {
        return Err(msg!("photo-too-many", limit = MOST_PHOTOS).into());
    }
    quota::check_bytes(&visit.server, room.host.as_deref(), blob.bytes.len()).await?;
    // An id begins with its seat, since the room forgets a photograph that the host rejects.
    let start = format!("photo-{seat}-");
    let mut earlier = store.upload_ids(&room.id).await?;
    earlier.retain(|id| id.starts_with(&start));
    let id = start + &fingerprint(new_token()?);
    store.add_upload(&room.id, attachment(id.clone(), blob), now()).await?;
    store.keep_media(&room.id, &[&id]).await?;
    let played = handle.play(Move::Photo { seat, photo: Photo { id, approved } }).await?;
    played.map_err(|refusal| phrases::room_refusal(refusal, None, None, visit.words))?;
    for id in earlier {
        store.remove_upload(&room.id, &id).await?;
    }
    Ok(StatusCode::NO_CONTENT)
}
