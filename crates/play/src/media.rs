//! Keeping a player's pictures and clips for as long as something of theirs shows them.

use std::collections::HashSet;

use hotseat_protocol::room::NightItem;
use hotseat_rules::cards::Deck;
use hotseat_rules::homework::Homework;
use hotseat_rules::quiz::Rules;
use hotseat_rules::room::Look;
use hotseat_store::{Error, Keepable, Member, Result, Store};

use crate::room::SavedNight;

/// Something that a player keeps, and that may show pictures and clips.
pub trait ShowsMedia {
    fn media_ids(&self) -> HashSet<String>;
}

impl ShowsMedia for Deck {
    fn media_ids(&self) -> HashSet<String> {
        self.pictures().values().cloned().collect()
    }
}

impl ShowsMedia for Rules {
    fn media_ids(&self) -> HashSet<String> {
        HashSet::new()
    }
}

impl ShowsMedia for SavedNight {
    fn media_ids(&self) -> HashSet<String> {
        let slides = self.0.night.iter().flatten().filter_map(|item| match item {
            NightItem::Slide { media, .. } => Some(&media.as_ref()?.id),
            _ => None,
        });
        let look = Look::from(self.0.look.clone().unwrap_or_default());
        slides.chain(look.media()).cloned().collect()
    }
}

impl ShowsMedia for Homework {
    fn media_ids(&self) -> HashSet<String> {
        let media = self.questions().iter().filter_map(|posed| posed.question().media.as_ref());
        media.map(|media| media.id.clone()).collect()
    }
}

/// They stay, even if their bank goes, until they are [released](release).
pub async fn keep(store: &Store, member: &Member, ids: &HashSet<String>) -> Result<()> {
    if ids.is_empty() {
        return Ok(());
    }
    store.keep_media(&member.player.id, &Vec::from_iter(ids.iter().map(String::as_str))).await
}

/// Lets go of those of these that none of the player's decks, nights, homework or missed questions shows.
pub async fn release(store: &Store, member: &Member, ids: &HashSet<String>) -> Result<()> {
    if ids.is_empty() {
        return Ok(());
    }
    let player = &member.player.id;
    let mut shown = of_homework(store, member, None).await?;
    shown.extend(of_documents::<Deck>(store, player).await?);
    shown.extend(of_documents::<SavedNight>(store, player).await?);
    shown.extend(store.missed_media(player).await?);
    store.release_media(player, &Vec::from_iter(ids.difference(&shown).map(String::as_str))).await
}

/// What a teacher's homework shows: all of it, or one class's.
pub async fn of_homework(
    store: &Store,
    teacher: &Member,
    class: Option<&str>,
) -> Result<HashSet<String>> {
    let mut ids = HashSet::new();
    for stored in store.homework_of(teacher.bank_owner(), class, 0, u32::MAX).await? {
        let homework = unless_damaged(store.homework_body(&stored.id).await)?;
        ids.extend(homework.iter().flat_map(Homework::media_ids));
    }
    Ok(ids)
}

/// Homework that cannot be read shows nothing, and must not stand in the way of deleting anything.
pub(crate) fn unless_damaged(read: Result<Option<Homework>>) -> Result<Option<Homework>> {
    match read {
        Err(Error::Damaged(_)) => Ok(None),
        read => read,
    }
}

async fn of_documents<T: Keepable + ShowsMedia>(
    store: &Store,
    player: &str,
) -> Result<Vec<String>> {
    Ok(store.documents::<T>(player).await?.iter().flat_map(|it| it.content.media_ids()).collect())
}
