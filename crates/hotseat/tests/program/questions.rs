//! Which questions a game asks: banks, categories, sets, seeds and what the player has met.

use std::collections::BTreeSet;

use crate::support::Home;
use crate::support::quiz::{
    HEADER, asked, bank, climb, home, on_each_database, options, row, sets, start, win,
};

fn whole_game(home: &Home, flags: &str) -> Vec<String> {
    win(start(home, flags))
}

fn home_with_sets() -> Home {
    let home = Home::new();
    home.write("bank.csv", sets());
    home
}

#[test]
fn the_built_in_bank_can_be_won_in_every_language() {
    for lang in ["en", "ja", "hi"] {
        let home = Home::new();
        let bank = home.json(&format!("bank check builtin --lang {lang}"));
        let questions = bank["questions"].as_array().unwrap();
        assert!(questions.len() >= 160);
        let mut talk = home.talk(&format!("quiz --player Ann --lang {lang}"));
        for _ in 0..16 {
            let shown = talk.prompt();
            let question = questions.iter().find(|q| shown.lines().any(|line| q["text"] == line));
            let answer = &question.unwrap_or_else(|| panic!("{shown:?}"))["answer"];
            talk.say(&options(&shown).iter().find(|(_, text)| answer == text).unwrap().0);
        }
        assert_eq!(home.listed("scores quiz", "score"), [70_000_000]);
    }
}

#[test]
fn a_player_meets_no_question_twice_until_its_tier_is_used_up() {
    let home = home();
    home.write("bank.csv", bank(6));
    let games = || [whole_game(&home, "--rules uk"), whole_game(&home, "--rules uk")].concat();
    assert_eq!(BTreeSet::from_iter(games()).len(), 30);
    assert_eq!(games().len(), 30);
}

#[test]
fn only_questions_that_were_shown_count_as_met() {
    let home = home();
    let first = |_| asked(&start(&home, "").end().ok()).remove(0);
    let openers: BTreeSet<String> = (0..8).map(first).collect();
    assert_eq!(Vec::from_iter(openers), (1..=8).map(|n| format!("t1n{n}")).collect::<Vec<_>>());
}

#[test]
fn categories_narrow_the_bank_whatever_their_case() {
    let is_bird = |name: &String| name.ends_with(['1', '3', '5', '7']);
    let birds = whole_game(&home(), "--category birds");
    assert!(birds.len() == 16 && birds.iter().all(is_bird), "{birds:?}");
    let trees = whole_game(&home(), "--without Birds");
    assert!(trees.len() == 16 && !trees.iter().any(is_bird), "{trees:?}");

    let small = home();
    small.write("bank.csv", bank(2));
    assert_eq!(whole_game(&small, "--category Birds --category TREES").len(), 10);
    small.run("quiz --bank bank.csv --category Fish").exits(1).has("Fish").has("Birds");
    small.run("quiz --player Ann --category science").ok().has_line("Category: Science");
}

#[test]
fn what_is_chosen_of_a_bank_decides_between_a_ladder_and_a_straight_round() {
    on_each_database(|home| {
        let history = (1..=5).map(|n| format!("Which is h{n}?,right,wrong,,History,Old\n"));
        let trees = (1..=20).map(|n| format!("Which is t{n}?,right,wrong,,Trees,\n"));
        let write = |sums: usize| {
            let sums = (1..=sums).map(|n| format!("What is {n} and 1?,{},,number,Sums,\n", n + 1));
            let rows: String = sums.chain(trees.clone()).chain(history.clone()).collect();
            home.write("mixed.csv", format!("question,answer,wrong1,type,category,set\n{rows}"));
            home.run("bank import mixed.csv").ok();
        };
        let starts = |flags: &str, is_straight: bool, question: &str| {
            for bank in ["mixed.csv", "mixed"] {
                let player = format!("P{}", fastrand::u32(..));
                let said =
                    home.talk(&format!("quiz --bank {bank} --player {player} {flags}")).prompt();
                assert_eq!(
                    said.contains("one after another"),
                    is_straight,
                    "{bank} {flags}: {said:?}"
                );
                said.has(question);
            }
        };
        write(10);
        starts("--category Sums", true, "What is 1 and 1?");
        write(30);
        starts("--category History", false, "Which is h1?");
        starts("--set Old", true, "Which is h1?");
    });
}

#[test]
fn several_banks_are_one_pool_with_each_question_once() {
    let home = Home::new();
    home.write("bank.csv", [HEADER, &row("one", "1", ""), &row("two", "2", "")].join("\n"));
    home.write("more.csv", [HEADER, &row("two", "2", ""), &row("three", "3", "")].join("\n"));
    assert_eq!(whole_game(&home, "--bank more.csv"), ["one", "two", "three"]);
    start(&home, "--bank builtin").prompt().has("Question 1 of 16");
}

#[test]
fn a_set_is_played_in_row_order() {
    let home = home_with_sets();
    let in_order = |set| (1..=7).map(|n| format!("{set}{n}")).collect::<Vec<_>>();
    assert_eq!(whole_game(&home, "--set blue"), in_order("Blue"));
    assert_eq!(whole_game(&home, ""), in_order("Red"), "the set not yet played comes next");
    home.run("quiz --bank bank.csv --set Green").exits(1).has("Green").has("Red");
}

#[test]
fn a_flip_never_takes_another_sets_question() {
    let mut talk = start(&home_with_sets(), "--set Red");
    climb(&mut talk, 5);
    let flipped = talk.say("flip");
    assert_eq!(options(flipped.lacks("Which is Red").lacks("Which is Blue")).len(), 4);
}

#[test]
fn options_are_shuffled_but_all_of_the_above_and_true_keep_their_places() {
    let mut orders = BTreeSet::new();
    for seed in 0..8 {
        let home = Home::new();
        let rows = "Which is it?,right,All of the above,wrong 1,wrong 2\nIs it so?,False,True,,";
        home.write("bank.csv", format!("{HEADER}\n{rows}"));
        let mut talk = start(&home, &format!("--seed {seed}"));
        orders.insert(options(talk.prompt().has_line("D: All of the above")));
        climb(&mut talk, 1).has_line("A: True").has_line("B: False");
    }
    assert!(orders.len() > 1);
}

#[test]
fn a_sixth_option_is_answered_with_f() {
    let home = Home::new();
    let header = "question,answer,wrong1,wrong2,wrong3,wrong4,wrong5";
    home.write("bank.csv", format!("{header}\nWhich?,None of the above,up,down,in,out,over"));
    start(&home, "").say("f").has_line("Correct!");
}

#[test]
fn the_same_seed_on_the_same_data_is_the_same_game() {
    let games = [
        ("quiz --timer off", "audience\nphone\n50\n"),
        ("cards --mode test --deck hard --rounds 3", "1\n2\n3\n1\n2\n3\n"),
        ("number --range 1,1000000", "500000\n"),
    ];
    for (game, input) in games {
        let play = |seed| {
            Home::new().pipe(&format!("{game} --lang en --player Ann --seed {seed}"), input).ok()
        };
        assert_eq!(play(7), play(7));
        assert_ne!(play(7), play(8));
    }
}
