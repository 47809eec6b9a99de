use super::Objection;
use crate::{Dice, Question, Refusal};

/// A question as the room is asked it, with what counts as right: the host can change that.
pub(super) struct Ballot {
    /// With its options in the order shown.
    pub question: Question,
    /// The right options, or all of them in the right order.
    pub right: Vec<usize>,
}

impl Ballot {
    pub(super) fn shuffled(question: Question, dice: &mut Dice) -> Ballot {
        if question.is_choice() {
            return Ballot::as_it_stands(question.shuffled(dice));
        }
        // Every order is as likely, the right one too, so that the order shown says nothing.
        let mut order: Vec<usize> = (0..question.option_count()).collect();
        dice.shuffle(&mut order);
        let mut right = order.clone();
        right.sort_by_key(|&shown| order[shown]);
        Ballot { question: question.arranged(&order), right }
    }

    pub(super) fn as_it_stands(choice: Question) -> Ballot {
        Ballot { right: choice.answer().into_iter().collect(), question: choice }
    }

    pub(super) fn is_ordering(&self) -> bool {
        !self.question.is_choice()
    }

    /// Whether these are some of its options, each once.
    fn offers(&self, options: &[usize]) -> bool {
        let fresh = |(place, option): (usize, &usize)| {
            *option < self.question.option_count() && !options[..place].contains(option)
        };
        !options.is_empty() && options.iter().enumerate().all(fresh)
    }

    pub(super) fn check(&self, answer: &[usize]) -> Result<(), Refusal> {
        let (wanted, refusal) = match self.is_ordering() {
            true => (self.question.option_count(), Objection::NotAnOrder.into()),
            false => (1, Refusal::NotOffered),
        };
        (answer.len() == wanted && self.offers(answer)).then_some(()).ok_or(refusal)
    }

    pub(super) fn is_right(&self, answer: &[usize]) -> bool {
        match answer {
            [option] => self.right.contains(option),
            order => order == self.right,
        }
    }

    pub(super) fn remark(&mut self, mut right: Vec<usize>) -> Result<(), Refusal> {
        if self.is_ordering() {
            self.check(&right)?;
        } else {
            self.offers(&right).then_some(()).ok_or(Refusal::NotOffered)?;
            right.sort_unstable();
        }
        self.right = right;
        Ok(())
    }
}
