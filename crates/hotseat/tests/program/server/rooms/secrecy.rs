//! A player reads the network traffic, or opens the stage's address. Each test plays twice, with
//! different answers, and compares every byte that they get before the reveal.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::{Browser, Room, Server, caught_up, each, import, numbered, peek, text};
use crate::server::banks::PNG;
use crate::support::{Home, Socket, Text};

struct Hall {
    room: Room,
    ann: Socket,
    bob: Socket,
    stage: Socket,
    console: Socket,
}

impl Hall {
    fn open(server: &Server, host: &Browser, choices: Value) -> Hall {
        let room = Room::open(server, host, choices);
        let (ann, bob, stage) = (room.player("Ann"), room.player("Bob"), room.stage());
        Hall { console: room.console(), room, ann, bob, stage }
    }

    /// Ann's move. The stage's count of it comes a moment later.
    fn ann_plays(&mut self, act: Value) {
        caught_up(&mut self.ann);
        self.ann.act(act);
        self.stage.until(|view| view["tally"]["answered"] == 1);
    }

    /// All that Bob and the stage have been sent, and all that anyone can fetch.
    fn overheard(&mut self, stranger: &Browser) -> Text {
        let mut all = vec![stranger.get(&self.room.path("")).body.0];
        for socket in [&mut self.bob, &mut self.stage, &mut self.room.stage()] {
            caught_up(socket);
            all.extend(socket.frames.clone());
        }
        if let Some(id) = self.stage.view["question"]["media"]["id"].as_str() {
            let picture = stranger.get(&self.room.path(&format!("/media/{id}")));
            picture.header("content-type").has("image/");
            all.extend([picture.header("content-disposition").0, picture.body.0]);
        }
        for path in ["/sheet", "/report", "/report/file", "/choices"] {
            all.push(stranger.get(&self.room.path(path)).fails(401, "unauthorized").0);
        }
        Text(all.join("\n").replace(&self.room.code, "CODE"))
    }

    /// That, with what Ann has been sent.
    fn overheard_by_all(&mut self, stranger: &Browser) -> Text {
        caught_up(&mut self.ann);
        let own = self.ann.frames.join("\n").replace(&self.room.code, "CODE");
        Text(own + &self.overheard(stranger))
    }
}

/// Plays one question with the key A, and again with C. Its options name letters, so they are not
/// shuffled. Only the reveal may tell the two apart.
fn is_secret_until_the_reveal(format: &str, play: impl Fn(&mut Hall)) {
    let home = Home::new();
    let server = Server::start(&home);
    let (owner, stranger) = (server.owner(), server.stranger());
    let [a, c] = [("A", "tin"), ("C", "solid-gold")].map(|(key, name)| {
        home.write(&format!("{name}.png"), PNG);
        let row = format!("Which?,Tin,Lead,Gold,Both A and B,{key},It is {name}.,{name}.png");
        home.write("bank.csv", format!("question,A,B,C,D,answer,explanation,media\n{row}\n"));
        home.run(&format!("bank import bank.csv --name {name}")).ok();
        let banks = owner.get("banks").ok();
        let bank = banks["items"].as_array().unwrap().iter().find(|bank| bank["name"] == name);
        let choices = json!({"banks": [bank.unwrap()["id"]], "format": format, "timer": "off"});
        let mut hall = Hall::open(&server, &owner, choices);
        play(&mut hall);
        peek(&mut hall.console);
        let before = hall.overheard_by_all(&stranger);
        hall.console.order("reveal");
        (before, hall.ann.at(1, "revealed")["yours"]["mark"]["right"].clone())
    });
    assert_eq!(a.0, c.0);
    a.0.has("Both A and B").has("picture");
    assert_eq!([a.1, c.1], [true, false]);
}

fn first_option() -> Value {
    json!({"type": "answer", "options": [0]})
}

#[test]
fn nothing_marks_the_right_option_before_the_reveal() {
    is_secret_until_the_reveal("everyone", |hall| {
        hall.console.order("next");
        hall.ann_plays(first_option());
        hall.ann.refused(hall.ann.acting(first_option()));
        hall.console.order(json!({"type": "pause", "paused": true}));
    });
}

#[test]
fn nothing_marks_the_right_option_in_the_hot_seat_even_after_the_lock_in() {
    is_secret_until_the_reveal("show", |hall| {
        hall.console.order(json!({"type": "pick", "name": "Bob"}));
        assert_eq!(hall.console.order("step")["question"]["options"], json!([]));
        hall.console.order("step");
        hall.ann_plays(first_option());
        caught_up(&mut hall.bob);
        assert_eq!(hall.bob.act(first_option())["contest"]["locked"], 0);
    });
}

#[test]
fn nothing_marks_the_right_order_or_who_has_it_in_fastest_finger() {
    let server = Server::start(&Home::new());
    let (owner, stranger) = (server.owner(), server.stranger());
    let [right, wrong] =
        [("ant,bee,cow,dog", true), ("dog,ant,cow,bee", false)].map(|(order, knows)| {
            let header = "kind,question,answer,wrong1,wrong2,wrong3";
            let bank =
                import(&owner, &format!("{header}\norder,In order?,{order}\n,Which?,a,b,c,d\n"));
            let choices = json!({"banks": [bank], "format": "show", "timer": "off"});
            let mut hall = Hall::open(&server, &owner, choices);
            let shown = hall.console.order("next")["question"]["options"].to_string();
            let mut options = peek(&mut hall.console)["right"].as_array().unwrap().clone();
            options.rotate_left(usize::from(!knows));
            hall.ann_plays(json!({"type": "answer", "options": options}));
            assert_eq!(hall.ann.view["yours"], json!({"answer": options}));
            Text(hall.overheard(&stranger).has(&shown).replace(&shown, "OPTIONS"))
        });
    assert_eq!(right, wrong);
    right.has(r#""finger":true"#).lacks("cow");
}

#[test]
fn the_order_of_the_options_says_nothing() {
    let server = Server::start(&Home::new());
    let owner = server.owner();
    let rows: String = (0..80).map(|n| format!("order,Order {n}?,a{n},b{n},c{n},d{n}\n")).collect();
    for file in [numbered(80), format!("kind,question,answer,wrong1,wrong2,wrong3\n{rows}")] {
        let room = Room::open(&server, &owner, json!({"banks": [import(&owner, &file)]}));
        let keys = each(&room.bearer.get(&room.path("/sheet")).ok()["questions"], "right");
        let places: HashSet<_> = keys.iter().map(|key| key[0].as_u64().unwrap()).collect();
        assert_eq!(places, HashSet::from([0, 1, 2, 3]));
    }
}

#[test]
fn nothing_tells_a_races_secret_or_the_guesses_of_one_who_has_found_it() {
    let server = Server::start(&Home::new());
    let host = server.stranger();
    for game in ["cards", "number"] {
        let race = || {
            let mut hall = Hall::open(&server, &host, json!({"game": game, "range": "100, 999"}));
            hall.console.order("next");
            let key = peek(&mut hall.console);
            let digits: String = text(&key["said"]).matches(char::is_numeric).collect();
            hall.ann_plays(match game {
                "cards" => json!({"type": "card", "number": key["right"][0], "attempts": 0}),
                _ => json!({"type": "guess", "number": digits, "attempts": 0}),
            });
            assert_eq!(hall.ann.view["yours"]["run"]["found"], true);
            (key, hall.overheard(&host))
        };
        let (key, overheard) = race();
        let other = (0..30).map(|_| race()).find(|(other, _)| *other != key).unwrap();
        assert_eq!(overheard, other.1);
    }
}

#[test]
fn the_console_has_no_key_until_it_peeks_and_then_for_that_question_and_that_screen_only() {
    let server = Server::start(&Home::new());
    let room = Room::quiz(&server, 2);
    let (mut console, mut mirrored) = (room.console(), room.console());
    console.order("next");
    Text(console.frames.concat()).lacks("Because").lacks("\"right\":");
    assert_eq!(peek(&mut console)["explanation"], "Because of q1.");
    assert!(caught_up(&mut mirrored)["key"].is_null() && room.console().view["key"].is_null());
    assert!(console.ask(json!({"type": "peek", "show": false}))["key"].is_null());
    peek(&mut console);
    assert!(console.order("next")["key"].is_null());
    Text(console.frames.concat()).has("Which is q2?").lacks("Because of q2");
}
