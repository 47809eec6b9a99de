//! Find the card, alone.

use hotseat_rules::round::{Move, Round, Setup, Sort};
use hotseat_rules::{Dice, Lang, Table};

use crate::support::{answer_round, word};

fn start() -> Table<Round> {
    Table::start(
        Setup { questions: ["a", "b", "c", "d"].map(word).into(), sort: Sort::Find },
        Dice::seeded(1),
        0,
    )
    .0
}

#[test]
fn a_missed_word_comes_back_once_and_earns_nothing() {
    let (mut table, mut called) = (start(), String::new());
    for turn in 0.. {
        let word = table.view(Lang::En, 0).question.text;
        called += &word;
        // Each look takes a second, and each verdict is read for nine.
        answer_round(&mut table, word != "a" && turn != 4, 10_000 * turn + 1_000);
        if table.play(table.prompt(), Move::Next, 10_000 * (turn + 1)).is_err() {
            break;
        }
    }
    assert_eq!(called, "abcadd");
    let found = table.view(Lang::En, 0).summary.find.unwrap();
    assert_eq!((found.words, found.at_once, found.millis), (4, 2, 6_000));
}

#[test]
fn cards_move_with_their_names_which_are_hidden_if_they_would_match_the_word() {
    let table = start();
    let learning = table.view(Lang::En, 0).question;
    let faces = learning.call.unwrap().faces.into_iter().map(|face| face.item);
    assert_eq!(learning.options, faces.collect::<Vec<_>>());
    assert_eq!(table.view(Lang::Ja, 0).question.options, [""; 4]);
}

#[test]
fn a_game_that_is_stopped_early_is_not_ranked() {
    let mut table = start();
    answer_round(&mut table, true, 0);
    table.play(table.prompt(), Move::Quit, 0).unwrap();
    assert!(!table.outcome().unwrap().ranked);
}
