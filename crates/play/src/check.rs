//! Reading all that a store holds as the games would. A database's own check sees only its pages.

use hotseat_content::{Message, fingerprint, msg};
use hotseat_rules::cards::Cards;
use hotseat_rules::number::Number;
use hotseat_rules::quiz::Quiz;
use hotseat_rules::round::Round;
use hotseat_rules::{Dice, Kind, Question};
use hotseat_store::{Error, Result, Store, StoredBank};
use rayon::prelude::*;

use crate::bank::{identity, is_summed_up};
use crate::room::{SavedNight, Settings, load};
use crate::session::replay;

/// One message for each bank, player, room, class or homework that is damaged.
pub async fn faults(store: &Store) -> Result<Vec<Message>> {
    let mut faults = Vec::new();
    for bank in store.all_banks().await? {
        match bank_fault(store, &bank).await {
            Err(Error::Damaged(_)) => faults.push(msg!("fault-bank", bank = bank.name)),
            found => faults.extend(found?),
        }
    }
    for (id, name) in store.all_players().await? {
        if is_damaged(read_player(store, &id).await)? {
            faults.push(msg!("fault-player", name = &name));
        }
        if is_damaged(replay_games(store, &id).await)? {
            faults.push(msg!("fault-game", name = name));
        }
    }
    for room in store.rooms(None, 0, u32::MAX).await? {
        if is_damaged(load_room(store, &room.id).await)? {
            faults.push(msg!("fault-room", code = room.code));
        }
    }
    for (id, name) in store.all_classes().await? {
        if is_damaged(read_class(store, &id).await)? {
            faults.push(msg!("fault-class", name = name));
        }
    }
    for homework in store.all_homework().await? {
        let read = async {
            store.homework_body(&homework.id).await.and(store.all_work(&homework.id).await)
        };
        if is_damaged(read.await.map(drop))? {
            faults.push(msg!("fault-homework", title = homework.title));
        }
    }
    Ok(faults)
}

fn is_damaged(read: Result<()>) -> Result<bool> {
    match read {
        Err(Error::Damaged(_)) => Ok(true),
        other => other.map(|()| false),
    }
}

async fn bank_fault(store: &Store, bank: &StoredBank) -> Result<Option<Message>> {
    let bodies = store.bank_bodies(&bank.id).await?;
    let mut media = Vec::new();
    for (body, number) in bodies.iter().zip(1_usize..) {
        let Ok(question) = serde_json::from_str::<Question>(body) else {
            return Ok(Some(msg!("fault-question", bank = &bank.name, number = number)));
        };
        media.extend(question.media.as_ref().map(|media| media.id.clone()));
    }
    if is_summed_up(bank) && identity(bodies.par_iter()) != bank.identity {
        return Err(Error::damaged("a stored part cannot be read"));
    }
    let files = store.bank_attachments(&bank.id).await?;
    let whole: std::collections::HashSet<String> =
        files.iter().map(|file| fingerprint(&file.content)).collect();
    let lacks_one = media.iter().any(|id| !whole.contains(id));
    Ok(lacks_one.then(|| msg!("fault-media", bank = &bank.name)))
}

async fn read_player(store: &Store, player: &str) -> Result<()> {
    store.read_all_of(player).await?;
    store.documents::<SavedNight>(player).await.map(drop)
}

async fn read_class(store: &Store, class: &str) -> Result<()> {
    store.class(class).await?;
    for column in store.quizzes(class).await? {
        store.quiz_questions(&column.id).await?;
    }
    Ok(())
}

async fn replay_games(store: &Store, player: &str) -> Result<()> {
    for (game, kind) in store.logged_games(player).await? {
        let (log, dice) = (store.log(&game).await?, Dice::seeded(0));
        match kind {
            Kind::Quiz => replay::<Quiz>(&log, dice).map(drop),
            Kind::Cards => replay::<Cards>(&log, dice).map(drop),
            Kind::Number => replay::<Number>(&log, dice).map(drop),
            Kind::Daily | Kind::Practice | Kind::Round | Kind::Run | Kind::Find => {
                replay::<Round>(&log, dice).map(drop)
            }
        }?;
    }
    Ok(())
}

async fn load_room(store: &Store, room: &str) -> Result<()> {
    Settings::of_room(store, room).await?;
    let loaded = load(&store.saved_room(room).await?, Dice::seeded(0))?;
    loaded.fault.map_or(Ok(()), |fault| Err(Error::damaged(fault)))
}
