//! What every request and reply passes through.

use std::{env, fs, thread};

use serde_json::{Value, json};

use super::{PASSWORD, Server, credentials};
use crate::support::Home;

#[test]
fn the_cookie_is_out_of_scripts_reach_and_secure_behind_https() {
    let server = Server::start(&Home::new());
    let cookie =
        |browser: super::Browser| browser.post("profiles", Value::Null).header("set-cookie");
    cookie(server.stranger()).has("; HttpOnly").has("; SameSite=Lax").lacks("Secure");
    cookie(server.stranger().with("x-forwarded-proto", "https")).has("; Secure");
    cookie(server.stranger().with("forwarded", "for=unknown;proto=https")).has("; Secure");
    server.stranger().get("home").header("set-cookie").lacks("hotseat");
}

#[test]
fn a_client_whose_body_is_refused_unread_is_told_not_to_reuse_its_connection() {
    let server = Server::start(&Home::new());
    let elsewhere = server.stranger().with("origin", "http://other.example");
    elsewhere.post("games", json!({"game": "number"})).header("connection").has("close");
    server.stranger().post("games", json!({"game": "number"})).header("connection").lacks("close");
}

#[test]
fn writes_from_another_site_are_refused() {
    let server = Server::start(&Home::new());
    let ann = server.account("Ann");
    for (header, value) in [
        ("origin", "http://other.example"),
        ("origin", "null"),
        ("sec-fetch-site", "cross-site"),
        ("sec-fetch-site", "same-site"),
    ] {
        ann.with(header, value).delete("profiles/me").fails(403, "forbidden");
        ann.with(header, value).get("profiles/me").ok();
    }
    ann.raw("POST", "games", "text/plain", br#"{"game": "quiz"}"#).fails(400, "bad_request");
    for own in [
        ann.with("origin", &format!("http://{}", server.address)),
        ann.with("origin", "http://quiz.example").with("x-forwarded-host", "quiz.example"),
        ann.with("sec-fetch-site", "same-origin"),
    ] {
        own.start(json!({"game": "number"}));
    }
}

#[test]
fn the_app_is_served_compressed_and_every_page_is_under_a_strict_policy() {
    let server = Server::start(&Home::new());
    let browser = server.stranger();
    for (path, status) in [("/", 200), ("/some/page", 200), ("/healthz", 200), ("nothing", 404)] {
        let reply = browser.get(path);
        assert_eq!(reply.status, status, "{path}");
        let policy = reply.header("content-security-policy");
        policy.has("default-src 'self'").has("frame-ancestors 'none'").lacks("unsafe").lacks("*");
        reply.header("x-content-type-options").has("nosniff");
    }
    let policy =
        |host| browser.with("x-forwarded-host", host).get("/").header("content-security-policy");
    policy("quiz.test:8080").has("connect-src 'self' ws://quiz.test:8080 wss://quiz.test:8080");
    policy("a; script-src *").lacks("connect-src").lacks("*");
    let page = browser.with("accept-encoding", "gzip").get("/");
    page.header("content-encoding").has("gzip");
    assert_eq!(browser.with("if-none-match", &page.header("etag")).get("/").status, 304);
}

#[test]
fn every_error_has_the_one_shape_and_the_requests_language() {
    let server = Server::start(&Home::new());
    for (lang, script) in [("en-GB", 'a'..='z'), ("fr, ja;q=0.8", 'ぁ'..='ん'), ("hi", 'अ'..='ह')]
    {
        let browser = server.stranger().with("accept-language", lang);
        let huge = json!({"game": "number", "range": "1".repeat(9_000_000)});
        for (reply, status, code) in [
            (browser.get("profiles/me"), 401, "unauthorized"),
            (browser.get("nothing"), 404, "not_found"),
            (browser.delete("home"), 405, "method_not_allowed"),
            (browser.get("banks?limit=-1"), 400, "bad_request"),
            (browser.get("games/%FF"), 400, "bad_request"),
            (browser.raw("POST", "games", "application/json", b"{"), 400, "bad_request"),
            (browser.post("games", json!({"game": "chess"})), 400, "bad_request"),
            (browser.post("games", huge), 413, "too_large"),
            (browser.post("games", json!({"game": "cards", "rounds": 0})), 422, "refused"),
        ] {
            let message = reply.fails(status, code);
            assert!(message.chars().any(|letter| script.contains(&letter)), "{lang}: {message:?}");
        }
    }
}

#[test]
fn wrong_passwords_are_slowed_for_that_name_alone() {
    let server = Server::start(&Home::new());
    server.account("Bob");
    let browser = server.stranger().with("accept-language", "ja");
    let mut tries = (0..40).map(|_| browser.post("sessions", credentials("Ann", "a guess")));
    let slowed = tries.find(|reply| reply.status != 401).unwrap();
    slowed.fails(429, "rate_limited").has(&slowed.header("retry-after")).has("秒");
    browser.post("sessions", credentials("Bob", PASSWORD)).ok();
}

#[test]
fn three_hundred_behind_one_address_start_at_once() {
    let server = Server::start(&Home::new());
    thread::scope(|scope| {
        for _ in 0..300 {
            let pupil = server.stranger();
            scope.spawn(move || {
                let game = pupil.start(json!({"game": "quiz", "timer": 0}));
                let answered = pupil.play(&game, json!({"type": "answer", "option": 0})).ok();
                assert_eq!(answered["view"]["reveal"]["chosen"], 0);
            });
        }
    });
}

#[test]
fn the_description_that_the_browser_app_is_built_from_is_the_one_served() {
    let served = Server::start(&Home::new()).stranger().get("openapi.json");
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/openapi.json");
    if env::var_os("UPDATE_OPENAPI").is_some() {
        fs::write(file, &*served.body).unwrap();
    }
    assert!(
        served.ok() == serde_json::from_slice::<Value>(&fs::read(file).unwrap()).unwrap(),
        "web/openapi.json is out of date. Run `UPDATE_OPENAPI=1 cargo test --test program \
         description`, and then `npm run types` in web/."
    );
}
