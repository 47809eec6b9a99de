//! Setting homework, entering it from paper, and listing its answers.

mod papers;
mod pupils;

use std::collections::HashSet;

use hotseat_content::bank::builtin;
use hotseat_content::{Message, Words, msg, typed};
use hotseat_rules::daily::Day;
use hotseat_rules::homework::{Homework, MAX_TRIES, Showing, Terms};
use hotseat_rules::{Dice, Millis};
use hotseat_store::lifetime::DAY;
use hotseat_store::{Member, Store, StoredHomework};

use crate::media::{self, ShowsMedia};
use crate::room::Settings;
use crate::{Choices, Error, daily, now};
pub use papers::read_papers;
pub use pupils::{everyone, table};

const LONGEST: Millis = 366 * DAY;
const MOST_MINUTES: u32 = 600;
/// The daily challenge is the same everywhere and cannot leave a question out, so homework leaves out those of so
/// many days. More would leave too few.
const MOST_DAILIES: i64 = 31;

/// A time that has passed is now.
pub fn closing_time(text: &str) -> Result<Millis, Message> {
    let at =
        text.parse::<jiff::Timestamp>().map_err(|_| msg!("homework-bad-date"))?.as_millisecond();
    if at > now() + LONGEST { Err(msg!("homework-bad-date")) } else { Ok(at.max(now())) }
}

pub fn checked_tries(tries: u32) -> Result<u32, Message> {
    typed::within(tries, MAX_TRIES)
}

pub fn checked_terms(
    closes: &str,
    tries: Option<u32>,
    minutes: Option<u32>,
    showing: Option<Showing>,
) -> Result<Terms, Message> {
    let closes = closing_time(closes)?;
    if closes <= now() {
        return Err(msg!("homework-bad-date"));
    }
    Ok(Terms {
        closes,
        tries: checked_tries(tries.unwrap_or(1))?,
        minutes: minutes.map(|it| typed::within(it, MOST_MINUTES)).transpose()?,
        showing: showing.unwrap_or_default(),
    })
}

/// Homework that is ready to be stored.
pub struct Dealt {
    pub homework: Homework,
    /// What it is called unless its teacher names it.
    pub title: String,
    /// What the teacher should be told.
    pub notices: Vec<Message>,
}

/// Deals the questions that a room with these choices would ask. `teacher` is `None` for the server's owner.
pub async fn deal(
    store: &Store,
    teacher: Option<&str>,
    choices: &Choices,
    terms: Terms,
    words: Words,
    dice: &mut Dice,
) -> Result<Dealt, Error> {
    let settings = Settings::of_quiz(choices, store, words).await?;
    let has_builtin = settings.banks.iter().any(|bank| bank == builtin::NAME);
    let left_out = if has_builtin { dailies_until(terms.closes) } else { HashSet::new() };
    let (questions, mut notices) = settings.quiz_questions(store, teacher, left_out, dice).await?;
    if !are_own(store, teacher, &settings.banks).await? {
        notices.push(msg!("homework-not-secret"));
    }
    let homework = Homework::new(questions, terms, words.0, dice);
    Ok(Dealt { homework, title: settings.title(), notices })
}

/// The identities of the daily challenges' questions, from today on.
fn dailies_until(closes: Millis) -> HashSet<String> {
    let today = daily::today().0;
    let days = ((closes - now()) / DAY + 1).min(MOST_DAILIES) as i32;
    let questions = (today..=today + days).flat_map(|day| daily::questions(Day(day)));
    questions.map(|question| question.identity()).collect()
}

/// The built-in bank is nobody's, since any copy of Hotseat shows its answers.
async fn are_own(store: &Store, teacher: Option<&str>, banks: &[String]) -> Result<bool, Error> {
    for id in banks {
        if store.bank(id).await?.is_none_or(|bank| bank.owner.as_deref() != teacher) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Stores it, and from then on withholds its questions and keeps their pictures and clips.
pub async fn add(
    store: &Store,
    teacher: &Member,
    stored: &StoredHomework,
    homework: &Homework,
) -> Result<(), Error> {
    media::keep(store, teacher, &homework.media_ids()).await?;
    let identities = homework.questions().iter().map(|posed| posed.question().identity());
    Ok(store.add_homework(stored, homework, &identities.collect()).await?)
}

/// Deletes it, and lets its pictures and clips go.
pub async fn remove(store: &Store, teacher: &Member, id: &str) -> Result<(), Error> {
    let shown = media::unless_damaged(store.homework_body(id).await)?;
    store.remove_homework(id).await?;
    Ok(media::release(store, teacher, &shown.iter().flat_map(Homework::media_ids).collect())
        .await?)
}
