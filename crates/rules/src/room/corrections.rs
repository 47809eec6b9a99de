//! Putting mistakes right. A closed question changes only by a further fact.

use super::hall::Hall;
use super::results::{Answer, Fact, Record, Subject, Turn};
use super::stage::Stage;
use super::{Phase, Room, SeatId};
use crate::quiz::{Ending, Summary};
use crate::{Dice, Posed, Refusal, Response};

/// The most written answers on the stage at once.
const MOST_DISPLAYED: usize = 6;

impl Hall {
    /// Changes a question. If it is closed, its answers are marked again.
    pub(super) fn amend(
        &mut self,
        question: u32,
        change: impl FnOnce(&mut Record) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        if let Some(open) = self.unclosed_mut(question) {
            return change(&mut open.record);
        }
        let mut changed = self.record(question)?.clone();
        change(&mut changed)?;
        changed.mark();
        self.correct(question, changed);
        Ok(())
    }

    /// Accepts or rejects a written answer, from whomever it has come or will come.
    pub(super) fn accept(
        &mut self,
        question: u32,
        text: &str,
        accept: bool,
    ) -> Result<(), Refusal> {
        self.amend(question, |record| posed_mut(record)?.rule_on(text, accept))
    }

    /// Puts a written answer to the question that has just been revealed on the stage, or takes it off.
    pub(super) fn display(&mut self, text: &str, on: bool) -> Result<(), Refusal> {
        if self.phase != Phase::Revealed {
            return Err(Refusal::NotNow);
        }
        let posed = self.present().and_then(Record::posed);
        let spelling = posed.ok_or(Refusal::NotNow)?.spelling(text);
        self.displayed.retain(|other| *other != spelling);
        self.displayed.extend(on.then_some(spelling));
        self.displayed.drain(..self.displayed.len().saturating_sub(MOST_DISPLAYED));
        Ok(())
    }

    /// Changes the verdict on an answer that was given aloud.
    pub(super) fn judge_again(
        &mut self,
        question: u32,
        name: &str,
        right: bool,
    ) -> Result<(), Refusal> {
        let seat = self.seats().named(name)?;
        self.results.record(question).filter(|record| record.is_buzzed()).ok_or(Refusal::NotNow)?;
        self.amend(question, |record| {
            record.answers.get_mut(&seat).ok_or(Refusal::NotNow)?.right = right;
            Ok(())
        })
    }

    /// Puts in, or takes away, an answer that has no time.
    pub(super) fn set_response(
        &mut self,
        seat: SeatId,
        question: u32,
        response: Option<Response>,
    ) -> Result<(), Refusal> {
        self.amend(question, |record| {
            match response {
                Some(response) => {
                    let wager = record.answers.get(&seat).map_or(0, |answer| answer.wager);
                    record.answers.insert(seat, Answer { response, wager, ..Answer::default() })
                }
                None => record.answers.remove(&seat),
            };
            Ok(())
        })?;
        if self.results.record(question).is_some() {
            self.recount_member(seat, question);
        }
        Ok(())
    }
}

impl Room {
    /// Enters the answer of a player with no phone. It can be changed, and can come after the question.
    pub(super) fn enter(
        &mut self,
        seat: SeatId,
        question: u32,
        response: Response,
    ) -> Result<(), Refusal> {
        let record = self.hall.record(question)?;
        match record.posed_for(seat) {
            Some(posed) if record.was_opened && record.is_for(seat) => posed.check(&response)?,
            _ => return Err(Refusal::NotNow),
        }
        self.hall.set_response(seat, question, Some(response))?;
        if let Some(open) = self.hall.unclosed_mut(question) {
            open.missing.remove(&seat);
        }
        Ok(())
    }

    /// Undoes a player's answer to the open question; with no name, the contestant's last move.
    pub(super) fn take_back(&mut self, name: Option<&str>) -> Result<(), Refusal> {
        let seat = name.map(|name| self.hall.seats().named(name)).transpose()?;
        match name {
            Some(name) if seat != self.contestant() => match self.hall.taking() {
                Some(open) if open.record.posed().is_some() => self.clear(name, self.hall.latest()),
                _ => Err(Refusal::NotNow),
            },
            _ => self.stage.hot_seat_mut()?.take_back(&mut self.hall),
        }
    }

    pub(super) fn clear(&mut self, name: &str, question: u32) -> Result<(), Refusal> {
        let (seat, record) = (self.hall.seats().named(name)?, self.hall.record(question)?);
        if !record.answers.contains_key(&seat) || record.contestant() == Some(seat) {
            return Err(Refusal::NotNow);
        }
        self.hall.set_response(seat, question, None)?;
        if question == self.hall.latest() {
            if let Some(open) = &mut self.hall.open {
                open.unfinished.remove(&seat);
            }
            self.hall.expect(seat);
            if let Stage::Race(race) = &mut self.stage {
                race.forget_run(seat);
            }
        }
        Ok(())
    }

    pub(super) fn void(&mut self, question: Option<u32>, void: bool) -> Result<(), Refusal> {
        let question = question.unwrap_or(self.hall.latest());
        let record = self.hall.record(question)?;
        let is_closed = self.hall.results.record(question).is_some();
        // One that never took answers cannot be made to count.
        if void == record.void || !(void || record.was_opened) {
            return Ok(());
        }
        if is_closed {
            self.hall.correct(question, Record { void, ..record.clone() });
        } else if self.hall.holds_answers() {
            self.hall.unclosed_mut(question).ok_or(Refusal::NotNow)?.record.void = void;
            if self.hall.open.is_some() && question == self.hall.latest() {
                self.hall.start_checking();
            }
            return Ok(());
        } else {
            self.hall.open.iter_mut().for_each(|open| open.record.void = true);
            self.hall.close();
        }
        if self.is_in_hot_seat(question) && void {
            self.stage.hot_seat_mut()?.replay_rung(&mut self.hall);
        } else if !is_closed {
            self.hall.enter_phase(Phase::Revealed);
        }
        self.judge_turn_again(question)
    }

    pub(super) fn remark(
        &mut self,
        question: u32,
        right: Response,
        dice: &mut Dice,
    ) -> Result<(), Refusal> {
        if self.hall.results.record(question).is_none() {
            return self.hall.record(question).map_err(Refusal::from).and(Err(Refusal::NotNow));
        }
        self.hall.amend(question, |record| posed_mut(record)?.set_right(right.clone()))?;
        if self.is_in_hot_seat(question) {
            return self.stage.hot_seat_mut()?.judge_again(right.options(), &mut self.hall, dice);
        }
        self.judge_turn_again(question)
    }

    /// Whether this is the present question of whoever is in the hot seat now.
    fn is_in_hot_seat(&self, question: u32) -> bool {
        self.stage.hot_seat().is_some_and(|hot| hot.questions.last() == Some(&question))
    }

    /// Gives a contestant whose turn is over the count and the prize that follow from a corrected question.
    /// One who is still playing keeps the rungs that they have climbed.
    fn judge_turn_again(&mut self, question: u32) -> Result<(), Refusal> {
        let Some((first, played)) = self.hall.results.turn_with(question) else { return Ok(()) };
        let seated = self.stage.hot_seat().filter(|hot| hot.questions.contains(&question));
        if self.is_in_hot_seat(question) || seated.is_some_and(|hot| !hot.quiz.is_over()) {
            return Ok(());
        }
        let (is_seated, played) = (seated.is_some(), played.clone());
        let right = self.hall.record(question)?.subject.right_numbers();
        if let Some((_, option)) =
            played.missed.filter(|it| it.0 == question && right.contains(&it.1))
        {
            self.hall.set_response(played.seat, question, Some(Response::Options(vec![option])))?;
        }
        let turn = judged(played.clone(), question, self.hall.record(question)?);
        if turn == played {
            return Ok(());
        }
        if is_seated {
            // Their cheque is no longer true.
            self.stage.show_mut()?.end_turn(&mut self.hall);
            self.hall.enter_phase(Phase::Standings);
        }
        self.hall.note(Fact::Turn { first, turn: Some(Box::new(turn)) });
        Ok(())
    }
}

fn posed_mut(record: &mut Record) -> Result<&mut Posed, Refusal> {
    match &mut record.subject {
        Subject::Question(posed) => Ok(posed),
        Subject::Card { .. } | Subject::Number { .. } => Err(Refusal::NotNow),
    }
}

/// The turn, given this question's verdict. It ends at the first rung that was not climbed. A contestant who
/// was wrongly stopped keeps what they had won by then, and a void question costs them nothing.
fn judged(mut turn: Turn, question: u32, record: &Record) -> Turn {
    let right = record.answers.get(&turn.seat).map(|answer| answer.right);
    for (_, verdict) in turn.rungs.iter_mut().filter(|rung| rung.0 == question) {
        *verdict = if record.void && right == Some(false) { None } else { right };
    }
    let climbed = turn.rungs.iter().take_while(|rung| rung.1 == Some(true)).count();
    let is_last = climbed + 1 == turn.rungs.len();
    let ending = match (turn.rungs.get(climbed), turn.ended) {
        (Some((_, Some(false))), _) => Ending::Wrong,
        _ if climbed == turn.rules.rungs.len() => Ending::Won,
        (Some(_), ended @ (Ending::OutOfTime | Ending::Forfeited)) if is_last && !record.void => {
            ended
        }
        _ => Ending::WalkedAway,
    };
    Turn { summary: Summary::of(&turn.rules, climbed, ending), ..turn }
}
