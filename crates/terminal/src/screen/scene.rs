use hotseat_content::{Message, msg};
use hotseat_rules::{Millis, fold};

use super::canvas::Canvas;
use crate::app::App;
use crate::start::Destination;
use crate::stop::Flow;
use crate::vocabulary;

/// A key, or what a click stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Input {
    Char(char),
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    Tab,
    Enter,
    Backspace,
    Esc,
    /// A click on the scene's own thing of this number.
    Pick(usize),
}

impl Input {
    /// Whether it answers yes to [`KeyHint::confirming`]. Anything else answers no.
    pub(super) fn confirms(self) -> bool {
        matches!(self.plain(), Input::Char('y') | Input::Enter)
    }

    /// The input as a command: a character in lower-case ASCII, on any of our keyboards.
    pub(super) fn plain(self) -> Input {
        let Input::Char(typed) = self else { return self };
        let text = typed.to_string();
        let lettered = || vocabulary::option(&text).map(|option| char::from(b'a' + option as u8));
        let folded = fold(&text).chars().next().unwrap_or(' ');
        Input::Char(if folded.is_ascii() { folded } else { lettered().unwrap_or(folded) })
    }
}

/// A key that applies now. It is shown at the foot of the screen, where it can be clicked too.
pub(super) struct KeyHint {
    pub cap: String,
    pub does: Message,
    pub input: Option<Input>,
}

impl KeyHint {
    pub(super) fn new(input: Input, does: Message) -> KeyHint {
        let cap = match input {
            Input::Char(' ') => "Space".to_owned(),
            Input::Char(letter) => letter.to_uppercase().to_string(),
            named => format!("{named:?}"),
        };
        KeyHint { cap, does, input: Some(input) }
    }

    /// The keys of a question to which the answer is yes or no.
    pub(super) fn confirming(yes: Message) -> Vec<KeyHint> {
        vec![KeyHint::new(Input::Char('y'), yes), KeyHint::new(Input::Char('n'), msg!("key-stay"))]
    }

    /// Several keys under one cap, such as the arrows.
    pub(super) fn group(cap: impl Into<String>, does: Message) -> KeyHint {
        KeyHint { cap: cap.into(), does, input: None }
    }
}

/// Where to go after an input.
pub(super) enum Go {
    Stay,
    Push(Box<dyn Scene>),
    Replace(Box<dyn Scene>),
    Back,
    /// Stay, and show a notice.
    Tell(Message),
    /// Go back, and show a notice there.
    Done(Message),
    /// Put the pages away, so that this scene lies directly on the home.
    Launch(Box<dyn Scene>),
    Scroll(i16),
    /// Give the terminal back, and go this way.
    Out(Destination),
}

/// One screenful. A [`Stop::Failed`](crate::stop::Stop::Failed) from any method is shown as a
/// notice, and the scene stays.
pub(super) trait Scene {
    fn title(&self) -> Message;

    fn draw(&self, canvas: &mut Canvas);

    fn keys(&self) -> Vec<KeyHint>;

    fn input(&mut self, app: &mut App, input: Input) -> Flow<Go>;

    /// Called whenever the scene comes to the top of the stack.
    fn enter(&mut self, _: &mut App) -> Flow {
        Ok(())
    }

    /// Whether text that is pasted or dropped here is the path of a file of questions.
    fn takes_files(&self) -> bool {
        false
    }

    /// When the scene next changes by itself.
    fn wake_at(&self) -> Option<Millis> {
        None
    }

    fn wake(&mut self, _: &mut App) -> Flow<Go> {
        Ok(Go::Stay)
    }

    /// Ctrl+C: a game under way is ended, as by quitting.
    fn leave(&mut self, _: &mut App) {}
}
