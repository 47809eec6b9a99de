//! Backing up, checking and moving the database.

use std::path::Path;

use hotseat_content::{Message, msg, path_text};
use hotseat_store::{BackupError, CopyError, Error, Location, Store};

use crate::app::{App, problem};
use crate::cli::DatabaseCommand;
use crate::output;
use crate::stop::Flow;

pub(super) fn run(app: &App, command: DatabaseCommand) -> Flow {
    let place = app.location.as_ref().ok_or(msg!("store-no-home"))?;
    let name = place.to_string();
    let said = app.block_on(async |_| match (place, command) {
        (Location::Sqlite(path), _) if !path.exists() => Err(msg!("database-missing", file = name)),
        (Location::Sqlite(path), DatabaseCommand::Backup { file, force }) => {
            back_up(place, path, &file, force).await
        }
        (Location::Sqlite(path), DatabaseCommand::Check) => check(place, path).await,
        (Location::Sqlite(path), DatabaseCommand::Copy { to }) => copy(place, path, &to).await,
        (Location::Postgres(_), DatabaseCommand::Backup { .. }) => {
            Err(msg!("database-use-pg-dump"))
        }
        (Location::Postgres(_), DatabaseCommand::Check) => {
            open_once(place).await.map(|()| vec![msg!("database-answers", database = name)])
        }
        (Location::Postgres(_), DatabaseCommand::Copy { .. }) => {
            Err(msg!("database-copy-from-sqlite", database = name))
        }
    })?;
    output::lines(said.iter().map(|line| app.say(line)))
}

type Said = Result<Vec<Message>, Message>;

/// Which brings it to this release's version.
async fn open_once(place: &Location) -> Result<(), Message> {
    Store::open_to_read(place).await.map_err(|error| problem(place, &error))?.close().await;
    Ok(())
}

async fn back_up(place: &Location, path: &Path, file: &Path, force: bool) -> Said {
    let name = path_text(file);
    match hotseat_store::back_up(path, file, force).await {
        Ok(bytes) => Ok(vec![msg!("database-backed-up", file = name, kilobytes = bytes / 1_000)]),
        Err(BackupError::Source(error)) => Err(problem(place, &error)),
        Err(BackupError::Target(error)) => Err(output::write_failure(file, &error)),
        Err(BackupError::Exists) => Err(msg!("database-backup-exists", file = name)),
        Err(BackupError::InUse) => Err(msg!("database-backup-in-use", file = name)),
    }
}

async fn check(place: &Location, path: &Path) -> Said {
    let faults = hotseat_store::check(path).await.map_err(|error| problem(place, &error))?;
    if faults.is_empty() {
        return Ok(vec![msg!("database-sound", file = place.to_string())]);
    }
    let damaged = problem(place, &Error::Damaged);
    Err(msg!("database-faults", problem = damaged, faults = faults.join("\n")))
}

async fn copy(place: &Location, path: &Path, to: &str) -> Said {
    let Some(target @ Location::Postgres(_)) = Location::parse(to) else {
        return Err(msg!("database-copy-to-postgres"));
    };
    open_once(place).await?;
    let database = target.to_string();
    let tables = hotseat_store::copy(path, to).await.map_err(|error| {
        let problem = match error {
            CopyError::Source(error) => problem(place, &error),
            CopyError::Target(error) => problem(&target, &error),
            CopyError::Occupied(table) => {
                msg!("database-occupied", database = &database, table = table)
            }
            CopyError::Differs(table) => msg!("database-differs", table = table),
        };
        msg!("database-not-copied", problem = problem)
    })?;
    let each = tables.into_iter().map(|t| msg!("database-table", table = t.table, rows = t.rows));
    Ok(each.chain([msg!("database-copied", database = database)]).collect())
}
