//! What a room needs of the quiz beyond the solo moves: a host sets its pace and mends its mistakes.

use super::game::{Given, State};
use super::{Aid, ClockView, Ending, Lifeline, Quiz, Rules, time_allowed};
use crate::{ChoiceQuestion, Dice, Millis};

impl Quiz {
    /// The present question, with its options as shown.
    pub(crate) fn question(&self) -> &ChoiceQuestion {
        &self.present().question
    }

    /// The present question's number, and how many there are.
    pub(crate) fn place(&self) -> (usize, usize) {
        (self.index + 1, self.rules.rungs.len())
    }

    /// Without any rungs that were dropped.
    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn seconds(&self) -> Option<u32> {
        self.rules.seconds(self.index)
    }

    pub(crate) fn clock(&self, now: Millis) -> Option<ClockView> {
        if self.is_asking() { Some(self.clock?.view(now)) } else { None }
    }

    pub(crate) fn standing(&self) -> &[usize] {
        &self.standing
    }

    pub(crate) fn unasked(&self) -> impl Iterator<Item = &ChoiceQuestion> {
        self.coming.iter().chain(&self.spares)
    }

    pub(crate) fn is_asking(&self) -> bool {
        self.state == State::Asking
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.state, State::Over(_))
    }

    /// Whether the present question was answered for stakes.
    pub(crate) fn is_answered(&self) -> bool {
        self.present().chosen.is_some()
    }

    /// Runs or holds the clock, which has `extra` percent of the rules' time.
    pub(crate) fn conduct(&mut self, running: bool, extra: u32, now: Millis) {
        if let Some((seconds, clock)) = self.seconds().zip(self.clock.as_mut()) {
            clock.allow(time_allowed(seconds, extra));
            if running { clock.release(now) } else { clock.hold(now) }
        }
    }

    pub(crate) fn hold(&mut self, now: Millis) {
        self.clock.iter_mut().for_each(|clock| clock.hold(now));
    }

    /// Spends a lifeline on help that real people gave.
    pub(crate) fn receive(&mut self, lifeline: Lifeline, aid: Aid, now: Millis) {
        self.give(aid, now);
        self.spent.push(lifeline);
    }

    /// Puts another question in place of the present one, which must be open.
    pub(crate) fn swap(&mut self, question: ChoiceQuestion, dice: &mut Dice, now: Millis) {
        self.asked.pop();
        self.ask(question, dice, now);
    }

    pub(crate) fn set_answer(&mut self, answer: usize) {
        if let Some(present) = self.asked.last_mut() {
            present.question.set_answer(answer);
        }
    }

    /// A double dip's wrong first try at the present question.
    pub(crate) fn missed(&self) -> Option<usize> {
        if let Some(&Given::Aid(Aid::Missed(option))) = self.given.last() {
            Some(option)
        } else {
            None
        }
    }

    /// Undoes that try if it is one of these options, and returns it.
    pub(crate) fn unmiss(&mut self, among: &[usize]) -> Option<usize> {
        let option = self.missed()?;
        among.contains(&option).then(|| {
            self.given.pop();
            self.standing.push(option);
            self.standing.sort_unstable();
            option
        })
    }

    /// Ends the game as leaving now would, with no guess for no stakes.
    pub(crate) fn depart(&mut self) {
        if self.is_asking() {
            self.leave(Ending::WalkedAway);
        }
        self.stop();
    }

    /// Ends the game with what has been won.
    pub(crate) fn stop(&mut self) {
        self.state = match self.state {
            State::Parting(ending) | State::Over(ending) => State::Over(ending),
            State::Asking | State::Climbed => State::Over(Ending::WalkedAway),
        };
    }
}
