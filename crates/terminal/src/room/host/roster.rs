//! The host's commands about players. A name may hold blanks, so what follows it is one word, or
//! comes after `=`.

use hotseat_content::{Message, Words, msg, text, typed};
use hotseat_protocol::room::{RoomOrder, RoomPhase, RoomRequest, RoomShared, Roster, RosterSeat};
use hotseat_rules::{Level, fold};

use super::Host;
use super::orders::{Instruction, usage};
use crate::records::{Align, Table};
use crate::room::moves;
use crate::stop::Flow;

/// A name, and what follows it.
pub(super) fn pair<'t>(rest: &'t str, example: &str) -> Result<(String, &'t str), Message> {
    let apart = rest
        .rsplit_once(" = ")
        .or_else(|| rest.rsplit_once(['=', '＝']).filter(|it| !it.0.is_empty()));
    let (name, after) =
        apart.or_else(|| rest.rsplit_once(char::is_whitespace)).ok_or_else(|| usage(example))?;
    Ok((text::name(name)?, after.trim()))
}

pub(super) fn rename(rest: &str) -> Result<Instruction, Message> {
    let (name, to) = pair(rest, "rename Ann = Ann Lee")?;
    let done = msg!("desk-renamed", name = &name, to = to);
    Ok((RoomOrder::Rename { name, to: text::name(to)? }, Some(done)))
}

pub(super) fn assign(rest: &str, past: bool) -> Result<Instruction, Message> {
    let (name, team) = pair(rest, "team Ann = Red")?;
    let done = msg!("desk-assigned", name = &name, team = team);
    Ok((RoomOrder::Assign { name, team: team.to_owned(), past: Some(past) }, Some(done)))
}

pub(super) fn extra(rest: &str) -> Result<Instruction, Message> {
    let (name, percent) = pair(rest, "extra Ann 150")?;
    let percent = typed::count(percent.trim_end_matches(['%', '％']), u32::MAX)
        .map_err(|_| usage("extra Ann 150"))?;
    let done = msg!("desk-extra", name = &name, percent = percent);
    Ok((RoomOrder::Extra { name, percent }, Some(done)))
}

pub(super) fn level(rest: &str, words: Words) -> Result<Instruction, Message> {
    const USAGE: &str = "level Ann child|junior|adult|expert";
    let (name, typed) = pair(rest, USAGE)?;
    let level = Level::ALL.into_iter().find(|level| level.code() == fold(typed));
    let level = level.ok_or_else(|| usage(USAGE))?;
    let done = msg!("desk-level", name = &name, level = words.level(level));
    Ok((RoomOrder::Level { name, level: Some(level.into()) }, Some(done)))
}

/// For a lost phone: whoever opens the link has the seat.
pub(super) fn reseat(name: String, join_url: &str) -> Result<Instruction, Message> {
    let token = hotseat_play::new_token()?;
    let done = msg!("desk-reseated", name = &name, url = format!("{join_url}#token={token}"));
    Ok((RoomOrder::Reseat { name, token }, Some(done)))
}

impl Host<'_, '_> {
    pub(super) fn find(&mut self, text: &str, offset: usize) -> Flow<Option<Roster>> {
        let found =
            self.client.call(|id| RoomRequest::Find { id, text: text.to_owned(), offset })?;
        Ok(if found { self.client.view.roster.clone() } else { None })
    }

    /// Every seat whose name holds the text. The roster shows only so many at a time.
    pub(super) fn seats(&mut self, text: &str) -> Flow<Vec<RosterSeat>> {
        let (mut seats, mut pages) = (Vec::new(), 0);
        while let Some(roster) = self.find(text, seats.len())?.filter(|it| !it.seats.is_empty()) {
            let overlap = seats.len().saturating_sub(roster.offset);
            seats.extend(roster.seats.into_iter().skip(overlap));
            pages += 1;
            if seats.len() >= roster.total {
                break;
            }
        }
        if pages > 1 || !text.is_empty() {
            self.find("", 0)?;
        }
        Ok(seats)
    }

    fn seat(&mut self, name: &str) -> Flow<Option<RosterSeat>> {
        Ok(self.seats(name)?.into_iter().find(|seat| fold(&seat.name) == fold(name)))
    }

    pub(super) fn players(&mut self) -> Flow {
        let mut seats = self.seats("")?;
        seats.sort_by_key(|seat| std::cmp::Reverse(seat.score));
        let console = self.client.console();
        console.say(&msg!("desk-players", count = seats.len()));
        if !seats.is_empty() {
            table(&seats, console.words()).lines().iter().for_each(|line| console.line(line));
        }
        Ok(())
    }

    /// An answer or a guess, for a player with no phone.
    pub(super) fn enter(&mut self, rest: &str) -> Flow {
        let (name, typed) = pair(rest, "enter Ann b")?;
        let attempts = self.seat(&name)?.map_or(0, |seat| seat.attempts);
        let words = self.client.console().words();
        let view = &self.client.view;
        let (question, act) = match view.scene.phase {
            RoomPhase::Checking => {
                moves::change(typed, view, words).map(|(question, act)| (Some(question), act))?
            }
            _ => (None, moves::answer(typed, view, attempts, words)?),
        };
        if self.order(RoomOrder::For { name: Some(name.clone()), question, act })? {
            let seat = self.seat(&name)?;
            self.client.say(&msg!("desk-entered", name = &name, answer = text::excerpt(typed)));
            match seat.filter(|seat| !seat.phone && seat.attempts > 0).map(|seat| seat.comment) {
                Some(Some(outcome)) => self.client.console().prose(&outcome),
                Some(None) => self.client.say(&msg!("desk-hint-how", name = name)),
                None => {}
            }
        }
        Ok(())
    }

    /// `Ann` for the last question, or `Ann = 3` for the third of the report.
    pub(super) fn clear(&mut self, rest: &str) -> Flow<Instruction> {
        let (name, number) = rest.rsplit_once(['=', '＝']).unwrap_or((rest, ""));
        let name = text::name(name).map_err(|_| usage("clear Ann, clear Ann = 3"))?;
        let (question, done) = (self.question(number.trim())?, msg!("desk-cleared", name = &name));
        Ok((RoomOrder::TakeBack { name: Some(name), question: Some(question) }, Some(done)))
    }

    /// What the last guess of a player with no phone was told. It is not shown unasked, since the TV may
    /// be showing this terminal.
    pub(super) fn hint(&mut self, name: String) -> Flow {
        self.client.call(|id| RoomRequest::Peek { id, show: true, name: Some(name.clone()) })?;
        let comment = self.seat(&name)?.and_then(|seat| seat.comment);
        self.client.console().prose(&comment.ok_or_else(|| msg!("desk-no-hint", name = name))?);
        Ok(())
    }

    /// Removes a player with all who share their address.
    pub(super) fn kick_together(&mut self, name: String, idle: bool) -> Flow {
        let count = |host: &mut Self| Flow::Ok(host.find("", 0)?.map_or(0, |roster| roster.total));
        let before = count(self)?;
        if self.order(RoomOrder::RemoveTogether { name, shared: RoomShared::Address, idle })? {
            let removed = before.saturating_sub(count(self)?);
            self.client.say(&msg!("desk-removed-together", count = removed));
        }
        Ok(())
    }
}

fn table(seats: &[RosterSeat], words: Words) -> Table {
    let columns = [(msg!("column-name"), Align::Left), (msg!("column-score"), Align::Right)];
    let mut table = Table::new(&columns, words);
    table.align.push(Align::Left);
    table.rows.extend(seats.iter().map(|seat| {
        let notes = [
            (!seat.phone).then(|| msg!("desk-no-phone")),
            (seat.phone && !seat.online).then(|| msg!("desk-away")),
            seat.answered.then(|| msg!("desk-has-answered")),
            (seat.extra != 100).then(|| msg!("desk-has-extra", percent = seat.extra)),
            seat.device
                .map(|group| msg!("desk-same-device", number = group.number, count = group.seats)),
            seat.address
                .map(|group| msg!("desk-same-address", number = group.number, count = group.seats)),
        ];
        let notes = notes.iter().flatten().map(|note| words.say(note));
        let notes = words.list(seat.team.clone().into_iter().chain(notes));
        vec![seat.name.clone(), words.number(seat.score), notes]
    }));
    table
}
