//! The line being typed, kept whole under the news that arrives above it. A terminal's own line
//! editing would leave half a command behind at every player who joins.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use hotseat_content::{io_problem, text};
use unicode_segmentation::UnicodeSegmentation;

use crate::line::Input;
use crate::stop::{Flow, Stop};
use crate::{output, takeover};

/// In bytes.
const LONGEST_LINE: usize = 2_000;
/// How soon the keyboard is let go, once the editor is closed.
const CLOSE_CHECK: Duration = Duration::from_millis(250);

#[derive(Default)]
struct Line {
    prompt: String,
    typed: String,
    closed: bool,
}

impl Line {
    /// It keeps to one row, which is all that can be wiped, by losing its start.
    fn draw(&self, above: &str) -> Flow {
        let columns = terminal::size().map_or(0, |(columns, _)| usize::from(columns));
        let room = if columns < 10 { 78 } else { columns - 2 };
        let (whole, mut used) = (format!("{}{}", self.prompt, self.typed), 0);
        let lost = whole.grapheme_indices(true).rfind(|(_, grapheme)| {
            used += text::width(grapheme);
            used > room
        });
        let shown = &whole[lost.map_or(0, |(at, grapheme)| at + grapheme.len())..];
        let above = above.replace('\n', "\r\n");
        output::write(&format!("\r{}{above}{shown}", Clear(ClearType::CurrentLine)))
    }

    /// Returns the line when the key ends it.
    fn press(&mut self, key: KeyEvent) -> Flow<Option<String>> {
        match (key.code, key.modifiers == KeyModifiers::CONTROL) {
            (KeyCode::Char('c'), true) => return Err(Stop::Interrupted),
            (KeyCode::Char('d'), true) if self.typed.is_empty() => return Err(Stop::Quit),
            (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => {
                let typed = std::mem::take(&mut self.typed);
                return self.draw(&format!("{}{typed}\n", self.prompt)).map(|()| Some(typed));
            }
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => {
                let last = self.typed.grapheme_indices(true).next_back();
                self.typed.truncate(last.map_or(0, |(at, _)| at));
            }
            (KeyCode::Esc, _) | (KeyCode::Char('u' | 'w'), true) => self.typed.clear(),
            (KeyCode::Char(typed), false) if self.typed.len() < LONGEST_LINE => {
                self.typed.extend(Some(typed).filter(|&typed| !text::is_unsafe(typed)));
            }
            _ => {}
        }
        self.draw("").map(|()| None)
    }
}

pub(super) struct Editor(Arc<Mutex<Line>>);

fn lock(line: &Mutex<Line>) -> MutexGuard<'_, Line> {
    line.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Editor {
    /// The editor, and the lines that are typed into it.
    pub(super) fn open() -> Flow<(Editor, Input)> {
        let taken = takeover::restore_on_sudden_ends().and_then(|()| terminal::enable_raw_mode());
        taken.map_err(|error| io_problem(&error))?;
        let line = Arc::new(Mutex::default());
        Ok((Editor(Arc::clone(&line)), Input::reading(move || read(&line))))
    }

    /// Puts whole lines above the one being typed.
    pub(super) fn show(&self, said: &str, prompt: String) -> Flow {
        let mut line = lock(&self.0);
        if said.is_empty() && line.prompt == prompt {
            return Ok(());
        }
        line.prompt = prompt;
        line.draw(said)
    }

    pub(super) fn clear(&self) {
        lock(&self.0).typed.clear();
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        let mut line = lock(&self.0);
        *line = Line { closed: true, ..Line::default() };
        // If these fail, the terminal has gone, and there is nothing to restore.
        let _ = line.draw("");
        let _ = terminal::disable_raw_mode();
    }
}

fn read(line: &Mutex<Line>) -> Flow<String> {
    loop {
        let ready = event::poll(CLOSE_CHECK).map_err(|_| Stop::Closed)?;
        let mut line = lock(line);
        if line.closed {
            return Err(Stop::Closed);
        }
        if ready
            && let Event::Key(key) = event::read().map_err(|_| Stop::Closed)?
            && !key.is_release()
            && let Some(typed) = line.press(key)?
        {
            return Ok(typed);
        }
    }
}
