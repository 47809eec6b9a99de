//! A file of questions that was typed in or dropped on the window: what it holds, and what to do
//! with it.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use hotseat_content::bank::{
    Answers, Bank, Options, Reading, STANDARD_INPUT, read_file, readings_of_file,
};
use hotseat_content::rich::plain;
use hotseat_content::{Message, msg, path_text, typed};
use hotseat_play::bank::{self, Import};
use hotseat_play::phrases;
use hotseat_store::StoredBank;

use super::questions;
use crate::app::App;
use crate::screen::scene::{Go, Scene};
use crate::screen::widgets::{Ask, List, Page, Row};
use crate::stop::Flow;
use crate::vocabulary;

/// So many skipped rows and warnings are shown; `bank check` shows them all.
const NOTES_SHOWN: usize = 100;
/// The notes on a file that another way of reading its answers may settle.
const DOUBTS: [&str; 2] = ["sheet-counts-from-zero", "answers-text-or-position"];

pub(super) fn ask() -> Box<dyn Scene> {
    Ask::open(msg!("questions-open"), msg!("file-help"), "", |app, text| {
        Ok(open(app, text)?.map_or(Go::Back, Go::Replace))
    })
}

#[derive(Clone)]
struct Opened {
    file: PathBuf,
    /// Whether the reading was one of several.
    was_asked: bool,
    bank: Rc<Bank>,
}

impl Opened {
    fn choose(&self, app: &mut App) -> Flow {
        let reading = if self.was_asked { self.bank.reading.clone() } else { Reading::default() };
        app.readings.insert(self.file.clone(), reading);
        questions::use_banks(app, vec![self.file.clone()])
    }
}

/// `None` when the text is blank.
pub(in crate::screen) fn open(app: &mut App, text: &str) -> Flow<Option<Box<dyn Scene>>> {
    let Some(file) = typed::path(text).filter(|file| file != STANDARD_INPUT) else {
        return Ok(None);
    };
    match <[Bank; 1]>::try_from(readings_of_file(&file, Options::default())?) {
        Ok([only]) => report(app, Opened { file, was_asked: false, bank: only.into() }),
        Err(several) => ask_which(app, &file, several),
    }
    .map(Some)
}

/// The file's readings again; or if it has but one, each way to read its answers.
fn reread(app: &mut App, file: &Path) -> Flow<Box<dyn Scene>> {
    let readings = readings_of_file(file, Options::default())?;
    if readings.len() > 1 {
        return ask_which(app, file, readings);
    }
    let each = [Answers::Text, Answers::FromOne, Answers::FromZero];
    let banks = each
        .map(|answers| read_file(file, Options { answers: Some(answers), ..Options::default() }));
    ask_which(app, file, banks.into_iter().collect::<Result<_, _>>()?)
}

/// Each reading, with what it makes of the first question.
fn ask_which(app: &mut App, file: &Path, banks: Vec<Bank>) -> Flow<Box<dyn Scene>> {
    let is_of_answers = banks.iter().any(|bank| bank.reading.answers != banks[0].reading.answers);
    let of_layout =
        |bank: &Bank| phrases::reading(bank, app.words()).unwrap_or(msg!("file-answers"));
    let label = |bank: &Bank| match bank.reading.answers {
        Some(_) if !is_of_answers => of_layout(bank),
        Some(Answers::Text) => msg!("file-answers-text"),
        Some(Answers::FromOne) => msg!("file-answers-position"),
        Some(Answers::FromZero) => msg!("file-answers-index"),
        None => of_layout(bank),
    };
    let way = |bank: Bank| {
        (label(&bank), Opened { file: file.to_owned(), was_asked: true, bank: bank.into() })
    };
    let ways: Vec<(Message, Opened)> = banks.into_iter().map(way).collect();
    let doubt = msg!("file-ambiguous", file = path_text(file));
    List::open(app, msg!("home-questions"), move |app| {
        let row = |((label, opened), key): (&(Message, Opened), char)| {
            let example = phrases::first_question(&opened.bank, app.words());
            let label = [Some(label.clone()), example].into_iter().flatten();
            let label = label
                .map(|line| plain(&app.say(&line)).into_owned())
                .collect::<Vec<_>>()
                .join("\n");
            let opened = opened.clone();
            Row::new(label, move |app| report(app, opened.clone()).map(Go::Replace)).key(key)
        };
        let rows = ways.iter().zip('1'..).map(row).collect();
        let above = vec![app.say(&doubt)];
        Ok(Page { above, ..Page::of(msg!("file-answers"), rows) })
    })
}

fn report(app: &mut App, opened: Opened) -> Flow<Box<dyn Scene>> {
    List::open(app, msg!("home-questions"), move |app| {
        let words = app.words();
        let row = |key, label: Message, act: fn(&mut App, &Opened) -> Flow<Go>| {
            let opened = opened.clone();
            Row::new(words.say(&label), move |app| act(app, &opened)).key(key)
        };
        let Opened { file, was_asked, bank } = &opened;
        let mut rows = Vec::new();
        if bank.can_be_played_alone() {
            rows.push(row('p', msg!("file-play"), |app, opened| {
                opened.choose(app)?;
                questions::quiz(app).map(Go::Launch)
            }));
            rows.push(row('u', msg!("file-use"), |app, opened| {
                opened.choose(app)?;
                Ok(Go::Back)
            }));
            rows.push(row('i', msg!("file-import"), import));
        }
        let mut notes = bank.skipped.iter().chain(&bank.warnings);
        if *was_asked || notes.any(|note| DOUBTS.contains(&note.reason.key())) {
            rows.push(row('a', msg!("file-reread"), |app, opened| {
                reread(app, &opened.file).map(Go::Replace)
            }));
        }
        rows.push(row('f', msg!("file-another"), |_, _| Ok(Go::Replace(ask()))));
        let name = PathBuf::from(questions::short_name(file, words));
        let summary = phrases::bank_summary(&name, bank, words);
        Ok(Page {
            above: summary.iter().map(|line| plain(&words.say(line)).into_owned()).collect(),
            below: phrases::first_notes(file, bank, NOTES_SHOWN, words),
            ..Page::of(msg!("file-what-now"), rows)
        })
    })
}

fn import(_: &mut App, opened: &Opened) -> Flow<Go> {
    let stem = opened.file.file_stem().unwrap_or_default().to_string_lossy();
    let (read, file) = (Rc::clone(&opened.bank), opened.file.clone());
    let (title, help) = (msg!("file-import"), msg!("file-name-help"));
    Ok(Go::Replace(Ask::open(title, help, &stem, move |app, typed| {
        let name = bank::name(typed)?;
        let old = app.with_store(async |store, _| store.bank_named(&name).await)?;
        let import = app.checked(Import::of_file(&read, &file))?;
        let Some(lost) = old.as_ref().filter(|old| !import.updates(old)) else {
            return save(app, import, &read, &name, old.as_ref());
        };
        let question = msg!("bank-replace", name = &lost.name, count = lost.size);
        let (read, file) = (Rc::clone(&read), file.clone());
        // An answer of its own, so that one Enter too many replaces nothing.
        let help = msg!("file-replace-help", question = question);
        Ok(Go::Replace(Ask::open(msg!("file-import"), help, "", move |app, typed| {
            if !vocabulary::is(typed, &msg!("word-yes")) {
                return Ok(Go::Back);
            }
            let import = app.checked(Import::of_file(&read, &file))?;
            save(app, import, &read, &name, old.as_ref())
        })))
    })))
}

fn save(
    app: &mut App,
    import: Import<'_>,
    read: &Bank,
    name: &str,
    old: Option<&StoredBank>,
) -> Flow<Go> {
    let notes = app.import(import, name, old)?;
    app.warnings.extend(notes);
    questions::use_banks(app, vec![name.into()])?;
    Ok(Go::Done(phrases::imported(name, read, old.is_some())))
}
