//! Many players at once, and clients that misbehave among them.

use serde_json::{Value, json};

use super::{Room, Server, answer, caught_up, choice, each, numbered, phone};
use crate::support::{Home, Socket};

/// Every hello is sent before any reply is read.
fn crowd(room: &Room, size: usize) -> Vec<Socket> {
    room.console().order(json!({"type": "screen", "on": false}));
    let arrive = |number| {
        let mut socket = Socket::connect(&room.address, &room.code, &[]).unwrap();
        socket.write(phone(&format!("P{number:03}")).to_string());
        socket
    };
    let mut crowd: Vec<Socket> = (0..size).map(arrive).collect();
    crowd.iter_mut().for_each(|player| drop(player.at(0, "lobby")));
    crowd
}

/// Every answer is sent before any `ack` is read.
fn all_answer(crowd: &mut [Socket]) {
    let views: Vec<Value> = crowd.iter_mut().map(|player| player.at(1, "open")).collect();
    let send = |(player, view): (&mut Socket, _)| player.send(player.acting(choice(view, "right")));
    let sent: Vec<u32> = crowd.iter_mut().zip(&views).map(send).collect();
    for (player, id) in crowd.iter_mut().zip(sent) {
        assert_eq!(player.ack(id), Some(Value::Null));
    }
}

#[test]
fn forty_answers_in_the_same_instant_are_all_scored() {
    let server = Server::start(&Home::new());
    let room = Room::quiz(&server, 1);
    let (mut console, mut crowd) = (room.console(), crowd(&room, 40));
    console.order("next");
    all_answer(&mut crowd);
    assert_eq!(console.at(1, "revealed")["reveal"]["correct"], 40);
    assert_eq!(each(&room.report()["players"], "score"), [1_000; 40]);
}

#[test]
fn in_a_full_lobby_nobody_is_sent_the_whole_roster_or_a_message_for_each_join_or_answer() {
    let [(few, few_bytes), (many, many_bytes)] = [10, 300].map(|size| {
        let server = Server::start(&Home::new());
        let room = Room::quiz(&server, 2);
        let (mut ann, mut stage) = (room.player("Ann"), room.stage());
        let (mut crowd, mut console) = (crowd(&room, size), room.console());
        let lobby = stage.until(|view| view["tally"]["players"] == size + 1);
        console.order("next");
        answer(&mut ann, 1, "right");
        all_answer(&mut crowd);
        let standings = console.order("step");
        ann.at(1, "standings");
        for view in [lobby, standings] {
            assert_eq!(view["roster"]["total"], size + 1);
            assert_eq!(each(&view["roster"]["seats"], "name").len(), 50.min(size + 1));
            assert!(each(&view["standings"]["players"], "name").len() <= 10);
        }
        (ann.frames.len(), ann.frames.concat().len())
    });
    assert_eq!(many, few);
    // The counts have a digit more.
    assert!(many_bytes < few_bytes + 10 && many_bytes < 4_000, "{few_bytes}, then {many_bytes}");
}

#[test]
fn clients_that_never_read_never_say_hello_or_flood_hold_nobody_up() {
    let server = Server::start(&Home::new());
    let room = Room::playing(&server, &numbered(5), json!({"timer": "off"}));
    let _mute = [(); 5].map(|()| Socket::connect(&room.address, &room.code, &[]).unwrap());
    let _deaf = (room.stage(), room.player("Deaf"));
    let mut floods = [room.stage(), room.player("Flood")];
    for flood in &mut floods {
        for lang in ["ja", "hi"].repeat(500) {
            flood.send(json!({"type": "language", "lang": lang}));
            flood.send(flood.acting(json!({"type": "walk"})));
        }
    }
    let (mut console, mut ann) = (room.console(), room.player("Ann"));
    for question in 1..=5 {
        console.order("next");
        answer(&mut ann, question, "right");
        console.order("reveal");
    }
    assert_eq!(ann.at(5, "revealed")["you"]["score"], 5_000);
}

#[test]
fn garbage_and_an_oversized_message_end_only_their_own_connection() {
    let server = Server::start(&Home::new());
    let room = Room::quiz(&server, 1);
    let (mut console, mut ann) = (room.console(), room.player("Ann"));
    drop(room.player("Bob"));
    console.order("next");
    let deep = "[".repeat(10_000);
    for garbage in
        [&b"hello"[..], b"\xff\xfe", b"{}", br#"{"type":"act","id":-1}"#, deep.as_bytes()]
    {
        let mut stranger = Socket::connect(&room.address, &room.code, &[]).unwrap();
        for socket in [&mut stranger, &mut room.player("Bob")] {
            socket.write(garbage.to_vec());
            assert_eq!(socket.closed(), "bad_request");
        }
    }
    let mut bob = room.player("Bob");
    bob.send(json!({"type": "find", "text": "a".repeat(20_000), "offset": 0}));
    assert_eq!(bob.closed(), "bad_request");

    let mut bob = room.player("Bob");
    for act in [
        json!({"type": "answer", "options": []}),
        json!({"type": "answer", "options": [u64::MAX]}),
        json!({"type": "answer", "options": [0, 1, 2, 3]}),
        json!({"type": "guess", "number": "9".repeat(5_000), "attempts": 0}),
        json!({"type": "card", "number": 0, "attempts": u32::MAX}),
        json!({"type": "vote", "option": u64::MAX}),
        json!({"type": "ring", "name": "Ann"}),
    ] {
        assert_eq!(bob.refused(bob.acting(act)), "refused");
    }
    console.ask(json!({"type": "find", "text": "", "offset": u64::MAX}));
    answer(&mut ann, 1, "right");
    answer(&mut bob, 1, "wrong");
    assert_eq!(each(&caught_up(&mut console)["standings"]["players"], "score"), [1_000, 0]);
}

/// Each of its rounds sends a menu of 200 KB.
fn room_of_long_frames(server: &Server) -> Room {
    let host = server.account("Host");
    let cards: String = (0..1_000).map(|n| format!("red,{}{n}\n", "x".repeat(180))).collect();
    let deck = &host.upload("decks?name=long", cards).ok()["id"];
    Room::open(server, &host, json!({"game": "cards", "deck": deck, "questions": 200}))
}

#[test]
fn a_phone_that_never_reads_is_dropped_once_its_socket_is_full_and_can_return() {
    let server = Server::start(&Home::new());
    let room = room_of_long_frames(&server);
    let (_deaf, mut console) = (room.player("Deaf"), room.console());
    while console.order("step")["tally"]["online"] == 1 {
        console.frames.clear();
    }
    assert_eq!(room.player("Deaf").view["scene"], console.view["scene"]);
}

/// Plays until a phone that does not read has a full socket, and returns the scenes. Linux buffers 4 MB at most.
fn fill_sockets(console: &mut Socket) -> Vec<Value> {
    let mut scenes = Vec::new();
    while console.frames.iter().map(String::len).sum::<usize>() < 4_500_000 {
        scenes.push(console.order("step")["scene"].clone());
    }
    scenes
}

#[test]
fn a_phone_that_has_lost_its_seat_cannot_play_while_its_socket_is_full() {
    let server = Server::start(&Home::new());
    let room = room_of_long_frames(&server);
    let (mut old, mut console) = (room.player("Ann"), room.console());
    assert_eq!(fill_sockets(&mut console).last().unwrap()["phase"], "open");
    let mut new = room.player("Ann");
    old.send(new.acting(json!({"type": "card", "number": 1, "attempts": 0})));
    // Time for it to be played, if it is going to be.
    std::thread::sleep(std::time::Duration::from_millis(300));
    assert_eq!(caught_up(&mut new)["yours"], Value::Null);
}

#[test]
fn a_phone_that_reads_again_once_its_socket_is_full_has_missed_nothing() {
    let server = Server::start(&Home::new());
    let room = room_of_long_frames(&server);
    let (mut slow, mut console) = (room.player("Slow"), room.console());
    let (start, scenes) = (slow.frames.len(), fill_sockets(&mut console));
    slow.until(|view| view["scene"] == console.view["scene"]);
    let scene =
        |frame: &String| serde_json::from_str::<Value>(frame).unwrap()["view"]["scene"].take();
    let seen = slow.frames[start..].iter().map(scene).filter(|scene| !scene.is_null());
    assert_eq!(seen.collect::<Vec<_>>(), scenes);
}
