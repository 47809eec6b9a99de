//! What a header leaves unsaid, and the rows under it show.

use hotseat_rules::{MAX_OPTIONS, fold};

use super::book::Row;
use super::layout::{Layout, MAX_COLUMNS, Source};
use super::list;
use crate::bank::answers::{self, Miss, Way};
use crate::bank::heading::{self, Heading, Role};
use crate::bank::{alphabet, truth, values};
use crate::text::excerpt;
use crate::{Message, msg};

/// A column that no sheet has, and so is empty.
const NOWHERE: usize = usize::MAX / 2;

/// Adds the headings that are misspelt, and the options that a gap in the others' letters points to. Returns
/// what there is to say of that.
pub(super) fn mend(header: Row<'_>, columns: &mut Vec<(usize, Heading)>) -> Option<Message> {
    if columns.len() < 2 {
        return None;
    }
    let mut doubt = None;
    let mut take = |columns: &mut Vec<(usize, Heading)>, at: usize, heading: Heading| {
        doubt = Some(msg!(
            "sheet-taken-for",
            heading = excerpt(header.get(at)),
            column = heading.role.code()
        ));
        columns.push((at, heading));
    };
    let is_free =
        |columns: &[(usize, Heading)], at: usize| columns.iter().all(|known| known.0 != at);
    for (at, cell) in header.cells().take(MAX_COLUMNS) {
        let is_new = |it: &Heading| {
            columns.iter().all(|(_, known)| {
                known.role != it.role || it.name.is_empty() && known.rank != it.rank
            })
        };
        if is_free(columns, at)
            && let Some(heading) = Heading::misspelt(cell).filter(is_new)
        {
            take(columns, at, heading);
        }
    }
    let option = |columns: &[(usize, Heading)], rank| {
        columns
            .iter()
            .copied()
            .find(|(_, it)| it.role == Role::Choice && it.rank == rank && it.lang.is_none())
    };
    let is_lettered = (1..=MAX_OPTIONS).filter_map(|rank| option(columns, rank)).count() > 1;
    if !is_lettered {
        return doubt;
    }
    for rank in (1..MAX_OPTIONS).rev() {
        let (None, Some((next, heading))) = (option(columns, rank), option(columns, rank + 1))
        else {
            continue;
        };
        match next.checked_sub(1).filter(|&at| is_free(columns, at) && at > 0 && next != NOWHERE) {
            Some(at) => take(columns, at, Heading { rank, ..heading }),
            // An empty place keeps the later letters where they are.
            None => columns.push((NOWHERE, Heading { rank, ..heading })),
        }
    }
    doubt
}

impl Layout {
    /// With no column of their own, the options may follow each question in its cell.
    pub(super) fn find_options_in_questions(&mut self, rows: &[Row<'_>]) {
        if !self.is_cards() {
            return;
        }
        let Some(question) = self.column(Role::Question) else { return };
        let has_list = |row: &Row<'_>| {
            let options = list::after_question(row.get(question)).map(|it| list::split(it.1));
            options.is_some_and(|it| Way::Letter.find(self.answer(*row, None), &it).is_ok())
        };
        if rows.iter().any(has_list) {
            self.add([(question, Heading::new(Role::Choice, 0))]);
        }
    }
    /// Finds the options that have no heading of their own.
    pub(super) fn widen(&mut self, header: Row<'_>, below: &[Row<'_>]) {
        let is_option = |heading: &Heading| matches!(heading.role, Role::Choice | Role::Wrong);
        let named: Vec<_> = self.columns.iter().copied().filter(|(_, h)| is_option(h)).collect();
        let (role, columns) = match named[..] {
            [] => {
                let lettered = self.under_second_header(below);
                (Role::Choice, lettered.or_else(|| self.pointed_into(header, below)))
            }
            [(first, heading)] => {
                let lettered = self.under_second_header(below);
                (heading.role, lettered.or_else(|| spanned(first, header, below)))
            }
            _ => return,
        };
        let Some(columns) = columns else { return };
        self.columns.retain(|(_, heading)| !is_option(heading));
        self.add(columns.into_iter().zip((1..).map(|rank| Heading::new(role, rank))));
    }

    /// "A, B, C, D" in a row of their own.
    fn under_second_header(&mut self, below: &[Row<'_>]) -> Option<Vec<usize>> {
        let row = below.first().filter(|row| row.cells().len() > 1)?;
        let is_next = |((_, cell), rank)| {
            Heading::read(cell).is_some_and(|h| h.role == Role::Choice && h.rank == rank)
        };
        if !row.get(self.column(Role::Question)?).is_empty() || !row.cells().zip(1..).all(is_next) {
            return None;
        }
        self.second_header = Some(row.line);
        Some(row.cells().map(|(column, _)| column).collect())
    }

    /// Neighbouring columns with unknown headings, of which most answers name one.
    fn pointed_into(&mut self, header: Row<'_>, below: &[Row<'_>]) -> Option<Vec<usize>> {
        let is_unknown =
            |&at: &usize| !self.reads(at) && below.iter().any(|row| !row.get(at).is_empty());
        let question = self.column(Role::Question)?;
        let unknown: Vec<usize> =
            (question..question + 4 * MAX_OPTIONS).filter(is_unknown).collect();
        let answered = || below.iter().filter(|row| !self.answer(**row, None).is_empty());
        let is_named = |run: &&[usize]| {
            let names_one = |row: &&Row<'_>| {
                let options: Vec<&str> = run.iter().map(|&at| row.get(at)).collect();
                Way::FromOne.find(self.answer(**row, None), &options).is_ok()
            };
            run.len() > 1 && answered().filter(names_one).count() * 2 > answered().count()
        };
        let run = unknown.chunk_by(|a, b| a + 1 == *b).find(is_named)?;
        let [first, last] = [run[0], run[run.len() - 1]].map(|at| excerpt(header.get(at)));
        self.doubt = Some(msg!("sheet-taken-for-options", first = first, last = last));
        Some(run.to_vec())
    }

    /// Finds the answers under an unknown heading, if only one column can be theirs.
    pub(super) fn find_answer(&mut self, header: Row<'_>, below: &[Row<'_>]) {
        let unknown = header.cells().take(MAX_COLUMNS).filter(|&(at, _)| !self.reads(at));
        let found: Vec<_> = unknown.filter(|&cell| self.may_be_answer(cell, below)).collect();
        if let [(column, heading)] = found[..] {
            self.add([(column, Heading::new(Role::Answer, 0))]);
            self.doubt = Some(msg!("sheet-taken-for-answer", heading = excerpt(heading)));
        }
    }

    /// Marks, rounds and classes look like positions too, so without a heading that hints at an
    /// answer, it takes letters or options that vary.
    fn may_be_answer(&self, (column, heading): (usize, &str), below: &[Row<'_>]) -> bool {
        let is_hinted = heading::hints_at_answer(heading);
        if let Some(wrong) = self.column(Role::Wrong) {
            return is_hinted || column + 1 == wrong && self.column(Role::Question) < Some(column);
        }
        let keyed = || below.iter().filter(|row| !row.get(column).is_empty());
        let naming = |ways: &[Way]| {
            let names = |row: &&Row<'_>| {
                let options = self.options(**row, None);
                ways.iter().any(|way| way.index(row.get(column), &options).is_some())
            };
            keyed().filter(names).count()
        };
        let varies = keyed().zip(keyed().skip(1)).any(|(a, b)| a.get(column) != b.get(column));
        let most = keyed().count() / 2;
        match is_hinted {
            true => naming(&[Way::Text, Way::Letter, Way::FromOne]) > most,
            false => {
                varies && naming(&[Way::Text, Way::Letter]) > most.max(naming(&[Way::FromOne]))
            }
        }
    }

    /// Under "Answer, Option 1, Option 2" the options may be the wrong ones alone.
    pub(super) fn find_wrong_options(&mut self, rows: &[Row<'_>]) {
        let (Some(key), Some(first)) = (self.column(Role::Answer), self.column(Role::Choice))
        else {
            return;
        };
        let (mut answered, mut strangers, mut keys) = (0, 0, 0);
        for &row in rows {
            let (answer, options) = (self.answer(row, None), self.options(row, None));
            let is_choice = values::may_be_choice(self.cell(row, Role::Kind, None));
            if answer.is_empty() || !is_choice || options.iter().all(|option| option.is_empty()) {
                continue;
            }
            answered += 1;
            let is_lettered = alphabet::letter(&fold(answer)).is_some_and(|at| at < options.len());
            if is_lettered || Way::Text.find(answer, &options).is_ok() {
                keys += 1;
            } else if is_stranger(answer, &options) {
                strangers += 1;
            }
        }
        let is_usual = match key < first {
            true => strangers * 4 >= answered,
            false => strangers > 1 && strangers * 2 > answered,
        };
        if is_usual && strangers > keys * 4 {
            let choices = self.columns.iter_mut().filter(|(_, h)| h.role == Role::Choice);
            choices.for_each(|(_, heading)| heading.role = Role::Wrong);
            self.doubt = Some(msg!("sheet-taken-for-wrong"));
        }
    }

    /// Tells whether the first of some flash cards only names their sides: "English, Spanish".
    pub(super) fn find_card_header(&mut self, rows: &[Row<'_>]) {
        let mut cards = rows.iter().enumerate().filter(|(_, row)| row.cells().len() == 2);
        let Some((index, first)) = cards.next() else { return };
        let labels = |row: &Row<'_>| row.cells().filter(|(_, c)| heading::names_side(c)).count();
        let is_truth = |row: &Row<'_>| truth::read(self.answer(*row, None)).is_some();
        let heads_truths = !is_truth(first)
            && cards.clone().count() > 1
            && cards.clone().all(|(_, row)| is_truth(row));
        // A deck may teach the names of languages.
        let is_apart = cards.next().is_some_and(|(_, second)| labels(second) == 0);
        if is_apart && (labels(first) == 2 || labels(first) == 1 && heads_truths) {
            self.source = Source::Header(index);
        } else if is_apart && labels(first) == 1 || heads_truths {
            self.doubt = Some(msg!("flashcards-may-be-header"));
        }
    }
}

/// The columns of one heading that stands over several.
fn spanned(first: usize, header: Row<'_>, below: &[Row<'_>]) -> Option<Vec<usize>> {
    let filled = |at: usize| below.iter().filter(|row| !row.get(at).is_empty()).count();
    let more = (first + 1..first + 2 * MAX_OPTIONS).take_while(|&at| header.get(at).is_empty());
    (filled(first + 1) * 2 > filled(first) && header.get(first + 1).is_empty())
        .then(|| [first].into_iter().chain(more).collect())
}

/// Whether the answer is no attempt, however clumsy, to name one of the options.
fn is_stranger(answer: &str, options: &[&str]) -> bool {
    let folded = fold(answer);
    let quotes = |option: &&str| {
        option.len() > 2 && answers::whole(option).is_none() && folded.contains(&fold(option))
    };
    let names_none = |way: Way| way.find(answer, options) == Err(Miss::NoOption);
    names_none(Way::FromOne)
        && names_none(Way::FromZero)
        && alphabet::letter(&folded).is_none()
        && !options.iter().any(quotes)
}
