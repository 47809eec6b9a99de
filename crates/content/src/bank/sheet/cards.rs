//! Wrong options for flash cards: the opposite of true or false, or else other cards' backs.

use std::collections::{HashMap, HashSet};

use hotseat_rules::{Dice, Draft, Key, fold};

use super::book::MAX_UNPACKED;
use super::layout::commonest;
use super::truth;
use crate::bank::collector::MAX_TEXT;
use crate::file::MB;
use crate::{Message, msg};

const WRONG_OPTIONS: usize = 3;
/// How many backs are looked at for one card.
const MAX_DRAWS: usize = 40;

/// Each card comes with its back as its only option. The same cards always get the same options.
pub(super) fn add_wrong_options(mut cards: Vec<&mut Draft>) -> Result<(), Message> {
    let truth_of = |card: &Draft| truth::read(&card.wordings[0].options[0]);
    let pairs = || cards.iter().filter_map(|card| Some(truth_of(card)?.0));
    let usual = commonest(pairs());
    let is_usual = pairs().filter(|&pair| Some(pair) == usual).count() * 2 > cards.len();
    cards.retain_mut(|card| {
        let is_meant = is_usual || truth::is_plain(&card.wordings[0].options[0]);
        let Some((pair, right)) = truth_of(card).filter(|_| is_meant) else { return true };
        card.key = Key::Choice(right);
        for wording in &mut card.wordings {
            let own = truth::read(&wording.options[0]).map_or(pair, |(own, _)| own);
            wording.options = own.map(String::from).into();
        }
        false
    });
    // A back that is too long to be shown must cost no card but its own.
    cards.retain(|card| card.wordings.iter().all(|w| w.options[0].chars().count() <= MAX_TEXT));
    draw_from_others(cards)
}

fn draw_from_others(mut cards: Vec<&mut Draft>) -> Result<(), Message> {
    let front = |card: &Draft| {
        (fold(&card.wordings[0].text), card.media.as_ref().map(|media| media.id.clone()))
    };
    // The first card with each back, and for each front every back that is right.
    let (mut pool, mut places) = (Vec::new(), HashMap::new());
    let (mut fronts, mut right) = (HashMap::new(), HashSet::new());
    let mut front_of = Vec::with_capacity(cards.len());
    for (index, card) in cards.iter().enumerate() {
        let back = *places.entry(fold(&card.wordings[0].options[0])).or_insert_with(|| {
            pool.push(index);
            pool.len() - 1
        });
        let front = *fronts.entry(front(card)).or_insert(index);
        right.insert((front, back));
        front_of.push(front);
    }
    drop((places, fronts));
    let (mut dice, mut copied) = (Dice::seeded(0), 0);
    for (index, front) in front_of.into_iter().enumerate() {
        let mut drawn = Vec::new();
        for draw in 0..MAX_DRAWS {
            // In a small deck chance alone could miss a card, so the later draws take each in turn.
            let back =
                if draw < MAX_DRAWS / 2 { dice.index(pool.len()) } else { draw % pool.len() };
            if !right.contains(&(front, back)) && !drawn.contains(&pool[back]) {
                drawn.push(pool[back]);
            }
            if drawn.len() == WRONG_OPTIONS {
                break;
            }
        }
        for at in 0..cards[index].wordings.len() {
            let lang = cards[index].wordings[at].lang;
            let back = |&other: &usize| {
                let wordings = &cards[other].wordings;
                wordings.iter().find(|w| w.lang == lang).unwrap_or(&wordings[0]).options[0].clone()
            };
            let wrong: Vec<String> = drawn.iter().map(back).collect();
            copied += wrong.iter().map(|option| option.len() as u64).sum::<u64>();
            cards[index].wordings[at].options.extend(wrong);
        }
        if copied > MAX_UNPACKED {
            return Err(msg!("flashcards-too-large", megabytes = MAX_UNPACKED / MB));
        }
    }
    Ok(())
}
