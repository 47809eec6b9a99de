//! Handing a table's rows to the collector. Checking a row takes as long as reading it, so it is
//! done on another thread.

use std::sync::mpsc;

use hotseat_rules::Draft;

use super::book::Row;
use crate::Message;
use crate::bank::{Collector, Place};

/// Rows that go to the other thread together, and how many such batches may wait.
const BATCH: usize = 250;
const WAITING: usize = 8;

pub(super) struct ReadRow<'a> {
    pub row: Row<'a>,
    pub place: Place,
    pub draft: Draft,
    /// What is doubtful about it, or else why it is skipped.
    pub doubts: Result<Vec<Message>, Message>,
}

pub(super) fn collect<'a>(rows: impl Iterator<Item = ReadRow<'a>>, collector: &mut Collector) {
    let (sender, batches) = mpsc::sync_channel::<Vec<ReadRow<'a>>>(WAITING);
    std::thread::scope(move |scope| {
        scope.spawn(move || batches.iter().flatten().for_each(|row| add(row, collector)));
        let mut rows = rows.peekable();
        while rows.peek().is_some() && sender.send(rows.by_ref().take(BATCH).collect()).is_ok() {}
    });
}

fn add(ReadRow { row, place, draft, doubts }: ReadRow<'_>, collector: &mut Collector) {
    match doubts {
        Ok(doubts) => {
            doubts.into_iter().for_each(|doubt| collector.warn(place.clone(), doubt));
            collector.add_with_lines(place.clone(), draft);
        }
        Err(reason) => collector.skip_draft(place.clone(), reason, draft),
    }
    collector.quote_row(&place, row.cells().map(|(_, cell)| cell));
}
