//! Homework, for its pupils and its teacher.

use hotseat_content::bank::builtin;
use serde_json::{Value, json};

use super::Server;
use super::classes::Class;
use super::client::{Browser, Reply, text};
use super::rooms::{each, import, numbered, option};
use crate::support::{Home, quiz};

pub(super) struct Homework {
    teacher: Browser,
    id: String,
    code: String,
}

pub(super) struct Pupil {
    device: Browser,
    code: String,
}

fn in_hours(hours: i64) -> String {
    (jiff::Timestamp::now() + jiff::SignedDuration::from_hours(hours)).to_string()
}

impl Class {
    #[track_caller]
    pub(super) fn homework(&self, mut choices: Value) -> Homework {
        (choices["class"], choices["banks"]) = (json!(self.id), json!([self.bank]));
        Homework::set(&self.teacher, choices)
    }
}

impl Homework {
    #[track_caller]
    pub(super) fn set(teacher: &Browser, mut choices: Value) -> Homework {
        choices["closes_at"] = in_hours(24).into();
        let id = text(&teacher.post("homework", choices).ok()["id"]);
        let code = text(&teacher.get(&format!("homework/{id}")).ok()["code"]);
        Homework { teacher: teacher.clone(), id, code }
    }

    pub(super) fn path(&self, rest: &str) -> String {
        format!("homework/{}{rest}", self.id)
    }

    #[track_caller]
    fn pupils(&self, field: &str) -> Value {
        each(&self.teacher.get(&self.path("")).ok()["pupils"], field).into()
    }

    fn close(&self) {
        self.teacher.send("PATCH", &self.path(""), json!({"closes_at": in_hours(-1)})).ok();
    }

    fn device(&self, server: &Server, token: &str) -> Pupil {
        let device =
            server.stranger().afar().with("authorization", &format!("Bearer {token:_<22}"));
        Pupil { device, code: self.code.clone() }
    }

    /// At their own device, with their name taken.
    #[track_caller]
    pub(super) fn pupil(&self, server: &Server, name: &str) -> Pupil {
        let pupil = self.device(server, name);
        pupil.take(name).ok();
        pupil
    }
}

impl Pupil {
    fn take(&self, name: &str) -> Reply {
        self.device.post(&format!("work/{}/names", self.code), json!({"name": name}))
    }

    fn look(&self) -> Reply {
        self.device.get(&format!("work/{}/page", self.code))
    }

    fn play(&self, mv: Value) -> Reply {
        self.device.post(&format!("work/{}/moves", self.code), json!({"number": 1, "move": mv}))
    }

    #[track_caller]
    pub(super) fn begin(&self) -> Value {
        self.play(json!({"type": "begin"})).ok()
    }

    /// Begins, and chooses the options that begin so.
    #[track_caller]
    pub(super) fn answer(&self, starts: &[&str]) -> Value {
        starts.iter().fold(self.begin(), |work, start| {
            let (question, options) = (&work["page"]["index"], [option(&work["page"], start)]);
            self.play(json!({"type": "answer", "question": question, "options": options})).ok()
        })
    }
}

#[test]
fn a_pupil_goes_on_after_a_crash_and_sees_the_answers_once_it_closes() {
    quiz::on_each_database(|home| {
        let server = Server::start(home);
        let class = Class::of(server.account("Teacher"), "Ann\nBen");
        let mut homework = class.homework(json!({}));
        homework.pupil(&server, "Ann").answer(&["wrong", "right"]);
        drop(server);
        let server = Server::start(home);
        homework.teacher = homework.teacher.at(&server);
        let ann = homework.device(&server, "Ann");
        assert_eq!(ann.look().ok()["page"]["index"], 2);
        assert_eq!(
            [homework.pupils("answered"), homework.pupils("mark")],
            [json!([2, 0]), json!([1, null])]
        );
        let handed_in = ann.play(json!({"type": "hand_in"}));
        handed_in.body.lacks("right").lacks("Because");
        assert_eq!(handed_in.ok()["mark"], Value::Null);

        homework.close();
        ann.look().body.has("right q3").has("Because of q1.");
        assert_eq!(ann.look().ok()["mark"], 1);
        homework.device(&server, "Ben").take("Ben").fails(422, "refused").has("closed");
        server.stranger().get(&format!("work/{}", homework.code)).body.lacks("Ann");
        home.run("database check").ok();
    });
}

#[test]
fn a_name_is_one_devices_until_the_teacher_frees_it() {
    let server = Server::start(&Home::new());
    let homework = Class::of(server.owner(), "Ann\nBen").homework(json!({}));
    let (first, second) = (homework.pupil(&server, "Ann"), homework.device(&server, "other"));
    first.answer(&["right"]);
    second.take("Ann").fails(409, "taken");
    second.take("Zed").fails(422, "refused");
    second.look().fails(403, "forbidden");
    homework.teacher.delete(&homework.path("/pupils/1/device")).ok();
    assert_eq!(second.take("Ann").ok()["page"]["index"], 1);
    first.look().fails(403, "forbidden");
    homework.teacher.delete(&homework.path("/pupils/1")).ok();
    assert_eq!(first.take("Ann").ok()["tries"], 0);
    std::thread::scope(|scope| {
        for _ in 0..8 {
            let ben = homework.device(&server, "double tap");
            scope.spawn(move || ben.take("Ben").ok());
        }
    });
    server.stranger().get("work/AAAAAAAAAA").fails(404, "not_found");
}

#[test]
fn nothing_else_on_the_server_gives_an_answer_away_before_it_closes() {
    let server = Server::start(&Home::new());
    let class = Class::of(server.owner(), "Ann");
    let sharing = json!({"shared": true, "others_host": true});
    class.teacher.send("PATCH", &format!("banks/{}", class.bank), sharing).ok();
    let (cheat, banks) = (server.account("Cheat"), json!([class.bank]));
    let (homework, solo) = (class.homework(json!({})), json!({"game": "quiz", "banks": banks}));
    let ways = [
        ("games", solo.clone()),
        ("rooms", json!({"banks": banks})),
        ("homework", json!({"banks": banks, "closes_at": in_hours(1), "showing": "at_once"})),
    ];
    for (path, choices) in &ways {
        cheat.post(path, choices.clone()).fails(422, "refused").has("set as homework");
    }
    for part in ["questions", "export?format=csv"] {
        cheat.get(&format!("banks/{}/{part}", class.bank)).body.lacks("right q");
    }
    class.teacher.start(solo);
    homework.close();
    for (path, choices) in ways {
        cheat.post(path, choices).ok();
    }
}

/// A bank that anyone may play.
fn shared(teacher: &Browser, file: &str) -> Value {
    let bank = import(teacher, file);
    teacher.send("PATCH", &format!("banks/{bank}"), json!({"shared": true})).ok();
    json!([bank])
}

#[test]
fn what_is_not_homework_still_makes_a_whole_ladder() {
    let server = Server::start(&Home::new());
    let teacher = server.account("Teacher");
    let banks = shared(&teacher, &numbered(100));
    Homework::set(&teacher, json!({"banks": banks, "questions": 80}));
    let pupil = server.account("Pupil");
    let mut game = pupil.start(json!({"game": "quiz", "banks": banks, "timer": 0}));
    for _ in 0..16 {
        let asked = text(&game["view"]["question"]["text"]);
        assert!((81..=100).any(|n| asked == format!("Which is q{n}?")), "{asked}");
        assert_eq!(game["finished"], false);
        game = super::climb(&pupil, game, 1);
    }

    let banks = shared(&teacher, &quiz::sets());
    Homework::set(&teacher, json!({"banks": banks, "questions": 7}));
    let game = pupil.start(json!({"game": "quiz", "banks": banks}));
    assert_eq!(game["view"]["question"]["text"], "Which is Blue1?");
}

/// Plays a straight round, and gets every question wrong.
fn miss_all(player: &Browser, choices: Value) {
    let mut game = player.start(choices);
    while game["finished"] == false {
        game = player.play(&game, json!({"type": "write", "text": "-987654321"})).ok();
        if game["finished"] == false {
            game = player.press(&game, "next");
        }
    }
}

fn due(player: &Browser) -> u64 {
    player.get("home").ok()["practice_due"].as_u64().unwrap()
}

#[test]
fn practice_counts_and_asks_what_is_not_homework() {
    quiz::on_each_database(|home| {
        let server = Server::start(home);
        let (teacher, pupil) = (server.account("Teacher"), server.account("Pupil"));
        let rows: String =
            (1..=11).map(|n| format!("What is {n} and 1?,{},number\n", n + 1)).collect();
        let banks = shared(&teacher, &format!("question,answer,type\n{rows}"));
        for player in [&teacher, &pupil] {
            miss_all(player, json!({"game": "quiz", "banks": banks}));
        }
        Homework::set(&teacher, json!({"banks": banks, "questions": 10}));
        assert_eq!([due(&teacher), due(&pupil)], [11, 1]);
        let view = &pupil.start(json!({"game": "practice"}))["view"];
        assert_eq!(
            json!([view["questions"], view["question"]["text"]]),
            json!([1, "What is 11 and 1?"])
        );
    });
}

#[test]
fn only_the_owners_homework_keeps_built_in_questions_from_practice() {
    let server = Server::start(&Home::new());
    let player = server.account("Player");
    miss_all(&player, json!({"game": "quiz", "categories": [builtin::NEAREST]}));
    let all = json!({"categories": [builtin::NEAREST], "questions": 500});
    Homework::set(&server.account("Anyone"), all.clone());
    assert_eq!(due(&player), 10);
    Homework::set(&server.owner(), all);
    assert!(due(&player) < 10);
}

#[test]
fn a_renamed_pupil_has_their_new_name_in_every_reply() {
    let server = Server::start(&Home::new());
    let class = Class::of(server.owner(), "Ann");
    let ann = class.homework(json!({})).pupil(&server, "Ann");
    class.teacher.send("PATCH", &class.path("/pupils/1"), json!({"name": "Anna"})).ok();
    for reply in [ann.look().ok(), ann.take("Ann").ok(), ann.begin()] {
        assert_eq!(reply["name"], "Anna");
    }
}

#[test]
fn a_line_with_a_problem_leaves_the_pupils_earlier_line_standing() {
    let server = Server::start(&Home::new());
    let class = Class::of(server.owner(), "Ann");
    let unlisted = Homework::set(&class.teacher, json!({"banks": [class.bank]}));
    for homework in [class.homework(json!({})), unlisted] {
        let papers = json!({"text": "Ann ABC\nAnn ABE", "save": true});
        let read = class.teacher.post(&homework.path("/papers"), papers).ok();
        assert!(read[0]["mark"].is_number() && read[1]["problem"].is_string(), "{read}");
        assert_eq!(homework.pupils("mark"), json!([read[0]["mark"]]));
    }
}

#[test]
fn whoever_has_the_link_writes_a_name_and_near_misses_are_marked_in_groups() {
    let server = Server::start(&Home::new());
    let teacher = server.owner();
    let bank =
        import(&teacher, "question,answer,points\nWhat is the capital of Australia?,Canberra,2");
    let choices = json!({"banks": [bank], "key": "one tap"});
    let homework = Homework::set(&teacher, choices.clone());
    assert_eq!(Homework::set(&teacher, choices).id, homework.id);
    for (name, answer) in [("Cho", "canberra"), ("Ann", "Canbera"), ("Ben", "CANBERA")] {
        let pupil = homework.pupil(&server, name);
        pupil.begin();
        pupil.play(json!({"type": "write", "question": 0, "text": answer})).ok();
    }
    homework.device(&server, "other").take("ann").fails(409, "taken");
    let group =
        teacher.get(&homework.path("")).ok()["questions"][0]["marking"]["groups"][0].clone();
    assert_eq!((&group["names"], &group["near"]), (&json!(["Ann", "Ben"]), &json!(true)));
    assert_eq!(homework.pupils("mark"), json!([0, 0, 2]));
    teacher
        .post(
            &homework.path("/rulings"),
            json!({"question": 0, "text": group["text"], "accept": true}),
        )
        .ok();
    assert_eq!(homework.pupils("mark"), json!([2, 2, 2]));
    teacher.get(&homework.path("/file?format=csv")).body.has("Ben,2,✓ CANBERA");
}

#[test]
fn marks_from_paper_and_messages_are_shown_before_they_are_stored() {
    let server = Server::start(&Home::new());
    let mut class =
        Class::of(server.owner(), "1 Ann Lee\n2 Ben Ito\n3 Ben Rao\n4 Cho\n5 Dev\n6 Eve");
    let rows = ["B", "A", "D"].map(|key| format!("Which is {key}?,w,x,y,z,{key}\n")).concat();
    class.bank = import(&class.teacher, &format!("question,A,B,C,D,answer\n{rows}"));
    let homework = class.homework(json!({}));
    let lines =
        "Ann BAD\n[10:02, 3/1] Ben Ito: b a c\n3\tB\t\tD\nCho 1.B 3)A\nBen BAD\nDev BA\nEve BAF\n";
    let enter = |save| {
        class.teacher.post(&homework.path("/papers"), json!({"text": lines, "save": save})).ok()
    };
    let read = enter(false);
    assert_eq!(json!(each(&read, "mark")), json!([3, 2, 2, 1, null, null, null]));
    for (line, cause) in [(4, "exactly one pupil"), (5, "give 3 answers"), (6, "Question 3")] {
        assert!(text(&read[line]["problem"]).contains(cause), "{read}");
    }
    assert_eq!(homework.pupils("on_paper")[0], false);
    enter(true);
    assert_eq!(homework.pupils("mark"), json!([3, 2, 2, 1, null, null]));
    homework.device(&server, "nosy").take("Ann Lee").fails(409, "taken");
}

#[test]
fn a_surname_is_no_part_of_a_written_answer_from_paper() {
    let server = Server::start(&Home::new());
    let mut class = Class::of(server.owner(), "Ben Ito");
    class.bank = import(
        &class.teacher,
        "question,answer\nCapital of Australia?,Canberra\nLargest ocean?,Pacific",
    );
    for homework in
        [class.homework(json!({})), Homework::set(&class.teacher, json!({"banks": [class.bank]}))]
    {
        let papers = json!({"text": "Ben Ito: Canberra, Pacific\nBen Ito, Canberra, Pacific", "save": false});
        let read = class.teacher.post(&homework.path("/papers"), papers).ok();
        assert_eq!(
            json!([each(&read, "name"), each(&read, "mark")]),
            json!([["Ben Ito", "Ben Ito"], [2, 2]])
        );
    }
}

#[test]
fn terms_that_make_no_sense_are_refused() {
    let server = Server::start(&Home::new());
    let teacher = server.owner();
    for (field, value) in [
        ("closes_at", json!(in_hours(-1))),
        ("closes_at", json!(in_hours(9_000))),
        ("closes_at", json!("Friday")),
        ("tries", json!(0)),
        ("minutes", json!(601)),
    ] {
        let mut choices = json!({"closes_at": in_hours(1)});
        choices[field] = value;
        teacher.post("homework", choices).fails(422, "refused");
    }
    assert!(teacher.listed("homework", "/id").is_empty());
}
