//! A sheet with rounds, points and written answers, from `bank check` to the report.

use serde_json::json;

use super::{Room, answer, hear, send};
use crate::support::{Home, Talk};

const NIGHT: &str = "round,kind,question,answer,also accept,wrong1,wrong2,points
Start,,Which is a bird?,Wren,,Newt,Vole,
Start,,Who painted Olympia?,(Édouard) Manet,,,,
Words,,What do you shout when drowning?,Help,SOS,,,2
Words,poll,Tea or coffee?,Tea,,Coffee,,
Last,nearest,How many keys has a piano?,88,,,,
";

fn home() -> Home {
    let home = Home::new();
    home.write("night.csv", NIGHT);
    home
}

#[track_caller]
fn write(player: &mut Talk, text: &str) {
    hear(player, "Your answer");
    send(player, text, "Locked in:");
}

#[test]
fn bank_check_lists_each_kind_with_its_round_and_points() {
    let report = home().json("bank check night.csv");
    let counts =
        ["questions", "typed", "polls", "numbers"].map(|it| report[it].as_array().unwrap().len());
    assert_eq!(counts, [1, 2, 1, 1]);
    let help = &report["typed"][1];
    let told = ["answer", "accepted", "round", "points", "media"].map(|it| help[it].clone());
    assert_eq!(json!(told), json!(["Help", ["SOS"], "Words", 2, null]));
    assert_eq!(report["numbers"][0]["answer"], "88");
}

#[test]
fn a_night_is_played_from_terminals_through_a_killed_host() {
    let mut room = Room::open(&home(), "--bank night.csv --timer off --joker");
    let (mut ann, mut bob) = (room.join("Ann"), room.join("Bob"));
    room.order("next", "Which is a bird?");
    answer(&mut ann, "Wren");
    answer(&mut bob, "Newt");
    room.order("next", "Who painted Olympia?");
    write(&mut ann, "manet");
    write(&mut bob, "Monet");
    hear(&mut room.host, "These count as wrong");
    hear(&mut ann, "Correct!").lacks("Monet");
    hear(&mut bob, "That was close");

    room.order("joker Bob", "Bob plays their joker");
    room.order("next", "What do you shout");
    write(&mut bob, "=help");
    let Room { home, host, code, .. } = room;
    drop(host);
    hear(&mut ann, "The connection is lost");
    let mut room = Room::open(&home, &format!("--resume {code}"));
    hear(&mut ann, "Joined");
    hear(&mut bob, "Joined");
    room.order("resume", "The game goes on.");
    ann.wait_until(|said| said.contains("goes on") && said.ends_with("> "));
    send(&mut ann, "Save me", "Locked in: Save me");
    hear(&mut room.host, "These count as wrong");
    room.order("accept save me", "“save me” counts as right");

    room.order("next", "Tea or coffee?");
    answer(&mut ann, "Tea");
    room.order("next", "How many keys");
    hear(&mut ann, "How many keys");
    hear(&mut ann, "Your answer");
    send(&mut ann, "lots", "That is not a number");
    write(&mut ann, "80");
    hear(&mut bob, "How many keys");
    write(&mut bob, "९०");
    room.order("award Ann = -2 used a phone", "Points for Ann: -2");
    assert_eq!(room.scores(), [("Bob".into(), 5, 2), ("Ann".into(), 2, 3)]);

    let report = room.home.json(&format!("report {}", room.code));
    let by_round =
        |at: usize| json!([0, 1, 2].map(|round| &report["players"][at]["rounds"][round]["points"]));
    assert_eq!([by_round(0), by_round(1)], [json!([0, 4, 1]), json!([2, 2, 0])]);
    assert_eq!(report["awards"], json!([{"name": "Ann", "points": -2, "reason": "used a phone"}]));
}

#[test]
fn alone_it_is_a_straight_round_and_a_miss_comes_back_in_practice() {
    let home = Home::new();
    home.write("qa.csv", "Question,Answer\nWhat is the capital of Australia?,Canberra\nIn which year did the Wall fall?,1989\nWho wrote Emma?,Jane Austen\n");
    let mut talk = home.talk("quiz --bank qa.csv --player Ann");
    talk.prompt().has("capital of Australia").lacks("1989").lacks("A: ");
    talk.say("Canbera").has("Close").has("Canberra");
    talk.say("1989").has_line("Correct!");
    talk.say("jane austen").has("2 of 3");
    talk.end().ok();

    let mut talk = home.talk("practice --player Ann");
    talk.prompt().has("capital of Australia");
    talk.say("Canbera").has("Count it as right?");
    talk.write("y\n");
    talk.wait().ok().has("A clean sweep");
}

#[test]
fn a_written_answer_may_be_a_commands_word_or_begin_with_an_equals_sign() {
    let home = Home::new();
    home.write(
        "words.csv",
        "kind,question,answer\ntyped,What flies?,Time\ntyped,What compares?,==\n",
    );
    let mut room = Room::open(&home, "--bank words.csv --timer off");
    let (mut ann, mut bob) = (room.join("Ann"), room.join("Bob"));
    for (question, anns, bobs) in [("What flies?", "Time", "=Time"), ("What compares?", "==", "==")]
    {
        room.order("next", question);
        for (player, typed) in [(&mut ann, anns), (&mut bob, bobs)] {
            hear(player, "Your answer");
            send(player, "repeat", "Your answer").has(question);
            assert_eq!(send(player, typed, "Locked in:").after("Locked in: "), anns);
        }
        hear(&mut ann, "Correct!");
        hear(&mut bob, "Correct!");
    }
    home.pipe("quiz --bank words.csv --player Ann", "Time\n==\nn\n").ok().lacks("Wrong.");
}
