//! The database that a store is open on.

use crate::Result;
use crate::postgres::Postgres;
use crate::sql::{Row, Statement};
use crate::sqlite::Sqlite;

#[derive(Clone)]
pub(crate) enum Database {
    Sqlite(Sqlite),
    Postgres(Postgres),
}

impl Database {
    pub(crate) async fn fetch(&self, query: Statement) -> Result<Vec<Row>> {
        match self {
            Database::Sqlite(database) => database.fetch(query).await,
            Database::Postgres(database) => database.fetch(query).await,
        }
    }

    pub(crate) async fn close(&self) {
        match self {
            Database::Sqlite(database) => database.close().await,
            Database::Postgres(database) => database.close().await,
        }
    }
}
