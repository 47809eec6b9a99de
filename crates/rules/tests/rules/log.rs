//! What holds for every game: stale prompts, replays and secrets.

use std::fmt::Debug;
use std::ops::Deref;

use hotseat_rules::quiz::{Lifeline, Move, Quiz};
use hotseat_rules::{
    Dice, Draft, Entry, Game, Key, Lang, Millis, Refusal, Table, cards, number, round,
};
use proptest::prelude::*;

use crate::support::{Seat, card_setup, kbc, seeded};

const DECK: [(&str, &str); 3] = [("red", "box"), ("blue", "dog"), ("red", "cat")];

fn json<G: Game>(entry: Entry<G>) -> String {
    serde_json::to_string(&entry).unwrap()
}

fn replay<G: Game>(log: &[String]) -> Option<Table<G>> {
    Table::replay(log.iter().map(|line| serde_json::from_str(line).unwrap()), Dice::seeded(0)).ok()
}

/// Each step is a wait, and a number from which `choose` makes a move.
fn steps() -> impl Strategy<Value = Vec<(Millis, usize)>> {
    prop::collection::vec((-2_000..20_000i64, 0..10_000usize), 0..90)
}

/// Plays the steps, refused ones too, and rebuilds the game from its log with other dice.
fn check_replay<G: Game<View: PartialEq + Debug, Summary: PartialEq + Debug>>(
    setup: G::Setup,
    seed: u64,
    steps: &[(Millis, usize)],
    choose: impl Fn(&Table<G>, usize) -> G::Move,
) {
    let state = |table: &Table<G>, now| {
        (table.view(Lang::En, now), table.prompt(), table.deadline(), table.outcome())
    };
    let (mut table, first) = Table::<G>::start(setup, Dice::seeded(seed), 0);
    let (mut log, mut now) = (vec![json(first)], 0);
    for &(wait, choice) in steps {
        now += wait;
        if choice % 23 == 0 {
            log.push(json(table.resume(now)));
        }
        log.extend(table.tick(now).map(json));
        let before = state(&table, now);
        match table.play(table.prompt(), choose(&table, choice), now) {
            Ok(entry) => log.push(json(entry)),
            Err(_) => assert_eq!(state(&table, now), before),
        }
        assert!(before.3.is_none() || before.3 == table.outcome(), "a result is final");
    }
    assert_eq!(state(&replay(&log).unwrap(), now), state(&table, now));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_quiz_replays(seed: u64, steps in steps(), questions in 1..=16usize, limited: bool) {
        let mut setup = kbc(questions);
        setup.hold_limit = limited.then_some(10);
        setup.rules.lifelines.values_mut().for_each(|from| *from = from.div_ceil(4));
        check_replay::<Quiz>(setup, seed, &steps, |table, choice| match choice % 50 {
            0 => Move::Quit,
            1..3 => Move::Answer(choice / 50 % 5),
            3..7 => Move::Hold,
            7..10 => Move::Release,
            10..20 => Move::Use(Lifeline::ALL[choice / 50 % 6]),
            20..35 => Move::Next,
            _ => Move::Answer(table.questions().last().unwrap().question.key.choice().unwrap()),
        });
    }

    #[test]
    fn a_card_game_replays(seed: u64, steps in steps(), rounds in 1..12u32) {
        let setup = card_setup(&DECK, rounds);
        check_replay::<cards::Cards>(setup, seed, &steps, |_, choice| match choice % 60 {
            0 => cards::Move::Quit,
            1..20 => cards::Move::Next,
            _ => cards::Move::Guess(choice % 8),
        });
    }

    #[test]
    fn a_number_game_replays(seed: u64, steps in steps(), bits in 0..200u32) {
        let range = number::Range::new((-3).into(), number::BigInt::from(1) << bits);
        let setup = number::Setup { range, coach: false };
        check_replay::<number::Number>(setup, seed, &steps, |table, choice| match choice % 60 {
            0 => number::Move::Quit,
            1..20 => number::Move::Guess(choice.into()),
            _ => number::Move::Guess(table.view(Lang::En, 0).possible.middle()),
        });
    }
}

#[test]
fn a_log_with_a_line_lost_or_repeated_is_refused() {
    let (mut table, first) = Table::<Quiz>::start(kbc(16), Dice::seeded(1), 0);
    let mut log = vec![json(first)];
    log.extend([1, 2].map(|prompt| json(table.play(prompt, Move::Hold, 0).unwrap())));
    for lines in [&[][..], &[1, 2], &[0, 2], &[0, 0], &[0, 1, 1]] {
        let damaged: Vec<_> = lines.iter().map(|&line| log[line].clone()).collect();
        assert!(replay::<Quiz>(&damaged).is_none(), "{lines:?}");
    }
}

#[test]
fn a_log_whose_setup_is_damaged_is_refused() {
    fn refused<G: Game>(setup: G::Setup, place: &str, value: serde_json::Value) -> bool {
        let (_, first) = Table::<G>::start(setup, Dice::seeded(1), 0);
        let mut first = serde_json::to_value(first).unwrap();
        assert!(replay::<G>(&[first.to_string()]).is_some());
        *first.pointer_mut(&format!("/event/start/{place}")).unwrap() = value;
        replay::<G>(&[first.to_string()]).is_none()
    }
    let none = || serde_json::json!([]);
    assert!(refused::<Quiz>(kbc(3), "hand/questions", none()));
    assert!(refused::<Quiz>(kbc(3), "rules/rungs", none()));
    assert!(refused::<cards::Cards>(card_setup(&DECK, 1), "deck/guess_deck", none()));
    assert!(refused::<cards::Cards>(card_setup(&DECK, 1), "deck/guess_deck/0/item", 9.into()));
    let setup = number::Setup { range: number::Range::default(), coach: false };
    assert!(refused::<number::Number>(setup, "range/low", "101".into()));
    let setup = round::Setup {
        questions: vec![crate::support::question("q", 0)],
        sort: round::Sort::Practice,
    };
    assert!(refused::<round::Round>(setup, "questions", none()));
}

#[test]
fn a_move_for_another_prompt_is_refused() {
    let mut seat = Seat::at(1);
    let first = seat.table.prompt();
    seat = seat.climb(1);
    let suspended = seat.table.prompt();
    seat.table.resume(0);
    for prompt in [first, suspended, seat.table.prompt() + 1] {
        assert_eq!(seat.table.play(prompt, Move::Quit, 0).err(), Some(Refusal::Stale));
    }
    assert_eq!(seat.result(), None);
}

#[test]
fn the_quiz_looks_the_same_whatever_is_right_and_whatever_comes_next() {
    let views = |answer: usize, moves: &[Move]| {
        let mut setup = kbc(16);
        setup.rules.lifelines.insert(Lifeline::Dip, 1);
        setup.hand.questions[1..].rotate_left(answer);
        setup.hand.spares.truncate(answer + 1);
        let mut first = setup.hand.questions[0].deref().clone().into_draft();
        first.wordings[0].explanation = Some(answer.to_string());
        setup.hand.questions[0] =
            hotseat_rules::Question::try_from(Draft { key: Key::Choice(answer), ..first })
                .unwrap()
                .as_choice()
                .unwrap();
        let mut seat = Seat::new(setup, 1);
        moves.iter().fold(vec![seat.view()], |seen, &mv| [seen, vec![seat.play(mv)]].concat())
    };
    for moves in [[Move::Hold, Move::Quit], [Move::Use(Lifeline::Dip), Move::Hold]] {
        assert!((1..4).all(|answer| views(answer, &moves) == views(0, &moves)));
    }
}

#[test]
fn cards_and_numbers_look_the_same_whatever_was_drawn() {
    fn after<G: Game>(setup: &G::Setup, mv: G::Move, seed: u64) -> G::View {
        let (mut table, _) = Table::<G>::start(setup.clone(), Dice::seeded(seed), 0);
        table.play(1, mv, 0).unwrap();
        table.view(Lang::En, 0)
    }
    let setup = cards::Setup { mode: cards::Mode::Play, ..card_setup(&DECK, 1) };
    let cards = |seed| after::<cards::Cards>(&setup, cards::Move::Guess(2), seed);
    let setup = number::Setup { range: number::Range::new(0.into(), u64::MAX.into()), coach: true };
    let number = |seed| after::<number::Number>(&setup, number::Move::Guess(0.into()), seed);
    assert!((1..20).all(|seed| cards(seed) == cards(0) && number(seed) == number(0)));
}
