//! A bank as rows and columns, for CSV and xlsx.

use std::borrow::Cow;
use std::collections::BTreeMap;

use hotseat_rules::{Lang, Question, QuestionKind, Wording, letter};

use super::{Bank, Export, blob, failed};
use crate::Message;
use crate::bank::heading::Role;
use crate::bank::html::guess::{clean, without_sounds};
use crate::bank::values::NO_ROUND;
use crate::grid::{as_text, csv_writer};

/// So that there is room to add to a bank of true-or-false questions.
const FEWEST_OPTIONS: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Column {
    /// `None` is a question's first wording, which serves for any language that it lacks.
    Question(Option<Lang>),
    Option(Option<Lang>, usize),
    Explanation(Option<Lang>),
    /// Beside lettered options: the right ones' letters, or a written answer.
    Key(Option<Lang>),
    AlsoAccept(Option<Lang>),
    Tolerance,
    Round,
    Points,
    Prize,
    Difficulty,
    Category,
    Set,
    Media,
    Description,
    Id,
    Seconds,
    Kind,
    WrittenIn,
    FamiliarIn,
    /// The bank's, in the first row.
    Credit,
}

impl Column {
    fn role(self) -> Role {
        match self {
            Column::Question(_) => Role::Question,
            Column::Option(..) | Column::Key(_) => Role::Answer,
            Column::Explanation(_) => Role::Explanation,
            Column::AlsoAccept(_) => Role::AlsoAccept,
            Column::Description => Role::MediaDescription,
            Column::Tolerance => Role::Tolerance,
            Column::Round => Role::Round,
            Column::Points => Role::Points,
            Column::Prize => Role::Prize,
            Column::Difficulty => Role::Difficulty,
            Column::Category => Role::Category,
            Column::Set => Role::Set,
            Column::Media => Role::Media,
            Column::Id => Role::Id,
            Column::Seconds => Role::Seconds,
            Column::Kind => Role::Kind,
            Column::WrittenIn => Role::WrittenIn,
            Column::FamiliarIn => Role::FamiliarIn,
            Column::Credit => Role::Credit,
        }
    }
}

pub(super) struct Table {
    pub columns: Vec<Column>,
    /// Whether options keep their order under A to F, rather than the right one standing first.
    is_lettered: bool,
}

impl Table {
    pub(super) fn of(bank: &Bank) -> Table {
        let any = |such: &dyn Fn(&Question) -> bool| bank.questions.iter().any(such);
        let is_lettered = any(&|question| {
            question.key.choice() > Some(0) || question.kind() == QuestionKind::Several
        });
        let has_written = any(&|question| question.kind().is_written());
        let has_spellings =
            any(&|question| question.wordings.iter().any(|it| it.answers.len() > 1));
        let options =
            bank.questions.iter().map(Question::option_count).fold(FEWEST_OPTIONS, usize::max);
        let words = |lang| {
            let options = (0..options).map(move |place| Column::Option(lang, place));
            let key = (is_lettered && (lang.is_none() || has_written)).then_some(Column::Key(lang));
            let spellings = has_spellings.then_some(Column::AlsoAccept(lang));
            [Column::Question(lang)].into_iter().chain(options).chain(key).chain(spellings)
        };
        let mut columns: Vec<Column> = words(None).collect();
        columns.extend(
            any(&|question| question.key.tolerance().is_some()).then_some(Column::Tolerance),
        );
        columns.extend(any(&|question| question.round.is_some()).then_some(Column::Round));
        columns.extend(any(&|question| question.points.is_some()).then_some(Column::Points));
        columns.extend(any(&|question| question.prize.is_some()).then_some(Column::Prize));
        columns.extend([Column::Difficulty, Column::Category, Column::Explanation(None)]);
        columns.extend([Column::Set, Column::Media]);
        columns.extend(
            any(&|question| description(question).is_some()).then_some(Column::Description),
        );
        columns.extend(any(&|question| !question.id.is_empty()).then_some(Column::Id));
        columns.extend(any(&|question| question.seconds.is_some()).then_some(Column::Seconds));
        columns.extend(any(&|question| !question.is_choice()).then_some(Column::Kind));
        columns.extend(
            any(&|question| question.wordings[0].lang.is_some()).then_some(Column::WrittenIn),
        );
        columns
            .extend(any(&|question| !question.familiar.is_empty()).then_some(Column::FamiliarIn));
        columns.extend(bank.credit.is_some().then_some(Column::Credit));
        for lang in crate::bank::own::languages().filter(Option::is_some) {
            if any(&|question| wording(question, lang).is_some()) {
                columns.extend(words(lang).chain([Column::Explanation(lang)]));
            }
        }
        Table { columns, is_lettered }
    }

    pub(super) fn heading(&self, column: Column) -> String {
        let name = match column {
            Column::Option(_, place) if self.is_lettered => letter(place).into(),
            Column::Option(_, place @ 1..) => format!("{}{place}", Role::Wrong.code()),
            _ => column.role().code().to_owned(),
        };
        match column {
            Column::Question(Some(lang))
            | Column::Option(Some(lang), _)
            | Column::Explanation(Some(lang))
            | Column::Key(Some(lang))
            | Column::AlsoAccept(Some(lang)) => format!("{name}_{}", lang.code()),
            _ => name,
        }
    }

    pub(super) fn cell(&self, column: Column, question: &Question, bank: &Bank) -> Option<String> {
        let is_written = question.kind().is_written();
        let answer = |lang| wording(question, lang)?.answers.first().cloned();
        match column {
            Column::Question(lang) => Some(wording(question, lang)?.text.clone()),
            Column::Option(lang, 0) if !self.is_lettered && is_written => answer(lang),
            Column::Key(lang) if is_written => answer(lang),
            Column::Option(lang, place) => {
                let first = if self.is_lettered { 0 } else { question.key.choice().unwrap_or(0) };
                let index = if place == 0 { first } else { place - usize::from(place <= first) };
                wording(question, lang)?.options.get(index).cloned()
            }
            Column::Explanation(lang) => wording(question, lang)?.explanation.clone(),
            Column::Key(Some(_)) => None,
            Column::Key(None) => {
                let letters =
                    question.key.right_options().iter().map(|&option| letter(option).to_string());
                letters.reduce(|first, next| format!("{first}, {next}"))
            }
            Column::AlsoAccept(lang) => {
                // The wide bar is matched as the narrow one is.
                let others = wording(question, lang)?.answers.get(1..)?.to_vec();
                others
                    .iter()
                    .map(|it| it.replace('|', "｜"))
                    .reduce(|first, next| format!("{first}|{next}"))
            }
            Column::Tolerance => question.key.tolerance().map(String::from),
            // An empty cell would go on with the round above.
            Column::Round => Some(question.round.clone().unwrap_or(NO_ROUND.into())),
            Column::Points => question.points.map(|points| points.to_string()),
            Column::Difficulty => question.tier.map(|tier| tier.get().to_string()),
            Column::Prize => question.prize.clone(),
            Column::Category => question.category.clone(),
            Column::Set => question.set.clone(),
            Column::Media => file(question, bank).map(|(name, _)| name),
            Column::Description => description(question).cloned(),
            Column::Id => Some(question.id.clone()),
            Column::Seconds => question.seconds.map(|seconds| seconds.to_string()),
            Column::Kind => (!question.is_choice()).then(|| question.kind().code().into()),
            Column::WrittenIn => question.wordings[0].lang.map(|lang| lang.code().into()),
            Column::FamiliarIn => {
                Some(question.familiar.iter().map(|it| it.code()).collect::<Vec<_>>().join(" "))
            }
            Column::Credit if std::ptr::eq(question, &bank.questions[0]) => bank.credit.clone(),
            Column::Credit => None,
        }
    }

    pub(super) fn csv(&self, bank: &Bank, export: &mut Export) -> Result<Vec<u8>, Message> {
        let mut csv = csv_writer();
        csv.write_record(self.columns.iter().map(|&column| self.heading(column)))
            .map_err(failed)?;
        for question in &bank.questions {
            let cells = self.columns.iter().map(|&column| self.cell(column, question, bank));
            csv.write_record(cells.map(|cell| as_text(&cell.unwrap_or_default())))
                .map_err(failed)?;
        }
        put_beside(bank, |_| true, export);
        csv.into_inner().map_err(failed)
    }
}

fn description(question: &Question) -> Option<&String> {
    question.media.as_ref()?.description.as_ref()
}

fn wording(question: &Question, lang: Option<Lang>) -> Option<Cow<'_, Wording>> {
    let (first, others) = question.wordings.split_first()?;
    let found = lang.map_or(Some(first), |_| others.iter().find(|wording| wording.lang == lang))?;
    Some(guarded(found).unwrap_or(Cow::Borrowed(found)))
}

/// The wording as cells that read back the same: text that would pass for HTML, or for a flash
/// card's sound, is written with entities. `None` if neither way does.
pub(super) fn guarded(wording: &Wording) -> Option<Cow<'_, Wording>> {
    if !wording.answers.is_empty() {
        let mut cells = wording.clone();
        cells.swap_options_and_answers();
        let mut cells = guarded(&cells)?.into_owned();
        cells.swap_options_and_answers();
        return Some(Cow::Owned(cells));
    }
    let reads_back = |cells: &Wording| {
        let mut read = cells.clone();
        clean(&mut read, None);
        let mut texts = cells.options.iter().chain([&cells.text]);
        read == *wording && texts.all(|text| without_sounds(text).is_none())
    };
    if reads_back(wording) {
        return Some(Cow::Borrowed(wording));
    }
    let mut cells = wording.clone();
    for text in cells.options.iter_mut().chain(&mut cells.explanation).chain([&mut cells.text]) {
        *text = html_escape::encode_text(text).replace("[sound:", "&#91;sound:");
        if text.contains('&') {
            *text = text.replace('\n', "<br>");
        }
    }
    reads_back(&cells).then_some(Cow::Owned(cells))
}

/// The name and the content of the file for a question's picture or clip.
fn file<'a>(question: &Question, bank: &'a Bank) -> Option<(String, &'a [u8])> {
    let blob = blob(bank, question)?;
    let extension = match blob.mime.as_str() {
        "image/jpeg" => "jpg",
        "audio/mpeg" => "mp3",
        "audio/mp4" => "m4a",
        mime => mime.rsplit('/').next()?,
    };
    Some((format!("{}.{extension}", question.media.as_ref()?.id), &blob.bytes))
}

/// Adds the files of the questions whose `media` cell names one.
pub(super) fn put_beside(bank: &Bank, is_named: impl Fn(&Question) -> bool, export: &mut Export) {
    let named = bank.questions.iter().filter(|question| is_named(question));
    let files: BTreeMap<_, _> = named.filter_map(|question| file(question, bank)).collect();
    export.files = files.into_iter().map(|(name, bytes)| (name, bytes.to_vec())).collect();
}
