use std::collections::HashSet;

use hotseat_rules::{Millis, Question, fold};

use crate::sql::{Param, Row, Statement, sql};
use crate::{Result, Store, new_id};

/// Rows a statement: enough to make the trip to the database cheap, and few enough to parse fast.
const ROWS: usize = 100;

/// What is known of a bank without reading its questions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredBank {
    pub id: String,
    /// `None` for a bank of the terminal.
    pub owner: Option<String>,
    pub shared: bool,
    pub name: String,
    /// Changes whenever the questions do.
    pub identity: String,
    pub size: i64,
    /// JSON: its categories and sets.
    pub outline: String,
    pub credit: Option<String>,
    pub imported_at: Millis,
}

/// A picture or a clip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attachment {
    pub id: String,
    pub mime: String,
    pub content: Vec<u8>,
}

/// Questions, each with the JSON that is stored for it. That is slow to make, and a caller also
/// needs it to weigh and to identify them.
pub struct Packed<'a> {
    questions: &'a [Question],
    bodies: Vec<String>,
}

impl<'a> Packed<'a> {
    pub fn of(questions: &'a [Question]) -> Result<Packed<'a>> {
        let bodies =
            questions.iter().map(serde_json::to_string).collect::<serde_json::Result<_>>()?;
        Ok(Packed { questions, bodies })
    }

    pub fn bodies(&self) -> &[String] {
        &self.bodies
    }
}

/// A bank to be stored.
pub struct NewBank<'a> {
    pub owner: Option<&'a str>,
    pub name: &'a str,
    pub identity: &'a str,
    pub outline: &'a str,
    pub credit: Option<&'a str>,
    pub questions: Packed<'a>,
    /// Those that the bank has already need not be given again.
    pub attachments: Vec<Attachment>,
}

pub(crate) const SELECT: &str =
    "SELECT id, name, identity, size, outline, credit, imported_at, owner_id, shared FROM banks";

pub(crate) fn bank(row: &Row) -> Result<StoredBank> {
    Ok(StoredBank {
        id: row.get(0)?,
        name: row.get(1)?,
        identity: row.get(2)?,
        size: row.get(3)?,
        outline: row.get(4)?,
        credit: row.get(5)?,
        imported_at: row.get(6)?,
        owner: row.get(7)?,
        shared: row.flag(8)?,
    })
}

/// It need only scatter, and be the same on every machine. The shift is what parts ids that
/// differ in their last digit alone.
fn lot(id: &str) -> u32 {
    id.bytes().chain([0]).fold(0, |hash: u32, byte| {
        (hash ^ (hash >> 15) ^ u32::from(byte)).wrapping_mul(0x9e37_79b1)
    })
}

fn insert_questions(
    bank: &str,
    first: usize,
    questions: &[Question],
    bodies: impl Iterator<Item = String>,
) -> Statement {
    let mut insert = sql!("", bank);
    let mut rows = Vec::new();
    for ((question, body), position) in questions.iter().zip(bodies).zip(first as i64..) {
        let pile = question.answer().map_or(0, |_| question.dealt_tier().get());
        let values: [Param; 8] = [
            position.into(),
            (&question.id).into(),
            pile.into(),
            lot(&question.id).into(),
            question.category.clone().unwrap_or_default().into(),
            question.set.clone().unwrap_or_default().into(),
            question.media.is_some().into(),
            body.into(),
        ];
        rows.push(format!("($1, {})", insert.bind_all(values)));
    }
    insert.text = format!(
        "INSERT INTO bank_questions
             (bank_id, position, question_id, pile, lot, category, set_name, has_media, body)
         VALUES {}",
        rows.join(", ")
    )
    .into();
    insert
}

pub(crate) fn insert_attachment(bank: &str, file: Attachment) -> Statement {
    let insert = "INSERT INTO bank_media (bank_id, id, mime, content) VALUES ($1, $2, $3, $4)
                  ON CONFLICT (bank_id, id) DO NOTHING";
    sql!(insert, bank, file.id, file.mime, file.content)
}

impl Store {
    /// Stores a bank whole, in place of `old`. If the bank of that name is no longer `old`, as it
    /// was read, this is a [`Conflict`](crate::Error::Conflict).
    /// Players' histories name questions by id, and are not touched.
    pub async fn put_bank(
        &self,
        bank: NewBank<'_>,
        old: Option<&StoredBank>,
        now: Millis,
    ) -> Result<()> {
        let NewBank { owner, name, identity, outline, credit, questions, attachments } = bank;
        let id = old.map_or_else(new_id, |old| old.id.clone());
        let (questions, mut bodies) = (questions.questions, questions.bodies.into_iter());
        let chunks = questions.chunks(ROWS).zip((0..).step_by(ROWS));
        let inserts: Vec<Statement> =
            chunks.map(|(chunk, first)| insert_questions(&id, first, chunk, &mut bodies)).collect();
        let unchanged = "UPDATE banks SET size = size WHERE id = $1 AND name = $2 AND identity = $3 AND imported_at = $4";
        let mut statements =
            Vec::from_iter(old.map(|old| {
                sql!(unchanged, &id, &old.name, &old.identity, old.imported_at).required()
            }));
        statements.extend([
            sql!(
                "INSERT INTO banks (id, owner_id, name, name_key, identity, size, outline, credit, imported_at, weight)
                 VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
                 ON CONFLICT (id) DO UPDATE SET name = $3, identity = $5, size = $6, outline = $7,
                     credit = $8, imported_at = $9, weight = $10",
                &id,
                owner,
                name,
                fold(name),
                identity,
                questions.len() as i64,
                outline,
                credit,
                now,
                inserts.iter().map(Statement::bytes).sum::<i64>()
            ),
            sql!("DELETE FROM bank_questions WHERE bank_id = $1", &id),
        ]);
        statements.extend(inserts);
        let used: HashSet<&String> =
            questions.iter().filter_map(|q| Some(&q.media.as_ref()?.id)).collect();
        let unused =
            self.attachment_ids(&id).await?.into_iter().filter(|file| !used.contains(file));
        statements.extend(
            unused.map(|file| {
                sql!("DELETE FROM bank_media WHERE bank_id = $1 AND id = $2", &id, file)
            }),
        );
        statements.extend(attachments.into_iter().map(|file| insert_attachment(&id, file)));
        self.write(statements).await.map(drop)
    }

    /// Letter case and character width make no difference to a bank's name.
    pub async fn bank_of(&self, owner: Option<&str>, name: &str) -> Result<Option<StoredBank>> {
        let query = format!("{SELECT} WHERE coalesce(owner_id, '') = $1 AND name_key = $2");
        self.row(sql!(query, owner.unwrap_or_default(), fold(name)), bank).await
    }

    /// One of the terminal's banks.
    pub async fn bank_named(&self, name: &str) -> Result<Option<StoredBank>> {
        self.bank_of(None, name).await
    }

    /// The terminal's banks.
    pub async fn banks(&self) -> Result<Vec<StoredBank>> {
        self.rows(sql!(format!("{SELECT} WHERE owner_id IS NULL ORDER BY name_key")), bank).await
    }

    pub async fn remove_bank(&self, id: &str) -> Result<()> {
        self.write(vec![sql!("DELETE FROM banks WHERE id = $1", id)]).await.map(drop)
    }

    /// All of a bank's questions, in file order. To deal a game, take a [`Store::sample`].
    pub async fn bank_questions(&self, id: &str) -> Result<Vec<Question>> {
        self.bank_page(id, 0, u32::MAX).await
    }

    /// The questions from position `first` on.
    pub async fn bank_page(&self, id: &str, first: u32, limit: u32) -> Result<Vec<Question>> {
        let query = "SELECT body FROM bank_questions WHERE bank_id = $1 AND position >= $2 ORDER BY position LIMIT $3";
        self.rows(sql!(query, id, first, limit), |row| row.json(0)).await
    }

    pub async fn bank_attachments(&self, id: &str) -> Result<Vec<Attachment>> {
        let query = sql!("SELECT id, mime, content FROM bank_media WHERE bank_id = $1", id);
        self.rows(query, |row| {
            Ok(Attachment { id: row.get(0)?, mime: row.get(1)?, content: row.get(2)? })
        })
        .await
    }
}
