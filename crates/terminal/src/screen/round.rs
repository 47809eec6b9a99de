//! The daily challenge, the practice game, a straight round, the three-lives run and find the card.

use std::rc::Rc;

use hotseat_content::bank::builtin::Shows;
use hotseat_content::{Message, msg};
use hotseat_play::practice::Practice;
use hotseat_play::quiz::Prepared;
use hotseat_play::{Choices, Plan, Session, daily, phrases};
use hotseat_rules::round::{Move, Round, Summary, View};
use hotseat_rules::{QuestionKind, Refusal};

use super::canvas::{Canvas, Column};
use super::results::Results;
use super::scene::{Go, Input, KeyHint, Scene};
use super::theme::{ACCENT, BAD, GOOD, MUTED, STRONG, TEXT};
use super::widgets::{self, Chooser, Field, Marks, Prompt};
use crate::app::App;
use crate::kinds;
use crate::stop::Flow;

/// The one go is not begun until the player has read what it is.
pub(super) fn daily(app: &mut App) -> Flow<Box<dyn Scene>> {
    let begin = |app: &mut App| {
        let session = app.daily()?;
        scene(app, session)
    };
    if app.attendance()?.played_today || app.has_daily_under_way()? {
        return begin(app);
    }
    Ok(Box::new(Prompt {
        title: msg!("game-daily"),
        heading: msg!("daily-title", date = daily::date(daily::today())),
        paragraphs: vec![msg!("daily-how-to")],
        action: Some((msg!("key-begin"), Box::new(move |app| begin(app).map(Go::Replace)))),
    }))
}

pub(super) fn practice(app: &mut App) -> Flow<Box<dyn Scene>> {
    let title = msg!("game-practice");
    Ok(match app.practice()? {
        Practice::Resting(next) => Box::new(Prompt {
            heading: title.clone(),
            title,
            paragraphs: vec![phrases::resting(next)],
            action: None,
        }),
        Practice::Ready(plan) => offer(title, vec![msg!("practice-how-to")], *plan),
    })
}

pub(super) fn straight(app: &mut App, prepared: &Prepared) -> Flow<Box<dyn Scene>> {
    let plan = app.deal_straight(prepared)?;
    Ok(offer(msg!("game-round"), plan.notices.clone(), plan))
}

pub(super) fn run(choices: Choices) -> Box<dyn Scene> {
    let deal: Deal = Rc::new(move |app| app.deal_run(&choices, Shows::BoldPictures));
    Box::new(Prompt {
        title: msg!("game-run"),
        heading: msg!("game-run"),
        paragraphs: vec![msg!("run-how-to")],
        action: Some((
            msg!("key-begin"),
            Box::new(move |app| begin(app, Rc::clone(&deal)).map(Go::Replace)),
        )),
    })
}

/// Deals a game, and any number more like it.
pub(super) type Deal = Rc<dyn Fn(&mut App) -> Flow<Plan<Round>>>;

pub(super) fn begin(app: &mut App, deal: Deal) -> Flow<Box<dyn Scene>> {
    let mut plan = deal(app)?;
    app.warnings.append(&mut plan.notices);
    let session = app.start(plan)?;
    Ok(Box::new(Questions { deal: Some(deal), ..Questions::new(app, session) }))
}

fn offer(title: Message, paragraphs: Vec<Message>, plan: Plan<Round>) -> Box<dyn Scene> {
    let mut plan = Some(plan);
    let begin = move |app: &mut App| {
        let Some(plan) = plan.take() else { return Ok(Go::Back) };
        let session = app.start(plan)?;
        scene(app, session).map(Go::Replace)
    };
    Box::new(Prompt {
        heading: title.clone(),
        title,
        paragraphs,
        action: Some((msg!("key-begin"), Box::new(begin))),
    })
}

pub(super) fn scene(app: &mut App, session: Session<Round>) -> Flow<Box<dyn Scene>> {
    let questions = Questions::new(app, session);
    Ok(if questions.view.over { questions.results(app)? } else { Box::new(questions) })
}

struct Questions {
    session: Session<Round>,
    view: View,
    /// For a question with one right option.
    chooser: Chooser,
    /// For every other kind of question, whose answer is typed.
    field: Field,
    /// Why what was typed was not taken.
    problem: Option<Message>,
    /// Whether the player is being asked if they really want to stop.
    leaving: bool,
    deal: Option<Deal>,
}

impl Questions {
    fn new(app: &App, session: Session<Round>) -> Questions {
        let (view, chooser, field) =
            (session.view(app.words().0), Chooser::default(), Field::default());
        let questions =
            Questions { session, view, chooser, field, problem: None, leaving: false, deal: None };
        questions.fetch_pictures(app);
        questions
    }

    fn fetch_pictures(&self, app: &App) {
        let faces = self.view.question.call.iter().flat_map(|call| &call.faces);
        super::picture::fetch(app, faces.filter_map(|face| face.media.as_ref()));
    }

    fn play(&mut self, app: &mut App, mv: Move) {
        let is_next = mv == Move::Next;
        match app.play(&mut self.session, mv) {
            Ok(()) => {
                (self.view, self.chooser) = (self.session.view(app.words().0), Chooser::default())
            }
            Err(Refusal::Room(objection)) => self.problem = Some(phrases::objection(objection)),
            Err(_) => {}
        }
        if is_next {
            self.field = Field::default();
            self.fetch_pictures(app);
        }
    }

    fn is_typing(&self) -> bool {
        self.view.question.kind != QuestionKind::Choice
            && self.view.reveal().is_none()
            && !self.leaving
    }

    fn type_in(&mut self, app: &mut App, input: Input) {
        let question = &self.view.question;
        self.problem = None;
        match input {
            Input::Enter => match kinds::response(
                &self.field.text,
                question.kind,
                question.options.len(),
                app.words(),
            ) {
                Ok(response) => self.play(app, Move::Respond(response)),
                Err(problem) => self.problem = Some(problem),
            },
            Input::Pick(option) => self.field.text.extend([hotseat_rules::letter(option), ' ']),
            input => drop(self.field.input(input)),
        }
    }

    fn results(&self, app: &mut App) -> Flow<Box<dyn Scene>> {
        let (summary, kind) = (self.view.summary.clone(), self.session.kind());
        let share = app.share(&summary)?;
        app.parting = share.clone().or(app.parting.take());
        let mut results = Results::new(app, &self.session, move |canvas, column, y| {
            let y =
                canvas.announce(column, y + 1, &phrases::round_result(&summary, kind), STRONG) + 1;
            let Some(share) = &share else { return track(canvas, column, y, &summary, None) };
            let y = widgets::panel(
                canvas,
                column.centered(52),
                y,
                &msg!("daily-share-title"),
                |canvas, inner, y| canvas.centered(inner, y, share, TEXT),
            );
            canvas.announce(column, y, &msg!("daily-share-on-exit"), MUTED) + 1
        })?;
        results.review = self.view.review.clone();
        results.again = self.deal.clone().map(|deal| -> super::results::Again {
            Box::new(move |app| begin(app, Rc::clone(&deal)))
        });
        Ok(Box::new(results))
    }
}

/// A mark for each question: right, wrong, the present one, or still to come.
fn track(
    canvas: &mut Canvas,
    column: Column,
    y: u16,
    summary: &Summary,
    present: Option<usize>,
) -> u16 {
    let count = summary.questions as u16;
    let step = (column.width / count).clamp(1, 3);
    let start = column.centered(step * (count - 1) + 1).x;
    for (index, x) in (0..summary.questions).zip((start..).step_by(step.into())) {
        let (mark, style) = match summary.marks.get(index) {
            Some(true) => ("✓", GOOD),
            Some(false) => ("✗", BAD),
            None if present == Some(index) => ("●", ACCENT),
            None => ("·", MUTED),
        };
        canvas.put(x, y, mark, style);
    }
    y + 1
}

impl Scene for Questions {
    fn title(&self) -> Message {
        phrases::game_name(self.session.kind())
    }

    fn draw(&self, canvas: &mut Canvas) {
        let View { number, question, summary, .. } = &self.view;
        let column = canvas.page.inset(2).centered(96);
        // Pictures want every row.
        let top = if question.call.is_some() || question.media.is_some() {
            0
        } else {
            canvas.height / 10
        };
        let y = canvas.announce(column, top, &phrases::round_progress(&self.view), ACCENT);
        let y = track(canvas, column, y, summary, Some(number - 1));
        let marks = self
            .view
            .reveal()
            .map_or(Marks { selected: self.chooser.selected, ..Marks::default() }, Marks::of);
        let mut top = widgets::question(canvas, column, y + 1, question, marks);
        if let Some(how) = kinds::how_to_answer(question.kind, question.options.len()) {
            top = self.field.draw(canvas, column.centered(60), top, self.is_typing());
            if self.is_typing() {
                let (note, style) =
                    self.problem.as_ref().map_or((&how, MUTED), |problem| (problem, BAD));
                canvas.announce(column, top, note, style);
            }
        }
        let end = match self.view.reveal() {
            _ if self.leaving => canvas.announce(column, top + 1, &msg!("round-leave"), ACCENT),
            Some(reveal) => {
                let (verdict, style) = if reveal.is_right {
                    (msg!("verdict-correct"), GOOD)
                } else if reveal.is_near {
                    (msg!("answer-near"), ACCENT)
                } else {
                    (msg!("verdict-wrong"), BAD)
                };
                let y = canvas.announce(column, top + 1, &verdict, style);
                widgets::explanation(canvas, column.inset(2), y, reveal)
            }
            None => return,
        };
        canvas.keep_in_sight(column.rows(top, end - top));
    }

    fn keys(&self) -> Vec<KeyHint> {
        let mut keys = match self.view.reveal() {
            _ if self.leaving => return KeyHint::confirming(msg!("key-stop")),
            None if self.is_typing() => {
                return vec![
                    KeyHint::new(Input::Enter, msg!("key-lock-in")),
                    KeyHint::new(Input::Esc, msg!("key-stop")),
                ];
            }
            Some(_) => {
                let count =
                    self.view.may_count.then(|| KeyHint::new(Input::Char('c'), msg!("key-count")));
                [KeyHint::new(Input::Enter, msg!("key-continue"))]
                    .into_iter()
                    .chain(count)
                    .collect()
            }
            None => self.chooser.keys(self.view.question.options.len()),
        };
        keys.extend((!self.view.over).then(|| KeyHint::new(Input::Char('q'), msg!("key-stop"))));
        keys
    }

    fn input(&mut self, app: &mut App, input: Input) -> Flow<Go> {
        match input.plain() {
            _ if self.is_typing() && input != Input::Esc => self.type_in(app, input),
            Input::Char('c') if self.view.may_count && !self.leaving => self.play(app, Move::Count),
            _ if std::mem::take(&mut self.leaving) => {
                if input.confirms() {
                    self.play(app, Move::Quit);
                    return self.results(app).map(Go::Replace);
                }
            }
            Input::Enter | Input::Esc | Input::Char(' ' | 'q') if self.view.over => {
                return self.results(app).map(Go::Replace);
            }
            // The challenge waits, so there is nothing to ask about.
            Input::Esc | Input::Char('q') if self.view.summary.day.is_some() => {
                return Ok(Go::Done(msg!("daily-kept")));
            }
            Input::Esc | Input::Char('q') => self.leaving = true,
            Input::Enter | Input::Char(' ') if self.view.reveal().is_some() => {
                self.play(app, Move::Next);
                if self.view.over {
                    return self.results(app).map(Go::Replace);
                }
            }
            _ if self.view.reveal().is_some() => {}
            _ => {
                let options: Vec<usize> = (0..self.view.question.options.len()).collect();
                let locked = self.chooser.input(input, &self.view.question, &options);
                // A card is slapped, with no second thought.
                let is_slap = matches!(input.plain(), Input::Pick(_) | Input::Char('a'..='f'));
                let slapped = if is_slap && self.view.question.call.is_some() {
                    self.chooser.selected
                } else {
                    None
                };
                if let Some(option) = locked.or(slapped) {
                    self.play(app, Move::Answer(option));
                }
            }
        }
        Ok(Go::Stay)
    }

    fn leave(&mut self, app: &mut App) {
        self.play(app, Move::Quit);
    }
}
