//! A room's game as a request chooses it. Banks, decks and ladders are named by id, never by path.

use std::sync::Arc;

use hotseat_content::bank::builtin;
use hotseat_content::{Message, msg, typed};
use hotseat_play::board::Timer;
use hotseat_play::room::Settings;
use hotseat_play::{ById, Choices};
use hotseat_protocol::Code;
use hotseat_protocol::room::RoomChoices;
use hotseat_rules::room::GameKind;
use hotseat_store::{Member, Sharing, StoredRoom};

use super::setup::check_choices;
use super::{banks, classes, decks, ladders};
use crate::error::{Fail, Reply, not_found};
use crate::limits::MOST_TRIES;
use crate::visit::Visit;

/// Hosting shows a bank's answers, so the right to it is checked whenever one is used: it must be the
/// caller's, or the room's or its host's, or its owner must let others host it now.
pub(super) async fn check_banks(
    visit: &Visit,
    member: Option<&Member>,
    room: Option<&StoredRoom>,
    ids: &[String],
) -> Reply<()> {
    for id in ids {
        let Some(bank) = visit.store().bank(id).await? else { continue };
        let is_rooms =
            |room: &StoredRoom| bank.owner == room.host || bank.owner.as_ref() == Some(&room.id);
        if bank.sharing < Sharing::Host
            && !banks::is_own(&bank, member)
            && !room.is_some_and(is_rooms)
        {
            return Err(Fail::new(Code::Forbidden, msg!("room-bank-not-for-hosting")));
        }
    }
    Ok(())
}

/// Finds what the request names, and checks that it is the caller's to choose. What the room has already, in its
/// `settings`, needs no session, so a console on a phone can keep it.
pub(super) async fn resolve(
    visit: &Visit,
    member: Option<&Member>,
    room: Option<&StoredRoom>,
    asked: RoomChoices,
    settings: &Settings,
) -> Reply<Choices> {
    let (ladder, deck) = (asked.ladder.clone(), asked.deck.clone());
    let mut choices = unchecked(asked)?;
    let (ids, categories) = (choices.bank_ids(), choices.categories.len() + choices.without.len());
    check_choices(ids.len(), categories)?;
    for id in ids.iter().filter(|id| *id != builtin::NAME && !settings.banks.contains(id)) {
        banks::playable(visit, member, id).await?;
    }
    if settings.next_game(choices.game, choices.format) == GameKind::Quiz || categories > 0 {
        check_banks(visit, member, room, if ids.is_empty() { &settings.banks } else { &ids })
            .await?;
    }
    if let Some(id) = ladder.filter(|id| *id != settings.ladder.0) {
        let (_, rules) = ladders::find(visit, member, &id).await?;
        choices.by_id.ladder = Some((id, rules));
    }
    if let Some(id) = deck.filter(|id| *id != settings.deck.0) {
        let (_, cards, is_builtin) = decks::find(visit, member, &id).await?;
        choices.by_id.deck = Some((id, (!is_builtin).then(|| Arc::new(cards))));
    }
    if room.is_some() {
        // A room's class is settled when it is opened.
        choices.class = None;
    } else if let Some(id) = &choices.class {
        classes::owned_by(visit, member.ok_or_else(not_found)?, id).await?;
    }
    Ok(choices)
}

/// All but its ladder and its deck, which have to be found.
fn unchecked(asked: RoomChoices) -> Result<Choices, Message> {
    Ok(Choices {
        by_id: ById { banks: asked.banks.unwrap_or_default(), ..ById::default() },
        resets_categories: asked.categories.is_some() || asked.without.is_some(),
        class: asked.class,
        game: asked.game.map(Into::into),
        format: asked.format.map(Into::into),
        rehearsal: asked.rehearsal.unwrap_or(false),
        categories: asked.categories.unwrap_or_default(),
        without: asked.without.unwrap_or_default(),
        count: asked.questions,
        shuffle: asked.shuffle,
        timer: asked.timer.as_deref().map(Timer::typed).transpose()?,
        speed: asked.speed,
        night: asked.night,
        jokers: asked.jokers,
        level: asked.level.map(Into::into),
        region: asked.region.map(Into::into),
        find: asked.find.map(Into::into),
        look: asked.look.map(Into::into),
        tries: asked.tries.map(|tries| typed::within(tries, MOST_TRIES)).transpose()?,
        hints: asked.hints,
        range: asked.range.as_deref().map(typed::range).transpose()?,
        ..Choices::default()
    })
}
