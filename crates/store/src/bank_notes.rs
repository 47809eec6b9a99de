//! What was skipped or doubted when a bank was imported.

use crate::editing::GAP;
use crate::sql::{Statement, sql};
use crate::{Result, Store};

/// The most notes of one bank. They all fit between two questions.
pub const MAX_NOTES: usize = 1_000;

pub struct NewNote {
    /// The id of the question that it warns of.
    pub question: Option<String>,
    /// How many of the bank's questions come before it.
    pub index: usize,
    pub body: String,
}

pub struct StoredNote {
    pub number: u32,
    pub question: Option<String>,
    pub body: String,
}

/// Puts these in place of the bank's notes.
pub(crate) fn replace(bank: &str, notes: Vec<NewNote>) -> Vec<Statement> {
    let mut statements = vec![sql!("DELETE FROM bank_notes WHERE bank_id = $1", bank)];
    let row = |(before, NewNote { question, index, body })| {
        let number = before as i64 + 1;
        let position = (index as i64 - 1) * GAP + number * (GAP / (MAX_NOTES as i64 + 1));
        [bank.into(), number.into(), question.as_deref().into(), position.into(), body.into()]
    };
    if !notes.is_empty() {
        let insert = "INSERT INTO bank_notes (bank_id, number, question_id, position, body)";
        let rows = notes.into_iter().take(MAX_NOTES).enumerate().map(row);
        statements.push(Statement::insert(insert, rows));
    }
    statements
}

impl Store {
    /// A page of them, in file order.
    pub async fn bank_notes(&self, bank: &str, offset: u32, limit: u32) -> Result<Vec<StoredNote>> {
        let query = "SELECT number, question_id, body FROM bank_notes WHERE bank_id = $1 ORDER BY number LIMIT $2 OFFSET $3";
        let note = |row: &crate::sql::Row| {
            Ok(StoredNote {
                number: row.get::<i64>(0)? as u32,
                question: row.get(1)?,
                body: row.get(2)?,
            })
        };
        self.rows(sql!(query, bank, limit, offset), note).await
    }

    pub async fn set_bank_notes(&self, bank: &str, notes: Vec<NewNote>) -> Result<()> {
        self.write(replace(bank, notes)).await.map(drop)
    }

    pub async fn dismiss_note(&self, bank: &str, number: u32) -> Result<()> {
        self.write(vec![sql!(
            "DELETE FROM bank_notes WHERE bank_id = $1 AND number = $2",
            bank,
            number
        )])
        .await
        .map(drop)
    }
}
