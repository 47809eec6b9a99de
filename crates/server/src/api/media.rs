use axum::Json;
use axum::body::Body;
use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use headers::{ContentRange, HeaderMapExt, Range};
use hotseat_content::bank;
use hotseat_play::{attachment, now};
use hotseat_protocol::question::Media;
use hotseat_store::{Attachment, Member};

use super::{File, banks};
use crate::error::Reply;
use crate::limits::LARGEST_UPLOAD;
use crate::visit::Visit;
use crate::{phone_pictures, quota};

/// Upload a picture or a clip, for a question to name
///
/// Pictures are raster only, and are turned upright and shrunk. It is dropped after 30 days,
/// unless a question uses it by then.
#[utoipa::path(post, path = "/banks/{id}/media", tag = "banks", operation_id = "upload_media", params(("id" = String, Path)), request_body(content = File, content_type = "application/octet-stream"), responses((status = CREATED, body = Media, description = "Done")))]
pub(super) async fn upload(
    visit: Visit,
    Path(id): Path<String>,
    body: Body,
) -> Reply<(StatusCode, Json<Media>)> {
    let (member, _) = banks::own(&visit, &id).await?;
    let (media, file) = receive(&visit, &member, body).await?;
    let _held = banks::held(&visit, &id).await?;
    quota::check_bytes(&visit.server, member.bank_owner(), file.content.len()).await?;
    visit.store().attach(&id, file, now()).await?;
    Ok((StatusCode::CREATED, Json(media)))
}

/// Upload a picture or audio, for a room's `look`
///
/// It is dropped after 30 days, unless a room or a saved night uses it by then.
#[utoipa::path(post, path = "/media", tag = "rooms", operation_id = "upload_for_look", request_body(content = File, content_type = "application/octet-stream"), responses((status = CREATED, body = Media, description = "Done")))]
pub(super) async fn upload_for_look(visit: Visit, body: Body) -> Reply<(StatusCode, Json<Media>)> {
    let member = visit.uploader().await?;
    let (media, file) = receive(&visit, &member, body).await?;
    quota::check_bytes(&visit.server, member.bank_owner(), file.content.len()).await?;
    visit.store().add_upload(&member.player.id, file, now()).await?;
    Ok((StatusCode::CREATED, Json(media)))
}

async fn receive(visit: &Visit, member: &Member, body: Body) -> Reply<(Media, Attachment)> {
    let limits = &visit.server.limits;
    limits.uploads.spend(&member.player.id)?;
    let bytes = limits.upload_budget.receive(body, LARGEST_UPLOAD).await?;
    let (media, blob) = limits.files.join()?.run(move || bank::read_media(&bytes)).await??;
    let file = attachment(media.id.clone(), blob);
    Ok((media.into(), file))
}

/// A question's picture or clip
///
/// Its id is a hash that only those who are shown the question learn.
#[utoipa::path(get, path = "/media/{id}", tag = "games", operation_id = "download_media", params(("id" = String, Path)), responses(
    (status = OK, body = File, content_type = "*/*", description = "The whole"),
    (status = PARTIAL_CONTENT, body = File, content_type = "*/*", description = "The `Range` asked for"),
))]
pub(super) async fn download(
    visit: Visit,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Reply<Response> {
    visit.signed_in().await?;
    Ok(send(phone_pictures::whole(visit.store(), &id).await?, &headers))
}

pub(super) fn send(
    bank::Blob { mime, bytes: content }: bank::Blob,
    headers: &HeaderMap,
) -> Response {
    let fixed = [
        (header::CACHE_CONTROL, "private, max-age=31536000, immutable"),
        (header::ACCEPT_RANGES, "bytes"),
        (header::CONTENT_TYPE, &mime),
    ];
    // Safari plays no clip from a server that cannot send a part of it.
    let Some((place, part)) = headers.typed_get().and_then(|asked| part(&asked, &content)) else {
        return (fixed, content).into_response();
    };
    let mut response = (StatusCode::PARTIAL_CONTENT, fixed, part.to_vec()).into_response();
    response.headers_mut().typed_insert(place);
    response
}

/// The first part that was asked for. A server may answer any other request with the whole.
fn part<'a>(asked: &Range, content: &'a [u8]) -> Option<(ContentRange, &'a [u8])> {
    use std::ops::Bound::Included;
    let length = content.len() as u64;
    let (Included(first), last) = asked.satisfiable_ranges(length).next()? else { return None };
    let end = if let Included(last) = last { last.saturating_add(1).min(length) } else { length };
    let part = content.get(first as usize..end as usize).filter(|part| !part.is_empty())?;
    Some((ContentRange::bytes(first..end, length).ok()?, part))
}
