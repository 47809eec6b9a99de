//! Buzzer rounds, and how fair the race to the buzzer is.

use hotseat_rules::room::{
    Act, Buzzing, Command, Lag, Lineup, MAX_DELAY, Objection, Pace, Phase, Twist,
};
use hotseat_rules::{Dice, Draft, Key, Millis, Refusal};

use super::{Hall, night, round};
use crate::support::written;

const TEXT: &str = "Which river flows through Vienna, Budapest and Belgrade?";

fn buzzers(buzzing: Buzzing, twist: Option<Twist>) -> Hall {
    let questions = [TEXT, "Second?"].map(|text| written(Key::Typed, text, "Danube")).into();
    Hall::new(
        night(vec![round(Lineup::Buzzer { questions, buzzing }, twist, Pace::Each)]),
        &["a", "b", "c"],
    )
}

impl Hall {
    fn buzz(&mut self, name: &str, delay: Millis) -> Result<(), Refusal> {
        self.act(name, Act::Buzz { delay })
    }

    fn answering(&self) -> Option<&str> {
        self.room().buzzes().unwrap().answering
    }

    fn judge(&mut self, right: bool) -> Phase {
        self.order(Command::Judge { of: None, right })
    }
}

#[test]
fn the_earlier_press_wins_though_it_arrives_later_and_a_miss_passes_on_for_half() {
    let mut hall = buzzers(Buzzing::First, Some(Twist::Penalty));
    hall.order(Command::Next);
    hall.wait(1_000);
    hall.buzz("a", 10).unwrap();
    hall.wait(50);
    hall.buzz("b", 100).unwrap();
    assert_eq!(hall.answering(), None);
    hall.wait(MAX_DELAY);
    let buzzes = hall.room().buzzes().unwrap();
    assert_eq!((buzzes.answering, buzzes.next), (Some("b"), Some(("a", 40))));
    assert_eq!(hall.try_order(Command::Step), Err(Objection::JudgementNeeded.into()));

    hall.restart(5_000);
    hall.judge(false);
    assert_eq!(
        (hall.buzz("b", 0), hall.answering()),
        (Err(Objection::ForOthers.into()), Some("a"))
    );
    assert_eq!((hall.judge(true), hall.scores()), (Phase::Revealed, vec![1, -1, 0]));
    hall.order(Command::Judge { of: Some((1, "b".into())), right: true });
    assert_eq!(hall.scores()[1], 2);
}

#[test]
fn the_clock_stands_while_someone_answers_aloud() {
    let timed = Draft { seconds: Some(20), ..written(Key::Typed, TEXT, "Danube").into_draft() };
    let lineup =
        Lineup::Buzzer { questions: vec![timed.try_into().unwrap()], buzzing: Buzzing::First };
    let mut hall = Hall::new(night(vec![round(lineup, None, Pace::Each)]), &["a", "b"]);
    hall.order(Command::Next);
    hall.wait(5_000 - MAX_DELAY);
    hall.buzz("a", 0).unwrap();
    hall.wait(MAX_DELAY);
    hall.wait(16_000);
    hall.judge(false);
    hall.wait(14_999);
    assert_eq!((hall.phase(), hall.room().clock(100, hall.now).unwrap().left), (Phase::Open, 1));
    hall.wait(1);
    assert_eq!(hall.phase(), Phase::Revealed);
}

#[test]
fn a_false_start_locks_that_buzzer_for_a_second() {
    let mut hall = buzzers(Buzzing::First, None);
    hall.order(Command::Step);
    assert_eq!(hall.order(Command::Step), Phase::Reading);
    hall.buzz("a", 0).unwrap();
    hall.order(Command::Step);
    hall.wait(999);
    assert_eq!(
        (hall.buzz("a", 0), hall.buzz("b", 0)),
        (Err(Objection::BuzzerLocked.into()), Ok(()))
    );
    hall.wait(1);
    hall.buzz("a", 0).unwrap();
    hall.wait(MAX_DELAY);
    assert_eq!(hall.answering(), Some("b"));
}

#[test]
fn a_seat_has_one_place_in_line_even_after_a_restart() {
    let mut hall = buzzers(Buzzing::First, None);
    hall.order(Command::Next);
    hall.buzz("a", 0).unwrap();
    hall.buzz("b", 0).unwrap();
    hall.wait(MAX_DELAY);
    hall.make_checkpoint();
    hall.restart_and_go_on(1_000);
    assert_eq!(
        ["a", "b", "c"].map(|name| hall.buzz(name, 0)),
        [Err(Refusal::Stale), Err(Refusal::Stale), Ok(())]
    );
}

#[test]
fn questions_go_to_each_in_turn_and_pass() {
    let mut hall = buzzers(Buzzing::InTurn, None);
    hall.order(Command::Next);
    assert_eq!(hall.answering(), Some("a"));
    hall.judge(true);
    hall.order(Command::Next);
    for name in ["b", "c", "a"] {
        assert_eq!(hall.answering(), Some(name));
        hall.judge(false);
    }
    assert_eq!((hall.phase(), hall.scores()), (Phase::Revealed, vec![2, 0, 0]));
}

#[test]
fn letters_stop_at_the_buzz_and_go_on_after_a_miss() {
    let mut hall = buzzers(Buzzing::Letters, None);
    hall.order(Command::Next);
    let after = |hall: &mut Hall, ticks| {
        (0..ticks).for_each(|_| hall.wait(150));
        hall.shown().text
    };
    assert_eq!(after(&mut hall, 3), "Which ");
    hall.buzz("c", 0).unwrap();
    assert_eq!(after(&mut hall, 20), "Which ");
    hall.judge(false);
    assert_eq!(after(&mut hall, 3), "Which river ");
    assert_eq!(after(&mut hall, 40), TEXT);
}

/// A phone whose every message takes from 10 to 150 ms, each way.
struct Phone {
    lag: Lag,
    offset: Millis,
}

fn trip(dice: &mut Dice) -> Millis {
    10 + Millis::from(dice.below(141))
}

impl Phone {
    /// After as many pings as a page sends while a question is read.
    fn measured(dice: &mut Dice) -> Phone {
        let (mut lag, offset, mut now) = (Lag::default(), Millis::from(dice.below(1_000_000)), 0);
        for _ in 0..PINGS {
            let arrived = now + trip(dice);
            lag.note(now + offset, arrived);
            now = arrived + trip(dice);
        }
        Phone { lag, offset }
    }

    /// When a press arrives, and how long ago it is taken to have been made.
    fn press(&self, at: Millis, dice: &mut Dice) -> (Millis, Millis) {
        let arrived = at + trip(dice);
        (arrived, self.lag.delay(at + self.offset, arrived))
    }
}

const PINGS: usize = 10;

#[test]
fn over_uneven_delays_whoever_pressed_50_ms_earlier_wins_95_times_in_100() {
    let (mut dice, mut wins, mut arrived_first) = (Dice::seeded(1), 0, 0);
    for _ in 0..1_000 {
        let mut presses = [("a", 10_000), ("b", 10_050)]
            .map(|(name, at)| (Phone::measured(&mut dice).press(at, &mut dice), name));
        presses.sort_unstable();
        let mut hall = buzzers(Buzzing::First, None);
        hall.order(Command::Next);
        for ((arrived, delay), name) in presses {
            hall.wait(arrived - hall.now);
            hall.buzz(name, delay).unwrap();
        }
        hall.wait(MAX_DELAY);
        wins += usize::from(hall.answering() == Some("a"));
        arrived_first += usize::from(presses[0].1 == "a");
    }
    println!("of 1,000: {wins} won, {arrived_first} arrived first");
    assert!(wins >= 950 && arrived_first < 850, "{wins} won, and {arrived_first} arrived first");
}

#[test]
fn a_lie_about_the_time_gains_no_more_than_the_phones_own_slowest_trip() {
    let lie = |trip: Millis| {
        let mut lag = Lag::default();
        (0..10).for_each(|ping| lag.note(ping * trip, ping * trip));
        lag.delay(Millis::MIN, 20_000)
    };
    assert_eq!([lie(8), lie(900), Lag::default().delay(0, 20_000)], [8, MAX_DELAY, 0]);
}
