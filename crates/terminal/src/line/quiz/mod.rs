//! The quiz's turn-taking. What the host says is in [`host`].

pub(crate) mod aids;
pub(super) mod host;

use hotseat_content::bank::builtin::{self, Shows};
use hotseat_content::{Message, msg};
use hotseat_play::{Choices, Session, phrases, time_until};
use hotseat_rules::quiz::{Lifeline, Move, Phase, Quiz, View};
use hotseat_rules::{Kind, Refusal, letter};

use super::console::Console;
use crate::stop::{Flow, Stop};
use crate::{kinds, vocabulary};

#[derive(Clone, Copy)]
enum Command {
    Use(Lifeline),
    Ladder,
    Repeat,
    Time,
    Help,
    Quit,
}

fn command(typed: &str) -> Option<Command> {
    let mut commands = Vec::from(
        Lifeline::ALL.map(|lifeline| (vocabulary::lifeline(lifeline), Command::Use(lifeline))),
    );
    commands.extend([
        (msg!("word-ladder"), Command::Ladder),
        (msg!("word-repeat"), Command::Repeat),
        (msg!("word-time"), Command::Time),
        (msg!("word-help"), Command::Help),
        (msg!("word-quit"), Command::Quit),
    ]);
    vocabulary::find(typed, &commands)
}

pub(super) fn run(console: &mut Console<'_>, choices: &Choices) -> Flow {
    // A file fails before any prompt. The built-in questions wait for the player's level and region.
    let is_builtin = choices.banks.iter().all(|bank| bank == builtin::NAME);
    let (mut prepared, before) =
        (console.app.prepare(choices, Shows::Words)?, console.app.player.clone());
    console.meet_player()?;
    if is_builtin && console.app.player != before {
        prepared = console.app.prepare(choices, Shows::Words)?;
    }
    if prepared.is_straight() {
        return console.repeat(|console| super::round::straight(console, &prepared));
    }
    let mut first = true;
    console.repeat(|console| {
        let plan = console.app.deal(&prepared)?;
        if std::mem::take(&mut first) {
            host::welcome(console, plan.setup.ladder());
            console.mention_suspended(Kind::Quiz)?;
        }
        console.gap();
        plan.notices.iter().for_each(|notice| console.say(notice));
        let session = console.app.start(plan)?;
        play(console, session)
    })
}

pub(super) fn play(console: &mut Console<'_>, session: Session<Quiz>) -> Flow {
    let mut game = LineQuiz { console, session };
    let mut left = Ok(());
    let mut introduced = 0;
    loop {
        let view = game.view();
        match view.phase {
            Phase::Asking => {
                if std::mem::replace(&mut introduced, view.number) != view.number {
                    host::question(game.console, &view);
                }
                if let Err(stop) = game.turn(&view) {
                    left = Err(stop.if_leaving()?);
                    game.pass(Move::Quit);
                }
            }
            Phase::Climbed { .. } | Phase::Parting { .. } => game.pass(Move::Next),
            Phase::Over { .. } => {
                host::closing(game.console, &view);
                if let Some(level) = game.console.app.next_level(&game.session)? {
                    let earned = msg!("level-earned", level = game.console.words().level(level));
                    game.console.say(&earned);
                    game.console.say(&msg!("level-earned-command", code = level.code()));
                }
                game.console.high_scores(&game.session)?;
                return left;
            }
        }
    }
}

struct LineQuiz<'c, 'a> {
    console: &'c mut Console<'a>,
    session: Session<Quiz>,
}

impl LineQuiz<'_, '_> {
    fn view(&self) -> View {
        self.session.view(self.console.words().0)
    }

    fn play(&mut self, mv: Move) -> Result<View, Refusal> {
        self.console.app.play(&mut self.session, mv).map(|()| self.view())
    }

    /// A move whose refusal needs no words: time has run out, or there is no clock to hold.
    fn pass(&mut self, mv: Move) {
        let _ = self.play(mv);
    }

    fn turn(&mut self, view: &View) -> Flow {
        let patience = self.session.deadline().map(time_until);
        let Some(typed) = self.console.read(&host::prompt(view), patience)? else {
            self.console.app.tick(&mut self.session);
            return Ok(());
        };
        if let Some(option) = vocabulary::option(&typed) {
            return self.answer(option, view);
        }
        // In line mode nothing is ever put away, so whatever is typed next ends a pause.
        if view.is_held() {
            self.pass(Move::Release);
        }
        match command(&typed) {
            Some(Command::Quit) => return Err(Stop::Quit),
            Some(Command::Use(lifeline)) => match self.play(Move::Use(lifeline)) {
                Ok(view) => host::aid(self.console, &view),
                Err(refusal) => {
                    phrases::lifeline_refusal(lifeline, refusal)
                        .inspect(|why| self.console.say(why));
                }
            },
            Some(Command::Ladder) => self.holding(host::ladder),
            Some(Command::Help) => self.holding(host::help),
            Some(Command::Repeat) => {
                let view = self.view();
                host::question(self.console, &view);
            }
            Some(Command::Time) => self.console.say(&host::time_left(&self.view())),
            None => self.console.say(&kinds::not_understood(&typed, self.how_to_answer(view))),
        }
        Ok(())
    }

    fn holding(&mut self, show: fn(&mut Console<'_>, &View)) {
        self.pass(Move::Hold);
        let view = self.view();
        show(self.console, &view);
    }

    fn answer(&mut self, option: usize, before: &View) -> Flow {
        match self.play(Move::Answer(option)) {
            Ok(view) => {
                self.console.say(&msg!("quiz-locked", letter = letter(option)));
                self.console.pause()?;
                host::verdict(self.console, &view);
            }
            Err(Refusal::NotOffered) => {
                let advice = self.how_to_answer(before);
                self.console.say(&msg!(
                    "quiz-not-standing",
                    letter = letter(option),
                    advice = advice
                ));
            }
            Err(_) => {}
        }
        Ok(())
    }

    fn how_to_answer(&self, view: &View) -> Message {
        msg!("quiz-how-to-answer", letters = kinds::letters(&view.standing, self.console.words()))
    }
}
