//! The cells of reports and mark books.

use hotseat_content::grid::Cell;
use hotseat_content::rich::plain;

/// With its maths and readings in their plain form.
pub(crate) fn text(text: &str) -> Cell {
    Cell::Text(plain(text).into_owned())
}

/// For a name, or anything else that is no part of a question.
pub(crate) fn verbatim(text: &str) -> Cell {
    Cell::Text(text.to_owned())
}

pub(crate) fn figure(figure: Option<i64>) -> Cell {
    figure.map_or(Cell::Empty, Cell::Number)
}
