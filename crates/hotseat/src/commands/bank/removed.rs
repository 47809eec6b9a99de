//! Removing a bank, and restoring what was removed.

use hotseat_content::bank::builtin;
use hotseat_content::msg;
use hotseat_content::rich::plain;
use hotseat_play::{bank, now, phrases};
use hotseat_rules::fold;
use hotseat_store::{Removal, Removed};
use hotseat_terminal::app::App;
use hotseat_terminal::output;
use hotseat_terminal::records::{Align, Table};
use hotseat_terminal::stop::Flow;

pub(super) fn remove(app: &mut App, name: &str) -> Flow {
    if name == builtin::NAME {
        return Err(msg!("bank-builtin-stays").into());
    }
    let found = app.with_store(async |store, _| store.bank_named(name).await)?;
    let bank = found.ok_or_else(|| msg!("bank-not-imported", name = name))?;
    app.with_store(async |store, _| {
        store.expire_removed(now()).await?;
        store.remove_bank(&bank.id, now()).await
    })?;
    let undo = msg!("bank-undo", name = output::shell_word(&bank.name));
    output::lines([msg!("bank-removed", name = bank.name), undo].map(|line| app.say(&line)))
}

fn all(app: &mut App) -> Flow<Vec<Removed>> {
    app.with_store(async |store, _| store.removed(None, now(), 0, u32::MAX).await)
}

pub(super) fn list(app: &mut App) -> Flow {
    let (all, words) = (all(app)?, app.words());
    if all.is_empty() {
        return output::lines([words.say(&msg!("removed-none"))]);
    }
    let columns = [
        (msg!("report-number"), Align::Right),
        (msg!("column-name"), Align::Left),
        (msg!("column-kept-until"), Align::Left),
        (msg!("column-removed"), Align::Left),
    ];
    let mut table = Table::new(&columns, words);
    for (removed, number) in all.iter().zip(1_usize..) {
        let what = app.with_store(async |store, _| bank::describe(store, removed, words).await)?;
        let until = phrases::local_time(removed.expires_at(), "%Y-%m-%d");
        table.rows.push(vec![
            number.to_string(),
            removed.bank.name.clone(),
            until,
            plain(&what).into(),
        ]);
    }
    output::lines(table.lines().into_iter().chain([words.say(&msg!("removed-how"))]))
}

/// A name stands for that bank as it last was whole, and a number for a row of the list.
pub(super) fn restore(app: &mut App, which: &str) -> Flow {
    let all = all(app)?;
    let is_named = |removed: &&Removed| {
        !matches!(removed.what, Removal::Question { .. }) && fold(&removed.bank.name) == fold(which)
    };
    let numbered = || all.get(fold(which).parse::<usize>().ok()?.checked_sub(1)?);
    let found = all.iter().find(is_named).or_else(numbered);
    let found = found.ok_or_else(|| msg!("removed-unknown", name = which))?;
    let name = app.with_store(async |store, _| bank::restore(store, found).await)?;
    output::lines([app.say(&msg!("removed-restored", name = name))])
}
