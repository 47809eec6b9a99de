//! What the host's lines do. A [`Stop::Failed`] from here is said, and the console goes on.

use hotseat_content::{Message, msg, text, typed};
use hotseat_play::Choices;
use hotseat_play::room::report;
use hotseat_protocol::room::{RoomAct, RoomOrder, RoomRequest, Teaming};
use hotseat_rules::fold;
use hotseat_rules::room::{Format, GameKind};

use super::Host;
use super::words::Word;
use crate::room::moves;
use crate::stop::{Flow, Stop};
use crate::vocabulary;

/// An order, and what to say once it is carried out if the view will not show it.
pub(super) type Instruction = (RoomOrder, Option<Message>);

pub(super) fn usage(example: &str) -> Message {
    msg!("desk-usage", example = example)
}

impl Host<'_, '_> {
    pub(super) fn obey(&mut self, typed: &str) -> Flow {
        let (first, rest) = moves::split(typed);
        let (view, words) = (&self.client.view, self.client.dialogue.console.words());
        let (order, done) = if first.is_empty() {
            (RoomOrder::Step, None)
        } else if let Some(query) = moves::query(typed) {
            query(&mut self.client.dialogue.console, view);
            return Ok(());
        } else if let Some(act) = moves::of_contestant(typed) {
            moves::check_allowed(&act, view)?;
            for_contestant(act)
        } else if vocabulary::option(typed).is_some() && view.contest.is_some() {
            for_contestant(moves::answer(typed, view, 0, words)?)
        } else {
            let unknown = || msg!("desk-unknown", typed = text::excerpt(typed));
            let Some(instruction) =
                self.instruction(Word::find(first).ok_or_else(unknown)?, rest)?
            else {
                return Ok(());
            };
            instruction
        };
        if self.order(order)? {
            done.inspect(|done| self.client.say(done));
        }
        Ok(())
    }

    /// `None` for a word that has done its work already.
    fn instruction(&mut self, word: Word, rest: &str) -> Flow<Option<Instruction>> {
        let (view, words) = (&self.client.view, self.client.dialogue.console.words());
        let name = |example| text::name(rest).map_err(|_| usage(example));
        Ok(Some(match word {
            Word::Next => (RoomOrder::Next, None),
            Word::Reveal => (RoomOrder::Reveal, None),
            Word::Skip => (RoomOrder::Skip, Some(msg!("desk-skipped"))),
            Word::Pause(paused) => (RoomOrder::Pause { paused }, None),
            Word::Finish => (RoomOrder::Finish, None),
            Word::Reopen => (RoomOrder::End { ended: false }, Some(msg!("desk-unlocked"))),
            Word::Clip => (RoomOrder::Clip, None),
            Word::Simulate => (RoomOrder::Simulate, None),
            Word::Lock(true) => (RoomOrder::Lock { locked: true }, Some(msg!("desk-locked"))),
            Word::Lock(false) => (RoomOrder::Lock { locked: false }, Some(msg!("desk-unlocked"))),
            Word::Void(void) => {
                let question = if rest.is_empty() { None } else { Some(self.question(rest)?) };
                let done = if void { msg!("desk-voided") } else { msg!("desk-unvoided") };
                (RoomOrder::Void { question, void }, Some(done))
            }
            Word::Remark => self.remark(rest)?,
            Word::Accept(accept) => super::points::accept(rest, accept)?,
            Word::Display => (RoomOrder::Display { text: rest.to_owned(), on: true }, None),
            Word::Judge(right) => (RoomOrder::Judge { right, question: None, name: None }, None),
            Word::Buzz => (
                RoomOrder::For {
                    name: Some(name("buzz Ann")?),
                    question: None,
                    act: RoomAct::Buzz { clock: None },
                },
                None,
            ),
            Word::Wager => super::points::wager(rest)?,
            Word::Joker => super::points::joker(rest)?,
            Word::Award => super::points::award(rest)?,
            Word::Total => super::points::total(rest)?,
            Word::TieBreak => (RoomOrder::TieBreak, None),
            Word::Speed => {
                let on = switch(rest).ok_or_else(|| usage("speed on, speed off"))?;
                let done = if on { msg!("desk-speed-on") } else { msg!("desk-speed-off") };
                (RoomOrder::Speed { on }, Some(done))
            }
            Word::Teams => teams(rest)?,
            Word::Kick => {
                let name = name("kick Ann")?;
                (RoomOrder::Remove { name: name.clone() }, Some(msg!("desk-removed", name = name)))
            }
            Word::KickTogether { idle } => {
                return self.kick_together(name("kick-all Ann")?, idle).map(|()| None);
            }
            Word::Admit(admit) => {
                let done = if admit { msg!("desk-admitted") } else { msg!("desk-refused") };
                (RoomOrder::Admit { name: text::name(rest).ok(), admit }, Some(done))
            }
            Word::Screen => {
                let on = switch(rest).ok_or_else(|| usage("ask on, ask off"))?;
                (RoomOrder::Screen { on }, (!on).then(|| msg!("desk-screening-off")))
            }
            Word::Hint => return self.hint(name("hint Ann")?).map(|()| None),
            Word::Add => (RoomOrder::Add { name: name("add Ann")? }, Some(msg!("desk-added"))),
            Word::Back => {
                let name = text::name(rest).ok();
                (RoomOrder::TakeBack { name, question: None }, Some(msg!("desk-taken-back")))
            }
            Word::Clear => self.clear(rest)?,
            Word::Pick => (RoomOrder::Pick { name: name("pick Ann")? }, None),
            Word::Ring => for_contestant(RoomAct::Ring { name: name("ring Ann")? }),
            Word::Advise => for_contestant(moves::advice(rest, view, words)?),
            Word::Hands => self.hands(rest)?,
            Word::Reseat => super::roster::reseat(name("reseat Ann")?, &view.room.join_url)?,
            Word::Free => (RoomOrder::Free { name: name("free Ann")? }, Some(msg!("desk-freed"))),
            Word::Scan => return self.scan(rest).map(|()| None),
            Word::Rename => super::roster::rename(rest)?,
            Word::Assign { past } => super::roster::assign(rest, past)?,
            Word::Extra => super::roster::extra(rest)?,
            Word::Level => super::roster::level(rest, words)?,
            Word::Set if !rest.is_empty() => {
                (RoomOrder::Set { set: rest.to_owned() }, Some(msg!("desk-set", set = rest)))
            }
            Word::Set => return self.sets().map(|()| None),
            Word::Enter => return self.enter(rest).map(|()| None),
            Word::Players => return self.players().map(|()| None),
            Word::Peek => return self.peek().map(|()| None),
            Word::Address => return self.address(rest).map(|()| None),
            Word::Again => return self.play(&Choices::default()).map(|()| None),
            Word::New => return self.play(&new_game(rest)?).map(|()| None),
            Word::End => return self.end().map(|()| None),
            Word::Help => {
                let help = words.say(&msg!("desk-help"));
                help.lines().for_each(|line| self.client.console().prose(line));
                return Ok(None);
            }
            Word::Quit => return Err(Stop::Quit),
        }))
    }

    /// The room's own number for the question that has this one in the report; with none, for the last.
    pub(super) fn question(&mut self, typed: &str) -> Flow<u32> {
        let (code, last) = (self.client.view.room.code.clone(), self.client.view.scene.question);
        if typed.is_empty() {
            return Ok(last);
        }
        let report = self
            .client
            .console()
            .app
            .with_store(async |store, _| report::stored(store, &code).await)?;
        let mut numbers: Vec<u32> =
            report.iter().flat_map(|it| &it.questions).map(|it| it.question).collect();
        let is_open = self.client.view.question.is_some() || self.client.view.race.is_some();
        if numbers.is_empty() || (is_open && numbers.last() != Some(&last)) {
            numbers.push(last);
        }
        Ok(numbers[typed::count(typed, numbers.len() as u32)? as usize - 1])
    }

    /// `b`, or `a c`, for the last question; `3 b` for the third of the report; `= Paris` or
    /// `3 = Paris` for a written one.
    fn remark(&mut self, rest: &str) -> Flow<Instruction> {
        if let Some((number, text)) = rest.split_once(['=', '＝']) {
            let (question, text) = (self.question(number.trim())?, Some(text.to_owned()));
            return Ok((
                RoomOrder::Remark { question, right: Vec::new(), text },
                Some(msg!("desk-remarked")),
            ));
        }
        let (first, others) = moves::split(rest);
        let (number, letters) =
            if typed::integer(first).is_ok() { (first, others) } else { ("", rest) };
        let question = self.question(number)?;
        let right = moves::options(letters)
            .ok_or_else(|| usage("remark b, remark 3 a c, remark = Paris"))?;
        Ok((RoomOrder::Remark { question, right, text: None }, Some(msg!("desk-remarked"))))
    }

    fn peek(&mut self) -> Flow {
        if self.client.call(|id| RoomRequest::Peek { id, show: true, name: None })? {
            let key = self.client.view.key.clone();
            self.client.call(|id| RoomRequest::Peek { id, show: false, name: None })?;
            let key = key.ok_or_else(|| msg!("tell-no-question"))?;
            [key.said]
                .iter()
                .chain(&key.explanation)
                .for_each(|it| self.client.console().quote(it));
        }
        Ok(())
    }

    /// A count for each option that stands, in their order.
    fn hands(&self, rest: &str) -> Result<Instruction, Message> {
        let (view, folded) = (&self.client.view, fold(rest));
        let standing = view.standing();
        let typed = folded.split([' ', ',', '、']).filter(|count| !count.is_empty());
        let typed: Option<Vec<u32>> = typed.map(|count| count.parse().ok()).collect();
        let letters = moves::letters(&standing, self.client.dialogue.console.words());
        let typed = typed.filter(|typed| typed.len() == standing.len()).ok_or_else(|| {
            if standing.is_empty() {
                msg!("tell-no-question")
            } else {
                msg!("desk-hands", letters = letters)
            }
        })?;
        let count = |option| standing.iter().position(|&it| it == option).map_or(0, |at| typed[at]);
        let options = view.question.as_ref().map_or(0, |question| question.options.len());
        Ok((RoomOrder::Hands { counts: (0..options).map(count).collect() }, None))
    }

    fn sets(&mut self) -> Flow {
        let sets = self.client.view.console.as_ref().filter(|console| !console.sets.is_empty());
        for set in &sets.ok_or_else(|| msg!("desk-no-sets"))?.sets {
            self.client.dialogue.console.say(&msg!(
                "desk-set-left",
                set = &set.name,
                left = set.left
            ));
        }
        Ok(())
    }

    /// Shows the way in again, after changing to the address of this number, if one is given.
    fn address(&mut self, rest: &str) -> Flow {
        let addresses = self.client.view.console.as_ref().map_or(&[][..], |it| &it.addresses);
        if !rest.is_empty() {
            let url = match typed::count(rest, addresses.len() as u32) {
                Ok(number) => addresses[number as usize - 1].clone(),
                Err(_) => rest.trim_end_matches('/').to_owned(),
            };
            if !self.order(RoomOrder::Address { url })? {
                return Ok(());
            }
        }
        self.announcer.show_way_in(self.client.dialogue, &self.client.view);
        Ok(())
    }

    fn play(&mut self, choices: &Choices) -> Flow {
        let notices = (self.next_game)(self.client.console().app, choices)?;
        // The next line must find the new game.
        self.wait_for_current_view()?;
        notices.iter().for_each(|notice| self.client.say(notice));
        Ok(())
    }
}

fn for_contestant(act: RoomAct) -> Instruction {
    (RoomOrder::For { name: None, question: None, act }, None)
}

fn switch(typed: &str) -> Option<bool> {
    vocabulary::find(typed, &[(msg!("word-on"), true), (msg!("word-off"), false)])
}

fn teams(rest: &str) -> Result<Instruction, Message> {
    let names = rest.split([',', '、']).map(str::trim).filter(|name| !name.is_empty());
    let names: Vec<String> = names.map(str::to_owned).collect();
    let (teaming, teams, done) = match names.len() {
        _ if switch(rest) == Some(false) => (Teaming::Alone, Vec::new(), msg!("desk-teams-off")),
        _ if vocabulary::is(rest, &msg!("word-shared")) => {
            (Teaming::Shared, Vec::new(), msg!("desk-teams-shared"))
        }
        2.. => (Teaming::Average, names, msg!("desk-teams-average")),
        _ => return Err(usage("teams Red, Blue; teams shared; teams off")),
    };
    Ok((RoomOrder::Teams { teaming, teams }, Some(done)))
}

fn new_game(rest: &str) -> Result<Choices, Message> {
    let games = [
        (msg!("word-quiz"), (GameKind::Quiz, Format::Everyone)),
        (msg!("word-show"), (GameKind::Quiz, Format::Show)),
        (msg!("word-cards"), (GameKind::Cards, Format::Everyone)),
        (msg!("word-number"), (GameKind::Number, Format::Everyone)),
    ];
    let (game, format) = vocabulary::find(rest, &games)
        .ok_or_else(|| usage("new quiz, new show, new cards, new number"))?;
    Ok(Choices { game: Some(game), format: Some(format), ..Choices::default() })
}
