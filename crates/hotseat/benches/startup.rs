//! How soon the program is ready, in how much memory, and whether stored games slow it.

#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod support;

use std::time::Duration;

use support::{Data, against, heading, medians, millis, report, report_memory};

const ROUNDS: usize = 31;
const MENU: &str = "";
const QUIZ: &str = "quiz --player Ann";

fn main() {
    first_prompts();
    let many = with_games(100_000);
    growth(&with_games(100), &many);
    memory(&many);
}

fn first_prompts() {
    let data = with_games(100);
    let [version, menu, quiz, first_use] = medians(
        ROUNDS,
        [
            &|| data.run("--version"),
            &|| data.first_prompt(MENU),
            &|| data.first_prompt(QUIZ),
            &|| Data::new().first_prompt(MENU),
        ],
    );
    let target = (version * 3).max(Duration::from_millis(15));
    heading(
        &format!("The first prompt, median of {ROUNDS}"),
        &format!("3× --version ({}), or 15 ms if that is more", millis(version)),
    );
    for (what, time) in
        [("menu", menu), ("quiz's first question", quiz), ("menu, on first use", first_use)]
    {
        report(what, &against(time, version), time <= target);
    }
}

fn memory(data: &Data) {
    heading("Peak resident memory at the first prompt, with 100,000 games", "under 20 MB");
    for (what, args) in [("menu", MENU), ("quiz's first question", QUIZ)] {
        report_memory(what, data.peak_memory(args), 20);
    }
}

fn growth(few: &Data, many: &Data) {
    heading(&format!("100 stored games against 100,000, median of {ROUNDS}"), "at most 2×");
    let compare = |what, measure: &dyn Fn(&Data) -> Duration| {
        let [few, many] = medians(ROUNDS, [&|| measure(few), &|| measure(many)]);
        report(what, &format!("{} → {}", millis(few), against(many, few)), many <= few * 2);
    };
    compare("menu", &|data| data.first_prompt(MENU));
    compare("scores quiz", &|data| data.run("scores quiz"));
    // Last, because every run stores one more game.
    compare("quiz's first question", &|data| data.first_prompt(QUIZ));
}

/// One game is really played, and copied with other scores and times: all by one player on one
/// board, which is the hardest case. The copies leave out the entry that holds the questions
/// dealt, which would take gigabytes.
fn with_games(count: u32) -> Data {
    let data = Data::new();
    data.run(QUIZ);
    let copy = format!(
        "WITH RECURSIVE copies (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < {count})
         INSERT INTO games (id, player_id, kind, board_id, ranked, started_at, finished_at, score,
             tiebreak, summary)
         SELECT printf('%032x', n), player_id, kind, board_id, ranked, started_at - n * 60000,
             finished_at - n * 60000, n * 7919 % 16 * 1000, tiebreak, summary
         FROM copies, games;
         INSERT OR IGNORE INTO moves (game_id, seq, entry)
         SELECT games.id, seq, entry FROM games, moves WHERE seq > 0"
    );
    rusqlite::Connection::open(data.path("hotseat.db")).unwrap().execute_batch(&copy).unwrap();
    data
}
