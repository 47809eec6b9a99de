//! Running statements on PostgreSQL, each under the watch that tells a slow server from a silent one.

use std::sync::Arc;

use futures_util::stream::{Stream, TryStreamExt};
use sqlx::postgres::PgArguments;
use sqlx::query::Query;
use sqlx::{AssertSqlSafe, PgPool};

use crate::Result;
use crate::sql::{Param, Row, Statement};
use crate::watch::{TIME_TO_ANSWER, Watch};

/// The time that a statement takes to arrive counts as idle, so megabytes need longer.
const LET_GO_LATER: &str = "SET LOCAL idle_in_transaction_session_timeout = '60s'";
/// The bytes from which a write counts as a large import.
const BULKY: i64 = 1_000_000;

#[derive(Clone)]
pub(crate) struct Postgres {
    pub pool: PgPool,
    pub watch: Arc<Watch>,
}

fn bound(statement: &Statement) -> Query<'_, sqlx::Postgres, PgArguments> {
    let query = sqlx::query(AssertSqlSafe(statement.sql_for(statement.params.len()).into_owned()));
    statement.params.iter().fold(query, |query, param| match param {
        Param::Int(number) => query.bind(*number),
        // PostgreSQL fails on a NUL, where a stranger's id should merely match nothing.
        Param::Text(Some(text)) if text.contains('\0') => {
            query.bind(text.replace('\0', "\u{fffd}"))
        }
        Param::Text(text) => query.bind(text.as_deref()),
        Param::Bytes(bytes) => query.bind(bytes.as_deref()),
    })
}

impl Postgres {
    pub(crate) async fn fetch(&self, query: Statement) -> Result<Vec<Row>> {
        let rows = self.watch.over(bound(&query).fetch_all(&self.pool)).await?;
        Ok(rows.into_iter().map(Row::Postgres).collect())
    }

    /// Runs the statements as one transaction, and says how many rows each changed.
    pub(crate) async fn commit(&self, statements: &[Statement]) -> Result<Vec<u64>> {
        // Alone it is a transaction of its own, which no frozen client can hold open.
        if let [only] = statements {
            let done = self.watch.over(bound(only).execute(&self.pool)).await?;
            return Ok(vec![only.checked(done.rows_affected())?]);
        }
        let mut transaction = self.begin().await?;
        if statements.iter().map(Statement::bytes).sum::<i64>() > BULKY {
            transaction.allow_bulk().await?;
        }
        let mut counts = Vec::with_capacity(statements.len());
        for statement in statements {
            counts.push(statement.checked(transaction.execute(statement).await?)?);
        }
        transaction.commit().await?;
        Ok(counts)
    }

    pub(crate) async fn begin(&self) -> Result<Transaction> {
        let open = self.watch.over(self.pool.begin()).await?;
        Ok(Transaction { open, watch: Arc::clone(&self.watch) })
    }

    /// A server that has gone is not waited for.
    pub(crate) async fn close(&self) {
        let _ = tokio::time::timeout(TIME_TO_ANSWER, self.pool.close()).await;
    }
}

/// Rolled back when dropped.
pub(crate) struct Transaction {
    open: sqlx::Transaction<'static, sqlx::Postgres>,
    watch: Arc<Watch>,
}

impl Transaction {
    pub(crate) async fn allow_bulk(&mut self) -> Result<()> {
        self.script(LET_GO_LATER.to_owned()).await
    }

    pub(crate) async fn execute(&mut self, statement: &Statement) -> Result<u64> {
        Ok(self.watch.over(bound(statement).execute(&mut *self.open)).await?.rows_affected())
    }

    pub(crate) async fn script(&mut self, script: String) -> Result<()> {
        let done = sqlx::raw_sql(AssertSqlSafe(script)).execute(&mut *self.open);
        self.watch.however_long(done).await.map(drop)
    }

    pub(crate) async fn int(&mut self, query: &str) -> Result<i64> {
        self.watch.over(sqlx::query_scalar(AssertSqlSafe(query)).fetch_one(&mut *self.open)).await
    }

    /// A query's rows, as they come.
    pub(crate) fn stream(&mut self, query: String) -> impl Stream<Item = sqlx::Result<Row>> {
        sqlx::query(AssertSqlSafe(query)).fetch(&mut *self.open).map_ok(Row::Postgres)
    }

    pub(crate) async fn commit(self) -> Result<()> {
        self.watch.over(self.open.commit()).await
    }
}
