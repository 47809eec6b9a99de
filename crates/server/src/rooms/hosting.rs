//! Opening a room and setting up its games, for the terminal's host and the browser's alike.

use std::collections::HashSet;
use std::net::IpAddr;
use std::sync::Arc;

use hotseat_content::{Message, Words, msg};
use hotseat_play::room::Settings;
use hotseat_play::{Choices, class, now, phrases};
use hotseat_protocol::room::{RoomPass, room_code};
use hotseat_rules::room::{Command, GameSetup, Move, Room};
use hotseat_rules::{Dice, Table};
use hotseat_store::{Error, Store, StoredRoom};

use super::{Handle, codes};
use crate::error::{Fail, Reply, not_found};
use crate::{Server, Shared, quota, secrets};

/// What a host sets a game up with, and the dice that deal it.
pub(crate) struct Request<'a> {
    pub choices: &'a Choices,
    pub words: Words,
    pub dice: Dice,
    /// Where it came from; `None` for the terminal.
    pub address: Option<IpAddr>,
}

/// A game that its room's host has space for.
struct Weight {
    bytes: usize,
    media: Vec<String>,
}

async fn weigh(
    server: &Server,
    host: Option<&str>,
    address: Option<IpAddr>,
    game_setup: &GameSetup,
) -> Reply<Weight> {
    let bytes = serde_json::to_vec(game_setup).map_err(Error::from)?.len();
    if let Some(address) = address
        && host.is_some()
    {
        quota::check_bytes(server, host, bytes).await?;
        server.limits.room_kilobytes.spend_many(&address, (bytes / 1_000) as u32)?;
    }
    Ok(Weight { bytes, media: game_setup.media().cloned().collect() })
}

/// The move that seats the room's class as it now is, if it has one.
async fn enrolment(store: &Store, settings: &Settings) -> Reply<Option<Move>> {
    let Some(id) = &settings.class else { return Ok(None) };
    let class = store.class(id).await?.ok_or_else(not_found)?;
    Ok(Some(Move::Command { prompt: None, command: class::enrolment(&class) }))
}

pub(crate) async fn open(
    server: &Shared,
    host: Option<&str>,
    mut settings: Settings,
    Request { choices, words, mut dice, address }: Request<'_>,
) -> Reply<RoomPass> {
    let store = &server.store;
    let id = store.reserve_room(now()).await?;
    let mut notices = settings.apply(choices, store, &id, words).await?;
    let (game_setup, more) = settings.game_setup(store, host, HashSet::new(), &mut dice).await?;
    notices.extend(more);
    let Weight { bytes, media } = weigh(server, host, address, &game_setup).await?;
    let (mut table, _) = Table::<Room>::start(game_setup, dice, 0);
    if let Some(enrol) = enrolment(store, &settings).await? {
        let enrolled = table.play(table.prompt(), enrol, 0);
        enrolled.map_err(|refusal| phrases::room_refusal(refusal, None, None, words))?;
    }
    let facts = serde_json::to_string(&table.take_facts()).map_err(Error::from)?;
    let checkpoint = table.checkpoint().map_err(Error::from)?;
    let mut room = StoredRoom {
        id,
        code: codes::new_code(codes::LENGTH)?,
        host: host.map(str::to_owned),
        opened_at: now(),
        used_at: now(),
    };
    while store.room(&room.code).await?.is_some() {
        room.code = codes::new_code(codes::LENGTH)?;
    }
    store.add_room(&room, &settings.json(), &facts, &checkpoint).await?;
    store.add_to_room(&room.id, bytes, &media).await?;
    if let Some(class) = &settings.class {
        store.add_class_room(class, &room.id).await?;
    }
    let notices = notices.iter().map(|notice| words.say(notice)).collect();
    Ok(RoomPass { notices, ..pass(server, room).await? })
}

/// A further console for the room.
pub(crate) async fn pass(server: &Server, room: StoredRoom) -> Reply<RoomPass> {
    let token = hotseat_play::new_token()?;
    server.store.add_console(&room.id, &secrets::digest(&token)).await?;
    Ok(RoomPass { code: room.code, token, notices: Vec::new() })
}

pub(crate) async fn next_game(
    server: &Server,
    handle: &Handle,
    mut settings: Settings,
    Request { choices, words, mut dice, address }: Request<'_>,
) -> Reply<Vec<Message>> {
    let (store, id) = (&server.store, &handle.stored.id);
    let mut notices = settings.apply(choices, store, id, words).await?;
    let seen = handle.look(|room| room.seen()).await?;
    let (game_setup, more) =
        settings.game_setup(store, handle.stored.host.as_deref(), seen, &mut dice).await?;
    notices.extend(more);
    let Weight { bytes, media } =
        weigh(server, handle.stored.host.as_deref(), address, &game_setup).await?;
    store.add_to_room(id, bytes, &media).await?;
    let begun = handle.play(Move::Begin(Box::new(game_setup))).await?;
    begun.map_err(|refusal| phrases::room_refusal(refusal, None, None, words))?;
    store.set_room_settings(id, &settings.json()).await?;
    if let Some(enrol) = enrolment(store, &settings).await? {
        handle
            .play(enrol)
            .await?
            .map_err(|refusal| phrases::room_refusal(refusal, None, None, words))?;
    }
    Ok(notices)
}

/// Whoever is at the terminal is the operator too, and is told the cause.
fn cause(fail: Fail) -> Message {
    fail.cause.unwrap_or(fail.message)
}

/// For the host at this machine's terminal, who needs no token.
impl Server {
    pub async fn open_room(
        self: &Arc<Self>,
        choices: &Choices,
        words: Words,
        dice: Dice,
    ) -> Result<RoomPass, Message> {
        open(self, None, Settings::usual(words.0)?, Request { choices, words, dice, address: None })
            .await
            .map_err(cause)
    }

    /// Takes the room over from any server that has it. A game under way is paused.
    pub async fn resume_room(self: &Arc<Self>, code: &str) -> Result<RoomPass, Message> {
        let resume = async {
            let handle = self.handle(code, true).await?;
            // The room takes this order at any time.
            let _ =
                handle.play(Move::Command { prompt: None, command: Command::End(false) }).await?;
            pass(self, StoredRoom::clone(&handle.stored)).await
        };
        resume.await.map_err(cause)
    }

    pub async fn next_game(
        self: &Arc<Self>,
        code: &str,
        choices: &Choices,
        words: Words,
        dice: Dice,
    ) -> Result<Vec<Message>, Message> {
        let next = async {
            let handle = self.handle(code, false).await?;
            let settings = Settings::of_room(&self.store, &handle.stored.id).await?;
            next_game(self, &handle, settings, Request { choices, words, dice, address: None })
                .await
        };
        next.await.map_err(cause)
    }

    async fn handle(self: &Arc<Self>, code: &str, seize: bool) -> Reply<Handle> {
        let stored = self.store.room(&room_code(code)).await?.ok_or(msg!("room-unknown"))?;
        super::open(self, stored, seize).await
    }
}
