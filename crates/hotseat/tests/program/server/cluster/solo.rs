//! One player with a game of each kind under way, through the balancer.

use std::thread;

use serde_json::{Value, json};

use super::super::client::{Browser, Reply, text};
use super::super::{PASSWORD, credentials, guess, pick, upload_bank};
use super::{Cluster, wait_for};

pub(super) struct Solo {
    pub(super) browser: Browser,
    pub(super) bank: String,
    games: [Value; 3],
}

/// Tries again after a 503, as the app does. Nothing was done, or the repeat would be refused.
#[track_caller]
pub(super) fn served(request: impl Fn() -> Reply) -> Reply {
    wait_for("a reply", || Some(request()).filter(|reply| reply.status != 503))
}

/// With `ending`, the move that comes nearest to winning; without, one that keeps the game going.
fn next_move(game: &Value, ending: bool) -> Value {
    let view = &game["view"];
    let bound = |name| text(&view["possible"][name]).parse::<i64>().unwrap();
    match &*text(&game["game"]) {
        "quiz" if view["reveal"].is_null() => pick(game, "right"),
        "cards" if view["shown"].is_null() => {
            json!({"type": "card", "number": view["inspection"]["card"]})
        }
        "number" if ending => guess(bound("low").midpoint(bound("high"))),
        "number" => guess(bound("low")),
        _ => json!({"type": "next"}),
    }
}

impl Solo {
    pub(super) fn start(cluster: &Cluster) -> Solo {
        let browser = Browser::to(&cluster.nginx.address);
        served(|| browser.post("profiles/me/account", credentials("Sol", PASSWORD))).ok();
        let bank = upload_bank(&browser, "mine");
        let games = [
            json!({"game": "quiz", "banks": [bank], "timer": 0}),
            json!({"game": "cards", "mode": "test", "rounds": 8}),
            json!({"game": "number", "range": "1, 1000000000"}),
        ];
        let games = games.map(|choices| served(|| browser.post("games", choices.clone())).ok());
        Solo { browser, bank, games }
    }

    fn play(&mut self, which: usize, ending: bool) {
        let game = &self.games[which];
        let after = served(|| self.browser.play(game, next_move(game, ending))).ok();
        assert_eq!(after["prompt"], game["prompt"].as_u64().unwrap() + 1);
        self.games[which] = after;
    }

    /// A move that can be made any number of times.
    pub(super) fn guess_again(&mut self) {
        self.play(2, false);
    }

    /// Two moves in each game.
    pub(super) fn play_on(&mut self) {
        [0, 0, 1, 1, 2, 2].into_iter().for_each(|which| self.play(which, false));
    }

    /// With the database away.
    pub(super) fn is_turned_away(&self) {
        // All at once, since a frozen database takes seconds to be given up.
        thread::scope(|scope| {
            for game in &self.games {
                let browser = self.browser.clone();
                let play = move || browser.play(game, next_move(game, false));
                scope.spawn(move || _ = play().fails(503, "unavailable").has("database"));
            }
            self.browser.get("/healthz").fails(503, "unavailable");
        });
    }

    pub(super) fn finish(mut self) {
        for which in 0..3 {
            while self.games[which]["finished"] == false {
                self.play(which, true);
            }
        }
        let number = &self.games[2]["view"]["result"]["score"];
        let scores = [number.clone(), 24.into(), 70_000_000.into()];
        assert_eq!(self.browser.listed("games", "/score"), scores);
    }
}
