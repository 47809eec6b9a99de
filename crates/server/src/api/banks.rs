use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use hotseat_content::bank::{self as content, builtin};
use hotseat_content::{Words, msg, rules_file};
use hotseat_play::bank::{self, Import};
use hotseat_play::{Error, now};
use hotseat_protocol::banks::{Bank, BankChange, NewBank};
use hotseat_protocol::{Code, Page};
use hotseat_store::Error::Conflict;
use hotseat_store::{Member, Sharing, StoredBank};

use super::paging::Paging;
use crate::error::{Fail, Reply, not_found, or_taken, taken};
use crate::limits::QUESTIONS_A_BANK;
use crate::player_lock::PlayerLock;
use crate::visit::Visit;
use crate::{present, quota};

pub(super) fn is_own(bank: &StoredBank, member: Option<&Member>) -> bool {
    member.is_some_and(|member| {
        bank.owner.as_deref() == member.bank_owner()
            || bank.owner.as_ref() == Some(&member.player.id)
    })
}

/// A bank that is the caller's, or is shared.
pub(super) async fn playable(
    visit: &Visit,
    member: Option<&Member>,
    id: &str,
) -> Reply<StoredBank> {
    visit
        .store()
        .bank(id)
        .await?
        .filter(|bank| bank.sharing >= Sharing::Play || is_own(bank, member))
        .ok_or_else(not_found)
}

/// A bank whose questions the caller may read and change.
pub(super) async fn own(visit: &Visit, id: &str) -> Reply<(Member, StoredBank)> {
    let member = visit.signed_in().await?;
    owned_by(visit, &member, id).await.map(|bank| (member, bank))
}

/// The same, kept from their other requests to this server, which so take turns at their quota.
pub(super) async fn held(visit: &Visit, id: &str) -> Reply<(Member, StoredBank, PlayerLock)> {
    let member = visit.signed_in().await?;
    let lock = visit.server.players.lock(&member.player).await;
    owned_by(visit, &member, id).await.map(|bank| (member, bank, lock))
}

async fn owned_by(visit: &Visit, member: &Member, id: &str) -> Reply<StoredBank> {
    if id != builtin::NAME {
        let bank = playable(visit, Some(member), id).await?;
        if is_own(&bank, Some(member)) {
            return Ok(bank);
        }
    }
    Err(Fail::new(Code::Forbidden, msg!("api-not-your-bank")))
}

pub(super) fn wire(bank: &StoredBank, member: Option<&Member>, words: Words) -> Bank {
    present::bank(bank, is_own(bank, member), words)
}

/// The same, with whose it is.
async fn with_owner(visit: &Visit, stored: &StoredBank, member: Option<&Member>) -> Reply<Bank> {
    let bank = wire(stored, member, visit.words);
    let owner = if bank.own { None } else { visit.store().bank_owner_name(stored).await? };
    Ok(Bank { owner, ..bank })
}

pub(super) fn check_length(member: &Member, questions: usize) -> Reply<()> {
    let limit = if member.owner { content::MAX_QUESTIONS } else { QUESTIONS_A_BANK };
    (questions <= limit)
        .then_some(())
        .ok_or_else(|| Fail::new(Code::TooLarge, msg!("api-quota-questions", limit = limit)))
}

/// Stores a whole bank for the caller, within their quotas.
pub(super) async fn put(
    visit: &Visit,
    member: &Member,
    name: &str,
    bank: &content::Bank,
    replace: bool,
) -> Reply<Bank> {
    let (store, bank_owner) = (visit.store(), member.bank_owner());
    let _lock = visit.server.players.lock(&member.player).await;
    let old = store.bank_of(bank_owner, name).await?;
    check_length(member, bank.questions.len())?;
    let import = Import::of(bank)?;
    // As when the reply to a first request was lost.
    let is_there = old.as_ref().is_some_and(|old| old.size > 0 && import.is_same_as(old));
    match &old {
        Some(_) if !replace && !is_there => return Err(taken(name)),
        Some(_) => {}
        None => quota::check_one_more_bank(store, bank_owner).await?,
    }
    quota::check_bytes(&visit.server, bank_owner, if is_there { 0 } else { import.bytes() })
        .await?;
    match import.replace(store, bank_owner, name, old.as_ref()).await {
        Err(Error::Store(Conflict)) if old.is_none() => return Err(taken(name)),
        Err(Error::Store(Conflict)) => return Err(contended()),
        stored => stored?,
    }
    Ok(wire(
        &store.bank_of(bank_owner, name).await?.ok_or_else(not_found)?,
        Some(member),
        visit.words,
    ))
}

pub(super) fn contended() -> Fail {
    Fail::new(Code::Stale, msg!("api-bank-contended"))
}

/// The banks that the caller can play: the built-in one, their own, and those shared
#[utoipa::path(get, path = "/banks", tag = "banks", operation_id = "list_banks", params(Paging), responses((status = OK, body = Page<Bank>, description = "Done")))]
pub(super) async fn list(visit: Visit, Query(paging): Query<Paging>) -> Reply<Json<Page<Bank>>> {
    let (member, offset) = (visit.member().await?, paging.offset()?);
    let bank_owner = member.as_ref().map(|member| member.bank_owner().unwrap_or_default());
    let stored =
        visit.store().visible_banks(bank_owner, offset.saturating_sub(1), paging.wanted()).await?;
    let mut banks = Vec::from_iter((offset == 0).then(|| present::builtin_bank(visit.words)));
    for bank in &stored {
        banks.push(with_owner(&visit, bank, member.as_ref()).await?);
    }
    paging.page(banks)
}

/// Make an empty bank
#[utoipa::path(post, path = "/banks", tag = "banks", operation_id = "create_bank", request_body = NewBank, responses((status = CREATED, body = Bank, description = "Done")))]
pub(super) async fn create(
    visit: Visit,
    Json(new): Json<NewBank>,
) -> Reply<(StatusCode, Json<Bank>)> {
    let member = visit.uploader().await?;
    let bank =
        put(&visit, &member, &bank::name(&new.name)?, &content::Bank::default(), false).await?;
    Ok((StatusCode::CREATED, Json(bank)))
}

/// A bank, without its questions
#[utoipa::path(get, path = "/banks/{id}", tag = "banks", operation_id = "show_bank", params(("id" = String, Path)), responses((status = OK, body = Bank, description = "Done")))]
pub(super) async fn show(visit: Visit, Path(id): Path<String>) -> Reply<Json<Bank>> {
    if id == builtin::NAME {
        return Ok(Json(present::builtin_bank(visit.words)));
    }
    let member = visit.member().await?;
    with_owner(&visit, &playable(&visit, member.as_ref(), &id).await?, member.as_ref())
        .await
        .map(Json)
}

/// Rename a bank, or say what others may do with it
#[utoipa::path(patch, path = "/banks/{id}", tag = "banks", operation_id = "change_bank", params(("id" = String, Path)), request_body = BankChange, responses((status = OK, body = Bank, description = "Done")))]
pub(super) async fn change(
    visit: Visit,
    Path(id): Path<String>,
    Json(change): Json<BankChange>,
) -> Reply<Json<Bank>> {
    let (member, mut stored, _lock) = held(&visit, &id).await?;
    let name = change.name.as_deref().map(bank::name).transpose()?;
    stored.name = name.clone().unwrap_or(stored.name);
    let shared = change.shared.unwrap_or(stored.sharing >= Sharing::Play);
    let others_host = change.others_host.unwrap_or(stored.sharing == Sharing::Host);
    stored.sharing = match (shared, others_host) {
        (false, _) => Sharing::Private,
        (true, false) => Sharing::Play,
        (true, true) => Sharing::Host,
    };
    let sharing = change.shared.or(change.others_host).map(|_| stored.sharing);
    or_taken(visit.store().change_bank(&id, name.as_deref(), sharing).await, &stored.name)?;
    Ok(Json(wire(&stored, Some(&member), visit.words)))
}

/// Delete a bank
///
/// It can be restored for 30 days, and the scores won on it stay.
#[utoipa::path(delete, path = "/banks/{id}", tag = "banks", operation_id = "delete_bank", params(("id" = String, Path)), responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn delete(visit: Visit, Path(id): Path<String>) -> Reply<StatusCode> {
    let _held = held(&visit, &id).await?;
    visit.store().remove_bank(&id, now()).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Where a bank is too thin for the usual ladder
#[utoipa::path(get, path = "/banks/{id}/warnings", tag = "banks", params(("id" = String, Path), Paging), responses((status = OK, body = Page<String>, description = "Done")))]
pub(super) async fn warnings(
    visit: Visit,
    Path(id): Path<String>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Page<String>>> {
    own(&visit, &id).await?;
    let bank =
        content::Bank { questions: visit.store().bank_questions(&id).await?, ..Default::default() };
    let rules = rules_file::preset(rules_file::PRESET_NAMES[0]).ok_or_else(not_found)?;
    paging.slice(bank::gaps(&bank, &rules).iter().map(|note| visit.words.say(&note.reason)))
}
