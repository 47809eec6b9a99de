//! The daily challenge: one go a player and date.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use hotseat_content::bank::builtin::Wanted;
use hotseat_content::{Words, msg};
use hotseat_rules::daily::{self, Day};
use hotseat_rules::quiz::Categories;
use hotseat_rules::round::{Round, Setup, Sort, Summary};
use hotseat_rules::{Kind, Millis, Question};
use hotseat_store::{Board, Player, Store};
use jiff::civil::Date;
use jiff::{Span, Timestamp, tz::TimeZone};

use crate::board::Label;
use crate::{Error, Plan, Session};

const EPOCH: Date = jiff::civil::date(1970, 1, 1);

/// The date where this program runs.
pub fn today() -> Day {
    day_of(Timestamp::now().to_zoned_datetime(TimeZone::system()).date())
}

/// `2026-12-25`
pub fn date(day: Day) -> String {
    Span::new().try_days(day.0).map_or(EPOCH, |days| EPOCH.saturating_add(days)).to_string()
}

/// The day of a [`date`].
pub fn day(date: &str) -> Option<Day> {
    date.parse().ok().map(day_of)
}

fn day_of(date: Date) -> Day {
    Day((date.duration_since(EPOCH).as_hours() / 24) as i32)
}

pub fn board(day: Day) -> Board {
    Label::Daily { day }.board(&crate::board_key::BoardKey::Daily(day))
}

pub fn questions(day: Day) -> Vec<Question> {
    static BANK: LazyLock<Vec<Question>> =
        LazyLock::new(|| Wanted::by_everyone().questions(&Categories::default()));
    daily::questions(&BANK, day).into_iter().map(Into::into).collect()
}

pub fn plan(player: &Player, day: Day) -> Plan<Round> {
    let setup = Setup { questions: questions(day), sort: Sort::Daily(day) };
    // The store takes an id once, so not even two windows at once can have two goes.
    Plan { id: format!("daily-{}-{}", day.0, player.id), ..Plan::new(setup, Some(board(day))) }
}

/// The day of the challenge that the player has begun and not finished: today, or yesterday for one
/// that midnight overtook.
pub async fn under_way(store: &Store, player: &Player, today: Day) -> Result<Option<Day>, Error> {
    let Some(open) = store.suspended(&player.id, Some(Kind::Daily)).await? else { return Ok(None) };
    for day in [today, Day(today.0 - 1)] {
        if let Some(id) = store.game_on(&board(day).id, &player.id).await? {
            return Ok((id == open.id).then_some(day));
        }
    }
    Ok(None)
}

/// The day's game for this player: new, or taken up where it was left, or already over.
pub async fn open(
    store: &Store,
    player: &Player,
    day: Day,
    ranked: bool,
) -> Result<Session<Round>, Error> {
    if let Some(id) = store.game_on(&board(day).id, &player.id).await?
        && let Some(session) = Session::resume(store, player, &id, day.dice()).await?
    {
        return Ok(session);
    }
    Ok(Session::start(store, player, plan(player, day), day.dice(), ranked).await)
}

/// When Monday began, where this program runs.
pub fn week_start() -> Millis {
    let now = Timestamp::now().to_zoned_datetime(TimeZone::system());
    let monday = now.date().saturating_sub(Span::new().days(now.weekday().to_monday_zero_offset()));
    monday
        .to_zoned_datetime(TimeZone::system())
        .map_or(0, |start| start.timestamp().as_millisecond())
}

#[derive(Clone, Copy, Default)]
pub struct Attendance {
    pub played_today: bool,
    pub streak: usize,
}

pub async fn attendance(store: &Store, player: &Player, today: Day) -> Result<Attendance, Error> {
    let summaries = store.summaries(&player.id, Kind::Daily).await?;
    let days: BTreeSet<Day> = summaries
        .iter()
        .filter_map(|json| serde_json::from_str::<Summary>(json).ok()?.day)
        .collect();
    Ok(Attendance { played_today: days.contains(&today), streak: daily::streak(&days, today) })
}

/// A result to pass on that gives no question or answer away. Its marks differ in shape, so
/// that it reads without colour. `None` for a practice game.
pub async fn share(
    store: &Store,
    player: &Player,
    summary: &Summary,
    words: Words,
) -> Result<Option<String>, Error> {
    let Some(day) = summary.day else { return Ok(None) };
    let streak = attendance(store, player, today()).await?.streak;
    let mark = |index| match summary.marks.get(index) {
        Some(true) => '✅',
        Some(false) => '❌',
        None => '⬜',
    };
    Ok(Some(words.say(&msg!(
        "daily-share",
        date = date(day),
        correct = summary.correct(),
        count = summary.questions,
        marks = (0..summary.questions).map(mark).collect::<String>(),
        streak = streak,
    ))))
}
