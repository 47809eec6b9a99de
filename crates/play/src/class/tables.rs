//! A class as tables, for the terminal and for a spreadsheet.

use hotseat_content::grid::{self, Cell, Grid};
use hotseat_content::{Message, Words, msg};
use hotseat_protocol::classes::{MarkBook, MarkedQuiz, PupilMarks};
use hotseat_store::{Class, Pupil, Store};

use super::{Window, mark_book};
use crate::cell::{figure, text, verbatim};
use crate::{Error, blocking, phrases};

fn said(words: Words, headings: impl IntoIterator<Item = Message>) -> Vec<String> {
    headings.into_iter().map(|heading| words.say(&heading)).collect()
}

/// An absence is an empty cell, which no sum counts.
pub fn marks_table(book: &MarkBook, words: Words) -> Grid {
    let quiz = |MarkedQuiz { title, date, out_of, .. }: &MarkedQuiz| {
        msg!("class-quiz-column", title = title, date = date, most = *out_of)
    };
    let first = [msg!("class-card"), msg!("column-name")];
    let last =
        [msg!("class-total"), msg!("class-percent"), msg!("class-absences"), msg!("class-trend")];
    let row = |pupil: &PupilMarks| {
        let sums = [Some(pupil.total), pupil.percent, Some(pupil.absences as i64), pupil.trend];
        let figures = pupil.marks.iter().copied().chain(sums).map(figure);
        [Cell::Number(pupil.card.into()), verbatim(&pupil.name)]
            .into_iter()
            .chain(figures)
            .collect()
    };
    Grid {
        name: words.say(&msg!("class-marks")),
        header: said(words, first.into_iter().chain(book.quizzes.iter().map(quiz)).chain(last)),
        rows: book.pupils.iter().map(row).collect(),
    }
}

pub async fn csv(store: &Store, class: &Class, words: Words) -> Result<Vec<u8>, Error> {
    Ok(grid::csv(&[marks_table(&mark_book(store, class, Window::ALL).await?, words)])?)
}

pub async fn xlsx(store: &Store, class: &Class, words: Words) -> Result<Vec<u8>, Error> {
    let grids = workbook(store, class, words).await?;
    Ok(blocking(move || grid::xlsx(&grids)).await??)
}

/// All that is kept of the class: its marks, its list, and every answer.
pub async fn workbook(store: &Store, class: &Class, words: Words) -> Result<Vec<Grid>, Error> {
    let book = mark_book(store, class, Window::ALL).await?;
    let yes = |is_so: bool| if is_so { verbatim("✓") } else { Cell::Empty };
    let pupil = |pupil: &Pupil| {
        let roll = pupil.roll.as_deref().map_or(Cell::Empty, verbatim);
        vec![Cell::Number(pupil.card.into()), verbatim(&pupil.name), roll, yes(pupil.has_left)]
    };
    let pupils = Grid {
        name: words.say(&msg!("class-pupils")),
        header: said(
            words,
            [msg!("class-card"), msg!("column-name"), msg!("class-roll"), msg!("class-left")],
        ),
        rows: class.pupils.iter().map(pupil).collect(),
    };
    let mut rows = Vec::new();
    for quiz in &book.quizzes {
        for asked in store.quiz_questions(&quiz.id).await? {
            let (question, answer) =
                (&asked.question.wording(words.0).text, phrases::answer_of(&asked.question, words));
            for (card, right, said) in &asked.answers {
                let name = class.pupil(*card).map_or("", |pupil| &pupil.name);
                let cells = [
                    &quiz.date,
                    &quiz.title,
                    question,
                    &answer,
                    name,
                    said.as_deref().unwrap_or(""),
                ];
                rows.push(cells.into_iter().map(text).chain([yes(*right)]).collect());
            }
        }
    }
    let header = [
        msg!("class-date"),
        msg!("game-quiz"),
        msg!("report-question"),
        msg!("report-answer"),
        msg!("column-name"),
        msg!("class-said"),
        msg!("column-right"),
    ];
    let answers =
        Grid { name: words.say(&msg!("report-answers")), header: said(words, header), rows };
    Ok(vec![marks_table(&book, words), pupils, answers])
}
