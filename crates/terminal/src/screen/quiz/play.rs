//! What each key does in the quiz. How it looks is in [`super::draw`].

use std::rc::Rc;

use hotseat_content::{Message, msg};
use hotseat_play::quiz::Prepared;
use hotseat_play::{Session, now, phrases};
use hotseat_rules::Millis;
use hotseat_rules::quiz::{Lifeline, Move, Phase, Quiz, View};

use super::{cheque, draw};
use crate::app::App;
use crate::screen::canvas::Canvas;
use crate::screen::results::{Again, Results};
use crate::screen::scene::{Go, Input, KeyHint, Scene};
use crate::screen::widgets::Chooser;
use crate::stop::Flow;

const SUSPENSE: Millis = 1_500;

/// What is on show over and above the game's own view.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Overlay {
    None,
    Help,
    /// The player is asked if they really want to walk away.
    Leaving,
    /// An answer is locked in and saved, but the view is the one from before, until this time.
    Suspense(Millis),
}

pub(in crate::screen) struct Play {
    session: Session<Quiz>,
    view: View,
    chooser: Chooser,
    overlay: Overlay,
    name: String,
    /// What to deal another game from. A resumed game has none.
    prepared: Option<Rc<Prepared>>,
}

impl Play {
    pub(in crate::screen) fn new(
        app: &App,
        session: Session<Quiz>,
        prepared: Option<Rc<Prepared>>,
    ) -> Play {
        let (view, name) = (session.view(app.words().0), app.default_name());
        Play { session, view, chooser: Chooser::default(), overlay: Overlay::None, name, prepared }
    }

    fn refresh(&mut self, app: &App) {
        let view = self.session.view(app.words().0);
        let is_same = view.question == self.view.question && view.number == self.view.number;
        self.chooser.selected =
            self.chooser.selected.filter(|option| is_same && view.standing.contains(option));
        if view.phase != self.view.phase || matches!(self.overlay, Overlay::Suspense(_)) {
            self.overlay = Overlay::None;
        }
        self.view = view;
    }

    /// A refusal here means that time has run out or that there is no clock; the view shows which.
    fn play(&mut self, app: &mut App, mv: Move) {
        let _ = app.play(&mut self.session, mv);
        self.refresh(app);
    }

    fn ask(&mut self, app: &mut App, input: Input) -> Flow {
        // The clock stood still while advice or the help was read; any key goes back to the question.
        if self.view.is_held() {
            self.play(app, Move::Release);
        }
        match (std::mem::replace(&mut self.overlay, Overlay::None), input.plain()) {
            (Overlay::Leaving, _) if input.confirms() => self.play(app, Move::Quit),
            (Overlay::Leaving | Overlay::Help, _) => {}
            (_, Input::Esc | Input::Char('q')) if !self.view.allowed.walk_away => {
                return Err(msg!("quiz-no-walking").into());
            }
            (_, Input::Esc | Input::Char('q')) => self.overlay = Overlay::Leaving,
            (_, Input::Char('h' | '?')) => {
                self.overlay = Overlay::Help;
                self.play(app, Move::Hold);
            }
            (_, Input::Char(digit @ '1'..='6')) => {
                let lifeline = Lifeline::ALL[digit as usize - '1' as usize];
                let refused = app.play(&mut self.session, Move::Use(lifeline)).err();
                self.refresh(app);
                if let Some(why) =
                    refused.and_then(|refusal| phrases::lifeline_refusal(lifeline, refusal))
                {
                    return Err(why.into());
                }
            }
            _ => {
                if let Some(option) =
                    self.chooser.input(input, &self.view.question, &self.view.standing)
                {
                    match app.play(&mut self.session, Move::Answer(option)) {
                        Ok(()) => self.overlay = Overlay::Suspense(now() + SUSPENSE),
                        Err(_) => self.refresh(app),
                    }
                }
            }
        }
        Ok(())
    }

    fn results(&self, app: &mut App) -> Flow<Go> {
        let Phase::Over { summary, review, .. } = self.view.phase.clone() else {
            return Ok(Go::Stay);
        };
        let name = self.name.clone();
        let mut results = Results::new(app, &self.session, move |canvas, column, y| {
            cheque::draw(canvas, column, y, &name, &summary)
        })?;
        results.review = review;
        results.next_level = app.next_level(&self.session)?;
        results.again = self.prepared.clone().map(|prepared| -> Again {
            Box::new(move |app| {
                let plan = app.deal(&prepared)?;
                super::begin(app, plan, &prepared)
            })
        });
        Ok(Go::Replace(Box::new(results)))
    }
}

impl Scene for Play {
    fn title(&self) -> Message {
        msg!("game-quiz")
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw::stage(canvas, &self.view, self.overlay, self.chooser.selected, &self.name);
    }

    fn keys(&self) -> Vec<KeyHint> {
        let walk = || KeyHint::new(Input::Char('q'), msg!("key-walk-away"));
        let mut choosing = self.chooser.keys(self.view.question.options.len());
        match (self.overlay, &self.view.phase) {
            (Overlay::Suspense(_), _) => vec![KeyHint::new(Input::Enter, msg!("key-skip"))],
            (Overlay::Help, _) => vec![KeyHint::new(Input::Esc, msg!("key-back"))],
            (Overlay::Leaving, _) => KeyHint::confirming(msg!("key-walk-away")),
            (_, Phase::Asking) => {
                let offered = !self.view.allowed.lifelines.is_empty();
                choosing.extend(offered.then(|| KeyHint::group("1-6", msg!("key-lifelines"))));
                choosing.push(KeyHint::new(Input::Char('h'), msg!("key-help")));
                choosing.extend(self.view.allowed.walk_away.then(walk));
                choosing
            }
            (_, Phase::Climbed { .. }) => {
                vec![KeyHint::new(Input::Enter, msg!("key-next-question")), walk()]
            }
            (_, Phase::Parting { .. }) => {
                choosing.push(KeyHint::new(Input::Esc, msg!("key-just-tell-me")));
                choosing
            }
            (_, Phase::Over { .. }) => vec![KeyHint::new(Input::Enter, msg!("key-continue"))],
        }
    }

    fn input(&mut self, app: &mut App, input: Input) -> Flow<Go> {
        let (onward, away) = (
            matches!(input.plain(), Input::Enter | Input::Char(' ')),
            matches!(input.plain(), Input::Esc | Input::Char('q')),
        );
        match (self.overlay, &self.view.phase) {
            (Overlay::Suspense(_), _) => self.refresh(app),
            // Between questions there is no answer left to show.
            (Overlay::Leaving, Phase::Climbed { .. }) if input.confirms() => {
                self.play(app, Move::Quit);
                return self.results(app);
            }
            (Overlay::Leaving, _) | (_, Phase::Asking) => self.ask(app, input)?,
            (_, Phase::Climbed { .. }) if onward => self.play(app, Move::Next),
            (_, Phase::Climbed { .. }) if away => self.overlay = Overlay::Leaving,
            (_, Phase::Parting { .. }) if away => self.play(app, Move::Next),
            (_, Phase::Parting { .. }) => {
                match self.chooser.input(input, &self.view.question, &self.view.standing) {
                    Some(option) => self.play(app, Move::Answer(option)),
                    None if onward => self.play(app, Move::Next),
                    None => {}
                }
            }
            (_, Phase::Over { .. }) if onward || away => return self.results(app),
            _ => {}
        }
        Ok(Go::Stay)
    }

    fn wake_at(&self) -> Option<Millis> {
        match self.overlay {
            Overlay::Suspense(until) => Some(until),
            // When the countdown's next second turns.
            _ => self
                .session
                .deadline()
                .map(|deadline| deadline - (deadline - now() - 1).max(0) / 1000 * 1000),
        }
    }

    fn wake(&mut self, app: &mut App) -> Flow<Go> {
        app.tick(&mut self.session);
        self.refresh(app);
        Ok(Go::Stay)
    }

    fn leave(&mut self, app: &mut App) {
        self.play(app, Move::Quit);
    }
}
