//! A show's own title, logo and audio, and its players' pictures.

use serde_json::{Value, json};

use super::super::client::{Browser, text};
use super::super::homework::Homework;
use super::super::{DAY, Server, in_database, wait_for};
use super::{Room, caught_up, phone};
use crate::export::PICTURE;
use crate::support::{Home, quiz};

fn upload(host: &Browser, file: impl AsRef<[u8]>) -> Value {
    host.upload("media", file).ok()["id"].clone()
}

fn status(room: &Room, id: &Value) -> u16 {
    room.bearer.get(&room.path(&format!("/media/{}", text(id)))).status
}

#[test]
fn a_look_reaches_every_phone_and_goes_on_to_the_next_game() {
    quiz::on_each_database(|home| {
        let server = Server::start(home);
        let host = server.account("Host");
        let (logo, tune) = (upload(&host, PICTURE), upload(&host, "ID3 a tune"));
        let look = json!({"title": "Diwali", "logo": logo, "theme": "festival", "audio": [{"slot": "lobby", "id": tune}]});
        let room = Room::open(&server, &host, json!({"look": look}));
        room.next_game(json!({"game": "number"}));
        assert_eq!(room.player("Ann").view["room"]["look"], look);
        assert_eq!([status(&room, &logo), status(&room, &tune)], [200, 200]);

        room.next_game(
            json!({"look": {"logo": tune, "audio": [{"slot": "podium", "id": "gone"}]}}),
        )
        .has("left out");
        assert_eq!(room.stage().view["room"]["look"], Value::Null);
        host.post("rooms", json!({"look": {"title": "x".repeat(81)}}))
            .fails(422, "refused")
            .has("80");
        assert_ne!(server.stranger().afar().upload("media", PICTURE).status / 100, 2);
    });
}

#[test]
fn an_upload_is_kept_only_while_a_room_or_a_saved_night_has_it() {
    let home = Home::new();
    let server = Server::start(&home);
    let host = server.owner();
    let ids = ["ID3 room", "ID3 night", "ID3 unused"].map(|file| upload(&host, file));
    let choices = |id: &Value| json!({"look": {"audio": [{"slot": "lobby", "id": id}]}});
    let room = Room::open(&server, &host, choices(&ids[0]));
    host.post("nights", json!({"name": "Diwali", "choices": choices(&ids[1])})).ok();
    drop(server);
    in_database(&home, &format!("UPDATE uploads SET uploaded_at = uploaded_at - {}", 31 * DAY));
    let server = Server::start(&home);
    let room = room.at(&server);
    wait_for("the unused one to go", || (status(&room, &ids[2]) == 404).then_some(()));
    assert_eq!([status(&room, &ids[0]), status(&room, &ids[1])], [200, 200]);
}

#[test]
fn a_deleted_or_replaced_night_lets_go_of_what_no_other_has() {
    let home = Home::new();
    let server = Server::start(&home);
    let host = server.account("Host");
    let ids = ["ID3 deleted", "ID3 replaced", "ID3 shared"].map(|file| upload(&host, file));
    let save = |name: &str, id: &Value| {
        let choices = json!({"look": {"audio": [{"slot": "lobby", "id": id}]}});
        text(
            &host.post("nights", json!({"name": name, "choices": choices, "replace": true})).ok()["id"],
        )
    };
    save("Kept", &ids[1]);
    save("Kept", &ids[2]);
    for id in [&ids[0], &ids[2]] {
        host.delete(&format!("nights/{}", save("Deleted", id))).ok();
    }
    let room = Room::open(&server, &host, json!({}));
    drop(server);
    in_database(&home, &format!("UPDATE uploads SET uploaded_at = uploaded_at - {}", 31 * DAY));
    let server = Server::start(&home);
    let room = room.at(&server);
    wait_for("the deleted one to go", || (status(&room, &ids[0]) == 404).then_some(()));
    assert_eq!([status(&room, &ids[1]), status(&room, &ids[2])], [404, 200]);
}

#[test]
fn a_picture_outlasts_its_bank_until_the_last_homework_that_has_it_goes() {
    quiz::on_each_database(|home| {
        let server = Server::start(home);
        let teacher = server.account("Teacher");
        let class = text(&teacher.upload("classes?name=7B", "Ann").ok()["class"]["id"]);
        let bank = text(&teacher.post("banks", json!({"name": "Flags"})).ok()["id"]);
        let media = teacher.upload(&format!("banks/{bank}/media"), PICTURE).ok();
        let wordings = json!([{"text": "Whose?", "options": ["Ours", "Theirs"]}]);
        let question = json!({"wordings": wordings, "answer": 0, "media": media});
        teacher.post(&format!("banks/{bank}/questions"), question).ok();
        let first = Homework::set(&teacher, json!({"banks": [bank]}));
        let second = Homework::set(&teacher, json!({"banks": [bank]}));
        Homework::set(&teacher, json!({"banks": [bank], "class": class}));
        teacher.delete(&format!("banks/{bank}")).ok();
        teacher.delete(&format!("removed/{bank}")).ok();
        let after_deleting = |path: &str| {
            teacher.delete(path).ok();
            // Any import clears away what has expired.
            super::import(&teacher, &super::numbered(1));
            teacher.get(&format!("media/{}", text(&media["id"]))).status
        };
        let paths = [first.path(""), format!("classes/{class}"), second.path("")];
        assert_eq!(paths.map(|path| after_deleting(&path)), [200, 200, 404]);
    });
}

#[test]
fn a_rooms_other_files_are_no_photographs_and_a_rejected_one_goes_with_the_next() {
    let home = Home::new();
    let server = Server::start(&home);
    let room = Room::open(&server, &server.owner(), json!({"format": "show"}));
    // As a deck's own pictures are kept.
    in_database(
        &home,
        "WITH RECURSIVE cards (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM cards WHERE n < 200)
        INSERT INTO uploads SELECT id, 'card ' || n, 'image/gif', x'00', used_at FROM rooms, cards",
    );
    let (mut console, _ann) = (room.console(), room.player("Ann"));
    let token = text(&phone("Ann")["token"]);
    let device = server.stranger().with("authorization", &format!("bearer {token}"));
    device.upload(&room.path("/photos"), PICTURE).ok();
    let view = console.until(|view| view["console"]["photos"][0]["id"].is_string());
    let first = &view["console"]["photos"][0]["id"];
    console.order(json!({"type": "photo", "name": "Ann", "id": first, "approve": false}));
    device.upload(&room.path("/photos"), PICTURE).ok();
    assert_eq!([status(&room, first), status(&room, &json!("card%201"))], [404, 200]);
}

#[test]
fn a_photograph_is_the_hosts_alone_until_they_approve_that_very_one() {
    let server = Server::start(&Home::new());
    let room = Room::open(&server, &server.owner(), json!({"format": "show"}));
    let (mut console, mut stage, mut ann) = (room.console(), room.stage(), room.player("Ann"));
    let bearing = |token: &str| server.stranger().with("authorization", &format!("Bearer {token}"));
    let device = bearing(&text(&phone("Ann")["token"]));
    let mut send = |earlier: &Value| {
        device.upload(&room.path("/photos"), PICTURE).ok();
        let view = console
            .until(|view| ![&Value::Null, earlier].contains(&&view["console"]["photos"][0]["id"]));
        view["console"]["photos"][0]["id"].clone()
    };
    let first = send(&Value::Null);
    let second = send(&first);
    assert_eq!([status(&room, &first), status(&room, &second)], [404, 200]);
    ann.act(json!({"type": "avatar", "avatar": 15}));
    assert_eq!(ann.refused(ann.acting(json!({"type": "avatar", "avatar": 16}))), "refused");
    console.order(json!({"type": "pick", "name": "Ann"}));
    let view = caught_up(&mut stage);
    assert!(
        !view.to_string().contains(&text(&second)) && view["contest"]["avatar"] == 15,
        "{view}"
    );

    let approve = |id: &Value| json!({"type": "photo", "name": "Ann", "id": id, "approve": true});
    assert_eq!(console.refused(json!({"type": "order", "order": approve(&first)})), "stale");
    console.order(approve(&second));
    stage.until(|view| view["climb"]["photo"] == second);
    ann.until(|view| view["you"]["photo_approved"] == true);

    assert_ne!(device.upload(&room.path("/photos?name=Ann"), PICTURE).status / 100, 2);
    bearing(&"x".repeat(22)).upload(&room.path("/photos"), PICTURE).fails(403, "forbidden");
    device.upload(&room.path("/photos"), "ID3 no picture").fails(422, "refused");
    room.bearer.delete(&room.path("")).ok();
    assert_eq!(status(&room, &second), 404);
}
