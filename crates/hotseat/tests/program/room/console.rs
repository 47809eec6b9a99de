//! The host's other commands.

use super::{Room, answer, hear, home, letter, send};
use crate::support::Home;

#[test]
fn players_without_phones_are_entered_marked_and_marked_again() {
    let mut room = Room::quiz();
    room.order("add Table 1", "Seated");
    room.order("add Table 2", "Seated");
    let asked = room.order("", "D: ");
    let (right, wrong) = (letter(&asked, "right"), letter(&asked, "wrong"));
    room.order("answer", &format!("The answer is {right}"));
    room.order(&format!("enter Table 1 {right}"), "Entered for Table 1");
    room.order(&format!("enter table 2 {wrong}"), "Entered for");
    room.order("rename Table 2 = The Owls", "Renamed");
    room.order("reveal", "Standings");
    assert_eq!(room.scores(), [("Table 1".into(), 1_000, 1), ("The Owls".into(), 0, 0)]);
    room.order(&format!("remark {wrong}"), "The scores are now");
    assert_eq!(room.scores(), [("The Owls".into(), 1_000, 1), ("Table 1".into(), 0, 0)]);
    room.order("void 1", "The scores are now");
    room.order("unvoid 1", "The question counts again.");
    assert_eq!(room.scores()[0].1, 1_000);
}

#[test]
fn a_mistyped_command_is_explained_and_changes_nothing() {
    let lines = "nxt\nkick\nkick Nobody\nextra Ann\nspeed\nnew chess\nreveal\nhelp\nnext\n";
    let said = home(3).pipe("host --listen 127.0.0.1:0 --bank bank.csv", lines).ok();
    said.has("no command “nxt”").has("like this: kick Ann").has("Nobody").lacks("Removed");
    said.has("extra Ann 150").has("speed on").has("new cards").has_line("kick NAME");
    said.has_line("Which is q1?").lacks("Because of q1");
}

#[test]
fn the_room_keeps_its_players_and_scores_from_game_to_game() {
    let mut room = Room::quiz();
    let mut ann = room.join("Ann");
    room.order("teams Red, Blue", "The players are shared out");
    hear(&mut ann, "Your team is Red.");
    send(&mut ann, "team blue", "Your team is Blue.");
    room.order("extra Ann 150", "Time for Ann");
    hear(&mut ann, "You have 150%");
    room.order("lock", "The room is locked");
    Home::new().run(&format!("join {} --player Bob", room.url)).exits(1).has("lock");
    room.order("next", "Which is q1?");
    answer(&mut ann, "right");
    room.order("finish", "Final standings").has("Blue");
    room.order("new number", "Coming up: Guess the number");
    room.order("next", "I am thinking");
    hear(&mut ann, "Guess 1");
    assert_eq!(room.scores(), [("Ann".into(), 1_000, 1)]);
}

#[test]
fn find_the_card_is_announced_by_its_own_name() {
    let said = home(1).pipe("host --listen 127.0.0.1:0 --game cards --find ja", "").ok();
    said.has("Coming up: Find the card");
}

#[test]
fn players_lists_a_room_larger_than_the_roster() {
    let seats: String = (1..=120).map(|number| format!("add Guest {number}\n")).collect();
    let said = home(1).pipe("host --listen 127.0.0.1:0 --bank bank.csv", seats + "players\n").ok();
    assert_eq!(said.all_after("Guest ").len(), 120);
}
