//! Banks as a server sees them: each has an owner, and may be shared.

use hotseat_rules::{Millis, fold};

use crate::banks::{bank, select};
use crate::sql::sql;
use crate::{Result, Store, StoredBank, lifetime};

/// What others may do with a bank. Each allows what the one before it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sharing {
    Private,
    Play,
    /// A room's host can read all its answers.
    Host,
}

/// What is stored for someone: banks, and the bytes of those, of removed ones and of rooms.
pub struct Usage {
    pub banks: i64,
    pub bytes: i64,
}

impl Store {
    pub async fn bank(&self, id: &str) -> Result<Option<StoredBank>> {
        self.row(sql!(select("AND id = $1"), id), bank).await
    }

    /// A page of the shared banks and, first, those of `bank_owner`: an owner's id, or `""` for the
    /// terminal's banks.
    pub async fn visible_banks(
        &self,
        bank_owner: Option<&str>,
        offset: u32,
        limit: u32,
    ) -> Result<Vec<StoredBank>> {
        let query = select(
"AND (shared = 1 OR coalesce(owner_id, '') = $1)
             ORDER BY CASE WHEN coalesce(owner_id, '') = $1 THEN 0 ELSE 1 END, name_key, id LIMIT $2 OFFSET $3"
        );
        self.rows(sql!(query, bank_owner, limit, offset), bank).await
    }

    /// The name that the boards show for the bank's owner. The terminal's banks are the server owner's.
    pub async fn bank_owner_name(&self, bank: &StoredBank) -> Result<Option<String>> {
        let query = match &bank.owner {
            Some(owner) => sql!("SELECT name FROM players WHERE id = $1", owner),
            None => sql!("SELECT name FROM players WHERE is_owner = 1"),
        };
        self.row(query, |row| row.get(0)).await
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
        sharing: Option<Sharing>,
    ) -> Result<()> {
        let update =
            "UPDATE banks SET name = coalesce($1, name), name_key = coalesce($2, name_key),
            shared = coalesce($3, shared), others_host = coalesce($4, others_host)
            WHERE id = $5 AND removed_at IS NULL";
        let key = name.map(fold);
        let allows = |least| sharing.map(|sharing| i64::from(sharing >= least));
        let (shared, others_host) = (allows(Sharing::Play), allows(Sharing::Host));
        self.write(vec![sql!(update, name, key.as_deref(), shared, others_host, id)])
            .await
            .map(drop)
    }

    /// Of one guest or account, or of all of them.
    pub async fn usage(&self, owner: Option<&str>, now: Millis) -> Result<Usage> {
        let (banks, rooms) = match owner {
            Some(_) => ("owner_id = $2", "host_id = $2"),
            None => ("owner_id <> $2", "host_id <> $2"),
        };
        let query = format!(
    "SELECT count(*) - count(removed_at), CAST(coalesce(sum(
                CASE WHEN removed_at <= $1 THEN 0 ELSE weight END +
                (SELECT coalesce(sum(length(content)), 0) FROM bank_media WHERE bank_id = banks.id)), 0) +
                (SELECT coalesce(sum(weight), 0) FROM rooms WHERE {rooms})
               + (SELECT coalesce(sum(length(content)), 0) FROM uploads
                  WHERE {banks} OR owner_id IN (SELECT id FROM rooms WHERE {rooms}))
               + (SELECT coalesce(sum(weight), 0) FROM homework WHERE {banks}) AS BIGINT)
             FROM banks WHERE {banks}"
);
        let usage = self
            .row(sql!(query, now - lifetime::REMOVED, owner.unwrap_or_default()), |row| {
                Ok(Usage { banks: row.get(0)?, bytes: row.get(1)? })
            })
            .await?;
        Ok(usage.unwrap_or(Usage { banks: 0, bytes: 0 }))
    }
}
