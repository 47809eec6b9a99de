//! Standard output and standard error. Text passes through [`safe`] on its way, whatever its source.

use std::io::{self, ErrorKind, IsTerminal, Write};

use hotseat_content::{io_problem, msg, text};
use serde::Serialize;

use crate::stop::{Flow, Stop};

pub(crate) fn safe(text: &str) -> String {
    text.chars().filter(|&c| c == '\n' || !text::is_unsafe(c)).collect()
}

/// In the older console of Windows, asking whether there are colors is what turns them on.
pub fn turn_colors_on() {
    #[cfg(windows)]
    let _ = crossterm::ansi_support::supports_ansi();
}

/// False under `NO_COLOR`, and on a terminal that says it has none.
pub(crate) fn color_wanted() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()) && !is_dumb()
}

pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub(crate) fn is_dumb() -> bool {
    std::env::var_os("TERM").is_some_and(|term| term == "dumb")
}

/// Writes and flushes text that is already safe.
pub fn write(text: &str) -> Flow {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).map_err(|error| {
        match error.kind() {
            ErrorKind::BrokenPipe => Stop::Closed,
            _ => msg!("output-failed", problem = io_problem(&error)).into(),
        }
    })
}

pub fn lines<T: AsRef<str>>(lines: impl IntoIterator<Item = T>) -> Flow {
    write(&lines.into_iter().map(|line| safe(line.as_ref()) + "\n").collect::<String>())
}

pub fn json(value: &impl Serialize) -> Flow {
    write(&(serde_json::to_string(value).unwrap_or_default() + "\n"))
}

pub fn complain(text: &str) {
    // With standard error gone too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "hotseat: {}", safe(text));
}

/// A name as it must be typed in a command.
pub fn shell_word(name: &str) -> String {
    match name.chars().all(|c| !c.is_ascii() || c.is_ascii_alphanumeric() || "-_./".contains(c)) {
        true => name.to_owned(),
        false => format!("\"{name}\""),
    }
}
