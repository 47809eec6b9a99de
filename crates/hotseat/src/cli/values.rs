//! Parsers of flags' values. They accept what the same answer would at a prompt.

use std::net::{Ipv4Addr, SocketAddr};

use clap_complete::Shell;
use hotseat_content::bank::{Answers, Column, Mark};
use hotseat_content::{msg, text, typed};
use hotseat_play::board::Timer;
use hotseat_rules::cards::{MAX_ROUNDS, MAX_TRIES, Mode};
use hotseat_rules::number::Range;
use hotseat_rules::room::{Format, GameKind, MAX_QUESTIONS, Theme};
use hotseat_rules::{Lang, Level, fold};

use super::{SavedLang, say};

type Parsed<T> = Result<T, String>;

pub(super) fn one_of<T: Copy>(value: &str, choices: &[(&str, T)]) -> Parsed<T> {
    let found = choices.iter().find(|(name, _)| *name == fold(value));
    found.map(|(_, choice)| *choice).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
        say(msg!("usage-one-of", typed = text::excerpt(value), choices = names.join(", ")))
    })
}

pub(super) fn lang(value: &str) -> Parsed<Lang> {
    Lang::from_locale(value).map_or_else(|| one_of(value, &Lang::ALL.map(|l| (l.code(), l))), Ok)
}

pub(super) fn saved_lang(value: &str) -> Parsed<SavedLang> {
    Ok(SavedLang(if value == "auto" { None } else { Some(lang(value)?) }))
}

pub(super) fn name(value: &str) -> Parsed<String> {
    text::name(value).map_err(say)
}

pub(super) fn seed(value: &str) -> Parsed<u64> {
    let seed = typed::integer(value).map_err(say)?;
    let signed = || i64::try_from(&seed).map(i64::cast_unsigned);
    u64::try_from(&seed)
        .or_else(|_| signed())
        .map_err(|_| say(msg!("usage-seed", most = u64::MAX.to_string())))
}

pub(super) fn timer(value: &str) -> Parsed<Timer> {
    typed::clock(value).map(Timer::fixed).map_err(say)
}

pub(super) fn saved_timer(value: &str) -> Parsed<Timer> {
    Timer::typed(value).map_err(say)
}

/// An origin, since the app lives at the root of one; or nothing, from an empty variable.
pub(super) fn public_url(value: &str) -> Parsed<String> {
    let url = value.trim().trim_end_matches('/');
    let host = ["http://", "https://"].iter().find_map(|scheme| url.strip_prefix(scheme));
    let fits = |c: char| c.is_alphanumeric() || "-._:[]".contains(c);
    match value.is_empty() || host.is_some_and(|host| !host.is_empty() && host.chars().all(fits)) {
        true => Ok(url.to_lowercase()),
        false => Err(say(msg!("public-url-wanted", typed = text::excerpt(value)))),
    }
}

pub(super) fn switch(value: &str) -> Parsed<bool> {
    one_of(value, &[("on", true), ("off", false)])
}

pub(super) fn mode(value: &str) -> Parsed<Mode> {
    one_of(value, &[("play", Mode::Play), ("test", Mode::Test)])
}

pub(super) fn level(value: &str) -> Parsed<Level> {
    one_of(value, &Level::ALL.map(|level| (level.code(), level)))
}

pub(super) fn region(value: &str) -> Parsed<hotseat_rules::Region> {
    one_of(value, &hotseat_rules::Region::ALL.map(|region| (region.code(), region)))
}

pub(super) fn theme(value: &str) -> Parsed<Theme> {
    one_of(
        value,
        &[("studio", Theme::Studio), ("bright", Theme::Bright), ("festival", Theme::Festival)],
    )
}

pub(super) fn room_format(value: &str) -> Parsed<Format> {
    one_of(value, &[("show", Format::Show), ("everyone", Format::Everyone)])
}

pub(super) fn room_game(value: &str) -> Parsed<GameKind> {
    let games =
        [("quiz", GameKind::Quiz), ("cards", GameKind::Cards), ("number", GameKind::Number)];
    one_of(value, &games)
}

pub(super) fn questions(value: &str) -> Parsed<u32> {
    typed::count(value, MAX_QUESTIONS as u32).map_err(say)
}

pub(super) fn answers(value: &str) -> Parsed<Answers> {
    one_of(
        value,
        &[("text", Answers::Text), ("position", Answers::FromOne), ("index", Answers::FromZero)],
    )
}

pub(super) fn rounds(value: &str) -> Parsed<u32> {
    typed::count(value, MAX_ROUNDS).map_err(say)
}

pub(super) fn tries(value: &str) -> Parsed<u32> {
    typed::count(value, MAX_TRIES).map_err(say)
}

pub(super) fn limit(value: &str) -> Parsed<u32> {
    typed::count(value, 1_000_000).map_err(say)
}

pub(super) fn range(value: &str) -> Parsed<Range> {
    typed::range(value).map_err(say)
}

pub(super) fn bank_name(value: &str) -> Parsed<String> {
    hotseat_play::bank::name(value).map_err(say)
}

pub(super) fn amount(value: &str) -> Parsed<u32> {
    typed::count(value, 10_000).map_err(say)
}

pub(super) fn difficulty(value: &str) -> Parsed<&'static str> {
    one_of(value, &["easy", "medium", "hard"].map(|level| (level, level)))
}

pub(super) fn shell(value: &str) -> Parsed<Shell> {
    let shells = [
        ("bash", Shell::Bash),
        ("zsh", Shell::Zsh),
        ("fish", Shell::Fish),
        ("powershell", Shell::PowerShell),
        ("elvish", Shell::Elvish),
    ];
    one_of(value, &shells)
}

pub(super) fn open(value: &str) -> Parsed<bool> {
    one_of(value, &[("open", true), ("closed", false)])
}

/// `ADDR:PORT`, with `localhost` for loopback; a port alone is on loopback too.
pub(super) fn address(value: &str) -> Parsed<SocketAddr> {
    let port = value.strip_prefix("localhost:").unwrap_or(value).parse::<u16>();
    let local = port.map(|port| SocketAddr::from((Ipv4Addr::LOCALHOST, port)));
    local
        .or_else(|_| value.parse())
        .map_err(|_| say(msg!("usage-address", typed = text::excerpt(value))))
}

pub(super) fn columns(value: &str) -> Parsed<Vec<Column>> {
    Column::list(value).map_err(say)
}

pub(super) fn mark(value: &str) -> Parsed<Mark> {
    Mark::named(&fold(value)).map_err(say)
}

pub(super) fn yes_or_no(value: &str) -> Parsed<bool> {
    one_of(value, &[("yes", true), ("no", false)])
}
