//! Writing users' files. Nothing is replaced unasked, and a file is written whole or not at all.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use hotseat_content::bank::export::Format;
use hotseat_content::{Message, io_problem, msg, path_text};

use crate::app::App;
use crate::stop::Flow;
use crate::{output, vocabulary};

impl App {
    /// Asks a question whose answer is yes or no. Off a terminal nothing is asked, and it is no.
    pub fn agrees(&self, question: &Message) -> Flow<bool> {
        if !output::is_interactive() {
            return Ok(false);
        }
        output::write(&format!("{} (y/n) > ", output::safe(&self.say(question))))?;
        let mut typed = String::new();
        Ok(io::stdin().read_line(&mut typed).is_ok() && vocabulary::is(&typed, &msg!("word-yes")))
    }

    /// Fails unless the file is new or empty, or the user wants it replaced. The database never may be.
    pub fn check_replaceable(&self, file: &Path, force: bool) -> Flow {
        let name = path_text(file);
        if self.location.as_ref().is_some_and(|database| database.uses(file)) {
            return Err(msg!("file-is-database", file = name).into());
        }
        let has_content = file.metadata().is_ok_and(|found| found.is_file() && found.len() > 0);
        if !has_content || force || self.agrees(&msg!("file-replace", file = &name))? {
            return Ok(());
        }
        Err(msg!("file-exists", file = name).into())
    }

    pub fn write_file(&self, file: &Path, content: &[u8], force: bool) -> Flow {
        self.check_replaceable(file, force)?;
        Ok(write_whole(file, content)?)
    }

    /// Writes a report in the format that the file's extension names, and says so.
    pub fn write_report(
        &mut self,
        file: &Path,
        force: bool,
        csv: impl FnOnce(&mut App) -> Flow<Vec<u8>>,
        xlsx: impl FnOnce(&mut App) -> Flow<Vec<u8>>,
    ) -> Flow {
        let content = match Format::of(file) {
            Ok(Format::Csv) => csv(self)?,
            Ok(Format::Xlsx) => xlsx(self)?,
            _ => return Err(msg!("report-unknown-format", file = path_text(file)).into()),
        };
        self.write_file(file, &content, force)?;
        output::lines([self.say(&msg!("report-written", file = path_text(file)))])
    }
}

/// A file that is replaced keeps its mode and its owner, and a link to it stays a link.
pub fn write_whole(file: &Path, content: &[u8]) -> Result<(), Message> {
    let write = || {
        // A pipe, a device or a link to nothing has no content to lose, and must stay what it is.
        if file.symlink_metadata().is_ok() && !file.is_file() {
            return fs::write(file, content);
        }
        let mut new = AtomicWriteFile::open(file.canonicalize().unwrap_or(file.to_owned()))?;
        new.write_all(content)?;
        new.commit()
    };
    write().map_err(|error| write_failure(file, &error))
}

pub fn write_failure(file: &Path, error: &io::Error) -> Message {
    let problem = match error.kind() {
        ErrorKind::NotFound => msg!("io-no-folder"),
        _ => io_problem(error),
    };
    msg!("in-file", file = path_text(file), problem = problem)
}
