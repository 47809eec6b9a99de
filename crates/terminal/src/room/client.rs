//! A stay in a room: its news is told as it comes, and each request waits for its answer.

use std::time::Duration;

use hotseat_content::{Message, msg};
use hotseat_protocol::room::{CloseReason, Code, Problem, RoomClosed, RoomHello, RoomRequest};

use super::dialogue::Dialogue;
use super::link::{Link, News};
use super::tell::Narrator;
use super::view::{View, has_answered};
use crate::address::Address;
use crate::line::{Console, GOOD};
use crate::stop::{Flow, Stop};

pub(super) struct Client<'d, 'a> {
    pub dialogue: &'d mut Dialogue<'a>,
    pub view: View,
    pub online: bool,
    pub narrator: Narrator,
    /// Why the room has let a player go. It comes with a [`Stop::Quit`].
    pub farewell: Option<Message>,
    link: Link,
    /// False once the link has given up.
    linked: bool,
    /// The last reason that was given for the link's being down.
    told: String,
    requests: u32,
    ack: Option<Option<Problem>>,
}

/// The link and its first view, or the server's reason for refusing.
pub(super) fn connect(
    dialogue: &mut Dialogue<'_>,
    address: &Address,
    hello: &RoomHello,
) -> Flow<Result<(Link, View), RoomClosed>> {
    let link = Link::open(address, hello, dialogue.waker())?;
    let (mut waiting, mut told) = (false, String::new());
    loop {
        dialogue.show(None)?;
        match link.news() {
            Some(News::View(view)) => return Ok(Ok((link, *view))),
            Some(News::Closed(closed)) => return Ok(Err(closed)),
            Some(News::Failed(problem)) => return Err(problem.into()),
            Some(News::Lost(reason)) => {
                let awaits_host =
                    reason.as_ref().is_some_and(|reason| reason.waiting == Some(true));
                if !std::mem::replace(&mut waiting, true) && !awaits_host {
                    dialogue.console.say(&msg!("tell-lost"));
                }
                tell_once(&mut dialogue.console, reason, &mut told);
            }
            Some(News::Ack(_)) => {}
            None if waiting && dialogue.is_quitting() => return Err(Stop::Quit),
            None => dialogue.listen(None)?,
        }
    }
}

/// Says why the link is down, unless that was the last reason `told`.
fn tell_once(console: &mut Console<'_>, reason: Option<RoomClosed>, told: &mut String) {
    if let Some(RoomClosed { message, .. }) = reason.filter(|reason| reason.message != *told) {
        console.prose(&message);
        *told = message;
    }
}

pub(super) fn reason(closed: &RoomClosed) -> Message {
    msg!("verbatim", text = &closed.message)
}

impl<'d, 'a> Client<'d, 'a> {
    /// Begins by telling how things stand.
    pub(super) fn new(dialogue: &'d mut Dialogue<'a>, link: Link, view: View) -> Client<'d, 'a> {
        let mut narrator = Narrator::default();
        greet(&mut dialogue.console, &view);
        narrator.tell(&mut dialogue.console, None, &view);
        Client {
            dialogue,
            view,
            online: true,
            narrator,
            farewell: None,
            link,
            linked: true,
            told: String::new(),
            requests: 0,
            ack: None,
        }
    }

    pub(super) fn console(&mut self) -> &mut Console<'a> {
        &mut self.dialogue.console
    }

    pub(super) fn say(&mut self, message: &Message) {
        self.dialogue.console.say(message);
    }

    pub(super) fn is_linked(&self) -> bool {
        self.linked
    }

    /// Tells all the news that has come.
    pub(super) fn catch_up(&mut self) -> Flow {
        loop {
            if let Some(you) = &self.view.you
                && self.view.room.ended
            {
                let score = self.dialogue.console.words().number(you.score);
                self.farewell = Some(msg!("seat-ended", score = score, rank = you.rank));
                return Err(Stop::Quit);
            }
            let news = self.link.news();
            self.linked &= !matches!(news, Some(News::Closed(_) | News::Failed(_)));
            match news {
                None => return Ok(()),
                Some(News::View(view)) => self.see(*view),
                Some(News::Ack(problem)) => self.ack = Some(problem),
                Some(News::Lost(reason)) => {
                    if std::mem::take(&mut self.online) {
                        self.say(&msg!("tell-lost"));
                        self.told.clear();
                    }
                    tell_once(&mut self.dialogue.console, reason, &mut self.told);
                }
                Some(News::Closed(closed)) => match closed.reason {
                    CloseReason::Removed | CloseReason::Replaced => {
                        self.farewell = Some(reason(&closed));
                        return Err(Stop::Quit);
                    }
                    _ => return Err(reason(&closed).into()),
                },
                Some(News::Failed(problem)) => return Err(problem.into()),
            }
        }
    }

    fn see(&mut self, view: View) {
        let mut old = std::mem::replace(&mut self.view, view);
        if self.view.you.is_some() && old.scene.question != self.view.scene.question {
            self.dialogue.forget_stray_typing();
        }
        if !std::mem::replace(&mut self.online, true) {
            greet(&mut self.dialogue.console, &self.view);
            // Whoever returns is told again what is asked, and what they have answered.
            if self.view.is_open() {
                (old.parts.question, old.parts.race) = (None, None);
            }
            if has_answered(&self.view) && old.scene.question == self.view.scene.question {
                old.parts
                    .yours
                    .iter_mut()
                    .for_each(|yours| (yours.answer, yours.text) = Default::default());
            }
            if self.view.you.is_none() {
                self.say(&msg!("desk-back"));
            }
        }
        self.narrator.tell(&mut self.dialogue.console, Some(&old), &self.view);
    }

    /// Waits for a line, news, the next second of a clock on show, or the end of `patience`.
    pub(super) fn wait(&mut self, patience: Option<Duration>) -> Flow {
        let ticking = self.dialogue.is_live() && self.view.clock.is_some_and(|clock| clock.running);
        let left = self.view.time_left().filter(|left| ticking && !left.is_zero());
        let tick = left.map(|left| Duration::from_millis(u64::from(left.subsec_millis()) + 1));
        self.dialogue.listen(patience.into_iter().chain(tick).min())
    }

    /// Sends a request, given its id, and says why if it is refused. True once it is stored.
    pub(super) fn call(&mut self, request: impl FnOnce(u32) -> RoomRequest) -> Flow<bool> {
        self.requests += 1;
        let request = request(self.requests);
        let mut repeat = request.clone();
        // An order that was carried out just before the link fell must not be carried out twice.
        if let RoomRequest::Order { prompt, .. } = &mut repeat {
            *prompt = Some(self.view.scene.prompt);
        }
        self.link.send(&request, &repeat);
        loop {
            self.catch_up()?;
            if let Some(problem) = self.ack.take() {
                if let Some(problem) = problem.as_ref().filter(|it| it.code != Code::Stale) {
                    self.console().prose(&problem.message);
                }
                return Ok(problem.is_none());
            }
            if !self.online && self.dialogue.is_quitting() {
                return Err(Stop::Quit);
            }
            self.dialogue.show(None)?;
            self.dialogue.listen(None)?;
        }
    }
}

fn greet(console: &mut Console<'_>, view: &View) {
    if let Some(you) = &view.you {
        let seat = msg!("seat-seated", code = &view.room.code, name = &you.name);
        console.styled(GOOD, &console.app.say(&seat), "");
        if you.late == Some(true) {
            console.say(&msg!("room-joined-late"));
        }
    }
}
