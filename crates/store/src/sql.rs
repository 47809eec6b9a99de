//! The little that differs between the two drivers, so that each query is written once.

use std::borrow::Cow;
use std::sync::Arc;

use futures_util::TryFutureExt;
use futures_util::stream::{BoxStream, StreamExt, TryStreamExt};
use serde::de::DeserializeOwned;
use sqlx::postgres::PgRow;
use sqlx::sqlite::SqliteRow;
use sqlx::{AssertSqlSafe, Postgres, Row as _, Sqlite, SqlitePool};

use crate::postgres::Watched;
use crate::watch::{TIME_TO_ANSWER, Watch};
use crate::{Error, Result};

/// A [`Statement`] from its SQL and the values of `$1`, `$2` and so on.
macro_rules! sql {
    ($text:expr $(, $param:expr)* $(,)?) => {
        $crate::sql::Statement {
            text: $text.into(),
            params: vec![$($crate::sql::Param::from($param)),*],
            required: false,
        }
    };
}
pub(crate) use sql;

pub(crate) struct Statement {
    /// Made of this crate's own literals only. Whatever a user gave is a parameter.
    pub text: Cow<'static, str>,
    pub params: Vec<Param>,
    pub required: bool,
}

impl Statement {
    /// Makes the whole write a [`Conflict`](Error::Conflict) if this changes no row.
    pub(crate) fn required(self) -> Statement {
        Statement { required: true, ..self }
    }

    pub(crate) fn checked(&self, changed: u64) -> Result<u64> {
        if self.required && changed == 0 { Err(Error::Conflict) } else { Ok(changed) }
    }

    /// The size of its texts and files.
    pub(crate) fn bytes(&self) -> i64 {
        self.params.iter().map(Param::size).sum()
    }

    /// Adds parameters, and returns their marks: `$4, $5, $6`.
    pub(crate) fn bind_all(&mut self, values: impl IntoIterator<Item = Param>) -> String {
        let mark = |value| {
            self.params.push(value);
            format!("${}", self.params.len())
        };
        values.into_iter().map(mark).collect::<Vec<_>>().join(", ")
    }
}

pub(crate) enum Param {
    Int(Option<i64>),
    Text(Option<String>),
    Bytes(Option<Vec<u8>>),
}

impl Param {
    /// The bytes of a text or a file.
    pub(crate) fn size(&self) -> i64 {
        match self {
            Param::Text(Some(text)) => text.len() as i64,
            Param::Bytes(Some(bytes)) => bytes.len() as i64,
            _ => 0,
        }
    }
}

macro_rules! param_from {
    ($($type:ty),+ => |$value:ident| $param:expr) => {$(
        impl From<$type> for Param {
            fn from($value: $type) -> Param {
                $param
            }
        }
    )+};
}
param_from!(i64 => |number| Param::Int(Some(number)));
param_from!(u32, u8, bool => |number| Param::Int(Some(number.into())));
param_from!(Option<i64> => |number| Param::Int(number));
param_from!(Vec<u8> => |bytes| Param::Bytes(Some(bytes)));
param_from!(String => |text| Param::Text(Some(text)));
param_from!(&str, &String => |text| Param::Text(Some(text.to_owned())));
param_from!(Option<&str> => |text| Param::Text(text.map(str::to_owned)));

macro_rules! bound {
    ($statement:expr) => {
        $statement.params.iter().fold(
            sqlx::query(AssertSqlSafe(&*$statement.text)),
            |query, param| match param {
                Param::Int(number) => query.bind(*number),
                // PostgreSQL fails on a NUL, where a stranger's id should merely match nothing.
                Param::Text(Some(text)) if text.contains('\0') => {
                    query.bind(text.replace('\0', "\u{fffd}"))
                }
                Param::Text(text) => query.bind(text.as_deref()),
                Param::Bytes(bytes) => query.bind(bytes.as_deref()),
            },
        )
    };
}

#[derive(Clone)]
pub(crate) enum Pool {
    Sqlite(SqlitePool),
    Postgres(Watched),
}

impl Pool {
    pub(crate) async fn fetch(&self, query: &Statement) -> Result<Vec<Row>> {
        Ok(match self {
            Pool::Sqlite(pool) => {
                bound!(query).fetch_all(pool).await?.into_iter().map(Row::Sqlite).collect()
            }
            Pool::Postgres(pool) => {
                let rows = pool.watch.over(bound!(query).fetch_all(&**pool)).await?;
                rows.into_iter().map(Row::Postgres).collect()
            }
        })
    }

    /// Runs a statement as a transaction of its own, which no frozen client can hold open.
    pub(crate) async fn execute(&self, statement: &Statement) -> Result<u64> {
        Ok(match self {
            Pool::Sqlite(pool) => bound!(statement).execute(pool).await?.rows_affected(),
            Pool::Postgres(pool) => {
                pool.watch.over(bound!(statement).execute(&**pool)).await?.rows_affected()
            }
        })
    }

    /// A transaction for reading, which keeps no writer waiting.
    pub(crate) async fn snapshot(&self) -> Result<Transaction> {
        match self {
            Pool::Sqlite(pool) => Ok(Transaction::Sqlite(pool.begin().await?)),
            Pool::Postgres(_) => self.begin().await,
        }
    }

    pub(crate) async fn begin(&self) -> Result<Transaction> {
        Ok(match self {
            // A deferred transaction that finds the database locked fails at once, with no wait.
            Pool::Sqlite(pool) => Transaction::Sqlite(pool.begin_with("BEGIN IMMEDIATE").await?),
            Pool::Postgres(pool) => {
                Transaction::Postgres(pool.watch.over(pool.begin()).await?, pool.watch.clone())
            }
        })
    }

    pub(crate) async fn close(&self) {
        match self {
            Pool::Sqlite(pool) => pool.close().await,
            // A server that has gone is not waited for.
            Pool::Postgres(pool) => drop(tokio::time::timeout(TIME_TO_ANSWER, pool.close()).await),
        }
    }
}

/// Rolled back when dropped.
pub(crate) enum Transaction {
    Sqlite(sqlx::Transaction<'static, Sqlite>),
    Postgres(sqlx::Transaction<'static, Postgres>, Arc<Watch>),
}

/// Awaits the same work on either driver's transaction.
macro_rules! either {
    ($transaction:expr, $watching:ident, |$inner:ident| $work:expr) => {
        match $transaction {
            Transaction::Sqlite($inner) => Ok($work.await?),
            Transaction::Postgres($inner, watch) => watch.$watching($work).await,
        }
    };
}

impl Transaction {
    pub(crate) async fn execute(&mut self, statement: &Statement) -> Result<u64> {
        either!(self, over, |tx| {
            bound!(statement).execute(&mut **tx).map_ok(|done| done.rows_affected())
        })
    }

    pub(crate) async fn script(&mut self, script: String) -> Result<()> {
        let script = sqlx::raw_sql(AssertSqlSafe(script));
        either!(self, however_long, |tx| script.execute(&mut **tx).map_ok(drop))
    }

    pub(crate) async fn int(&mut self, query: &str) -> Result<i64> {
        either!(self, over, |tx| sqlx::query_scalar(AssertSqlSafe(query)).fetch_one(&mut **tx))
    }

    /// A query's rows, as they come.
    pub(crate) fn stream(&mut self, query: String) -> BoxStream<'_, sqlx::Result<Row>> {
        let query = AssertSqlSafe(query);
        match self {
            Transaction::Sqlite(tx) => {
                sqlx::query(query).fetch(&mut **tx).map_ok(Row::Sqlite).boxed()
            }
            Transaction::Postgres(tx, _) => {
                sqlx::query(query).fetch(&mut **tx).map_ok(Row::Postgres).boxed()
            }
        }
    }

    pub(crate) async fn commit(self) -> Result<()> {
        either!(self, over, |tx| tx.commit())
    }
}

pub(crate) enum Row {
    Sqlite(SqliteRow),
    Postgres(PgRow),
}

impl Row {
    pub(crate) fn get<T>(&self, column: usize) -> Result<T>
    where
        T: for<'r> sqlx::Decode<'r, Sqlite> + sqlx::Type<Sqlite>,
        T: for<'r> sqlx::Decode<'r, Postgres> + sqlx::Type<Postgres>,
    {
        Ok(match self {
            Row::Sqlite(row) => row.try_get(column),
            Row::Postgres(row) => row.try_get(column),
        }?)
    }

    pub(crate) fn flag(&self, column: usize) -> Result<bool> {
        Ok(self.get::<i64>(column)? != 0)
    }

    pub(crate) fn json<T: DeserializeOwned>(&self, column: usize) -> Result<T> {
        Ok(serde_json::from_str(&self.get::<String>(column)?)?)
    }
}
