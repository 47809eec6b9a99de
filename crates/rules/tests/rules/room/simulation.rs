//! Seeded evenings of random moves, with dropped phones, moves sent twice, and restarts.

use std::collections::{BTreeMap, HashSet};

use hotseat_rules::number::Range;
use hotseat_rules::quiz::{Advice, Confidence, Lifeline};
use hotseat_rules::room::{
    Act, Buzzing, Command, GameSetup, Lineup, Move, Pace, Phase, Room, RoundSetup, SeatId, Slide,
    Subject, Teaming, Twist,
};
use hotseat_rules::{Dice, Key, Lang, Millis, Refusal, Response};

use super::{Hall, everyone, game_setup, night, pool, round, show, typed};
use crate::support::{card_setup, question, written};

const NAMES: [&str; 5] = ["a", "b", "c", "d", "e"];

fn pick<T: Clone>(dice: &mut Dice, among: &[T]) -> T {
    among[dice.index(among.len())].clone()
}

fn any_round(dice: &mut Dice, name: &str) -> RoundSetup {
    let mut questions = typed(name, 2);
    questions.push(written(Key::Nearest, &format!("{name}nearest"), "3"));
    questions.insert(1, question(&format!("{name}choice"), 0));
    let lineup = match dice.below(8) {
        0 => Lineup::Interval { seconds: 30 },
        1 => Lineup::Slide(Slide { text: name.into(), media: None }),
        2 | 3 => Lineup::Buzzer {
            questions,
            buzzing: pick(dice, &[Buzzing::First, Buzzing::InTurn, Buzzing::Letters]),
        },
        _ => Lineup::Everyone { questions },
    };
    loop {
        let twists = [Twist::Penalty, Twist::WipeOut, Twist::Wager, Twist::LastStanding];
        let twist = twists.get(dice.index(6)).copied();
        let setup =
            round(lineup.clone(), twist, pick(dice, &[Pace::Each, Pace::RoundEnd, Pace::Together]));
        if setup.has_fitting_terms() {
            return setup;
        }
    }
}

fn any_text(dice: &mut Dice) -> String {
    pick(dice, &["yes", "Yes!", "yep", "no", "2", "4", "9", ""]).into()
}

fn any_setup(dice: &mut Dice, name: &str) -> GameSetup {
    let deck = [("red", "box"), ("blue", "dog")];
    let game_setup = match dice.below(11) {
        7.. => night((0..4).map(|index| any_round(dice, &format!("{name}{index}-"))).collect()),
        0 => game_setup(Lineup::Cards {
            setup: card_setup(&deck, 3),
            builtin: None,
            seconds: Some(20),
        }),
        1 => game_setup(Lineup::Number {
            range: Range::new(0.into(), 4.into()),
            rounds: 3,
            seconds: None,
        }),
        2 | 3 => everyone(name, 8),
        _ => {
            let mut game_setup = show(pool(name).split_off(pick(dice, &[0, 0, 78])));
            if let Lineup::Show { rules, reserve, .. } = &mut game_setup.lineup {
                rules.lifelines.values_mut().for_each(|from| *from = 1);
                *reserve = pool(&format!("{name}-reserve"))[..10]
                    .iter()
                    .flat_map(|it| it.as_choice())
                    .collect();
            }
            game_setup
        }
    };
    GameSetup { rehearsal: dice.below(6) == 0, ..game_setup }
}

fn any_act(dice: &mut Dice, room: &Room) -> Act {
    let (option, attempts) = (dice.index(5), dice.below(3));
    match (room.key().map(|it| &it.subject), dice.below(12)) {
        (Some(Subject::Card { .. } | Subject::Number { .. }), _) => pick(
            dice,
            &[
                Act::Card { number: option, attempts },
                Act::Guess { number: option.into(), attempts },
            ],
        ),
        (_, 0..8) if room.buzzes().is_some() => Act::Buzz { delay: Millis::from(attempts) * 100 },
        (_, 0..8) if room.staking().is_some() => Act::Wager(attempts.into()),
        (_, 0..8) if room.round().is_some() && dice.below(4) > 0 => {
            Act::Answer(Response::Text(any_text(dice)))
        }
        (_, 8) if room.round().is_some() => Act::Joker(attempts > 0),
        (Some(key), 0..4) => Act::Answer(Response::Options(key.right_numbers())),
        (_, 0..6) => Act::Answer(Response::Options(vec![option])),
        (_, 6..8) => Act::Use(pick(dice, &Lifeline::ALL)),
        (_, 8) => Act::Vote(option),
        (_, 9) => Act::Ring(pick(dice, &NAMES).into()),
        (_, 10) => Act::Advise(Advice { option, confidence: Confidence::Fairly }),
        _ => pick(
            dice,
            &[
                Act::Walk,
                Act::Answer(Response::Options(vec![])),
                Act::Answer(Response::Options(vec![2, 0, 1])),
            ],
        ),
    }
}

fn any_order(dice: &mut Dice, room: &Room) -> Command {
    let (name, yes) = (String::from(pick(dice, &NAMES)), dice.below(3) > 0);
    let question = room.scene().question.saturating_sub(pick(dice, &[0, 0, 0, 1, 1, 2, 4]));
    let teams = vec!["x".into(), pick(dice, &["y", "z"]).into()];
    match dice.below(if room.round().is_some() { 76 } else { 60 }) {
        60..63 => Command::Accept { question: Some(question), text: any_text(dice), accept: yes },
        63 => Command::Display { text: any_text(dice), on: yes },
        64..69 => Command::Judge { of: None, right: !yes },
        69 => Command::Judge { of: Some((question, name)), right: yes },
        70 => Command::Joker { name, played: yes },
        71 => Command::Award { name, points: pick(dice, &[-1, 3]), reason: String::new() },
        72 => Command::Remark { question, right: Response::Text(any_text(dice)) },
        73.. => Command::TieBreak,
        0..18 => Command::Step,
        18..22 => Command::Next,
        22..32 => Command::For { name: None, question: None, act: any_act(dice, room) },
        32..34 => {
            Command::For { name: Some(name), question: Some(question), act: any_act(dice, room) }
        }
        34..36 => Command::Reveal,
        36..38 => Command::Pick(name),
        38..40 => Command::Void { question: Some(question), void: yes },
        40..42 => Command::Remark { question, right: Response::Options(vec![dice.index(5)]) },
        42..44 => Command::TakeBack(pick(dice, &[None, None, Some(name)])),
        44..47 => Command::Pause(!yes),
        47..49 => pick(dice, &[Command::Simulate, Command::Hands(vec![1, 0, u32::MAX])]),
        49 => Command::Skip,
        50..52 => Command::Extra { name, percent: pick(dice, &[100, 250, 999]) },
        52 => Command::Teams { teaming: pick(dice, &[Teaming::Average, Teaming::Alone]), teams },
        53 => Command::Assign { name, team: "x".into(), past: yes },
        59 => Command::Clear { name, question },
        54 => Command::Rename { name, to: pick(dice, &NAMES).to_uppercase() },
        55 if !yes => Command::Remove(name),
        56 if !yes => Command::Add(name),
        56 => Command::Admit { name: pick(dice, &[None, Some(name)]), admit: dice.below(5) > 0 },
        55 => Command::Screen(dice.below(5) == 0),
        58 if dice.below(8) == 0 => Command::RemoveTogether {
            name,
            shared: hotseat_rules::room::Shared::Address,
            idle: yes,
        },
        57 if !yes => pick(dice, &[Command::Finish, Command::End(true), Command::Lock(true)]),
        _ => pick(dice, &[Command::Speed(yes), Command::End(false), Command::Lock(false)]),
    }
}

fn leaders(room: &Room) -> impl std::fmt::Debug {
    (room.results().best_players(9), room.results().all_teams())
}

fn records(room: &Room) -> Vec<(u32, &hotseat_rules::room::Record)> {
    room.results().records().collect()
}

fn of_the_round(room: &Room) -> String {
    format!("{:?}", (room.round(), room.staking(), room.changeable(Lang::En), room.buzzes()))
}

/// All that anyone can see of the room.
fn everything(room: &Room, now: Millis) -> String {
    let lang = Lang::En;
    let seats =
        room.roster("").map(|listed| (listed, room.own(listed.seat), room.answered(listed.seat)));
    let stage =
        (room.scene(), room.asked(lang), room.clock(150, now), room.verdict(), room.contest(lang));
    let host = (
        room.next_step(),
        room.key(),
        room.sets(),
        room.results().games().iter().flat_map(|game| game.turns()).collect::<Vec<_>>(),
        records(room),
        room.tally(),
        leaders(room),
    );
    format!("{stage:?} {host:?} {} {:?}", of_the_round(room), seats.collect::<Vec<_>>())
}

/// What a server keeps encoded for as long as the room's version stays the same.
fn shared(room: &Room) -> String {
    let lang = Lang::En;
    let contest =
        room.contest(lang).map(|c| (c.name, c.locked, c.waiting, c.quiz.phase, c.quiz.aids));
    format!(
        "{:?}",
        (
            room.scene(),
            room.asked(lang),
            room.verdict(),
            contest,
            leaders(room),
            of_the_round(room)
        )
    )
}

/// Whether the hot seat's view allows this order of the host's. `None` for a move that it does not list.
fn is_listed(room: &Room, mv: &Move) -> Option<bool> {
    let (Move::Command { command, .. }, Some(contest)) = (mv, room.contest(Lang::En)) else {
        return None;
    };
    let (allowed, standing) = (&contest.quiz.allowed, &contest.quiz.standing);
    match command {
        Command::TakeBack(None) => Some(allowed.take_back),
        Command::For { name: None, act, .. } => match act {
            Act::Use(lifeline) => Some(allowed.lifelines.contains(lifeline)),
            // In a double dip it is taken, as leaving.
            Act::Walk if allowed.walk_away || !contest.quiz.dipping => Some(allowed.walk_away),
            Act::Answer(answer) => {
                Some(allowed.lock_in && matches!(answer.options(), [one] if standing.contains(one)))
            }
            _ => None,
        },
        _ => None,
    }
}

/// Whether the host is offered this order.
fn is_offered(room: &Room, mv: &Move) -> bool {
    let Move::Command { command, .. } = mv else { return false };
    let allowed = room.allowed();
    match command {
        Command::Reveal => allowed.close,
        Command::Skip => allowed.skip || allowed.skip_next,
        Command::Void { question: None, .. } => allowed.void,
        _ => false,
    }
}

struct Evening {
    hall: Hall,
    dice: Dice,
    /// The answers that were acknowledged, by question and seat.
    acknowledged: BTreeMap<(u32, SeatId), Response>,
    phases: Vec<Phase>,
}

impl Evening {
    fn any_move(&mut self, turn: usize) -> Move {
        let (dice, room) = (&mut self.dice, self.hall.table.room());
        let (seat, name) = (dice.index(6), pick(dice, &NAMES));
        match dice.below(100) {
            _ if room.scene().phase == Phase::Podium && dice.below(4) == 0 => {
                Move::Begin(Box::new(any_setup(dice, &format!("g{turn}-"))))
            }
            0..8 => Move::Enter {
                returning: dice.below(4) == 0,
                token: format!("{name}{}", dice.below(2)),
                name: Some(name.into()),
                link: turn as u32,
                source: super::Source {
                    device: (dice.below(4) == 0).then(|| format!("d{}", dice.below(3))),
                    address: Some(format!("a{}", dice.below(4))),
                },
            },
            8..12 => Move::Leave { seat, link: room.link(seat).ok().flatten().unwrap_or(0) },
            12 => Move::Team { seat, team: "y".into() },
            13..58 => Move::Act { seat, question: room.scene().question, act: any_act(dice, room) },
            _ => {
                Move::Command { prompt: Some(room.scene().prompt), command: any_order(dice, room) }
            }
        }
    }

    fn turn(&mut self, turn: usize) {
        let (mv, hall) = (self.any_move(turn), &mut self.hall);
        let (before, scores) = (everything(hall.room(), hall.now), hall.scores());
        let (version, common, contestant) =
            (hall.room().version(), shared(hall.room()), hall.room().contestant());
        let listed = is_listed(hall.room(), &mv);
        // Any move waits for a deadline that has passed.
        let is_due = hall.table.deadline().is_some_and(|due| due <= hall.now);
        let is_offered = !is_due && is_offered(hall.room(), &mv);
        let played = hall.play(mv.clone());
        assert!(
            played.is_ok() || !is_offered,
            "offered, and {played:?}: {mv:?} at {:?}",
            hall.phase()
        );
        if let Some(listed) = listed.filter(|_| played != Err(Refusal::LifelineUseless)) {
            assert_eq!(played.is_ok(), listed, "the view and the room disagree: {mv:?}");
        }
        if played.is_err() {
            assert_eq!(
                everything(hall.room(), hall.now),
                before,
                "refused, and yet it changed: {mv:?}"
            );
            return;
        }
        if hall.room().version() == version {
            assert_eq!(shared(hall.room()), common, "changed under the same version: {mv:?}");
        }
        match &mv {
            Move::Act { act: Act::Wager(_) | Act::Joker(_) | Act::Buzz { .. }, .. } => {}
            Move::Act { seat, question, act: Act::Answer(response) }
                if !hall.room().changeable(Lang::En).is_empty() =>
            {
                self.acknowledged.insert((*question, *seat), response.clone());
                self.acknowledged.retain(|_, response| !response.is_empty());
                assert_eq!(hall.scores(), scores, "a score moved before the round closed");
            }
            Move::Act { seat, question, act } => {
                if let (Act::Answer(options), false) = (act, contestant == Some(*seat)) {
                    assert_eq!(self.acknowledged.insert((*question, *seat), options.clone()), None);
                    let closed = hall.phase() == Phase::Revealed;
                    assert!(closed || hall.scores() == scores, "a score moved before the reveal");
                }
                if !matches!(act, Act::Ring(_)) {
                    assert!(hall.play(mv.clone()).is_err(), "taken twice: {mv:?}");
                }
            }
            Move::Command { command: Command::TakeBack(Some(name)), .. } => {
                let seat = hall.room().roster(name).next().unwrap().seat;
                self.acknowledged.remove(&(hall.room().scene().question, seat));
            }
            Move::Command { command: Command::Clear { name, question }, .. } => {
                let seat = hall.room().roster(name).next().unwrap().seat;
                self.acknowledged.remove(&(*question, seat));
            }
            _ => {}
        }
        self.phases.push(hall.phase());
    }

    fn check_report(&self) {
        let (room, mut texts) = (self.hall.room(), HashSet::new());
        for posed in room.results().records().filter_map(|(_, record)| record.posed()) {
            assert!(texts.insert(posed.shown(Lang::En).text), "{posed:?} was asked twice");
        }
        for listed in room.roster("") {
            let awards = room
                .results()
                .games()
                .iter()
                .filter(|game| !game.rehearsal || room.scene().rehearsal)
                .flat_map(|game| &game.awards);
            let mut points: i64 = awards
                .filter(|it| room.results().recipient(it) == listed.name)
                .map(|it| it.points)
                .sum();
            for (question, record) in room.results().records() {
                let answer = record.answers.get(&listed.seat);
                points += answer.map_or(0, |answer| record.mark_of(answer).points);
                if let Some(response) = self.acknowledged.get(&(question, listed.seat)) {
                    let kept = answer.map(|it| &it.response);
                    assert!(
                        !listed.phone || kept == Some(response),
                        "{response:?} is {kept:?} in {record:?}"
                    );
                }
            }
            assert_eq!(room.own(listed.seat).unwrap().score.points, points);
        }
    }
}

/// All that the stage and every phone are shown, but for the runs of those who have guessed.
fn public(room: &Room, now: Millis) -> String {
    let in_each = Lang::ALL.map(|lang| (room.asked(lang), room.verdict(), room.contest(lang)));
    let seat = |listed: hotseat_rules::room::Listed<'_>| {
        let own = room.answered(listed.seat);
        let attempts = own.run.map(|run| run.attempts);
        format!("{:?}", (listed, room.own(listed.seat), own.response, own.vote, own.mark, attempts))
    };
    let seats: Vec<String> = room.roster("").map(seat).collect();
    let counts = (room.tally(), leaders(room), room.clock(100, now), records(room));
    format!(
        "{:?} {in_each:?} {counts:?} {seats:?} {:?} {}",
        room.scene(),
        room.next_step(),
        of_the_round(room)
    )
}

/// The same game, with another answer and another explanation for one question in three.
fn with_other_secrets(setup: &GameSetup) -> GameSetup {
    let mut setup = setup.clone();
    change_secrets(&mut setup.lineup);
    setup
}

fn change_secrets(lineup: &mut Lineup) {
    let questions = match lineup {
        Lineup::Everyone { questions }
        | Lineup::Buzzer { questions, .. }
        | Lineup::Show { pool: questions, .. } => questions,
        Lineup::Night(rounds) => {
            return rounds.iter_mut().for_each(|it| change_secrets(&mut it.lineup));
        }
        _ => return,
    };
    for question in questions.iter_mut().filter(|it| it.key != Key::Order).skip(2).step_by(3) {
        let mut draft = question.clone().into_draft();
        match &mut draft.key {
            Key::Choice(right) => *right = (*right + 1) % 4,
            _ => draft.wordings[0].answers = vec!["9".into()],
        }
        draft.wordings[0].explanation = Some("Another reason.".into());
        *question = draft.try_into().unwrap();
    }
}

#[test]
fn no_viewer_but_the_host_can_tell_a_secret_before_it_is_revealed() {
    let mut with_a_secret_open = 0;
    for seed in 0..300 {
        let mut dice = Dice::seeded(seed);
        let range = Range::new(0.into(), i64::MAX.into());
        let (setup, other_seed) = match any_setup(&mut dice, "q") {
            GameSetup { lineup: Lineup::Cards { .. }, .. } => continue,
            // A race's secret comes from the dice. Nobody will find one in this range.
            GameSetup { lineup: Lineup::Number { .. }, .. } => {
                (game_setup(Lineup::Number { range, rounds: 3, seconds: None }), seed + 1)
            }
            quiz => (quiz, seed),
        };
        let mut twin = Hall::seeded(with_other_secrets(&setup), &NAMES[..3], other_seed);
        let hall = Hall::seeded(setup, &NAMES[..3], seed);
        let mut evening = Evening { hall, dice, acknowledged: BTreeMap::new(), phases: Vec::new() };
        for turn in 10..200 {
            let mv = evening.any_move(turn);
            let hall = &mut evening.hall;
            let was_secret = hall.room().key() != twin.room().key();
            let is_a_new_game = matches!(mv, Move::Begin(_));
            let played = [hall.play(mv.clone()), twin.play(mv)];
            // A reveal, a closed question's record and a lifeline's help rightly depend on the secret.
            let tells = |room: &Room| {
                let helped = room.contest(Lang::En).is_some_and(|it| !it.quiz.aids.is_empty());
                use Phase::{Checking, Open, Options, Reading, Wager};
                helped || !matches!(room.scene().phase, Wager | Reading | Options | Open | Checking)
            };
            let records_differ = records(hall.room()) != records(twin.room());
            if is_a_new_game || records_differ || (was_secret && tells(hall.room())) {
                break;
            }
            assert_eq!(played[0], played[1]);
            assert_eq!(public(hall.room(), hall.now), public(twin.room(), twin.now), "seed {seed}");
            with_a_secret_open += usize::from(was_secret);
        }
    }
    assert!(with_a_secret_open > 500, "too few secrets were tried: {with_a_secret_open}");
}

#[test]
fn nothing_is_lost_counted_twice_or_changed_by_a_refusal() {
    let (mut answers, mut phases) = (0, Vec::new());
    for seed in 0..100 {
        let mut dice = Dice::seeded(seed);
        let hall = Hall::seeded(any_setup(&mut dice, "q"), &NAMES[..3], seed);
        let mut evening = Evening { hall, dice, acknowledged: BTreeMap::new(), phases: Vec::new() };
        for turn in 10..510 {
            evening.turn(turn);
            let Evening { hall, dice, .. } = &mut evening;
            hall.wait(pick(dice, &[0, 1, 10, 100, 300, 1_000, 3_000, 15_000]));
            if dice.below(60) == 0 {
                hall.make_checkpoint();
            }
            if dice.below(120) == 0 {
                assert_eq!(
                    everything(hall.replayed().room(), hall.now),
                    everything(hall.room(), hall.now)
                );
                hall.restart(60_000);
                evening.check_report();
            }
        }
        // In a long wait, many of a question's letters may have become due.
        while evening.hall.table.deadline().is_some_and(|due| due <= evening.hall.now) {
            evening.hall.wait(0);
        }
        evening.hall.order(Command::Finish);
        evening.check_report();
        answers += evening.acknowledged.len();
        phases.extend(evening.phases);
    }
    phases.sort_by_key(|phase| *phase as u8);
    phases.dedup();
    assert!(
        answers > 500 && phases.len() == 14,
        "the evenings were too dull: {answers}, {phases:?}"
    );
}
