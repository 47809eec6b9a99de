//! What a file's answers mean: an option's text, its letter or its number. One row seldom tells,
//! so every row is shown to [`Evidence`] before any is read.

use hotseat_rules::fold;

use super::Answers;
use super::alphabet::letter;
use crate::text::excerpt;
use crate::{Message, msg};

/// What may stand before a letter or a number, as in "Option B".
const LEADS: [&str; 8] = ["option", "answer", "choice", "opt", "ans", "選択肢", "विकल्प", "उत्तर"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Way {
    Text,
    Letter,
    FromOne,
    FromZero,
}

/// Of ways that fit a file equally well and agree, the first is taken.
const WAYS: [Way; 4] = [Way::Text, Way::Letter, Way::FromOne, Way::FromZero];

/// How a file's answers are to be read.
#[derive(Clone, Copy)]
pub(super) struct AnswerStyle {
    pub way: Way,
    /// The other ways in which some of its answers are plainly written.
    rivals: [bool; 4],
}

/// Two ways fit a file equally well and give different answers. The message has an example.
pub(super) struct Tie(pub Message);

/// Why an answer names no one option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Miss {
    Empty,
    /// As a text it names one, and as a position another.
    EitherWay,
    Several,
    NoOption,
}

impl Miss {
    fn explain(self, answer: &str) -> Message {
        match self {
            Miss::Empty => msg!("answer-missing"),
            Miss::EitherWay => msg!("answers-text-or-position", answer = excerpt(answer)),
            Miss::Several => msg!("answer-several", answer = excerpt(answer)),
            Miss::NoOption => msg!("answer-not-an-option", answer = excerpt(answer)),
        }
    }
}

#[derive(Default)]
pub(super) struct Evidence {
    /// How many answers each way can explain.
    fits: [usize; 4],
    /// For two ways, the first answer that they explain differently.
    clashes: [[Option<String>; 4]; 4],
    /// Which ways explain an answer that the text does not, and which fail where the text does.
    beyond_text: [bool; 4],
    short_of_text: [bool; 4],
}

impl Evidence {
    /// `options` keeps its empty places, since positions count them.
    pub(super) fn see(&mut self, answer: &str, options: &[impl AsRef<str>]) {
        let found = WAYS.map(|way| way.index(answer, options));
        let is_text = found[Way::Text as usize].is_some();
        for (way, index) in WAYS.into_iter().zip(found) {
            let is_sure = way == Way::Letter || way == Way::FromOne && !has_numbers(options);
            self.beyond_text[way as usize] |= !is_text && index.is_some() && is_sure;
            self.short_of_text[way as usize] |= is_text && index.is_none();
        }
        for (one, index) in found.iter().enumerate().filter(|(_, index)| index.is_some()) {
            self.fits[one] += 1;
            for (other, clash) in found.iter().zip(&mut self.clashes[one]) {
                if other.is_some() && other != index {
                    clash.get_or_insert_with(|| excerpt(answer));
                }
            }
        }
    }

    /// For a file written by a program, whose numbers may as well count from 0 as from 1.
    pub(super) fn judge(&self, told: Option<Answers>) -> Result<AnswerStyle, Tie> {
        self.judge_among(&WAYS, told)
    }

    /// For a file written by hand: people count from 1 unless the file shows otherwise.
    pub(super) fn judge_handwritten(&self, told: Option<Answers>) -> Result<AnswerStyle, Tie> {
        let from_zero = self.fits(Way::FromZero) > self.fits(Way::FromOne);
        self.judge_among(&WAYS[..if from_zero { 4 } else { 3 }], told)
    }

    /// For a header that promises positions, if it can be believed but for a few slips.
    pub(super) fn as_promised(&self) -> Option<AnswerStyle> {
        let holds = self.fits.iter().all(|&fits| self.fits(Way::FromOne) * 3 >= fits * 2);
        holds.then(|| self.with_rivals(self.position()))
    }

    fn position(&self) -> Way {
        if self.fits(Way::Letter) > self.fits(Way::FromOne) { Way::Letter } else { Way::FromOne }
    }

    fn with_rivals(&self, way: Way) -> AnswerStyle {
        let rivals = match way {
            Way::Text => self.beyond_text,
            _ => WAYS.map(|rival| rival == Way::Text && self.short_of_text[way as usize]),
        };
        AnswerStyle { way, rivals }
    }

    fn fits(&self, way: Way) -> usize {
        self.fits[way as usize]
    }

    fn judge_among(&self, among: &[Way], told: Option<Answers>) -> Result<AnswerStyle, Tie> {
        if let Some(told) = told {
            let way = match told {
                Answers::Text => Way::Text,
                Answers::FromOne => self.position(),
                Answers::FromZero => Way::FromZero,
            };
            return Ok(AnswerStyle { way, rivals: [false; 4] });
        }
        let most = among.iter().map(|&way| self.fits(way)).max();
        let mut best = among.iter().copied().filter(|&way| Some(self.fits(way)) == most);
        let first = best.next().unwrap_or(Way::Text);
        match best.find_map(|other| self.clashes[first as usize][other as usize].as_ref()) {
            None => Ok(self.with_rivals(first)),
            Some(answer) if first == Way::Text => Err(Tie(Miss::EitherWay.explain(answer))),
            Some(answer) => Err(Tie(msg!("answers-from-zero-or-one", answer = answer))),
        }
    }
}

impl AnswerStyle {
    /// As [`Way::find`], but an answer that two of the file's ways read differently is refused.
    pub(super) fn find(self, answer: &str, options: &[impl AsRef<str>]) -> Result<usize, Message> {
        let index = self.way.find(answer, options).map_err(|miss| miss.explain(answer))?;
        let mut rivals = WAYS.into_iter().filter(|&way| self.rivals[way as usize]);
        match rivals.any(|way| way.index(answer, options).is_some_and(|other| other != index)) {
            true => Err(msg!("answer-either-way", answer = excerpt(answer))),
            false => Ok(index),
        }
    }
}

impl Way {
    /// The index of the right option, or why the question must be skipped. An answer written
    /// unlike the file's others is taken when it can mean only one thing.
    pub(super) fn find(self, answer: &str, options: &[impl AsRef<str>]) -> Result<usize, Miss> {
        if answer.trim().is_empty() {
            return Err(Miss::Empty);
        }
        if let Some(index) = self.index(answer, options) {
            return Ok(index);
        }
        let by_number = self == Way::Letter || self == Way::Text && !has_numbers(options);
        let others = &WAYS[..if by_number { 3 } else { 2 }];
        let mut found = others.iter().filter_map(|way| way.index(answer, options));
        match found.next() {
            Some(index) if found.all(|other| other == index) => Ok(index),
            Some(_) => Err(Miss::EitherWay),
            None if self.several(answer, options).is_some() => Err(Miss::Several),
            None => Err(Miss::NoOption),
        }
    }

    /// The option that the answer names in this way alone.
    pub(super) fn index(self, answer: &str, options: &[impl AsRef<str>]) -> Option<usize> {
        let index = match self {
            Way::Text => by_text(answer.trim(), options),
            Way::Letter => letter(&bare(answer)).or_else(|| labelled(answer, options)),
            Way::FromOne => whole(&bare(answer))?.checked_sub(1),
            Way::FromZero => whole(&bare(answer)),
        }?;
        (!options.get(index)?.as_ref().trim().is_empty()).then_some(index)
    }

    /// The options that an answer such as `1, 3`, `Bat and Seal` or `BDAC` names, if it names two or more,
    /// each once.
    pub(super) fn several(self, answer: &str, options: &[impl AsRef<str>]) -> Option<Vec<usize>> {
        let folded = fold(answer).replace(" and ", ",").replace(" और ", ",");
        let named = |parts: Vec<&str>| {
            let ways = [self, Way::Text, Way::Letter, Way::FromOne];
            let index = |part: &&str| ways.iter().find_map(|way| way.index(part, options));
            let parts = Some(parts).filter(|parts| (2..=options.len()).contains(&parts.len()))?;
            let named: Vec<usize> = parts.iter().map(index).collect::<Option<_>>()?;
            named
                .iter()
                .enumerate()
                .all(|(at, option)| !named[..at].contains(option))
                .then_some(named)
        };
        let is_run_of_letters = answer.trim().bytes().all(|byte| byte.is_ascii_uppercase());
        named(
            folded
                .split_terminator([',', ';', '|', '/', '&', '+', '、', '・', 'と', '>', '→'])
                .collect(),
        )
        .or_else(|| named(folded.split(' ').collect()))
        .or_else(|| named(folded.matches(|_| is_run_of_letters).collect()))
    }
}

/// An answer that names all of three or more options, and not as they stand, gives their order.
pub(super) fn is_order(named: &[usize], options: usize) -> bool {
    named.len() == options && options > 2 && !named.is_sorted()
}

fn by_text(answer: &str, options: &[impl AsRef<str>]) -> Option<usize> {
    let position = |same: &dyn Fn(&str) -> bool| options.iter().position(|o| same(o.as_ref()));
    position(&|option| option.trim() == answer)
        .or_else(|| {
            let folded = fold(answer);
            position(&|option| fold(option) == folded)
        })
        .or_else(|| {
            let value = number(answer)?;
            position(&|option| number(option) == Some(value))
        })
}

/// "B) Paris", where the second option is Paris.
fn labelled(answer: &str, options: &[impl AsRef<str>]) -> Option<usize> {
    let answer = fold(answer);
    let (label, text) = answer.split_once([')', '.', ':'])?;
    letter(&bare(label))
        .filter(|&index| options.get(index).is_some_and(|o| fold(o.as_ref()) == text.trim()))
}

/// A letter or a number without its trimmings: "(b)", "Option 2", "2番".
fn bare(answer: &str) -> String {
    let answer = fold(answer);
    let rest = LEADS.iter().find_map(|lead| answer.strip_prefix(lead)).unwrap_or(&answer);
    let rest = rest.trim_start_matches([' ', '_', '(', '[', '#']);
    rest.trim_end_matches([' ', ')', ']', '.', ',', '番']).to_owned()
}

/// Among numbers, a number that is none of them is a slip rather than a position.
fn has_numbers(options: &[impl AsRef<str>]) -> bool {
    options.iter().any(|option| number(option.as_ref()).is_some())
}

fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|value: &f64| value.abs() < 1e15)
}

/// A whole number, also as a program writes a float: "2.0".
pub(super) fn whole(text: &str) -> Option<usize> {
    let (digits, fraction) = text.split_once('.').unwrap_or((text, ""));
    if fraction.bytes().all(|digit| digit == b'0') { digits.parse().ok() } else { None }
}
