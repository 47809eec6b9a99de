//! A console at which news may arrive while a prompt waits, and lines may be typed while none does.

use std::collections::VecDeque;
use std::thread;
use std::time::Duration;

use hotseat_content::{Message, msg};

use super::editor::Editor;
use crate::line::{Console, Input};
use crate::stop::{Flow, Stop};
use crate::{interrupt, output, vocabulary};

/// More lines than this wait in the system's buffer.
const MOST_AHEAD: usize = 256;
/// How soon Ctrl+C is noticed while no input is being read.
const INTERRUPT_CHECK: Duration = Duration::from_millis(50);

pub(super) struct Dialogue<'a> {
    pub console: Console<'a>,
    input: Input,
    /// On a terminal, unless line mode was asked for.
    editor: Option<Editor>,
    /// Lines that have been typed and not yet taken.
    ahead: VecDeque<String>,
    input_ended: bool,
    /// Whether the output ends in a prompt, when there is no editor.
    prompting: bool,
}

impl<'a> Dialogue<'a> {
    pub(super) fn open(mut console: Console<'a>) -> Flow<Dialogue<'a>> {
        console.flush()?;
        let (editor, input) = if output::is_interactive() && !console.app.wants_line_mode() {
            Editor::open().map(|(editor, input)| (Some(editor), input))?
        } else {
            (None, console.take_input())
        };
        let ahead = VecDeque::new();
        Ok(Dialogue { console, input, editor, ahead, input_ended: false, prompting: false })
    }

    /// Whether the prompt may change in place, as a clock does.
    pub(super) fn is_live(&self) -> bool {
        self.editor.is_some()
    }

    /// Cuts [`Dialogue::listen`] short, from any thread.
    pub(super) fn waker(&self) -> impl Fn() + Send + use<> {
        let (wake, listener) = (self.input.waker(), thread::current());
        move || {
            wake();
            listener.unpark();
        }
    }

    /// Writes what has been said, and the prompt under it.
    pub(super) fn show(&mut self, prompt: Option<&Message>) -> Flow {
        let prompt = prompt.map(|prompt| output::safe(&self.console.app.say(prompt)) + " > ");
        if let Some(editor) = &self.editor {
            for warning in std::mem::take(&mut self.console.app.warnings) {
                self.console.say(&warning);
            }
            return editor.show(&self.console.take_said(), prompt.unwrap_or_default());
        }
        self.console.app.report_warnings();
        let said = self.console.take_said();
        if said.is_empty() && self.prompting == prompt.is_some() {
            return Ok(());
        }
        let start = if self.prompting { "\n" } else { "" };
        self.prompting = prompt.is_some();
        output::write(&format!("{start}{said}{}", prompt.unwrap_or_default()))
    }

    /// Waits for a line, a wake or the end of `patience`.
    pub(super) fn listen(&mut self, patience: Option<Duration>) -> Flow {
        if self.input_ended || self.ahead.len() >= MOST_AHEAD {
            thread::park_timeout(
                patience.map_or(INTERRUPT_CHECK, |patience| patience.min(INTERRUPT_CHECK)),
            );
            return if interrupt::pressed() { Err(Stop::Interrupted) } else { Ok(()) };
        }
        match self.input.next(patience) {
            Ok(Some(line)) => {
                // A terminal echoes the Enter that ends a line.
                self.prompting &= !output::is_interactive();
                self.ahead.push_back(line);
            }
            Ok(None) => {}
            Err(Stop::Quit) if !output::is_interactive() => self.input_ended = true,
            Err(stop) => return Err(stop),
        }
        Ok(())
    }

    pub(super) fn peek(&self) -> Option<&str> {
        self.ahead.front().map(String::as_str)
    }

    pub(super) fn is_quitting(&self) -> bool {
        self.peek().is_some_and(|typed| vocabulary::is(typed, &msg!("word-quit")))
    }

    /// The next line, if one has been typed. The end of the input is [`Stop::Quit`].
    pub(super) fn take(&mut self) -> Flow<Option<String>> {
        match self.ahead.pop_front() {
            None if self.input_ended => Err(Stop::Quit),
            None => Ok(None),
            line => self.show(None).map(|()| line),
        }
    }

    pub(super) fn ask(&mut self, prompt: &Message) -> Flow<String> {
        loop {
            self.show(Some(prompt))?;
            match self.take()? {
                Some(line) => return Ok(line),
                None => self.listen(None)?,
            }
        }
    }

    /// Drops what a person has typed so far. A script's lines are kept.
    pub(super) fn forget_stray_typing(&mut self) {
        if output::is_interactive() && !self.is_quitting() {
            self.ahead.clear();
            self.editor.iter().for_each(Editor::clear);
        }
    }

    /// Writes any last words, whatever came of the work.
    pub(super) fn close<T>(mut self, result: Flow<T>) -> Flow<T> {
        let shown = self.show(None);
        result.and_then(|value| shown.map(|()| value))
    }
}
