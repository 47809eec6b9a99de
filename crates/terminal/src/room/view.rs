use std::ops::Deref;
use std::time::{Duration, Instant};

use hotseat_protocol::question::QuestionKind;
use hotseat_protocol::room::{
    Leaderboard, Pace, PaperQuestion, Role, RoomInfo, RoomPhase, RoomView, Run, Scene,
};
use serde::Deserialize;

/// A room's view, with the parts that are always there taken out of their options.
#[derive(Clone, Deserialize)]
pub(super) struct View {
    pub room: RoomInfo,
    pub scene: Scene,
    pub standings: Leaderboard,
    #[serde(flatten)]
    pub parts: RoomView,
    /// When `clock` arrived.
    #[serde(skip, default = "Instant::now")]
    pub clock_at: Instant,
}

impl Deref for View {
    type Target = RoomView;

    fn deref(&self) -> &RoomView {
        &self.parts
    }
}

impl View {
    /// `None` for the host.
    pub(super) fn role(&self) -> Option<Role> {
        self.you.as_ref().map(|you| you.role)
    }

    pub(super) fn is_open(&self) -> bool {
        matches!(self.scene.phase, RoomPhase::Options | RoomPhase::Open)
    }

    pub(super) fn is_poll(&self) -> bool {
        self.question.as_ref().is_some_and(|question| question.kind == QuestionKind::Poll)
    }

    /// Whether the round's answers are shown at its end.
    pub(super) fn holds_answers(&self) -> bool {
        self.round.as_ref().is_some_and(|round| round.pace != Pace::Each)
    }

    /// While a round is being checked, the first of its questions that the player has not answered.
    pub(super) fn first_blank(&self) -> Option<&PaperQuestion> {
        if self.scene.phase != RoomPhase::Checking {
            return None;
        }
        let given = self.yours.iter().flat_map(|yours| yours.paper.iter().flatten());
        let mut paper = self.paper.iter().flatten();
        paper.find(|held| given.clone().all(|answer| answer.question != held.question))
    }

    /// The options that can still be chosen.
    pub(super) fn standing(&self) -> Vec<usize> {
        let count = self.question.as_ref().map_or(0, |question| question.options.len());
        let stands =
            |option: &usize| self.contest.as_ref().is_none_or(|c| c.standing.contains(option));
        (0..count).filter(stands).collect()
    }

    pub(super) fn time_left(&self) -> Option<Duration> {
        if !self.is_open() {
            return None;
        }
        let clock = self.clock?;
        let gone = if clock.running { self.clock_at.elapsed() } else { Duration::ZERO };
        Some(Duration::from_millis(clock.left.try_into().unwrap_or(0)).saturating_sub(gone))
    }

    pub(super) fn seconds_left(&self) -> Option<u64> {
        self.time_left().map(|left| left.as_millis().div_ceil(1_000) as u64)
    }
}

/// The player's stored answer; empty if there is none.
pub(super) fn answer(view: &RoomView) -> &[usize] {
    view.yours.as_ref().map_or(&[], |yours| &yours.answer)
}

pub(super) fn written(view: &RoomView) -> Option<&str> {
    view.yours.as_ref()?.text.as_deref()
}

pub(super) fn has_answered(view: &RoomView) -> bool {
    !answer(view).is_empty() || written(view).is_some()
}

pub(super) fn run(view: &RoomView) -> Option<&Run> {
    view.yours.as_ref()?.run.as_ref()
}
