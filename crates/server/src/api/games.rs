use axum::Json;
use axum::extract::Path;
use axum::http::StatusCode;
use hotseat_play::{daily, export, practice, progress};
use hotseat_protocol::Code;
use hotseat_protocol::games::{Game, Home, NewGame, OpenGame, Turn, View};
use hotseat_rules::Kind;
use hotseat_rules::daily::Day;
use hotseat_store::{Member, Player, lifetime};

use super::setup;
use crate::error::{Reply, not_found};
use crate::live::Live;
use crate::player_lock::PlayerLock;
use crate::present;
use crate::visit::Visit;

/// What the first page shows
#[utoipa::path(get, path = "/home", tag = "games", responses((status = OK, body = Home, description = "Done")))]
pub(super) async fn home(visit: Visit) -> Reply<Json<Home>> {
    let (store, today) = (visit.store(), daily::today());
    let mut home = Home {
        profile: None,
        open: Vec::new(),
        today: daily::date(today),
        daily_played: false,
        streak: 0,
        practice_due: 0,
        has_run: false,
        usual_region: hotseat_rules::Region::usual(visit.words.0).into(),
        signups_open: store.signups_open().await?,
        teaches: false,
        backup: visit.server.backup,
    };
    if let Some(member) = visit.member().await? {
        let player = &member.player;
        for kind in Kind::ALL {
            home.open.extend(resumable(&visit, &member, kind, today).await?);
        }
        let attendance = daily::attendance(store, player, today).await?;
        (home.daily_played, home.streak) = (attendance.played_today, attendance.streak);
        home.practice_due = practice::due(store, player).await?;
        home.has_run = progress::has_run(store, player).await?;
        home.teaches = member.may_upload() && store.teaches(member.bank_owner()).await?;
        home.profile = Some(present::profile(&member));
    }
    Ok(Json(home))
}

/// A quiz whose clock has run out meanwhile is ended, and not offered.
async fn resumable(
    visit: &Visit,
    member: &Member,
    kind: Kind,
    today: Day,
) -> Reply<Option<OpenGame>> {
    let player = &member.player;
    let Some(open) = visit.store().suspended(&player.id, Some(kind)).await? else {
        return Ok(None);
    };
    if kind == Kind::Quiz {
        let mut lock = visit.server.players.lock(player).await;
        // One that cannot be read or saved says so when it is opened, and must not hide this page.
        if let Ok(game) = take(visit, &mut lock, player, &open.id).await
            && lock.insert(game).is_finished()
        {
            return Ok(None);
        }
    }
    let earlier = kind == Kind::Daily
        && open_game(visit, player, kind, today).await?.as_ref() != Some(&open.id);
    let expires_at = (!member.kept).then(|| export::time(open.started_at + lifetime::OPEN_GAME));
    Ok(Some(OpenGame { id: open.id, game: kind.into(), earlier, expires_at }))
}

/// The game that starting one of this kind would take up: for the daily challenge, that day's.
async fn open_game(visit: &Visit, player: &Player, kind: Kind, day: Day) -> Reply<Option<String>> {
    Ok(match kind {
        Kind::Daily => visit.store().game_on(&daily::board(day).id, &player.id).await?,
        _ => {
            let mut open = visit.store().suspended(&player.id, Some(kind)).await?;
            if open.is_none()
                && let Some(variant) = kind.variant()
            {
                open = visit.store().suspended(&player.id, Some(variant)).await?;
            }
            open.map(|game| game.id)
        }
    })
}

/// Start a game
///
/// A player has one unfinished game of each kind. While there is one, it is returned in place of
/// a new one, so repeating this request is harmless; quit it to start afresh. The daily challenge
/// is returned even when it is over.
#[utoipa::path(post, path = "/games", tag = "games", operation_id = "start_game", request_body = NewGame, responses(
    (status = CREATED, body = Game, description = "A new game"),
    (status = OK, body = Game, description = "The game already under way"),
))]
pub(super) async fn start(
    visit: Visit,
    Json(new): Json<NewGame>,
) -> Reply<(StatusCode, Json<Game>)> {
    let member = visit.member_or_guest().await?;
    let (player, kind) = (&member.player, setup::kind(&new));
    let date = if let NewGame::Daily { date } = &new { date.as_deref() } else { None };
    let day = date.and_then(daily::day).unwrap_or(daily::today());
    let mut lock = visit.server.players.lock(player).await;
    if let Some(id) = open_game(&visit, player, kind, day).await? {
        let game = take(&visit, &mut lock, player, &id).await?;
        // Its clock may have run out since.
        if !game.is_finished() || kind == Kind::Daily {
            return Ok((StatusCode::OK, reply(&visit, &mut lock, &member, game).await?));
        }
    }
    visit.server.limits.starts.spend(&player.id)?;
    let (mut game, notices) = setup::start(&visit, &member, new).await?;
    if let Err(fail) = game.check_saved() {
        // Another server may have started one for them in the same moment.
        let rival = if matches!(fail.code, Code::Stale) {
            open_game(&visit, player, kind, day).await?
        } else {
            None
        };
        let game = take(&visit, &mut lock, player, &rival.ok_or(fail)?).await?;
        return Ok((StatusCode::OK, reply(&visit, &mut lock, &member, game).await?));
    }
    let mut game = reply(&visit, &mut lock, &member, game).await?;
    game.notices = notices.iter().map(|notice| visit.words.say(notice)).collect();
    Ok((StatusCode::CREATED, game))
}

/// One of the caller's games, as it stands
#[utoipa::path(get, path = "/games/{id}", tag = "games", operation_id = "show_game", params(("id" = String, Path)), responses((status = OK, body = Game, description = "Done")))]
pub(super) async fn show(visit: Visit, Path(id): Path<String>) -> Reply<Json<Game>> {
    let member = visit.signed_in().await?;
    let mut lock = visit.server.players.lock(&member.player).await;
    let game = take(&visit, &mut lock, &member.player, &id).await?;
    reply(&visit, &mut lock, &member, game).await
}

/// Make a move
///
/// It is stored before the reply is sent.
#[utoipa::path(post, path = "/games/{id}/moves", tag = "games", operation_id = "make_move", params(("id" = String, Path)), request_body = Turn, responses((status = OK, body = Game, description = "The game after the move")))]
pub(super) async fn play(
    visit: Visit,
    Path(id): Path<String>,
    Json(turn): Json<Turn>,
) -> Reply<Json<Game>> {
    let member = visit.signed_in().await?;
    let mut lock = visit.server.players.lock(&member.player).await;
    let mut game = take(&visit, &mut lock, &member.player, &id).await?;
    let played = game.play(&turn, visit.words).await;
    game.check_saved()?;
    let shown = reply(&visit, &mut lock, &member, game).await;
    played.and(shown)
}

/// Takes the game out of the lock, or else from its log, with any deadline applied. Only
/// [`reply`] puts it back, so a request that fails or is cut off leaves nothing unstored behind.
async fn take(visit: &Visit, lock: &mut PlayerLock, player: &Player, id: &str) -> Reply<Live> {
    let (kind, prompt) = visit.store().progress(id, &player.id).await?.ok_or_else(not_found)?;
    let mut game = match lock.take().filter(|game| game.is_at(id, prompt)) {
        Some(game) => game,
        None => Live::load(visit.store(), player, id, kind).await?.ok_or_else(not_found)?,
    };
    game.tick().await;
    game.check_saved()?;
    Ok(game)
}

async fn reply(
    visit: &Visit,
    lock: &mut PlayerLock,
    member: &Member,
    game: Live,
) -> Reply<Json<Game>> {
    let mut shown = game.wire(member.kept, visit.words);
    if let (Live::Round(session), View::Round(view), true) =
        (&game, &mut shown.view, shown.finished)
    {
        let summary = session.view(visit.words.0).summary;
        view.share = daily::share(visit.store(), &member.player, &summary, visit.words).await?;
    }
    if let (Live::Quiz(session), true) = (&game, shown.finished) {
        let next = progress::next_level(visit.store(), &member.player, session.board()).await?;
        shown.next_level = next.map(Into::into);
    }
    **lock = Some(game);
    Ok(Json(shown))
}
