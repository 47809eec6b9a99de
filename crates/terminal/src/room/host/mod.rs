//! The host's console in a terminal.

mod announcer;
mod cards;
mod orders;
mod points;
mod roster;
mod welcome;
mod words;

use std::convert::Infallible;
use std::time::{Duration, Instant};

use hotseat_content::{Message, msg};
use hotseat_play::Choices;
use hotseat_protocol::room::{RoomHello, RoomOrder, RoomPass, RoomPhase, RoomRequest};

use super::client::{self, Client};
use super::dialogue::Dialogue;
use crate::address::Address;
use crate::app::App;
use crate::line::Console;
use crate::stop::{Flow, Stop};
use announcer::Announcer;

/// How long the players get to hear that the room has ended.
const LAST_CALL: Duration = Duration::from_secs(1);

/// Sets up the room's next game, and returns what the host should know about it.
pub(crate) type NextGame<'s> = &'s dyn Fn(&mut App, &Choices) -> Result<Vec<Message>, Message>;

struct Host<'d, 'a> {
    client: Client<'d, 'a>,
    next_game: NextGame<'d>,
    announcer: Announcer,
}

/// `local` is where this computer reaches the server: `http://127.0.0.1:8080`.
pub fn run(app: &mut App, local: &str, pass: &RoomPass, next_game: NextGame<'_>) -> Flow {
    let mut dialogue = Dialogue::open(Console::new(app))?;
    let result = stay(&mut dialogue, local, pass, next_game);
    dialogue.close(result)
}

fn stay(
    dialogue: &mut Dialogue<'_>,
    local: &str,
    pass: &RoomPass,
    next_game: NextGame<'_>,
) -> Flow {
    let address = Address::parse(&format!("{local}/{}", pass.code))?;
    let hello =
        RoomHello::Console { token: pass.token.clone(), lang: dialogue.console.words().0.into() };
    let (link, view) =
        client::connect(dialogue, &address, &hello)?.map_err(|closed| client::reason(&closed))?;
    welcome::welcome(dialogue, local, pass, &view);
    let mut host = Host {
        announcer: Announcer::new(&view),
        client: Client::new(dialogue, link, view),
        next_game,
    };
    let Err(stop) = host.take_orders();
    if matches!(stop, Stop::Quit | Stop::Interrupted) {
        let ended = host.client.view.room.ended;
        let console = host.client.console();
        console.gap();
        if !ended {
            console.line(&console.app.say(&msg!("desk-resume", code = &pass.code)));
        }
        console.line(&console.app.say(&msg!("desk-report", code = &pass.code)));
    }
    Err(stop)
}

impl Host<'_, '_> {
    fn take_orders(&mut self) -> Flow<Infallible> {
        loop {
            self.client.catch_up()?;
            let patience = self.announcer.announce(self.client.dialogue, &self.client.view);
            let prompt = self.prompt();
            self.client.dialogue.show(Some(&prompt))?;
            match self.client.dialogue.take()? {
                Some(typed) => match self.obey(&typed) {
                    Err(Stop::Failed(problem)) if self.client.is_linked() => {
                        self.client.say(&problem)
                    }
                    other => other?,
                },
                None => self.client.wait(patience)?,
            }
        }
    }

    fn prompt(&self) -> Message {
        let view = &self.client.view;
        let step = match &view.console {
            Some(console) if console.step.is_some() => {
                msg!("desk-prompt", step = &console.step_said)
            }
            _ if view.scene.phase == RoomPhase::Podium => {
                msg!("desk-prompt-over")
            }
            Some(console) => msg!("verbatim", text = &console.step_said),
            None => msg!("verbatim", text = ""),
        };
        if !self.client.dialogue.is_live() {
            return step;
        }
        let step = match announcer::count(view) {
            Some(count) => msg!("desk-counted", count = count, prompt = step),
            None => step,
        };
        match view.seconds_left() {
            Some(seconds) => msg!("tell-timed", prompt = step, seconds = seconds),
            None => step,
        }
    }

    /// An ack comes after the view that is current, so any request that changes nothing will do.
    fn wait_for_current_view(&mut self) -> Flow {
        self.find("", 0).map(drop)
    }

    /// True once the order is carried out.
    fn order(&mut self, order: RoomOrder) -> Flow<bool> {
        let closes =
            matches!(order, RoomOrder::Next | RoomOrder::Finish | RoomOrder::End { ended: true });
        if closes && self.client.view.contest.is_some() {
            // A lock-in that the contestant has seen stored may still be on its way here.
            self.wait_for_current_view()?;
        }
        let view = &self.client.view;
        let beat = Some(view.scene.prompt);
        let decided = view.contest.as_ref().is_none_or(|contest| contest.locked.is_some());
        // These would pass over the reveal, and the players would never hear their verdicts.
        if closes && decided && view.is_open() && !view.holds_answers() {
            self.client.call(|id| RoomRequest::Order {
                id,
                prompt: beat,
                order: RoomOrder::Reveal,
            })?;
        }
        // Enter does what the prompt said, or nothing. A word means the same at any beat.
        let prompt = if matches!(order, RoomOrder::Step) { beat } else { None };
        self.client.call(|id| RoomRequest::Order { id, prompt, order })
    }

    fn end(&mut self) -> Flow {
        let at_podium = self.client.view.scene.phase == RoomPhase::Podium;
        if !self.order(RoomOrder::End { ended: true })? {
            return Ok(());
        }
        let Client { dialogue, view, narrator, .. } = &mut self.client;
        if at_podium {
            narrator.podium(&mut dialogue.console, view);
        }
        dialogue.show(None)?;
        let deadline = Instant::now() + LAST_CALL;
        while self.client.view.tally.as_ref().is_some_and(|tally| tally.online > 0)
            && let Some(left) = deadline.checked_duration_since(Instant::now())
        {
            self.client.wait(Some(left))?;
            self.client.catch_up()?;
        }
        Err(Stop::Quit)
    }
}
