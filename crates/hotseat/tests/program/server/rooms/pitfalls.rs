//! What goes wrong with phones, names and hosts in other live quizzes.

use serde_json::json;

use super::{Room, Server, answer, asked, caught_up, choice, each, numbered, phone};
use crate::support::Home;

#[test]
fn a_phone_that_locks_mid_question_returns_to_its_seat_score_and_the_question() {
    let server = Server::start(&Home::new());
    let room = Room::quiz(&server, 2);
    let (mut console, mut ann) = (room.console(), room.player("Ann"));
    console.order("next");
    answer(&mut ann, 1, "right");
    console.order("next");
    drop(ann);
    console.until(|view| view["tally"]["online"] == 0);

    let mut nameless = phone("Ann");
    nameless["name"].take();
    let mut ann = room.hello(nameless);
    assert_eq!(asked(&ann.view), "q2");
    assert!(ann.view["you"]["name"] == "Ann" && ann.view["you"]["score"] == 1_000, "{}", ann.view);
    assert_eq!(answer(&mut ann, 2, "right")["you"]["score"], 2_000);
}

#[test]
fn a_player_who_reloads_the_lobby_is_one_player_and_keeps_their_name() {
    let server = Server::start(&Home::new());
    let room = Room::quiz(&server, 1);
    for _ in 0..3 {
        assert_eq!(room.player("Ann").view["you"]["name"], "Ann");
    }
    assert_eq!(each(&room.stage().view["roster"]["seats"], "name"), ["Ann"]);
}

#[test]
fn when_the_hosts_tab_closes_the_game_waits_and_the_console_can_be_reopened() {
    let server = Server::start(&Home::new());
    let room = Room::quiz(&server, 2);
    let mut ann = room.player("Ann");
    room.console().order("next");
    let revealed = answer(&mut ann, 1, "right");
    let mut console = room.console();
    assert_eq!(console.view["scene"], revealed["scene"]);
    console.order("next");
    assert_eq!(asked(&ann.at(2, "open")), "q2");
}

#[test]
fn a_second_game_has_the_same_code_and_players_and_nobody_rejoins() {
    let server = Server::start(&Home::new());
    let room = Room::quiz(&server, 1);
    let (mut console, mut ann) = (room.console(), room.player("Ann"));
    console.order("next");
    answer(&mut ann, 1, "right");
    console.order("next");
    ann.at(1, "podium");

    room.next_game(json!({"game": "number", "range": "5, 6"}));
    let lobby = ann.at(1, "lobby");
    assert!(lobby["room"]["code"] == *room.code && lobby["room"]["game"] == "number", "{lobby}");
    assert_eq!(lobby["you"]["score"], 1_000);
    console.order("next");
    assert_eq!(ann.at(2, "open")["race"]["range"]["high"], "6");
}

#[test]
fn names_such_as_4242_an_emoji_and_player1493_work_in_lobby_standings_report_and_export() {
    let server = Server::start(&Home::new());
    let room = Room::quiz(&server, 1);
    let names =
        ["4242", "👩‍👩‍👧", "Player1493", "Scunthorpe", "null", "さくら", "प्रिया", "<b>\"O'Neil\""];
    let mut players = names.map(|name| room.player(name));
    let mut stage = room.stage();
    assert_eq!(each(&stage.view["roster"]["seats"], "name"), names);
    room.console().order("next");
    for player in &mut players {
        answer(player, 1, "right");
    }
    assert_eq!(each(&stage.at(1, "revealed")["standings"]["players"], "name"), names);
    assert_eq!(each(&room.report()["players"], "name"), names);
    let file = room.bearer.get(&room.path("/report/file?format=csv")).body;
    for name in names {
        file.has(&name.replace('"', "\"\""));
    }
}

#[test]
fn a_phone_with_a_wrong_clock_is_told_the_time_left_and_never_the_time_of_day() {
    let server = Server::start(&Home::new());
    let room = Room::playing(&server, &numbered(1), json!({"timer": "600"}));
    let (mut console, mut ann) = (room.console(), room.player("Ann"));
    console.order("next");
    let left = |view: &serde_json::Value| view["clock"]["left"].as_i64().unwrap();
    let first = left(&ann.at(1, "open"));
    assert_eq!(ann.view["clock"], json!({"left": first, "total": 600_000, "running": true}));
    assert!((0..200).any(|_| left(&room.player("Bob").view) < first));

    let still = console.order(json!({"type": "pause", "paused": true}))["clock"].clone();
    assert_eq!(still["running"], false);
    assert_eq!(caught_up(&mut ann)["clock"], still);
    assert_eq!(room.player("Bob").view["clock"], still);
}

#[test]
fn the_back_row_has_the_question_and_options_on_the_phone_in_its_own_language() {
    let server = Server::start(&Home::new());
    let room = Room::open(&server, &server.stranger(), json!({"timer": "off"}));
    room.console().order("next");
    let texts = ["en", "ja", "hi"].map(|lang| {
        let mut hello = phone(lang);
        hello["lang"] = lang.into();
        let question = room.hello(hello).view["question"].clone();
        assert_eq!(question, room.hello(json!({"role": "stage", "lang": lang})).view["question"]);
        assert_eq!(question["options"].as_array().unwrap().len(), 4);
        question["text"].clone()
    });
    assert!(texts[0] != texts[1] && texts[1] != texts[2] && texts[0] != texts[2], "{texts:?}");
}

#[test]
fn a_host_who_wants_to_talk_about_an_answer_has_its_explanation_and_moves_on_by_hand() {
    let server = Server::start(&Home::new());
    let room = Room::playing(&server, &numbered(2), json!({"timer": "1"}));
    let (mut console, mut stage) = (room.console(), room.stage());
    console.order("next");
    let revealed = stage.at(1, "revealed");
    assert_eq!(revealed["reveal"]["explanation"], "Because of q1.");
    assert!(revealed["clock"].is_null());

    let step =
        json!({"type": "order", "prompt": revealed["scene"]["prompt"], "order": {"type": "step"}});
    assert_eq!(console.ask(step.clone())["scene"]["phase"], "standings");
    assert_eq!(console.refused(step), "stale", "a double click is one step");
}

#[test]
fn a_player_who_answers_then_drops_and_returns_finds_it_locked_in_and_scored() {
    let server = Server::start(&Home::new());
    let room = Room::quiz(&server, 1);
    let (mut console, mut ann, _bob) = (room.console(), room.player("Ann"), room.player("Bob"));
    console.order("next");
    let right = choice(&answer(&mut ann, 1, "right"), "right");
    drop(ann);
    console.until(|view| view["tally"]["online"] == 1);

    let mut ann = room.player("Ann");
    assert_eq!(ann.view["yours"], json!({"answer": right["options"]}));
    for again in [right, choice(&ann.view, "wrong")] {
        assert_eq!(ann.refused(ann.acting(again)), "stale");
    }
    console.order("reveal");
    assert_eq!(ann.at(1, "revealed")["yours"]["mark"], json!({"right": true, "points": 1_000}));
}

#[test]
fn a_phone_that_returns_while_its_old_socket_is_silent_but_open_takes_the_seat_at_once() {
    let server = Server::start(&Home::new());
    let room = Room::quiz(&server, 1);
    let (mut old, mut new) = (room.player("Ann"), room.player("Ann"));
    let mut console = room.console();
    console.order("next");
    assert_eq!(answer(&mut new, 1, "right")["you"]["score"], 1_000);
    assert_eq!(old.closed(), "replaced");
    drop(old);
    assert_eq!(each(&caught_up(&mut console)["roster"]["seats"], "online"), [true]);
}
