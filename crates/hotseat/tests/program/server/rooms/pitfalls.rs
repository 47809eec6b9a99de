//! What goes wrong in other live quizzes.

use serde_json::json;

use super::{Room, Server, answer};
use crate::support::Home;

#[test]
fn a_phone_returns_after_a_restart() {
    let home = Home::new();
    let server = Server::start(&home);
    let room = Room::quiz(&server, 2);
    let (mut console, mut ann, mut stage) = (room.console(), room.player("Ann"), room.stage());
    console.order("next");
    answer(&mut ann, 1, "right");
    stage.at(1, "revealed");
    assert_eq!(ann.refused(json!({"type": "peek", "show": true})), "forbidden");
    drop(server);
    assert!(ann.closed().is_null());
    let server = Server::start(&home);
    assert_eq!(room.at(&server).report()["players"][0]["score"], 1000);
}
