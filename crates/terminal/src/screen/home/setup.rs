//! The lists from which categories, a set, the level, the ladder and the clock are chosen.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use hotseat_content::bank::{Options, builtin};
use hotseat_content::rules_file::{self, PRESET_NAMES};
use hotseat_content::{Words, msg, typed};
use hotseat_play::bank::{self, Outline};
use hotseat_play::board::Timer;
use hotseat_rules::{Level, Region};

use super::questions::{short_name, ticked};
use crate::app::App;
use crate::screen::scene::{Go, Scene};
use crate::screen::widgets::{Ask, List, Page, Row};
use crate::stop::Flow;

const USUAL_SECONDS: [u32; 5] = [15, 30, 45, 60, 120];

fn outlines(app: &mut App) -> Flow<Vec<Outline>> {
    let reading = app.choices.reading.clone();
    let options = reading.over(Options::default());
    let names = ticked(app);
    let read =
        |name: &PathBuf| app.with_store(async |store, _| bank::outline(store, name, options).await);
    names.iter().map(read).collect()
}

pub(super) fn categories(app: &mut App) -> Flow<Box<dyn Scene>> {
    let mut seen = HashSet::new();
    let known = outlines(app)?.into_iter().flat_map(|outline| outline.categories);
    let known: Vec<String> = known.filter(|name| seen.insert(name.clone())).collect();
    if known.is_empty() {
        return Err(msg!("setup-no-categories").into());
    }
    // On the command line a category may be named in any language, and here it has one name.
    let named = |typed: &[String], name: &str| {
        typed.iter().any(|typed| builtin::names_category(typed, name))
    };
    let (only, without) = (&app.choices.categories, std::mem::take(&mut app.choices.without));
    if !only.is_empty() || !without.is_empty() {
        let wanted =
            |name: &&String| (only.is_empty() || named(only, name)) && !named(&without, name);
        app.choices.categories = known.iter().filter(wanted).cloned().collect();
    }
    List::open(app, msg!("home-questions"), move |app| {
        let all = Row::new(app.say(&msg!("setup-all-categories")), |app| {
            app.choices.categories.clear();
            Ok(Go::Stay)
        });
        let one = |name: &String| {
            let (name, on) = (name.clone(), app.choices.categories.contains(name));
            Row::new(app.words().category(&name), move |app| {
                app.choices.categories.retain(|other| *other != name);
                app.choices.categories.extend((!on).then(|| name.clone()));
                app.choices.set = None;
                Ok(Go::Stay)
            })
            .tick(on)
        };
        let rows = [all.tick(app.choices.categories.is_empty())].into_iter();
        Ok(Page::of(msg!("column-categories"), rows.chain(known.iter().map(one)).collect()))
    })
}

pub(super) fn sets(app: &mut App) -> Flow<Box<dyn Scene>> {
    let sets: Vec<_> = outlines(app)?.into_iter().flat_map(|outline| outline.sets).collect();
    if sets.is_empty() {
        return Err(msg!("setup-no-sets").into());
    }
    List::open(app, msg!("home-questions"), move |app| {
        let row = |set: Option<String>| {
            let label = set.clone().unwrap_or_else(|| app.say(&msg!("setup-any-set")));
            let on = app.choices.set == set;
            Row::new(label, move |app| {
                app.choices.set.clone_from(&set);
                if set.is_some() {
                    app.choices.categories.clear();
                }
                Ok(Go::Back)
            })
            .radio(on)
        };
        let named = sets.iter().map(|set| {
            row(Some(set.name.clone())).value(app.say(&msg!("questions-count", count = set.size)))
        });
        Ok(Page::of(msg!("setup-set"), [row(None)].into_iter().chain(named).collect()))
    })
}

pub(super) fn level_and_region(app: &App) -> String {
    let ((level, region), words) = (app.level_and_region(), app.words());
    format!("{} · {}", words.level(level), words.region(region))
}

/// The level and the region are the player's own, and so are saved.
pub(super) fn levels(app: &mut App) -> Flow<Box<dyn Scene>> {
    List::open(app, msg!("home-questions"), |app| {
        let (present, words) = (app.level_and_region(), app.words());
        let level = |level: Level| {
            Row::new(words.level(level), move |app| {
                app.choices.level = None;
                app.change_settings(|settings| settings.level = Some(level)).map(|()| Go::Back)
            })
            .radio(level == present.0)
        };
        let region = |region: Region| {
            Row::new(words.region(region), move |app| {
                app.choices.region = None;
                app.change_settings(|settings| settings.region = Some(region)).map(|()| Go::Back)
            })
            .radio(region == present.1)
        };
        let mut page = Page::of(msg!("setup-level"), Level::ALL.map(level).into());
        page.sections.push((msg!("setup-region"), Region::ALL.map(region).into()));
        Ok(page)
    })
}

pub(super) fn ladder(app: &App) -> PathBuf {
    app.choices.rules.clone().unwrap_or(PRESET_NAMES[0].into())
}

pub(super) fn ladder_name(name: &Path, words: Words) -> String {
    let rungs = rules_file::load(name).map(|rules| rules.rungs).unwrap_or_default();
    let top = words.prize(rungs.last().map(|rung| &rung.prize));
    let name = short_name(name, words);
    words.say(&msg!("setup-ladder-name", name = name, count = rungs.len(), top = top))
}

fn use_ladder(app: &mut App, name: &Path) -> Flow<Go> {
    rules_file::load(name)?;
    app.choices.rules = Some(name.to_owned());
    Ok(Go::Back)
}

pub(super) fn ladders(app: &mut App) -> Flow<Box<dyn Scene>> {
    List::open(app, msg!("home-questions"), |app| {
        let (present, mut names) = (ladder(app), PRESET_NAMES.map(PathBuf::from).to_vec());
        names.extend((!names.contains(&present)).then(|| present.clone()));
        let row = |name: PathBuf| {
            let on = name == present;
            Row::new(ladder_name(&name, app.words()), move |app| use_ladder(app, &name)).radio(on)
        };
        let own = Row::new(app.say(&msg!("setup-rules-file")), |_| {
            let (title, help) = (msg!("setup-rules-file"), msg!("setup-rules-help"));
            Ok(Go::Replace(Ask::open(title, help, "", |app, text| {
                typed::path(text).map_or(Ok(Go::Back), |file| use_ladder(app, &file))
            })))
        });
        let rows = names.into_iter().map(row).chain([own.key('f')]).collect();
        Ok(Page::of(msg!("setup-ladder"), rows))
    })
}

pub(super) fn saved_timer(app: &App) -> Timer {
    Timer::from_setting(app.player.as_ref().and_then(|player| player.settings.clock))
}

pub(super) fn timer(app: &App) -> Timer {
    app.choices.timer.unwrap_or_else(|| saved_timer(app))
}

pub(super) fn clock(
    app: &mut App,
    present: Timer,
    set: fn(&mut App, Timer) -> Flow,
) -> Flow<Box<dyn Scene>> {
    List::open(app, msg!("game-quiz"), move |app| {
        let mut timers = vec![Timer::ByRules, Timer::Off];
        timers.extend(USUAL_SECONDS.map(Timer::Seconds));
        timers.extend((!timers.contains(&present)).then_some(present));
        let row = |timer: Timer| {
            Row::new(timer.name(app.words()), move |app| set(app, timer).map(|()| Go::Back))
                .radio(timer == present)
        };
        let other = Row::new(app.say(&msg!("setup-other-time")), move |_| {
            let (title, help) = (msg!("setup-clock"), msg!("setup-seconds-help"));
            Ok(Go::Replace(Ask::open(title, help, "", move |app, text| {
                set(app, Timer::fixed(typed::clock(text)?)).map(|()| Go::Back)
            })))
        });
        let rows = timers.into_iter().map(row).chain([other.key('o')]).collect();
        Ok(Page::of(msg!("setup-clock"), rows))
    })
}
