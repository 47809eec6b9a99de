//! What the home's quiz is played with, for the rest of the run.

use std::path::{Path, PathBuf};

use hotseat_content::bank::builtin;
use hotseat_content::{Message, Words, msg, path_text};
use hotseat_play::Choices;

use super::{Open, file, setup};
use crate::app::App;
use crate::screen::scene::{Go, Scene};
use crate::screen::widgets::{List, Page, Row};
use crate::start::Start;
use crate::stop::Flow;

pub(super) fn quiz(app: &mut App) -> Flow<Box<dyn Scene>> {
    crate::screen::open(app, Start::Quiz(app.choices.clone()))
}

pub(super) fn ticked(app: &App) -> Vec<PathBuf> {
    match app.choices.banks.as_slice() {
        [] => vec![builtin::NAME.into()],
        banks => banks.to_vec(),
    }
}

/// Categories, sets and a file's reading belong to their banks, and go with them.
pub(super) fn use_banks(app: &mut App, banks: Vec<PathBuf>) -> Flow {
    // The command line's files come with its reading.
    for file in app.choices.banks.iter().filter(|bank| bank.exists()) {
        app.readings.entry(file.clone()).or_insert_with(|| app.choices.reading.clone());
    }
    // A game reads all its files in one way, and another file's way may change the right answers.
    let mut readings = banks.iter().filter_map(|bank| app.readings.get(bank));
    let reading = readings.next().cloned().unwrap_or_default();
    if readings.any(|other| *other != reading) {
        return Err(msg!("questions-read-differently").into());
    }
    let Choices { rules, timer, level, region, .. } = std::mem::take(&mut app.choices);
    app.choices = Choices { banks, reading, rules, timer, level, region, ..Choices::default() };
    Ok(())
}

/// A file goes by its own name, without its folders.
pub(super) fn short_name(name: &Path, words: Words) -> String {
    let file = if name.is_file() { name.file_name() } else { None };
    words.bank(&path_text(file.map_or(name, Path::new)))
}

pub(super) fn summary(app: &App) -> String {
    let (words, choices) = (app.words(), &app.choices);
    let narrowed = choices.categories.iter().map(|name| words.category(name));
    let parts: Vec<String> = choices.set.iter().cloned().chain(narrowed).collect();
    match parts.is_empty() {
        true => words.list(ticked(app).iter().map(|name| short_name(name, words))),
        false => words.list(parts),
    }
}

pub(super) fn page(app: &mut App) -> Flow<Box<dyn Scene>> {
    // A file stays on the page after its tick is taken off.
    let mut files = Vec::<PathBuf>::new();
    let list = List::new(app, msg!("home-questions"), move |app| {
        let words = app.words();
        let stored = app.with_store(async |store, _| store.banks().await)?;
        let size = |count: i64| words.say(&msg!("questions-count", count = count));
        let mut banks = vec![(PathBuf::from(builtin::NAME), String::new())];
        banks.extend(stored.iter().map(|bank| (bank.name.clone().into(), size(bank.size))));
        for name in ticked(app) {
            if !files.contains(&name) && banks.iter().all(|(known, _)| *known != name) {
                files.push(name);
            }
        }
        banks.extend(files.iter().map(|file| (file.clone(), words.say(&msg!("questions-file")))));
        let mut rows: Vec<Row> =
            banks.into_iter().map(|(name, note)| bank(app, name).value(note)).collect();
        rows.push(
            Row::new(words.say(&msg!("questions-open")), |_| Ok(Go::Push(file::ask()))).key('f'),
        );
        let mut page = Page::of(msg!("questions-banks"), rows);
        page.sections.push((msg!("questions-game"), game(app)));
        page.below.push(words.say(&msg!("questions-kept")));
        Ok(page)
    })?;
    Ok(Box::new(list.taking_files()))
}

fn bank(app: &App, name: PathBuf) -> Row {
    let (label, on) = (short_name(&name, app.words()), ticked(app).contains(&name));
    Row::new(label, move |app| {
        let mut banks = ticked(app);
        banks.retain(|other| *other != name);
        banks.extend((!on).then(|| name.clone()));
        if banks.is_empty() {
            return Err(msg!("questions-one-bank").into());
        }
        use_banks(app, banks)?;
        Ok(Go::Stay)
    })
    .tick(on)
}

fn game(app: &App) -> Vec<Row> {
    let (words, choices) = (app.words(), &app.choices);
    let row = |key, label: Message, value: String, open: Open| {
        Row::new(words.say(&label), move |app| open(app).map(Go::Push)).key(key).value(value)
    };
    let named = |names: &[String]| words.list(names.iter().map(|name| words.category(name)));
    let categories = match (choices.categories.as_slice(), choices.without.as_slice()) {
        ([], []) => words.say(&msg!("setup-all-categories")),
        ([], without) => words.say(&msg!("board-without", categories = named(without))),
        (only, _) => named(only),
    };
    let set = choices.set.clone().unwrap_or_else(|| words.say(&msg!("setup-any-set")));
    let ladder = setup::ladder_name(&setup::ladder(app), words);
    vec![
        row('c', msg!("column-categories"), categories, setup::categories),
        row('s', msg!("setup-set"), set, setup::sets),
        row('v', msg!("setup-level"), setup::level_and_region(app), setup::levels),
        row('l', msg!("setup-ladder"), ladder, setup::ladders),
        row('t', msg!("setup-clock"), setup::timer(app).name(words), |app| {
            setup::clock(app, setup::timer(app), |app, timer| {
                app.choices.timer = Some(timer);
                Ok(())
            })
        }),
        Row::new(words.say(&msg!("questions-play")), |app| quiz(app).map(Go::Launch)).key('p'),
    ]
}
