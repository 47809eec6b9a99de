//! Players, games, boards and banks, on SQLite or PostgreSQL.
//!
//! This crate is internal to the `hotseat` program and may change in any release. The product's
//! interface is its command line and its files.

mod answers;
mod backup;
mod bank_notes;
mod banks;
mod batch;
mod boards;
mod checkpoints;
mod classes;
mod contents;
mod copy;
mod database;
mod documents;
mod editing;
mod error;
mod games;
mod homework;
mod lease;
pub mod lifetime;
mod location;
mod mail;
mod media;
mod members;
mod migrate;
mod players;
mod postgres;
mod quizzes;
mod removed;
mod rooms;
mod sample;
mod sharing;
mod sql;
mod sqlite;
mod upkeep;
mod watch;
mod writer;

use std::path::Path;
use std::sync::Arc;

pub use answers::{Answered, Attempt, Tally};
pub use backup::{BackupError, back_up, check};
pub use bank_notes::{MAX_NOTES, NewNote, StoredNote};
pub use banks::{Change, FOR_ONE_CORE, NewBank, Packed, StoredBank};
pub use boards::{Board, Leaders};
pub use checkpoints::SavedRoom;
pub use classes::{Class, Pupil};
pub use copy::{Copied, CopyError, copy};
pub use documents::{Document, Keepable};
pub use editing::{Edit, Insertion, StoredQuestion, Summary};
pub use error::{Error, Result};
pub use games::{Finish, Opening, Record, Step, Suspended};
pub use homework::{PupilWork, StoredHomework};
pub use lease::{LEASE, Lease, LeaseState, Page};
pub use location::Location;
pub use mail::Notification;
pub use media::Attachment;
pub use members::{Member, Realm};
pub use players::{Player, Settings};
pub use quizzes::{AskedQuestion, Column};
pub use removed::{Removal, Removed};
pub use rooms::StoredRoom;
pub use sample::Sample;
pub use sharing::{Sharing, Usage};

use database::Database;
use sql::{Row, Statement};
use writer::{Origin, Writer};

/// An open database. Clones share its connections.
#[derive(Clone)]
pub struct Store {
    database: Database,
    writer: Writer,
    batchers: Arc<batch::Batchers>,
}

impl Store {
    /// Opens the database, creating or migrating it as needed. One that is damaged, read-only,
    /// newer or not Hotseat's is refused, and left as it is.
    pub async fn open(location: &Location) -> Result<Store> {
        let store = Store::on(match location {
            Location::Sqlite(path) => Database::Sqlite(sqlite::open(path).await?),
            Location::Backup(path) => Database::Sqlite(sqlite::open_backup(path).await?),
            Location::Postgres(url) => Database::Postgres(postgres::open(url).await?),
        });
        store.upgrade_rooms().await?;
        Ok(store)
    }

    /// Like [`Store::open`], but one that is read-only or on a full disk is opened too, unchanged.
    pub async fn open_to_read(location: &Location) -> Result<Store> {
        match Store::open(location).await {
            Err(Error::ReadOnly | Error::Full) if location.path().is_some_and(Path::exists) => {
                Store::open_unchanged(location).await
            }
            opened => opened,
        }
    }

    /// Opens a file without migrating it. Writes to it will fail.
    pub async fn open_unchanged(location: &Location) -> Result<Store> {
        match location.path() {
            Some(path) => Ok(Store::on(Database::Sqlite(sqlite::open_read_only(path).await?))),
            None => Store::open(location).await,
        }
    }

    /// An empty store that lasts as long as the process, for playing on unsaved.
    pub async fn in_memory() -> Result<Store> {
        Ok(Store::on(Database::Sqlite(sqlite::in_memory().await?)))
    }

    /// Closes the connections. SQLite then folds its journal into the one database file.
    pub async fn close(&self) {
        self.database.close().await;
    }

    /// Writes a SQLite file anew, so that no trace of what was deleted is left in it. That keeps other
    /// writers waiting, so a server leaves it to the terminal.
    pub async fn rebuild(&self) -> Result<()> {
        self.erase_deleted(true).await
    }

    async fn erase_deleted(&self, rebuild: bool) -> Result<()> {
        let Database::Sqlite(database) = &self.database else { return Ok(()) };
        database.with(move |connection| sqlite::erase_deleted(connection, rebuild)).await
    }

    fn on(database: Database) -> Store {
        Store { writer: Writer::on(database.clone()), database, batchers: Arc::default() }
    }

    async fn rows<T>(&self, query: Statement, read: impl Fn(&Row) -> Result<T>) -> Result<Vec<T>> {
        self.database.fetch(query).await?.iter().map(read).collect()
    }

    async fn row<T>(
        &self,
        query: Statement,
        read: impl Fn(&Row) -> Result<T>,
    ) -> Result<Option<T>> {
        self.database.fetch(query).await?.first().map(read).transpose()
    }

    /// Runs the statements as one transaction, and returns once it is on disk, with the number
    /// of rows that each changed.
    async fn write(&self, statements: Vec<Statement>) -> Result<Vec<u64>> {
        self.writer.write(statements, Origin::OneCaller).await
    }
}

/// An id for a player or a game. Later ids sort after earlier ones.
pub fn new_id() -> String {
    uuid::Uuid::now_v7().simple().to_string()
}
