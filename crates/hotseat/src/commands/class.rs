//! The `class` commands.

use std::path::Path;

use hotseat_content::{msg, register, text};
use hotseat_play::class::{self, Missing, Window};
use hotseat_store::Class;
use hotseat_terminal::app::App;
use hotseat_terminal::output;
use hotseat_terminal::records::{self, Align, Table};
use hotseat_terminal::stop::Flow;

use crate::cli::{ClassCommand, Force, Format};

pub(super) fn run(app: &mut App, command: ClassCommand) -> Flow {
    match command {
        ClassCommand::Import { file, name } => import(app, &file, name),
        ClassCommand::List { format } => list(app, format),
        ClassCommand::Marks { name, to: Some(file), force, .. } => export(app, &name, &file, force),
        ClassCommand::Marks { name, format, .. } => marks(app, &name, format),
        ClassCommand::Remove { name, yes } => remove(app, &name, yes),
    }
}

pub(super) fn named(app: &mut App, name: &str) -> Flow<Class> {
    let found = app.with_store(async |store, _| store.class_named(None, name).await)?;
    Ok(found.ok_or_else(|| msg!("class-unknown", name = text::excerpt(name)))?)
}

/// Over a class of that name, the list says who is in it now. Nobody loses their card or their marks.
fn import(app: &mut App, file: &Path, name: Option<String>) -> Flow {
    let name = name
        .map_or_else(|| text::name(&file.file_stem().unwrap_or_default().to_string_lossy()), Ok)?;
    let register = register::read_file(file)?;
    let old = app.with_store(async |store, _| store.class_named(None, &name).await)?;
    let mut class = old.unwrap_or_else(|| class::new(None, name));
    let notes = class::take_in(&mut class, register, Missing::Leave)?;
    app.with_store(async |store, _| store.put_class(&mut class.clone()).await)?;
    let word = output::shell_word(&class.name);
    let done =
        msg!("class-imported", name = &class.name, count = class.present().count(), word = word);
    output::lines(notes.iter().chain([&done]).map(|line| app.say(line)))
}

fn list(app: &mut App, format: Format) -> Flow {
    let classes = app.with_store(async |store, _| store.classes(None).await)?;
    if format.json {
        return output::json(&classes.into_iter().map(class::wire).collect::<Vec<_>>());
    } else if classes.is_empty() {
        return output::lines([app.say(&msg!("class-none"))]);
    }
    let columns = [(msg!("column-name"), Align::Left), (msg!("class-pupils"), Align::Right)];
    let mut table = Table::new(&columns, app.words());
    table
        .rows
        .extend(classes.iter().map(|it| vec![it.name.clone(), it.present().count().to_string()]));
    output::lines(table.lines())
}

fn marks(app: &mut App, name: &str, format: Format) -> Flow {
    let class = named(app, name)?;
    let book =
        app.with_store(async |store, _| class::mark_book(store, &class, Window::ALL).await)?;
    if format.json {
        return output::json(&book);
    }
    // Titles would make the table too wide, so its columns are numbered.
    let mut table = class::marks_table(&book, app.words());
    let mut legend = Vec::new();
    for (number, heading) in (1..=book.quizzes.len()).zip(&mut table.header[2..]) {
        legend.push(format!("{number}. {}", std::mem::replace(heading, number.to_string())));
    }
    output::lines(records::grid_lines(table, app.words()).into_iter().chain(legend))
}

fn export(app: &mut App, name: &str, file: &Path, force: Force) -> Flow {
    let (class, words) = (named(app, name)?, app.words());
    app.write_report(
        file,
        force.force,
        |app| app.with_store(async |store, _| class::csv(store, &class, words).await),
        |app| app.with_store(async |store, _| class::xlsx(store, &class, words).await),
    )
}

/// Marks cannot be restored, so a class that has any is not removed unasked.
fn remove(app: &mut App, name: &str, yes: bool) -> Flow {
    let class = named(app, name)?;
    let book =
        app.with_store(async |store, _| class::mark_book(store, &class, Window::ALL).await)?;
    let (name, count) = (&class.name, book.all_quizzes);
    if count > 0 && !yes && !app.agrees(&msg!("class-remove", name = name, count = count))? {
        return Err(msg!("class-remove-unconfirmed", name = name, count = count).into());
    }
    app.with_store(async |store, _| store.remove_class(&class.id).await)?;
    output::lines([app.say(&msg!("class-removed", name = name))])
}
