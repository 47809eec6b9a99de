//! Questions in running text: Aiken, Markdown, a chat's reply, an exam paper, a Word file.
//!
//! Each becomes [`Line`]s. The keys are taken out, the lists of options are found, and the rest is gathered
//! into [`Item`]s around them. Only then is it judged, from all the items, how the answers are given.

mod answer;
mod draft;
mod items;
mod keys;
mod label;
mod line;
mod lists;
mod markdown;
mod marks;
mod page;
mod tail;
pub(super) mod word;

use std::borrow::Cow;

use super::{Collector, Options, Reading, sheet};
use crate::{Message, msg};
use items::Item;
use line::Line;
use page::Page;

/// How much of a text is looked at to tell whether it is a document.
const SAMPLE: usize = 128 * 1024;
/// In lines or paragraphs.
const MOST_LINES: usize = 3_000_000;

/// How much a text looks like questions, and not like a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    None,
    /// A table's rows may look so too.
    Some,
    /// Most lines are a numbered question with its answer.
    Numbered,
    /// Options, or answers, stand on lines of their own.
    Plain,
    /// It has a table in Markdown, which no separator would split rightly.
    Markup,
}

pub(super) fn likeness(text: &str) -> Likeness {
    match markdown::page(&text[..text.floor_char_boundary(SAMPLE)]) {
        Ok((page, _)) if page.rows > 1 => Likeness::Markup,
        Ok((page, _)) => likeness_of(page.lines),
        Err(_) => Likeness::None,
    }
}

fn likeness_of(lines: Vec<Line>) -> Likeness {
    let count = lines.len();
    let (mut items, _) = gather(lines);
    items.iter_mut().for_each(answer::find_unlabelled_options);
    // How many lines a question may take with its notes.
    let room = |item: &Item| if item.options.is_empty() { 8 } else { 25 };
    let spread: usize = items.iter().filter(|item| item.is_spread()).map(room).sum();
    let is_answered =
        |item: &&Item| item.answer.is_some() || !item.options.is_empty() || tail::has_any(item);
    let answered = items.iter().filter(is_answered);
    let numbered = answered
        .clone()
        .filter(|item| item.is_announced && !item.stem[0].text.contains('\t'))
        .count();
    if spread >= count.max(1) {
        Likeness::Plain
    } else if numbered > 1 && numbered * 5 >= count * 3 {
        Likeness::Numbered
    } else if answered.count() * 10 >= count.max(1)
        || items.iter().filter(|it| it.number.is_some()).count() > 2
    {
        Likeness::Some
    } else {
        Likeness::None
    }
}

/// Returns the format's name.
pub(super) fn read_text(
    text: Cow<'_, str>,
    options: Options<'_>,
    collector: &mut Collector,
) -> Result<&'static str, Message> {
    if text.bytes().filter(|&byte| byte == b'\n').count() > MOST_LINES {
        return Err(too_long());
    }
    let (page, is_markdown) = markdown::page(&text)?;
    drop(text);
    read_page(page, options, collector).map(|format| if is_markdown { "markdown" } else { format })
}

fn read_page(
    Page { lines, book, rows, .. }: Page,
    options: Options<'_>,
    collector: &mut Collector,
) -> Result<&'static str, Message> {
    let likeness = likeness_of(lines.iter().take(3_000).cloned().collect());
    let is_table = || sheet::has_table(&book, likeness == Likeness::Plain, lines.len());
    if rows > 1 && (!options.columns.is_empty() || is_table()) {
        drop(lines);
        return sheet::read_tables(&book, options, collector).map(|()| "document");
    } else if likeness == Likeness::None {
        return Err(msg!("document-no-questions"));
    }
    drop(book);
    let (items, strays) = gather(lines);
    let is_stated = items.iter().any(|item| item.answer.is_some());
    let format = match items.iter().any(|item| !item.options.is_empty()) {
        true if is_stated => "aiken",
        false if is_stated => "flashcards",
        _ => "document",
    };
    read_items(items, strays, options, collector).map(|()| format)
}

fn too_long() -> Message {
    msg!("document-too-long", limit = MOST_LINES)
}

/// The items, and what is doubtful about the text between them, by line.
fn gather(lines: Vec<Line>) -> (Vec<Item>, Vec<(usize, Message)>) {
    let (lines, keys) = keys::take(lines);
    let (mut items, mut strays) = items::gather(lists::parts(lines));
    strays.extend(keys::hand_out(keys, &mut items));
    strays.extend(keys::hand_out_letters(&mut items));
    (items, strays)
}

fn read_items(
    mut items: Vec<Item>,
    strays: Vec<(usize, Message)>,
    options: Options<'_>,
    collector: &mut Collector,
) -> Result<(), Message> {
    if !options.columns.is_empty() {
        return Err(msg!("columns-no-table"));
    }
    items.iter_mut().for_each(answer::find_unlabelled_options);
    let marks = options.mark.map_or_else(|| marks::best(&items), |told| vec![told]);
    let mark = marks.first().copied();
    collector.rivals.extend(
        marks.iter().skip(1).map(|&mark| Reading { mark: Some(mark), ..Reading::default() }),
    );
    let is_guess = tail::hand_out(&mut items);
    collector.read_as(Reading { mark, ..Reading::default() }, is_guess, Vec::new());
    let shared = draft::Shared::of(&items, mark);
    let preface = items::preface(&items);
    for item in items.into_iter().skip(preface) {
        if collector.is_full() {
            break;
        }
        draft::add(item, &shared, options, collector);
    }
    strays.into_iter().for_each(|(line, reason)| collector.warn(line, reason));
    Ok(())
}
