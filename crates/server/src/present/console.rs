//! What only the host is shown.

use hotseat_content::Words;
use hotseat_play::phrases;
use hotseat_protocol::room::{Console, Newcomer, Photo, Returning, RoomSet};
use hotseat_rules::room::{self as rules, Room};

use super::roster::WINDOW;
use crate::network::Addresses;

const PHOTOS: usize = 10;

fn waiting_photo(seat: &rules::Seat) -> Option<Photo> {
    let photo = seat.photo.as_ref().filter(|photo| !photo.approved)?;
    Some(Photo { name: seat.name.clone(), id: photo.id.clone() })
}

pub(crate) fn console(room: &Room, addresses: &Addresses, words: Words) -> Console {
    let (scene, step, (sets, set)) = (room.scene(), room.next_step(), room.sets());
    Console {
        step: step.ok().map(Into::into),
        step_said: words
            .say(&step.map_or_else(phrases::objection, |step| phrases::step(step, scene.game))),
        allowed: room.allowed().into(),
        everyone_sat: room.has_everyone_sat(),
        any_phone: room.has_phones(),
        tied: room.tied().into_iter().take(WINDOW).collect(),
        speed: scene.speed,
        by_hand: scene.by_hand,
        takes_cards: room.takes_cards(),
        level: room.level().map(Into::into),
        photos: room
            .results()
            .seats()
            .filter_map(|(_, seat)| waiting_photo(seat))
            .take(PHOTOS)
            .collect(),
        sets: sets
            .into_iter()
            .map(|rules::SetState { name, left, used }| RoomSet { name, left, used })
            .collect(),
        set,
        addresses: addresses.urls.clone(),
        reachable: addresses.reachable,
        screening: room.screening().map(Into::into),
        waiting: room.newcomers().len(),
        newcomers: room
            .newcomers()
            .take(WINDOW)
            .map(|rules::Newcomer { name, removed_as }| Newcomer {
                name: name.to_owned(),
                removed_as: removed_as.map(str::to_owned),
            })
            .collect(),
        returning: room
            .returning()
            .take(WINDOW)
            .map(|it| Returning {
                name: it.name.to_owned(),
                in_use: it.is_in_use,
                contested: it.is_contested,
            })
            .collect(),
    }
}
