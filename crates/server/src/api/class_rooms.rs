//! What a class's room has besides: names to tap, and cards to read.

use std::collections::HashMap;

use axum::Json;
use axum::body::Body;
use axum::extract::Path;
use axum::http::HeaderMap;
use hotseat_play::class::{self, Card};
use hotseat_protocol::classes::{ListedName, SeenCard};
use hotseat_rules::room::Room;

use super::File;
use crate::error::{Reply, not_found};
use crate::limits::LARGEST_UPLOAD;
use crate::rooms;
use crate::visit::Visit;

/// The names that a class's room can be joined by
///
/// There are none in another room, or once it has ended.
#[utoipa::path(get, path = "/rooms/{code}/names", tag = "rooms", operation_id = "room_names", params(("code" = String, Path)), responses((status = OK, body = Vec<ListedName>, description = "Done")))]
pub(super) async fn names(visit: Visit, Path(code): Path<String>) -> Reply<Json<Vec<ListedName>>> {
    visit.server.limits.barred.check(visit.address)?;
    let names = |room: &Room| {
        if !room.has_class() || room.scene().ended {
            return Json(Vec::new());
        }
        let seats = room.roster("");
        Json(
            seats
                .map(|seat| ListedName { name: seat.name.to_owned(), taken: seat.phone })
                .collect(),
        )
    };
    rooms::find(&visit, &code).await?.look(names).await
}

/// Find the class's answer cards in a picture
///
/// The picture is not kept, and nothing changes: the order `answers` enters what was read.
#[utoipa::path(post, path = "/rooms/{code}/scans", tag = "rooms", operation_id = "scan_cards", security(("console" = [])), params(("code" = String, Path)), request_body(content = File, content_type = "application/octet-stream"), responses((status = OK, body = Vec<SeenCard>, description = "Done")))]
pub(super) async fn scan(
    visit: Visit,
    Path(code): Path<String>,
    headers: HeaderMap,
    body: Body,
) -> Reply<Json<Vec<SeenCard>>> {
    let (handle, limits) =
        (super::rooms::running(&visit, &code, &headers).await?, &visit.server.limits);
    limits.calls.spend(&handle.stored.id)?;
    let bytes = limits.upload_budget.receive(body, LARGEST_UPLOAD).await?;
    let holders = |room: &Room| {
        let names = room.roster("").filter_map(|seat| Some((seat.card?, seat.name.to_owned())));
        room.has_class().then(|| names.collect::<HashMap<u32, String>>())
    };
    let mut names = handle.look(holders).await?.ok_or_else(not_found)?;
    let cards = limits.scans.join()?.run(move || class::scan(&bytes)).await??;
    let seen = |Card { number, edge, x, y, size }| {
        Some(SeenCard { name: names.remove(&number)?, option: edge, x, y, size })
    };
    Ok(Json(cards.into_iter().filter_map(seen).collect()))
}
