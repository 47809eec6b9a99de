//! The columns of a class's mark book. Each is summed up from a room's facts or from a homework, and again
//! whenever those have changed, so that a year's can be read at once.

use hotseat_rules::{Millis, Question};
use serde::{Deserialize, Serialize};

use crate::sql::{Row, Statement, sql};
use crate::{Result, Store, StoredHomework};

/// One quiz, with everyone's marks.
#[derive(Clone, Debug)]
pub struct Column {
    pub id: String,
    pub title: String,
    pub held_at: Millis,
    pub out_of: i64,
    /// By card, from the first. `None` is an absence, as is having no place here.
    pub marks: Vec<Option<i64>>,
    /// Where it was read from the store: its room's code, or else its id is its homework's.
    pub room: Option<String>,
}

/// One question of a quiz, with the answers of all who took part.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AskedQuestion {
    pub question: Question,
    /// By card: whether they were right, and what they said, if anything.
    pub answers: Vec<(u32, bool, Option<String>)>,
}

fn put(
    class: &str,
    source: [Option<&str>; 2],
    (quiz, questions): &(Column, Vec<AskedQuestion>),
) -> Result<Statement> {
    // The teacher may have renamed a room's game here. A homework has its own title.
    let upsert = "INSERT INTO quizzes (id, class_id, room_id, homework_id, title, held_at, out_of, marks, questions)
        VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT (id) DO UPDATE SET
        title = CASE WHEN quizzes.room_id IS NULL THEN $5 ELSE quizzes.title END,
        held_at = $6, out_of = $7, marks = $8, questions = $9";
    let (marks, questions) =
        (serde_json::to_string(&quiz.marks)?, serde_json::to_string(questions)?);
    Ok(sql!(
        upsert,
        &quiz.id,
        class,
        source[0],
        source[1],
        &quiz.title,
        quiz.held_at,
        quiz.out_of,
        marks,
        questions
    ))
}

impl Store {
    /// The oldest first.
    pub async fn quizzes(&self, class: &str) -> Result<Vec<Column>> {
        let query = "SELECT q.id, title, held_at, out_of, marks, r.code FROM quizzes q
            LEFT JOIN rooms r ON r.id = q.room_id WHERE class_id = $1 ORDER BY held_at, q.id";
        let quiz = |row: &Row| {
            let (id, title, held_at, out_of) = (row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?);
            Ok(Column { id, title, held_at, out_of, marks: row.json(4)?, room: row.get(5)? })
        };
        self.rows(sql!(query, class), quiz).await
    }

    /// The ids and the titles of the class's latest quizzes, or of just this one, the latest first.
    pub async fn latest_quizzes(
        &self,
        class: &str,
        only: Option<&str>,
        limit: u32,
    ) -> Result<Vec<(String, String)>> {
        let query = "SELECT id, title FROM quizzes WHERE class_id = $1 AND id = coalesce($2, id)
            ORDER BY held_at DESC, id DESC LIMIT $3";
        self.rows(sql!(query, class, only, limit), |row| Ok((row.get(0)?, row.get(1)?))).await
    }

    pub async fn quiz_questions(&self, quiz: &str) -> Result<Vec<AskedQuestion>> {
        let questions =
            self.row(sql!("SELECT questions FROM quizzes WHERE id = $1", quiz), |row| row.json(0));
        Ok(questions.await?.unwrap_or_default())
    }

    /// Returns whether the class has it.
    pub async fn rename_quiz(&self, class: &str, quiz: &str, title: &str) -> Result<bool> {
        let updates = [
            "UPDATE quizzes SET title = $3 WHERE id = $2 AND class_id = $1",
            "UPDATE homework SET title = $3 WHERE id = $2 AND class_id = $1",
        ];
        Ok(self.write(updates.map(|update| sql!(update, class, quiz, title)).into()).await?[0] == 1)
    }

    /// The class's rooms that have gone on since they were summed up, each with its last page.
    pub async fn unmarked_rooms(&self, class: &str) -> Result<Vec<(String, i64)>> {
        const LAST: &str = "(SELECT max(page) FROM room_pages WHERE room_id = c.room_id)";
        let query = format!(
            "SELECT room_id, {LAST} FROM class_rooms c WHERE class_id = $1 AND marked_page < {LAST}"
        );
        self.rows(sql!(query, class), |row| Ok((row.get(0)?, row.get(1)?))).await
    }

    /// The room's quizzes, as of this page. It is a conflict if they are there as of a later one.
    pub async fn mark_room(
        &self,
        class: &str,
        room: &str,
        page: i64,
        quizzes: &[(Column, Vec<AskedQuestion>)],
    ) -> Result<()> {
        let update =
            "UPDATE class_rooms SET marked_page = $2 WHERE room_id = $1 AND marked_page <= $2";
        let mut others = sql!("", room);
        let ids = others.bind_ids(quizzes.iter().map(|(quiz, _)| &quiz.id));
        others.text =
            format!("DELETE FROM quizzes WHERE room_id = $1 AND id NOT IN ({ids})").into();
        let mut statements = vec![sql!(update, room, page).required(), others];
        for quiz in quizzes {
            statements.push(put(class, [Some(room), None], quiz)?);
        }
        self.write(statements).await.map(drop)
    }

    /// It is a conflict if the teacher has changed the homework since it was read.
    pub async fn mark_homework(
        &self,
        class: &str,
        homework: &StoredHomework,
        is_final: bool,
        quiz: &(Column, Vec<AskedQuestion>),
    ) -> Result<()> {
        let update =
            "UPDATE homework SET marked_version = version * $3 WHERE id = $1 AND version = $2";
        let marked = sql!(update, &homework.id, homework.version, is_final).required();
        self.write(vec![marked, put(class, [None, Some(&homework.id)], quiz)?]).await.map(drop)
    }
}
