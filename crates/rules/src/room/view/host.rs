//! What only the host may see.

use super::Solution;
use crate::Lang;
use crate::room::heat::Subject;
use crate::room::{Phase, Programme, Room, SetState};

impl Room {
    /// The bank's sets, and the one for the contestant who has just sat down, or else for the next.
    pub fn sets(&self) -> (Vec<SetState>, Option<String>) {
        let Some(show) = self.show() else { return Default::default() };
        let set = match show.hot.as_ref().filter(|_| self.phase == Phase::Intro) {
            Some(hot) => hot.quiz.question().set.clone(),
            None => show.next_set(&self.seats, None),
        };
        (show.sets(), set)
    }

    /// The present question's answer, for the host alone.
    pub fn key(&self, lang: Lang) -> Option<Solution> {
        self.present().map(|heat| heat.subject.solution(lang))
    }

    /// All of this game's questions with their answers, for the host to print.
    pub fn sheet(&self, lang: Lang) -> Vec<Solution> {
        let Programme::Queue { coming, .. } = &self.programme else { return Vec::new() };
        let asked = self.heats.iter().filter(|heat| heat.round == self.round && !heat.dropped);
        let all = asked.map(|heat| &heat.subject).chain(coming.iter().map(|task| &task.subject));
        all.filter(|subject| matches!(subject, Subject::Ballot(_)))
            .map(|subject| subject.solution(lang))
            .collect()
    }
}
