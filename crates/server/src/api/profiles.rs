use axum::Json;
use axum::http::StatusCode;
use axum::response::IntoResponse;
use hotseat_content::{msg, text};
use hotseat_play::{export, stats};
use hotseat_protocol::Code;
use hotseat_protocol::profiles::{Profile, ProfileChange};
use hotseat_protocol::records::Stats;
use hotseat_store::Realm;

use super::setup::checked_clock;
use crate::error::{Fail, Reply, or_taken, taken};
use crate::present;
use crate::visit::Visit;

/// Become a guest
///
/// Whoever has a session already keeps it.
#[utoipa::path(post, path = "/profiles", tag = "profiles", responses((status = OK, body = Profile, description = "Done")))]
pub(super) async fn become_guest(visit: Visit) -> Reply<Json<Profile>> {
    Ok(Json(present::profile(&visit.member_or_guest().await?)))
}

/// The caller's profile
#[utoipa::path(get, path = "/profiles/me", tag = "profiles", operation_id = "show_profile", responses((status = OK, body = Profile, description = "Done")))]
pub(super) async fn show(visit: Visit) -> Reply<Json<Profile>> {
    Ok(Json(present::profile(&visit.signed_in().await?)))
}

/// Change the caller's names, language or clock
#[utoipa::path(patch, path = "/profiles/me", tag = "profiles", operation_id = "change_profile", request_body = ProfileChange, responses((status = OK, body = Profile, description = "Done")))]
pub(super) async fn change(
    visit: Visit,
    Json(change): Json<ProfileChange>,
) -> Reply<Json<Profile>> {
    let (mut member, store) = (visit.signed_in().await?, visit.store());
    let settings = &mut member.player.settings;
    settings.lang = change.lang.map(Into::into).or(settings.lang);
    settings.clock = checked_clock(change.clock.unwrap_or(settings.clock))?;
    if let Some(name) = change.name.as_deref().map(text::name).transpose()? {
        // Guests may share a name with one another, but not pass for an account.
        if store.is_name_shown(&name, &member.player.id).await? {
            return Err(taken(&name));
        }
        or_taken(store.rename_member(&member.player.id, &name).await, &name)?;
        member.player.name = name;
    }
    if let Some(name) = change.sign_in_name.as_deref().map(text::name).transpose()? {
        if member.realm != Realm::Account {
            return Err(Fail::new(Code::AccountNeeded, msg!("api-account-needed")));
        }
        or_taken(store.set_sign_in_name(&member.player.id, &name).await, &name)?;
        member.sign_in_name = Some(name);
    }
    if change.lang.is_some() || change.clock.is_some() {
        store.save_settings(&member.player).await?;
    }
    Ok(Json(present::profile(&member)))
}

/// Delete the caller, with their games, rooms, banks, decks and ladders
///
/// The owner's banks are the terminal's, and stay.
#[utoipa::path(delete, path = "/profiles/me", tag = "profiles", operation_id = "delete_profile", responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn delete(visit: Visit) -> Reply<StatusCode> {
    let player = visit.signed_in().await?.player;
    let mut lock = visit.server.players.lock(&player).await;
    visit.store().delete_player(&player.id).await?;
    *lock = None;
    visit.sign_out().await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The caller's statistics, over finished games
#[utoipa::path(get, path = "/profiles/me/stats", tag = "profiles", responses((status = OK, body = Stats, description = "Done")))]
pub(super) async fn stats(visit: Visit) -> Reply<Json<Stats>> {
    let player = visit.signed_in().await?.player;
    Ok(Json(present::stats(&stats::Stats::of(visit.store(), &player).await?, visit.words)))
}

/// All that is kept about the caller, as `hotseat player export` gives it
#[utoipa::path(get, path = "/profiles/me/export", tag = "profiles", operation_id = "export_profile", responses((status = OK, body = Object, description = "Done")))]
pub(super) async fn export(visit: Visit) -> Reply<impl IntoResponse> {
    let player = visit.signed_in().await?.player;
    visit.server.limits.uploads.spend(&player.id)?;
    let exported = export::player(visit.store(), &player).await?;
    Ok((
        super::download(&format!("hotseat-{}.json", player.name), "application/json"),
        format!("{exported:#}\n"),
    ))
}
