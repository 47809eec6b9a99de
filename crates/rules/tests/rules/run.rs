//! The three-lives run.

use hotseat_rules::round::{Move, Round, Setup, Sort};
use hotseat_rules::{Dice, Lang, Table, run};

use crate::support::{answer_round, question};

/// Its questions' tiers are their stretches, from 1.
fn start() -> Table<Round> {
    let stretches: Vec<i8> = run::STRETCHES.flat_map(|it| [it; run::EACH]).collect();
    let of =
        |(n, stretch): (usize, &i8)| question(&format!("{}-{n}", stretch + 3), (stretch + 3) as u8);
    let questions = stretches.iter().enumerate().map(of).collect();
    Table::start(Setup { questions, sort: Sort::Run(stretches) }, Dice::seeded(1), 0).0
}

/// The points that each answer earns, for a right one at each `+`.
fn points(table: &mut Table<Round>, answers: &str) -> String {
    let mut before = 0;
    let mut earned = |(index, sign)| {
        if index > 0 {
            table.play(table.prompt(), Move::Next, 0).unwrap();
        }
        answer_round(table, sign == '+', 0);
        let now = table.view(Lang::En, 0).summary.score();
        (now - std::mem::replace(&mut before, now)).to_string()
    };
    answers.chars().enumerate().map(&mut earned).collect()
}

#[test]
fn four_right_answers_make_it_harder_and_a_miss_easier() {
    assert_eq!(points(&mut start(), "+++++++++-+++++"), "111122223022223");
}

#[test]
fn the_third_miss_ends_it() {
    let mut table = start();
    assert_eq!(points(&mut table, "-+-+-"), "01010");
    let summary = table.view(Lang::En, 0).summary;
    assert_eq!((summary.run.unwrap().lives, summary.questions), (0, 5));
    assert!(table.play(table.prompt(), Move::Next, 0).is_err());
}
