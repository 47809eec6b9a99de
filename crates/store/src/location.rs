use std::fmt;
use std::path::{Path, PathBuf};

use crate::sqlite::files;

/// Where a database is.
#[derive(Clone, PartialEq, Eq)]
pub enum Location {
    Sqlite(PathBuf),
    /// A file that `database backup` wrote. It is opened as a copy, and so is never changed.
    Backup(PathBuf),
    Postgres(String),
}

impl Location {
    pub fn in_folder(data_folder: &Path) -> Location {
        Location::Sqlite(data_folder.join(files::USUAL_NAME))
    }

    /// Its file, unless it is on a server.
    pub fn path(&self) -> Option<&Path> {
        match self {
            Location::Sqlite(path) | Location::Backup(path) => Some(path),
            Location::Postgres(_) => None,
        }
    }

    /// Whether the file is this database, its journal or its lock.
    pub fn uses(&self, file: &Path) -> bool {
        self.path().is_some_and(|database| files::belongs(file, database))
    }

    /// Reads `postgres://…`, `sqlite:PATH` or a plain path. `None` for any other scheme.
    pub fn parse(url: &str) -> Option<Location> {
        let sqlite = |path: &str| match path {
            "" => None,
            _ if files::is_backup(path.as_ref()) => Some(Location::Backup(path.into())),
            _ => Some(Location::Sqlite(path.into())),
        };
        match url.split_once("://") {
            Some(("postgres" | "postgresql", _)) => Some(Location::Postgres(url.to_owned())),
            Some(("sqlite", path)) => sqlite(path.split('?').next()?),
            Some(_) => None,
            None => sqlite(url.strip_prefix("sqlite:").unwrap_or(url)),
        }
    }
}

/// Leaves out a URL's user, password and parameters, since messages quote it.
impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Location::Sqlite(path) | Location::Backup(path) => path.display().fmt(f),
            Location::Postgres(url) => {
                let rest = url.split_once("://").map_or("", |(_, rest)| rest);
                let (address, query) = rest.split_once('?').unwrap_or((rest, ""));
                // Either the `?` or the `@` is then part of a password, and we cannot tell which.
                let host = if query.contains('@') { None } else { address.rsplit('@').next() };
                write!(f, "postgres://{}", host.unwrap_or("…"))
            }
        }
    }
}
