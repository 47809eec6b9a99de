//! Nothing is lost when a program is killed.

use super::{Room, answer, hear, home, send};
use crate::support::Home;

#[test]
fn a_killed_host_resumes_and_its_players_return_by_themselves() {
    let mut room = Room::quiz();
    let (mut ann, mut bob) = (room.join("Ann"), room.join("Bob"));
    room.order("next", "Which is q1?");
    let right = answer(&mut ann, "right");
    let Room { home, host, code, url } = room;
    ann.write("");
    drop(host);
    hear(&mut ann, "The connection is lost");

    let mut room = Room::open(&home, &format!("--resume {}", code.to_lowercase()));
    assert_eq!(room.url, url);
    room.host.prompt().has("Which is q1?").has("paused");
    hear(&mut ann, &format!("Locked in: {right}")).has_line("Joined");
    bob.wait_until(|said| said.all_after("Joined").len() == 2 && said.contains("paused"));
    room.order("resume", "The game goes on.");
    bob.wait_until(|said| said.contains("goes on") && said.ends_with("> "));
    answer(&mut bob, "wrong");
    hear(&mut ann, "Correct!");
    assert_eq!(room.scores(), [("Ann".into(), 1_000, 1), ("Bob".into(), 0, 0)]);
}

#[test]
fn every_command_of_the_contract_works_in_a_paused_room() {
    let mut room = Room::quiz();
    let (mut ann, mut bob) = (room.join("Ann"), room.join("Bob van Dyke"));
    room.order("next", "Which is q1?");
    answer(&mut ann, "right");
    let mut paused = |line: &str, start: &str| {
        let resume = format!("host --resume {}", room.code);
        room.host.write("quit\n");
        room.host.wait().ok().has(&format!("hotseat {resume}"));
        room.host = room.home.talk(&resume);
        room.host.prompt().has("paused");
        room.order(line, start)
    };
    paused("players", "Bob van Dyke").has_line("Ann");
    paused("reveal", "The answer is");
    paused("next", "Which is q2?");
    paused("void", "The scores are now");
    paused("kick bob van dyke", "Removed");
    assert!(bob.wait().ok().to_lowercase().contains("removed"));
    paused("end", "Final standings");
    room.host.wait().ok();
    assert_eq!(room.scores(), [("Ann".into(), 1_000, 1)]);
}

#[test]
fn a_killed_player_returns_to_their_seat_and_a_second_window_takes_it_over() {
    let (mut room, laptop) = (Room::quiz(), Home::new());
    let (mut ann, _bob) = (room.join_from(&laptop, "Ann"), room.join("Bob"));
    room.order("next", "Which is q1?");
    let right = answer(&mut ann, "right");
    drop(ann);
    let mut ann = room.join_from(&laptop, "Ann");
    hear(&mut ann, &format!("Locked in: {right}")).has_line("Which is q1?").lacks("Your answer");
    let mut window = room.join_from(&laptop, "Ann");
    ann.wait().ok();
    room.order("reveal", "The answer is");
    hear(&mut window, "Correct!");
    room.order("players", "Players: 2");
}

#[test]
fn a_broken_database_does_not_keep_a_player_out() {
    let (mut room, laptop) = (Room::quiz(), Home::new());
    laptop.write("data/hotseat.db", "not a database");
    let mut ann = room.join_from(&laptop, "Ann");
    room.order("next", "Which is q1?");
    answer(&mut ann, "right");
    hear(&mut ann, "Correct!");
    send(&mut ann, "quit", "Your seat is kept");
    ann.wait().exits(0).has("damaged");
}

#[test]
fn the_end_of_input_and_ctrl_c_leave_the_room_to_be_resumed() {
    let home = home(3);
    let said = home.pipe("host --listen 127.0.0.1:0 --bank bank.csv", "add Ann\nnext\n").ok();
    let resume = format!("host --resume {}", said.after("Room code: "));
    said.has(&resume);
    home.pipe(&resume, "players\n").ok().has_line("Which is q1?").has_line("Ann");
    #[cfg(unix)]
    {
        let mut host = home.talk(&resume);
        host.prompt();
        host.signal(nix::sys::signal::Signal::SIGINT);
        let ended = host.wait();
        ended.out.has(&resume);
        ended.exits(130);
    }
    home.run("host --listen 127.0.0.1:0 --resume AAAAAA").exits(1).has("room");
    home.run("host --listen 127.0.0.1:0 --bank missing.csv").exits(1).has("missing.csv");
}
