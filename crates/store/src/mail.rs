//! How servers that share a room reach one another: moves go to the lease's holder as mail, come
//! back in the log, and a bell tells of each. A bell may be lost, so whoever waits also polls.

use std::time::Duration;

use sqlx::postgres::PgListener;

use crate::sql::{Pool, sql};
use crate::{Lease, Result, Store, new_id};

const CHANNEL: &str = "hotseat_rooms";
/// SQLite cannot notify another process.
const SQLITE_POLL: Duration = Duration::from_millis(100);
const POSTGRES_POLL: Duration = Duration::from_secs(1);
/// A listening connection that has been this quiet may be dead, and is made anew.
const QUIET: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bell {
    Mail,
    Page,
}

impl Bell {
    fn mark(self) -> char {
        match self {
            Bell::Mail => 'm',
            Bell::Page => 'p',
        }
    }
}

impl Store {
    pub async fn post(&self, room: &str, body: String) -> Result<()> {
        let insert = "INSERT INTO room_mail (id, room_id, body) VALUES ($1, $2, $3)";
        self.write(vec![sql!(insert, new_id(), room, body)]).await?;
        self.ring(&[room.to_owned()], Bell::Mail).await
    }

    /// Takes the room's mail out, the oldest first. Only the lease's holder gets any.
    pub async fn collect(&self, lease: &Lease) -> Result<Vec<String>> {
        let query = "SELECT id, body FROM room_mail WHERE room_id = $1 ORDER BY id LIMIT 500";
        let mail: Vec<(String, String)> =
            self.rows(sql!(query, &lease.room), |row| Ok((row.get(0)?, row.get(1)?))).await?;
        if mail.is_empty() {
            return Ok(Vec::new());
        }
        let mut delete = sql!("", &lease.room, lease.epoch);
        let ids = delete.bind_all(mail.iter().map(|(id, _)| id.into()));
        delete.text = format!(
            "DELETE FROM room_mail WHERE id IN ({ids})
             AND EXISTS (SELECT 1 FROM rooms WHERE id = $1 AND epoch = $2)"
        )
        .into();
        let ours = self.write(vec![delete]).await? != [0];
        Ok(mail.into_iter().filter(|_| ours).map(|(_, body)| body).collect())
    }

    pub(crate) async fn ring(&self, rooms: &[String], bell: Bell) -> Result<()> {
        if self.has_bells() {
            let notice = format!("{}{}", bell.mark(), rooms.join(" "));
            self.rows(sql!("SELECT pg_notify($1, $2)", CHANNEL, notice), |_| Ok(())).await?;
        }
        Ok(())
    }

    /// Without them, mail is found by polling.
    pub fn has_bells(&self) -> bool {
        matches!(self.pool, Pool::Postgres(_))
    }

    /// How often to look for new pages when no bell has rung.
    pub fn poll_period(&self) -> Duration {
        if self.has_bells() { POSTGRES_POLL } else { SQLITE_POLL }
    }

    /// Passes on every bell, with its room's id, until it is dropped.
    pub async fn listen(&self, heard: impl Fn(&str, Bell)) {
        loop {
            // A database that is away is noticed, and reported, by those who need it.
            if self.listen_once(&heard).await.is_err() || !self.has_bells() {
                tokio::time::sleep(self.poll_period()).await;
            }
        }
    }

    async fn listen_once(&self, heard: &impl Fn(&str, Bell)) -> Result<()> {
        let Pool::Postgres(pool) = &self.pool else {
            let waiting = self
                .rows(sql!("SELECT DISTINCT room_id FROM room_mail"), |row| row.get::<String>(0));
            waiting.await?.iter().for_each(|room| heard(room, Bell::Mail));
            return Ok(());
        };
        let mut listener = PgListener::connect_with(pool).await?;
        listener.listen(CHANNEL).await?;
        while let Ok(notice) = tokio::time::timeout(QUIET, listener.recv()).await {
            let notice = notice?;
            for bell in [Bell::Mail, Bell::Page] {
                let rooms = notice.payload().strip_prefix(bell.mark()).unwrap_or_default();
                rooms.split_whitespace().for_each(|room| heard(room, bell));
            }
        }
        Ok(())
    }
}
