//! Accounts, and signing in and out.

use axum::Json;
use axum::http::StatusCode;
use hotseat_content::{fingerprint, msg, text};
use hotseat_play::now;
use hotseat_protocol::Code;
use hotseat_protocol::profiles::{Credentials, OwnerLink, PasswordChange, Profile};
use hotseat_rules::fold;
use hotseat_store::{Member, Realm};

use crate::error::{Fail, Reply, or_taken, taken};
use crate::limits::ACCOUNTS_IN_ALL;
use crate::visit::Visit;
use crate::{present, secrets};

async fn hash(visit: &Visit, password: String) -> Reply<String> {
    secrets::check_password(&password)?;
    visit.server.limits.passwords.spend(&visit.address)?;
    Ok(visit.server.limits.hashing.join()?.run(move || secrets::hash_password(&password)).await??)
}

/// The account of this name, if this is its password.
async fn verified(visit: &Visit, typed: &str, password: String) -> Reply<Member> {
    let (limits, name) = (&visit.server.limits, text::name(typed).unwrap_or_default());
    limits.passwords.spend(&visit.address)?;
    limits.guesses.spend(&(visit.address, fingerprint(fold(&name))))?;
    // A stored name may have invisible characters that a new one would lose.
    let account = match visit.store().account_named(&text::one_line(typed)).await? {
        None => visit.store().account_named(&name).await?,
        exact => exact,
    };
    let hash = account.as_ref().and_then(|account| account.password.clone());
    let right = limits
        .hashing
        .join()?
        .run(move || secrets::verify_password(&password, hash.as_deref()))
        .await?;
    match account {
        Some(account) if right => Ok(account),
        _ => Err(Fail::new(Code::Unauthorized, msg!("api-wrong-password"))),
    }
}

/// Make an account
///
/// A guest becomes the account, and keeps their history.
#[utoipa::path(post, path = "/profiles/me/account", tag = "profiles", request_body = Credentials, responses((status = CREATED, body = Profile, description = "Done")))]
pub(super) async fn sign_up(
    visit: Visit,
    Json(wanted): Json<Credentials>,
) -> Reply<(StatusCode, Json<Profile>)> {
    let (store, known, name) = (visit.store(), visit.member().await?, text::name(&wanted.name)?);
    if known.as_ref().is_some_and(|member| member.realm == Realm::Account) {
        return Err(msg!("api-has-account").into());
    }
    let is_owner = known.as_ref().is_some_and(|member| member.owner);
    if !is_owner && !store.signups_open().await? {
        return Err(Fail::new(Code::Forbidden, msg!("api-signups-closed")));
    }
    if store.account_named(&name).await?.is_some() || store.is_name_shown(&name, "").await? {
        return Err(taken(&name));
    }
    let hash = hash(&visit, wanted.password).await?;
    if !is_owner && store.count_accounts().await? >= ACCOUNTS_IN_ALL {
        return Err(Fail::new(Code::Forbidden, msg!("api-accounts-full", limit = ACCOUNTS_IN_ALL)));
    }
    let mut member = match known {
        Some(member) => member,
        None => visit.new_guest().await?,
    };
    or_taken(store.make_account(&member.player.id, &name, &hash).await, &name)?;
    member.sign_in_name = Some(name.clone());
    (member.player.name, member.realm) = (name, Realm::Account);
    visit.sign_in(&member).await?;
    Ok((StatusCode::CREATED, Json(present::profile(&member))))
}

/// Change the caller's password
///
/// Every other browser is signed out.
#[utoipa::path(put, path = "/profiles/me/password", tag = "profiles", request_body = PasswordChange, responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn change_password(
    visit: Visit,
    Json(change): Json<PasswordChange>,
) -> Reply<StatusCode> {
    let member = visit.signed_in().await?;
    if member.realm != Realm::Account {
        return Err(Fail::new(Code::AccountNeeded, msg!("api-account-needed")));
    }
    verified(&visit, member.sign_in_name.as_deref().unwrap_or_default(), change.current).await?;
    let hash = hash(&visit, change.password).await?;
    visit.store().set_password(&member.player.id, &hash, visit.login.as_deref()).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// A guest who signs in as someone could never get back to what they had, so it comes along.
async fn bring_along(visit: &Visit, known: Option<Member>, into: &Member) -> Reply<()> {
    let is_other_guest = |known: &Member| {
        known.realm == Realm::Guest && !known.owner && known.player.id != into.player.id
    };
    if let Some(guest) = known.filter(is_other_guest) {
        let _lock = visit.server.players.lock(&guest.player).await;
        visit.store().merge_players(&guest.player.id, &into.player.id).await?;
    }
    if into.owner {
        visit.store().make_owner(&into.player.id).await?;
    }
    Ok(())
}

/// Sign in
///
/// A guest's games and rooms become the account's.
#[utoipa::path(post, path = "/sessions", tag = "profiles", request_body = Credentials, responses((status = OK, body = Profile, description = "Done")))]
pub(super) async fn sign_in(visit: Visit, Json(given): Json<Credentials>) -> Reply<Json<Profile>> {
    let account = verified(&visit, &given.name, given.password).await?;
    bring_along(&visit, visit.member().await?, &account).await?;
    visit.sign_in(&account).await?;
    Ok(Json(present::profile(&account)))
}

/// Sign out
#[utoipa::path(delete, path = "/sessions", tag = "profiles", responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn sign_out(visit: Visit) -> Reply<StatusCode> {
    visit.sign_out().await.map(|()| StatusCode::NO_CONTENT)
}

/// Enter as the server's owner
///
/// The first time, the caller becomes the owner; after that, they are signed in as that profile.
#[utoipa::path(post, path = "/sessions/owner", tag = "profiles", request_body = OwnerLink, responses((status = OK, body = Profile, description = "Done")))]
pub(super) async fn enter_as_owner(
    visit: Visit,
    Json(link): Json<OwnerLink>,
) -> Reply<Json<Profile>> {
    let (store, known) = (visit.store(), visit.member().await?);
    visit.server.limits.passwords.spend(&visit.address)?;
    let valid = store.spend_owner_link(&secrets::digest(&link.token), now()).await?;
    let owner = match known.clone() {
        // Opening the link again, from the terminal or the history, is no mistake.
        Some(owner) if owner.owner => return Ok(Json(present::profile(&owner))),
        _ if !valid => return Err(Fail::new(Code::Unauthorized, msg!("api-owner-link-spent"))),
        known => match store.owner().await?.or(known) {
            Some(member) => member,
            None => visit.new_guest().await?,
        },
    };
    let owner = Member { owner: true, kept: true, ..owner };
    bring_along(&visit, known, &owner).await?;
    visit.sign_in(&owner).await?;
    Ok(Json(present::profile(&owner)))
}
