//! Editing a bank. Only its owner sees its questions, since they come with their answers.

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use hotseat_content::{bank as content, msg};
use hotseat_play::Error;
use hotseat_play::bank::Import;
use hotseat_rules::{Key, Question, Wording};
use hotseat_store::Error::Conflict;
use hotseat_store::new_id;

use super::banks;
use crate::error::{Reply, not_found};
use crate::visit::Visit;
use crate::wire::banks::{Draft, Position};
use crate::wire::{Page, Paging};

/// How often an edit is made afresh because another server's came first.
const TRIES: u32 = 50;

/// Changes a bank's list of questions. `edit` returns the question that it wrote, if any.
async fn edit(
    visit: &Visit,
    id: &str,
    edit: impl Fn(&mut Vec<Question>) -> Reply<Option<Question>>,
) -> Reply<Option<Question>> {
    let ((member, mut stored, _seat), store) = (banks::held(visit, id).await?, visit.store());
    for _ in 0..TRIES {
        let mut questions = store.bank_questions(id).await?;
        let written = edit(&mut questions)?;
        if let Some(question) = &written {
            banks::check_length(&member, questions.len())?;
            let bytes = serde_json::to_string(question).map_or(0, |json| json.len());
            banks::check_quota(visit, &member, "", bytes).await?;
            let attached = store.attachment_ids(id).await?;
            if question.media.as_ref().is_some_and(|media| !attached.contains(&media.id)) {
                return Err(msg!("api-media-gone").into());
            }
        }
        let changed =
            content::Bank { questions, credit: stored.credit.clone(), ..Default::default() };
        let owner = stored.owner.as_deref();
        match Import::of(&changed)?.put(store, owner, &stored.name, Some(&stored)).await {
            Err(Error::Store(Conflict)) => stored = store.bank(id).await?.ok_or_else(not_found)?,
            done => return Ok(done.map(|()| written)?),
        }
    }
    Err(banks::contended())
}

fn find(questions: &[Question], id: &str) -> Reply<usize> {
    questions.iter().position(|question| question.id == id).ok_or_else(not_found)
}

/// A bank's questions, in order
#[utoipa::path(get, path = "/banks/{id}/questions", tag = "banks", operation_id = "list_questions", params(("id" = String, Path), Paging), responses((status = OK, body = Page<Draft>, description = "Done")))]
pub(super) async fn list(
    visit: Visit,
    Path(id): Path<String>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Page<Draft>>> {
    banks::own(&visit, &id).await?;
    paging.page(
        visit
            .store()
            .bank_page(&id, paging.offset()?, paging.wanted())
            .await?
            .into_iter()
            .map(Draft::from),
    )
}

/// Add a question at the end
#[utoipa::path(post, path = "/banks/{id}/questions", tag = "banks", operation_id = "add_question", params(("id" = String, Path)), request_body = Draft, responses((status = CREATED, body = Draft, description = "As it was stored")))]
pub(super) async fn add(
    visit: Visit,
    Path(id): Path<String>,
    Json(draft): Json<Draft>,
) -> Reply<(StatusCode, Json<Option<Draft>>)> {
    let added = edit(&visit, &id, |questions| {
        let blank = hotseat_rules::Draft::new(Key::Order, Wording::default());
        questions.push(draft.clone().over(hotseat_rules::Draft { id: new_id(), ..blank })?);
        Ok(questions.last().cloned())
    });
    Ok((StatusCode::CREATED, Json(added.await?.map(Draft::from))))
}

/// Rewrite a question
#[utoipa::path(put, path = "/banks/{id}/questions/{question}", tag = "banks", operation_id = "replace_question", params(("id" = String, Path), ("question" = String, Path)), request_body = Draft, responses((status = OK, body = Draft, description = "As it was stored")))]
pub(super) async fn replace(
    visit: Visit,
    Path((id, question)): Path<(String, String)>,
    Json(draft): Json<Draft>,
) -> Reply<Json<Option<Draft>>> {
    let replaced = edit(&visit, &id, |questions| {
        let index = find(questions, &question)?;
        questions[index] = draft.clone().over(questions[index].clone().into_draft())?;
        Ok(Some(questions[index].clone()))
    });
    Ok(Json(replaced.await?.map(Draft::from)))
}

/// Delete a question
#[utoipa::path(delete, path = "/banks/{id}/questions/{question}", tag = "banks", operation_id = "delete_question", params(("id" = String, Path), ("question" = String, Path)), responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn delete(
    visit: Visit,
    Path((id, question)): Path<(String, String)>,
) -> Reply<StatusCode> {
    let deleted = edit(&visit, &id, |questions| {
        questions.remove(find(questions, &question)?);
        Ok(None)
    });
    deleted.await.map(|_| StatusCode::NO_CONTENT)
}

/// Move a question
#[utoipa::path(put, path = "/banks/{id}/questions/{question}/position", tag = "banks", operation_id = "move_question", params(("id" = String, Path), ("question" = String, Path)), request_body = Position, responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn reorder(
    visit: Visit,
    Path((id, question)): Path<(String, String)>,
    Json(to): Json<Position>,
) -> Reply<StatusCode> {
    let moved = edit(&visit, &id, |questions| {
        let question = questions.remove(find(questions, &question)?);
        questions.insert(to.position.min(questions.len()), question);
        Ok(None)
    });
    moved.await.map(|_| StatusCode::NO_CONTENT)
}
