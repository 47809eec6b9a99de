//! The weight of the first page, and how the server answers a crowd that plays on a fixed schedule.
//! `cargo bench --bench server -- PLAYERS SECONDS` changes the crowd.

#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod support;

use std::collections::BTreeSet;
use std::time::{Duration, Instant};
use std::{env, io};

use serde::Deserialize;
use serde_json::{Value, json};
use support::connection::Connection;
use support::server::{Server, spread, sync_times};
use support::{Data, heading, program, report, report_memory};
use tokio::task::JoinSet;

const SECOND: Duration = Duration::from_secs(1);

fn main() {
    let mut numbers = env::args().filter_map(|arg| arg.parse().ok().filter(|&count| count > 0));
    let (players, seconds) = (numbers.next().unwrap_or(1_000), numbers.next().unwrap_or(20));
    let data = Data::new();
    let server = Server::start(&data, "");
    let address = &server.address;

    first_page(address, "home");
    first_page(address, "join");
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(crowd(&data, &server, address, players, seconds));
}

fn first_page(address: &str, page: &str) {
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let fetch = |path: &str, encoding: &str| {
        let request = agent.get(format!("http://{address}{path}"));
        let (head, mut body) =
            request.header("accept-encoding", encoding).call().unwrap().into_parts();
        let head: usize = head.headers.iter().map(|(k, v)| k.as_str().len() + v.len() + 4).sum();
        (head, body.read_to_vec().unwrap())
    };
    let (mut paths, mut unread) = (BTreeSet::new(), vec!["/".to_owned()]);
    while let Some(path) = unread.pop() {
        if paths.insert(path.clone()) {
            unread.extend(loaded_at_once(
                &String::from_utf8_lossy(&fetch(&path, "identity").1),
                page,
            ));
        }
    }
    heading(&format!("The {page} page with gzip, in {} requests", paths.len() + 2), "100 KB");
    for lang in ["en", "ja", "hi"] {
        let more = [format!("/locales/{lang}.ftl"), "/api/v1/home".to_owned()];
        let replies = paths.iter().chain(&more).map(|path| fetch(path, "gzip"));
        let bytes: usize = replies.map(|(head, body)| head + body.len()).sum();
        report(lang, &format!("{:.1} KB", bytes as f64 / 1e3), bytes <= 100_000);
    }
}

/// The assets that a file names for a current browser. Of those that a script imports on demand, only the first page's.
fn loaded_at_once(source: &str, page: &str) -> Vec<String> {
    let pieces: Vec<&str> = source.split('"').collect();
    let loaded = pieces.windows(2).filter_map(|pair| {
        let name = pair[1].strip_prefix("/assets/").or(pair[1].strip_prefix("./"))?;
        let later = pair[0].ends_with("import(") && !name.starts_with(&format!("{page}-"));
        let is_for_older = pair[0].ends_with("data-old=");
        (name.contains('.') && !later && !is_for_older).then(|| format!("/assets/{name}"))
    });
    loaded.collect()
}

async fn crowd(data: &Data, server: &Server, address: &str, players: u32, seconds: u32) {
    let mut guests = Vec::new();
    for kind in ["quiz", "cards", "number"].into_iter().cycle().take(players as usize) {
        guests.push(Guest::arrive(address, kind).await.expect("a guest could not start"));
    }
    let (start, cpu_before) = (Instant::now() + SECOND / 10, server.cpu_time());
    let syncs = sync_times(data, start + SECOND * seconds);
    let play = |(guest, place): (Guest, u32)| guest.play(start + SECOND * place / players, seconds);
    let tallies = guests.into_iter().zip(0..).map(play).collect::<JoinSet<_>>().join_all().await;
    let elapsed = start.elapsed();
    let cpu = server.cpu_time().zip(cpu_before).map(|(after, before)| after - before);

    let moves: Vec<_> = tallies.iter().flat_map(|tally| tally.moves.clone()).collect();
    let starts: Vec<_> = tallies.iter().flat_map(|tally| tally.starts.clone()).collect();
    let errors: Vec<_> = tallies.iter().filter_map(|tally| tally.error.as_ref()).collect();
    heading(
        &format!("{players} guests, each making a move a second for {seconds} s"),
        "p99 under 50 ms from the scheduled time, no errors, and under 150 MB",
    );
    for (what, times) in [("moves", moves), ("new games", starts)] {
        let (what, (figure, p99)) = (format!("{} {what}", times.len()), spread(times));
        report(&what, &figure, p99 < Duration::from_millis(50));
    }
    report("guests stopped by an error", &errors.len().to_string(), errors.is_empty());
    errors.iter().take(3).for_each(|error| println!("    {error}"));
    report_memory("server's peak memory", program::peak_memory(&server.child), 150);
    if let Some(cpu) = cpu {
        let share = format!("{:.0}% of one core", 100.0 * cpu.div_duration_f64(elapsed));
        println!("  {:<28}{share:>32}", "server's CPU");
    }
    println!("  {:<28}{:>32}", "disk's sync time meanwhile", spread(syncs.join().unwrap()).0);
}

/// As much of a game as it takes to choose a move.
#[derive(Default, Deserialize)]
struct Game {
    id: String,
    prompt: u32,
    finished: bool,
    view: View,
}

#[derive(Default, Deserialize)]
struct View {
    phase: Option<String>,
    shown: Option<Value>,
    possible: Option<Value>,
}

#[derive(Default)]
struct Tally {
    moves: Vec<Duration>,
    starts: Vec<Duration>,
    error: Option<io::Error>,
}

struct Guest {
    connection: Connection,
    kind: &'static str,
    game: Game,
}

impl Guest {
    async fn arrive(address: &str, kind: &'static str) -> io::Result<Guest> {
        let connection = Connection::open(address, None).await?;
        let mut guest = Guest { connection, kind, game: Game::default() };
        guest.post("games", json!({"game": kind})).await?;
        Ok(guest)
    }

    /// A late reply does not put the schedule back: the moves behind it are counted as late too.
    async fn play(mut self, first: Instant, seconds: u32) -> Tally {
        let mut tally = Tally::default();
        let played = async {
            for due in (0..seconds).map(|second| first + SECOND * second) {
                tokio::time::sleep_until(due.into()).await;
                let turn = json!({"prompt": self.game.prompt, "move": self.choose()});
                self.post(&format!("games/{}/moves", self.game.id), turn).await?;
                tally.moves.push(due.elapsed());
                if self.game.finished {
                    let start = Instant::now();
                    self.post("games", json!({"game": self.kind})).await?;
                    tally.starts.push(start.elapsed());
                }
            }
            Ok(())
        };
        let error = played.await.err();
        Tally { error, ..tally }
    }

    fn choose(&self) -> Value {
        match &self.game.view {
            View { possible: Some(range), .. } => {
                let end = |name: &str| range[name].as_str().unwrap().parse::<i64>().unwrap();
                json!({"type": "guess", "number": end("low").midpoint(end("high")).to_string()})
            }
            View { phase: Some(phase), .. } if phase == "asking" => {
                json!({"type": "answer", "option": 0})
            }
            View { phase: None, shown: None, .. } => {
                json!({"type": "card", "number": self.game.prompt % 4 + 1})
            }
            _ => json!({"type": "next"}),
        }
    }

    async fn post(&mut self, path: &str, body: Value) -> io::Result<()> {
        self.game = self.connection.post(path, body).await?;
        Ok(())
    }
}
