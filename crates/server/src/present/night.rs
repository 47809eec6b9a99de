//! The parts of a room's view that rounds, written answers and buzzers add, in one language.

use hotseat_content::{Words, msg};
use hotseat_play::phrases;
use hotseat_protocol::room::{
    Buzzes, Guess, Guesses, Marking, PaperAnswer, PaperQuestion, RoomRound, RoomSlide,
    SheetQuestion, WrittenGroup,
};
use hotseat_rules::Response;
use hotseat_rules::room::{self as rules, Pace, Phase, Record, Room};

use super::room::question;

/// The most guesses on the line, and the most names of those who were nearest.
const ON_THE_LINE: usize = 200;
const NEAREST: usize = 5;

pub(crate) fn round(room: &Room, words: Words) -> Option<RoomRound> {
    let (round, scene) = (room.round()?, room.scene());
    let heading = match round.terms.tie_break {
        true => msg!("night-tie-break"),
        false => msg!("night-round-of", number = round.number, count = round.count),
    };
    let rules = if scene.phase == Phase::Title {
        phrases::round_rules(&round, scene.game)
    } else {
        Vec::new()
    };
    let standing = round.standing.as_ref().map(|(count, names)| match names.len() == *count {
        true => msg!("night-standing-names", names = words.list(names)),
        false => msg!("night-standing-count", count = *count),
    });
    let staking = room.staking().map(|rules::Staking { category, points }| match category {
        Some(category) => {
            msg!("night-staking-on", category = words.category(category), count = points)
        }
        None => msg!("night-staking", count = points),
    });
    Some(RoomRound {
        heading: words.say(&heading),
        title: phrases::round_title(round.terms, words),
        rules: rules.iter().map(|rule| words.say(rule)).collect(),
        twist: round.terms.twist.map(Into::into),
        pace: round.terms.pace.into(),
        buzzing: round.buzzing.map(Into::into),
        tie_break: round.terms.tie_break,
        slide: round
            .slide
            .cloned()
            .map(|slide| RoomSlide { text: slide.text, media: slide.media.map(Into::into) }),
        takes_jokers: round.takes_jokers,
        jokers: round.jokers.iter().map(|&name| name.to_owned()).collect(),
        standing: standing.map(|standing| words.say(&standing)),
        staking: staking.map(|staking| words.say(&staking)),
    })
}

pub(crate) fn paper(room: &Room, words: Words) -> Option<Vec<PaperQuestion>> {
    let questions = room.changeable(words.0).into_iter();
    let paper = questions.map(|(id, number, shown)| PaperQuestion {
        question: id,
        number,
        asked: question(&shown, None, words),
    });
    Some(paper.collect::<Vec<_>>()).filter(|paper| !paper.is_empty())
}

pub(super) fn paper_answers(answers: Vec<(u32, Response)>) -> Option<Vec<PaperAnswer>> {
    let answer = |(question, response): (u32, Response)| PaperAnswer {
        question,
        options: response.options().to_vec(),
        text: response.text().map(str::to_owned),
    };
    (!answers.is_empty()).then(|| answers.into_iter().map(answer).collect())
}

pub(crate) fn buzzes(room: &Room, words: Words) -> Option<Buzzes> {
    let rules::Buzzes { answering, next, missed, worth } = room.buzzes()?;
    let margin = answering.and(next).map(|(name, millis)| {
        msg!("night-margin", name = name, seconds = format!("{:.2}", millis as f64 / 1_000.0))
    });
    Some(Buzzes {
        lockout: rules::LOCKOUT,
        answering: answering.map(str::to_owned),
        margin: margin.map(|margin| words.say(&margin)),
        missed: missed.into_iter().map(str::to_owned).collect(),
        worth,
    })
}

pub(crate) fn guesses(room: &Room, words: Words) -> Option<Guesses> {
    let (answer, guesses) = room.verdict()?.record.guesses()?;
    let guess = |(figure, written): &(hotseat_rules::Figure, _)| Guess {
        value: figure.approximately(),
        group: WrittenGroup {
            text: phrases::figure(*figure, words),
            ..phrases::written_group(written, room.results())
        },
    };
    let share = guesses.iter().step_by(guesses.len().div_ceil(ON_THE_LINE).max(1));
    Some(Guesses { answer: answer.approximately(), guesses: share.map(guess).collect() })
}

/// "Nearest: Ann (325)"
pub(super) fn nearest(record: &Record, room: &Room, words: Words) -> Option<String> {
    let (_, guesses) = record.guesses()?;
    let right = guesses.iter().filter(|(_, written)| written.right);
    let winners = right
        .flat_map(|(figure, written)| written.writers.iter().map(move |&seat| (seat, *figure)));
    let named = winners.take(NEAREST).map(|(seat, figure)| {
        format!("{} ({})", room.results().name(seat), phrases::figure(figure, words))
    });
    let names = Some(words.list(named)).filter(|names| !names.is_empty())?;
    Some(words.say(&msg!("night-nearest", names = names)))
}

/// It shows which answers are right, and the TV may be mirroring the console. So while the question is open,
/// it is there only for a host who has peeked.
pub(crate) fn marking(room: &Room, has_peeked: bool) -> Option<Marking> {
    if !has_peeked && !room.scene().closed {
        return None;
    }
    let record = room.key()?;
    let is_written = record.posed()?.question().kind().is_written() && !record.is_buzzed();
    is_written.then(|| phrases::marking(record, room.results()))
}

pub(crate) fn sheet(room: &Room, words: Words) -> Vec<SheetQuestion> {
    let has_rounds = room.round().is_some();
    let mut sheet = Vec::new();
    for rules::PrintedRound { number, terms, is_aloud, questions } in room.sheet() {
        for posed in questions {
            let (shown, right) = (posed.shown(words.0), posed.right(words.0));
            let points = terms.points.map(|usual| posed.question().points.unwrap_or(usual).into());
            sheet.push(SheetQuestion {
                round: number,
                heading: has_rounds.then(|| phrases::round_name(number, terms, words)),
                together: terms.pace == Pace::Together,
                aloud: is_aloud,
                right: right.options().to_vec(),
                answer: phrases::response_text(&shown.options, &right, words),
                accepted: posed
                    .question()
                    .wording(words.0)
                    .answers
                    .iter()
                    .skip(1)
                    .cloned()
                    .collect(),
                explanation: posed.explanation(words.0).map(str::to_owned),
                question: question(&shown, points, words),
            });
        }
    }
    sheet
}
