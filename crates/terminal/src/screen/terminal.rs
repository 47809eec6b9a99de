//! The terminal while the full screen has it: its events come in, and frames go out.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::time::Duration;

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEventKind};
use crossterm::terminal;
use hotseat_content::io_problem;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::paint::Painter;
use super::scene::Input;
use crate::stop::{Flow, Stop};
use crate::{interrupt, takeover};

const WHEEL_ROWS: i16 = 3;

pub(super) enum Event {
    Key(Input),
    Click(Position),
    Scroll(i16),
    /// Also what a terminal makes of a file that is dropped on it.
    Paste(String),
    Resized,
}

pub(super) struct Terminal {
    events: Receiver<Flow<Event>>,
    /// Lets the reader take one more event. It reads only when asked, or it would take the first
    /// key of whatever follows the full screen.
    more: Sender<()>,
    asked: bool,
    painter: Painter,
}

impl Terminal {
    pub(super) fn open() -> Flow<Terminal> {
        let (sender, events) = sync_channel(2);
        let waker = sender.clone();
        interrupt::listen(move || drop(waker.try_send(Err(Stop::Interrupted))));
        takeover::restore_on_sudden_ends().map_err(|error| io_problem(&error))?;
        let (more, choices) = channel();
        let terminal = Terminal { events, more, asked: false, painter: Painter::new() };
        takeover::take_screen().map_err(|error| io_problem(&error))?;
        std::thread::spawn(move || {
            let read = || event::read().map_or(Some(Err(Stop::Closed)), translate);
            let wanted = choices.iter().zip(std::iter::repeat_with(read).flatten());
            wanted.map(|((), event)| event).try_for_each(|event| sender.send(event))
        });
        Ok(terminal)
    }

    pub(super) fn size(&self) -> Size {
        terminal::size().map_or(Size::ZERO, Size::from)
    }

    pub(super) fn show(&mut self, frame: Buffer) -> Flow {
        self.painter.paint(frame).map_err(|_| Stop::Closed)
    }

    /// The next event, or `None` if `wait` passes first.
    pub(super) fn next(&mut self, wait: Option<Duration>) -> Flow<Option<Event>> {
        if !self.asked {
            self.more.send(()).map_err(|_| Stop::Closed)?;
        }
        let received = match wait {
            _ if interrupt::pressed() => return Err(Stop::Interrupted),
            Some(wait) => self.events.recv_timeout(wait),
            None => self.events.recv().map_err(RecvTimeoutError::from),
        };
        self.asked = received.is_err();
        if let Ok(Ok(Event::Resized)) = received {
            self.painter.forget();
        }
        match received {
            Ok(event) => event.map(Some),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Stop::Closed),
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        takeover::restore();
    }
}

fn translate(event: event::Event) -> Option<Flow<Event>> {
    Some(Ok(match event {
        event::Event::Key(key) if !key.is_release() => return translate_key(key),
        event::Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                Event::Click((mouse.column, mouse.row).into())
            }
            MouseEventKind::ScrollUp => Event::Scroll(-WHEEL_ROWS),
            MouseEventKind::ScrollDown => Event::Scroll(WHEEL_ROWS),
            _ => return None,
        },
        event::Event::Paste(text) => Event::Paste(text),
        event::Event::Resize(..) => Event::Resized,
        _ => return None,
    }))
}

fn translate_key(key: KeyEvent) -> Option<Flow<Event>> {
    Some(Ok(Event::Key(match (key.code, key.modifiers == KeyModifiers::CONTROL) {
        (KeyCode::Char('c'), true) => return Some(Err(Stop::Interrupted)),
        (KeyCode::Char('l'), true) => return Some(Ok(Event::Resized)),
        (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => Input::Enter,
        (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => Input::Backspace,
        (KeyCode::Char(typed), false) => Input::Char(typed),
        (KeyCode::Up | KeyCode::BackTab, _) => Input::Up,
        (KeyCode::Down, _) => Input::Down,
        (KeyCode::Left, _) => Input::Left,
        (KeyCode::Right, _) => Input::Right,
        (KeyCode::PageUp, _) => Input::PageUp,
        (KeyCode::PageDown, _) => Input::PageDown,
        (KeyCode::Tab, _) => Input::Tab,
        (KeyCode::Esc, _) => Input::Esc,
        _ => return None,
    })))
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::Terminal;

    const ON_PTY: &str = "HOTSEAT_TEST_ON_PTY";

    /// It runs itself again on a pseudo-terminal, and there it panics.
    #[test]
    fn a_panic_is_reported_on_a_restored_terminal() {
        if std::env::var_os(ON_PTY).is_some() {
            // Never dropped, as when another thread panics: only the hook can restore it.
            std::mem::forget(Terminal::open().unwrap());
            panic!("the last words");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let cooked = pty.master.get_termios().unwrap();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_is_reported_on_a_restored_terminal", "--nocapture"]);
        command.env(ON_PTY, "1");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut written = Vec::new();
        // The end of a pseudo-terminal may read as an error.
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut written);
        assert!(!child.wait().unwrap().success());
        let written = String::from_utf8_lossy(&written);
        let places = ["\x1b[?1049h", "\x1b[?1000l", "\x1b[?25h", "\x1b[?1049l", "the last words"]
            .map(|part| written.find(part));
        assert!(places[0].is_some() && places.is_sorted(), "{written:?}");
        assert_eq!(pty.master.get_termios().unwrap().local_flags, cooked.local_flags);
    }
}
