//! A class: who may see it, its room, and its mark book.

use serde_json::{Value, json};

use super::client::{Browser, text};
use super::homework::Homework;
use super::rooms::{Room, each, import, numbered, option};
use super::{Server, in_database};
use crate::support::{Home, Text, quiz};

/// A class, and its teacher's bank of three questions.
pub(super) struct Class {
    pub(super) teacher: Browser,
    pub(super) id: String,
    pub(super) bank: String,
}

impl Class {
    #[track_caller]
    pub(super) fn of(teacher: Browser, names: &str) -> Class {
        let id = text(&teacher.upload("classes?name=7B", names).ok()["class"]["id"]);
        Class { bank: import(&teacher, &numbered(3)), teacher, id }
    }

    pub(super) fn path(&self, rest: &str) -> String {
        format!("classes/{}{rest}", self.id)
    }

    #[track_caller]
    pub(super) fn get(&self, rest: &str) -> Value {
        self.teacher.get(&self.path(rest)).ok()
    }

    fn room(&self, server: &Server) -> Room {
        Room::open(server, &self.teacher, json!({"class": self.id, "banks": [self.bank]}))
    }

    /// For each question, the pupils who answer it and how their options begin.
    #[track_caller]
    pub(super) fn lesson(&self, server: &Server, questions: &[&[(&str, &str)]]) -> Room {
        let room = self.room(server);
        let mut console = room.console();
        for (given, question) in questions.iter().zip(1..) {
            let view = console.order("next");
            let answer = |(name, start): &(&str, &str)| json!({"name": name, "option": option(&view, start)});
            let answers: Vec<Value> = given.iter().map(answer).collect();
            console.order(json!({"type": "answers", "question": question, "answers": answers}));
            console.order("reveal");
        }
        room
    }
}

#[test]
fn a_class_is_its_teachers_alone() {
    let server = Server::start(&Home::new());
    let class = Class::of(server.account("Teacher"), "Ann\nBen");
    let homework = class.homework(json!({}));
    let parts =
        ["", "/cards", "/marks", "/marks/file?format=csv", "/mistakes"].map(|it| class.path(it));
    for path in parts.iter().chain([&homework.path(""), &homework.path("/file?format=csv")]) {
        assert_eq!(class.teacher.get(path).status, 200, "{path}");
        server.stranger().get(path).fails(401, "unauthorized");
    }
    for other in [server.account("Rival"), server.owner()] {
        for path in parts.iter().chain([&homework.path(""), &homework.path("/file?format=csv")]) {
            other.get(path).fails(404, "not_found");
        }
        other.delete(&class.path("")).fails(404, "not_found");
        other.delete(&homework.path("")).fails(404, "not_found");
        other.upload(&class.path("/pupils"), "Zed").fails(404, "not_found");
        other.post("rooms", json!({"class": class.id})).fails(404, "not_found");
        assert!(
            other.listed("classes", "/name").is_empty()
                && other.listed("homework", "/id").is_empty()
        );
    }
}

#[test]
fn making_a_class_twice_makes_one_and_never_replaces_another() {
    let server = Server::start(&Home::new());
    let class = Class::of(server.owner(), "Ann\nBen");
    assert_eq!(class.teacher.upload("classes?name=7B", "Ann\nBen").ok()["class"]["id"], class.id);
    class.teacher.upload("classes?name=7b", "Cho").fails(409, "taken");
    for _ in 0..2 {
        class.teacher.upload(&class.path("/pupils"), "Cho").ok();
    }
    assert_eq!(each(&class.get("")["pupils"], "name"), ["Ann", "Ben", "Cho"]);
    class.teacher.send("PATCH", &class.path("/pupils/1"), json!({"left": true})).ok();
    let pupils = &class.teacher.upload(&class.path("/pupils"), "Ann").ok()["class"]["pupils"];
    assert_eq!((&pupils[0]["left"], &pupils[3]["name"]), (&json!(true), &json!("Ann (2)")));
}

#[test]
fn the_stage_says_who_has_answered_and_never_what() {
    let server = Server::start(&Home::new());
    let class = Class::of(server.owner(), "Ann\nBen\nCho");
    let room = class.room(&server);
    let (mut console, mut stage, _cho) = (room.console(), room.stage(), room.player("Cho"));
    assert_eq!(
        each(&server.stranger().get(&room.path("/names")).ok(), "taken"),
        [false, false, true]
    );
    let prompt = console.order("next")["scene"]["prompt"].clone();
    let answers = |option| {
        let answers = ["Ann", "Cho"].map(|name| json!({"name": name, "option": option}));
        json!({"type": "order", "prompt": prompt, "order": {"type": "answers", "question": 1, "answers": answers}})
    };
    console.ask(answers(2));
    let seats =
        stage.until(|view| view["roster"]["seats"][0]["answered"] == true)["roster"]["seats"]
            .clone();
    assert_eq!(each(&seats, "answered"), [true, false, false]);
    assert_eq!(each(&seats, "entered"), [json!([]), json!([]), json!([])]);
    console.order("reveal");
    assert_eq!(console.refused(answers(1)), "stale");
    assert_ne!(server.stranger().upload(&room.path("/scans"), "a picture").status / 100, 2);
    room.bearer.upload(&room.path("/scans"), "no picture").fails(422, "refused");
}

#[test]
fn a_contestant_who_picks_a_friend_is_not_sent_the_class_s_scores() {
    let server = Server::start(&Home::new());
    let class = Class::of(server.owner(), "Ann\nBen");
    let room = Room::open(&server, &class.teacher, json!({"class": class.id, "format": "show"}));
    let (mut console, mut ann, _ben) = (room.console(), room.player("Ann"), room.player("Ben"));
    console.order(json!({"type": "award", "name": "Ben", "points": 7, "reason": "neat"}));
    console.order(json!({"type": "pick", "name": "Ann"}));
    let question = console.order("next")["scene"]["question"].clone();
    let act = json!({"type": "lifeline", "lifeline": "phone"});
    ann.ask(json!({"type": "act", "question": question, "act": act}));
    let friends = ann.until(|view| view["roster"].is_object())["roster"]["seats"].clone();
    assert_eq!(
        (each(&friends, "name"), each(&friends, "score")),
        (vec![json!("Ben")], vec![json!(0)])
    );
    let seats = console.until(|view| view["roster"].is_object())["roster"]["seats"].clone();
    assert_eq!(each(&seats, "score"), [0, 7]);
}

#[test]
fn the_mark_book_adds_lessons_and_homework_up_through_every_change() {
    quiz::on_each_database(|home| {
        let server = Server::start(home);
        let class = Class::of(server.owner(), "Ann\nBen\nCho");
        let first = [("Ann", "right"), ("Ben", "wrong two"), ("Cho", "wrong two")];
        let room = class.lesson(&server, &[&first, &[("Ann", "right"), ("Ben", "right")]]);
        let change = |card: u32, body| {
            class.teacher.send("PATCH", &class.path(&format!("/pupils/{card}")), body)
        };
        change(2, json!({"name": "ann"})).fails(422, "refused");
        change(2, json!({"name": "Benjamin"})).ok();
        change(3, json!({"left": true})).ok();
        class.teacher.upload(&class.path("/pupils"), "Dev").ok();
        let homework = class.homework(json!({"title": "Week 1"}));
        homework.pupil(&server, "Benjamin").answer(&["right", "right", "right"]);
        homework.pupil(&server, "Dev").answer(&["wrong one", "right", "wrong one"]);

        let book = class.get("/marks");
        assert_eq!(each(&book["quizzes"], "out_of"), [2, 3]);
        assert_eq!(
            (&book["quizzes"][0]["room"], &book["quizzes"][1]["title"]),
            (&json!(room.code), &json!("Week 1"))
        );
        let row = |it: &Value| {
            json!([
                it["name"],
                it["marks"],
                it["total"],
                it["absences"],
                it["percent"],
                it["trend"]
            ])
        };
        let rows: Vec<Value> = book["pupils"].as_array().unwrap().iter().map(row).collect();
        let expected = json!([
            ["Ann", [2, null], 2, 1, 100, null],
            ["Benjamin", [1, 3], 4, 0, 80, 50],
            ["Cho", [0, null], 0, 1, 0, null],
            ["Dev", [null, 1], 1, 1, 33, null],
        ]);
        assert_eq!(json!(rows), expected);
        assert_eq!(class.get("/marks?quizzes=1")["pupils"][1]["marks"], json!([3]));

        // A correction in the room reaches the book, and deleting the room takes its column away.
        room.console().order(json!({"type": "void", "question": 1, "void": true}));
        assert_eq!(class.get("/marks")["pupils"][0]["marks"], json!([1, null]));
        room.bearer.delete(&room.path("")).ok();
        assert_eq!(class.get("/marks")["all_quizzes"], 1);
    });
}

#[test]
fn the_next_quiz_is_made_of_what_went_wrong() {
    let server = Server::start(&Home::new());
    let class = Class::of(server.owner(), "Ann\nBen\n=Cho");
    class.teacher.post(&class.path("/revision"), Value::Null).fails(422, "refused");
    let all =
        |starts: [&'static str; 3]| [("Ann", starts[0]), ("Ben", starts[1]), ("=Cho", starts[2])];
    let questions =
        [["right", "right", "wrong one"], ["right"; 3], ["wrong two", "wrong one", "wrong two"]]
            .map(all);
    class.lesson(&server, &questions.each_ref().map(|given| &given[..]));
    let mistakes = class.get("/mistakes");
    assert_eq!(each(&mistakes["questions"], "text"), ["Which is q3?", "Which is q1?"]);
    assert_eq!(each(&mistakes["questions"], "commonest"), ["wrong two", "wrong one"]);
    assert_eq!(
        (&mistakes["questions"][0]["gave_it"], &mistakes["topics"][0]["percent"]),
        (&json!(2), &json!(56))
    );
    assert_eq!(each(&class.get("/mistakes?card=2")["questions"], "commonest"), ["wrong one"]);
    let [made, again] =
        [(); 2].map(|()| class.teacher.post(&class.path("/revision"), Value::Null).ok());
    assert_eq!((&made["questions"], &made["id"]), (&json!(2), &again["id"]));
    let csv: Text = class.teacher.get(&class.path("/marks/file?format=csv")).body;
    csv.has("Cho").lacks(",=Cho");
}

#[test]
fn a_revision_bank_of_built_in_pictures_is_sound() {
    let home = Home::new();
    let server = Server::start(&home);
    let class = Class::of(server.owner(), "Ann");
    let choices = json!({"class": class.id, "categories": ["pictures"], "questions": 2});
    let homework = Homework::set(&class.teacher, choices);
    class.teacher.post(&homework.path("/papers"), json!({"text": "Ann --", "save": true})).ok();
    let bank = class.teacher.post(&class.path("/revision"), Value::Null).ok();
    let media = class.teacher.listed(&format!("banks/{}/questions", text(&bank["id"])), "/media");
    assert_eq!(media.len(), 2);
    assert!(media.iter().all(|media| media["description"].is_string()), "{media:?}");
    home.run("database check").ok();
}

#[test]
fn a_check_names_a_damaged_class_or_saved_night() {
    for (damage, named) in [
        ("classes SET pupils = '['", "The class “7B”"),
        ("quizzes SET marks = '['", "The class “7B”"),
        ("quizzes SET questions = '['", "The class “7B”"),
        ("documents SET body = '['", "The player “Teacher”"),
    ] {
        let home = Home::new();
        let server = Server::start(&home);
        let class = Class::of(server.account("Teacher"), "Ann");
        class.homework(json!({}));
        class.get("/marks");
        class.teacher.post("nights", json!({"name": "Diwali", "choices": {}})).ok();
        home.run("database check").ok();
        in_database(&home, &format!("UPDATE {damage}"));
        home.run("database check").exits(1).has(named);
    }
}

#[test]
fn a_rooms_spreadsheet_has_no_raw_maths() {
    let server = Server::start(&Home::new());
    let mut class = Class::of(server.owner(), "Ann");
    class.bank =
        import(&class.teacher, "question,answer,wrong1\nWhich is a square?,x is $y^2$,none");
    let room = class.lesson(&server, &[&[("Ann", "x is")]]);
    room.bearer.get(&room.path("/report/file?format=csv")).body.has("² (1)").lacks("$");
}
