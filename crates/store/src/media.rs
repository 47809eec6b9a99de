//! Pictures and clips: those of banks, uploads that are in no bank, and who still shows them.

use hotseat_rules::Millis;

use crate::sql::{Statement, sql};
use crate::{Result, Store};

/// A picture or a clip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attachment {
    pub id: String,
    pub mime: String,
    pub content: Vec<u8>,
}

/// One that no question uses yet is given the time, from which it expires.
pub(crate) fn insert_attachment(
    bank: &str,
    file: Attachment,
    unused_since: Option<Millis>,
) -> Statement {
    let insert = "INSERT INTO bank_media (bank_id, id, mime, content, unused_since)
        VALUES ($1, $2, $3, $4, $5) ON CONFLICT (bank_id, id) DO NOTHING";
    sql!(insert, bank, file.id, file.mime, file.content, unused_since)
}

/// Keeps a picture or a clip for as long as this room or player is there.
pub(crate) fn use_media(user: &str, media: &str) -> Statement {
    let insert =
        "INSERT INTO media_uses (user_id, media_id) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    sql!(insert, user, media)
}

impl Store {
    /// It expires unless a question comes to use it.
    pub async fn attach(&self, bank: &str, file: Attachment, now: Millis) -> Result<()> {
        let still_there = "UPDATE banks SET size = size WHERE id = $1 AND removed_at IS NULL";
        let renew = "UPDATE bank_media SET unused_since = $3
            WHERE bank_id = $1 AND id = $2 AND unused_since IS NOT NULL";
        self.write(vec![
            sql!(still_there, bank).required(),
            sql!(renew, bank, &file.id, now),
            insert_attachment(bank, file, Some(now)),
        ])
        .await
        .map(drop)
    }

    pub async fn has_attachment(&self, bank: &str, id: &str) -> Result<bool> {
        let query = sql!("SELECT id FROM bank_media WHERE bank_id = $1 AND id = $2", bank, id);
        Ok(self.row(query, |row| row.get::<String>(0)).await?.is_some())
    }

    /// The ids of a bank's pictures and clips.
    pub async fn attachment_ids(&self, bank: &str) -> Result<Vec<String>> {
        self.rows(sql!("SELECT id FROM bank_media WHERE bank_id = $1", bank), |row| row.get(0))
            .await
    }

    /// A bank's, or an upload.
    pub async fn attachment(&self, id: &str) -> Result<Option<Attachment>> {
        let query = "SELECT mime, content FROM bank_media WHERE id = $1
            UNION ALL SELECT mime, content FROM uploads WHERE id = $1 LIMIT 1";
        self.row(sql!(query, id), |row| {
            Ok(Attachment { id: id.to_owned(), mime: row.get(0)?, content: row.get(1)? })
        })
        .await
    }

    /// Those that a bank's questions use.
    pub async fn bank_attachments(&self, id: &str) -> Result<Vec<Attachment>> {
        let query =
            "SELECT id, mime, content FROM bank_media WHERE bank_id = $1 AND unused_since IS NULL";
        let query = sql!(query, id);
        self.rows(query, |row| {
            Ok(Attachment { id: row.get(0)?, mime: row.get(1)?, content: row.get(2)? })
        })
        .await
    }

    /// Keeps these pictures and clips for as long as this player is there.
    pub async fn keep_media(&self, player: &str, media: &[&str]) -> Result<()> {
        self.write(media.iter().map(|id| use_media(player, id)).collect()).await.map(drop)
    }

    /// Undoes [`Store::keep_media`]. They go at the next sweep, unless something else uses them.
    pub async fn release_media(&self, player: &str, media: &[&str]) -> Result<()> {
        let delete = "DELETE FROM media_uses WHERE user_id = $1 AND media_id = $2";
        self.write(media.iter().map(|&id| sql!(delete, player, id)).collect()).await.map(drop)
    }

    /// `owner` is a player, or a room.
    pub async fn add_upload(&self, owner: &str, file: Attachment, now: Millis) -> Result<()> {
        let insert = "INSERT INTO uploads (owner_id, id, mime, content, uploaded_at) VALUES ($1, $2, $3, $4, $5)
            ON CONFLICT (owner_id, id) DO UPDATE SET uploaded_at = $5";
        self.write(vec![sql!(insert, owner, file.id, file.mime, file.content, now)]).await.map(drop)
    }

    pub async fn remove_upload(&self, owner: &str, id: &str) -> Result<()> {
        let delete = sql!("DELETE FROM uploads WHERE owner_id = $1 AND id = $2", owner, id);
        self.write(vec![delete]).await.map(drop)
    }

    pub async fn upload_ids(&self, owner: &str) -> Result<Vec<String>> {
        self.rows(sql!("SELECT id FROM uploads WHERE owner_id = $1", owner), |row| row.get(0)).await
    }

    pub async fn upload_type(&self, id: &str) -> Result<Option<String>> {
        self.row(sql!("SELECT mime FROM uploads WHERE id = $1 LIMIT 1", id), |row| row.get(0)).await
    }
}
