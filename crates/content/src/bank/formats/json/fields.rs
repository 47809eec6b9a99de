//! Sorts the keys of one hobby question, whatever its author called them, by meaning and language.

use std::collections::BTreeMap;

use hotseat_rules::{Lang, fold};
use serde_json::Value;

use crate::bank::alphabet;
use crate::bank::heading::{Heading, Role};
use crate::bank::own::languages;

/// A question's fields in each of [`languages`].
pub(super) type Sorted = [Fields; Lang::ALL.len() + 1];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Field {
    Question,
    /// Stands for the question where no key says so outright.
    Title,
    Options,
    /// The options, unless another key holds those.
    Answers,
    /// `A`, `answerB`, `option3`: its index, and whether a number gave it.
    Option(usize, bool),
    Answer,
    /// The answer, unless another key says so outright.
    MaybeAnswer,
    Index,
    Wrong,
    Explanation,
    Level,
    Category,
    Set,
    Id,
    Seconds,
    Media,
}

fn meaning(key: &str) -> Option<Field> {
    Some(match key {
        "question" | "q" | "ques" | "que" | "questiontext" | "prompt" | "問題" | "問題文"
        | "質問" | "प्रश्न" | "सवाल" => Field::Question,
        "text" | "title" | "content" | "statement" => Field::Title,
        "options" | "option" | "opts" | "choices" | "alternatives" | "answeroptions" => {
            Field::Options
        }
        "answers" => Field::Answers,
        "answer" | "ans" | "correct" | "correctanswer" | "correctanswers" | "correctans"
        | "correctoption" | "correctchoice" | "right" | "rightanswer" | "solution" | "正解"
        | "答え" | "उत्तर" => Field::Answer,
        "answerindex" | "correctindex" | "correctanswerindex" | "correctoptionindex" => {
            Field::Index
        }
        "explanation" | "explain" | "feedback" | "rationale" => Field::Explanation,
        "difficulty" | "level" | "tier" => Field::Level,
        "category" | "topic" | "subject" | "genre" => Field::Category,
        "set" => Field::Set,
        "id" => Field::Id,
        "seconds" | "timelimit" => Field::Seconds,
        "media" | "image" | "img" | "imageurl" | "picture" | "audio" | "sound" => Field::Media,
        _ => return wrong(key).or_else(|| option(key)).or_else(|| as_heading(key)),
    })
}

/// Keys in other scripts are what a sheet's headings would be. English ones such as `key` and `time` mean other
/// things to a program.
fn as_heading(key: &str) -> Option<Field> {
    if key.is_ascii() {
        return None;
    }
    let heading = Heading::read(key)?;
    Some(match heading.role {
        Role::Question => Field::Title,
        Role::Answer => Field::MaybeAnswer,
        Role::Choice if !heading.name.is_empty() => Field::Options,
        Role::Wrong => Field::Wrong,
        Role::Explanation => Field::Explanation,
        Role::Difficulty => Field::Level,
        Role::Category => Field::Category,
        Role::Set => Field::Set,
        Role::Seconds => Field::Seconds,
        Role::Media => Field::Media,
        _ => return None,
    })
}

fn wrong(key: &str) -> Option<Field> {
    let rest =
        ["wrong", "incorrect", "distractor"].iter().find_map(|word| key.strip_prefix(word))?;
    let rest = rest.trim_end_matches(|c: char| c.is_ascii_digit() || c == 's');
    ["", "answer", "option", "choice"].contains(&rest).then_some(Field::Wrong)
}

fn option(key: &str) -> Option<Field> {
    let leads = ["answer", "option", "choice", "ans", "opt", ""];
    let label = leads.iter().find_map(|lead| key.strip_prefix(lead))?;
    match label.as_bytes() {
        &[digit @ b'0'..=b'9'] if label != key => {
            Some(Field::Option(usize::from(digit - b'0'), true))
        }
        _ => alphabet::letter(label).map(|index| Field::Option(index, false)),
    }
}

fn squeezed(key: &str) -> String {
    fold(key).replace(['_', '-', ' ', '.'], "")
}

/// The index in [`languages`] of the language that a key names.
pub(super) fn language(key: &str) -> Option<usize> {
    let lang = Lang::named(&key.to_lowercase())?;
    languages().position(|other| other == Some(lang))
}

/// What a key such as `correctAnswer` or `question_hindi` holds, and in which of [`languages`].
pub(super) fn classify(key: &str) -> Option<(Field, usize)> {
    let key = squeezed(key);
    meaning(&key).map(|field| (field, 0)).or_else(|| {
        languages().enumerate().find_map(|(language, lang)| {
            let bare =
                lang?.names().filter_map(|name| key.strip_suffix(name).or(key.strip_prefix(name)));
            bare.filter_map(meaning).next().map(|field| (field, language))
        })
    })
}

pub(super) fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Bool(truth) => Some(truth.to_string()),
        Value::Object(map) => {
            ["text", "label", "option", "answer", "value", "name"].iter().find_map(|&key| {
                let named = map.iter().find(|(name, _)| {
                    squeezed(name).trim_end_matches("text") == key.trim_end_matches("text")
                });
                named.filter(|(_, value)| !value.is_boolean()).and_then(|(_, value)| scalar(value))
            })
        }
        _ => None,
    }
}

fn is_true(value: &Value) -> bool {
    scalar(value).is_some_and(|text| ["true", "1", "yes"].contains(&fold(&text).as_str()))
}

/// One language's share of a question.
#[derive(Default)]
pub(super) struct Fields {
    single: Vec<(Field, String)>,
    /// By place, with the empty ones, since positions count them.
    options: BTreeMap<usize, String>,
    /// The places of the options that say of themselves that they are right.
    marked: Vec<usize>,
    /// Each option's own name, by which an answer may call it.
    names: Vec<(String, usize)>,
    pub is_numbered: bool,
}

impl Fields {
    pub(super) fn all(&self, field: Field) -> impl Iterator<Item = &String> {
        let found = self.single.iter().filter(move |(other, _)| *other == field);
        found.map(|(_, text)| text).filter(|text| !text.trim().is_empty())
    }

    pub(super) fn get(&self, field: Field) -> Option<&String> {
        self.all(field).next()
    }

    pub(super) fn options(&self) -> Vec<String> {
        self.options.values().cloned().collect()
    }

    /// The indexes of the options that are marked, or named by `answer`.
    pub(super) fn marked(&self, answer: Option<&String>) -> Vec<usize> {
        let named = self.names.iter().filter(|(name, _)| Some(name) == answer);
        let places = named.map(|(_, place)| place).take(1).chain(&self.marked);
        let mut indexes: Vec<usize> =
            places.map(|place| self.options.range(..place).count()).collect();
        indexes.dedup();
        indexes
    }
}

pub(super) fn sort(item: &Value) -> Sorted {
    let mut sorted = Sorted::default();
    match item.as_array().map(Vec::as_slice) {
        Some([question, options @ .., answer]) => {
            let options = match options {
                [list @ Value::Array(_)] => list,
                _ => &Value::from(options),
            };
            for (field, value) in
                [(Field::Question, question), (Field::Options, options), (Field::Answer, answer)]
            {
                put(&mut sorted, 0, field, value);
            }
        }
        _ => sort_object(&mut sorted, 0, item),
    }
    for fields in &mut sorted {
        // Beside no `b`, `a` is short for the answer.
        if fields.options.len() == 1 && fields.get(Field::Answer).is_none() {
            fields.single.extend(fields.options.remove(&0).map(|text| (Field::Answer, text)));
        }
    }
    sorted
}

fn sort_object(sorted: &mut Sorted, within: usize, item: &Value) {
    let entries = item.as_object().into_iter().flatten();
    let entries: Vec<_> = entries.map(|(key, value)| (key, classify(key), value)).collect();
    let has = |wanted| {
        entries.iter().any(|(_, found, _)| found.is_some_and(|(field, _)| field == wanted))
    };
    let (has_list, has_answer) = (has(Field::Options), has(Field::Answer));
    for (key, found, value) in entries {
        match (found, language(key)) {
            (Some((field, language)), _) => {
                let field = match field {
                    Field::Answers | Field::Option(0, false) if has_list => Field::Answer,
                    Field::Answers => Field::Options,
                    Field::MaybeAnswer if !has_answer => Field::Answer,
                    field => field,
                };
                put(sorted, if language == 0 { within } else { language }, field, value);
            }
            (None, Some(language)) => sort_object(sorted, language, value),
            (None, None) => {}
        }
    }
}

fn put(sorted: &mut Sorted, within: usize, field: Field, value: &Value) {
    let entries = || value.as_object().into_iter().flatten();
    let mut translations =
        entries().filter_map(|(key, value)| Some((language(key)?, value))).peekable();
    if translations.peek().is_some() {
        return translations.for_each(|(language, value)| put(sorted, language, field, value));
    }
    match (field, value) {
        (Field::Options, Value::Array(list)) => {
            for (place, option) in list.iter().enumerate() {
                put(sorted, within, Field::Option(place, false), option);
            }
        }
        (Field::Options, Value::Object(map)) => {
            for (place, (name, option)) in map.iter().enumerate() {
                sorted[within].names.push((name.clone(), place));
                match option {
                    Value::Bool(is_right) => {
                        sorted[within].options.insert(place, name.clone());
                        sorted[within].marked.extend(is_right.then_some(place));
                    }
                    _ => put(sorted, within, Field::Option(place, false), option),
                }
            }
        }
        (Field::Option(place, is_numbered), _) => {
            let fields = &mut sorted[within];
            fields.is_numbered |= is_numbered;
            let text = scalar(value).unwrap_or_default();
            fields.options.insert(place, text);
            for (key, value) in entries() {
                match squeezed(key).as_str() {
                    "correct" | "iscorrect" | "right" | "isright" if is_true(value) => {
                        fields.marked.push(place)
                    }
                    "id" | "key" => fields.names.extend(scalar(value).map(|name| (name, place))),
                    _ => {}
                }
            }
        }
        (Field::Answer, Value::Object(map)) if scalar(value).is_none() => {
            let flags = map.values().enumerate();
            sorted[within]
                .marked
                .extend(flags.filter(|(_, flag)| is_true(flag)).map(|(place, _)| place));
        }
        (_, Value::Array(list)) => list.iter().for_each(|value| put(sorted, within, field, value)),
        _ => sorted[within].single.extend(scalar(value).map(|text| (field, text))),
    }
}
