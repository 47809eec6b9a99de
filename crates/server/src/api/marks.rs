//! A class's mark book.

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use hotseat_content::{grid, msg, text};
use hotseat_play::class::{self, Scope, Window};
use hotseat_play::{now, phrases};
use hotseat_protocol::Code;
use hotseat_protocol::banks::Bank;
use hotseat_protocol::classes::{MarkBook, Mistakes, NewName};
use serde::Deserialize;
use utoipa::IntoParams;

use super::report_file::ReportQuery;
use super::{File, banks, classes};
use crate::error::{Reply, not_found};
use crate::visit::Visit;

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Columns {
    /// Only so many of the latest quizzes.
    quizzes: Option<usize>,
    /// Leaving out so many of the very latest.
    skip: Option<usize>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Whose {
    /// One pupil's alone.
    card: Option<u32>,
    /// One quiz's, in place of the latest ten's.
    quiz: Option<String>,
}

/// A class's marks, by pupil and quiz
#[utoipa::path(get, path = "/classes/{id}/marks", tag = "classes", operation_id = "mark_book", params(("id" = String, Path), Columns), responses((status = OK, body = MarkBook, description = "Done")))]
pub(super) async fn book(
    visit: Visit,
    Path(id): Path<String>,
    Query(columns): Query<Columns>,
) -> Reply<Json<MarkBook>> {
    let window =
        Window { skip: columns.skip.unwrap_or(0), count: columns.quizzes.unwrap_or(usize::MAX) };
    Ok(Json(class::mark_book(visit.store(), &classes::own(&visit, &id).await?, window).await?))
}

/// The mark book as a spreadsheet
///
/// A workbook has the whole class: its list too, and every answer.
#[utoipa::path(get, path = "/classes/{id}/marks/file", tag = "classes", operation_id = "mark_book_file", params(("id" = String, Path), ReportQuery), responses((status = OK, body = File, content_type = "*/*", description = "The file")))]
pub(super) async fn download(
    visit: Visit,
    Path(id): Path<String>,
    Query(query): Query<ReportQuery>,
) -> Reply<impl IntoResponse> {
    let (member, store) = (visit.signed_in().await?, visit.store());
    let class = classes::owned_by(&visit, &member, &id).await?;
    visit.server.limits.uploads.spend(&member.player.id)?;
    let (ticket, words) = (visit.server.limits.files.join()?, visit.words);
    let grids = match query.is_csv() {
        true => {
            vec![class::marks_table(&class::mark_book(store, &class, Window::ALL).await?, words)]
        }
        false => class::workbook(store, &class, words).await?,
    };
    let write = if query.is_csv() { grid::csv } else { grid::xlsx };
    let file = ticket.run(move || write(&grids)).await??;
    Ok((query.headers(&class.name), file))
}

/// Rename a quiz in the mark book
#[utoipa::path(patch, path = "/classes/{id}/quizzes/{quiz}", tag = "classes", operation_id = "rename_quiz", params(("id" = String, Path), ("quiz" = String, Path)), request_body = NewName, responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn rename(
    visit: Visit,
    Path((id, quiz)): Path<(String, String)>,
    Json(new): Json<NewName>,
) -> Reply<StatusCode> {
    classes::own(&visit, &id).await?;
    let is_there = visit.store().rename_quiz(&id, &quiz, &text::name(&new.name)?).await?;
    if is_there { Ok(StatusCode::NO_CONTENT) } else { Err(not_found()) }
}

/// What a class got wrong
#[utoipa::path(get, path = "/classes/{id}/mistakes", tag = "classes", operation_id = "class_mistakes", params(("id" = String, Path), Whose), responses((status = OK, body = Mistakes, description = "Done")))]
pub(super) async fn mistakes(
    visit: Visit,
    Path(id): Path<String>,
    Query(Whose { card, quiz }): Query<Whose>,
) -> Reply<Json<Mistakes>> {
    let class = classes::own(&visit, &id).await?;
    Ok(Json(class::mistakes(visit.store(), &class, &Scope { card, quiz }, visit.words).await?))
}

/// Make a bank of the questions that a class got wrong
///
/// Asking again gives the same bank, until they have answered more.
#[utoipa::path(post, path = "/classes/{id}/revision", tag = "classes", operation_id = "make_revision", params(("id" = String, Path), Whose), responses((status = CREATED, body = Bank, description = "Done")))]
pub(super) async fn revise(
    visit: Visit,
    Path(id): Path<String>,
    Query(Whose { card, quiz }): Query<Whose>,
) -> Reply<(StatusCode, Json<Bank>)> {
    let member = visit.signed_in().await?;
    let class = classes::owned_by(&visit, &member, &id).await?;
    visit.server.limits.uploads.spend(&member.player.id)?;
    let bank = class::revision(visit.store(), &class, &Scope { card, quiz }, visit.words.0).await?;
    let whose = card.and_then(|card| class.pupil(card)).map_or(&class.name, |pupil| &pupil.name);
    let (whose, date) =
        (whose.chars().take(15).collect::<String>(), phrases::local_time(now(), "%Y-%m-%d"));
    let first = visit.words.say(&msg!("class-revision", name = whose, date = date));
    let (mut name, mut number) = (first.clone(), 1);
    loop {
        match banks::put(&visit, &member, &name, &bank, false).await {
            Err(fail) if fail.code == Code::Taken => number += 1,
            made => return Ok((StatusCode::CREATED, Json(made?))),
        }
        name = format!("{first} {number}");
    }
}
