//! A question as Moodle sees it, whether it came as GIFT or as XML.

use hotseat_rules::{Draft, Figure, Key, QuestionKind, fold};

use super::markup::{self, Markup, Rich};
use super::{Collector, Options, true_and_false};
use crate::bank::collector::label;
use crate::bank::values;
use crate::text::{among, excerpt};
use crate::{Message, msg};

/// Begins the tag that carries a tier: `difficulty-2`.
pub(in crate::bank) const DIFFICULTY_TAG: &str = "difficulty-";
/// Begin the tags that carry what Moodle has no place for: `kind-poll`, `round-Music`, `points-2`.
pub(in crate::bank) const KIND_TAG: &str = "kind-";
pub(in crate::bank) const ROUND_TAG: &str = "round-";
pub(in crate::bank) const POINTS_TAG: &str = "points-";
/// Far more than can be asked; it bounds the work that one question makes.
pub(super) const MAX_CHOICES: usize = 1_000;

pub(super) struct Choice {
    pub text: Rich,
    /// Per cent of the marks.
    pub weight: f64,
    pub feedback: Option<Rich>,
}

#[derive(Default)]
pub(super) struct Item {
    pub question: Rich,
    pub choices: Vec<Choice>,
    pub kind: QuestionKind,
    /// The indexes of the right choices. A written question's choices are all its answers.
    pub right: Vec<usize>,
    pub tolerance: Figure,
    pub points: Option<u32>,
    pub explanation: Option<Rich>,
    pub category: Option<String>,
    pub id: String,
    pub tags: Vec<String>,
    /// The name and the base64 of each file that comes with the text.
    pub files: Vec<(String, String)>,
    /// Base64 of a picture that the text does not point to.
    pub old_picture: Option<String>,
    pub warnings: Vec<Message>,
}

impl Item {
    pub(super) fn true_or_false(&mut self, truth: bool, feedback: Option<Rich>) {
        let choice = |(source, is_right): (String, bool)| Choice {
            text: Rich { markup: Markup::Plain, source },
            weight: if is_right { 100.0 } else { 0.0 },
            feedback: feedback.clone(),
        };
        let words = true_and_false(&self.question.source);
        self.choices = words.into_iter().zip([truth, !truth]).map(choice).collect();
    }

    fn tag(&self, start: &str) -> Option<&str> {
        self.tags.iter().find_map(|tag| tag.strip_prefix(start))
    }

    pub(super) fn is_tagged(&self, kind: QuestionKind) -> bool {
        self.tag(KIND_TAG) == Some(kind.code())
    }

    /// Keeps the answers that earn all the marks. There is no part of a point to give for the others.
    pub(super) fn written(mut self, kind: QuestionKind) -> Result<Item, Message> {
        let best = self.choices.iter().map(|choice| choice.weight).fold(0.0, f64::max);
        if let Some(part) = self.choices.iter().find(|it| it.weight > 0.0 && it.weight < best) {
            self.warnings.push(msg!("moodle-part-credit", option = excerpt(&part.text.text())));
        }
        self.choices.retain(|choice| best > 0.0 && choice.weight >= best);
        let first = self.choices.first().ok_or_else(|| msg!("answer-missing"))?;
        if kind == QuestionKind::Typed && first.text.source.contains('*') && !self.is_tagged(kind) {
            self.warnings.push(msg!("moodle-wildcard"));
        }
        let is_nearest = kind == QuestionKind::Number && self.is_tagged(QuestionKind::Nearest);
        Ok(Item {
            kind: if is_nearest { QuestionKind::Nearest } else { kind },
            right: vec![0],
            ..self
        })
    }

    /// Finds the right choices from the weights.
    pub(super) fn graded(mut self) -> Result<Item, Message> {
        if self.is_tagged(QuestionKind::Poll) {
            return Ok(Item { kind: QuestionKind::Poll, ..self });
        }
        let mut credited: Vec<(usize, f64)> = self
            .choices
            .iter()
            .map(|choice| choice.weight)
            .enumerate()
            .filter(|c| c.1 > 0.0)
            .collect();
        credited.sort_by(|a, b| b.1.total_cmp(&a.1));
        self.right = credited.iter().map(|&(index, _)| index).collect();
        match credited[..] {
            [] => return Err(msg!("question-no-such-answer")),
            _ if self.kind == QuestionKind::Several || self.is_tagged(QuestionKind::Several) => {
                self.kind = QuestionKind::Several
            }
            [_] => {}
            [(_, best), (other, next), ..] if best >= 99.0 && next < 99.0 => {
                let option = excerpt(&self.choices[other].text.text());
                self.warnings.push(msg!("moodle-part-credit", option = option));
                self.right.truncate(1);
            }
            [(_, best), ..] => {
                // In Moodle any one of these would do.
                self.warnings.extend((best >= 99.0).then(|| msg!("moodle-all-needed")));
                self.kind = QuestionKind::Several;
            }
        }
        Ok(self)
    }

    fn draft(&mut self, options: Options<'_>, collector: &mut Collector) -> Result<Draft, Message> {
        let choices: Vec<Rich> = self.choices.iter().map(|choice| choice.text.clone()).collect();
        // Some programs write a lone digit here.
        let general = self.explanation.as_ref().filter(|text| text.text().trim().len() > 1);
        let feedback = self.right.first().and_then(|&right| self.choices[right].feedback.as_ref());
        let mut wording = markup::wording(&self.question, &choices, general.or(feedback));
        if general.is_none() {
            wording.explanation = wording.explanation.map(|text| without_praise(&text).to_owned());
        }
        let is_shown = |(choice, text): (&Rich, &String)| {
            !choice.sources().is_empty() && *text != choice.source
        };
        if choices.iter().zip(&wording.options).any(is_shown) {
            if wording.options.iter().any(String::is_empty) {
                return Err(msg!("moodle-picture-options"));
            }
            self.warnings.push(msg!("moodle-pictures-dropped"));
        }
        if self.kind.is_written() {
            wording.swap_options_and_answers();
        }
        let mut draft = Draft::new(Key::of(self.kind, self.right.clone(), self.tolerance), wording);
        draft.round = self.tag(ROUND_TAG).map(str::to_owned);
        draft.points =
            self.tag(POINTS_TAG).and_then(|points| values::points(points).ok()).or(self.points);
        (draft.id, draft.category) = (std::mem::take(&mut self.id), self.category.take());
        draft.tier = self.tags.iter().find_map(|tag| match tag.strip_prefix(DIFFICULTY_TAG) {
            Some(level) => values::tier(level).ok(),
            None if tag.parse::<u8>().is_ok() => None,
            None => values::tier(tag).ok(),
        });
        let old = self.old_picture.as_ref().map(|data| (format!("data:;base64,{data}"), None));
        let mut sources = self.question.sources().into_iter().chain(old);
        if let Some(source) = sources.next() {
            draft.media = Some(markup::attach(source, &self.files, options, collector)?);
        }
        self.warnings.extend(sources.next().map(|_| msg!("moodle-pictures-dropped")));
        Ok(draft)
    }
}

pub(super) fn add(
    item: Result<Item, Message>,
    line: usize,
    options: Options<'_>,
    collector: &mut Collector,
) {
    match item.and_then(|mut item| Ok((item.draft(options, collector)?, item.warnings))) {
        Ok((draft, warnings)) => {
            warnings.into_iter().for_each(|warning| collector.warn(line, warning));
            collector.add_with_lines(line, draft);
        }
        Err(reason) => collector.skip(line, reason),
    }
}

/// An explanation is also shown after a wrong answer, where "Well done!" would be cruel.
fn without_praise(mut feedback: &str) -> &str {
    const ENDS: [char; 5] = ['!', '.', '！', '。', '।'];
    while let Some(sentence) = feedback.split_inclusive(ENDS).next() {
        if !is_praise(&fold(sentence)) {
            break;
        }
        feedback = &feedback[sentence.len()..];
    }
    feedback
}

fn is_praise(sentence: &str) -> bool {
    const PRAISE: &str = "correct right good yes well done that this it you your the answer choice \
        is s are re was got very quite exactly absolutely job work";
    let mut words = sentence.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_short = sentence.split(' ').count() <= 4 && sentence.chars().count() <= 30;
    is_short
        && (sentence.ends_with('!')
            || ["正解", "सही"].iter().any(|word| sentence.contains(word))
            || sentence.contains(char::is_alphabetic) && words.all(|word| among(PRAISE, word)))
}

pub(super) fn cannot_ask(kind: &str) -> Message {
    msg!("moodle-kind", kind = excerpt(kind))
}

pub(super) fn percentage(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok().filter(|weight: &f64| weight.is_finite())
}

/// The last name in `$course$/top/Science/Space`, where `//` is a slash within a name.
pub(super) fn category(path: &str) -> Option<String> {
    let path = path.replace("//", "\0");
    let name = path.rsplit('/').map(str::trim).find(|name| !name.is_empty())?;
    let is_context = name.len() > 2 && name.starts_with('$') && name.ends_with('$');
    let is_root = name == "top" && !path.ends_with("top/top");
    (!is_context && !is_root).then(|| label(name).replace('\0', "/"))
}
