use std::collections::HashSet;

use axum::Json;
use axum::extract::{Path, Query};
use hotseat_play::{board, daily};
use hotseat_protocol::Page;
use hotseat_protocol::records::{Board, KindQuery, Period, PeriodQuery, Record, Standing};
use hotseat_rules::Kind;
use hotseat_store::Leaders;

use super::paging::{Paging, bad_cursor};
use crate::error::{Reply, not_found};
use crate::present;
use crate::visit::Visit;

/// Only so many of a game's boards, the latest, are listed.
const MOST_BOARDS: u32 = 2_000;

/// A game's boards, the one last played on first
///
/// One that names a private bank, deck or ladder is listed only for those who have played on it,
/// and for the server's owner.
#[utoipa::path(get, path = "/boards", tag = "boards", operation_id = "list_boards", params(KindQuery, Paging), responses((status = OK, body = Page<Board>, description = "Done")))]
pub(super) async fn list(
    visit: Visit,
    Query(of): Query<KindQuery>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Page<Board>>> {
    let (store, member) = (visit.store(), visit.member().await?);
    let mut boards = store.boards(of.game.map_or(Kind::Quiz, Kind::from), MOST_BOARDS).await?;
    if !member.as_ref().is_some_and(|member| member.owner) {
        let shared: HashSet<String> = store.shared_bank_names().await?.into_iter().collect();
        let played: HashSet<String> = match member {
            Some(member) => store.boards_played(&member.player.id).await?.into_iter().collect(),
            None => HashSet::new(),
        };
        boards.retain(|one| {
            played.contains(&one.id) || board::is_public(one, |name| shared.contains(name))
        });
    }
    let page = boards.iter().skip(paging.offset()? as usize);
    paging.page(page.map(|board| present::board(board, visit.words)))
}

async fn leaders<'a>(visit: &Visit, id: &'a str, over: &PeriodQuery) -> Reply<Leaders<'a>> {
    let board = visit.store().board(id).await?.ok_or_else(not_found)?;
    let since = if over.period == Some(Period::Week) { daily::week_start() } else { 0 };
    Ok(Leaders { board: id, since, accounts_only: board.kind == Kind::Daily })
}

/// The caller's own row of a board, however far down; null if they are not on it
#[utoipa::path(get, path = "/boards/{id}/me", tag = "boards", params(("id" = String, Path), PeriodQuery), responses((status = OK, body = Option<Standing>, description = "Done")))]
pub(super) async fn own_standing(
    visit: Visit,
    Path(id): Path<String>,
    Query(over): Query<PeriodQuery>,
) -> Reply<Json<Option<Standing>>> {
    let leaders = leaders(&visit, &id, &over).await?;
    let Some(member) = visit.member().await? else { return Ok(Json(None)) };
    let caller = &member.player.id;
    Ok(Json(visit.store().standing(leaders, caller).await?.map(|(rank, game)| Standing {
        rank,
        own: true,
        record: present::record(&game, Some(caller), visit.words),
    })))
}

/// Each player's best game on a board, best first
///
/// The daily challenge's boards list accounts only, since anyone can be a new guest for another go.
#[utoipa::path(get, path = "/boards/{id}", tag = "boards", params(("id" = String, Path), PeriodQuery, Paging), responses((status = OK, body = Page<Standing>, description = "Done")))]
pub(super) async fn standings(
    visit: Visit,
    Path(id): Path<String>,
    Query(over): Query<PeriodQuery>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Page<Standing>>> {
    let caller = visit.member().await?.map(|member| member.player.id);
    let leaders = leaders(&visit, &id, &over).await?;
    let games = visit.store().leaders(leaders, paging.offset()?, paging.wanted()).await?;
    paging.page(games.iter().zip(paging.offset()? + 1..).map(|(game, rank)| Standing {
        rank,
        own: Some(&game.player_id) == caller.as_ref(),
        record: present::record(game, caller.as_deref(), visit.words),
    }))
}

/// The caller's finished games, newest first
#[utoipa::path(get, path = "/games", tag = "games", params(Paging), responses((status = OK, body = Page<Record>, description = "Done")))]
pub(super) async fn history(
    visit: Visit,
    Query(paging): Query<Paging>,
) -> Reply<Json<Page<Record>>> {
    let player = visit.signed_in().await?.player;
    let last = paging.after.as_deref().map(|after| {
        after
            .split_once('.')
            .and_then(|(time, id)| Some((time.parse().ok()?, id)))
            .ok_or_else(bad_cursor)
    });
    let games = visit.store().history(Some(&player.id), last.transpose()?, paging.wanted()).await?;
    let (shown, more) = games.split_at(games.len().min(paging.size() as usize));
    Ok(Json(Page {
        items: shown
            .iter()
            .map(|game| present::record(game, Some(&player.id), visit.words))
            .collect(),
        next: match shown.last() {
            Some(last) if !more.is_empty() => Some(format!("{}.{}", last.finished_at, last.id)),
            _ => None,
        },
    }))
}
