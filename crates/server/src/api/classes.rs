//! Classes and their lists of pupils. A class is its teacher's alone.

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use hotseat_content::register::{self, MAX_REGISTER};
use hotseat_content::{msg, text};
use hotseat_play::class::{self, Missing};
use hotseat_play::media;
use hotseat_protocol::classes::{AnswerCard, Class, ClassRead, NewName, PupilChange};
use hotseat_protocol::{Code, Page};
use hotseat_store::{self as store, Member};
use serde::Deserialize;
use utoipa::IntoParams;

use super::File;
use super::paging::Paging;
use crate::error::{Fail, Reply, not_found, or_taken, taken};
use crate::limits::DOCUMENTS_EACH;
use crate::present;
use crate::visit::Visit;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Naming {
    name: String,
}

pub(super) async fn owned_by(visit: &Visit, member: &Member, id: &str) -> Reply<store::Class> {
    let class = visit.store().class(id).await?;
    class.filter(|class| class.owner.as_deref() == member.bank_owner()).ok_or_else(not_found)
}

pub(super) async fn own(visit: &Visit, id: &str) -> Reply<store::Class> {
    owned_by(visit, &visit.signed_in().await?, id).await
}

/// The class with the list's pupils added, and not yet stored.
async fn with_list(
    visit: &Visit,
    member: &Member,
    mut class: store::Class,
    body: Body,
) -> Reply<(store::Class, Vec<String>)> {
    let limits = &visit.server.limits;
    limits.uploads.spend(&member.player.id)?;
    let bytes = limits.upload_budget.receive(body, MAX_REGISTER as usize).await?;
    let read = move || {
        let notes = class::take_in(&mut class, register::read(&bytes)?, Missing::Stay);
        notes.map(|notes| (class, notes))
    };
    let (class, notes) = limits.files.join()?.run(read).await??;
    Ok((class, notes.iter().map(|note| visit.words.say(note)).collect()))
}

/// The caller's classes
#[utoipa::path(get, path = "/classes", tag = "classes", operation_id = "list_classes", params(Paging), responses((status = OK, body = Page<Class>, description = "Done")))]
pub(super) async fn list(visit: Visit, Query(paging): Query<Paging>) -> Reply<Json<Page<Class>>> {
    let Some(member) = visit.member().await? else { return paging.page([]) };
    paging.slice(visit.store().classes(member.bank_owner()).await?.into_iter().map(class::wire))
}

/// Make a class from a list of names
///
/// The list is text, a spreadsheet or a Word file.
#[utoipa::path(post, path = "/classes", tag = "classes", operation_id = "make_class", params(Naming), request_body(content = File, content_type = "application/octet-stream"), responses((status = CREATED, body = ClassRead, description = "Done")))]
pub(super) async fn create(
    visit: Visit,
    Query(naming): Query<Naming>,
    body: Body,
) -> Reply<(StatusCode, Json<ClassRead>)> {
    let (member, name, store) = (visit.uploader().await?, text::name(&naming.name)?, visit.store());
    let owner = member.bank_owner();
    let (mut new, notes) =
        with_list(&visit, &member, class::new(owner, name.clone()), body).await?;
    match store.class_named(owner, &name).await? {
        // As when the reply to a first request was lost.
        Some(old) if old.pupils == new.pupils => new = old,
        Some(_) => return Err(taken(&name)),
        None if owner.is_some() && store.classes(owner).await?.len() >= DOCUMENTS_EACH => {
            return Err(Fail::new(Code::TooLarge, msg!("api-quota-count", limit = DOCUMENTS_EACH)));
        }
        None => or_taken(store.put_class(&mut new).await, &name)?,
    }
    Ok((StatusCode::CREATED, Json(ClassRead { class: class::wire(new), notes })))
}

/// One of the caller's classes
#[utoipa::path(get, path = "/classes/{id}", tag = "classes", operation_id = "show_class", params(("id" = String, Path)), responses((status = OK, body = Class, description = "Done")))]
pub(super) async fn show(visit: Visit, Path(id): Path<String>) -> Reply<Json<Class>> {
    Ok(Json(class::wire(own(&visit, &id).await?)))
}

/// Rename a class
#[utoipa::path(patch, path = "/classes/{id}", tag = "classes", operation_id = "rename_class", params(("id" = String, Path)), request_body = NewName, responses((status = OK, body = Class, description = "Done")))]
pub(super) async fn rename(
    visit: Visit,
    Path(id): Path<String>,
    Json(new): Json<NewName>,
) -> Reply<Json<Class>> {
    let mut class = store::Class { name: text::name(&new.name)?, ..own(&visit, &id).await? };
    or_taken(visit.store().put_class(&mut class).await, &new.name)?;
    Ok(Json(class::wire(class)))
}

/// Delete a class, with its rooms, its homework and its marks
#[utoipa::path(delete, path = "/classes/{id}", tag = "classes", operation_id = "delete_class", params(("id" = String, Path)), responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn delete(visit: Visit, Path(id): Path<String>) -> Reply<StatusCode> {
    let (member, store) = (visit.signed_in().await?, visit.store());
    owned_by(&visit, &member, &id).await?;
    let _lock = visit.server.players.lock(&member.player).await;
    let shown = media::of_homework(store, &member, Some(&id)).await?;
    for code in store.remove_class(&id).await? {
        if let Some(handle) = visit.server.rooms.running(&code) {
            handle.stop().await;
        }
    }
    media::release(store, &member, &shown).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Add the pupils of a list that the class does not have
#[utoipa::path(post, path = "/classes/{id}/pupils", tag = "classes", operation_id = "add_pupils", params(("id" = String, Path)), request_body(content = File, content_type = "application/octet-stream"), responses((status = OK, body = ClassRead, description = "Done")))]
pub(super) async fn add_pupils(
    visit: Visit,
    Path(id): Path<String>,
    body: Body,
) -> Reply<Json<ClassRead>> {
    let member = visit.signed_in().await?;
    let (mut class, notes) =
        with_list(&visit, &member, owned_by(&visit, &member, &id).await?, body).await?;
    visit.store().put_class(&mut class).await?;
    Ok(Json(ClassRead { class: class::wire(class), notes }))
}

/// Rename a pupil, or say that they have left or come back
#[utoipa::path(patch, path = "/classes/{id}/pupils/{card}", tag = "classes", operation_id = "change_pupil", params(("id" = String, Path), ("card" = u32, Path)), request_body = PupilChange, responses((status = OK, body = Class, description = "Done")))]
pub(super) async fn change_pupil(
    visit: Visit,
    Path((id, card)): Path<(String, u32)>,
    Json(change): Json<PupilChange>,
) -> Reply<Json<Class>> {
    let mut class = own(&visit, &id).await?;
    class::change_pupil(&mut class, card, change.name.as_deref(), change.left)?;
    visit.store().put_class(&mut class).await?;
    Ok(Json(class::wire(class)))
}

/// The pupils' answer cards, to print
#[utoipa::path(get, path = "/classes/{id}/cards", tag = "classes", operation_id = "answer_cards", params(("id" = String, Path), Paging), responses((status = OK, body = Page<AnswerCard>, description = "Done")))]
pub(super) async fn cards(
    visit: Visit,
    Path(id): Path<String>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Page<AnswerCard>>> {
    paging.slice(present::answer_cards(&own(&visit, &id).await?))
}
