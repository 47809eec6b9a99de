//! The card game and the number game.

use super::{Room, hear, send};
use crate::support::Home;

#[test]
fn cards_are_guessed_from_the_menu() {
    let home = Home::new();
    home.write("deck.txt", "red box\nblue dog\n");
    let mut room = Room::open(&home, "--game cards --deck deck.txt --questions 1 --tries 4");
    let mut ann = room.join("Ann");
    room.order("next", "1: red box");
    ann.prompt().has_line("1: red box").has_line("2: red dog").has_line("4: blue dog");
    send(&mut ann, "9", "“9” is not on the menu");
    send(&mut ann, "2", "Try 2 of 4").has_line("Wrong.");
    ann.write("1\n4\n");
    let said = hear(&mut ann, "Your total");
    assert_eq!(said.all_after("Correct!").len(), 1);
    let wrong = 1 + said.all_after("Wrong.").len();
    room.order("next", "Final standings");
    let said = hear(&mut ann, "Total points");
    said.has_line("Cards drawn: 1").has_line("Cards guessed correctly: 1");
    assert_eq!(said.after("Incorrect guesses: "), wrong.to_string());
    assert_eq!(said.after("Total guesses: "), (wrong + 1).to_string());
    assert_eq!(said.after("Total points: ").replace(',', ""), room.scores()[0].1.to_string());
}

#[test]
fn one_who_came_late_has_totals_for_their_own_cards() {
    let home = Home::new();
    home.write("deck.txt", "red box\nblue dog\n");
    let mut room = Room::open(&home, "--game cards --deck deck.txt --questions 2 --tries 4");
    let mut ann = room.join("Ann");
    room.order("next", "1: red box");
    ann.prompt();
    room.order("reveal", "The card was");
    let mut bob = room.join("Bob");
    room.order("next", "1: red box");
    bob.prompt();
    send(&mut bob, "2", "Try 2 of 4");
    room.order("reveal", "The card was");
    room.order("next", "Final standings");
    let said = hear(&mut bob, "Total points");
    said.has_line("Cards drawn: 1").has_line("Total guesses: 1").has_line("Incorrect guesses: 1");
    hear(&mut ann, "Total points").has_line("Cards drawn: 2").has_line("Total guesses: 0");
}

#[test]
fn the_number_is_found_by_halving_while_the_others_see_no_guess() {
    let mut room = Room::open(&Home::new(), "--game number --range 1..1000");
    let (mut ann, mut bob) = (room.join("Ann"), room.join("Bob"));
    room.order("next", "I am thinking of a number from 1 to 1,000.");
    ann.prompt();
    send(&mut ann, "many", "“many” is not a whole number");
    let (mut low, mut high) = (1, 1_000);
    let found = loop {
        let guess = i32::midpoint(low, high);
        ann.write(format!("{guess}\n"));
        let said = ann
            .wait_until(|said| ["Higher!", "Lower!", "Score: "].iter().any(|it| said.contains(it)));
        match (said.all_after("Higher!").len(), said.all_after("Lower!").len()) {
            (1, 0) => low = guess + 1,
            (0, 1) => high = guess - 1,
            _ => break said,
        }
    };
    let score = found.has_line("Correct!").after("Score: ").replace(',', "");
    room.order("reveal", "Standings");
    hear(&mut bob, "Your total: 0.").lacks("Higher!").lacks("Lower!").lacks("Correct!");
    assert_eq!(room.scores()[0], ("Ann".into(), score.parse().unwrap(), 1));
}

#[test]
fn a_hint_for_a_player_with_no_phone_is_shown_only_when_the_host_asks() {
    let orders = "add Ann\nnext\nenter Ann 1\nplayers\n";
    let hosted = |more: &str| {
        let command = "host --listen 127.0.0.1:0 --game number --range 1..1000000000000";
        Home::new().pipe(command, format!("{orders}{more}end\n")).ok()
    };
    hosted("").has("hint Ann").lacks("It is between");
    hosted("hint Ann\n").has("It is between 2 and");
}
