//! Homework, for a pupil. They have no account: their device makes up a token, and takes a name with it.

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::HeaderMap;
use hotseat_content::{msg, text, typed};
use hotseat_play::{dice, export, now, phrases};
use hotseat_protocol::Code;
use hotseat_protocol::classes::{ListedName, NewName};
use hotseat_protocol::homework::{Work, WorkInfo, WorkMove, WorkTurn};
use hotseat_protocol::room::room_code;
use hotseat_rules::homework::{Homework, Move};
use hotseat_rules::room::Objection;
use hotseat_rules::{Refusal, Response, fold};
use hotseat_store::{Class, Error, PupilWork, StoredHomework};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::error::{Fail, Reply, stale};
use crate::limits::MOST_PUPILS;
use crate::present;
use crate::rooms::token_digest;
use crate::visit::{Visit, bearer};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct PageQuery {
    /// From 0; usually the first that has no answer.
    question: Option<usize>,
}

pub(super) async fn class_of(visit: &Visit, stored: &StoredHomework) -> Reply<Option<Class>> {
    match &stored.class {
        Some(class) => Ok(visit.store().class(class).await?),
        None => Ok(None),
    }
}

async fn find(visit: &Visit, code: &str) -> Reply<StoredHomework> {
    let stored = visit.store().homework_by_code(&room_code(code)).await?;
    stored.ok_or_else(|| visit.wrong_guess(msg!("homework-unknown")))
}

fn no_name() -> Fail {
    Fail::new(Code::Forbidden, msg!("homework-no-name"))
}

/// The homework, and the pupil whose token the request bears.
async fn taken_up(
    visit: &Visit,
    code: &str,
    headers: &HeaderMap,
) -> Reply<(StoredHomework, PupilWork)> {
    let token = token_digest(&bearer(headers).ok_or_else(no_name)?)?;
    visit.server.limits.calls.spend(&token)?;
    let stored = find(visit, code).await?;
    match visit.store().work_by_token(&stored.id, &token).await? {
        Some(pupil) => Ok((stored, pupil)),
        // An address that tries codes learns nothing, and yet its pupils work on.
        None => visit.server.limits.barred.check(visit.address).and(Err(no_name())),
    }
}

/// A class's pupil is shown under the name that its list has now.
async fn shown(
    visit: &Visit,
    (stored, homework): (&StoredHomework, &Homework),
    pupil: PupilWork,
    index: Option<usize>,
) -> Reply<Json<Work>> {
    let class = class_of(visit, stored).await?;
    let listed = class.as_ref().and_then(|class| class.pupil(pupil.number));
    let name = listed.map_or(pupil.name, |listed| listed.name.clone());
    let view = homework.view(&pupil.work, index, visit.words.0, now());
    Ok(Json(present::homework::for_pupil(name, view, visit.words)))
}

/// What anyone with a homework's link may know of it
#[utoipa::path(get, path = "/work/{code}", tag = "homework", operation_id = "show_work_info", params(("code" = String, Path)), responses((status = OK, body = WorkInfo, description = "Done")))]
pub(super) async fn info(visit: Visit, Path(code): Path<String>) -> Reply<Json<WorkInfo>> {
    visit.server.limits.barred.check(visit.address)?;
    let stored = find(&visit, &code).await?;
    let (homework, closed) = (visit.homework_body(&stored).await?, stored.closes_at <= now());
    let mut names = None;
    if let Some(class) = class_of(&visit, &stored).await? {
        let taken = visit.store().taken_numbers(&stored.id).await?;
        let listed = |pupil: &hotseat_store::Pupil| ListedName {
            name: pupil.name.clone(),
            taken: taken.contains(&pupil.card),
        };
        names = Some(if closed { Vec::new() } else { class.present().map(listed).collect() });
    }
    let (closes_at, terms) = (export::time(stored.closes_at), present::homework::terms(&homework));
    Ok(Json(WorkInfo { title: stored.title, closes_at, closed, terms, names }))
}

/// Take a name
///
/// The caller makes up a random token of 22 to 100 characters, and keeps it. One that has a name already gets that.
#[utoipa::path(post, path = "/work/{code}/names", tag = "homework", operation_id = "take_name", security(("pupil" = [])), params(("code" = String, Path)), request_body = NewName, responses((status = OK, body = Work, description = "Done")))]
pub(super) async fn take_name(
    visit: Visit,
    Path(code): Path<String>,
    headers: HeaderMap,
    Json(new): Json<NewName>,
) -> Reply<Json<Work>> {
    let (token, store) = (token_digest(&bearer(&headers).ok_or_else(no_name)?)?, visit.store());
    visit.server.limits.barred.check(visit.address)?;
    visit.server.limits.guests.spend(&visit.address)?;
    let stored = find(&visit, &code).await?;
    let homework = visit.homework_body(&stored).await?;
    if let Some(pupil) = store.work_by_token(&stored.id, &token).await? {
        return shown(&visit, (&stored, &homework), pupil, None).await;
    } else if homework.is_closed(now()) {
        return Err(msg!("homework-closed").into());
    }
    let (known, number, name, taken) = match class_of(&visit, &stored).await? {
        Some(class) => {
            let pupil = class.present().find(|pupil| fold(&pupil.name) == fold(&new.name));
            let pupil = pupil.ok_or(phrases::objection(Objection::NotOnList))?;
            (
                store.pupil_work(&stored.id, pupil.card).await?,
                pupil.card,
                pupil.name.clone(),
                Objection::NameClaimed,
            )
        }
        None => {
            let name = text::name(&new.name)?;
            (
                store.work_named(&stored.id, &name).await?,
                1 + dice(None)?.below(1 << 30),
                name,
                Objection::NameTaken,
            )
        }
    };
    let pupil = match known {
        Some(PupilWork { token: Some(_), .. }) => None,
        Some(freed) => Some(PupilWork { token: Some(token.clone()), name, ..freed }),
        None if store.count_pupils_at_work(&stored.id).await? as usize >= MOST_PUPILS => {
            return Err(msg!("homework-full", limit = MOST_PUPILS).into());
        }
        None => {
            Some(PupilWork { number, name, token: Some(token.clone()), ..PupilWork::default() })
        }
    };
    if let Some(pupil) = pupil {
        match store.put_work(&stored, &pupil).await {
            Ok(()) | Err(Error::Conflict) => {}
            Err(error) => return Err(error.into()),
        }
    }
    // Whoever got there first may be this device, by a double tap.
    let pupil = store.work_by_token(&stored.id, &token).await?;
    let pupil = pupil.ok_or_else(|| Fail::new(Code::Taken, phrases::objection(taken)))?;
    shown(&visit, (&stored, &homework), pupil, None).await
}

/// A pupil's homework, as it stands
#[utoipa::path(get, path = "/work/{code}/page", tag = "homework", operation_id = "show_work", security(("pupil" = [])), params(("code" = String, Path), PageQuery), responses((status = OK, body = Work, description = "Done")))]
pub(super) async fn show(
    visit: Visit,
    Path(code): Path<String>,
    Query(page): Query<PageQuery>,
    headers: HeaderMap,
) -> Reply<Json<Work>> {
    let (stored, pupil) = taken_up(&visit, &code, &headers).await?;
    let homework = visit.homework_body(&stored).await?;
    shown(&visit, (&stored, &homework), pupil, page.question).await
}

/// Begin a try, answer a question, or hand in
///
/// It is stored before the reply is sent.
#[utoipa::path(post, path = "/work/{code}/moves", tag = "homework", operation_id = "make_work_move", security(("pupil" = [])), params(("code" = String, Path)), request_body = WorkTurn, responses((status = OK, body = Work, description = "After the move")))]
pub(super) async fn play(
    visit: Visit,
    Path(code): Path<String>,
    headers: HeaderMap,
    Json(turn): Json<WorkTurn>,
) -> Reply<Json<Work>> {
    let (stored, mut pupil) = taken_up(&visit, &code, &headers).await?;
    let homework = visit.homework_body(&stored).await?;
    let mv = match turn.mv {
        WorkMove::Begin => Move::Begin,
        WorkMove::Answer { question, options } => {
            Move::Answer(question, Response::Options(options))
        }
        WorkMove::Write { question, text } => Move::Answer(question, typed::written(&text)),
        WorkMove::HandIn => Move::HandIn,
    };
    let next = match mv {
        Move::Answer(index, _) if homework.shows_at_once(&pupil.work) => Some(index),
        Move::Answer(index, _) => Some(index.saturating_add(1)),
        Move::Begin | Move::HandIn => None,
    };
    match homework.play(&mut pupil.work, turn.number, mv, &mut dice(None)?, now()) {
        Ok(()) => visit.store().put_work(&stored, &pupil).await?,
        Err(Refusal::Stale) => return Err(stale()),
        Err(Refusal::Room(Objection::TimeUp)) => {
            return Err(Fail::new(Code::Stale, msg!("homework-too-late")));
        }
        Err(refusal) => return Err(phrases::room_refusal(refusal, None, None, visit.words).into()),
    }
    shown(&visit, (&stored, &homework), pupil, next).await
}
