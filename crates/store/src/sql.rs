//! The little that differs between the two drivers, so that each query is written once.

use std::borrow::Cow;

use rusqlite::types::{FromSql, Value};
use serde::de::DeserializeOwned;
use sqlx::Row as _;
use sqlx::postgres::PgRow;

use crate::{Error, Result};

/// A [`Statement`] from its SQL and the values of `$1`, `$2` and so on.
macro_rules! sql {
    ($text:expr $(, $param:expr)* $(,)?) => {
        $crate::sql::Statement {
            text: $text.into(),
            params: vec![$($crate::sql::Param::from($param)),*],
            required: false,
            row_width: None,
        }
    };
}
pub(crate) use sql;

pub(crate) struct Statement {
    /// Made of this crate's own literals only. Whatever a user gave is a parameter.
    pub text: Cow<'static, str>,
    pub params: Vec<Param>,
    pub required: bool,
    /// Of an [insert](Statement::insert): how many of the parameters make one row.
    pub row_width: Option<usize>,
}

impl Statement {
    /// `start` is the statement up to `VALUES`. There must be a row. PostgreSQL is sent them all at once,
    /// and SQLite one by one, since for several it copies every page that they change to a temporary file.
    pub(crate) fn insert<R: IntoIterator<Item = Param>>(
        start: impl Into<Cow<'static, str>>,
        rows: impl ExactSizeIterator<Item = R>,
    ) -> Statement {
        let count = rows.len();
        let params: Vec<Param> = rows.flatten().collect();
        Statement { row_width: params.len().checked_div(count), params, ..sql!(start) }
    }

    /// Its SQL, for so many of an insert's parameters.
    pub(crate) fn sql_for(&self, params: usize) -> Cow<'_, str> {
        let Some(width) = self.row_width else { return Cow::Borrowed(&self.text) };
        let marks: Vec<String> = (1..=params).map(|number| format!("${number}")).collect();
        let rows: Vec<String> = marks.chunks(width).map(|row| row.join(", ")).collect();
        format!("{} VALUES ({})", self.text, rows.join("), (")).into()
    }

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

    /// The same for an `IN (…)` of ids. SQL has no empty list, so it also holds the empty text, which is no id.
    pub(crate) fn bind_ids(&mut self, ids: impl IntoIterator<Item = impl Into<Param>>) -> String {
        self.bind_all(ids.into_iter().map(Into::into).chain(["".into()]))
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

pub(crate) enum Row {
    Sqlite(Vec<Value>),
    Postgres(PgRow),
}

impl Row {
    pub(crate) fn get<T>(&self, column: usize) -> Result<T>
    where
        T: FromSql + for<'r> sqlx::Decode<'r, sqlx::Postgres> + sqlx::Type<sqlx::Postgres>,
    {
        match self {
            Row::Sqlite(values) => {
                let value =
                    values.get(column).ok_or_else(|| Error::damaged("a column is missing"))?;
                T::column_result(value.into()).map_err(Error::damaged)
            }
            Row::Postgres(row) => Ok(row.try_get(column)?),
        }
    }

    pub(crate) fn flag(&self, column: usize) -> Result<bool> {
        Ok(self.get::<i64>(column)? != 0)
    }

    pub(crate) fn json<T: DeserializeOwned>(&self, column: usize) -> Result<T> {
        Ok(serde_json::from_str(&self.get::<String>(column)?)?)
    }
}
