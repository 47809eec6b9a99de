//! The two promises: a released database still opens, and nothing is taken from the interface.
//! What was promised is in `tests/promises`.

mod description;
mod fixtures;
mod interface;
mod making;

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use flate2::read::GzDecoder;
use serde_json::Value;

use crate::support::Home;

const DATABASE: &str = "data/hotseat.db";

fn kept(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/promises").join(name)
}

/// A home for this program, or for the other release whose path is in `HOTSEAT_RELEASE`.
fn release() -> Home {
    std::env::var("HOTSEAT_RELEASE").map_or(Home::new(), |path| Home::new().running(&[&path]))
}

/// A home with the database of this schema version, and what its release said about it.
fn fixture(version: u32) -> (Home, Value) {
    let (home, mut bytes) = (Home::new(), Vec::new());
    let packed = File::open(kept(&format!("v{version}.db.gz"))).unwrap();
    GzDecoder::new(packed).read_to_end(&mut bytes).unwrap();
    home.write(DATABASE, bytes);
    let said = fs::read(kept(&format!("v{version}.json"))).unwrap();
    (home, serde_json::from_slice(&said).unwrap())
}

/// SQLite keeps its `user_version` at this place in the file.
fn schema_version(home: &Home) -> u32 {
    u32::from_be_bytes(fs::read(home.path(DATABASE)).unwrap()[60..64].try_into().unwrap())
}
