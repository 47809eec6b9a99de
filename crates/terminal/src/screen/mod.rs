//! The full-screen front end: a stack of scenes, drawn on a canvas inside a common frame.

mod canvas;
mod cards;
mod frame;
mod home;
mod measure;
mod number;
mod paint;
mod picture;
mod quiz;
mod results;
mod review;
mod round;
mod scene;
mod terminal;
mod theme;
mod widgets;

use hotseat_play::time_until;

use crate::app::App;
use crate::line::Console;
use crate::output;
use crate::resume::Resumed;
use crate::start::{Destination, Start};
use crate::stop::{Flow, Stop};
use frame::Frame;
use home::Home;
use scene::{Go, Input, Scene};
use terminal::{Event, Terminal};

/// In characters; no field holds more.
const LONGEST_PASTE: usize = 2_000;

pub fn run(app: &mut App, mut start: Start, go: crate::line::GoTo) -> Flow {
    while let Some(destination) = show(app, start)? {
        // A window that was opened by a double click would close on its last words.
        match go(destination, Console::new(app)) {
            Ok(Some(words)) | Err(Stop::Failed(words)) => app.warnings.push(words),
            other => return other.map(drop),
        }
        start = Start::Menu;
    }
    Ok(())
}

fn show(app: &mut App, start: Start) -> Flow<Option<Destination>> {
    // What cannot start fails here, as a message on the ordinary screen.
    let under = (!matches!(start, Start::Menu)).then_some(Start::Menu);
    let scenes = under.into_iter().chain([start]).map(|start| open(app, start));
    let mut scenes = scenes.collect::<Flow<Vec<_>>>()?;
    scenes.last_mut().map_or(Ok(()), |scene| scene.enter(app))?;
    let mut screen = Screen { scenes, frame: Frame::default(), destination: None };
    let result = screen.run(app, &mut Terminal::open()?);
    if let (Err(Stop::Interrupted), Some(scene)) = (&result, screen.scenes.last_mut()) {
        scene.leave(app);
    }
    app.report_warnings();
    result.and(output::lines(app.parting.take())).map(|()| screen.destination)
}

/// The scene in which this play begins.
fn open(app: &mut App, start: Start) -> Flow<Box<dyn Scene>> {
    Ok(match start {
        Start::Menu => Box::<Home>::default(),
        Start::Quiz(choices) => {
            app.choices = choices.clone();
            quiz::intro(app, &choices)?
        }
        Start::Cards(args) => cards::intro(app, &args)?,
        Start::Number(args) => number::intro(app, args),
        Start::Daily => round::daily(app)?,
        Start::Practice => round::practice(app)?,
        Start::Run(choices) => round::run(choices),
        Start::Resume(kind) => {
            let game = app.interrupted(kind)?;
            match app.resume(&game)? {
                Resumed::Quiz(session) => Box::new(quiz::Play::new(app, session, None)),
                Resumed::Round(session) => round::scene(app, session)?,
                Resumed::Cards(session) => Box::new(cards::Play::new(app, session, None)),
                Resumed::Number(session) => Box::new(number::Play::new(app, session)),
            }
        }
    })
}

struct Screen {
    /// The one on show is the last.
    scenes: Vec<Box<dyn Scene>>,
    frame: Frame,
    destination: Option<Destination>,
}

impl Screen {
    fn run(&mut self, app: &mut App, terminal: &mut Terminal) -> Flow {
        while let Some(scene) = self.scenes.last_mut() {
            self.frame.notices.append(&mut app.warnings);
            terminal.show(self.frame.compose(scene.as_ref(), app, terminal.size()))?;
            // Between events and the scene's own alarms the program sleeps.
            let wait = scene.wake_at().map(time_until);
            let next = match terminal.next(wait)? {
                None => scene.wake(app),
                Some(Event::Resized) => Ok(Go::Stay),
                Some(Event::Click(position)) => match self.frame.input_at(position) {
                    Some(input) => self.input(app, input),
                    None => Ok(Go::Stay),
                },
                Some(Event::Scroll(rows)) => Ok(Go::Scroll(rows)),
                Some(Event::Paste(text)) => self.paste(app, &text),
                Some(Event::Key(input)) => self.input(app, input),
            };
            match next.and_then(|go| self.go(app, go)) {
                Err(Stop::Failed(problem)) => self.frame.notices.push(problem),
                other => other?,
            }
        }
        Ok(())
    }

    fn input(&mut self, app: &mut App, input: Input) -> Flow<Go> {
        match self.scenes.last_mut() {
            Some(scene) if !self.frame.takes(input) => scene.input(app, input),
            _ => Ok(Go::Stay),
        }
    }

    /// A paste is typed without its line ends, so that it cannot lock anything in.
    fn paste(&mut self, app: &mut App, text: &str) -> Flow<Go> {
        if self.scenes.last().is_some_and(|scene| scene.takes_files()) {
            self.frame.notices.clear();
            return Ok(home::open_file(app, text)?.map_or(Go::Stay, Go::Push));
        }
        for typed in text.chars().filter(|c| !c.is_control()).take(LONGEST_PASTE) {
            match self.input(app, Input::Char(typed))? {
                Go::Stay => {}
                go => return Ok(go),
            }
        }
        Ok(Go::Stay)
    }

    fn go(&mut self, app: &mut App, go: Go) -> Flow {
        let depth = self.scenes.len();
        let (kept, push) = match go {
            Go::Stay => return Ok(()),
            Go::Scroll(rows) => {
                self.frame.scroll_by(rows);
                return Ok(());
            }
            Go::Tell(notice) => {
                self.frame.notices.push(notice);
                return Ok(());
            }
            Go::Done(notice) => {
                self.frame.notices.push(notice);
                (depth - 1, None)
            }
            Go::Push(scene) => (depth, Some(scene)),
            Go::Replace(scene) => (depth - 1, Some(scene)),
            Go::Launch(scene) => (1, Some(scene)),
            Go::Back => (depth - 1, None),
            Go::Out(destination) => {
                self.destination = Some(destination);
                (0, None)
            }
        };
        self.scenes.truncate(kept);
        self.scenes.extend(push);
        self.frame.rewind();
        self.scenes.last_mut().map_or(Ok(()), |scene| scene.enter(app))
    }
}
