//! Two servers on one database, with the same player at both.

use std::collections::HashSet;
use std::sync::Barrier;
use std::thread;

use serde_json::{Value, json};

use super::client::{Browser, text};
use super::{Server, upload_bank};
use crate::support::quiz;

/// Runs the work for each browser, all at the same moment.
fn at_once<T: Send>(browsers: [&Browser; 2], work: impl Fn(&Browser, usize) -> T + Sync) -> [T; 2] {
    let (start, work) = (&Barrier::new(2), &work);
    thread::scope(|scope| {
        let threads = [0, 1].map(|side| {
            let browser = browsers[side].clone();
            scope.spawn(move || {
                start.wait();
                work(&browser, side)
            })
        });
        threads.map(|thread| thread.join().unwrap())
    })
}

#[test]
fn a_game_started_at_both_is_one_game() {
    quiz::on_each_database(|home| {
        let servers = [Server::start(home), Server::start(home)];
        let here = servers[0].account("Ann");
        let there = here.at(&servers[1]);
        for kind in ["quiz", "number", "cards"].repeat(5).into_iter().chain(["daily"]) {
            let started = at_once([&here, &there], |at, _| at.post("games", json!({"game": kind})));
            assert_eq!(started[0].ok()["id"], started[1].ok()["id"]);
            assert_eq!(started[0].status + started[1].status, 200 + 201);
            here.press(&started[0].ok(), "quit");
        }
    });
}

#[test]
fn edits_made_at_both_are_all_kept() {
    quiz::on_each_database(|home| {
        let servers = [Server::start(home), Server::start(home)];
        let here = servers[0].account("Ann");
        let there = here.at(&servers[1]);
        let bank = format!("banks/{}", upload_bank(&here, "mine"));
        let questions = format!("{bank}/questions");
        let all = || here.get(&format!("{questions}?limit=200")).ok()["items"].take();
        let model = all()[0].take();
        let added = at_once([&here, &there], |at, _| {
            [(); 10].map(|()| text(&at.post(&questions, model.clone()).ok()["id"]))
        });
        let kept: HashSet<_> = all().as_array().unwrap().iter().map(|q| text(&q["id"])).collect();
        assert_eq!(kept.len(), 60);
        assert!(added.as_flattened().iter().all(|id| kept.contains(id)));

        for round in 0..10 {
            let name = Value::from(format!("name {round}"));
            at_once([&here, &there], |at, side| match side {
                0 => at.post(&questions, model.clone()).ok(),
                _ => at.send("PATCH", &bank, json!({"name": name})).ok(),
            });
            assert_eq!(here.listed("banks", "/name")[1..], [name]);
        }
        assert_eq!(here.get(&bank).ok()["questions"], 70);
        for _ in 0..10 {
            let bank = format!("banks/{}", upload_bank(&here, "doomed"));
            let replies = at_once([&here, &there], |at, side| match side {
                0 => at.post(&format!("{bank}/questions"), model.clone()).status,
                _ => at.delete(&bank).status,
            });
            assert!(matches!(replies, [201 | 404, 204]), "{replies:?}");
            assert_eq!(here.listed("banks", "/name").len(), 2);
        }
    });
}
