//! The `bank` commands.

mod check;
mod fetch;
mod files;
mod opentdb;
mod progress;
mod removed;

use std::path::Path;

use hotseat_content::bank::{self as reader, Bank, Options, Reading, STANDARD_INPUT, builtin};
use hotseat_content::rich::plain;
use hotseat_content::{Message, msg};
use hotseat_play::bank::{self, Import, Outline};
use hotseat_play::phrases;
use hotseat_play::phrases::local_time;
use hotseat_terminal::app::App;
use hotseat_terminal::output;
use hotseat_terminal::records::{Align, Table};
use hotseat_terminal::stop::Flow;
use serde_json::json;

use crate::cli::{BankCommand, FetchCommand, Format};
use progress::Progress;

/// So many notes are shown after an import; `bank check` shows them all.
const NOTES_SHOWN: usize = 20;
/// The name for what comes from standard input.
const PASTED: &str = "pasted";

pub(super) fn run(app: &mut App, command: BankCommand) -> Flow {
    match command {
        BankCommand::Check { bank, rules, reading, format } => {
            check::run(app, &bank, &rules, &reading.into(), format)
        }
        BankCommand::Import { file, name, replace, reading } => {
            import(app, &file, name, replace, &reading.into())
        }
        BankCommand::List { format } => list(app, format),
        BankCommand::Remove { name } => removed::remove(app, &name),
        BankCommand::Restore { which: None } => removed::list(app),
        BankCommand::Restore { which: Some(which) } => removed::restore(app, &which),
        BankCommand::Export { bank, to, force, reading } => {
            files::export(app, &bank, &to, force, &reading.into())
        }
        BankCommand::New { file, force } => files::template(app, &file, force),
        BankCommand::Fetch(FetchCommand::Opentdb(args)) => fetch::run(app, &args),
    }
}

fn import(
    app: &mut App,
    file: &Path,
    name: Option<String>,
    replace: bool,
    reading: &Reading,
) -> Flow {
    let stem = || match file == STANDARD_INPUT {
        true => Ok(PASTED.to_owned()),
        false => bank::name(&file.file_stem().unwrap_or_default().to_string_lossy()),
    };
    let name = name
        .map_or_else(stem, Ok)
        .map_err(|problem| msg!("bank-name-wanted", problem = problem))?;
    let mut progress = Progress::start(app, None);
    let read = reader::read_file(
        file,
        reading.over(Options { progress: Some(progress::advance), ..Options::default() }),
    )?;
    let mut lines = phrases::first_notes(file, &read, NOTES_SHOWN, app.words());
    if read.is_guess || read.reading.mark.is_some() {
        let how =
            [phrases::reading(&read, app.words()), phrases::first_question(&read, app.words())];
        lines.extend(how.iter().flatten().map(|line| plain(&app.say(line)).into_owned()));
    }
    if read.questions.is_empty() {
        drop(progress);
        output::lines(lines)?;
        return Err(bank::unplayable(file, &read).into());
    }
    let old = app.with_store(async |store, _| store.bank_named(&name).await)?;
    let import = app.checked(Import::of_file(&read, file))?;
    if let Some(old) = old.as_ref().filter(|old| !replace && !import.updates(old)) {
        drop(progress);
        if !app.agrees(&msg!("bank-replace", name = &old.name, count = old.size))? {
            return Err(msg!("bank-exists", name = &old.name).into());
        }
        progress = Progress::start(app, None);
    }
    progress.saving();
    let notes = app.import(import, &name, old.as_ref())?;
    drop(progress);

    let mut said = saved(&name, &read, old.is_some());
    // The program is about to end, and freeing 100,000 questions one by one takes a while.
    std::mem::forget(read);
    said.extend(notes);
    output::lines(lines.into_iter().chain(said.iter().map(|line| app.say(line))))
}

/// What to say of a bank that has been stored.
fn saved(name: &str, read: &Bank, replaced: bool) -> Vec<Message> {
    let mut lines = vec![phrases::imported(name, read, replaced)];
    lines.extend(read.credit.as_ref().map(|credit| msg!("bank-credit", credit = credit)));
    lines.push(match read.can_be_played_alone() {
        true => msg!("bank-play-it", name = output::shell_word(name)),
        false => msg!("bank-only-polls"),
    });
    lines
}

fn list(app: &mut App, format: Format) -> Flow {
    let stored = app.with_store(async |store, _| store.banks().await)?;
    let own = (builtin::NAME, builtin::size(app.words().0) as i64, Outline::builtin(), None);
    let others = stored
        .iter()
        .map(|bank| (bank.name.as_str(), bank.size, Outline::of_stored(bank), Some(bank)));
    let banks = [own].into_iter().chain(others);
    if format.json {
        let entries = banks.map(|(name, size, outline, stored)| {
            let sets: Vec<&str> = outline.sets.iter().map(|set| set.name.as_str()).collect();
            let credit = stored.and_then(|bank| bank.credit.as_ref());
            json!({"name": name, "questions": size, "categories": outline.categories, "sets": sets, "credit": credit})
        });
        return output::json(&entries.collect::<Vec<_>>());
    }
    let words = app.words();
    let columns = [
        (msg!("column-name"), Align::Left),
        (msg!("column-questions"), Align::Right),
        (msg!("column-categories"), Align::Right),
        (msg!("column-sets"), Align::Right),
        (msg!("column-date"), Align::Left),
        (msg!("column-credit"), Align::Left),
    ];
    let mut table = Table::new(&columns, words);
    table.rows.extend(banks.map(|(name, size, outline, stored)| {
        vec![
            name.to_owned(),
            words.number(size),
            words.number(outline.categories.len()),
            words.number(outline.sets.len()),
            stored.map(|bank| local_time(bank.imported_at, "%Y-%m-%d")).unwrap_or_default(),
            stored.and_then(|bank| bank.credit.clone()).unwrap_or_default(),
        ]
    }));
    output::lines(table.lines())
}
