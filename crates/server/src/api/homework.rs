//! Homework, for its teacher.

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use hotseat_content::{fingerprint, grid, msg, text};
use hotseat_play::homework::{self, Dealt};
use hotseat_play::room::Settings;
use hotseat_play::{blocking, dice, new_token, now, phrases};
use hotseat_protocol::homework::{
    Homework, HomeworkChange, HomeworkListing, HomeworkSet, NewHomework, PaperLine, Papers, Ruling,
};
use hotseat_protocol::room::RoomChoices;
use hotseat_protocol::{Code, Page};
use hotseat_rules::homework as rules;
use hotseat_store::{Class, Member, PupilWork, StoredHomework};
use serde::Deserialize;
use utoipa::IntoParams;

use super::paging::Paging;
use super::report_file::ReportQuery;
use super::{File, classes, room_choices};
use crate::error::{Fail, Reply, not_found};
use crate::limits::MOST_PUPILS;
use crate::visit::Visit;
use crate::{present, quota, rooms};

/// A room's is shorter, but this one is good for weeks.
const CODE_LENGTH: usize = 10;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct OfClass {
    /// Only this class's.
    class: Option<String>,
}

async fn own(visit: &Visit, id: &str) -> Reply<(Member, StoredHomework)> {
    let (member, stored) = (visit.signed_in().await?, visit.store().homework(id).await?);
    let stored =
        stored.filter(|it| it.owner.as_deref() == member.bank_owner()).ok_or_else(not_found)?;
    Ok((member, stored))
}

async fn class_and_work(
    visit: &Visit,
    stored: &StoredHomework,
) -> Reply<(Option<Class>, Vec<PupilWork>)> {
    Ok((super::work::class_of(visit, stored).await?, visit.store().all_work(&stored.id).await?))
}

/// Stores the teacher's change to it.
async fn amend(
    visit: &Visit,
    id: &str,
    change: impl FnOnce(&mut StoredHomework, &mut rules::Homework) -> Reply<()>,
) -> Reply<StatusCode> {
    let member = visit.signed_in().await?;
    // So that quick taps on several answers take turns.
    let _lock = visit.server.players.lock(&member.player).await;
    let (_, mut stored) = own(visit, id).await?;
    let mut homework = rules::Homework::clone(&*visit.homework_body(&stored).await?);
    change(&mut stored, &mut homework)?;
    visit.store().change_homework(&stored, &homework).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The caller's homework, the newest first
#[utoipa::path(get, path = "/homework", tag = "homework", operation_id = "list_homework", params(OfClass, Paging), responses((status = OK, body = Page<HomeworkListing>, description = "Done")))]
pub(super) async fn list(
    visit: Visit,
    Query(of): Query<OfClass>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Page<HomeworkListing>>> {
    let member = visit.signed_in().await?;
    let all = visit.store().homework_of(
        member.bank_owner(),
        of.class.as_deref(),
        paging.offset()?,
        paging.wanted(),
    );
    paging.page(all.await?.into_iter().map(present::homework::listing))
}

/// Set homework
///
/// It keeps its own copy of the questions. While it is open, those of the caller's own banks are dealt to nobody
/// else on this server; for the server's owner, that takes in the built-in bank.
#[utoipa::path(post, path = "/homework", tag = "homework", operation_id = "set_homework", request_body = NewHomework, responses((status = CREATED, body = HomeworkSet, description = "Done")))]
pub(super) async fn set(
    visit: Visit,
    Json(new): Json<NewHomework>,
) -> Reply<(StatusCode, Json<HomeworkSet>)> {
    let (member, store, words) = (visit.uploader().await?, visit.store(), visit.words);
    let owner = member.bank_owner();
    visit.server.limits.uploads.spend(&member.player.id)?;
    let id = fingerprint(format!("{} {}", member.player.id, new.key.map_or_else(new_token, Ok)?));
    if store.homework(&id).await?.is_some() {
        return Ok((StatusCode::CREATED, Json(HomeworkSet { id, notices: Vec::new() })));
    }
    if let Some(class) = &new.class {
        classes::owned_by(&visit, &member, class).await?;
    }
    let terms = homework::checked_terms(
        &new.closes_at,
        new.tries,
        new.minutes,
        new.showing.map(Into::into),
    )?;
    let asked = RoomChoices {
        banks: new.banks,
        categories: new.categories,
        questions: new.questions,
        ..RoomChoices::default()
    };
    let usual = Settings::usual(words.0)?;
    let choices = room_choices::resolve(&visit, Some(&member), None, asked, &usual).await?;
    let Dealt { homework, title, notices } =
        homework::deal(store, owner, &choices, terms, words, &mut dice(None)?).await?;
    let _lock = visit.server.players.lock(&member.player).await;
    let bytes = serde_json::to_vec(&homework).map_or(0, |json| json.len());
    quota::check_bytes(&visit.server, owner, bytes).await?;
    let stored = StoredHomework {
        id: id.clone(),
        code: rooms::new_code(CODE_LENGTH)?,
        owner: owner.map(Into::into),
        class: new.class,
        title: new
            .title
            .filter(|it| !it.trim().is_empty())
            .map_or(Ok(title), |it| text::name(&it))?,
        set_at: now(),
        closes_at: terms.closes,
        version: 1,
    };
    homework::add(store, &member, &stored, &homework).await?;
    Ok((
        StatusCode::CREATED,
        Json(HomeworkSet { id, notices: notices.iter().map(|it| words.say(it)).collect() }),
    ))
}

/// A homework, with its answers and how far each pupil has got
#[utoipa::path(get, path = "/homework/{id}", tag = "homework", operation_id = "show_homework", params(("id" = String, Path)), responses((status = OK, body = Homework, description = "Done")))]
pub(super) async fn show(visit: Visit, Path(id): Path<String>) -> Reply<Json<Homework>> {
    let (_, stored) = own(&visit, &id).await?;
    let (body, pupils) =
        (visit.homework_body(&stored).await?, class_and_work(&visit, &stored).await?);
    let (address, words) = (visit.server.network.addresses.borrow().urls[0].clone(), visit.words);
    let show = move || present::homework::for_teacher(stored, &body, pupils, &address, words);
    Ok(Json(blocking(show).await?))
}

/// Change a homework's title, its closing time or its tries
#[utoipa::path(patch, path = "/homework/{id}", tag = "homework", operation_id = "change_homework", params(("id" = String, Path)), request_body = HomeworkChange, responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn change(
    visit: Visit,
    Path(id): Path<String>,
    Json(change): Json<HomeworkChange>,
) -> Reply<StatusCode> {
    let title = change.title.as_deref().map(text::name).transpose()?;
    let closes = change.closes_at.as_deref().map(homework::closing_time).transpose()?;
    let tries = change.tries.map(homework::checked_tries).transpose()?;
    amend(&visit, &id, |stored, homework| {
        let terms = &mut homework.terms;
        (terms.closes, terms.tries) =
            (closes.unwrap_or(terms.closes), tries.unwrap_or(terms.tries));
        stored.title = title.unwrap_or(stored.title.clone());
        Ok(())
    })
    .await
}

/// Delete a homework, with its answers and its marks
#[utoipa::path(delete, path = "/homework/{id}", tag = "homework", operation_id = "delete_homework", params(("id" = String, Path)), responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn delete(visit: Visit, Path(id): Path<String>) -> Reply<StatusCode> {
    let (member, _) = own(&visit, &id).await?;
    let _lock = visit.server.players.lock(&member.player).await;
    homework::remove(visit.store(), &member, &id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Accept or reject a written answer
#[utoipa::path(post, path = "/homework/{id}/rulings", tag = "homework", operation_id = "rule_on_answer", params(("id" = String, Path)), request_body = Ruling, responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn rule(
    visit: Visit,
    Path(id): Path<String>,
    Json(ruling): Json<Ruling>,
) -> Reply<StatusCode> {
    amend(&visit, &id, |_, homework| {
        let ruled = homework.rule(ruling.question, &text::one_line(&ruling.text), ruling.accept);
        Ok(ruled.map_err(|refusal| phrases::room_refusal(refusal, None, None, visit.words))?)
    })
    .await
}

/// Enter answers from paper or from messages
#[utoipa::path(post, path = "/homework/{id}/papers", tag = "homework", operation_id = "enter_papers", params(("id" = String, Path)), request_body = Papers, responses((status = OK, body = Vec<PaperLine>, description = "How each line was read")))]
pub(super) async fn enter(
    visit: Visit,
    Path(id): Path<String>,
    Json(Papers { text, save }): Json<Papers>,
) -> Reply<Json<Vec<PaperLine>>> {
    let (_, stored) = own(&visit, &id).await?;
    let (body, (class, pupils), words) =
        (visit.homework_body(&stored).await?, class_and_work(&visit, &stored).await?, visit.words);
    let count = pupils.len();
    let read = move || homework::read_papers(&text, &body, (class.as_ref(), &pupils), words);
    let (lines, entered) = visit.server.limits.files.join()?.run(read).await??;
    if count + entered.iter().filter(|pupil| pupil.version == 0).count() > MOST_PUPILS {
        return Err(msg!("homework-full", limit = MOST_PUPILS).into());
    } else if save {
        visit.store().change_work(&stored, &entered).await?;
    }
    Ok(Json(lines))
}

/// Let another device take a pupil's name, and go on with their answers
#[utoipa::path(delete, path = "/homework/{id}/pupils/{number}/device", tag = "homework", operation_id = "free_name", params(("id" = String, Path), ("number" = u32, Path)), responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn free(
    visit: Visit,
    Path((id, number)): Path<(String, u32)>,
) -> Reply<StatusCode> {
    let (_, stored) = own(&visit, &id).await?;
    let pupil = visit.store().pupil_work(&id, number).await?.ok_or_else(not_found)?;
    visit.store().change_work(&stored, &[PupilWork { token: None, ..pupil }]).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Delete a pupil's answers, and free their name
#[utoipa::path(delete, path = "/homework/{id}/pupils/{number}", tag = "homework", operation_id = "delete_work", params(("id" = String, Path), ("number" = u32, Path)), responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn clear(
    visit: Visit,
    Path((id, number)): Path<(String, u32)>,
) -> Reply<StatusCode> {
    own(&visit, &id).await?;
    visit.store().remove_work(&id, number).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// A homework's marks and answers, as a spreadsheet
#[utoipa::path(get, path = "/homework/{id}/file", tag = "homework", operation_id = "homework_file", params(("id" = String, Path), ReportQuery), responses((status = OK, body = File, content_type = "*/*", description = "The file")))]
pub(super) async fn download(
    visit: Visit,
    Path(id): Path<String>,
    Query(query): Query<ReportQuery>,
) -> Reply<impl IntoResponse> {
    let (_, stored) = own(&visit, &id).await?;
    let (body, pupils, words) =
        (visit.homework_body(&stored).await?, class_and_work(&visit, &stored).await?, visit.words);
    let write = if query.is_csv() { grid::csv } else { grid::xlsx };
    let file = visit
        .server
        .limits
        .files
        .join()?
        .run(move || write(&[homework::table(&body, pupils, words)]))
        .await??;
    Ok((query.headers(&stored.title), file))
}

/// Let the local network in, to homework and rooms only
///
/// For the owner of a server that listens on loopback. It lasts until a day after the homework closes, or the
/// next restart if that is later.
#[utoipa::path(post, path = "/homework/{id}/network", tag = "homework", operation_id = "share_homework", params(("id" = String, Path)), responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn share(visit: Visit, Path(id): Path<String>) -> Reply<StatusCode> {
    if !own(&visit, &id).await?.0.owner {
        return Err(Fail::new(Code::Forbidden, msg!("room-owner-only")));
    }
    visit.store().put_homework_on_network(&id).await?;
    visit.server.network.share();
    Ok(StatusCode::NO_CONTENT)
}
