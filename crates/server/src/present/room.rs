//! From the rules' views of a room to the wire's, in one language.

use hotseat_content::{Words, deck};
use hotseat_play::phrases;
use hotseat_protocol::quiz::LifelineView;
use hotseat_protocol::room::{
    Attempt, Climb, Contest, ContestResult, Finisher, Leaderboard, Mark, Placing, Question, Race,
    Role, RoomInfo, RoomKey, RoomQuestion, RoomReveal, RoomTally, Run, Rung, Scene, Waiting, You,
    Yours,
};
use hotseat_rules::cards::Deck;
use hotseat_rules::quiz::{self, Phase};
use hotseat_rules::room::{self as rules, Asked, Own, Room, SeatId, Subject, Target};
use hotseat_rules::{Lang, Level, QuestionKind, Shown};

use crate::network::Addresses;

use super::{lifeline, night, remarks};

pub(crate) fn info(room: &Room, code: &str, addresses: &Addresses) -> RoomInfo {
    let scene = room.scene();
    let chosen = addresses.urls.iter().find(|url| Some(url.as_str()) == scene.address);
    let base = chosen.or(addresses.urls.first()).map_or("", String::as_str);
    RoomInfo {
        code: code.to_owned(),
        join_url: format!("{base}/join/{code}"),
        locked: scene.locked,
        ended: scene.ended,
        teaming: scene.teaming.into(),
        teams: room.teams().map(str::to_owned).collect(),
        format: scene.format.into(),
        game: scene.game.into(),
        find: room.is_find_the_card().then_some(true),
        rehearsal: scene.rehearsal,
        listed: room.has_class().then_some(true),
        look: (*room.look() != rules::Look::default()).then(|| room.look().clone().into()),
        sound: (room.sound() != rules::Sound::default()).then(|| room.sound().into()),
    }
}

pub(crate) fn scene(room: &Room) -> Scene {
    let rules::Scene {
        prompt, phase, paused, question, number, count, finger, closed, clip, ..
    } = room.scene();
    Scene { prompt, phase: phase.into(), paused, question, number, count, finger, closed, clip }
}

/// A built-in deck is the same game in every language.
fn own_deck(room: &Room, lang: Lang) -> Option<Deck> {
    deck::builtin(room.scene().deck?, lang)
}

pub(super) fn question(shown: &Shown, points: Option<i64>, words: Words) -> RoomQuestion {
    let Question { kind, text, options, true_false, category, media, call } =
        phrases::question(shown, words);
    let ordering = shown.kind == QuestionKind::Order;
    RoomQuestion {
        kind,
        text,
        options,
        ordering,
        true_false,
        points,
        category,
        level: None,
        media,
        call,
    }
}

/// `level` is that of a seat whose question is not the stage's.
pub(crate) fn asked(
    room: &Room,
    level: Option<Level>,
    words: Words,
) -> (Option<RoomQuestion>, Option<Race>) {
    match room.asked_at(level, words.0) {
        None => (None, None),
        Some(Asked::Question(shown)) => {
            let level = if room.has_other_questions() { level.or(room.level()) } else { None };
            let level = level.map(Into::into);
            (Some(RoomQuestion { level, ..question(&shown, room.points(), words) }), None)
        }
        Some(Asked::Race(Target::Card { deck, tries })) => {
            let menu = super::menu(own_deck(room, words.0).as_ref().unwrap_or(&deck));
            (None, Some(Race::Cards { menu, tries }))
        }
        Some(Asked::Race(Target::Number(range))) => {
            (None, Some(Race::Number { ideal: range.ideal_attempts(), range: (&range).into() }))
        }
    }
}

fn told(subject: &Subject, room: &Room, words: Words) -> RoomKey {
    let (mut subject, mut explanation) = (subject.clone(), None);
    match (&mut subject, own_deck(room, words.0)) {
        (Subject::Question(posed), _) => {
            explanation = posed.explanation(words.0).map(str::to_owned)
        }
        (Subject::Card { number, name }, Some(deck)) => {
            deck.menu_list().get(*number - 1).inspect(|&&card| *name = deck.name(card));
        }
        _ => {}
    }
    let said = words.say(&phrases::solution(&subject, words));
    RoomKey { right: subject.right_numbers(), said, explanation }
}

pub(crate) fn key(room: &Room, words: Words) -> Option<RoomKey> {
    room.key().map(|record| told(&record.subject, room, words))
}

pub(crate) fn reveal(room: &Room, level: Option<Level>, words: Words) -> Option<RoomReveal> {
    let rules::Verdict { record, displayed, best } = room.verdict()?;
    let own = level.and_then(|level| record.others.get(&level)).cloned().map(Subject::Question);
    let subject = own.as_ref().unwrap_or(&record.subject);
    let secret =
        if let Subject::Number { secret, .. } = subject { Some(secret.to_string()) } else { None };
    let RoomKey { right, said, explanation } = told(subject, room, words);
    let finisher =
        |rules::Finisher { name, taken, attempts }| Finisher { name, millis: taken, attempts };
    let best = best.into_iter().map(finisher).collect();
    let displayed = displayed.iter().map(|written| phrases::written_group(written, room.results()));
    Some(RoomReveal {
        right,
        secret,
        said,
        answer: record.posed().and_then(|posed| posed.right(words.0).text().map(str::to_owned)),
        nearest: night::nearest(record, room, words),
        displayed: Some(displayed.collect::<Vec<_>>()).filter(|displayed| !displayed.is_empty()),
        explanation,
        void: record.void,
        spread: record.spread_at(level),
        answered: record.answers.len() as u32,
        correct: record.correct(),
        best,
    })
}

pub(crate) fn leaders(room: &Room, count: usize) -> Leaderboard {
    let wire = |placings: Vec<rules::Placing>| placings.into_iter().map(Placing::from).collect();
    let results = room.results();
    Leaderboard {
        players: wire(results.best_players(count)),
        teams: wire(results.best_teams(count)),
    }
}

pub(crate) fn contest(contest: &rules::Contest, words: Words) -> Contest {
    let rules::Contest { name, quiz, locked, waiting, .. } = contest;
    let result = |summary: &quiz::Summary| ContestResult {
        ending: summary.ending.into(),
        prize: summary.prize.as_ref().map(|prize| words.prize_aloud(Some(prize))),
        farewell: words.say(&phrases::farewell(summary, words)),
    };
    Contest {
        name: name.clone(),
        avatar: contest.avatar,
        prize: words.prize(Some(&quiz.rung().prize)),
        standing: quiz.standing.clone(),
        locked: *locked,
        right: contest.right,
        waiting: waiting.clone().map(|waiting| match waiting {
            rules::Waiting::Vote => Waiting::Vote,
            rules::Waiting::Friend => Waiting::Friend,
            rules::Waiting::Call(name) => Waiting::Call { name },
        }),
        aids: quiz.aids.iter().map(|given| phrases::aid(given, quiz, words)).collect(),
        result: match &quiz.phase {
            Phase::Parting { summary } | Phase::Over { summary, .. } => Some(result(summary)),
            Phase::Asking | Phase::Climbed { .. } => None,
        },
    }
}

pub(crate) fn climb(contest: &rules::Contest, words: Words) -> Climb {
    let quiz = &contest.quiz;
    Climb {
        stakes: words.say(&phrases::stakes(quiz, words)),
        remarks: remarks(quiz, words).iter().map(|remark| words.say(remark)).collect(),
        correct: quiz.correct,
        winnings: words.prize(quiz.winnings.as_ref()),
        safe: words.prize(quiz.safe.as_ref()),
        dipping: quiz.dipping,
        allowed: (&quiz.allowed).into(),
        friend: contest.friend.clone(),
        photo: contest.photo.clone(),
        leaning: contest.leaning,
    }
}

pub(crate) fn ladder(contest: &rules::Contest, words: Words) -> Vec<Rung> {
    contest.quiz.ladder.iter().map(|rung| super::rung(rung, words)).collect()
}

pub(crate) fn lifelines(contest: &rules::Contest, words: Words) -> Vec<LifelineView> {
    contest.quiz.lifelines.iter().map(|&(name, state)| lifeline(name, state, words)).collect()
}

pub(crate) fn tally(room: &Room) -> RoomTally {
    let rules::Tally { players, online, answered, expected, votes, voters } = room.tally();
    RoomTally { players, online, answered, expected, votes, voters: voters as u32 }
}

pub(crate) fn you(own: Own<'_>) -> You {
    You {
        name: own.name.to_owned(),
        avatar: own.avatar,
        photo_approved: own.photo_approved,
        team: own.team.map(str::to_owned),
        score: own.score.points,
        rank: own.rank,
        correct: own.score.correct,
        card_totals: own.card_totals.map(Into::into),
        extra: own.extra,
        late: own.late.then_some(true),
        out: own.out.then_some(true),
        sits_out: own.sits_out.then_some(true),
        joker: own.joker.map(Into::into),
        most_wager: own.most_wager,
        buzz: own.buzz.map(Into::into),
        role: match own.role {
            rules::Role::Player => Role::Player,
            rules::Role::Contestant => Role::Contestant,
            rules::Role::Friend => Role::Friend,
        },
    }
}

pub(crate) fn yours(room: &Room, seat: SeatId, words: Words) -> Option<Yours> {
    let answered = Some(room.answered(seat)).filter(|done| *done != rules::Answered::default());
    let rules::Answered { response, changeable, wager, false_starts, vote, run, mark } = answered?;
    let run = run.map(|run| Run {
        attempts: run.attempts,
        done: run.done,
        found: run.found.is_some(),
        points: run.found.unwrap_or(0),
        comment: words.say(&phrases::run_comment(&run, words)),
        misses: match room.asked(words.0) {
            Some(Asked::Race(Target::Card { deck, .. })) => {
                run.misses.iter().map(|miss| super::miss(miss, &deck)).collect()
            }
            _ => Vec::new(),
        },
        last: run.last.as_ref().map(Attempt::from),
        possible: run.last.as_ref().map(|attempt| (&attempt.after).into()),
    });
    let mark = mark.map(|rules::Mark { right, near, points }| Mark {
        right,
        points,
        near: near.then_some(true),
    });
    Some(Yours {
        answer: response.options().to_vec(),
        text: response.text().map(str::to_owned),
        paper: night::paper_answers(changeable),
        wager,
        false_starts: (false_starts > 0).then_some(false_starts),
        vote,
        run,
        mark,
    })
}
