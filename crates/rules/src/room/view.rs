//! What a room shows. Each piece is built up from the state, and only [`Room::key`] and
//! [`Room::sheet`], which are the host's, hold a secret that is not yet revealed.

use super::ballot::Ballot;
use super::heat::{Heat, Subject};
use super::lifelines::percentages;
use super::{
    Format, GameKind, Mark, Phase, Placing, Programme, Quarry, Room, Run, Score, SeatId, SetState,
    Teaming, Waiting,
};
use crate::number::BigInt;
use crate::quiz::{self, ClockView};
use crate::{Game, Lang, Millis, Shown, fold};

/// How many of the fastest a verdict names.
const FASTEST: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene<'a> {
    pub format: Format,
    pub game: GameKind,
    pub rehearsal: bool,
    pub locked: bool,
    pub ended: bool,
    pub teaming: Teaming,
    pub teams: &'a [String],
    /// The address that the host chose for the stage to show.
    pub address: Option<&'a str>,
    /// The name of the deck, if it is a built-in one.
    pub deck: Option<&'a str>,
    pub speed: bool,
    pub by_hand: bool,
    pub prompt: u32,
    pub phase: Phase,
    pub paused: bool,
    /// How many the room has asked, which is what a move names the latest by.
    pub question: u32,
    pub number: usize,
    pub count: usize,
    pub finger: bool,
    pub clip: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Asked {
    Question { shown: Shown, ordering: bool },
    Race(Quarry),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub asked: Asked,
    /// The right options, or all of them in the right order.
    pub right: Vec<usize>,
    /// A race's number, or its card's number on the menu.
    pub secret: Option<BigInt>,
    pub explanation: Option<String>,
}

/// How the room did on a closed question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub solution: Solution,
    pub void: bool,
    /// How many chose each option, where one was to be chosen.
    pub spread: Vec<u32>,
    pub answered: u32,
    pub correct: u32,
    pub fastest: Vec<(String, Millis)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Contest {
    pub name: String,
    /// The solo game's view. Its question is blank: [`Room::asked`] has what may be seen of it.
    pub quiz: quiz::View,
    pub locked: Option<usize>,
    pub waiting: Option<Waiting<String>>,
    pub friend: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub players: usize,
    pub online: usize,
    pub answered: usize,
    pub expected: usize,
    /// While the audience votes: each option's percentage, and how many have voted.
    pub votes: Vec<u8>,
    pub voters: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Player,
    Contestant,
    Friend,
}

/// A seat as its own player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Own<'a> {
    pub name: &'a str,
    pub team: Option<&'a str>,
    pub score: Score,
    pub rank: usize,
    pub extra: u32,
    pub role: Role,
}

/// What a seat has done about the present question.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answered {
    pub options: Vec<usize>,
    pub vote: Option<usize>,
    pub run: Option<Run>,
    pub mark: Option<Mark>,
}

/// A seat as the others see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listed<'a> {
    pub seat: SeatId,
    pub name: &'a str,
    pub team: Option<&'a str>,
    pub phone: bool,
    pub online: bool,
    pub extra: u32,
    pub answered: bool,
    pub played: bool,
}

impl Subject {
    fn asked(&self, lang: Lang) -> Asked {
        match self {
            Subject::Ballot(ballot) => Asked::Question {
                shown: ballot.question.shown(lang),
                ordering: ballot.is_ordering(),
            },
            Subject::Race(race) => Asked::Race(race.quarry()),
        }
    }

    fn solution(&self, lang: Lang) -> Solution {
        let (right, secret, explanation) = match self {
            Subject::Ballot(Ballot { question, right }) => {
                (right.clone(), None, question.wording(lang).explanation.clone())
            }
            Subject::Race(race) => (Vec::new(), Some(race.secret()), None),
        };
        Solution { asked: self.asked(lang), right, secret, explanation }
    }
}

impl Room {
    pub fn scene(&self) -> Scene<'_> {
        let (number, count) = match (self.present(), self.hot_seat(), &self.programme) {
            (Some(heat), ..) if self.show().is_some() => (heat.number, heat.count),
            (_, Some(hot), _) => hot.quiz.place(),
            (.., Programme::Queue { coming, count }) => (count - coming.len(), *count),
            (.., Programme::Show(_)) => (0, 0),
        };
        Scene {
            format: if self.show().is_some() { Format::Show } else { Format::Everyone },
            game: self.kind,
            rehearsal: self.rehearsal,
            locked: self.locked,
            ended: self.ended,
            teaming: self.seats.teaming,
            teams: &self.seats.teams,
            address: self.address.as_deref(),
            deck: self.deck.as_deref(),
            speed: self.speed,
            by_hand: self.seats.any_by_hand(),
            prompt: self.prompt,
            phase: self.phase,
            paused: self.watch.is_paused(),
            question: self.heats.len() as u32,
            number,
            count,
            finger: self.present().is_some_and(Heat::is_finger),
            clip: self.clip,
        }
    }

    pub fn asked(&self, lang: Lang) -> Option<Asked> {
        let mut asked = self.present()?.subject.asked(lang);
        if let (Asked::Question { shown, .. }, Phase::Reading) = (&mut asked, self.phase) {
            shown.options.clear();
        }
        Some(asked)
    }

    /// For a player with `extra` percent of everyone's time. In the hot seat it is the contestant's.
    pub fn clock(&self, extra: u32, now: Millis) -> Option<ClockView> {
        let (now, paused) = (self.watch.at(now), self.watch.is_paused());
        let clock = match self.hot_seat() {
            _ if !matches!(self.phase, Phase::Options | Phase::Open) => return None,
            Some(hot) => hot.quiz.clock(now)?,
            None => {
                let heat = self.open_heat()?;
                let total = heat.allowed(extra)?;
                ClockView { left: (heat.opened? + total - now).max(0), total, running: true }
            }
        };
        Some(ClockView { running: clock.running && !paused, ..clock })
    }

    pub fn verdict(&self, lang: Lang) -> Option<Verdict> {
        self.present()
            .filter(|_| self.phase == Phase::Revealed)
            .map(|heat| self.verdict_on(heat, lang))
    }

    pub(super) fn verdict_on(&self, heat: &Heat, lang: Lang) -> Verdict {
        let choice = heat.ballot().filter(|ballot| !ballot.is_ordering());
        let mut spread = vec![0; choice.map_or(0, |ballot| ballot.question.option_count())];
        for reply in heat.replies.values().filter(|_| choice.is_some()) {
            spread[reply.options[0]] += 1;
        }
        let timed = heat.is_finger() || heat.race().is_some();
        let fastest = timed.then(|| self.hopefuls(heat)).into_iter().flatten().take(FASTEST);
        Verdict {
            solution: heat.subject.solution(lang),
            void: heat.void,
            spread,
            answered: heat.replies.len() as u32,
            correct: heat.replies.values().filter(|reply| heat.mark(reply).right).count() as u32,
            fastest: fastest
                .map(|(taken, seat)| (self.seats.name(seat).to_owned(), taken))
                .collect(),
        }
    }

    /// The first `count` players, and the first `count` teams.
    pub fn leaders(&self, count: usize) -> (Vec<Placing>, Vec<Placing>) {
        let scores = self.scores();
        let placing = |seat| Placing {
            rank: scores.rank(seat),
            name: self.seats.name(seat).to_owned(),
            score: scores.get(seat).points,
            gained: scores.get(seat).gained,
        };
        let teams = scores.teams.iter().take(count).cloned().collect();
        (scores.best_first().take(count).map(placing).collect(), teams)
    }

    pub fn contest(&self, lang: Lang) -> Option<Contest> {
        let hot = self.hot_seat()?;
        let name = |seat| self.seats.name(seat).to_owned();
        let mut quiz = hot.quiz.view(lang, self.watch.now());
        if matches!(self.phase, Phase::Intro | Phase::Reading) {
            quiz.question =
                Shown { text: String::new(), options: Vec::new(), category: None, media: None };
            quiz.standing.clear();
        }
        let waiting = hot.waiting.as_ref().map(|waiting| match *waiting {
            Waiting::Vote => Waiting::Vote,
            Waiting::Friend => Waiting::Friend,
            Waiting::Call(friend) => Waiting::Call(name(friend)),
        });
        Some(Contest {
            name: name(hot.seat),
            quiz,
            locked: hot.locked,
            waiting,
            friend: hot.friend.map(name),
        })
    }

    pub fn tally(&self) -> Tally {
        let answered = self.present().map_or(0, |heat| heat.replies.len());
        let voting = self.hot_seat().filter(|hot| hot.waiting == Some(Waiting::Vote));
        Tally {
            players: self.seats.iter().count(),
            online: self.seats.iter().filter(|(_, seat)| seat.link.is_some()).count(),
            answered,
            expected: answered + self.present().map_or(0, |heat| heat.missing.len()),
            votes: voting.map(|hot| percentages(&hot.counts())).unwrap_or_default(),
            voters: voting.map_or(0, |hot| hot.votes.len()),
        }
    }

    /// The seats whose names hold `text`, in the order of joining.
    pub fn roster(&self, text: &str) -> impl DoubleEndedIterator<Item = Listed<'_>> {
        let (text, present, show) = (fold(text), self.present(), self.show());
        self.seats.iter().filter(move |(_, seat)| seat.is_called(&text)).map(move |(id, seat)| {
            Listed {
                seat: id,
                name: &seat.name,
                team: self.seats.team_name(seat),
                phone: seat.has_phone(),
                online: seat.link.is_some(),
                extra: seat.extra,
                answered: present.is_some_and(|heat| heat.replies.contains_key(&id)),
                played: show.is_some_and(|show| show.played.contains(&id)),
            }
        })
    }

    pub fn own(&self, id: SeatId) -> Option<Own<'_>> {
        let (seat, scores) = (self.seats.get(id).ok()?, self.scores());
        let role = match self.hot_seat() {
            Some(hot) if hot.seat == id => Role::Contestant,
            Some(hot) if hot.waiting == Some(Waiting::Call(id)) => Role::Friend,
            _ => Role::Player,
        };
        Some(Own {
            name: &seat.name,
            team: self.seats.team_name(seat),
            score: scores.get(id),
            rank: scores.rank(id),
            extra: seat.extra,
            role,
        })
    }

    pub fn answered(&self, seat: SeatId) -> Answered {
        let Some(heat) = self.present() else { return Answered::default() };
        let (reply, hot) = (heat.replies.get(&seat), self.hot_seat());
        let options = match hot.filter(|hot| hot.seat == seat) {
            Some(hot) => hot.locked.into_iter().collect(),
            None => reply.map(|reply| reply.options.clone()).unwrap_or_default(),
        };
        Answered {
            options,
            vote: hot.and_then(|hot| hot.votes.get(&seat).copied()),
            run: heat.race().and_then(|race| race.run(seat)),
            mark: reply.filter(|_| heat.closed).map(|reply| heat.mark(reply)),
        }
    }

    /// The bank's sets, and the one that the next contestant gets.
    pub fn sets(&self) -> (Vec<SetState>, Option<String>) {
        self.show().map(|show| (show.sets(), show.next_set())).unwrap_or_default()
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
