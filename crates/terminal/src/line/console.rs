//! Saying and asking, a line at a time.

use std::time::Duration;

use anstyle::{AnsiColor, Style};
use hotseat_content::rich::plain;
use hotseat_content::{Message, Words, msg};
use hotseat_rules::letter;

use super::input::Input;
use crate::app::App;
use crate::stop::{Flow, Stop};
use crate::{output, vocabulary};

pub(crate) const STRONG: Style = Style::new().bold();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();

const WIDEST_PROSE: usize = 100;
const SUSPENSE: Duration = Duration::from_millis(600);

/// A prompt, and what `help` says at it.
pub(super) struct LinePrompt {
    prompt: Message,
    help: Message,
    /// Whether any text may be an answer.
    free: bool,
}

impl LinePrompt {
    pub(super) fn new(prompt: Message, help: Message) -> LinePrompt {
        LinePrompt { prompt, help, free: false }
    }

    pub(super) fn free(prompt: Message, help: Message) -> LinePrompt {
        LinePrompt { prompt, help, free: true }
    }
}

pub struct Console<'a> {
    pub app: &'a mut App,
    /// Started at the first prompt; until then Ctrl+C has nothing to save.
    input: Option<Input>,
    /// What has been said since the last prompt.
    pending: String,
    /// Whether the last line was an empty one, or there has been none.
    at_gap: bool,
    terminal: bool,
    color: bool,
}

impl<'a> Console<'a> {
    pub fn new(app: &'a mut App) -> Console<'a> {
        let terminal = output::is_interactive();
        let color = terminal && output::color_wanted();
        Console { app, input: None, pending: String::new(), at_gap: true, terminal, color }
    }

    /// For work that takes a console over, input and all.
    pub(super) fn lend(&mut self) -> Flow<Console<'_>> {
        self.flush()?;
        Ok(Console { input: self.input.take(), ..Console::new(self.app) })
    }

    pub(crate) fn words(&self) -> Words {
        self.app.words()
    }

    /// Text that keeps its line whole, however long: scripts and columns depend on it.
    pub(crate) fn line(&mut self, text: &str) {
        self.styled(Style::new(), text, "");
    }

    /// Scripts and screen readers get a question whole on one line.
    pub(crate) fn question(&mut self, text: &str) {
        self.styled(STRONG, &hotseat_content::text::one_line(&plain(text)), "");
    }

    pub(crate) fn option(&mut self, option: usize, text: &str) {
        self.line(&format!("  {}: {}", letter(option), plain(text)));
    }

    /// Prose that quotes a question or an answer, which may hold maths, readings or code.
    pub(crate) fn quote(&mut self, text: &str) {
        self.prose(&plain(text));
    }

    pub(crate) fn explanation(&mut self, text: &str) {
        self.prose(&plain(text).replace('\n', " "));
    }

    /// A line that starts in a style, and goes on plainly.
    pub(crate) fn styled(&mut self, style: Style, start: &str, rest: &str) {
        let style = if self.color { style } else { Style::new() };
        let (start, rest) = (output::safe(start), output::safe(rest));
        let blank = if rest.is_empty() { "" } else { " " };
        self.pending += &format!("{style}{start}{style:#}{blank}{rest}\n");
        self.at_gap = false;
    }

    /// A verdict, and the words that follow it.
    pub(crate) fn announce(&mut self, style: Style, verdict: &Message, rest: &Message) {
        self.styled(style, &self.app.say(verdict), &self.app.say(rest));
    }

    /// "Correct!" or "Wrong.", and the words that follow it.
    pub(crate) fn judge(&mut self, right: bool, rest: &Message) {
        match right {
            true => self.announce(GOOD, &msg!("verdict-correct"), rest),
            false => self.announce(BAD, &msg!("verdict-wrong"), rest),
        }
    }

    pub(crate) fn heading(&mut self, message: &Message) {
        self.gap();
        self.styled(STRONG, &self.app.say(message), "");
    }

    pub(crate) fn say(&mut self, message: &Message) {
        self.prose(&self.app.say(message));
    }

    /// Text that is wrapped to the window on a terminal.
    pub(crate) fn prose(&mut self, text: &str) {
        let columns = self.terminal.then(crossterm::terminal::size).and_then(Result::ok);
        match columns.map(|(columns, _)| usize::from(columns)).filter(|&columns| columns >= 20) {
            Some(columns) => {
                let options =
                    textwrap::Options::new(columns.min(WIDEST_PROSE) - 1).break_words(false);
                self.line(&textwrap::fill(&output::safe(text), options));
            }
            None => self.line(text),
        }
    }

    /// One empty line, however often it is asked for.
    pub(crate) fn gap(&mut self) {
        if !std::mem::replace(&mut self.at_gap, true) {
            self.pending.push('\n');
        }
    }

    /// A moment's suspense, on a terminal.
    pub(super) fn pause(&mut self) -> Flow {
        if self.terminal {
            self.flush()?;
            std::thread::sleep(SUSPENSE);
        }
        Ok(())
    }

    pub(crate) fn flush(&mut self) -> Flow {
        self.app.report_warnings();
        output::write(&self.take_said())
    }

    /// What has been said and not yet written.
    pub(crate) fn take_said(&mut self) -> String {
        std::mem::take(&mut self.pending)
    }

    /// There is only one reader of the input, so that no typed line is lost.
    pub(crate) fn take_input(&mut self) -> Input {
        self.input.take().unwrap_or_else(Input::start)
    }

    /// Shows a prompt and returns the line typed, or `None` if `patience` runs out first.
    pub(super) fn read(
        &mut self,
        prompt: &Message,
        patience: Option<Duration>,
    ) -> Flow<Option<String>> {
        // Ctrl+C must find a listener from the moment that a prompt can be seen.
        let input = self.take_input();
        self.pending += &format!("{} > ", output::safe(&self.app.say(prompt)));
        let typed = self.flush().and_then(|()| input.next(patience));
        self.input = Some(input);
        // A terminal echoes the Enter that ends a line; nothing else does.
        if !(self.terminal && matches!(typed, Ok(Some(_)))) {
            self.pending.push('\n');
        }
        self.at_gap = false;
        typed
    }

    pub(super) fn ask_yes_or_no(&mut self, asked: &LinePrompt) -> Flow<bool> {
        let answers = [(msg!("word-yes"), true), (msg!("word-no"), false)];
        self.ask(asked, |typed| vocabulary::find(typed, &answers).ok_or(asked.help.clone()))
    }

    /// Asks until `parse` accepts the answer. `quit` and `help` work here as everywhere.
    pub(super) fn ask<T>(
        &mut self,
        asked: &LinePrompt,
        mut parse: impl FnMut(&str) -> Result<T, Message>,
    ) -> Flow<T> {
        let is = if asked.free { vocabulary::is_in_full } else { vocabulary::is };
        loop {
            let typed = self.read(&asked.prompt, None)?.unwrap_or_default();
            if is(&typed, &msg!("word-quit")) {
                return Err(Stop::Quit);
            } else if is(&typed, &msg!("word-help")) {
                self.say(&asked.help);
                self.say(&msg!("help-quit"));
            } else {
                match parse(&typed) {
                    Ok(answer) => return Ok(answer),
                    Err(problem) => self.say(&problem),
                }
            }
        }
    }
}
