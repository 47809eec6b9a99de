//! A room's log, and the lease that lets one server at a time add to it.
//!
//! Every write here is a single statement that checks the lease's epoch. So a frozen server holds
//! no lock, and when it wakes it can write nothing. Should it slip a page in while the next holder
//! is still reading, that one's first page is refused for its number, and it reads again.

use hotseat_rules::Millis;

use crate::clerk::Chore;
use crate::sql::{Pool, sql};
use crate::{Result, Store};

/// How long a lease lasts unless it is renewed.
pub const LEASE: Millis = 4_000;

#[derive(Clone, Debug)]
pub struct Lease {
    pub(crate) room: String,
    pub(crate) epoch: i64,
}

/// A room's lease, by the database's clock.
#[derive(Clone, Copy, Debug)]
pub struct Tenancy {
    pub now: Millis,
    pub until: Millis,
    /// When its last holder was last heard from.
    pub heard: Millis,
    /// Whether its last holder kept it, and did not give it up.
    pub held: bool,
    epoch: i64,
}

/// Two JSON arrays: the entries that were stored together, and the receipts for any mail.
pub struct Page {
    pub entries: String,
    pub receipts: String,
}

impl Store {
    pub(crate) fn clock(&self) -> &'static str {
        match self.pool {
            Pool::Sqlite(..) => "CAST(unixepoch('subsec') * 1000 AS BIGINT)",
            Pool::Postgres(..) => "CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)",
        }
    }

    /// `None` when the room is gone.
    pub async fn tenancy(&self, room: &str) -> Result<Option<Tenancy>> {
        let query = format!(
            "SELECT {}, leased_until, epoch, used_at FROM rooms WHERE id = $1",
            self.clock()
        );
        self.row(sql!(query, room), |row| {
            let (until, heard) = (row.get(1)?, row.get(3)?);
            let held = until - heard > LEASE / 2;
            Ok(Tenancy { now: row.get(0)?, until, heard, held, epoch: row.get(2)? })
        })
        .await
    }

    /// Takes the lease from the holder that was `seen`, lapsed or not. `None` if another was first.
    pub async fn take_lease(&self, room: &str, seen: Tenancy) -> Result<Option<Lease>> {
        let now = self.clock();
        let update = format!(
            "UPDATE rooms SET epoch = epoch + 1, leased_until = {now} + $3, used_at = {now}
             WHERE id = $1 AND epoch = $2"
        );
        let taken = self.write(vec![sql!(update, room, seen.epoch, LEASE)]).await? == [1];
        Ok(taken.then(|| Lease { room: room.to_owned(), epoch: seen.epoch + 1 }))
    }

    /// Has the lease last this much longer: 0 gives it up. False when it has gone to another.
    pub async fn renew(&self, lease: &Lease, millis: Millis) -> Result<bool> {
        self.have_done(lease, Chore::Renewal(millis)).await
    }

    /// For a server that starts on SQLite, where any holder is almost surely its own last run. One
    /// that is alive loses nothing unless its room is opened here before it next renews.
    pub async fn lapse_local_leases(&self) -> Result<()> {
        if let Pool::Sqlite(..) = self.pool {
            let now = self.clock();
            self.write(vec![sql!(format!(
                "UPDATE rooms SET leased_until = 0 WHERE leased_until > {now}"
            ))])
            .await?;
        }
        Ok(())
    }

    /// False, with nothing stored, when the lease has gone to another.
    pub async fn add_page(&self, lease: &Lease, number: u32, page: Page) -> Result<bool> {
        self.have_done(lease, Chore::Page(number, page)).await
    }

    pub async fn pages(&self, room: &str, first: u32) -> Result<Vec<Page>> {
        let query = "SELECT entries, receipts FROM room_pages WHERE room_id = $1 AND page >= $2 ORDER BY page";
        self.rows(sql!(query, room, first), |row| {
            Ok(Page { entries: row.get(0)?, receipts: row.get(1)? })
        })
        .await
    }

    pub async fn keep_report(&self, lease: &Lease, report: String) -> Result<()> {
        let update = "UPDATE rooms SET report = $3 WHERE id = $1 AND epoch = $2";
        self.write(vec![sql!(update, &lease.room, lease.epoch, report)]).await.map(drop)
    }
}
