//! What the whole room may see.

use super::{Asked, Contest, Finisher, Scene, Tally, Verdict};
use crate::quiz::ClockView;
use crate::room::results::{Answer, Audience, Place, Record};
use crate::room::stage::percentages;
use crate::room::{Format, Phase, Room, SeatId, Waiting};
use crate::{Game, Lang, Level, Millis, Shown};

/// How many of the best a verdict names.
const BEST: usize = 5;

impl Room {
    pub fn scene(&self) -> Scene<'_> {
        let Room { hall, admission, stage, .. } = self;
        let Place { number, count } = stage.moves().place(hall);
        let game = hall.results.games.last();
        Scene {
            format: if stage.show().is_some() { Format::Show } else { Format::Everyone },
            game: stage.kind(),
            rehearsal: game.is_some_and(|game| game.rehearsal),
            locked: admission.locked,
            ended: admission.ended,
            teaming: hall.seats().teaming,
            address: hall.address.as_deref(),
            deck: stage.race().and_then(|race| race.builtin_deck()),
            speed: hall.speed,
            by_hand: hall.seats().any_by_hand(),
            prompt: hall.prompt,
            phase: hall.phase,
            paused: hall.watch.is_paused(),
            question: hall.latest(),
            number,
            count,
            finger: hall.present().is_some_and(|it| matches!(it.audience, Audience::Finger { .. })),
            closed: hall.present().is_some() && hall.open.is_none(),
            clip: hall.clip,
        }
    }

    /// Whether the game's questions are words, called for their cards to be found.
    pub fn is_find_the_card(&self) -> bool {
        let played = self.results().games().last().and_then(|game| game.records.first());
        let asked = played.or(self.hall.present()).and_then(Record::posed);
        let first = asked.or_else(|| self.stage.coming().first().copied());
        first.is_some_and(|posed| posed.question().call.is_some())
    }

    /// The names of the teams that there now are.
    pub fn teams(&self) -> impl Iterator<Item = &str> {
        let seats = self.hall.seats();
        seats.teams().iter().map(|&team| seats.team_name(team))
    }

    pub fn asked(&self, lang: Lang) -> Option<Asked> {
        self.asked_at(None, lang)
    }

    /// Whether some seats have another question than the stage's.
    pub fn has_other_questions(&self) -> bool {
        self.hall.present().is_some_and(|record| !record.others.is_empty())
    }

    /// For the seats that are asked at another level.
    pub fn asked_at(&self, level: Option<Level>, lang: Lang) -> Option<Asked> {
        let Some(posed) = self.hall.present()?.posed_at(level) else {
            return self.stage.race().map(|race| Asked::Race(race.target()));
        };
        let mut shown = posed.shown(lang);
        if self.hall.phase == Phase::Reading {
            shown.options.clear();
            shown.call = None;
        }
        if let Some(buzzer) = self.stage.buzzer()
            && self.hall.open.is_some()
        {
            buzzer.hide_unseen(&mut shown);
        }
        Some(Asked::Question(shown))
    }

    /// What a right answer to the question on the stage is worth at most, unless that is the usual.
    pub fn points(&self) -> Option<i64> {
        let record = self.hall.present().filter(|record| record.is_scored())?;
        (self.hall.round.terms.points.is_some() && self.stage.buzzer().is_none())
            .then_some(record.full)
    }

    /// For a player with `extra` percent of everyone's time. In the hot seat it is the contestant's.
    pub fn clock(&self, extra: u32, now: Millis) -> Option<ClockView> {
        let (now, paused) = (self.hall.watch.at(now), self.hall.watch.is_paused());
        if let Some((began, total)) = self.hall.countdown {
            return Some(ClockView { left: (began + total - now).max(0), total, running: !paused });
        }
        let clock = match self.stage.hot_seat() {
            _ if !matches!(self.hall.phase, Phase::Options | Phase::Open) => return None,
            Some(hot) => hot.quiz.clock(now)?,
            None => {
                let open = self.hall.taking()?;
                let total = open.allowed(extra)?;
                let waits = self.hall.is_clock_waiting();
                let spent = if waits { 0 } else { open.stopped.unwrap_or(now) - open.opened? };
                let running = !waits && open.stopped.is_none();
                ClockView { left: (total - spent).max(0), total, running }
            }
        };
        Some(ClockView { running: clock.running && !paused, ..clock })
    }

    pub fn verdict(&self) -> Option<Verdict<'_>> {
        if self.hall.phase != Phase::Revealed {
            return None;
        }
        let record = self.hall.present()?;
        let finisher = |(seat, answer): (SeatId, &Answer)| Finisher {
            name: self.hall.seats().name(seat).to_owned(),
            taken: answer.taken,
            attempts: answer.attempts,
        };
        Some(Verdict {
            record,
            displayed: self.displayed(record),
            best: record.finishers().into_iter().take(BEST).map(finisher).collect(),
        })
    }

    fn displayed<'a>(&self, record: &'a Record) -> Vec<crate::room::Written<'a>> {
        let Some(posed) = record.posed() else { return Vec::new() };
        if self.hall.displayed.is_empty() {
            return Vec::new();
        }
        let mut written = record.written();
        written.retain(|group| self.hall.displayed.contains(&posed.spelling(group.text)));
        written
    }

    pub fn contest(&self, lang: Lang) -> Option<Contest> {
        let hot = self.stage.hot_seat()?;
        let name = |seat| self.hall.seats().name(seat).to_owned();
        let mut quiz = hot.quiz.view(lang, self.hall.watch.now());
        quiz.allowed = hot.allowed(self.hall.phase);
        if matches!(self.hall.phase, Phase::Intro | Phase::Reading) {
            quiz.question = Shown::default();
            quiz.standing.clear();
        }
        let waiting = hot.waiting.as_ref().map(|waiting| match *waiting {
            Waiting::Vote => Waiting::Vote,
            Waiting::Friend => Waiting::Friend,
            Waiting::Call(friend) => Waiting::Call(name(friend)),
        });
        let seat = self.hall.seats().get(hot.seat).ok()?;
        Some(Contest {
            name: name(hot.seat),
            avatar: seat.avatar,
            photo: seat.photo.as_ref().filter(|photo| photo.approved).map(|photo| photo.id.clone()),
            leaning: hot
                .leaning
                .filter(|option| quiz.allowed.lock_in && quiz.standing.contains(option)),
            quiz,
            locked: hot.locked,
            right: hot
                .locked
                .zip(self.verdict())
                .map(|(locked, verdict)| verdict.record.subject.right_numbers().contains(&locked)),
            waiting,
            friend: hot.friend.map(name),
        })
    }

    /// How many have answered every question that is held.
    fn complete_papers(&self) -> usize {
        let seats = self.hall.seats().iter();
        seats.filter(|(seat, _)| self.has_complete_paper(*seat)).count()
    }

    pub(super) fn has_complete_paper(&self, seat: SeatId) -> bool {
        self.hall.changeable().all(|(_, open)| open.has_answered(seat))
    }

    pub fn tally(&self) -> Tally {
        let hall = &self.hall;
        let (missing, unfinished) =
            hall.open.as_ref().map_or((0, 0), |open| (open.missing.len(), open.unfinished.len()));
        let answered = hall.present().map_or(0, |record| record.answers.len() - unfinished);
        let players = hall.seats().iter().count();
        let (answered, expected) = match hall.phase {
            Phase::Wager => (hall.open.as_ref().map_or(0, |open| open.wagers.len()), players),
            Phase::Checking => (self.complete_papers(), players),
            _ if self.stage.buzzer().is_some() => (0, 0),
            _ => (answered, answered + missing),
        };
        let voting = self.stage.hot_seat().filter(|hot| hot.waiting == Some(Waiting::Vote));
        Tally {
            players,
            online: hall.seats().iter().filter(|(seat, _)| hall.link(*seat).is_some()).count(),
            answered,
            expected,
            votes: voting.map(|hot| percentages(&hot.counts())).unwrap_or_default(),
            voters: voting.map_or(0, |hot| hot.votes.len()),
        }
    }
}
