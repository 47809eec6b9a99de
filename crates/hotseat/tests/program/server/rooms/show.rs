//! The format `show`: contestants, their questions and the hall.

use serde_json::{Value, json};

use super::{Room, Server, answer, asked, choice, each, import, numbered, phone};
use crate::support::quiz::{self, HEADER, row};
use crate::support::{Home, Socket, Text};

fn show(server: &Server, file: &str) -> Room {
    Room::playing(server, file, json!({"format": "show", "timer": "off"}))
}

/// The host asks the contestant's next question and locks an answer in. Returns its name.
#[track_caller]
fn rung(console: &mut Socket, start: &str) -> String {
    let view = console.order("next");
    console.order(json!({"type": "for", "act": choice(&view, start)}));
    asked(&console.order("reveal"))
}

fn pick(name: &str) -> Value {
    json!({"type": "pick", "name": name})
}

#[test]
fn the_next_contestant_gets_no_question_that_the_room_has_seen_even_in_a_later_game() {
    let server = Server::start(&Home::new());
    let room = show(&server, &quiz::bank(2));
    let (mut console, mut seen) = (room.console(), Vec::new());
    for turn in 0..5 {
        if turn == 3 {
            room.next_game(json!({}));
        }
        console.order(pick(&format!("Player {turn}")));
        seen.extend(["right", "wrong"].map(|start| rung(&mut console, start)));
    }
    seen.sort();
    seen.dedup();
    assert_eq!(seen.len(), 10);
    console.refused(json!({"type": "order", "order": pick("One more")}));
    room.bearer.post(&room.path("/games"), json!({})).fails(422, "refused").has("has seen all");
}

#[test]
fn the_hall_votes_by_show_of_hands_and_the_host_types_the_poll_in() {
    let server = Server::start(&Home::new());
    let room = show(&server, &quiz::bank(4));
    let (mut console, mut stage) = (room.console(), room.stage());
    console.order(pick("Ann"));
    console.order("next");
    console.order(json!({"type": "for", "act": {"type": "lifeline", "lifeline": "audience"}}));
    console
        .refused(json!({"type": "order", "order": {"type": "hands", "counts": [1, 1, 1, 1, 1]}}));
    console.order(json!({"type": "hands", "counts": [2, 12, 6, 0]}));
    let view = stage.until(|view| view["contest"]["aids"][0].is_object());
    assert_eq!(each(&view["contest"]["aids"][0]["shares"], "percent"), [10, 60, 30, 0]);
}

#[test]
fn a_bank_with_no_question_for_some_rungs_is_said_to_be_so_and_still_plays() {
    let server = Server::start(&Home::new());
    let owner = server.owner();
    let rows =
        [("hard", "5"), ("easy", "1"), ("simple", "1")].map(|(name, tier)| row(name, tier, ""));
    let bank = import(&owner, &format!("{HEADER}\n{}\n", rows.join("\n")));
    owner.get(&format!("banks/{bank}/warnings")).body.has("rung");
    let pass = owner.post("rooms", json!({"banks": [bank], "format": "show", "timer": "off"})).ok();
    Text(pass["notices"].to_string()).has("Rungs left: 3");

    let room = Room::of(&server, &pass);
    let mut console = room.console();
    console.order(pick("Ann"));
    assert_eq!([(); 3].map(|()| rung(&mut console, "right"))[2], "hard");
    assert_eq!(console.view["contest"]["result"]["ending"], "won");
    assert_eq!(each(&room.report()["turns"], "correct"), [3]);
}

#[test]
fn a_set_that_is_shorter_than_the_ladder_is_named() {
    let server = Server::start(&Home::new());
    let said = show(&server, &quiz::sets()).next_game(json!({}));
    said.has("“Red” is shorter than the ladder").has("Questions: 7. Prizes: 16.");
}

#[test]
fn each_contestant_climbs_the_set_that_the_host_assigns_in_its_order() {
    let server = Server::start(&Home::new());
    let mut console = show(&server, &quiz::sets()).console();
    assert_eq!(each(&console.view["console"]["sets"], "name"), ["Red", "Blue"]);
    console.order(json!({"type": "set", "set": "blue"}));
    for (name, set) in [("Ann", "Blue"), ("Bob", "Red")] {
        console.order(pick(name));
        let climbed = ["right", "right", "wrong"].map(|start| rung(&mut console, start));
        assert_eq!(climbed, [1, 2, 3].map(|number| format!("{set}{number}")));
    }
    assert_eq!(each(&console.view["console"]["sets"], "left"), [4, 4]);
}

#[test]
fn with_no_ordering_question_the_fastest_right_answer_takes_the_hot_seat() {
    let server = Server::start(&Home::new());
    let room = show(&server, &numbered(20));
    let mut players = ["Ann", "Bob", "Cy"].map(|name| room.player(name));
    let mut console = room.console();
    assert_eq!(console.order("next")["scene"]["finger"], true);
    for (player, start) in players.iter_mut().zip(["wrong", "right", "right"]) {
        answer(player, 1, start);
    }
    assert_eq!(each(&console.at(1, "revealed")["reveal"]["best"], "name"), ["Bob", "Cy"]);
    console.order("step");
    assert_eq!(players[1].at(1, "intro")["you"]["role"], "contestant");
}

#[test]
fn in_hindi_a_contestants_phone_gets_under_4_kb_a_question() {
    let server = Server::start(&Home::new());
    let room = show(&server, &quiz::bank(4));
    let mut hello = phone("Ann");
    hello["lang"] = "hi".into();
    let (mut console, mut ann) = (room.console(), room.enter(hello));
    console.order(pick("Ann"));
    assert_eq!(each(&ann.at(0, "intro")["ladder"], "prize").len(), 16);
    for question in 1..=12 {
        ann.frames.clear();
        rung(&mut console, "right");
        ann.at(question, "revealed");
        let bytes = ann.frames.concat().len();
        assert!(bytes < 4_000, "{bytes} at question {question}: {:?}", ann.frames);
    }
}
