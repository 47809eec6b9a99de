//! Writing banks to files.

use std::path::Path;

use hotseat_content::bank::export::{self, Format};
use hotseat_content::bank::{Options, Reading};
use hotseat_content::{msg, path_text};
use hotseat_play::{bank, phrases};
use hotseat_terminal::app::App;
use hotseat_terminal::output;
use hotseat_terminal::stop::Flow;
use hotseat_terminal::writing::write_whole;

use crate::cli::Force;

pub(super) fn export(
    app: &mut App,
    name: &Path,
    to: &Path,
    force: Force,
    reading: &Reading,
) -> Flow {
    let (format, lang) = (Format::of(to)?, app.words().0);
    let bank = app.with_store(async |store, _| {
        bank::load(store, name, reading.over(Options::default()), lang).await
    })?;
    if bank.questions.is_empty() {
        return Err(bank::unplayable(name, &bank).into());
    }
    let export = export::write(&bank, format, lang)?;
    app.check_replaceable(to, force.force)?;
    for (name, content) in &export.files {
        let file = to.with_file_name(name);
        if !std::fs::read(&file).is_ok_and(|present| present == *content) {
            app.write_file(&file, content, force.force)?;
        }
    }
    write_whole(to, &export.bytes)?;
    let done = msg!("bank-exported", count = export.questions, file = path_text(to));
    let skipped = phrases::note_lines(&bank, app.words());
    output::lines(
        skipped.into_iter().chain(export.notes.iter().chain([&done]).map(|line| app.say(line))),
    )
}

pub(super) fn template(app: &App, file: &Path, force: Force) -> Flow {
    let content = export::template(app.words().0, Format::of(file)?)?;
    app.write_file(file, &content, force.force)?;
    output::lines([app.say(&msg!("bank-new-written", file = output::shell_word(&path_text(file))))])
}
