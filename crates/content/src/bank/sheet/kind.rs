//! A row's kind of question and its key, from its `kind` cell or else from what it has.

use hotseat_rules::{Key, QuestionKind, fold};

use super::book::Row;
use super::list;
use super::question::{Reader, filled};
use crate::bank::answers::{self, Way};
use crate::bank::heading::Role;
use crate::bank::{alphabet, truth, values};
use crate::text::excerpt;
use crate::{Message, msg};
use hotseat_rules::Lang;

/// What a row's cells come to.
pub(super) enum RowKey {
    /// The key, and the places of the options that it counts.
    Options(Key, Vec<usize>),
    /// True or false, with no options given: the pair to offer, and which is right.
    Truth([&'static str; 2], usize),
    Written(Key),
}

impl<'a> Reader<'a> {
    /// With their empty places. Where no letter says which are right, the right ones stand first.
    pub(super) fn options(&self, row: Row<'a>, lang: Option<Lang>) -> Vec<&'a str> {
        let layout = &self.table.layout;
        let options = layout.options(row, lang);
        if layout.is_keyed() || self.named_kind(row) != Ok(Some(QuestionKind::Several)) {
            return options;
        }
        [&list::split(options[0]), &options[1..]].concat()
    }

    /// A written question's answer, and then the other spellings. Quizizz lists them all as options.
    pub(super) fn answers(&self, row: Row<'a>, lang: Option<Lang>) -> Vec<&'a str> {
        let layout = &self.table.layout;
        let mut answers = if layout.is_keyed() { layout.options(row, lang) } else { Vec::new() };
        answers.retain(|answer| !answer.is_empty());
        let answer = layout.answer(row, lang);
        let named = self.style.way.find(answer, &answers).ok();
        match named {
            Some(index) => answers = vec![answers[index]],
            None => answers.insert(0, answer),
        }
        answers.extend(layout.cell(row, Role::AlsoAccept, lang).split(['|', '\n']).map(str::trim));
        answers.retain(|answer| !answer.is_empty());
        answers
    }

    fn named_kind(&self, row: Row<'_>) -> Result<Option<QuestionKind>, Message> {
        values::kind(self.table.layout.cell(row, Role::Kind, None))
    }

    pub(super) fn key(
        &self,
        row: Row<'a>,
        lang: Option<Lang>,
        options: &[&str],
    ) -> Result<RowKey, Message> {
        let layout = &self.table.layout;
        let (answer, kind) = (layout.answer(row, lang), self.named_kind(row)?);
        let places: Vec<usize> = filled(options).collect();
        let has_options = places.iter().any(|&place| layout.is_keyed() || place > 0);
        let tolerance = layout.cell(row, Role::Tolerance, None);
        match kind {
            Some(QuestionKind::Poll) => Ok(RowKey::Options(Key::Poll, places)),
            Some(kind) if kind.is_written() => {
                Ok(RowKey::Written(Key::of(kind, Vec::new(), values::tolerance(tolerance)?)))
            }
            Some(QuestionKind::Order) if layout.is_keyed() => {
                Ok(RowKey::Options(Key::Order, values::order(answer, options)?))
            }
            _ if self.table.header.is_some() && !layout.has(Role::Answer) => {
                Err(msg!("sheet-no-answer-column"))
            }
            _ if answer.is_empty() => Err(msg!("answer-missing")),
            None if !has_options && !tolerance.is_empty() => {
                Ok(RowKey::Written(Key::Number { tolerance: values::tolerance(tolerance)? }))
            }
            None if !has_options => self.without_options(answer, options.len()),
            _ if layout.is_keyed() => self.keyed(answer, kind, options, places),
            Some(QuestionKind::Order) => Ok(RowKey::Options(Key::Order, places)),
            Some(QuestionKind::Several) => {
                let right = filled(&list::split(answer)).count();
                Ok(RowKey::Options(Key::Several((0..right).collect()), places))
            }
            _ => Ok(RowKey::Options(Key::Choice(0), places)),
        }
    }

    fn without_options(&self, answer: &str, columns: usize) -> Result<RowKey, Message> {
        if let Some((pair, right)) = truth::meant(answer, self.are_truths()) {
            return Ok(RowKey::Truth(pair, right));
        }
        // Where answers name options, one that could name any has lost them.
        let position = match self.style.way {
            Way::Text => None,
            Way::Letter => alphabet::letter(&fold(answer)),
            Way::FromOne | Way::FromZero => {
                answers::whole(answer).map(|number| number.saturating_sub(1))
            }
        };
        if position.is_some_and(|position| position < columns) {
            return Err(msg!("sheet-options-missing", answer = excerpt(answer)));
        }
        Ok(RowKey::Written(Key::Typed))
    }

    /// An answer that names some options makes it a question with several. One that names them all, and
    /// not as they stand, gives their order.
    fn keyed(
        &self,
        answer: &str,
        kind: Option<QuestionKind>,
        options: &[&str],
        places: Vec<usize>,
    ) -> Result<RowKey, Message> {
        if let Some(option) = list::broken_by_gap(options) {
            return Err(msg!("sheet-gap-in-options", option = excerpt(option)));
        }
        let right = match self.style.find(answer, options) {
            Ok(right) => vec![right],
            Err(why) => self.style.way.several(answer, options).ok_or(why)?,
        };
        let is_several = kind == Some(QuestionKind::Several);
        if !is_several && answers::is_order(&right, places.len()) {
            return Ok(RowKey::Options(Key::Order, right));
        }
        let kind = if is_several || right.len() > 1 {
            QuestionKind::Several
        } else {
            QuestionKind::Choice
        };
        let right = right.iter().map(|right| places.partition_point(|place| place < right));
        Ok(RowKey::Options(Key::of(kind, right.collect(), Default::default()), places))
    }
}
