//! Each fault comes in the middle of a question, and of three solo games.

use std::thread;
use std::time::{Duration, Instant};

use nix::sys::signal::Signal::{SIGCONT, SIGKILL, SIGSTOP, SIGTERM};
use serde_json::json;

use super::super::outage::{Line, Relay};
use super::super::rooms::{Room, answer};
use super::daemon::{Database, find};
use super::party::{Party, order, player};
use super::solo::Solo;
use super::{Cluster, own_host, wait_for};
use crate::databases::Postgres;

/// Up to the middle of the room's second question.
fn under_way(cluster: &Cluster) -> (Solo, Party) {
    let mut solo = Solo::start(cluster);
    solo.play_on();
    // nginx picks a solo move's server at random.
    wait_for("a move at each server", || {
        solo.guess_again();
        let moves = cluster.counts("route=\"/api/v1/games/{id}/moves\",method");
        moves.iter().all(|count| *count > 0).then_some(())
    });
    let mut party = Party::gather(cluster, &solo);
    party.play_one();
    party.ask();
    (solo, party)
}

/// With both servers up again.
fn play_out(cluster: &Cluster, solo: Solo, mut party: Party) {
    party.play_one();
    assert_eq!(party.report_at(cluster.address(0)), party.report_at(cluster.address(1)));
    solo.finish();
    cluster.nginx.read("hotseat.log").has("/api/v1/rooms/-/socket").lacks(&party.code);
}

fn kill(victim: &str, choose: fn(usize) -> usize) {
    let mut cluster = Cluster::start();
    let (mut solo, mut party) = under_way(&cluster);
    let side = choose(cluster.leader());
    let killed = cluster.signal(side, SIGKILL);
    party.answer_meanwhile();
    solo.play_on();
    party.recover(&format!("killing the {victim}"), killed);
    party.report_at(&cluster.nginx.address);
    cluster.restart(side);
    play_out(&cluster, solo, party);
}

#[testing::needs(postgres, nginx)]
#[test]
fn the_leader_is_killed() {
    kill("leader", |leader| leader);
}

#[testing::needs(postgres, nginx)]
#[test]
fn the_follower_is_killed() {
    kill("follower", |leader| 1 - leader);
}

#[testing::needs(postgres, nginx)]
#[test]
fn a_leader_that_is_killed_and_at_once_restarted_does_not_pause_the_room() {
    let mut cluster = Cluster::start();
    let (solo, mut party) = under_way(&cluster);
    let side = cluster.leader();
    let killed = cluster.signal(side, SIGKILL);
    cluster.restart(side);
    party.answer_meanwhile();
    party.recover("killing and restarting the leader", killed);
    play_out(&cluster, solo, party);
}

fn freeze(victim: &str, choose: fn(usize) -> usize) {
    let mut cluster = Cluster::start();
    let (mut solo, mut party) = under_way(&cluster);
    let side = choose(cluster.leader());
    let mut knock = party.knock_at(cluster.address(side));
    // So that the server is waiting for that hello by now.
    party.command(side, json!({"type": "lock", "locked": false}));
    let frozen = cluster.signal(side, SIGSTOP);

    // All this lies in the frozen server's sockets or in its mail, and is sent again elsewhere.
    knock.write(player("Ann").to_string());
    let lock =
        |side: usize| party.consoles[side].send(order(json!({"type": "lock", "locked": true})));
    let locks = [0, 1].map(lock);
    party.answer_meanwhile();
    thread::scope(|scope| {
        scope.spawn(|| solo.play_on());
        party.recover(&format!("freezing the {victim}"), frozen);
    });
    party.consoles.iter().zip(locks).for_each(|(console, id)| console.taken(id));
    party.command(0, json!({"type": "lock", "locked": false}));
    party.play_one();
    let report = party.report_at(&cluster.nginx.address);

    // By then a real client would have given that hello up.
    thread::sleep(Duration::from_secs(5).saturating_sub(frozen.elapsed()));
    cluster.signal(side, SIGCONT);
    assert_eq!(knock.closed(), "retry");
    let woken = &cluster.nodes[side];
    let left = || woken.count("hotseat_room_sockets ") + woken.count("hotseat_rooms ");
    wait_for("the woken server to let go", || (left() == 0).then_some(()));
    // Whatever it has mailed is ahead of this.
    let console = party.console_at(cluster.address(side));
    console.taken(console.send(order(json!({"type": "speed", "on": false}))));
    assert_eq!(console.until(|_| true)["room"]["locked"], false);
    assert_eq!(cluster.leader(), 1 - side);
    assert_eq!(party.report_at(cluster.address(side)), report);
    play_out(&cluster, solo, party);
}

#[testing::needs(postgres, nginx)]
#[test]
fn the_leader_is_frozen_and_wakes_to_no_effect() {
    freeze("leader", |leader| leader);
}

#[testing::needs(postgres, nginx)]
#[test]
fn the_follower_is_frozen_and_wakes_to_no_effect() {
    freeze("follower", |leader| 1 - leader);
}

#[testing::needs(postgres, nginx)]
#[test]
fn the_servers_are_restarted_in_turn() {
    let mut cluster = Cluster::start();
    let (mut solo, mut party) = under_way(&cluster);
    for last in [false, true] {
        let side = cluster.leader();
        let stopped = cluster.signal(side, SIGTERM);
        party.answer_meanwhile();
        assert_eq!(cluster.nodes[side].server.talk.wait().status, Some(0));
        party.recover("stopping the leader", stopped);
        solo.play_on();
        if !last {
            party.ask();
        }
        cluster.restart(side);
    }
    play_out(&cluster, solo, party);
}

/// The database is taken away and brought back, in an open question.
fn outage(what: &str, solo: &mut Solo, party: &mut Party, away: impl Fn(), back: impl Fn()) {
    party.everyone().for_each(|link| link.state().reasons.clear());
    away();
    party.answer_meanwhile();
    solo.is_turned_away();
    for link in party.everyone() {
        wait_for("a word to retry", || link.state().reasons.first().cloned());
    }
    assert!(party.has_no_new_ack());
    back();
    party.recover(what, Instant::now());
    solo.play_on();
}

#[testing::needs(nginx, pg_ctl)]
#[test]
fn the_database_is_stopped_and_started() {
    let (nginx, pg_ctl) = (find("nginx").unwrap(), find("pg_ctl").unwrap());
    let database = Database::create(pg_ctl, &own_host());
    let cluster = Cluster::on(nginx, [&database.url; 2]);
    let (mut solo, mut party) = under_way(&cluster);
    outage("starting the database", &mut solo, &mut party, || database.stop(), || database.start());
    play_out(&cluster, solo, party);
}

#[testing::needs(postgres, nginx)]
#[test]
fn the_database_is_lost_to_the_leader_alone_and_then_freezes() {
    let (nginx, database) = (find("nginx").unwrap(), Postgres::fresh().unwrap());
    let relays = [(); 2].map(|()| Relay::to(&database));
    let cluster = Cluster::on(nginx, relays.each_ref().map(|(_, url)| &**url));
    let (mut solo, mut party) = under_way(&cluster);
    relays[cluster.leader()].0.set(Line::Cut);
    let cut = Instant::now();
    party.answer_meanwhile();
    party.recover("cutting the leader off from the database", cut);

    let set = |line| relays.iter().for_each(|(relay, _)| relay.set(line));
    set(Line::Open);
    party.ask();
    outage("thawing the database", &mut solo, &mut party, || set(Line::Frozen), || set(Line::Open));
    play_out(&cluster, solo, party);
}

#[testing::needs(postgres, nginx)]
#[test]
fn the_terminal_resumes_a_room_that_another_server_has_taken_over() {
    let mut cluster = Cluster::start();
    let (solo, mut party) = under_way(&cluster);
    let side = cluster.leader();
    let killed = cluster.signal(side, SIGKILL);
    party.answer_meanwhile();
    party.recover("killing the leader", killed);
    cluster.restart(side);
    party.ask();

    let mut host = cluster.nodes[side]
        .home
        .talk(&format!("host --resume {} --listen 127.0.0.1:0", party.code));
    host.prompt().has(&party.code).has("paused");
    party.all_see_it_paused();
    assert_eq!(cluster.counts("hotseat_rooms "), [0, 0]);
    let resumed = Instant::now();
    host.write("resume\n");
    party
        .phones
        .iter()
        .for_each(|phone| drop(phone.until(|view| view["scene"]["paused"] == false)));
    party.answer_meanwhile();
    party.recover("the host lifts the pause", resumed);
    party.play_one();
    assert_eq!(cluster.counts("hotseat_rooms "), [0, 0]);
    host.write("players\n");
    host.wait_until(|said| said.contains("Ann") && said.contains("Tom"));
    play_out(&cluster, solo, party);
}

#[testing::needs(postgres, nginx)]
#[test]
fn a_killed_followers_player_who_never_returns_is_away_and_a_living_ones_stays() {
    let mut cluster = Cluster::start();
    // Only the link of the server that started last is valid.
    cluster.nodes[0].server.owner_token = cluster.nodes[1].server.owner_token.clone();
    let room = Room::quiz(&cluster.nodes[0].server, 1);
    let (mut console, _ann) = (room.console(), room.player("Ann"));
    let _bob = room.at(&cluster.nodes[1].server).player("Bob");
    cluster.signal(1, SIGKILL);
    cluster.restart(1);
    let mut cat = room.at(&cluster.nodes[1].server).player("Cat");
    console.until(|view| view["tally"]["players"] == 3);
    let view = console.until(|view| view["tally"]["online"] == 2);
    assert_eq!(view["roster"]["seats"][1]["online"], false, "{view}");

    // By now Cat, too, has sent nothing for longer than a follower may be silent.
    thread::sleep(Duration::from_secs(4));
    assert_eq!(console.order("next")["tally"]["online"], 2);
    answer(&mut cat, 1, "right");
}
