//! Rows that stand alone between a sheet's questions, and name the round that follows.

use std::collections::BTreeMap;

use super::book::Row;
use crate::bank::values::names_round;

/// In characters.
const LONGEST: usize = 60;

/// The headings, by line. A lone cell may also be a question that lacks its answer, so it is a heading only if
/// it says that it is a round, or the sheet is plainly divided: it has several, from before its first question.
pub(super) fn headings<'a>(rows: &[Row<'a>], first_question: usize) -> BTreeMap<usize, &'a str> {
    let lone = |pair: &[Row<'a>]| {
        if pair[0].cells().len() > 1 {
            return None;
        }
        let (_, text) = pair[0].cells().next()?;
        let is_title = text.chars().count() <= LONGEST && !text.contains(['?', '？']);
        let is_content = pair[0].broken().next().is_none() && text.contains(char::is_alphabetic);
        (is_title && is_content && pair[1].cells().len() > 1).then_some((pair[0].line, text))
    };
    let mut headings: BTreeMap<usize, &str> = rows.windows(2).filter_map(lone).collect();
    let leads = headings.range(..first_question).next_back().map(|(_, text)| *text);
    let later = || headings.range(first_question..).map(|(_, text)| *text);
    // A title above the whole sheet and one slip below it are not two rounds.
    let is_divided = leads.is_some_and(|first| later().count() > usize::from(!names_round(first)));
    headings.retain(|_, text| is_divided || names_round(text));
    headings
}
