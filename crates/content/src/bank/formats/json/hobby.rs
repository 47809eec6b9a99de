//! The lists that hobby programs keep, and Open Trivia DB's, which are one such shape. They are
//! read twice: first to judge what the answers and the levels mean, then in earnest.

use std::collections::BTreeSet;

use hotseat_rules::{Draft, Key, QuestionKind, Tier, Wording, fold};
use serde_json::Value;

use super::super::markup::{self, Markup, Rich};
use super::super::true_and_false;
use super::fields::{self, Field, Fields};
use super::find::{self, Group};
use super::{Collector, Lines, Options, opentdb, parse};
use crate::bank::answers::{AnswerStyle, Evidence, Tie, whole};
use crate::bank::{Answers, MAX_QUESTIONS, values};
use crate::text::excerpt;
use crate::{Message, msg};

pub(super) fn read(
    text: &str,
    values: Vec<super::members::Member<'_>>,
    options: Options<'_>,
    collector: &mut Collector,
) -> Result<&'static str, Message> {
    let found = find::questions(values);
    let mut lines = Lines::new(text);
    let format = |is_opentdb| if is_opentdb { "opentdb" } else { "json" };
    for (code, meaning) in &found.failures {
        collector.skip(lines.of(code), meaning.clone());
    }
    match found.questions.len() {
        0 if found.failures.is_empty() => return Err(msg!("json-no-questions")),
        0 => return Ok(format(true)),
        1..=MAX_QUESTIONS => {}
        _ => return Err(msg!("bank-too-many-questions", limit = MAX_QUESTIONS)),
    }
    let items = found.questions.iter().filter_map(|(json, group)| Item::read(json, group).ok());
    let survey = Survey::of(items, options.answers).map_err(|tie| collector.give_up_at(tie))?;
    if survey.is_opentdb {
        collector.credit(opentdb::CREDIT);
    }
    if let (Some(low), Some(high)) = (survey.scale.first(), survey.scale.last()) {
        collector.warn(0, msg!("json-levels-spread", low = *low, high = *high));
    }
    for (json, group) in &found.questions {
        let line = lines.of(json);
        let item = Item::read(json, group);
        match item.and_then(|item| item.draft(line, &survey, options, collector)) {
            Ok(draft) => collector.add(line, draft),
            Err(reason) => collector.skip(line, reason),
        }
    }
    Ok(format(survey.is_opentdb))
}

/// What only the whole file can tell.
struct Survey {
    style: AnswerStyle,
    /// The file's levels, when they are not ours.
    scale: Vec<usize>,
    is_opentdb: bool,
}

impl Survey {
    fn of<'a>(items: impl Iterator<Item = Item<'a>>, told: Option<Answers>) -> Result<Survey, Tie> {
        let (mut evidence, mut levels) = (Evidence::default(), BTreeSet::new());
        let (mut is_opentdb, mut is_numbered, mut is_indexed) = (false, false, false);
        for item in items {
            let main = item.main();
            if let Some(answer) = item.answer().filter(|a| main.marked(Some(a)).is_empty()) {
                evidence.see(answer, &main.options());
            }
            levels.extend(item.level().and_then(|level| whole(level)));
            is_opentdb |= item.is_opentdb;
            is_numbered |= main.is_numbered;
            is_indexed |= item.get(Field::Index).is_some();
        }
        let style = match evidence.judge(told) {
            // Where the answers alone do not tell, the keys do: `correctIndex`, or `option1`.
            Err(_) if is_indexed => evidence.judge(Some(Answers::FromZero)),
            Err(_) if is_numbered => evidence.judge_handwritten(None),
            judged => judged,
        }?;
        // A single level above 5 is more likely a slip than a scale.
        let is_foreign = levels.contains(&0) || levels.range(6..).count() > 1;
        let scale = if is_foreign { levels.into_iter().collect() } else { Vec::new() };
        Ok(Survey { style, scale, is_opentdb })
    }

    fn tier(&self, level: &str) -> Result<Tier, Message> {
        match whole(level).and_then(|level| self.scale.binary_search(&level).ok()) {
            Some(step) => Ok(Tier::of_step(step, self.scale.len())),
            None => values::tier(level),
        }
    }
}

struct Item<'a> {
    languages: fields::Sorted,
    group: &'a Group,
    is_opentdb: bool,
}

impl<'a> Item<'a> {
    fn read(json: &str, group: &'a Group) -> Result<Item<'a>, Message> {
        let mut value: Value = parse(json)?;
        let is_opentdb = group.is_reply || opentdb::is_item(&value);
        if is_opentdb {
            opentdb::decode(&mut value);
        }
        Ok(Item { languages: fields::sort(&value), group, is_opentdb })
    }

    fn get(&self, field: Field) -> Option<&String> {
        self.languages.iter().find_map(|fields| fields.get(field))
    }

    /// The language whose options the answer is looked for in.
    fn main(&self) -> &Fields {
        let has_options = |f: &&Fields| !f.options().is_empty() || f.get(Field::Wrong).is_some();
        self.languages.iter().find(has_options).unwrap_or(&self.languages[0])
    }

    fn answer(&self) -> Option<&String> {
        self.get(Field::Index).or(self.main().get(Field::Answer)).or(self.get(Field::Answer))
    }

    /// Whether several languages have options of their own.
    fn is_translated(&self) -> bool {
        self.languages.iter().filter(|fields| listed(fields).len() > 1).count() > 1
    }

    fn level(&self) -> Option<&String> {
        self.get(Field::Level).or(self.group.level.as_ref())
    }

    /// The main language's options, empty places included, and the indexes of the right ones.
    fn choices(
        &self,
        question: &str,
        style: AnswerStyle,
    ) -> Result<(Vec<String>, Vec<usize>), Message> {
        let (main, answer) = (self.main(), self.answer());
        let options = listed(main);
        let several = [Field::Answer, Field::Index].into_iter().find(|&f| main.all(f).count() > 1);
        if let Some(field) = several {
            let right = main.all(field).map(|answer| style.find(answer, &options));
            let right = right.collect::<Result<_, _>>()?;
            return Ok((options, right));
        }
        let truth = answer.and_then(|answer| fold(answer).parse::<bool>().ok());
        let right = match (main.marked(answer).as_slice(), answer, truth) {
            (marked @ [_, _, ..], ..) => return Ok((options, marked.to_vec())),
            (&[right], ..) => right,
            (_, None, _) => return Err(msg!("answer-missing")),
            (.., Some(truth)) if options.len() < 2 => {
                return Ok((true_and_false(question).into(), vec![usize::from(!truth)]));
            }
            _ if main.options().is_empty() => 0,
            (_, Some(answer), _) => style.find(answer, &options)?,
        };
        Ok((options, vec![right]))
    }

    fn draft(
        &self,
        line: usize,
        survey: &Survey,
        options: Options<'_>,
        collector: &mut Collector,
    ) -> Result<Draft, Message> {
        // Open Trivia DB's texts are plain once decoded, and some are about HTML.
        let markup = if self.is_opentdb { Markup::Plain } else { Markup::Unsure };
        let rich = |text: &String| Rich { markup, source: text.clone() };
        let field = self.get(Field::Question).map_or(Field::Title, |_| Field::Question);
        let question = self.get(field).ok_or_else(|| msg!("question-no-text"))?;
        if self.main().get(field).is_none() && self.is_translated() {
            return Err(msg!("question-no-text"));
        }
        let (choices, right) = self.choices(question, survey.style)?;
        let is_used = |place: &usize| right.contains(place) || !choices[*place].trim().is_empty();
        let places: Vec<usize> = (0..choices.len()).filter(is_used).collect();
        let is_written = choices.len() == 1 && self.main().options().is_empty();
        let mut wordings = Vec::new();
        for (fields, lang) in self.languages.iter().zip(crate::bank::own::languages()) {
            let Some(text) = fields.get(field) else { continue };
            let own = Some(listed(fields)).filter(|own| own.len() > usize::from(!is_written));
            let own = own.as_ref().unwrap_or(&choices);
            let named = fields.get(Field::Answer).and_then(|a| own.iter().position(|o| o == a));
            let is_main = std::ptr::eq(fields, self.main()) || wordings.is_empty();
            if !is_main
                && (own.len() != choices.len()
                    || named.is_some_and(|at| right.iter().all(|&it| own[at] != own[it])))
            {
                collector.warn(line, msg!("json-translation-differs", text = excerpt(text)));
                continue;
            }
            let own: Vec<Rich> =
                places.iter().filter_map(|&place| own.get(place)).map(rich).collect();
            let shared = if is_main { self.get(Field::Explanation) } else { None };
            let explanation = fields.get(Field::Explanation).or(shared).map(rich);
            wordings
                .push(Wording { lang, ..markup::wording(&rich(text), &own, explanation.as_ref()) });
        }
        let right: Vec<usize> =
            right.iter().map(|right| places.partition_point(|place| place < right)).collect();
        let kind = match right.len() {
            _ if is_written => QuestionKind::Typed,
            1 => QuestionKind::Choice,
            _ => QuestionKind::Several,
        };
        if is_written {
            wordings.iter_mut().for_each(Wording::swap_options_and_answers);
        }
        let key = Key::of(kind, right, Default::default());
        let mut draft = Draft { wordings, ..Draft::new(key, Wording::default()) };
        draft.id = self.get(Field::Id).cloned().unwrap_or_default();
        draft.set = self.get(Field::Set).cloned();
        draft.category = self.get(Field::Category).or(self.group.category.as_ref()).cloned();
        let mut doubt = |doubt| collector.warn(line, doubt);
        draft.tier = self.level().and_then(|level| survey.tier(level).map_err(&mut doubt).ok());
        let seconds = self.get(Field::Seconds);
        draft.seconds = seconds.and_then(|time| values::seconds(time).map_err(doubt).ok());
        let named = self.get(Field::Media).map(|address| (address.clone(), None));
        if let Some(source) = named.or_else(|| rich(question).sources().into_iter().next()) {
            draft.media = Some(markup::attach(source, &[], options, collector)?);
        }
        Ok(draft)
    }
}

/// The options as the file lists them, or else the right answer and then the wrong ones.
fn listed(fields: &Fields) -> Vec<String> {
    let apart = || fields.get(Field::Answer).into_iter().chain(fields.all(Field::Wrong)).cloned();
    Some(fields.options())
        .filter(|options| !options.is_empty())
        .unwrap_or_else(|| apart().collect())
}
