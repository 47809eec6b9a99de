//! What the host is offered, besides the next step.

use crate::QuestionKind;
use crate::room::results::{Audience, Place};
use crate::room::{Phase, Record, Room};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Allowed {
    /// Putting someone in the hot seat.
    pub pick: bool,
    /// Entering the answers of those with no phone.
    pub enter: bool,
    /// Closing the question, whoever has yet to answer.
    pub close: bool,
    /// Going straight on to the next question.
    pub next: bool,
    /// Skipping the question on the stage.
    pub skip: bool,
    /// Leaving out the question that would come next.
    pub skip_next: bool,
    /// Making the question on the stage count for nobody, or count again.
    pub void: bool,
    /// Changing its right answer.
    pub remark: bool,
}

impl Room {
    pub fn allowed(&self) -> Allowed {
        let Room { hall, stage, .. } = self;
        if self.admission.ended {
            return Allowed::default();
        }
        let takes_answers = matches!(hall.phase, Phase::Options | Phase::Open);
        let is_asking = takes_answers || hall.phase == Phase::Reading;
        let is_between = matches!(hall.phase, Phase::Wager | Phase::Checking);
        let is_under_way = !matches!(hall.phase, Phase::Lobby | Phase::Podium);
        let (is_show, is_aloud) = (stage.show().is_some(), stage.buzzer().is_some());
        let revealed = self.verdict().map(|verdict| verdict.record);
        // Answers that are held up on paper may be entered once the question is closed.
        let takes_late = |record: &Record| {
            record.posed().is_some() && !matches!(record.audience, Audience::Finger { .. })
        };
        let has_key = |record: &Record| {
            record.posed().is_some_and(|posed| posed.question().kind() != QuestionKind::Poll)
        };
        let Place { number, count } = stage.moves().place(hall);
        let has_next = stage.is_round() && number < count && !hall.is_showing_answers;
        Allowed {
            pick: self.may_pick(),
            enter: !is_aloud && (takes_answers || is_between || revealed.is_some_and(takes_late)),
            close: takes_answers && stage.hot_seat().is_none(),
            next: is_under_way && !is_show,
            skip: is_asking || hall.phase == Phase::Wager,
            skip_next: is_under_way
                && !is_show
                && !is_asking
                && hall.phase != Phase::Wager
                && has_next,
            void: is_asking || revealed.is_some(),
            remark: !is_aloud && revealed.is_some_and(has_key),
        }
    }

    /// Whether the hot seat is free, or its contestant has yet to begin.
    fn may_pick(&self) -> bool {
        let is_the_moment = match self.stage.hot_seat() {
            Some(_) => self.hall.phase == Phase::Intro,
            None => matches!(self.hall.phase, Phase::Lobby | Phase::Standings | Phase::Revealed),
        };
        is_the_moment && self.stage.show().is_some()
    }

    /// Whether this is a show in which everyone who is there has had a turn in the hot seat.
    pub fn has_everyone_sat(&self) -> bool {
        self.stage.show().is_some() && self.roster("").all(|seat| seat.played || !seat.online)
    }

    pub fn has_phones(&self) -> bool {
        self.hall.seats().any_phone()
    }
}
