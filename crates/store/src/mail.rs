//! How servers that share a room reach one another: moves go to the lease's holder as mail, come
//! back in the log, and a notification tells of each. A notification may be lost, so whoever waits also polls.

use std::time::Duration;

use sqlx::postgres::PgListener;

use crate::batch::Request;
use crate::database::Database;
use crate::lease::LEASED;
use crate::sql::sql;
use crate::{Lease, Result, Store, new_id};

const CHANNEL: &str = "hotseat_rooms";
/// SQLite cannot notify another process.
const SQLITE_POLL: Duration = Duration::from_millis(100);
const POSTGRES_POLL: Duration = Duration::from_secs(1);
/// A listening connection that has been this quiet may be dead, and is made anew.
const QUIET: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notification {
    Mail,
    Page,
}

impl Notification {
    fn mark(self) -> char {
        match self {
            Notification::Mail => 'm',
            Notification::Page => 'p',
        }
    }
}

impl Store {
    pub async fn post(&self, room: &str, body: String) -> Result<()> {
        self.batchers.post.ask(self, Post(room.to_owned(), body)).await
    }

    /// Takes the room's mail out, the oldest first. Only the lease's holder gets any.
    pub async fn collect(&self, lease: &Lease) -> Result<Vec<String>> {
        self.batchers.collect.ask(self, Collect(lease.clone())).await
    }

    /// Nobody waits for it, since a notification may be lost anyway.
    pub(crate) fn notify<'a>(
        &self,
        rooms: impl Iterator<Item = &'a String>,
        notification: Notification,
    ) {
        if self.has_notifications() {
            let notice =
                rooms.fold(notification.mark().to_string(), |notice, room| notice + " " + room);
            let (database, notify) =
                (self.database.clone(), sql!("SELECT pg_notify($1, $2)", CHANNEL, notice));
            tokio::spawn(async move { database.fetch(notify).await.is_ok() });
        }
    }

    /// Without them, mail is found by polling.
    pub fn has_notifications(&self) -> bool {
        matches!(self.database, Database::Postgres(_))
    }

    /// How often to look for new pages when no notification has come.
    pub fn poll_period(&self) -> Duration {
        if self.has_notifications() { POSTGRES_POLL } else { SQLITE_POLL }
    }

    /// Passes on every notification, with its room's id, until it is dropped.
    pub async fn listen(&self, heard: impl Fn(&str, Notification)) {
        loop {
            // A database that is away is noticed, and reported, by those who need it.
            if self.listen_once(&heard).await.is_err() || !self.has_notifications() {
                tokio::time::sleep(self.poll_period()).await;
            }
        }
    }

    async fn listen_once(&self, heard: &impl Fn(&str, Notification)) -> Result<()> {
        let Database::Postgres(database) = &self.database else {
            let waiting = self
                .rows(sql!("SELECT DISTINCT room_id FROM room_mail"), |row| row.get::<String>(0));
            waiting.await?.iter().for_each(|room| heard(room, Notification::Mail));
            return Ok(());
        };
        let mut listener = PgListener::connect_with(&database.pool).await?;
        listener.listen(CHANNEL).await?;
        while let Ok(notice) = tokio::time::timeout(QUIET, listener.recv()).await {
            let notice = notice?;
            for notification in [Notification::Mail, Notification::Page] {
                let rooms = notice.payload().strip_prefix(notification.mark()).unwrap_or_default();
                rooms.split_whitespace().for_each(|room| heard(room, notification));
            }
        }
        Ok(())
    }
}

/// A room, and a letter for it.
pub(crate) struct Post(String, String);

impl Request for Post {
    type Answer = ();

    async fn run(store: &Store, requests: &[Post]) -> Result<Vec<()>> {
        let mut insert = sql!("");
        let rows = insert.bind_rows(
            requests.iter().map(|Post(room, body)| [new_id().into(), room.into(), body.into()]),
        );
        // A room that has just been deleted must not cost the others their mail.
        insert.text = format!(
            "INSERT INTO room_mail (id, room_id, body) SELECT v.column1, v.column2, v.column3
             FROM ({rows}) AS v CROSS JOIN rooms WHERE rooms.id = v.column2"
        )
        .into();
        store.write(vec![insert]).await?;
        store.notify(requests.iter().map(|Post(room, _)| room), Notification::Mail);
        Ok(vec![(); requests.len()])
    }
}

pub(crate) struct Collect(Lease);

impl Request for Collect {
    type Answer = Vec<String>;

    async fn run(store: &Store, requests: &[Collect]) -> Result<Vec<Vec<String>>> {
        let mut query = sql!("");
        let row = |(Collect(lease), index): (&Collect, i64)| {
            [(&lease.room).into(), lease.epoch.into(), index.into()]
        };
        let rows = query.bind_rows(requests.iter().zip(0..).map(row));
        query.text = format!(
            "SELECT v.column3, m.id, m.body FROM ({rows}) AS v CROSS JOIN rooms CROSS JOIN room_mail m
             WHERE {LEASED} AND m.room_id = rooms.id ORDER BY m.id LIMIT 1000"
        )
        .into();
        let found = store
            .rows(query, |row| Ok((row.get::<i64>(0)?, row.get::<String>(1)?, row.get(2)?)))
            .await?;
        let mut mail = vec![Vec::new(); requests.len()];
        if !found.is_empty() {
            let mut delete = sql!("");
            let ids = delete.bind_all(found.iter().map(|(_, id, _)| id.into()));
            delete.text = format!("DELETE FROM room_mail WHERE id IN ({ids})").into();
            store.write(vec![delete]).await?;
        }
        found.into_iter().for_each(|(index, _, body)| mail[index as usize].push(body));
        Ok(mail)
    }
}
