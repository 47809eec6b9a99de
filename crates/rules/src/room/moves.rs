//! All that can happen to a room. These are its log, so fields may be added but not renamed.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    Buzzing, Levels, Link, Look, MAX_HELD, MAX_QUESTIONS, MAX_ROUNDS, Pace, Photo, RoundTerms,
    SeatId, Shared, Source, Teaming, Twist,
};
use crate::number::{BigInt, Range};
use crate::quiz::{Advice, Lifeline, Rules};
use crate::{ChoiceQuestion, Level, Machine, Media, Millis, Question, Response, cards};

/// A game for the room.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameSetup {
    /// What it is called in lists.
    #[serde(default)]
    pub title: String,
    pub lineup: Lineup,
    pub speed: bool,
    /// Its points are dropped at the next game, and its questions are not used up.
    pub rehearsal: bool,
    /// Whether everyone may double one round's points.
    #[serde(default)]
    pub jokers: bool,
    /// Nearest-number questions, in case the podium is tied.
    #[serde(default)]
    pub tie_breaks: Vec<Question>,
    #[serde(default)]
    pub look: Look,
    #[serde(default)]
    pub levels: Levels,
}

impl GameSetup {
    /// The ids of all the pictures and clips that it might show.
    pub fn media(&self) -> impl Iterator<Item = &String> {
        let tie_breaks = self.tie_breaks.iter().filter_map(|it| Some(&it.media.as_ref()?.id));
        self.lineup.media().into_iter().chain(tie_breaks).chain(self.look.media())
    }
}

/// One item of a night: a round, a slide or an interval.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RoundSetup {
    pub terms: RoundTerms,
    pub lineup: Lineup,
}

/// Something for the hall to look at.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slide {
    pub text: String,
    pub media: Option<Media>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lineup {
    /// In the order of asking. Each question's own `seconds` is its clock.
    Everyone {
        questions: Vec<Question>,
    },
    Show {
        rules: Rules,
        /// What the contestants are dealt from, in file order, put-in-order questions included.
        pool: Vec<Question>,
        /// The ids of those in the pool that are dealt only when the host's own have run out.
        #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
        fillers: BTreeSet<String>,
        /// For Fastest Finger First and for swaps, when the pool has none to spare.
        reserve: Vec<ChoiceQuestion>,
        /// Each contestant's last question, while these last.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        finals: Vec<ChoiceQuestion>,
        set: Option<String>,
        finger_seconds: Option<u32>,
        #[serde(flatten)]
        preference: crate::quiz::Preference,
        /// Whether it is one turn, for whoever leads.
        #[serde(default)]
        finale: bool,
    },
    Buzzer {
        questions: Vec<Question>,
        buzzing: Buzzing,
    },
    Slide(Slide),
    Interval {
        seconds: u32,
    },
    /// Any of the others, one after another.
    Night(Vec<RoundSetup>),
    Cards {
        setup: cards::Setup,
        builtin: Option<String>,
        seconds: Option<u32>,
    },
    Number {
        range: Range,
        rounds: u32,
        seconds: Option<u32>,
    },
}

impl Lineup {
    fn media(&self) -> Vec<&String> {
        let (questions, reserve): (&[Question], &[ChoiceQuestion]) = match self {
            Lineup::Everyone { questions } | Lineup::Buzzer { questions, .. } => (questions, &[]),
            Lineup::Show { pool, reserve, .. } => (pool, reserve),
            Lineup::Number { .. } | Lineup::Interval { .. } => (&[], &[]),
            Lineup::Cards { setup, .. } => return setup.deck.pictures().values().collect(),
            Lineup::Slide(slide) => return slide.media.iter().map(|media| &media.id).collect(),
            Lineup::Night(rounds) => {
                return rounds.iter().flat_map(|it| it.lineup.media()).collect();
            }
        };
        let all = questions.iter().chain(reserve.iter().map(|choice| &**choice));
        let faces = questions.iter().flat_map(|it| &it.call).flat_map(|call| &call.faces);
        let own = all.filter_map(|question| Some(&question.media.as_ref()?.id));
        own.chain(faces.filter_map(|face| face.media.as_ref())).collect()
    }

    /// The questions that are put to everyone, in their order.
    pub fn for_everyone(&self) -> Vec<&Question> {
        match self {
            Lineup::Everyone { questions } => questions.iter().collect(),
            Lineup::Night(rounds) => {
                rounds.iter().flat_map(|it| it.lineup.for_everyone()).collect()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn into_rounds(self) -> Vec<RoundSetup> {
        match self {
            Lineup::Night(rounds) => rounds,
            lineup => vec![RoundSetup { terms: RoundTerms::default(), lineup }],
        }
    }

    pub(super) fn is_playable(&self) -> bool {
        let fits = |count: usize| (1..=MAX_QUESTIONS).contains(&count);
        match self {
            Lineup::Everyone { questions } | Lineup::Buzzer { questions, .. } => {
                fits(questions.len())
            }
            Lineup::Slide(_) | Lineup::Interval { .. } => true,
            Lineup::Night(rounds) => {
                (1..=MAX_ROUNDS).contains(&rounds.len())
                    && rounds.iter().all(RoundSetup::is_playable)
            }
            Lineup::Show { rules, pool, .. } => {
                !rules.rungs.is_empty() && pool.iter().any(Question::is_choice)
            }
            Lineup::Cards { setup, .. } => {
                fits(setup.rounds as usize) && cards::Cards::can_start(setup)
            }
            Lineup::Number { range, rounds, .. } => {
                fits(*rounds as usize) && range.low() <= range.high()
            }
        }
    }
}

impl RoundSetup {
    /// Whether its twist and its pace suit what is played in it.
    pub fn has_fitting_terms(&self) -> bool {
        let RoundTerms { twist, pace, .. } = self.terms;
        match (&self.lineup, pace) {
            (Lineup::Everyone { questions }, _) => {
                twist.is_none_or(|twist| twist.fits(pace))
                    && (pace == Pace::Each || questions.len() <= MAX_HELD)
            }
            (Lineup::Buzzer { .. }, Pace::Each) => twist.is_none_or(Twist::fits_buzzers),
            _ => twist.is_none() && pace == Pace::Each,
        }
    }

    fn is_playable(&self) -> bool {
        !matches!(self.lineup, Lineup::Night(_))
            && self.lineup.is_playable()
            && self.has_fitting_terms()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// A connection takes the seat of the token that has this digest, or else a new seat, or else
    /// a place among those who wait for the host.
    Enter {
        #[serde(rename = "key")]
        token: String,
        name: Option<String>,
        link: Link,
        #[serde(default)]
        source: Source,
        /// Whether they ask for the seat of that name, which they have lost.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        returning: bool,
    },
    Leave {
        seat: SeatId,
        link: Link,
    },
    Act {
        seat: SeatId,
        question: u32,
        act: Act,
    },
    Team {
        seat: SeatId,
        team: String,
    },
    Photo {
        seat: SeatId,
        photo: Photo,
    },
    /// With a `prompt`, it is refused once the room has moved on.
    #[serde(rename = "order")]
    Command {
        prompt: Option<u32>,
        #[serde(rename = "order")]
        command: Command,
    },
    Begin(Box<GameSetup>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Answer(Response),
    /// `attempts` is how many came before, so that a guess sent twice counts once.
    Card {
        number: usize,
        attempts: u32,
    },
    Guess {
        #[serde(with = "crate::number::decimal")]
        number: BigInt,
        attempts: u32,
    },
    Wager(i64),
    /// Plays the joker on the coming round, or takes it back.
    Joker(bool),
    /// `delay` is how long the press was on its way.
    Buzz {
        delay: Millis,
    },
    Vote(usize),
    Advise(Advice),
    Use(Lifeline),
    Ring(String),
    /// The contestant is thinking of this option, and has not locked it.
    Lean(usize),
    Avatar(u8),
    Walk,
}

/// A move of the host's. A seat is named by its name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// One beat.
    Step,
    /// As many beats as it takes to open a question.
    Next,
    Reveal,
    Skip,
    Finish,
    End(bool),
    Pause(bool),
    Lock(bool),
    Clip,
    Void {
        question: Option<u32>,
        void: bool,
    },
    Remark {
        question: u32,
        right: Response,
    },
    /// Marks everyone who wrote this, on the open or last question unless another is named.
    Accept {
        question: Option<u32>,
        text: String,
        accept: bool,
    },
    /// Puts what some wrote on the stage, or takes it off.
    Display {
        text: String,
        on: bool,
    },
    /// The verdict on whoever is answering aloud; or, with a question and a name, on one who has.
    Judge {
        of: Option<(u32, String)>,
        right: bool,
    },
    /// Points for a player or a team, or against them.
    Award {
        name: String,
        points: i64,
        reason: String,
    },
    /// A player's points for a whole round, in place of their answers'; usually for the latest round.
    Total {
        name: String,
        round: Option<usize>,
        points: Option<i64>,
    },
    /// Plays the joker of a player or a team, or takes it back.
    Joker {
        name: String,
        played: bool,
    },
    TieBreak,
    Speed(bool),
    /// What is left out stays as it is.
    Sound {
        volume: Option<u8>,
        music: Option<bool>,
        voice: Option<bool>,
        waits: Option<bool>,
    },
    /// `None` is the room's.
    Level {
        name: String,
        level: Option<Level>,
    },
    /// Approves a player's photograph, or takes it away.
    Photo {
        name: String,
        id: String,
        approve: bool,
    },
    Teams {
        teaming: Teaming,
        teams: Vec<String>,
    },
    Address(String),
    Add(String),
    /// Makes it a class's room, with these pupils, each by card and name.
    Enrol(Vec<(u32, String)>),
    /// Lets another phone take a pupil's name.
    Free(String),
    /// One option for each of these players, from their cards or a show of hands.
    Answers {
        question: u32,
        answers: Vec<(String, usize)>,
    },
    Rename {
        name: String,
        to: String,
    },
    Remove(String),
    /// Removes a seat with all that share this with it; with `idle`, only those that have never played.
    RemoveTogether {
        name: String,
        shared: Shared,
        idle: bool,
    },
    /// Whether newcomers wait for the host's yes. Turning it off lets in those who wait.
    Screen(bool),
    /// The host's answer to one who waits; with no name, to all of them.
    Admit {
        name: Option<String>,
        admit: bool,
    },
    Extra {
        name: String,
        percent: u32,
    },
    /// With `past`, the points that they have earned go with them.
    Assign {
        name: String,
        team: String,
        #[serde(default)]
        past: bool,
    },
    Reseat {
        name: String,
        #[serde(rename = "key")]
        token: String,
    },
    /// With no name, the contestant's lock-in.
    TakeBack(Option<String>),
    /// Takes away a player's answer to any question.
    Clear {
        name: String,
        question: u32,
    },
    /// With no name, for the contestant or their friend.
    For {
        name: Option<String>,
        question: Option<u32>,
        act: Act,
    },
    Pick(String),
    Set(String),
    Hands(Vec<u32>),
    Simulate,
}
