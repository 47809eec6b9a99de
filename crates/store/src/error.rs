use std::io;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub enum Error {
    /// Not a database, or one whose content cannot be read.
    Damaged,
    ReadOnly,
    /// Written by a later release.
    Newer,
    /// Another program's database.
    Foreign,
    Full,
    /// Another process has kept it locked for too long.
    Busy,
    /// The move, or the name, is already there.
    Conflict,
    /// The folder or its lock file cannot be made.
    Io(io::Error),
    /// The server's TLS certificate was not accepted.
    Untrusted(String),
    Unavailable(String),
}

impl Error {
    pub(crate) fn closed() -> Error {
        Error::Unavailable(sqlx::Error::PoolClosed.to_string())
    }

    /// The same, for a further caller whose write failed with it.
    pub(crate) fn again(&self) -> Error {
        match self {
            Error::Damaged => Error::Damaged,
            Error::ReadOnly => Error::ReadOnly,
            Error::Newer => Error::Newer,
            Error::Foreign => Error::Foreign,
            Error::Full => Error::Full,
            Error::Busy => Error::Busy,
            Error::Conflict => Error::Conflict,
            Error::Io(error) => Error::Io(io::Error::new(error.kind(), error.to_string())),
            Error::Untrusted(cause) => Error::Untrusted(cause.clone()),
            Error::Unavailable(cause) => Error::Unavailable(cause.clone()),
        }
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        match error.kind() {
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Error::ReadOnly,
            io::ErrorKind::StorageFull => Error::Full,
            _ => Error::Io(error),
        }
    }
}

impl From<serde_json::Error> for Error {
    fn from(_: serde_json::Error) -> Error {
        Error::Damaged
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Error {
        let database = match &error {
            sqlx::Error::Database(database) => database,
            sqlx::Error::ColumnDecode { .. } => return Error::Damaged,
            _ => return Error::Unavailable(error.to_string()),
        };
        if database.is_unique_violation() {
            return Error::Conflict;
        }
        match &*database.code().unwrap_or_default() {
            "25006" | "42501" => Error::ReadOnly,
            "53100" => Error::Full,
            "42P07" => Error::Foreign,
            _ => Error::Unavailable(database.message().to_owned()),
        }
    }
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Error {
        use rusqlite::{ErrorCode, ffi};

        let Some(failure) = error.sqlite_error() else {
            return match error {
                rusqlite::Error::Utf8Error(..) => Error::Damaged,
                _ => Error::Unavailable(error.to_string()),
            };
        };
        match (failure.code, failure.extended_code) {
            (_, ffi::SQLITE_CONSTRAINT_UNIQUE | ffi::SQLITE_CONSTRAINT_PRIMARYKEY) => {
                Error::Conflict
            }
            // The second is how a disk that was full from the start shows.
            (ErrorCode::DiskFull, _) | (_, ffi::SQLITE_IOERR_SHMSIZE) => Error::Full,
            (ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked, _) => Error::Busy,
            (ErrorCode::PermissionDenied | ErrorCode::ReadOnly, _) => Error::ReadOnly,
            (ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase, _) => Error::Damaged,
            _ => Error::Unavailable(error.to_string()),
        }
    }
}
