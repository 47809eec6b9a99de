//! Copying a SQLite store into PostgreSQL. Tables and columns are read from the database itself,
//! so a later migration needs nothing added here.

use std::path::Path;

use futures_util::TryStreamExt;
use sha2::{Digest, Sha256};

use crate::postgres::Transaction;
use crate::sql::{Param, Row, Statement, sql};
use crate::sqlite::Sqlite;
use crate::watch::Watch;
use crate::{Error, Result, postgres, sqlite};

/// An insert is sent when it has this many values, or bytes.
const MOST_VALUES: usize = 4_000;
const MOST_BYTES: i64 = 1_000_000;

/// A table that was copied, and read back the same.
#[derive(Debug, PartialEq, Eq)]
pub struct Copied {
    pub table: String,
    pub rows: u64,
}

/// Why nothing was copied.
#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    #[error("the source cannot be read")]
    Source(#[source] Error),
    #[error("the target cannot be written")]
    Target(#[source] Error),
    /// The target has rows in this table already.
    #[error("the target has rows in {0}")]
    Occupied(String),
    /// What was read back from this table is not what was sent.
    #[error("{0} reads back differently")]
    Differs(String),
}

use CopyError::{Source, Target};

/// Copies the store as it is at one moment, in one transaction.
pub async fn copy(from: &Path, to: &str) -> std::result::Result<Vec<Copied>, CopyError> {
    let source = sqlite::open_read_only(from).await.map_err(Source)?;
    let copied = copy_from(&source, to).await;
    source.close().await;
    copied
}

async fn copy_from(source: &Sqlite, to: &str) -> std::result::Result<Vec<Copied>, CopyError> {
    let tables = tables(source).await.map_err(Source)?;
    let target = postgres::connect(to).await.map_err(Target)?;
    let watch = target.watch.clone();
    let mut writing = target.begin().await.map_err(Target)?;
    if let Some(table) = claim(&mut writing, &tables).await.map_err(Target)? {
        return Err(CopyError::Occupied(table.name.clone()));
    }
    // For reading, which keeps no writer waiting.
    source.fetch(sql!("BEGIN")).await.map_err(Source)?;
    let mut sent = Vec::new();
    for table in &tables {
        sent.push(table.send(source, &mut writing).await?);
    }
    source.close().await;
    let mut copied = Vec::new();
    for (table, sent) in tables.into_iter().zip(sent) {
        if table.read_back(&mut writing, &watch).await.map_err(Target)? != sent {
            return Err(CopyError::Differs(table.name));
        }
        // Without statistics, the first queries would be planned for an empty table.
        writing.script(format!("ANALYZE {}", quoted(&table.name))).await.map_err(Target)?;
        copied.push(Copied { table: table.name, rows: sent.rows });
    }
    writing.commit().await.map_err(Target)?;
    Ok(copied)
}

/// Makes the tables and keeps other writers out of them. Returns the first that is not empty.
async fn claim<'a>(target: &mut Transaction, tables: &'a [Table]) -> Result<Option<&'a Table>> {
    target.allow_bulk().await?;
    postgres::bring_up_to_date(target).await?;
    for table in tables {
        let name = quoted(&table.name);
        let occupied = format!("SELECT count(*) FROM (SELECT 1 FROM {name} LIMIT 1) AS one");
        // The first look spares a database in use the lock.
        if target.int(&occupied).await? > 0 {
            return Ok(Some(table));
        }
        target.script(format!("LOCK TABLE {name} IN EXCLUSIVE MODE")).await?;
        if target.int(&occupied).await? > 0 {
            return Ok(Some(table));
        }
    }
    Ok(None)
}

type Reader = fn(&Row, usize) -> Result<Param>;

struct Table {
    name: String,
    columns: Vec<(String, Reader)>,
}

/// In the order in which they were made, which puts each after those that it refers to.
async fn tables(source: &Sqlite) -> Result<Vec<Table>> {
    let columns = sql!(
        "SELECT t.name, c.name, c.type FROM sqlite_schema t, pragma_table_info(t.name) c
         WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY t.rowid, c.cid"
    );
    let mut tables = Vec::<Table>::new();
    for row in source.fetch(columns).await? {
        let reader: Reader = match row.get::<String>(2)?.as_str() {
            "BIGINT" => |row, column| row.get(column).map(Param::Int),
            "TEXT" => |row, column| row.get(column).map(Param::Text),
            "BYTEA" => |row, column| row.get(column).map(Param::Bytes),
            _ => return Err(Error::Foreign),
        };
        let (name, column) = (row.get(0)?, (row.get(1)?, reader));
        match tables.last_mut().filter(|table| table.name == name) {
            Some(table) => table.columns.push(column),
            None => tables.push(Table { name, columns: vec![column] }),
        }
    }
    Ok(tables)
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

impl Table {
    fn list(&self, expression: impl Fn(&str) -> String) -> String {
        self.columns.iter().map(|(name, _)| expression(name)).collect::<Vec<_>>().join(", ")
    }

    fn values(&self, row: &Row) -> Result<Vec<Param>> {
        self.columns.iter().enumerate().map(|(index, (_, read))| read(row, index)).collect()
    }

    async fn send(
        &self,
        source: &Sqlite,
        target: &mut Transaction,
    ) -> std::result::Result<Sum, CopyError> {
        let columns = self.list(|column| match (self.name.as_str(), column) {
            // No server of the new database holds a room.
            ("rooms", "leased_until") => "0".to_owned(),
            _ => quoted(column),
        });
        let mut rows = source.stream(sql!(format!("SELECT {columns} FROM {}", quoted(&self.name))));
        let (mut sum, mut batch, mut bytes) = (Sum::default(), Vec::new(), 0);
        while let Some(row) = rows.recv().await.transpose().map_err(Source)? {
            let values = self.values(&row).map_err(Source)?;
            sum.add(&values);
            bytes += values.iter().map(Param::size).sum::<i64>();
            batch.push(values);
            if bytes >= MOST_BYTES || batch.len() * self.columns.len() >= MOST_VALUES {
                target.execute(&self.insert(std::mem::take(&mut batch))).await.map_err(Target)?;
                bytes = 0;
            }
        }
        if !batch.is_empty() {
            target.execute(&self.insert(batch)).await.map_err(Target)?;
        }
        Ok(sum)
    }

    fn insert(&self, rows: Vec<Vec<Param>>) -> Statement {
        let (name, columns) = (quoted(&self.name), self.list(quoted));
        Statement::insert(format!("INSERT INTO {name} ({columns})"), rows.into_iter())
    }

    async fn read_back(&self, target: &mut Transaction, watch: &Watch) -> Result<Sum> {
        let query = format!("SELECT {} FROM {}", self.list(quoted), quoted(&self.name));
        let (mut rows, mut sum) = (target.stream(query), Sum::default());
        while let Some(row) = watch.over(rows.try_next()).await? {
            sum.add(&self.values(&row)?);
        }
        Ok(sum)
    }
}

/// The rows' hashes are added up, since the two databases return and sort rows differently.
#[derive(Default, PartialEq, Eq)]
struct Sum {
    rows: u64,
    digest: u128,
}

impl Sum {
    fn add(&mut self, row: &[Param]) {
        let mut hash = Sha256::new();
        for value in row {
            let mut put = |bytes: Option<&[u8]>| {
                hash.update(bytes.map_or(u64::MAX, |bytes| bytes.len() as u64).to_le_bytes());
                hash.update(bytes.unwrap_or_default());
            };
            match value {
                Param::Int(number) => put(number.map(i64::to_le_bytes).as_ref().map(|n| &n[..])),
                Param::Text(text) => put(text.as_deref().map(str::as_bytes)),
                Param::Bytes(bytes) => put(bytes.as_deref()),
            }
        }
        let hash = hash.finalize();
        self.rows += 1;
        self.digest =
            self.digest.wrapping_add(u128::from_le_bytes(std::array::from_fn(|i| hash[i])));
    }
}
