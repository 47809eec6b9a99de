use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::kinds::{self, Marking, Solution};
use super::{ChoiceQuestion, Key, Question, QuestionKind, Response, Shown, Verdict, placement};
use crate::{Dice, Lang, Refusal};

/// A question of any kind as it is asked: its options in the order shown, and what counts as right.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Posed {
    question: Question,
    solution: Solution,
    #[serde(default, skip_serializing_if = "Amendments::is_empty")]
    pub(crate) amendments: Amendments,
}

/// What a host has changed about what counts as right.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Amendments {
    solution: Option<Solution>,
    /// The spellings that the host has accepted or rejected.
    rulings: BTreeMap<String, bool>,
}

impl Amendments {
    fn is_empty(&self) -> bool {
        *self == Amendments::default()
    }
}

impl Posed {
    pub(crate) fn new(question: Question, dice: &mut Dice) -> Posed {
        let (question, solution) = kinds::pose(question, dice);
        Posed { question, solution, amendments: Amendments::default() }
    }

    /// With its options as they stand.
    pub(crate) fn unshuffled(choice: ChoiceQuestion) -> Posed {
        let (question, solution) = choice.posed();
        Posed { question, solution, amendments: Amendments::default() }
    }

    /// With its options as its bank has them, unless they stand in the order that is asked for.
    pub(crate) fn as_listed(question: Question, dice: &mut Dice) -> Posed {
        match (question.as_choice(), question.key.clone()) {
            (Some(choice), _) => Posed::unshuffled(choice),
            (_, Key::Several(right)) => {
                let solution = kinds::several_of(right);
                Posed { question, solution, amendments: Amendments::default() }
            }
            _ => Posed::new(question, dice),
        }
    }

    /// Another order to show its options in, for one player: the index of the option for each place.
    pub(crate) fn another_order(&self, dice: &mut Dice) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.question.option_count()).collect();
        match self.question.kind() {
            QuestionKind::Choice | QuestionKind::Several => {
                order = placement::arrange(&self.question.wordings, dice)
            }
            QuestionKind::Order => dice.shuffle(&mut order),
            QuestionKind::Poll
            | QuestionKind::Typed
            | QuestionKind::Number
            | QuestionKind::Nearest => {}
        }
        order
    }

    /// The question for asking again, with any answer that the host has made the right one.
    pub fn to_question(&self) -> Question {
        let (mut question, right) = (self.question.clone(), self.marking().right());
        let is_corrected = !self.is_as_written();
        if is_corrected {
            question.drop_explanations();
        }
        match question.kind() {
            QuestionKind::Order => return question.arranged(right.options()),
            kind @ (QuestionKind::Choice | QuestionKind::Several) => {
                question.set_key(Key::of(kind, right.options().to_vec(), Default::default()))
            }
            QuestionKind::Typed | QuestionKind::Number | QuestionKind::Nearest if is_corrected => {
                question.set_answer(right.text().unwrap_or_default())
            }
            QuestionKind::Poll
            | QuestionKind::Typed
            | QuestionKind::Number
            | QuestionKind::Nearest => {}
        }
        question
    }

    pub fn question(&self) -> &Question {
        &self.question
    }

    pub fn shown(&self, lang: Lang) -> Shown {
        self.question.shown(lang)
    }

    /// The right options, all of them in the right order, or what was to be written, as its author wrote it.
    pub fn right(&self, lang: Lang) -> Response {
        match self.question.wording(lang).answers.first() {
            Some(answer) if self.question.kind().is_written() && self.is_as_written() => {
                Response::Text(answer.clone())
            }
            _ => self.marking().right(),
        }
    }

    /// `None` too when it explains an answer that is no longer right.
    pub fn explanation(&self, lang: Lang) -> Option<&str> {
        if self.is_as_written() { self.question.wording(lang).explanation.as_deref() } else { None }
    }

    /// How many of these chose each option. Empty for a kind where that means nothing.
    pub(crate) fn spread<'a>(&self, responses: impl Iterator<Item = &'a Response>) -> Vec<u32> {
        let options = if self.marking().has_spread() { self.question.option_count() } else { 0 };
        let mut counts = vec![0; options];
        for &option in responses.flat_map(Response::options).filter(|&&option| option < options) {
            counts[option] += 1;
        }
        counts
    }

    pub(crate) fn check(&self, response: &Response) -> Result<(), Refusal> {
        self.marking().check(response, &self.question)
    }

    /// With the host's rulings. A rejected guess is left out, so that the next is the nearest.
    pub(crate) fn mark(&self, responses: &[&Response]) -> Vec<Verdict> {
        let rulings: Vec<_> = responses.iter().map(|response| self.ruling(response)).collect();
        let nothing = Response::default();
        let counted = responses.iter().zip(&rulings);
        let counted =
            counted.map(|(&it, ruling)| if *ruling == Some(false) { &nothing } else { it });
        let verdicts = self.mark_by_key(&counted.collect::<Vec<_>>()).into_iter().zip(rulings);
        let ruled = |(verdict, ruling): (Verdict, Option<bool>)| {
            ruling.map_or(verdict, |right| Verdict { right, near: false, ..verdict })
        };
        verdicts.map(ruled).collect()
    }

    /// Without the host's rulings.
    pub(crate) fn mark_by_key(&self, responses: &[&Response]) -> Vec<Verdict> {
        self.marking().mark(responses)
    }

    pub(crate) fn mark_alone(&self, response: &Response) -> Verdict {
        self.marking().mark_alone(response)
    }

    /// What written responses have in common when they are one answer.
    pub(crate) fn spelling(&self, text: &str) -> String {
        self.marking().spelling(text)
    }

    /// Whether the host has accepted or rejected this response.
    pub(crate) fn ruling(&self, response: &Response) -> Option<bool> {
        if self.amendments.rulings.is_empty() {
            return None;
        }
        self.amendments.rulings.get(&self.spelling(response.text()?)).copied()
    }

    pub(crate) fn rule_on(&mut self, text: &str, right: bool) -> Result<(), Refusal> {
        if !self.question.kind().is_written() {
            return Err(crate::refusal::Objection::NotWritten.into());
        }
        self.check(&Response::Text(text.to_owned()))?;
        self.amendments.rulings.insert(self.spelling(text), right);
        Ok(())
    }

    pub(crate) fn set_right(&mut self, right: Response) -> Result<(), Refusal> {
        let solution = self.marking().with_right(right.clone(), &self.question)?;
        if let Some(text) = right.text() {
            self.amendments.rulings.remove(&self.spelling(text));
        }
        self.amendments.solution = Some(solution);
        Ok(())
    }

    fn is_as_written(&self) -> bool {
        self.marking().agrees_with(&self.solution)
    }

    fn marking(&self) -> &dyn Marking {
        self.amendments.solution.as_ref().unwrap_or(&self.solution).marking()
    }
}
