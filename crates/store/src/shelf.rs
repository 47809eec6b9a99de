//! Banks as a server sees them: each has an owner, and may be shared.

use hotseat_rules::fold;

use crate::banks::{SELECT, bank, insert_attachment};
use crate::sql::sql;
use crate::{Attachment, Result, Store, StoredBank};

/// What has been uploaded.
pub struct Usage {
    pub banks: i64,
    pub bytes: i64,
}

impl Store {
    pub async fn bank(&self, id: &str) -> Result<Option<StoredBank>> {
        self.row(sql!(format!("{SELECT} WHERE id = $1"), id), bank).await
    }

    /// A page of the shared banks and, first, those of `shelf`: an owner's id, or `""` for the
    /// terminal's banks.
    pub async fn visible_banks(
        &self,
        shelf: Option<&str>,
        offset: u32,
        limit: u32,
    ) -> Result<Vec<StoredBank>> {
        let query = format!(
            "{SELECT} WHERE shared = 1 OR coalesce(owner_id, '') = $1
             ORDER BY CASE WHEN coalesce(owner_id, '') = $1 THEN 0 ELSE 1 END, name_key, id LIMIT $2 OFFSET $3"
        );
        self.rows(sql!(query, shelf, limit, offset), bank).await
    }

    pub async fn shared_bank_names(&self) -> Result<Vec<String>> {
        self.rows(sql!("SELECT name FROM banks WHERE shared = 1"), |row| row.get(0)).await
    }

    /// Changes what is given. A name that the owner has already is a
    /// [`Conflict`](crate::Error::Conflict).
    pub async fn change_bank(
        &self,
        id: &str,
        name: Option<&str>,
        shared: Option<bool>,
    ) -> Result<()> {
        let update =
            "UPDATE banks SET name = coalesce($1, name), name_key = coalesce($2, name_key),
                      shared = coalesce($3, shared) WHERE id = $4";
        let key = name.map(fold);
        self.write(vec![sql!(update, name, key.as_deref(), shared.map(i64::from), id)])
            .await
            .map(drop)
    }

    /// It is dropped again at the bank's next change, unless a question uses it by then.
    pub async fn attach(&self, bank: &str, file: Attachment) -> Result<()> {
        let still_there = sql!("UPDATE banks SET size = size WHERE id = $1", bank).required();
        self.write(vec![still_there, insert_attachment(bank, file)]).await.map(drop)
    }

    /// The ids of a bank's pictures and clips.
    pub async fn attachment_ids(&self, bank: &str) -> Result<Vec<String>> {
        self.rows(sql!("SELECT id FROM bank_media WHERE bank_id = $1", bank), |row| row.get(0))
            .await
    }

    pub async fn attachment(&self, id: &str) -> Result<Option<Attachment>> {
        let query = sql!("SELECT mime, content FROM bank_media WHERE id = $1 LIMIT 1", id);
        self.row(query, |row| {
            Ok(Attachment { id: id.to_owned(), mime: row.get(0)?, content: row.get(1)? })
        })
        .await
    }

    /// What one account has uploaded, or all of them, leaving aside the bank `except`.
    pub async fn usage(&self, owner: Option<&str>, except: &str) -> Result<Usage> {
        let query = "SELECT count(*), CAST(coalesce(sum(weight +
                         (SELECT coalesce(sum(length(content)), 0) FROM bank_media WHERE bank_id = banks.id)), 0) AS BIGINT)
                     FROM banks WHERE owner_id = coalesce($1, owner_id) AND id <> $2";
        let usage = self
            .row(sql!(query, owner, except), |row| {
                Ok(Usage { banks: row.get(0)?, bytes: row.get(1)? })
            })
            .await?;
        Ok(usage.unwrap_or(Usage { banks: 0, bytes: 0 }))
    }
}
