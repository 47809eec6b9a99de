//! Line mode: for pipes, screen readers and scripts. It only ever adds lines.

mod cards;
mod console;
mod input;
mod menu;
mod number;
mod quiz;
mod round;

use hotseat_content::{msg, text};
use hotseat_play::{Session, phrases};
use hotseat_rules::{Game, Kind};

use crate::app::App;
use crate::records;
use crate::resume::Resumed;
use crate::start::{Destination, Start};
use crate::stop::Flow;
pub(crate) use cards::card_menu;
pub use console::Console;
use console::LinePrompt;
pub(crate) use console::{BAD, GOOD, STRONG};
use hotseat_content::Message;
pub(crate) use input::Input;
pub(crate) use quiz::aids;
pub(crate) use quiz::host::rungs;

/// Goes where a menu leads, and returns any last words, which have been shown.
pub type GoTo = fn(Destination, Console<'_>) -> Flow<Option<Message>>;

pub fn run(app: &mut App, start: Start, go: GoTo) -> Flow {
    let mut console = Console::new(app);
    let played = begin(&mut console, start, go);
    let flushed = console.flush();
    played.and(flushed)
}

fn begin(console: &mut Console<'_>, start: Start, go: GoTo) -> Flow {
    match start {
        Start::Menu => menu::run(console, go),
        Start::Quiz(choices) => quiz::run(console, &choices),
        Start::Cards(args) if let Some(calling) = args.find => round::find(console, &args, calling),
        Start::Run(choices) => round::run(console, &choices),
        Start::Cards(args) => cards::run(console, &args),
        Start::Number(args) => number::run(console, &args),
        Start::Daily => round::daily(console),
        Start::Practice => round::practice(console),
        Start::Resume(kind) => resume(console, kind),
    }
}

fn resume(console: &mut Console<'_>, kind: Option<Kind>) -> Flow {
    let name = console.app.default_name();
    let game = console.app.interrupted(kind)?;
    console.heading(&msg!("resume-welcome", name = name, game = phrases::game_name(game.kind)));
    match console.app.resume(&game)? {
        Resumed::Quiz(session) => quiz::play(console, session),
        Resumed::Cards(session) => cards::play(console, session),
        Resumed::Number(session) => number::play(console, session),
        Resumed::Round(session) => round::play(console, session),
    }
}

impl Console<'_> {
    /// Asks for the name, once a run, unless `--player` gave it.
    fn meet_player(&mut self) -> Flow {
        if self.app.named.is_none() {
            let last = self.app.default_name();
            let asked = LinePrompt::free(msg!("name-prompt", last = &last), msg!("name-help"));
            let name = self.ask(&asked, |typed| match typed.trim() {
                "" => Ok(last.clone()),
                _ => text::name(typed),
            })?;
            self.app.sign_in(&name)?;
            self.app.named = Some(name);
        }
        Ok(())
    }

    fn mention_suspended(&mut self, kind: Kind) -> Flow {
        if self.app.resumable(Some(kind))?.is_some() {
            self.say(&msg!("resume-waiting", game = kind.code()));
        }
        Ok(())
    }

    /// Plays one game after another for as long as the player says yes.
    fn repeat(&mut self, mut game: impl FnMut(&mut Self) -> Flow) -> Flow {
        let asked = LinePrompt::new(msg!("again-prompt"), msg!("again-help"));
        loop {
            game(self)?;
            self.gap();
            if !self.ask_yes_or_no(&asked)? {
                return Ok(());
            }
        }
    }

    /// Closes a game with the high scores of its board.
    fn high_scores<G: Game>(&mut self, session: &Session<G>) -> Flow {
        let Some(board) = session.board() else { return Ok(()) };
        let games = records::top(self.app, board, Some(session.id()))?;
        self.gap();
        for line in records::board_lines(board, &games, Some(session.id()), self.words()) {
            self.line(&line);
        }
        if let Some(note) = self.app.standing_note(session) {
            self.say(&note);
        }
        Ok(())
    }
}
