//! One row becomes one question.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use hotseat_rules::{Draft, Key, Lang, Media, Wording};

use super::book::{Row, Sheet, UNSAVED};
use super::kind::RowKey;
use super::layout::{SAMPLE, Source};
use super::list;
use super::table::Table;
use crate::bank::answers::{AnswerStyle, Tie};
use crate::bank::collector::label;
use crate::bank::heading::{self, Role};
use crate::bank::html::guess;
use crate::bank::{Collector, Options, truth, values};
use crate::text::excerpt;
use crate::{Message, msg};

/// A sheet with more rows that have tags is plainly written in HTML.
const MOST_TAGS_DOUBTED: usize = 10;

pub(super) struct Reader<'a> {
    pub table: &'a Table<'a>,
    sheet: &'a Sheet,
    options: Options<'a>,
    html: Option<bool>,
    pub style: AnswerStyle,
    are_truths: OnceCell<bool>,
    /// The last that the column of rounds named. People name each only in its first row.
    round: Option<&'a str>,
    usual_fields: Option<u32>,
    tags_doubted: usize,
    /// The text of the merged cell last met in each role, and the last row that it covers.
    merged: BTreeMap<Role, (&'a str, usize)>,
    /// What is doubtful about the row last read.
    pub doubts: Vec<Message>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(
        table: &'a Table<'a>,
        sheet: &'a Sheet,
        html: Option<bool>,
        options: Options<'a>,
    ) -> Result<Reader<'a>, Tie> {
        Ok(Reader {
            are_truths: OnceCell::new(),
            round: None,
            table,
            sheet,
            options,
            html,
            style: table.answer_style(options.answers)?,
            usual_fields: table.usual_fields(),
            tags_doubted: 0,
            merged: BTreeMap::new(),
            doubts: Vec::new(),
        })
    }

    /// Whether most of the rows that have no options are true or false.
    pub(super) fn are_truths(&self) -> bool {
        *self.are_truths.get_or_init(|| {
            let layout = &self.table.layout;
            let own = usize::from(!layout.is_keyed());
            let is_bare = |&row: &Row<'_>| filled(&layout.options(row, None)).count() <= own;
            let bare = self.table.questions().filter(is_bare);
            truth::are_usual(bare.map(|row| layout.answer(row, None)).take(SAMPLE))
        })
    }

    pub(super) fn read(
        &mut self,
        row: Row<'a>,
        collector: &mut Collector,
    ) -> Result<Draft, Message> {
        self.doubts.clear();
        self.round = self.shared_cell(row, Role::Round).or(self.round);
        self.check_cells(row)?;
        let layout = &self.table.layout;
        let languages = layout.languages(row);
        let lang = *languages.first().ok_or_else(|| msg!("question-no-text"))?;
        let cell = |role| Some(layout.cell(row, role, lang)).filter(|cell| !cell.is_empty());
        let draft = self.worded(row, &languages)?;
        let mut draft = self.with_details(row, lang, draft);
        let written_in =
            cell(Role::WrittenIn).and_then(|name| Lang::named(&hotseat_rules::fold(name)));
        if lang.is_none() && !languages.contains(&written_in) {
            draft.wordings[0].lang = written_in;
        }
        draft.familiar = cell(Role::FamiliarIn).map(heading::familiar).unwrap_or_default();
        cell(Role::Credit).inspect(|credit| collector.credit(credit));
        draft.media = self.media(row, lang, collector)?;
        Ok(draft)
    }

    /// As much as can be read of a row that is skipped. If its key is the trouble, no option is right.
    pub(super) fn remains(&mut self, row: Row<'a>) -> Draft {
        let languages = self.table.layout.languages(row);
        let lang = languages.first().copied().flatten();
        let whole = if languages.is_empty() { None } else { self.worded(row, &languages).ok() };
        let draft = whole.unwrap_or_else(|| {
            let mut texts = self.options(row, lang);
            texts.retain(|text| !text.is_empty());
            if texts.len() > usize::from(!self.table.layout.is_keyed()) {
                return Draft::new(Key::Choice(usize::MAX), self.wording(row, lang, &texts));
            }
            let mut wording = self.wording(row, lang, &self.answers(row, lang));
            wording.swap_options_and_answers();
            Draft::new(Key::Typed, wording)
        });
        self.with_details(row, lang, draft)
    }

    fn with_details(&mut self, row: Row<'a>, lang: Option<Lang>, mut draft: Draft) -> Draft {
        let [difficulty, category, set] =
            [Role::Difficulty, Role::Category, Role::Set].map(|role| self.shared_cell(row, role));
        let layout = &self.table.layout;
        let cell = |role| Some(layout.cell(row, role, lang)).filter(|cell| !cell.is_empty());
        draft.id = cell(Role::Id).unwrap_or_default().to_owned();
        draft.prize = cell(Role::Prize).map(Into::into);
        (draft.category, draft.set) = (category.map(Into::into), set.map(Into::into));
        draft.tier = self.unless_doubtful(difficulty.map(values::tier));
        draft.seconds = self.unless_doubtful(cell(Role::Seconds).map(values::seconds));
        draft.points = self.unless_doubtful(cell(Role::Points).map(values::points));
        draft.round = self.round.filter(|&round| round != values::NO_ROUND).map(Into::into);
        draft
    }

    /// The row's key, and its words in each of its languages.
    fn worded(&mut self, row: Row<'a>, languages: &[Option<Lang>]) -> Result<Draft, Message> {
        let (lang, options) = (languages[0], self.options(row, languages[0]));
        let row_key = self.key(row, lang, &options)?;
        self.check_list(row, lang, &options);
        let mut wordings = Vec::with_capacity(languages.len());
        for &own in languages {
            let Some(texts) = self.texts(row, (own, lang), &row_key, &options) else {
                let language = own.map_or("", Lang::native_name);
                self.doubts.push(msg!("sheet-partial-translation", language = language));
                continue;
            };
            wordings.push(self.wording(row, own, &texts));
        }
        let key = match row_key {
            RowKey::Options(key, _) => key,
            RowKey::Truth(_, right) => Key::Choice(right),
            RowKey::Written(key) => {
                wordings.iter_mut().for_each(Wording::swap_options_and_answers);
                key
            }
        };
        Ok(Draft { wordings, ..Draft::new(key, Wording::default()) })
    }

    /// The options or the answers in one language. Names and numbers often need no translation, so with none
    /// they are those of the leading language. `None` if only some options are translated.
    fn texts(
        &self,
        row: Row<'a>,
        (lang, leading): (Option<Lang>, Option<Lang>),
        row_key: &RowKey,
        options: &[&'a str],
    ) -> Option<Vec<&'a str>> {
        match row_key {
            RowKey::Options(_, places) => {
                let own = self.options(row, lang);
                let own = if filled(&own).next().is_none() { options } else { &own };
                filled(own)
                    .eq(filled(options))
                    .then(|| places.iter().map(|&place| own[place]).collect())
            }
            RowKey::Truth(pair, _) => {
                let own = truth::read(self.table.layout.answer(row, lang));
                Some(own.map_or(*pair, |(own, _)| own).into())
            }
            RowKey::Written(_) if self.table.layout.answer(row, lang).is_empty() => {
                Some(self.answers(row, leading))
            }
            RowKey::Written(_) => Some(self.answers(row, lang)),
        }
    }

    fn unless_doubtful<T>(&mut self, value: Option<Result<T, Message>>) -> Option<T> {
        value?.map_err(|doubt| self.doubts.push(doubt)).ok()
    }

    /// A cell that may be merged down over several questions.
    fn shared_cell(&mut self, row: Row<'a>, role: Role) -> Option<&'a str> {
        let column = self.table.layout.column(role)?;
        let text = label(row.get(column));
        if let Some(&last) = self.sheet.merged.get(&(row.line, column)) {
            self.merged.insert(role, (text, last));
        }
        let above = self.merged.get(&role).filter(|(_, last)| row.line <= *last);
        Some(above.map_or(text, |(text, _)| text)).filter(|text| !text.is_empty())
    }

    /// Refuses a row whose cells may not be what, or where, their writer meant.
    fn check_cells(&mut self, row: Row<'_>) -> Result<(), Message> {
        let layout = &self.table.layout;
        let is_text = row.fields.is_some();
        match row.broken().find(|&(column, _)| is_text || layout.reads(column)) {
            Some((_, cell)) if is_text => Err(msg!("sheet-unclosed-quote", text = excerpt(cell))),
            Some((_, UNSAVED)) => Err(msg!("sheet-formula-unsaved")),
            Some((_, cell)) => Err(msg!("sheet-formula-error", error = excerpt(cell))),
            None => Ok(()),
        }?;
        let end = match layout.source {
            Source::Keyed { end } => is_text.then_some(end),
            Source::Cards | Source::Columns => self.usual_fields.map(|fields| fields as usize),
            Source::Header(_) => self.table.header.and_then(|h| Some(h.fields? as usize)),
        };
        if end.is_some_and(|end| row.span().end > end) {
            return Err(msg!("sheet-extra-cells"));
        }
        if self.table.header.is_some() && row.fields > self.usual_fields {
            self.doubts.push(msg!("sheet-extra-cells"));
        }
        Ok(())
    }

    /// Doubts a cell of wrong options whose separators may be mere punctuation, or the reverse.
    fn check_list(&mut self, row: Row<'_>, lang: Option<Lang>, options: &[&str]) {
        let Some((cell, is_list)) = self.table.layout.wrong_list(row, lang) else { return };
        let (parts, is_punctuated) = (list::split(cell).len(), list::split(options[0]).len() > 1);
        let is_doubtful = match is_list {
            true => parts > 1 && is_punctuated || parts == 1 && list::may_be_numbers(cell),
            false => parts > 2 && !is_punctuated,
        };
        if is_doubtful {
            let count = filled(&options[1..]).count();
            self.doubts.push(msg!("sheet-doubtful-list", text = excerpt(cell), count = count));
        }
    }

    fn wording(&mut self, row: Row<'_>, lang: Option<Lang>, options: &[&str]) -> Wording {
        let cell = |role| self.table.layout.cell(row, role, lang).to_owned();
        let mut wording = Wording {
            lang,
            description: None,
            text: cell(Role::Question),
            options: options.iter().map(|&option| option.to_owned()).collect(),
            answers: Vec::new(),
            explanation: Some(cell(Role::Explanation)),
        };
        for text in wording.options.iter_mut().chain([&mut wording.text]) {
            if let Some(silent) = guess::without_sounds(text) {
                *text = silent;
                self.doubts.push(msg!("flashcards-sound-left-out"));
            }
        }
        self.doubts.dedup();
        let tagged =
            Some(&wording.text).filter(|text| self.html.is_none() && text.contains("</")).cloned();
        guess::clean(&mut wording, self.html);
        if tagged.is_some_and(|text| guess::loses_meaning(&text) && text != wording.text)
            && self.tags_doubted < MOST_TAGS_DOUBTED
        {
            self.tags_doubted += 1;
            self.doubts.push(msg!("sheet-tags-dropped", text = excerpt(&wording.text)));
        }
        wording
    }

    fn media(
        &self,
        row: Row<'_>,
        lang: Option<Lang>,
        collector: &mut Collector,
    ) -> Result<Option<Media>, Message> {
        let layout = &self.table.layout;
        let tagged = guess::sources(layout.cell(row, Role::Question, lang)).into_iter().next();
        let (address, alt) = tagged.unwrap_or_default();
        let description = match layout.cell(row, Role::MediaDescription, lang) {
            "" => alt,
            own => Some(own.to_owned()),
        };
        let mut names: Vec<&str> = layout.cells(row, Role::Media, lang).collect();
        names.push(&address);
        names.retain(|name| !matches!(*name, "" | "-"));
        let pasted: &[Arc<[u8]>] = self.sheet.pictures.get(&row.line).map_or(&[], Vec::as_slice);
        match (pasted, &names[..]) {
            ([], []) => Ok(None),
            ([], [name]) => {
                collector.attachments.add_named(name, description, self.options).map(Some)
            }
            ([picture], [] | [_]) => {
                collector.attachments.add_pasted(picture, description).map(Some)
            }
            _ => Err(msg!("sheet-several-media")),
        }
    }
}

pub(super) fn filled(options: &[&str]) -> impl Iterator<Item = usize> {
    (0..options.len()).filter(|&place| !options[place].is_empty())
}
