//! Banks as files, in and out.

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query};
use axum::response::IntoResponse;
use hotseat_content::bank::export::{self, Format};
use hotseat_content::bank::{self as content, Column, Mark, Options, Reading};
use hotseat_content::{Words, msg};
use hotseat_play::bank;
use hotseat_protocol::Code;
use hotseat_protocol::banks::{
    AnswersAre, FileFormat, FormatQuery, Imported, Note, Preview, Upload,
};
use hotseat_rules::Lang;

use super::{File, banks};
use crate::error::{Fail, Reply};
use crate::limits::LARGEST_UPLOAD;
use crate::present;
use crate::visit::Visit;

pub(super) const XLSX: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
pub(super) const CSV: &str = "text/csv; charset=utf-8";

/// Import a question file
///
/// The body is the file, in any format that `hotseat bank import` takes.
#[utoipa::path(post, path = "/banks/import", tag = "banks", operation_id = "import_bank", params(Upload), request_body(content = File, content_type = "application/octet-stream"), responses((status = OK, body = Imported, description = "What was read")))]
pub(super) async fn import(
    visit: Visit,
    Query(upload): Query<Upload>,
    body: Body,
) -> Reply<Json<Imported>> {
    let (member, name) = (visit.uploader().await?, bank::name(&upload.name)?);
    visit.server.limits.uploads.spend(&member.player.id)?;
    let limit = if member.owner { content::MAX_FILE as usize } else { LARGEST_UPLOAD };
    let bytes = visit.server.limits.upload_budget.receive(body, limit).await?;
    let place = visit.server.limits.files.join()?;
    let told = Reading {
        columns: upload.columns.as_deref().map(Column::list).transpose()?.unwrap_or_default(),
        header: upload.header,
        answers: upload.answers.map(answers_meant),
        mark: upload.mark.as_deref().map(Mark::named).transpose()?,
    };
    let (store, runtime) = (visit.store().clone(), tokio::runtime::Handle::current());
    let read = move || {
        // Whoever knows an id can download that file anyway.
        let stored = |id: &str| Some(runtime.block_on(store.attachment(id)).ok()??.content);
        let options = told.over(Options { stored: Some(&stored), ..Options::default() });
        match content::readings(&bytes, options) {
            // Whoever is shown the table can say what its columns are.
            Err(problem) if upload.look.is_some() && content::needs_columns(&problem) => {
                let columns = Column::list("question,answer")?;
                let bare = content::read(&bytes, Options { columns: &columns, ..options }).ok();
                let bare =
                    bare.filter(|bank| bank.reading.columns.len() > 2 && bank.table.len() > 1);
                Ok(vec![content::Bank { is_guess: true, ..bare.ok_or(problem)? }])
            }
            read => read,
        }
    };
    let all = place
        .run(read)
        .await?
        .map_err(|problem| msg!("in-file", file = &name, problem = problem))?;
    let is_sure = matches!(&all[..], [only] if !only.is_guess);
    let read = match (all.first(), upload.look) {
        (Some(first), look) if all.len() == 1 || look.is_some() => first,
        _ => return Err(Fail::new(Code::AmbiguousAnswers, msg!("api-ambiguous-answers"))),
    };
    let bank = match upload.look {
        _ if read.questions.is_empty() => None,
        Some(Preview::Only) => None,
        Some(Preview::IfUnsure) if !is_sure => None,
        _ => Some(banks::put(&visit, &member, &name, read, upload.replace.unwrap_or(false)).await?),
    };
    let examples = content::examples(&all);
    let readings = all
        .iter()
        .enumerate()
        .map(|(at, bank)| present::reading(bank, examples.get(at), visit.words));
    Ok(Json(Imported {
        bank,
        notes: notes(read, visit.words),
        skipped: read.skipped.len(),
        readings: readings.collect(),
    }))
}

fn notes(read: &content::Bank, words: Words) -> Vec<Note> {
    let note = |note: bank::BankNote| Note {
        reason: note.reason(words),
        line: note.line,
        sheet: note.sheet,
        skipped: note.skipped,
        position: note.index,
    };
    bank::BankNote::all(read).into_iter().map(note).collect()
}

/// The format, its extension and media type, and the language.
fn chosen(query: &FormatQuery, visit: &Visit) -> (Format, &'static str, &'static str, Lang) {
    let (format, extension, mime) = match query.format.unwrap_or(FileFormat::Xlsx) {
        FileFormat::Xlsx => (Format::Xlsx, "xlsx", XLSX),
        FileFormat::Csv => (Format::Csv, "csv", CSV),
        FileFormat::Zip => (Format::Zip, "zip", "application/zip"),
        FileFormat::Gift => (Format::Gift, "gift", "text/plain; charset=utf-8"),
        FileFormat::Json => (Format::Json, "json", "application/json"),
    };
    (format, extension, mime, query.lang.map_or(visit.words.0, Lang::from))
}

/// Export one of the caller's banks
#[utoipa::path(get, path = "/banks/{id}/export", tag = "banks", operation_id = "export_bank", params(("id" = String, Path), FormatQuery), responses((status = OK, content((File = "*/*"), (Object = "application/json")), description = "The file")))]
pub(super) async fn export(
    visit: Visit,
    Path(id): Path<String>,
    Query(query): Query<FormatQuery>,
) -> Reply<impl IntoResponse> {
    let (member, stored) = banks::own(&visit, &id).await?;
    visit.server.limits.uploads.spend(&member.player.id)?;
    let (format, extension, mime, lang) = chosen(&query, &visit);
    let (place, name) = (visit.server.limits.files.join()?, format!("{}.{extension}", stored.name));
    let bank = bank::load_stored(visit.store(), stored).await?;
    Ok((
        super::download(&name, mime),
        place.run(move || export::write(&bank, format, lang)).await??.bytes,
    ))
}

/// A spreadsheet to fill in
#[utoipa::path(get, path = "/banks/template", tag = "banks", params(FormatQuery), responses((status = OK, content((File = "*/*"), (Object = "application/json")), description = "The file")))]
pub(super) async fn template(
    visit: Visit,
    Query(query): Query<FormatQuery>,
) -> Reply<impl IntoResponse> {
    let (format, extension, mime, lang) = chosen(&query, &visit);
    let file =
        visit.server.limits.files.join()?.run(move || export::template(lang, format)).await??;
    Ok((super::download(&format!("questions.{extension}"), mime), file))
}

fn answers_meant(meant: AnswersAre) -> content::Answers {
    match meant {
        AnswersAre::Text => content::Answers::Text,
        AnswersAre::FromOne => content::Answers::FromOne,
        AnswersAre::FromZero => content::Answers::FromZero,
    }
}
