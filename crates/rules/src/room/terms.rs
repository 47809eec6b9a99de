//! The plain words of a room.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    /// All answer at once.
    #[default]
    Everyone,
    /// One contestant climbs the ladder, and the rest play along.
    Show,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    #[default]
    Quiz,
    Cards,
    Number,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Teaming {
    #[default]
    Alone,
    /// A seat is a team around one phone. The rules are the same as for playing alone.
    Shared,
    /// A team scores the average of its seats.
    Average,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    /// Before each game.
    Lobby,
    /// A round's title card.
    Title,
    Slide,
    Interval,
    /// Players stake points on a question that they have not seen.
    Wager,
    /// No one question is on the stage, and answers to the round's can still be changed.
    Checking,
    /// A contestant has taken the hot seat.
    Intro,
    /// A question without its options.
    Reading,
    /// In the hot seat: the options are up, and the clock stands.
    Options,
    Open,
    Revealed,
    /// A contestant's winnings.
    Cheque,
    Standings,
    Podium,
}

/// A beat of the game, as the host's one button names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Step {
    Start,
    /// On to the next round, slide or interval.
    Round,
    Wagers,
    /// The last chance to change the round's answers.
    Check,
    /// Takes no more answers for the round, and shows its first.
    CloseRound,
    /// The round's next answer.
    Answer,
    Buzzers,
    Finger,
    /// The winner of Fastest Finger First takes the hot seat.
    Seat,
    Question,
    Options,
    Clock,
    CloseVote,
    Reveal,
    Cheque,
    Standings,
    Podium,
}

/// How one round is played and scored. It is stored, so fields may be added but not renamed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct RoundTerms {
    pub title: Option<String>,
    /// What a question is worth, unless it says so itself. With none, a question is worth 1,000, and a
    /// race what its own game gives.
    pub points: Option<u32>,
    pub twist: Option<Twist>,
    pub pace: Pace,
    /// It earns no points, and only parts those who are tied.
    pub tie_break: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Twist {
    /// A wrong answer costs half of what a right one earns, rounded up.
    Penalty,
    /// A wrong answer costs all the round's points.
    WipeOut,
    /// A stake is won with a right answer, and lost with any other, or none.
    Wager,
    /// Whoever is not right is out, unless all who are left would be.
    LastStanding,
}

impl Twist {
    pub const ALL: [Twist; 4] = [Twist::Penalty, Twist::WipeOut, Twist::Wager, Twist::LastStanding];

    /// Questions that come together cannot be wagered on.
    pub fn fits(self, pace: Pace) -> bool {
        (self, pace) != (Twist::Wager, Pace::Together)
    }

    pub fn fits_buzzers(self) -> bool {
        self == Twist::Penalty
    }
}

/// When a round's answers are shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    /// After each question.
    #[default]
    Each,
    /// At its end. Until then they can be changed.
    RoundEnd,
    /// The same, with all its questions on one screen.
    Together,
}

/// Who answers aloud in a buzzer round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Buzzing {
    /// The first to press, once the question has been read.
    First,
    /// Each in turn.
    InTurn,
    /// The first to press, while the question appears letter by letter.
    Letters,
}
