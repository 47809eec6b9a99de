//! Summing a class's rooms and homework up as the columns of its mark book.

use std::collections::BTreeMap;

use hotseat_content::Words;
use hotseat_rules::homework::Homework;
use hotseat_rules::room::{Game, GameKind, Record, Results};
use hotseat_rules::{Lang, Level, Millis, Posed, QuestionKind, Response};
use hotseat_store::{AskedQuestion, Column, Error, PupilWork, Result, Store, StoredHomework};

use crate::room::{Settings, results_of};
use crate::{now, phrases};

/// An answer that was on its way when a homework closed has been stored by then.
const SETTLED_AFTER: Millis = 5 * 60_000;

/// Sums up again those of the class's rooms and homework that have changed.
pub(super) async fn bring_up_to_date(store: &Store, class: &str) -> Result<()> {
    // A conflict means that another request has stored something as new.
    let unless_beaten = |stored| match stored {
        Err(Error::Conflict) => Ok(()),
        other => other,
    };
    for (room, page) in store.unmarked_rooms(class).await? {
        let (results, lang) =
            (results_of(store, &room).await?, Settings::of_room(store, &room).await?.lang);
        let games = results.games().iter().filter_map(|game| of_game(&room, game, &results, lang));
        unless_beaten(store.mark_room(class, &room, page, &games.collect::<Vec<_>>()).await)?;
    }
    for stored in store.unmarked_homework(class).await? {
        let is_final = now() > stored.closes_at + SETTLED_AFTER;
        let Some(homework) = store.homework_body(&stored.id).await? else { continue };
        let quiz = of_homework(&stored, &homework, &store.all_work(&stored.id).await?);
        unless_beaten(store.mark_homework(class, &stored, is_final, &quiz).await)?;
    }
    Ok(())
}

fn by_card(marks: impl Iterator<Item = (u32, i64)>) -> Vec<Option<i64>> {
    let marks: BTreeMap<u32, i64> = marks.collect();
    let last = marks.keys().next_back().copied().unwrap_or(0);
    (1..=last).map(|card| marks.get(&card).copied()).collect()
}

fn said(posed: &Posed, response: &Response, lang: Lang) -> Option<String> {
    let text =
        phrases::response_text(&posed.question().wording(lang).options, response, Words(lang));
    Some(text).filter(|text| !text.is_empty())
}

/// `None` for a rehearsal, a race, and a game in which no pupil has answered.
fn of_game(
    room: &str,
    game: &Game,
    results: &Results,
    lang: Lang,
) -> Option<(Column, Vec<AskedQuestion>)> {
    let (out_of, marks) = game.marks();
    let present = results.seats().filter(|(id, _)| marks.contains_key(id));
    let present: Vec<(usize, u32)> =
        present.filter_map(|(id, seat)| Some((id, seat.card?))).collect();
    // Find the card is a game, whose words come round more than once.
    let is_word = |record: &Record| record.posed().is_some_and(|it| it.question().call.is_some());
    let is_quiz = game.kind == GameKind::Quiz && !game.records().any(|(_, record)| is_word(record));
    if game.rehearsal || !is_quiz || present.is_empty() {
        return None;
    }
    let asked = |(record, level): (&Record, Option<Level>)| {
        if !record.is_scored() || record.void || record.is_buzzed() {
            return None;
        }
        let posed = record.posed_at(level)?;
        let answer = |&(seat, card): &(usize, u32)| match record.answers.get(&seat) {
            Some(answer) => {
                (card, record.mark_of(answer).right, said(posed, &answer.response, lang))
            }
            None => (card, false, None),
        };
        let had_it = present.iter().filter(|(seat, _)| record.levels.get(seat) == level.as_ref());
        Some(AskedQuestion { question: posed.to_question(), answers: had_it.map(answer).collect() })
    };
    let quiz = Column {
        id: format!("{room}-{}", game.records().next()?.0),
        title: game.title.clone(),
        held_at: game.rounds().next()?.0.began,
        out_of,
        marks: by_card(present.iter().map(|(seat, card)| (*card, marks[seat]))),
        room: None,
    };
    let questions = game.records().flat_map(|(_, record)| {
        let levels = [None].into_iter().chain(record.others.keys().copied().map(Some));
        levels.map(move |level| (record, level))
    });
    Some((quiz, questions.filter_map(asked).collect()))
}

fn of_homework(
    stored: &StoredHomework,
    homework: &Homework,
    pupils: &[PupilWork],
) -> (Column, Vec<AskedQuestion>) {
    let now = now();
    let empty =
        |posed: &Posed| AskedQuestion { question: posed.to_question(), answers: Vec::new() };
    let mut questions: Vec<AskedQuestion> = homework.questions().iter().map(empty).collect();
    let mut marks = Vec::new();
    for PupilWork { number, work, .. } in pupils {
        let progress = homework.progress(work, now);
        marks.extend(progress.mark.map(|mark| (*number, mark)));
        let all = homework.questions().iter().zip(&mut questions).zip(homework.answers(work));
        for ((posed, asked), answer) in all {
            match answer {
                Some((response, right)) => {
                    asked.answers.push((*number, right, said(posed, response, homework.lang)))
                }
                // Someone who is still at work has not got it wrong.
                None => asked.answers.extend(progress.is_done.then_some((*number, false, None))),
            }
        }
    }
    questions.retain(|asked| asked.question.kind() != QuestionKind::Poll);
    let StoredHomework { id, title, set_at: held_at, .. } = stored.clone();
    let (out_of, marks) = (homework.out_of(), by_card(marks.into_iter()));
    (Column { id, title, held_at, out_of, marks, room: None }, questions)
}
