//! What keeps a few from taking the whole server.

use std::io::{Read, Write, read_to_string};
use std::net::TcpStream;

use serde_json::json;

use super::{PASSWORD, Server, credentials, in_database, upload_bank};
use crate::support::{Home, PATIENCE, Text, quiz};

#[test]
fn slow_uploads_keep_nobody_else_from_importing() {
    let server = Server::start(&Home::new());
    let (ann, file) = (server.account("Ann"), quiz::bank(1));
    let (start, rest) = file.split_at(10);
    let begin = |number| {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let (cookie, length) = (ann.cookie.borrow(), file.len());
        write!(
            stream,
            "POST /api/v1/banks/import?name=slow{number} HTTP/1.1\r\nHost: here\r\nCookie: {cookie}\r\n\
             Content-Length: {length}\r\nConnection: close\r\nExpect: 100-continue\r\n\r\n"
        )
        .unwrap();
        // "Continue" comes once the server has begun to read the file.
        stream.read_exact(&mut [0]).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        stream
    };
    let slow: Vec<_> = (0..12).map(begin).collect();
    upload_bank(&server.account("Bob"), "quick");
    for mut stream in slow {
        stream.write_all(rest.as_bytes()).unwrap();
        Text(read_to_string(&stream).unwrap()).has("200 OK");
    }
}

#[test]
fn accounts_and_decks_have_a_limit_for_the_whole_server() {
    let home = Home::new();
    let server = Server::start(&home);
    let ann = server.account("Ann");
    let count_to = |last| {
        format!("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {last})")
    };
    in_database(
        &home,
        &format!(
            "{} INSERT INTO players (id, realm, name, name_key, settings, last_seen_at)
             SELECT i, 'account', '', i, '', 0 FROM n;
             {} INSERT INTO documents SELECT i, '1', 'deck', i, '' FROM n",
            count_to(499_998),
            count_to(99_999)
        ),
    );
    server.account("Bob");
    let late = server.stranger();
    late.post("profiles/me/account", credentials("Cy", PASSWORD))
        .fails(403, "forbidden")
        .has("500");
    late.start(json!({"game": "number"}));
    let deck = |name: &str| ann.upload(&format!("decks?name={name}"), "red box\nblue dog\n");
    deck("last").ok();
    deck("last").ok();
    assert_eq!(deck("more").status, 413);
}
