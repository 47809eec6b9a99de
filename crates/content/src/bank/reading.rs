//! How a file is read: which column, or which mark, means what.
//!
//! A reader chooses the reading that the whole file supports best, and names any that it supports as well.
//! A person can be shown it, and can give another.

use std::fmt;
use std::str::FromStr;

use hotseat_rules::{Key, Question};

use super::heading::{Heading, Role};
use super::{Answers, Bank, Options};
use crate::text::excerpt;
use crate::{Message, msg};

/// What is left out is judged from the file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// A table's, from its first.
    pub columns: Vec<Column>,
    /// Whether a table begins with a row of headings.
    pub header: Option<bool>,
    pub answers: Option<Answers>,
    /// What a document's right options have, where no line names them.
    pub mark: Option<Mark>,
}

/// What a column holds. Its name is a heading that would say so, or `-` for one that is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Column(pub(super) Heading);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Tick,
    Star,
    Highlight,
    Bold,
    Underline,
    Colour,
    Italic,
}

impl Reading {
    /// The options under which a file is read in this way.
    pub fn over<'a>(&'a self, options: Options<'a>) -> Options<'a> {
        Options {
            columns: if self.columns.is_empty() { options.columns } else { &self.columns },
            header: self.header.or(options.header),
            answers: self.answers.or(options.answers),
            mark: self.mark.or(options.mark),
            ..options
        }
    }

    /// As `--columns` takes them.
    pub fn column_list(&self) -> String {
        self.columns.iter().map(Column::to_string).collect::<Vec<_>>().join(",")
    }
}

impl Column {
    pub(super) fn of(role: Role) -> Column {
        Column(Heading::new(role, 0))
    }

    /// Reads `question,option,option,answer,-,difficulty`.
    pub fn list(names: &str) -> Result<Vec<Column>, Message> {
        let columns: Vec<Column> =
            names.split([',', '、']).map(str::parse).collect::<Result<_, _>>()?;
        let has = |role| columns.iter().any(|column| column.0.role == role);
        match has(Role::Question) && has(Role::Answer) {
            true if has(Role::Choice) && has(Role::Wrong) => Err(msg!("columns-both-ways")),
            true => Ok(columns),
            false => Err(msg!("columns-needed")),
        }
    }
}

impl FromStr for Column {
    type Err = Message;

    fn from_str(name: &str) -> Result<Column, Message> {
        if matches!(name.trim(), "" | "-") {
            return Ok(Column::of(Role::Unused));
        }
        let heading =
            Heading::read(name).ok_or_else(|| msg!("columns-unknown", name = excerpt(name)))?;
        Ok(Column(Heading { lang: heading.lang, ..Heading::new(heading.role, 0) }))
    }
}

impl fmt::Display for Column {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0.lang {
            Some(lang) => write!(formatter, "{}_{}", self.0.role.code(), lang.code()),
            None => formatter.write_str(self.0.role.code()),
        }
    }
}

impl Mark {
    /// Of marks that fit a file equally well and agree, the first is taken.
    pub const ALL: [Mark; 7] = [
        Mark::Tick,
        Mark::Star,
        Mark::Highlight,
        Mark::Bold,
        Mark::Underline,
        Mark::Colour,
        Mark::Italic,
    ];

    pub fn code(self) -> &'static str {
        match self {
            Mark::Tick => "tick",
            Mark::Star => "star",
            Mark::Highlight => "highlight",
            Mark::Bold => "bold",
            Mark::Underline => "underline",
            Mark::Colour => "colour",
            Mark::Italic => "italic",
        }
    }

    pub fn named(code: &str) -> Result<Mark, Message> {
        let found =
            Mark::ALL.into_iter().find(|mark| mark.code() == code.replace("color", "colour"));
        found.ok_or_else(|| {
            msg!("mark-unknown", name = excerpt(code), known = Mark::ALL.map(Mark::code).join(", "))
        })
    }
}

/// The file as each reading has it that it supports best: one, unless they give different answers.
pub fn readings(bytes: &[u8], options: Options<'_>) -> Result<Vec<Bank>, Message> {
    let (best, rivals) = super::read_once(bytes, options);
    let others = rivals.iter().map(|rival| super::read_once(bytes, rival.over(options)).0);
    let (mut banks, mut problem) = (Vec::new(), None);
    for read in [best].into_iter().chain(others) {
        match read {
            Ok(bank) => banks.push(bank),
            Err(why) => problem = Some(why),
        }
    }
    if banks.is_empty()
        && let Some(problem) = problem
    {
        return Err(problem);
    }
    let most = banks.iter().map(|bank| bank.questions.len()).max();
    banks.retain(|bank| Some(bank.questions.len()) == most);
    let mut different: Vec<Bank> = Vec::new();
    for bank in banks {
        if different.iter().all(|other| first_difference(other, &bank).is_some()) {
            different.push(bank);
        }
    }
    Ok(different)
}

/// The first question to which they give different answers.
fn first_difference(one: &Bank, other: &Bank) -> Option<usize> {
    let mut pairs = one.questions.iter().zip(&other.questions);
    pairs.position(|(a, b)| right_texts(a) != right_texts(b))
}

fn right_texts(question: &Question) -> Vec<&str> {
    let wording = &question.wordings[0];
    match &question.key {
        Key::Several(right) => right.iter().map(|&at| wording.options[at].as_str()).collect(),
        Key::Order => wording.options.iter().map(String::as_str).collect(),
        key => vec![key.telling_text(wording)],
    }
}

/// For each of several readings, what it makes of a question on which they differ.
pub fn examples(banks: &[Bank]) -> Vec<Message> {
    let Some(at) = banks.get(1).and_then(|second| first_difference(&banks[0], second)) else {
        return Vec::new();
    };
    let example = |bank: &Bank| {
        let (question, wording) = (&bank.questions[at], &bank.questions[at].wordings[0]);
        let answer = excerpt(&right_texts(question).join(", "));
        msg!("reading-example", question = excerpt(&wording.text), answer = answer)
    };
    banks.iter().map(example).collect()
}

/// Asks which of several readings is meant, each with the flag that chooses it.
pub(super) fn which(banks: &[Bank]) -> Message {
    let differs = |part: fn(&Reading, &Reading) -> bool| {
        banks.iter().any(|it| part(&it.reading, &banks[0].reading))
    };
    let by_columns = differs(|a, b| a.columns != b.columns);
    let flag = |reading: &Reading| match (reading.mark, reading.answers) {
        _ if by_columns => format!("--columns {}", reading.column_list()),
        (Some(mark), _) => format!("--mark {}", mark.code()),
        (_, Some(Answers::Text) | None) => "--answers text".into(),
        (_, Some(Answers::FromOne)) => "--answers position".into(),
        (_, Some(Answers::FromZero)) => "--answers index".into(),
    };
    let ways = banks.iter().zip(examples(banks));
    let ways = ways
        .map(|(bank, example)| msg!("reading-way", flag = flag(&bank.reading), example = example));
    let ways = ways.reduce(|first, next| msg!("reading-ways", first = first, next = next));
    match (ways, by_columns || banks[0].reading.mark.is_some()) {
        (Some(ways), true) => msg!("reading-which", ways = ways),
        (Some(ways), false) => msg!("reading-which-answers", ways = ways),
        (None, _) => msg!("bank-is-empty"),
    }
}
