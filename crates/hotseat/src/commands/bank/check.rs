use std::path::Path;

use hotseat_content::bank::{Bank, Note, Options, Reading};
use hotseat_content::rich::{FENCE, plain};
use hotseat_content::text::one_line;
use hotseat_content::{Words, rules_file};
use hotseat_play::{bank, phrases};
use hotseat_rules::{Figure, Lang, MediaKind, Question, QuestionKind, Tier, for_ladder};
use hotseat_terminal::app::App;
use hotseat_terminal::output;
use hotseat_terminal::stop::{Flow, Stop};
use serde::Serialize;

use crate::cli::Format;

#[derive(Default, Serialize)]
struct CheckOutput<'a> {
    format: Option<&'a str>,
    /// What each column of a table was taken for, and what marks a document's right options.
    columns: Vec<String>,
    mark: Option<&'a str>,
    /// Those that a ladder can ask, as it asks them.
    questions: Vec<Entry>,
    /// Put-in-order questions, with their options in the right order.
    ordering: Vec<Entry>,
    several: Vec<Entry>,
    typed: Vec<Entry>,
    numbers: Vec<Entry>,
    polls: Vec<Entry>,
    skipped: Vec<Remark<'a>>,
    warnings: Vec<Remark<'a>>,
    credit: Option<&'a str>,
}

#[derive(Serialize)]
struct Entry {
    kind: QuestionKind,
    /// Every text is plain, and on one line unless it has a block of code.
    text: String,
    options: Vec<String>,
    answer: Option<String>,
    /// The right options, where there are several.
    #[serde(skip_serializing_if = "Option::is_none")]
    answers: Option<Vec<String>>,
    /// The other spellings of a typed answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    accepted: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tolerance: Option<Figure>,
    difficulty: Option<Tier>,
    category: Option<String>,
    explanation: Option<String>,
    set: Option<String>,
    round: Option<String>,
    points: Option<u32>,
    prize: Option<String>,
    media: Option<MediaKind>,
}

#[derive(Serialize)]
struct Remark<'a> {
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    sheet: Option<&'a str>,
    reason: String,
}

pub(super) fn run(
    app: &mut App,
    name: &Path,
    rules: &Path,
    reading: &Reading,
    format: Format,
) -> Flow {
    let words = app.words();
    let rules = rules_file::load(rules)?;
    let loaded = app.with_store(async |store, _| {
        bank::load(store, name, reading.over(Options::default()), words.0).await
    });
    let mut bank = match loaded {
        Ok(bank) => bank,
        // A script gets its JSON even when the whole file is refused.
        Err(Stop::Failed(reason)) if format.json => {
            let skipped = vec![Note { place: 0.into(), reason: reason.clone() }];
            output::json(&report(&Bank { skipped, ..Bank::default() }, words.0))?;
            return Err(reason.into());
        }
        Err(stop) => return Err(stop),
    };
    bank.warnings.extend(bank::gaps(&bank, &rules));
    if format.json {
        output::json(&report(&bank, words.0))?;
    } else {
        let summary = phrases::bank_summary(name, &bank, words)
            .into_iter()
            .map(|line| plain(&words.say(&line)).into_owned());
        output::lines(phrases::note_lines(&bank, words).into_iter().chain(summary))?;
    }
    if bank.questions.is_empty() { Err(bank::unplayable(name, &bank).into()) } else { Ok(()) }
}

fn report(bank: &Bank, lang: Lang) -> CheckOutput<'_> {
    let mut report = CheckOutput {
        format: Some(bank.format).filter(|format| !format.is_empty()),
        questions: for_ladder(&bank.questions).iter().flatten().map(|it| entry(it, lang)).collect(),
        skipped: bank.skipped.iter().map(remark).collect(),
        warnings: bank.warnings.iter().map(remark).collect(),
        credit: bank.credit.as_deref(),
        columns: bank.reading.columns.iter().map(ToString::to_string).collect(),
        mark: bank.reading.mark.map(|mark| mark.code()),
        ..CheckOutput::default()
    };
    for question in &bank.questions {
        let list = match question.kind() {
            QuestionKind::Choice => continue,
            QuestionKind::Order => &mut report.ordering,
            QuestionKind::Several => &mut report.several,
            QuestionKind::Typed => &mut report.typed,
            QuestionKind::Number | QuestionKind::Nearest => &mut report.numbers,
            QuestionKind::Poll => &mut report.polls,
        };
        list.push(entry(question, lang));
    }
    report
}

fn entry(question: &Question, lang: Lang) -> Entry {
    let (kind, wording) = (question.kind(), question.wording(lang));
    let shown = |text: &str| match text.contains(FENCE) {
        true => plain(text).into_owned(),
        false => one_line(&plain(text)),
    };
    let mut right =
        question.key.right_options().iter().map(|&option| shown(&wording.options[option]));
    let (mut answer, mut answers, mut accepted) = (None, None, None);
    match kind {
        QuestionKind::Choice => answer = right.next(),
        QuestionKind::Several => answers = Some(right.collect()),
        QuestionKind::Typed => {
            (answer, accepted) = wording
                .answers
                .split_first()
                .map(|(first, rest)| (first.clone(), rest.to_vec()))
                .unzip()
        }
        QuestionKind::Number | QuestionKind::Nearest => {
            answer = Figure::read(&question.wordings[0].answers[0]).map(String::from)
        }
        QuestionKind::Order | QuestionKind::Poll => {}
    }
    Entry {
        kind,
        text: shown(&wording.text),
        options: wording.options.iter().map(|option| shown(option)).collect(),
        answer,
        answers,
        accepted,
        tolerance: question.key.tolerance(),
        difficulty: question.tier,
        category: question.category.clone(),
        explanation: wording.explanation.as_deref().map(shown),
        set: question.set.clone(),
        round: question.round.clone(),
        points: question.points,
        prize: question.prize.clone(),
        media: question.media.as_ref().map(|media| media.kind),
    }
}

/// In English, since JSON is the same in every language.
fn remark(note: &Note) -> Remark<'_> {
    Remark {
        line: note.place.line,
        sheet: note.place.sheet.as_deref(),
        reason: Words(Lang::En).say(&note.reason),
    }
}
