//! The mark book: pupils by quizzes, with what their marks add up to.

use hotseat_protocol::classes::{MarkBook, MarkedQuiz, PupilMarks};
use hotseat_store::{Class, Column, Pupil, Store};

use crate::{Error, export, percent, phrases};

/// How many quizzes a trend compares with as many before.
const LATELY: usize = 3;

/// Which quizzes to show, counting back from the latest.
#[derive(Clone, Copy)]
pub struct Window {
    pub skip: usize,
    pub count: usize,
}

impl Window {
    pub const ALL: Window = Window { skip: 0, count: usize::MAX };
}

pub async fn mark_book(store: &Store, class: &Class, window: Window) -> Result<MarkBook, Error> {
    super::marks::bring_up_to_date(store, &class.id).await?;
    let all = store.quizzes(&class.id).await?;
    let end = all.len().saturating_sub(window.skip);
    let shown = &all[end.saturating_sub(window.count)..end];
    Ok(MarkBook {
        quizzes: shown.iter().map(column).collect(),
        all_quizzes: all.len(),
        pupils: class.pupils.iter().map(|pupil| row(pupil, &all, shown)).collect(),
    })
}

fn column(quiz: &Column) -> MarkedQuiz {
    let marks = || quiz.marks.iter().flatten();
    MarkedQuiz {
        id: quiz.id.clone(),
        title: quiz.title.clone(),
        date: phrases::local_time(quiz.held_at, "%Y-%m-%d"),
        held_at: export::time(quiz.held_at),
        out_of: quiz.out_of,
        room: quiz.room.clone(),
        average: percent(marks().sum(), quiz.out_of * marks().count() as i64),
    }
}

fn row(pupil: &Pupil, all: &[Column], shown: &[Column]) -> PupilMarks {
    let mark = |quiz: &Column| *quiz.marks.get(pupil.card as usize - 1)?;
    let taken: Vec<(i64, i64)> = all.iter().filter_map(|it| Some((mark(it)?, it.out_of))).collect();
    let share = |some: &[(i64, i64)]| {
        percent(some.iter().map(|it| it.0).sum(), some.iter().map(|it| it.1).sum())
    };
    let (lately, end) = (LATELY.min(taken.len() / 2), taken.len());
    let (before, since) = taken[end - 2 * lately..].split_at(lately);
    PupilMarks {
        name: pupil.name.clone(),
        card: pupil.card,
        left: pupil.has_left,
        marks: shown.iter().map(mark).collect(),
        total: taken.iter().map(|it| it.0).sum(),
        absences: all.len() - taken.len(),
        percent: share(&taken),
        trend: share(since).zip(share(before)).map(|(since, before)| since - before),
    }
}
