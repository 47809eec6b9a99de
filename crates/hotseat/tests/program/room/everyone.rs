//! The quiz that all answer at once, and the contract's lines.

use std::net::TcpListener;

use super::{Room, answer, hear, home, letter, send};
use crate::support::Home;

#[test]
fn a_quiz_is_played_from_the_lobby_to_the_report() {
    let mut room = Room::quiz();
    let (mut ann, mut bob) = (room.join("Ann"), room.join("Bob"));
    room.order("next", "Which is q1?").lacks("The answer is").lacks("Because");
    hear(&mut ann, "Your answer").has("\nWhich is q1?\n").has_line("D: ");
    send(&mut ann, "f", "F is not one of the options");
    let right = letter(&send(&mut ann, "repeat", "D: "), "right");
    send(&mut ann, &right, &format!("Locked in: {right}")).lacks("Correct!");
    hear(&mut room.host, "Answered: 1 of 2");
    answer(&mut bob, "wrong");
    hear(&mut ann, "Your total: 1,000. Your rank: 1.").has_line("Correct!").has("Because of q1.");
    hear(&mut bob, "Your total: 0. Your rank: 2.").has_line("Wrong.").lacks("Correct!");
    hear(&mut room.host, "Standings").has_line(&format!("The answer is {right}"));

    room.order("next", "Which is q2?");
    answer(&mut bob, "right");
    room.order("reveal", "The answer is");
    hear(&mut ann, "You gave no answer.");
    hear(&mut bob, "Your total: 1,000.");
    room.order("void", "The scores are now");
    hear(&mut bob, "Your total: 0.").has("struck out");

    room.host.write("end\n");
    let said = room.host.wait().ok();
    let port = said.after("Listening on http://127.0.0.1:");
    assert_eq!(said.after("Join at: "), format!("http://127.0.0.1:{port}/join/{}", room.code));
    assert_eq!(said.after("Room code: "), room.code);
    said.has_line("Final standings").has(&format!("hotseat report {}", room.code)).lacks("\x1b");
    ann.wait().ok().has("The host has ended the room. Your total: 1,000.");
    bob.wait().ok();
    assert_eq!(room.scores(), [("Ann".into(), 1_000, 1), ("Bob".into(), 0, 0)]);
}

#[test]
fn lines_typed_ahead_wait_for_their_questions() {
    let mut room = Room::quiz();
    let mut ann = room.join("Ann");
    ann.write("a\nb\n");
    ann.close_input();
    for question in ["Which is q1?", "Which is q2?"] {
        room.order("next", "The answer is").has_line(question);
    }
    room.order("next", "Which is q3?");
    let said = ann.wait().ok();
    assert_eq!(said.all_after("Locked in: "), ["A", "B"]);
    assert_eq!(said.all_after("Correct!").len() + said.all_after("Wrong.").len(), 2);
    said.has_line("Which is q3?");
}

#[test]
fn next_gives_the_verdicts_of_the_question_that_it_closes() {
    let mut room = Room::quiz();
    let (mut ann, _bob) = (room.join("Ann"), room.join("Bob"));
    room.order("next", "Which is q1?");
    answer(&mut ann, "right");
    room.order("next", "Which is q2?").has("Because of q1.");
    assert_eq!(hear(&mut ann, "Which is q2?").all_after("Correct!").len(), 1);
}

#[test]
fn a_lobby_can_be_left() {
    let room = Room::quiz();
    let mut ann = room.join("Ann");
    ann.write("help\nquit\n");
    ann.wait().ok().has("How to play").has("Your seat is kept");
    room.join("Bob").end().ok();
    #[cfg(unix)]
    {
        let mut cy = room.join("Cy");
        cy.signal(nix::sys::signal::Signal::SIGINT);
        cy.wait().exits(130);
    }
}

#[test]
fn a_name_that_is_taken_is_refused_or_asked_again() {
    let room = Room::quiz();
    let _ann = room.join("Ann");
    let refused = Home::new().run(&format!("join {} --player ann", room.url));
    refused.out.lacks("Joined");
    refused.exits(1).has("name is taken");
    let mut other = Home::new().talk(&format!("join {}", room.url.replace("http://", "")));
    other.say("Ann").has_line("Your name").lacks("Joined");
    send(&mut other, "Ann Lee", "Joined").has("Ann Lee");
}

#[test]
fn a_link_that_leads_nowhere_fails_with_the_cause() {
    let room = Room::quiz();
    let join = |link: &str| Home::new().run(&format!("join {link} --player Ann")).exits(1);
    join("BCDFGH").has("is not a room’s link");
    let wrong = if room.code == "BBBBBB" { "CCCCCC" } else { "BBBBBB" };
    join(&room.url.replace(&room.code, wrong)).has("room");
    // A server with no certificate.
    join(&room.url.replace("http", "https")).has("Cannot join at 127.0.0.1:");
    let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    join(&format!("{closed}/BCDFGH")).has(&closed.to_string()).has("refused");
}

#[test]
fn each_is_told_the_game_in_their_own_language() {
    let mut room = Room::open(&home(2), "--bank bank.csv --timer off --lang hi");
    let join =
        |lang: &str| Home::new().talk(&format!("join {} --player {lang} --lang {lang}", room.url));
    let (mut en, mut ja, mut hi) = (join("en"), join("ja"), join("hi"));
    hear(&mut en, "Joined");
    hear(&mut ja, "参加しました");
    hear(&mut hi, "शामिल हो गए");
    room.order("मदद", "quit").has("खिलाड़ी को हटाएँ").lacks("remove a player");
    room.order("अगला", "Which is q1?");
    answer(&mut en, "right");
    ja.prompt();
    send(&mut ja, "あ", "解答確定：A");
    hi.prompt();
    send(&mut hi, "बी", "लॉक हो गया: B");
    hear(&mut ja, "合計").lacks("The answer");
    hear(&mut hi, "आपके कुल अंक").lacks("The answer");
    room.host.write("समाप्त\n");
    room.host.wait().ok().has("अंतिम नतीजे");
    ja.wait().ok().has("司会者がルームを終了しました");
    room.home.run(&format!("report {} --lang ja", room.code)).ok().has("参加者別").has("問題別");
}

#[test]
fn a_latecomers_first_line_waits_for_the_first_question_that_they_may_answer() {
    let mut room = Room::quiz();
    let _ann = room.join("Ann");
    room.order("next", "Which is q1?");
    let mut bob = room.join("Bob");
    bob.write("a\nb\n");
    room.order("next", "Which is q2?");
    assert_eq!(hear(&mut bob, "Locked in:").after("Locked in: "), "A");
}
