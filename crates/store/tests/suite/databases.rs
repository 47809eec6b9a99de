//! Scratch databases, and damage to do to them. The program's tests use this file too.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Once;
use std::{env, fs, thread};

use sqlx::{AssertSqlSafe, Connection, PgConnection};

const VARIABLE: &str = "HOTSEAT_TEST_POSTGRES";

/// An empty database on the test server. It is dropped with this value.
pub(crate) struct Postgres {
    pub(crate) url: String,
    server: String,
    name: String,
}

impl Postgres {
    /// `None` when there is no server.
    pub(crate) fn fresh() -> Option<Postgres> {
        let Some(server) = env::var(VARIABLE).ok().filter(|url| !url.is_empty()) else {
            static NOTICE: Once = Once::new();
            // Unlike `eprintln!`, this is shown when the test passes.
            let notice = || writeln!(io::stderr(), "Skipping PostgreSQL: {VARIABLE} is not set.");
            NOTICE.call_once(|| notice().unwrap());
            return None;
        };
        let name = format!("hotseat_test_{}", hotseat_store::new_id());
        on_postgres(&server, &format!("CREATE DATABASE {name}"));
        let url = format!("{server}{}dbname={name}", if server.contains('?') { '&' } else { '?' });
        Some(Postgres { url, server, name })
    }

    pub(crate) fn execute(&self, script: &str) {
        on_postgres(&self.url, script);
    }

    /// As on a standby server, for connections made from now on.
    pub(crate) fn make_read_only(&self) {
        let name = &self.name;
        self.execute(&format!("ALTER DATABASE {name} SET default_transaction_read_only = on"));
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        on_postgres(&self.server, &format!("DROP DATABASE {} WITH (FORCE)", self.name));
    }
}

fn on_postgres(url: &str, script: &str) {
    finish(async {
        let mut connection = PgConnection::connect(url).await?;
        sqlx::raw_sql(AssertSqlSafe(script)).execute(&mut connection).await?;
        connection.close().await
    });
}

pub(crate) fn on_sqlite(path: &Path, script: &str) {
    rusqlite::Connection::open(path).unwrap().execute_batch(script).unwrap();
}

/// On a thread of its own, since the caller may be inside a runtime or not.
fn finish(work: impl Future<Output = sqlx::Result<()>> + Send) {
    let runtime = || tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    thread::scope(|scope| scope.spawn(|| runtime().block_on(work)).join().unwrap()).unwrap();
}

/// A word for what is wrong, and a way to bring it about in a sound SQLite file.
pub(crate) type Fault = (&'static str, fn(&Path));

pub(crate) const FAULTS: [Fault; 7] = [
    ("damaged", |path| fs::write(path, "Shopping: milk, eggs, bread.\n".repeat(50)).unwrap()),
    ("damaged", |path| edit(path, |bytes| bytes.truncate(bytes.len() / 2))),
    ("damaged", |path| edit(path, |bytes| bytes[4096..12_288].fill(0xA5))),
    ("damaged", |path| edit(path, |bytes| bytes[100..4096].fill(0))),
    ("newer", |path| on_sqlite(path, "PRAGMA user_version = 9999")),
    ("another program", |path| {
        fs::remove_file(path).unwrap();
        on_sqlite(path, "CREATE TABLE recipes (name TEXT); INSERT INTO recipes VALUES ('dal')");
    }),
    ("read-only", make_read_only),
];

fn edit(path: &Path, change: impl Fn(&mut Vec<u8>)) {
    let mut bytes = fs::read(path).unwrap();
    change(&mut bytes);
    fs::write(path, bytes).unwrap();
}

pub(crate) fn make_read_only(path: &Path) {
    let mut permissions = fs::metadata(path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
}
