use std::collections::HashSet;

use hotseat_rules::{Millis, Question, fold};
use rayon::prelude::*;

use crate::editing::GAP;
use crate::media::insert_attachment;
use crate::sql::{Row, Statement, sql};
use crate::{Attachment, Error, NewNote, Result, Sharing, Store, bank_notes, new_id, removed};

/// Rows a statement: enough to make the trip to the database cheap, and few enough to parse fast.
const ROWS: usize = 100;
/// Fewer questions than this are not shared among the cores, so that a small bank never waits for a large one.
pub const FOR_ONE_CORE: usize = 2_000;

/// What is known of a bank without reading its questions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredBank {
    pub id: String,
    /// `None` for a bank of the terminal.
    pub owner: Option<String>,
    pub sharing: Sharing,
    /// The file that it was imported from, unless it has been edited since.
    pub source: Option<String>,
    pub name: String,
    /// Changes whenever the questions do.
    pub identity: String,
    pub size: i64,
    /// JSON: its categories and sets.
    pub outline: String,
    pub credit: Option<String>,
    pub imported_at: Millis,
}

/// Questions, each with the JSON that is stored for it. That is slow to make, and a caller also
/// needs it to weigh and to identify them.
pub struct Packed<'a> {
    questions: &'a [Question],
    bodies: Vec<String>,
}

impl<'a> Packed<'a> {
    pub fn of(questions: &'a [Question]) -> Result<Packed<'a>> {
        // Each is copied out at its own size, where a string of its own would grow three times.
        let pack = |json: &mut Vec<u8>, question| {
            json.clear();
            serde_json::to_writer(&mut *json, question)?;
            String::from_utf8(json.clone()).map_err(Error::damaged)
        };
        let bodies = questions
            .par_iter()
            .with_min_len(FOR_ONE_CORE)
            .map_init(Vec::new, pack)
            .collect::<Result<_>>()?;
        Ok(Packed { questions, bodies })
    }

    pub fn bodies(&self) -> &[String] {
        &self.bodies
    }
}

/// What storing a bank does to the one that was there.
#[derive(Clone, Copy)]
pub enum Change<'a> {
    /// It only adds to it.
    Extend,
    /// What was there can be restored. Its sharing passes only to the same file's next import.
    Replace { source: Option<&'a str> },
    /// There was none: it is the removed question of this id, whose bank has gone.
    Restore { removed: &'a str },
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
    pub notes: Vec<NewNote>,
    pub change: Change<'a>,
}

pub(crate) const COLUMNS: &str = "id, name, identity, size, outline, credit, imported_at, owner_id,
    shared, others_host, source";

/// A query of the banks that have not been removed.
pub(crate) fn select(rest: &str) -> String {
    format!("SELECT {COLUMNS} FROM banks WHERE removed_at IS NULL {rest}")
}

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
        sharing: match (row.flag(8)?, row.flag(9)?) {
            (false, _) => Sharing::Private,
            (true, false) => Sharing::Play,
            (true, true) => Sharing::Host,
        },
        source: row.get(10)?,
    })
}

/// It need only scatter, and be the same on every machine. The shift is what parts ids that
/// differ in their last digit alone.
pub(crate) fn lot(id: &str) -> u32 {
    id.bytes().chain([0]).fold(0, |hash: u32, byte| {
        (hash ^ (hash >> 15) ^ u32::from(byte)).wrapping_mul(0x9e37_79b1)
    })
}

/// `first` is the position of the first.
pub(crate) fn insert_questions(
    bank: &str,
    first: i64,
    questions: &[Question],
    bodies: impl ExactSizeIterator<Item = (String, bool)>,
) -> Statement {
    let row = |(index, (question, (body, is_for_ladder))): (usize, (&Question, (String, bool)))| {
        let pile = if is_for_ladder { question.dealt_tier().get() } else { 0 };
        [
            bank.into(),
            (first + index as i64 * GAP).into(),
            (&question.id).into(),
            pile.into(),
            lot(&question.id).into(),
            question.category.clone().unwrap_or_default().into(),
            question.set.clone().unwrap_or_default().into(),
            question.media.is_some().into(),
            body.into(),
        ]
    };
    let insert = "INSERT INTO bank_questions
        (bank_id, position, question_id, pile, lot, category, set_name, has_media, body)";
    Statement::insert(insert, questions.iter().zip(bodies).enumerate().map(row))
}

/// Fails its write unless the bank is still as it was read.
pub(crate) fn unchanged(bank: &StoredBank) -> Statement {
    let update = "UPDATE banks SET size = size
        WHERE id = $1 AND name = $2 AND identity = $3 AND imported_at = $4 AND removed_at IS NULL";
    sql!(update, &bank.id, &bank.name, &bank.identity, bank.imported_at).required()
}

impl Change<'_> {
    /// The statements that go before the new content of `old` is written.
    fn prepare(self, old: &StoredBank, now: Millis) -> Vec<Statement> {
        let mut statements = vec![unchanged(old)];
        if let Change::Replace { source } = self {
            statements.extend(removed::keep_replaced(&old.id, now));
            if source.is_none() || source != old.source.as_deref() {
                let unshare = "UPDATE banks SET shared = 0, others_host = 0 WHERE id = $1";
                statements.push(sql!(unshare, &old.id));
            }
        }
        statements
    }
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
        let NewBank {
            owner,
            name,
            identity,
            outline,
            credit,
            questions,
            attachments,
            notes,
            change,
        } = bank;
        let id = old.map_or_else(new_id, |old| old.id.clone());
        let Packed { questions, mut bodies } = questions;
        let fit = hotseat_rules::fit_for_ladder(questions);
        let chunks =
            (questions.par_chunks(ROWS), bodies.par_chunks_mut(ROWS), fit.par_chunks(ROWS));
        let mut inserts: Vec<Statement> = chunks
            .into_par_iter()
            .with_min_len(FOR_ONE_CORE / ROWS)
            .enumerate()
            .map(|(chunk, (questions, bodies, fit))| {
                let bodies = bodies.iter_mut().map(std::mem::take).zip(fit.iter().copied());
                insert_questions(&id, (chunk * ROWS) as i64 * GAP, questions, bodies)
            })
            .collect();
        inserts.extend(bank_notes::replace(&id, notes));
        let mut statements = old.map(|old| change.prepare(old, now)).unwrap_or_default();
        if let Change::Restore { removed } = change {
            statements.push(removed::erase(removed).required());
        }
        let source = if let Change::Replace { source } = change { source } else { None };
        statements.extend([
            sql!(
                "INSERT INTO banks (id, owner_id, name, name_key, identity, size, outline, credit,
                    imported_at, weight, source)
                 VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
                 ON CONFLICT (id) DO UPDATE SET name = $3, identity = $5, size = $6, outline = $7,
                    credit = $8, imported_at = $9, weight = $10, source = $11",
                &id,
                owner,
                name,
                fold(name),
                identity,
                questions.len() as i64,
                outline,
                credit,
                now,
                inserts.iter().map(Statement::bytes).sum::<i64>(),
                source
            ),
            sql!("DELETE FROM bank_questions WHERE bank_id = $1", &id),
        ]);
        statements.extend(inserts);
        let used: HashSet<&String> =
            questions.iter().filter_map(|q| Some(&q.media.as_ref()?.id)).collect();
        let in_use = "UPDATE bank_media SET unused_since = NULL
            WHERE bank_id = $1 AND id = $2 AND unused_since IS NOT NULL";
        let unused = "UPDATE bank_media SET unused_since = $3
            WHERE bank_id = $1 AND id = $2 AND unused_since IS NULL";
        for file in self.attachment_ids(&id).await? {
            statements.push(match used.contains(&file) {
                true => sql!(in_use, &id, file),
                false => sql!(unused, &id, file, now),
            });
        }
        statements.extend(attachments.into_iter().map(|file| insert_attachment(&id, file, None)));
        self.write(statements).await.map(drop)
    }

    /// Letter case and character width make no difference to a bank's name.
    pub async fn bank_of(&self, owner: Option<&str>, name: &str) -> Result<Option<StoredBank>> {
        let query = select("AND coalesce(owner_id, '') = $1 AND name_key = $2");
        self.row(sql!(query, owner.unwrap_or_default(), fold(name)), bank).await
    }

    /// The name itself, or with the first number after it that makes it one that the owner lacks.
    pub async fn free_bank_name(&self, owner: Option<&str>, name: &str) -> Result<String> {
        let (mut free, mut number) = (name.to_owned(), 1);
        while self.bank_of(owner, &free).await?.is_some() {
            number += 1;
            free = format!("{name} {number}");
        }
        Ok(free)
    }

    /// Notes that the bank, as it stands, is what this file holds.
    pub async fn set_bank_source(&self, bank: &StoredBank, source: &str) -> Result<()> {
        let update = "UPDATE banks SET source = $3 WHERE id = $1 AND identity = $2";
        self.write(vec![sql!(update, &bank.id, &bank.identity, source)]).await.map(drop)
    }

    /// One of the terminal's banks.
    pub async fn bank_named(&self, name: &str) -> Result<Option<StoredBank>> {
        self.bank_of(None, name).await
    }

    /// The terminal's banks.
    pub async fn banks(&self) -> Result<Vec<StoredBank>> {
        self.rows(sql!(select("AND owner_id IS NULL ORDER BY name_key")), bank).await
    }

    /// All of a bank's questions, in file order. To deal a game, take a [`Store::sample`].
    pub async fn bank_questions(&self, id: &str) -> Result<Vec<Question>> {
        self.bank_page(id, 0, u32::MAX).await
    }

    /// The questions from the one at index `first` on.
    pub async fn bank_page(&self, id: &str, first: u32, limit: u32) -> Result<Vec<Question>> {
        let query = "SELECT body FROM bank_questions WHERE bank_id = $1
            AND position >= (SELECT position FROM bank_questions WHERE bank_id = $1 ORDER BY position LIMIT 1 OFFSET $2)
            ORDER BY position LIMIT $3";
        self.rows(sql!(query, id, first, limit), |row| row.json(0)).await
    }

    /// The position of the first question of each page, when the bank is read `size` at a time.
    pub async fn page_starts(&self, id: &str, size: u32) -> Result<Vec<i64>> {
        let query = "WITH RECURSIVE starts (start_at) AS (
                SELECT min(position) FROM bank_questions WHERE bank_id = $1
                UNION ALL
                SELECT (SELECT position FROM bank_questions WHERE bank_id = $1 AND position >= start_at
                    ORDER BY position LIMIT 1 OFFSET $2)
                FROM starts WHERE start_at IS NOT NULL)
            SELECT start_at FROM starts WHERE start_at IS NOT NULL ORDER BY start_at";
        self.rows(sql!(query, id, size), |row| row.get(0)).await
    }

    /// The page that begins at one of the [`Store::page_starts`].
    pub async fn page_from(&self, id: &str, start: i64, size: u32) -> Result<Vec<Question>> {
        let query = "SELECT body FROM bank_questions WHERE bank_id = $1 AND position >= $2
            ORDER BY position LIMIT $3";
        self.rows(sql!(query, id, start, size), |row| row.json(0)).await
    }
}
