//! Finds the questions in JSON of no fixed shape: in a list, under a key, or in groups.

use std::rc::Rc;

use super::fields::{Field, classify, language, scalar};
use super::members::{self, Member};
use super::{MAX_VALUES, opentdb};
use crate::Message;
use crate::bank::collector::label;
use crate::bank::{MAX_QUESTIONS, values};
use crate::text::among;

/// Each level of nesting is one more pass over the file.
const MAX_DEPTH: usize = 8;
/// Keys that hold questions and say nothing about them.
const WRAPPERS: &str = "questions question results result data items quiz quizzes list games \
    levels categories rounds trivia bank mcq mcqs content problems record records";

/// What a group says of all its questions.
#[derive(Clone, Default)]
pub(super) struct Group {
    pub level: Option<String>,
    pub category: Option<String>,
    /// Whether it is a reply from Open Trivia DB.
    pub is_reply: bool,
}

#[derive(Default)]
pub(super) struct Found<'a> {
    pub questions: Vec<(&'a str, Rc<Group>)>,
    /// Open Trivia DB's error replies, and where each stands.
    pub failures: Vec<(&'a str, Message)>,
}

pub(super) fn questions(values: Vec<Member<'_>>) -> Found<'_> {
    let mut found = Found::default();
    found.among(values, &Rc::default(), 0);
    found
}

impl<'a> Found<'a> {
    /// Among questions, a list's other entries count as questions too, so that they are reported.
    fn among(&mut self, members: Vec<Member<'a>>, group: &Rc<Group>, depth: usize) {
        let (start, mut any) = (self.questions.len(), false);
        for member in members {
            let before = self.questions.len();
            if before > MAX_QUESTIONS && any || before > 2 * MAX_QUESTIONS {
                break;
            }
            let is_question = is_question(member.json, true);
            let is_group = !is_question && depth < MAX_DEPTH && self.within(&member, group, depth);
            any |= is_question || is_group;
            let is_entry = member.key.is_empty() && member.json.starts_with(['{', '"']);
            if is_question || (is_entry && !is_group) {
                self.questions.push((member.json, group.clone()));
            }
        }
        if !any {
            self.questions.truncate(start);
        }
    }

    /// Looks inside a list or an object, and says whether it held anything.
    fn within(&mut self, container: &Member<'a>, outer: &Group, depth: usize) -> bool {
        if !container.json.starts_with(['{', '[']) {
            return false;
        }
        let before = (self.questions.len(), self.failures.len());
        let mut group = outer.clone();
        group.named(label(&container.key));
        let members = members::of(container.json);
        let notes = members.iter().filter(|member| !member.key.is_empty());
        for note in notes.filter(|member| member.json.len() < MAX_VALUES) {
            let value = || Some(label(&scalar(&serde_json::from_str(note.json).ok()?)?).to_owned());
            match classify(&note.key) {
                Some((Field::Level, _)) => group.level = value().or(group.level),
                Some((Field::Category, _)) => group.category = value().or(group.category),
                _ if note.key == "name" && depth > 1 => group.named(&value().unwrap_or_default()),
                _ if note.key == "response_code" && self.failures.len() <= MAX_QUESTIONS => {
                    group.is_reply = true;
                    self.failures.extend(opentdb::failure(note.json).map(|why| (note.json, why)));
                }
                _ => {}
            }
        }
        self.among(members, &Rc::new(group), depth + 1);
        before != (self.questions.len(), self.failures.len())
    }
}

impl Group {
    /// A group's name is a level (`easy`, `3`, `level_3`) or else a category.
    fn named(&mut self, name: &str) {
        let lower = name.to_lowercase();
        let bare = ["level", "tier", "round"].iter().find_map(|word| lower.strip_prefix(word));
        let bare =
            bare.unwrap_or(&lower).trim_end_matches("questions").trim_matches([' ', '_', '-']);
        if values::tier(bare).is_ok() || bare.parse::<u64>().is_ok() {
            self.level = Some(bare.to_owned());
        } else if !bare.is_empty()
            && language(name).is_none()
            && !among(WRAPPERS, &lower)
            && !among(WRAPPERS, bare)
            && !lower.ends_with("questions")
        {
            self.category = Some(name.to_owned());
        }
    }
}

/// An object with a question's keys, or a row: `["question", "a", "b", 1]`.
fn is_question(json: &str, or_translations: bool) -> bool {
    let members = members::of(json);
    if json.starts_with('[') {
        let [first, _, .., last] = &members[..] else { return false };
        let ends_with_answer = last.json.trim_matches('"').len() == 1;
        return first.json.starts_with('"')
            && (ends_with_answer || first.json.contains(['?', '？']));
    }
    members.iter().take(MAX_VALUES).any(|member| match classify(&member.key) {
        Some((Field::Question, _)) => {
            !member.json.starts_with('[') && !holds_questions(member.json)
        }
        Some((Field::Options | Field::Answers, _)) => member.json.starts_with('['),
        Some((Field::Answer | Field::MaybeAnswer | Field::Index, _)) => {
            !member.json.starts_with(['[', '{'])
        }
        _ => or_translations && language(&member.key).is_some() && is_question(member.json, false),
    })
}

fn holds_questions(json: &str) -> bool {
    members::of(json).first().is_some_and(|first| first.json.starts_with(['{', '[']))
}
