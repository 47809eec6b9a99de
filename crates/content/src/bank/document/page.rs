//! A document's content, kept both as lines and as its tables' rows until it is known which holds the questions.

use super::label;
use super::line::{Attached, Line};
use crate::Message;
use crate::bank::heading::{Heading, Role};
use crate::bank::sheet::book::Book;

#[derive(Default)]
pub(super) struct Page {
    pub lines: Vec<Line>,
    pub book: Book,
    pub rows: usize,
    /// Those of the table that is being read: `None` outside one, and empty if it has none.
    headings: Option<Vec<(Option<Role>, String)>>,
}

impl Page {
    pub(super) fn new() -> Result<Page, Message> {
        let mut page = Page::default();
        page.book.open_sheet("").map(|()| page)
    }

    /// Lines that are in no table.
    pub(super) fn add(&mut self, lines: impl IntoIterator<Item = Line>) {
        self.headings = None;
        self.lines.extend(lines);
    }

    /// A table's row, which is known by this number. Under headings, its lines say what the headings do.
    pub(super) fn add_row(&mut self, number: usize, cells: Vec<Vec<Line>>) -> Result<(), Message> {
        self.rows += 1;
        let texts: Vec<String> = cells.iter().map(|lines| joined(lines)).collect();
        for (column, text) in texts.iter().enumerate() {
            self.book.push((number, column), text, false)?;
        }
        for attached in cells.iter().flatten().flat_map(|line| &line.attached) {
            if let Attached::Pasted(picture, _) = attached {
                self.book.sheets[0].show(number, picture.clone());
            }
        }
        let is_first = self.headings.is_none();
        let headings = self.headings.get_or_insert_with(|| headings_in(&texts));
        if headings.is_empty() {
            self.lines.extend(cells.into_iter().flatten());
        } else if !is_first {
            self.lines.extend(written_out(cells, &texts, headings));
        }
        Ok(())
    }
}

fn joined(lines: &[Line]) -> String {
    lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n")
}

fn is_number(text: &str) -> bool {
    label::numbered(text).is_some_and(|(word, _, rest)| word.len() < 2 && rest.len() < 2)
}

/// Empty unless the row is a header.
fn headings_in(texts: &[String]) -> Vec<(Option<Role>, String)> {
    let role = |text: &String| Heading::read(text).map(|heading| heading.role);
    let is_header =
        texts.iter().any(|text| matches!(role(text), Some(Role::Question | Role::Answer)))
            && texts.iter().all(|text| text.len() < 40 && !is_number(text));
    if !is_header {
        return Vec::new();
    }
    texts.iter().map(|text| (role(text), text.clone())).collect()
}

/// `2 | Red? | Mars | 1` as `2. Red?`, `Answer: Mars`, `Marks: 1`.
fn written_out(
    cells: Vec<Vec<Line>>,
    texts: &[String],
    headings: &[(Option<Role>, String)],
) -> Vec<Line> {
    let is_numbered = texts.len() > 1 && is_number(&texts[0]);
    let mut lines = Vec::new();
    for (mut cell, (role, heading)) in cells.into_iter().zip(headings).skip(is_numbered.into()) {
        let Some(first) = cell.first_mut() else { continue };
        match role {
            _ if lines.is_empty() && is_numbered => {
                first.prepend(&format!("{}. ", texts[0].trim_end_matches(['.', ')'])))
            }
            Some(Role::Question | Role::Choice) => {}
            _ => first.prepend(&format!("{heading}: ")),
        }
        lines.append(&mut cell);
    }
    lines
}
