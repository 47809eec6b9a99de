//! Rooms as a list: their codes, hosts, consoles and reports.

use hotseat_rules::{Millis, fold};

use crate::media::use_media;
use crate::sql::{Row, sql};
use crate::{Result, Store, checkpoints, lifetime, new_id};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredRoom {
    /// Also the owner of the banks that were given to this room alone.
    pub id: String,
    pub code: String,
    /// `None` for the terminal's, which are the server owner's.
    pub host: Option<String>,
    pub opened_at: Millis,
    pub used_at: Millis,
}

const SELECT: &str = "SELECT id, code, host_id, opened_at, used_at FROM rooms";

fn room(row: &Row) -> Result<StoredRoom> {
    Ok(StoredRoom {
        id: row.get(0)?,
        code: row.get(1)?,
        host: row.get(2)?,
        opened_at: row.get(3)?,
        used_at: row.get(4)?,
    })
}

impl Store {
    /// An id for a room to come, which can own banks at once. If no room takes it, it expires.
    pub async fn reserve_room(&self, now: Millis) -> Result<String> {
        let id = new_id();
        let insert = "INSERT INTO players (id, realm, name, name_key, settings, last_seen_at)
                      VALUES ($1, 'room', '', $1, '{}', $2)";
        self.write(vec![sql!(insert, &id, now)]).await?;
        Ok(id)
    }

    /// With its first facts and checkpoint. A code that is in use is a [`Conflict`](crate::Error::Conflict).
    pub async fn add_room(
        &self,
        room: &StoredRoom,
        settings: &str,
        facts: &str,
        checkpoint: &str,
    ) -> Result<()> {
        let StoredRoom { id, code, host, opened_at, used_at } = room;
        let insert = "INSERT INTO rooms (id, code, host_id, programme, opened_at, used_at)
                      VALUES ($1, $2, $3, $4, $5, $6)";
        let room = sql!(insert, id, code, host.as_deref(), settings, *opened_at, *used_at);
        let first = checkpoints::begin(id, 0, facts, checkpoint);
        self.write([room].into_iter().chain(first).collect()).await.map(drop)
    }

    pub async fn room(&self, code: &str) -> Result<Option<StoredRoom>> {
        self.row(sql!(format!("{SELECT} WHERE code = $1"), code), room).await
    }

    /// One host's rooms, or everyone's, the newest first.
    pub async fn rooms(
        &self,
        host: Option<&str>,
        offset: u32,
        limit: u32,
    ) -> Result<Vec<StoredRoom>> {
        let order = "ORDER BY opened_at DESC, id DESC LIMIT $1 OFFSET $2";
        let query = match host {
            Some(host) => sql!(format!("{SELECT} WHERE host_id = $3 {order}"), limit, offset, host),
            None => sql!(format!("{SELECT} {order}"), limit, offset),
        };
        self.rows(query, room).await
    }

    pub async fn remove_room(&self, id: &str) -> Result<()> {
        self.write(vec![sql!("DELETE FROM players WHERE id = $1 AND realm = 'room'", id)]).await?;
        self.erase_deleted(false).await
    }

    /// Counts a game's questions towards the room's host's quota, and keeps its pictures and clips.
    pub async fn add_to_room(&self, room: &str, bytes: usize, media: &[String]) -> Result<()> {
        let weigh = sql!("UPDATE rooms SET weight = weight + $2 WHERE id = $1", room, bytes as i64);
        let uses = media.iter().map(|media| use_media(room, media));
        self.write([weigh].into_iter().chain(uses).collect()).await.map(drop)
    }

    /// When the room will be deleted unless it is used before; `None` for one that is kept.
    pub async fn room_expiry(&self, room: &StoredRoom) -> Result<Option<Millis>> {
        let query =
            "SELECT realm, last_seen_at, (SELECT max(used_at) FROM rooms WHERE host_id = $1)
            FROM players WHERE id = $1 AND kept = 0
            AND NOT EXISTS (SELECT 1 FROM class_rooms WHERE room_id = $2)";
        self.row(sql!(query, room.host.as_deref(), &room.id), |host| {
            let own = room.used_at + lifetime::ROOM;
            let last_visit = host.get::<i64>(1)?.max(host.get(2)?);
            let is_guest = host.get::<String>(0)? == "guest";
            Ok(if is_guest { own.min(last_visit + lifetime::GUEST) } else { own })
        })
        .await
    }

    pub async fn room_settings(&self, room: &str) -> Result<Option<String>> {
        self.row(sql!("SELECT programme FROM rooms WHERE id = $1", room), |row| row.get(0)).await
    }

    pub async fn set_room_settings(&self, room: &str, settings: &str) -> Result<()> {
        self.write(vec![sql!("UPDATE rooms SET programme = $2 WHERE id = $1", room, settings)])
            .await
            .map(drop)
    }

    /// What schema 5 kept of a room as of its last podium.
    pub async fn room_report(&self, room: &str) -> Result<Option<String>> {
        let report =
            self.row(sql!("SELECT report FROM rooms WHERE id = $1", room), |row| row.get(0));
        Ok(report.await?.flatten())
    }

    /// Where `host` last listened for the room.
    pub async fn room_address(&self, code: &str) -> Result<Option<String>> {
        let query = sql!("SELECT address FROM rooms WHERE code = $1", code);
        Ok(self.row(query, |row| row.get(0)).await?.flatten())
    }

    pub async fn keep_room_address(&self, code: &str, address: &str) -> Result<()> {
        let update = sql!("UPDATE rooms SET address = $2 WHERE code = $1", code, address);
        self.write(vec![update]).await.map(drop)
    }

    pub async fn add_console(&self, room: &str, token_hash: &str) -> Result<()> {
        let insert = "INSERT INTO room_consoles (token_hash, room_id) VALUES ($1, $2)";
        self.write(vec![sql!(insert, token_hash, room)]).await.map(drop)
    }

    pub async fn room_by_console(
        &self,
        code: &str,
        token_hash: &str,
    ) -> Result<Option<StoredRoom>> {
        let query = format!(
            "{SELECT} WHERE code = $1 AND id = (SELECT room_id FROM room_consoles WHERE token_hash = $2)"
        );
        self.row(sql!(query, code, token_hash), room).await
    }

    pub async fn put_on_network(&self, room: &str) -> Result<()> {
        self.write(vec![sql!("UPDATE rooms SET on_network = 1 WHERE id = $1", room)])
            .await
            .map(drop)
    }

    /// Whether the local network has been let in for a room that was in use since then, or a homework that was open.
    pub async fn any_on_network(&self, since: Millis) -> Result<bool> {
        let query = "SELECT 1 FROM rooms WHERE used_at >= $1 AND on_network = 1
            UNION SELECT 1 FROM homework WHERE closes_at >= $1 AND on_network = 1";
        Ok(self.row(sql!(query, since), |_| Ok(())).await?.is_some())
    }

    /// The token of this machine's seat in someone's room.
    pub async fn ticket(&self, code: &str, name: &str) -> Result<Option<String>> {
        let query =
            sql!("SELECT token FROM tickets WHERE code = $1 AND name_key = $2", code, fold(name));
        self.row(query, |row| row.get(0)).await
    }

    pub async fn keep_ticket(
        &self,
        code: &str,
        name: &str,
        token: &str,
        now: Millis,
    ) -> Result<()> {
        let insert = "INSERT INTO tickets (code, name_key, token, made_at) VALUES ($1, $2, $3, $4)
                      ON CONFLICT (code, name_key) DO UPDATE SET token = $3, made_at = $4";
        self.write(vec![sql!(insert, code, fold(name), token, now)]).await.map(drop)
    }
}
