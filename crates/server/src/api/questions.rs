//! Editing a bank. Only its owner sees its questions, since they come with their answers.

use axum::Json;
use axum::extract::{Path, Query};
use axum::http::{HeaderMap, StatusCode};
use hotseat_content::typed::MAX_SECONDS;
use hotseat_content::{Message, bank as content, fingerprint, msg, rich};
use hotseat_play::room::Settings;
use hotseat_play::{Error, bank};
use hotseat_protocol::banks::{Chosen, Draft, Found, Once, Position, Search, Wording};
use hotseat_protocol::room::Spelling;
use hotseat_protocol::{Code, Page};
use hotseat_rules::{self as rules, Key, Question, QuestionKind, fold, spelling};
use hotseat_store::Error::Conflict;
use hotseat_store::{Edit, Insertion, StoredQuestion, new_id};

use super::paging::Paging;
use super::{banks, rooms};
use crate::error::{Fail, Reply, not_found};
use crate::present::version;
use crate::visit::Visit;
use crate::{present, quota};

/// How often an edit is made afresh because another server's came first.
const TRIES: u32 = 50;

/// The most questions that are changed, or found, at once.
const MOST_AT_ONCE: usize = 200;

/// What is to be done with the questions that were looked up.
pub(super) enum Change {
    /// In place of the one found, or else as a new one, which mends this note.
    Write(Question, Option<u32>),
    Delete,
    Move(usize),
}

/// Changes the questions of these ids, and returns the one that was written, if any.
pub(super) async fn edit(
    visit: &Visit,
    id: &str,
    ids: &[String],
    change: impl Fn(&[StoredQuestion]) -> Reply<Change>,
) -> Reply<Option<Draft>> {
    let ((member, mut stored, _lock), store) = (banks::held(visit, id).await?, visit.store());
    if ids.len() > MOST_AT_ONCE {
        return Err(Fail::new(Code::TooLarge, msg!("api-too-many-chosen", limit = MOST_AT_ONCE)));
    }
    let ids: std::collections::BTreeSet<&String> = ids.iter().collect();
    for _ in 0..TRIES {
        let mut found = Vec::new();
        for question in &ids {
            found.extend(store.bank_question(id, question).await?);
        }
        let change = change(&found)?;
        let edit = match (&change, &found[..]) {
            (Change::Write(question, _), [old, ..]) => Edit::Rewrite(old, question),
            (Change::Write(question, note), []) => {
                Edit::Add(question, note.map_or(Insertion::End, Insertion::Note))
            }
            (_, []) => return Err(not_found()),
            (Change::Delete, _) => Edit::Delete(&found),
            (Change::Move(index), _) => Edit::Move(&found, *index),
        };
        if let Some((question, _)) = edit.put() {
            banks::check_length(&member, stored.size as usize + 1 - found.len())?;
            let bytes = serde_json::to_string(question).map_or(0, |json| json.len());
            quota::check_bytes(&visit.server, member.bank_owner(), bytes).await?;
            if let Some(media) = &question.media
                && !store.has_attachment(id, &media.id).await?
            {
                return Err(msg!("api-media-gone").into());
            }
        }
        match bank::edit(store, &stored, edit).await {
            Err(Error::Store(Conflict)) => stored = store.bank(id).await?.ok_or_else(not_found)?,
            done => {
                return Ok(done
                    .map(|()| edit.put().map(|(question, _)| present::draft(question.clone())))?);
            }
        }
    }
    Err(banks::contended())
}

fn only(found: &[StoredQuestion]) -> Reply<&Question> {
    found.first().map(|stored| &stored.question).ok_or_else(not_found)
}

/// The question that it makes of `old`, from which its id and whatever it cannot say are kept.
fn edited_question(draft: Draft, old: rules::Draft) -> Result<Question, Message> {
    // A caller who knows only of `answer` may have changed it, and sent `kind` back as it was.
    let kind = match (draft.kind.map(Into::into), draft.answer) {
        (None | Some(QuestionKind::Choice | QuestionKind::Order), Some(_)) => QuestionKind::Choice,
        (None | Some(QuestionKind::Choice), None) => QuestionKind::Order,
        (Some(kind), _) => kind,
    };
    let right = if kind == QuestionKind::Several {
        draft.right.unwrap_or_default()
    } else {
        Vec::from_iter(draft.answer)
    };
    let tolerance = content::tolerance(draft.tolerance.as_deref().unwrap_or_default())?;
    let langs: Vec<_> = draft.wordings.iter().map(|wording| wording.lang).collect();
    if langs.iter().enumerate().any(|(index, lang)| langs[..index].contains(lang)) {
        return Err(msg!("api-language-twice"));
    }
    let wording = |Wording { lang, text, options, answers, explanation }| rules::Wording {
        description: None,
        answers: if kind.is_written() { answers.unwrap_or_default() } else { Vec::new() },
        lang: lang.map(Into::into),
        text,
        options,
        explanation,
    };
    let tier = |level| {
        rules::Tier::new(level).ok_or_else(|| msg!("count-wanted", typed = level, most = 5))
    };
    if let Some(seconds) = draft.seconds.filter(|&seconds| seconds > MAX_SECONDS) {
        return Err(msg!("count-wanted", typed = seconds, most = MAX_SECONDS));
    }
    content::check(rules::Draft {
        seconds: draft.seconds.or(old.seconds).filter(|&seconds| seconds > 0),
        prize: draft.prize.or(old.prize.clone()),
        key: Key::of(kind, right, tolerance),
        round: draft.round,
        points: draft.points,
        wordings: draft.wordings.into_iter().map(wording).collect(),
        tier: draft.tier.map(tier).transpose()?,
        category: draft.category,
        set: draft.set,
        media: draft.media.map(Into::into),
        ..old
    })
}

/// Search a bank
///
/// It gives the first 200 that match.
#[utoipa::path(get, path = "/banks/{id}/search", tag = "banks", operation_id = "search_bank", params(("id" = String, Path), Search, Paging), responses((status = OK, body = Page<Found>, description = "Done")))]
pub(super) async fn search(
    visit: Visit,
    Path(id): Path<String>,
    Query(search): Query<Search>,
    Query(paging): Query<Paging>,
) -> Reply<Json<Page<Found>>> {
    banks::own(&visit, &id).await?;
    let wanted = fold(&search.text);
    let words: Vec<&str> = wanted.split(' ').take(10).collect();
    let matches = |question: &Question| {
        let texts = question.wordings.iter().flat_map(|it| {
            [&it.text].into_iter().chain(&it.options).chain(&it.answers).chain(&it.explanation)
        });
        let labels = [&question.category, &question.set, &question.round].into_iter().flatten();
        let all = texts
            .chain(labels)
            .fold(String::new(), |all, text| all + "\n" + &fold(&rich::plain(text)));
        words.iter().all(|word| all.contains(word))
    };
    let found = visit.store().search_bank(&id, matches, MOST_AT_ONCE).await?;
    paging.slice(
        found
            .into_iter()
            .map(|(position, question)| Found { position, question: present::draft(question) }),
    )
}

/// Move several questions, to stand together
#[utoipa::path(post, path = "/banks/{id}/moves", tag = "banks", operation_id = "move_questions", params(("id" = String, Path)), request_body = Chosen, responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn move_several(
    visit: Visit,
    Path(id): Path<String>,
    Json(chosen): Json<Chosen>,
) -> Reply<StatusCode> {
    let index = chosen.position.unwrap_or(usize::MAX);
    edit(&visit, &id, &chosen.questions, |_| Ok(Change::Move(index)))
        .await
        .map(|_| StatusCode::NO_CONTENT)
}

/// Delete several questions
///
/// Each can be restored for 30 days.
#[utoipa::path(post, path = "/banks/{id}/deletions", tag = "banks", operation_id = "delete_questions", params(("id" = String, Path)), request_body = Chosen, responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn delete_several(
    visit: Visit,
    Path(id): Path<String>,
    Json(chosen): Json<Chosen>,
) -> Reply<StatusCode> {
    edit(&visit, &id, &chosen.questions, |_| Ok(Change::Delete))
        .await
        .map(|_| StatusCode::NO_CONTENT)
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
            .map(present::draft),
    )
}

/// Add a question at the end
#[utoipa::path(post, path = "/banks/{id}/questions", tag = "banks", operation_id = "add_question", params(("id" = String, Path), Once), request_body = Draft, responses((status = CREATED, body = Draft, description = "As it was stored")))]
pub(super) async fn add(
    visit: Visit,
    Path(id): Path<String>,
    Query(once): Query<Once>,
    Json(draft): Json<Draft>,
) -> Reply<(StatusCode, Json<Option<Draft>>)> {
    let own_id = once.key.map_or_else(new_id, |key| fingerprint(format!("{id} {key}")));
    let added = edit(&visit, &id, std::slice::from_ref(&own_id), |_| {
        let blank = rules::Draft::new(Key::Order, rules::Wording::default());
        let question =
            edited_question(draft.clone(), rules::Draft { id: own_id.clone(), ..blank })?;
        Ok(Change::Write(question, once.note))
    });
    Ok((StatusCode::CREATED, Json(added.await?)))
}

/// One question, as it stands
#[utoipa::path(get, path = "/banks/{id}/questions/{question}", tag = "banks", operation_id = "show_question", params(("id" = String, Path), ("question" = String, Path)), responses((status = OK, body = Draft, description = "Done")))]
pub(super) async fn show(
    visit: Visit,
    Path((id, question)): Path<(String, String)>,
) -> Reply<Json<Draft>> {
    banks::own(&visit, &id).await?;
    let found = visit.store().bank_question(&id, &question).await?.ok_or_else(not_found)?;
    Ok(Json(present::draft(found.question)))
}

/// Rewrite a question
#[utoipa::path(put, path = "/banks/{id}/questions/{question}", tag = "banks", operation_id = "replace_question", params(("id" = String, Path), ("question" = String, Path)), request_body = Draft, responses((status = OK, body = Draft, description = "As it was stored")))]
pub(super) async fn replace(
    visit: Visit,
    Path((id, question)): Path<(String, String)>,
    Json(draft): Json<Draft>,
) -> Reply<Json<Option<Draft>>> {
    let replaced = edit(&visit, &id, std::slice::from_ref(&question), |found| {
        let old = only(found)?;
        let new = edited_question(draft.clone(), old.clone().into_draft())?;
        // Writing what is there already, as a request sent twice does, loses nothing.
        if draft.version.as_ref().is_some_and(|seen| *seen != version(old)) && new != *old {
            return Err(Fail::new(Code::Stale, msg!("api-question-changed")));
        }
        Ok(Change::Write(new, None))
    });
    Ok(Json(replaced.await?))
}

/// Delete a question
///
/// It can be restored for 30 days.
#[utoipa::path(delete, path = "/banks/{id}/questions/{question}", tag = "banks", operation_id = "delete_question", params(("id" = String, Path), ("question" = String, Path)), responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn delete(
    visit: Visit,
    Path((id, question)): Path<(String, String)>,
) -> Reply<StatusCode> {
    edit(&visit, &id, &[question], |_| Ok(Change::Delete)).await.map(|_| StatusCode::NO_CONTENT)
}

/// Move a question
#[utoipa::path(put, path = "/banks/{id}/questions/{question}/position", tag = "banks", operation_id = "move_question", params(("id" = String, Path), ("question" = String, Path)), request_body = Position, responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn reorder(
    visit: Visit,
    Path((id, question)): Path<(String, String)>,
    Json(to): Json<Position>,
) -> Reply<StatusCode> {
    edit(&visit, &id, &[question], |_| Ok(Change::Move(to.position)))
        .await
        .map(|_| StatusCode::NO_CONTENT)
}

/// Add a spelling to the bank that a written question came from
///
/// The bank must be the caller's. The room's own marks are changed by the order `accept`.
#[utoipa::path(post, path = "/rooms/{code}/spellings", tag = "rooms", operation_id = "add_spelling", security(("console" = [], "cookie" = [])), params(("code" = String, Path)), request_body = Spelling, responses((status = NO_CONTENT, description = "Done")))]
pub(super) async fn add_spelling(
    visit: Visit,
    Path(code): Path<String>,
    headers: HeaderMap,
    Json(Spelling { question, text }): Json<Spelling>,
) -> Reply<StatusCode> {
    let handle = rooms::running(&visit, &code, &headers).await?;
    let asked = handle.look(move |room| Some(room.question(question)?.question().clone())).await?;
    let asked = asked.ok_or_else(not_found)?;
    if asked.key != Key::Typed {
        return Err(msg!("room-not-written").into());
    }
    let member = visit.member().await?;
    for id in Settings::of_room(visit.store(), &handle.stored.id).await?.banks {
        let is_own = visit
            .store()
            .bank(&id)
            .await?
            .is_some_and(|bank| banks::is_own(&bank, member.as_ref()));
        let stored = if is_own { visit.store().bank_question(&id, &asked.id).await? } else { None };
        if stored.is_none_or(|it| it.question.identity() != asked.identity()) {
            continue;
        }
        let added = edit(&visit, &id, std::slice::from_ref(&asked.id), |found| {
            let mut draft = only(found)?.clone().into_draft();
            let answers = &mut draft.wordings[0].answers;
            if !answers.iter().any(|answer| spelling(answer) == spelling(&text)) {
                answers.push(text.clone());
            }
            Ok(Change::Write(content::check(draft)?, None))
        });
        return added.await.map(|_| StatusCode::NO_CONTENT);
    }
    Err(Fail::new(Code::Forbidden, msg!("room-spelling-no-bank")))
}
