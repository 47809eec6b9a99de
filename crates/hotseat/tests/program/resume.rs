//! Games that were killed, and are taken up again. Dropping a `Talk` kills the program.

use crate::databases::on_sqlite;
use crate::support::Home;
use crate::support::quiz::{answer, asked, climb, home, on_each_database, options, start, win};

/// Moves every stored move into the past.
fn pass_seconds(home: &Home, seconds: i64) {
    let at = format!("json_extract(entry, '$.at') - {}", seconds * 1000);
    let earlier = format!("UPDATE moves SET entry = json_set(entry, '$.at', {at})");
    on_sqlite(&home.path("data/hotseat.db"), &earlier);
}

#[test]
fn a_quiz_goes_on_at_the_same_question_with_the_same_lifelines_spent() {
    on_each_database(|home| {
        let mut talk = start(home, "--timer off");
        let question = asked(&climb(&mut talk, 2));
        let standing = options(&talk.say("50"));
        drop(talk);
        std::fs::remove_file(home.path("bank.csv")).unwrap();
        home.run("quiz --resume --player Bob").exits(1).has("Bob");
        home.run("cards --resume").exits(1).has("no interrupted game");

        let mut talk = home.talk("quiz --resume");
        let shown = talk.prompt();
        assert_eq!((asked(shown.has("Question 3 of 16")), options(&shown)), (question, standing));
        talk.say("50").has("already");
        talk.say("repeat");
        climb(&mut talk, 3);
        talk.end().ok();
        assert_eq!(home.listed("scores quiz", "score"), [10_000]);
        home.run("--resume").exits(1).has("no interrupted game");
    });
}

#[test]
fn no_time_is_gained_even_by_dying_while_the_clock_is_paused() {
    let home = home();
    let mut talk = start(&home, "--timer 1000");
    climb(&mut talk, 2);
    talk.say("ladder").has("clock paused");
    drop(talk);
    pass_seconds(&home, 400);
    let shown = home.talk("--resume").prompt();
    let left = shown.after("Your answer").trim_matches(|c: char| !c.is_ascii_digit());
    assert!((500..=600).contains(&left.parse().unwrap()), "{shown:?}");

    pass_seconds(&home, 600);
    home.run("--resume").ok().has_line("Time is up!").lacks("> ");
    assert_eq!(home.listed("scores quiz", "score"), [2_000]);
}

#[test]
fn a_new_game_mentions_the_interrupted_one_and_leaves_it_waiting() {
    let home = home();
    let first = asked(&start(&home, "--timer off").prompt());
    let mut talk = start(&home, "");
    talk.prompt().has("hotseat quiz --resume");
    win(talk);
    assert_eq!(asked(&home.run("--resume").ok()), first);
}

#[test]
fn cards_numbers_and_practice_go_on_too() {
    let home = home();
    home.write("deck.txt", "red box\n");
    home.talk("cards --player Ann --mode play --deck deck.txt --rounds 2").say("1");
    let mut talk = home.talk("number --player Ann --lang en --range 1,100 --seed 1 --coach");
    let verdict = talk.say("100").after("Lower!").to_owned();
    drop(talk);
    home.pipe("cards --resume", "1\n").ok().has_line("Total points: 6");
    home.run("number --resume").ok().has(&verdict).has("Guess 2").has("Coach:");

    let mut talk = start(&home, "");
    let missed = asked(&talk.prompt());
    answer(&mut talk, "wrong");
    home.talk("practice --player Ann").prompt();
    home.run("practice --player Ann").ok().has("hotseat practice --resume");
    assert_eq!(asked(&home.run("practice --resume").ok()), missed);
}

#[test]
fn the_later_of_a_game_and_its_variant_is_resumed() {
    let home = home();
    let cards = "cards --player Ann --mode play --deck easy --rounds 2";
    home.talk(cards).prompt();
    home.talk("cards --player Ann --find ja").prompt();
    home.talk("cards --resume").prompt().has("Question 1 of 10");
    home.talk(cards).prompt();
    home.talk("cards --resume").prompt().has("Round 1 of 2");
    home.talk("cards --find ja --resume").prompt().has("Question 1 of 10");
}
