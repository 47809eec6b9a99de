//! The host's commands about written answers and points.

use hotseat_content::{Message, msg, text, typed};
use hotseat_protocol::room::{RoomAct, RoomOrder};

use super::orders::{Instruction, usage};
use super::roster::pair;
use crate::room::moves;

pub(super) fn accept(text: &str, accept: bool) -> Result<Instruction, Message> {
    if text.is_empty() {
        return Err(usage("accept Shelly, reject Percy Shelley"));
    }
    let quoted = text::excerpt(text);
    let done = if accept {
        msg!("desk-accepted", text = quoted)
    } else {
        msg!("desk-rejected", text = quoted)
    };
    Ok((RoomOrder::Accept { question: None, text: text.to_owned(), accept }, Some(done)))
}

pub(super) fn joker(rest: &str) -> Result<Instruction, Message> {
    let name = text::name(rest).or(Err(usage("joker Ann")))?;
    let done = msg!("desk-joker", name = &name);
    Ok((RoomOrder::Joker { name, played: true }, Some(done)))
}

/// `Ann = -2`, and perhaps a reason.
pub(super) fn award(rest: &str) -> Result<Instruction, Message> {
    let (name, after) = pair(rest, "award Ann = 2, award Ann = -1 used a phone")?;
    let (points, reason) = moves::split(after);
    let points = typed::points(points)?;
    let done = msg!("desk-awarded", name = &name, points = format!("{points:+}"));
    Ok((RoomOrder::Award { name, points, reason: Some(reason.to_owned()) }, Some(done)))
}

/// `Ann = 7` for the latest round, or `Ann = 7 2` for the second of the report.
pub(super) fn total(rest: &str) -> Result<Instruction, Message> {
    let (name, after) = pair(rest, "total Ann = 7, total Ann = 7 2")?;
    let (points, round) = moves::split(after);
    let round = (!round.is_empty()).then(|| typed::count(round, u32::MAX)).transpose()?;
    let (points, done) = (Some(typed::points(points)?), msg!("desk-totalled", name = &name));
    Ok((RoomOrder::Total { name, round: round.map(|round| round as usize), points }, Some(done)))
}

pub(super) fn wager(rest: &str) -> Result<Instruction, Message> {
    let (name, points) = pair(rest, "wager Ann = 3")?;
    let done = msg!("desk-entered", name = &name, answer = points);
    let act = RoomAct::Wager { points: typed::points(points)? };
    Ok((RoomOrder::For { name: Some(name), question: None, act }, Some(done)))
}
