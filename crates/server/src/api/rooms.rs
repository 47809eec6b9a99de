use axum::Json;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::{Path, Query};
use axum::http::{HeaderMap, StatusCode};
use axum::response::Response;
use hotseat_content::msg;
use hotseat_play::room::{Settings, report};
use hotseat_play::{Choices, dice, export};
use hotseat_protocol::question::MediaSize;
use hotseat_protocol::room::{
    RoomChoices, RoomFrame, RoomInfo, RoomListing, RoomNotices, RoomPass, RoomReport, RoomSheet,
    room_code,
};
use hotseat_protocol::{Code, Page};
use hotseat_rules::room::GameKind;
use hotseat_store::StoredRoom;

use super::paging::Paging;
use super::{File, media, room_choices};
use crate::error::{Fail, Reply, not_found};
use crate::present;
use crate::rooms::hosting::{self, Request};
use crate::rooms::{self, Handle, socket};
use crate::visit::{Visit, bearer};

/// The room whose console's token the request bears.
pub(super) async fn hosted(visit: &Visit, code: &str, headers: &HeaderMap) -> Reply<StoredRoom> {
    let token = bearer(headers);
    visit
        .hosted_room(code, &token.ok_or(Fail::new(Code::Unauthorized, msg!("room-host-only")))?)
        .await
}

pub(super) async fn running(visit: &Visit, code: &str, headers: &HeaderMap) -> Reply<Handle> {
    rooms::open(&visit.server, hosted(visit, code, headers).await?, false).await
}

fn request<'a>(visit: &Visit, chosen: &'a Choices) -> Reply<Request<'a>> {
    Ok(Request {
        choices: chosen,
        words: visit.words,
        dice: dice(None)?,
        address: Some(visit.address),
    })
}

/// Open a room
///
/// Its first game waits in the lobby.
#[utoipa::path(post, path = "/rooms", tag = "rooms", operation_id = "open_room", request_body = RoomChoices, responses((status = CREATED, body = RoomPass, description = "Done")))]
pub(super) async fn open(
    visit: Visit,
    Json(choices): Json<RoomChoices>,
) -> Reply<(StatusCode, Json<RoomPass>)> {
    let member = visit.member_or_guest().await?;
    visit.server.limits.rooms.spend(&visit.address)?;
    let settings = Settings::usual(visit.words.0)?;
    let chosen = room_choices::resolve(&visit, Some(&member), None, choices, &settings).await?;
    let request = request(&visit, &chosen)?;
    Ok((
        StatusCode::CREATED,
        Json(hosting::open(&visit.server, member.bank_owner(), settings, request).await?),
    ))
}

/// The caller's rooms, the newest first
///
/// The server's owner gets them all.
#[utoipa::path(get, path = "/rooms", tag = "rooms", operation_id = "list_rooms", params(Paging), responses((status = OK, body = Page<RoomListing>, description = "Done")))]
pub(super) async fn list(
    visit: Visit,
    Query(paging): Query<Paging>,
) -> Reply<Json<Page<RoomListing>>> {
    let Some(member) = visit.member().await? else { return paging.page([]) };
    let rooms = visit.store().rooms(member.bank_owner(), paging.offset()?, paging.wanted()).await?;
    let mut listings = Vec::new();
    for room in rooms {
        listings.push(RoomListing {
            expires_at: visit.store().room_expiry(&room).await?.map(export::time),
            name: Settings::room_name(visit.store(), &room.id).await?,
            code: room.code,
            opened_at: export::time(room.opened_at),
            used_at: export::time(room.used_at),
        });
    }
    paging.page(listings)
}

/// What anyone with the code may know of a room
#[utoipa::path(get, path = "/rooms/{code}", tag = "rooms", operation_id = "show_room", params(("code" = String, Path)), responses((status = OK, body = RoomInfo, description = "Done")))]
pub(super) async fn info(visit: Visit, Path(code): Path<String>) -> Reply<Json<RoomInfo>> {
    visit.server.limits.barred.check(visit.address)?;
    let handle = rooms::find(&visit, &code).await?;
    let (code, addresses) =
        (handle.stored.code.clone(), visit.server.network.addresses.borrow().clone());
    handle.look(move |room| Json(present::room::info(room, &code, &addresses))).await
}

/// Delete a room, with its players' names and answers
#[utoipa::path(delete, path = "/rooms/{code}", tag = "rooms", operation_id = "delete_room", security(("console" = [])), params(("code" = String, Path)), responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn delete(
    visit: Visit,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Reply<StatusCode> {
    let room = hosted(&visit, &code, &headers).await?;
    visit.store().remove_room(&room.id).await?;
    if let Some(handle) = visit.server.rooms.running(&room.code) {
        handle.stop().await;
    }
    Ok(StatusCode::NO_CONTENT)
}

/// A room's WebSocket
///
/// The client sends a `RoomHello` and then `RoomRequest`s, and is sent `RoomFrame`s.
#[utoipa::path(get, path = "/rooms/{code}/socket", tag = "rooms", operation_id = "room_socket", params(("code" = String, Path)), responses((status = SWITCHING_PROTOCOLS, body = RoomFrame, description = "Upgraded")))]
pub(super) async fn connect(
    visit: Visit,
    Path(code): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    socket::accept(upgrade, visit, code)
}

/// A further console, for whoever opened the room or the server's owner
#[utoipa::path(post, path = "/rooms/{code}/consoles", tag = "rooms", operation_id = "add_console", params(("code" = String, Path)), responses((status = CREATED, body = RoomPass, description = "Done")))]
pub(super) async fn add_console(
    visit: Visit,
    Path(code): Path<String>,
) -> Reply<(StatusCode, Json<RoomPass>)> {
    let member = visit.signed_in().await?;
    visit.server.limits.starts.spend(&member.player.id)?;
    let room = visit.store().room(&room_code(&code)).await?;
    let room = room.filter(|room| member.owner || room.host.as_ref() == Some(&member.player.id));
    Ok((
        StatusCode::CREATED,
        Json(hosting::pass(&visit.server, room.ok_or_else(not_found)?).await?),
    ))
}

/// Set up the room's next game
///
/// It keeps the code, the players and the scoreboard. A game under way is finished first.
#[utoipa::path(post, path = "/rooms/{code}/games", tag = "rooms", operation_id = "next_room_game", security(("console" = [])), params(("code" = String, Path)), request_body = RoomChoices, responses((status = OK, body = RoomNotices, description = "Done")))]
pub(super) async fn next_game(
    visit: Visit,
    Path(code): Path<String>,
    headers: HeaderMap,
    Json(choices): Json<RoomChoices>,
) -> Reply<Json<RoomNotices>> {
    let handle = running(&visit, &code, &headers).await?;
    visit.server.limits.starts.spend(&handle.stored.id)?;
    visit.server.limits.room_games.spend(&visit.address)?;
    let settings = Settings::of_room(visit.store(), &handle.stored.id).await?;
    let (member, room) = (visit.member().await?, Some(&*handle.stored));
    let chosen = room_choices::resolve(&visit, member.as_ref(), room, choices, &settings).await?;
    let request = request(&visit, &chosen)?;
    let notices = hosting::next_game(&visit.server, &handle, settings, request).await?;
    Ok(Json(RoomNotices {
        notices: notices.iter().map(|notice| visit.words.say(notice)).collect(),
    }))
}

/// What the present game was set up with
#[utoipa::path(get, path = "/rooms/{code}/choices", tag = "rooms", operation_id = "room_choices", security(("console" = [])), params(("code" = String, Path)), responses((status = OK, body = RoomChoices, description = "Done")))]
pub(super) async fn choices(
    visit: Visit,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Reply<Json<RoomChoices>> {
    let room = hosted(&visit, &code, &headers).await?;
    Ok(Json(present::room_choices(Settings::of_room(visit.store(), &room.id).await?)))
}

/// The present game's questions and their key, to print
#[utoipa::path(get, path = "/rooms/{code}/sheet", tag = "rooms", operation_id = "room_sheet", security(("console" = [])), params(("code" = String, Path)), responses((status = OK, body = RoomSheet, description = "Done")))]
pub(super) async fn sheet(
    visit: Visit,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Reply<Json<RoomSheet>> {
    let (handle, words) = (running(&visit, &code, &headers).await?, visit.words);
    let settings = Settings::of_room(visit.store(), &handle.stored.id).await?;
    if settings.game == GameKind::Quiz {
        let (member, room) = (visit.member().await?, Some(&*handle.stored));
        room_choices::check_banks(&visit, member.as_ref(), room, &settings.banks).await?;
    }
    handle.look(move |room| Json(RoomSheet { questions: present::night::sheet(room, words) })).await
}

pub(super) async fn report_of(visit: &Visit, code: &str, headers: &HeaderMap) -> Reply<RoomReport> {
    let stored = hosted(visit, code, headers).await?;
    let expires_at = visit.store().room_expiry(&stored).await?.map(export::time);
    let StoredRoom { id, code, .. } = stored;
    let Some(handle) = visit.server.rooms.awake(&code) else {
        return report::stored(visit.store(), &code).await?.ok_or_else(not_found);
    };
    let lang = Settings::of_room(visit.store(), &id).await?.lang;
    handle
        .look(move |room| RoomReport { expires_at, ..report::of(room.results(), &code, lang) })
        .await
}

/// The room's report, by player and by question
#[utoipa::path(get, path = "/rooms/{code}/report", tag = "rooms", operation_id = "room_report", security(("console" = [])), params(("code" = String, Path)), responses((status = OK, body = RoomReport, description = "Done")))]
pub(super) async fn show_report(
    visit: Visit,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Reply<Json<RoomReport>> {
    report_of(&visit, &code, &headers).await.map(Json)
}

/// A question's picture or clip, for anyone in the room
#[utoipa::path(get, path = "/rooms/{code}/media/{id}", tag = "rooms", operation_id = "room_media", params(("code" = String, Path), ("id" = String, Path), MediaSize), responses(
    (status = OK, body = File, content_type = "*/*", description = "The whole"),
    (status = PARTIAL_CONTENT, body = File, content_type = "*/*", description = "The `Range` asked for"),
))]
pub(super) async fn show_media(
    visit: Visit,
    Path((_, id)): Path<(String, String)>,
    Query(size): Query<MediaSize>,
    headers: HeaderMap,
) -> Reply<Response> {
    // The id is the secret. Were the code checked, anyone with one id could try codes at no cost.
    let file = match size.small {
        Some(true) => visit.server.phone_pictures.get(&visit.server, &id).await?,
        _ => crate::phone_pictures::whole(visit.store(), &id).await?,
    };
    Ok(media::send(file, &headers))
}

/// Let the local network in, to rooms only
///
/// For the owner of a server that listens on loopback. It lasts until a day after the room's last use,
/// or the next restart if that is later.
#[utoipa::path(post, path = "/rooms/{code}/network", tag = "rooms", operation_id = "share_room", security(("console" = [], "cookie" = [])), params(("code" = String, Path)), responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn share(
    visit: Visit,
    Path(code): Path<String>,
    headers: HeaderMap,
) -> Reply<StatusCode> {
    let room = hosted(&visit, &code, &headers).await?;
    if !visit.member().await?.is_some_and(|member| member.owner) {
        return Err(Fail::new(Code::Forbidden, msg!("room-owner-only")));
    }
    visit.store().put_on_network(&room.id).await?;
    visit.server.network.share();
    Ok(StatusCode::NO_CONTENT)
}
