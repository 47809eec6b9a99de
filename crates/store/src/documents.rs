//! The decks, ladders and nights that accounts keep.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::sql::sql;
use crate::{Result, Store, new_id};

/// Something that an account can keep under a name.
pub trait Keepable: Serialize + DeserializeOwned {
    const KIND: &'static str;
}

impl Keepable for hotseat_rules::cards::Deck {
    const KIND: &'static str = "deck";
}

impl Keepable for hotseat_rules::quiz::Rules {
    const KIND: &'static str = "ladder";
}

pub struct Document<T> {
    pub id: String,
    pub name: String,
    pub content: T,
}

impl Store {
    /// Keeps it in place of any of that name.
    pub async fn keep<T: Keepable>(&self, owner: &str, name: &str, content: &T) -> Result<()> {
        let upsert =
            "INSERT INTO documents (id, owner_id, kind, name, body) VALUES ($1, $2, $3, $4, $5)
                      ON CONFLICT (owner_id, kind, name) DO UPDATE SET body = excluded.body";
        self.write(vec![sql!(
            upsert,
            new_id(),
            owner,
            T::KIND,
            name,
            serde_json::to_string(content)?
        )])
        .await
        .map(drop)
    }

    pub async fn documents<T: Keepable>(&self, owner: &str) -> Result<Vec<Document<T>>> {
        let query =
            "SELECT id, name, body FROM documents WHERE owner_id = $1 AND kind = $2 ORDER BY name";
        self.rows(sql!(query, owner, T::KIND), |row| {
            Ok(Document { id: row.get(0)?, name: row.get(1)?, content: row.json(2)? })
        })
        .await
    }

    /// How many all accounts keep, leaving aside the owner's one of this name.
    pub async fn count_documents<T: Keepable>(&self, owner: &str, name: &str) -> Result<i64> {
        let query =
            "SELECT count(*) FROM documents WHERE kind = $1 AND (owner_id <> $2 OR name <> $3)";
        Ok(self.row(sql!(query, T::KIND, owner, name), |row| row.get(0)).await?.unwrap_or(0))
    }

    /// Returns whether the owner had it.
    pub async fn remove_document<T: Keepable>(&self, owner: &str, id: &str) -> Result<bool> {
        let delete = sql!(
            "DELETE FROM documents WHERE owner_id = $1 AND kind = $2 AND id = $3",
            owner,
            T::KIND,
            id
        );
        Ok(self.write(vec![delete]).await? == [1])
    }
}
