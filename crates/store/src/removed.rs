//! What was removed or replaced, and can still be restored. Each is kept as a bank that no list shows.

use hotseat_rules::{Millis, fold};

use crate::banks::{COLUMNS, bank};
use crate::sql::{Row, Statement, sql};
use crate::{Error, Result, Store, StoredBank, lifetime, new_id};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Removal {
    Bank,
    /// What a bank held before a file replaced it.
    Replaced,
    /// One question, with the id of its bank and its position there.
    Question {
        bank: String,
        position: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Removed {
    /// It has the name of the bank that it was, or was in.
    pub bank: StoredBank,
    pub what: Removal,
    pub at: Millis,
}

impl Removed {
    pub fn expires_at(&self) -> Millis {
        self.at + lifetime::REMOVED
    }
}

fn select(rest: &str) -> String {
    format!(
        "SELECT {COLUMNS}, removed_at, removed_as, removed_from, removed_position FROM banks
         WHERE removed_at > $1 AND coalesce(owner_id, '') = $2 {rest}"
    )
}

fn removed(row: &Row) -> Result<Removed> {
    let what = match row.get::<String>(12)?.as_str() {
        "bank" => Removal::Bank,
        "replaced" => Removal::Replaced,
        "question" => {
            Removal::Question { bank: row.get(13)?, position: row.get::<i64>(14)? as usize }
        }
        _ => return Err(Error::damaged("unknown kind of removal")),
    };
    Ok(Removed { bank: bank(row)?, what, at: row.get(11)? })
}

/// Moves all that a bank holds aside.
pub(crate) fn keep_replaced(bank: &str, now: Millis) -> [Statement; 4] {
    let copy = new_id();
    let insert = "INSERT INTO banks (id, owner_id, name, name_key, identity, size, outline, credit,
            imported_at, weight, removed_at, removed_as)
        SELECT $2, owner_id, name, $2, identity, size, outline, credit, imported_at, weight, $3, 'replaced'
        FROM banks WHERE id = $1";
    [
        sql!(insert, bank, &copy, now),
        sql!("UPDATE bank_questions SET bank_id = $2 WHERE bank_id = $1", bank, &copy),
        sql!("UPDATE bank_media SET bank_id = $2 WHERE bank_id = $1", bank, &copy),
        sql!("UPDATE bank_notes SET bank_id = $2 WHERE bank_id = $1", bank, &copy),
    ]
}

/// Moves one question aside, with a copy of its picture or clip.
pub(crate) fn keep_question(
    bank: &str,
    (position, index): (i64, i64),
    media: &str,
    now: Millis,
) -> [Statement; 3] {
    let copy = new_id();
    let insert = "INSERT INTO banks (id, owner_id, name, name_key, identity, size, outline, credit,
            imported_at, weight, removed_at, removed_as, removed_from, removed_position)
        SELECT $2, owner_id, name, $2, '', 1, '{}', credit, imported_at,
            (SELECT octet_length(body) FROM bank_questions WHERE bank_id = $1 AND position = $3),
            $4, 'question', id, $5
        FROM banks WHERE id = $1";
    let question = "UPDATE bank_questions SET bank_id = $2, position = 0
        WHERE bank_id = $1 AND position = $3";
    let file = "INSERT INTO bank_media (bank_id, id, mime, content)
        SELECT $2, id, mime, content FROM bank_media WHERE bank_id = $1 AND id = $3";
    [
        sql!(insert, bank, &copy, position, now, index),
        sql!(question, bank, &copy, position),
        sql!(file, bank, &copy, media),
    ]
}

pub(crate) fn erase(removed: &str) -> Statement {
    sql!("DELETE FROM banks WHERE id = $1 AND removed_at IS NOT NULL", removed)
}

impl Store {
    pub async fn remove_bank(&self, id: &str, now: Millis) -> Result<()> {
        let update = "UPDATE banks SET removed_at = $2, removed_as = 'bank', name_key = id,
            shared = 0, others_host = 0 WHERE id = $1 AND removed_at IS NULL";
        self.write(vec![sql!(update, id, now)]).await.map(drop)
    }

    /// A page of what an account, or the terminal, can restore: the latest first.
    pub async fn removed(
        &self,
        owner: Option<&str>,
        now: Millis,
        offset: u32,
        limit: u32,
    ) -> Result<Vec<Removed>> {
        let query = select("ORDER BY removed_at DESC, id DESC LIMIT $3 OFFSET $4");
        let (since, owner) = (now - lifetime::REMOVED, owner.unwrap_or_default());
        self.rows(sql!(query, since, owner, limit, offset), removed).await
    }

    pub async fn removed_by_id(
        &self,
        owner: Option<&str>,
        id: &str,
        now: Millis,
    ) -> Result<Option<Removed>> {
        let (since, owner) = (now - lifetime::REMOVED, owner.unwrap_or_default());
        self.row(sql!(select("AND id = $3"), since, owner, id), removed).await
    }

    /// Brings a whole bank back, private, under a name that is free.
    pub async fn restore_bank(&self, id: &str, name: &str) -> Result<()> {
        let update =
            "UPDATE banks SET removed_at = NULL, removed_as = NULL, name = $2, name_key = $3
            WHERE id = $1 AND removed_at IS NOT NULL";
        self.write(vec![sql!(update, id, name, fold(name)).required()]).await.map(drop)
    }

    /// Has something that was removed expire now.
    pub async fn erase(&self, removed: &str) -> Result<()> {
        let age = "UPDATE banks SET removed_at = 0 WHERE id = $1 AND removed_at IS NOT NULL";
        self.write(vec![sql!(age, removed)]).await?;
        self.expire_removed(lifetime::REMOVED).await?;
        self.erase_deleted(false).await
    }

    /// Deletes what has been removed or unused for its time. A picture or a clip that is still shown
    /// somewhere stays, and with it the row of its bank.
    pub async fn expire_removed(&self, now: Millis) -> Result<()> {
        const EXPIRED: &str = "SELECT id FROM banks WHERE removed_at <= $1";
        const UNSHOWN: &str =
            "NOT EXISTS (SELECT 1 FROM media_uses WHERE media_id = bank_media.id)";
        let statements = [
            format!("DELETE FROM bank_questions WHERE bank_id IN ({EXPIRED})"),
            format!("DELETE FROM bank_notes WHERE bank_id IN ({EXPIRED})"),
            format!("DELETE FROM bank_media WHERE bank_id IN ({EXPIRED}) AND {UNSHOWN}"),
            format!("DELETE FROM bank_media WHERE unused_since <= $1 AND {UNSHOWN}"),
            "DELETE FROM uploads WHERE uploaded_at <= $1
                AND NOT EXISTS (SELECT 1 FROM media_uses WHERE media_id = uploads.id)"
                .to_owned(),
            "DELETE FROM banks WHERE removed_at <= $1
                AND NOT EXISTS (SELECT 1 FROM bank_media WHERE bank_id = banks.id)"
                .to_owned(),
        ];
        self.write(statements.map(|text| sql!(text, now - lifetime::REMOVED)).into())
            .await
            .map(drop)
    }
}
