//! A room's log, and the lease that lets one server at a time add to it.
//!
//! Every write here is a single statement that checks the lease's epoch. So a frozen server holds
//! no lock, and when it wakes it can write nothing. Should it slip a page in while the next holder
//! is still reading, that one's first page is refused for its number, and it reads again.

use hotseat_rules::Millis;

use crate::batch::Request;
use crate::database::Database;
use crate::sql::{Statement, sql};
use crate::writer::Origin;
use crate::{Notification, Result, Store};

/// How long a lease lasts unless it is renewed.
pub const LEASE: Millis = 4_000;

#[derive(Clone, Debug)]
pub struct Lease {
    pub(crate) room: String,
    pub(crate) epoch: i64,
}

/// A room's lease, by the database's clock.
#[derive(Clone, Copy, Debug)]
pub struct LeaseState {
    pub now: Millis,
    pub until: Millis,
    /// When the server that had the lease last was last heard from.
    pub heard: Millis,
    /// Whether that server stopped without giving the lease up.
    pub held: bool,
    /// How far the room's clock is known to have run, in the time of its log.
    pub ran_until: Millis,
    epoch: i64,
}

/// Two JSON arrays: the entries that were stored together, and the receipts for any mail.
pub struct Page {
    pub entries: String,
    pub receipts: String,
}

impl Store {
    fn clock(&self) -> &'static str {
        match self.database {
            Database::Sqlite(..) => "CAST(unixepoch('subsec') * 1000 AS BIGINT)",
            Database::Postgres(..) => {
                "CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)"
            }
        }
    }

    /// `None` when the room is gone.
    pub async fn lease_state(&self, room: &str) -> Result<Option<LeaseState>> {
        self.batchers.read_lease.ask(self, ReadLease(room.to_owned())).await
    }

    /// Takes the lease from the holder that was `seen`, lapsed or not. `None` if another was first.
    pub async fn take_lease(&self, room: &str, seen: LeaseState) -> Result<Option<Lease>> {
        let now = self.clock();
        let update = format!(
            "UPDATE rooms SET epoch = epoch + 1, leased_until = {now} + $3, used_at = {now}
             WHERE id = $1 AND epoch = $2"
        );
        let taken = self.write(vec![sql!(update, room, seen.epoch, LEASE)]).await? == [1];
        Ok(taken.then(|| Lease { room: room.to_owned(), epoch: seen.epoch + 1 }))
    }

    /// Has the lease last this much longer: 0 gives it up. False when it has gone to another. A holder
    /// that is running the room's clock says how far it has got.
    pub async fn renew(
        &self,
        lease: &Lease,
        millis: Millis,
        ran_until: Option<Millis>,
    ) -> Result<bool> {
        self.batchers.renew.ask(self, Renew(lease.clone(), millis, ran_until)).await
    }

    /// For a server that starts on SQLite, where any holder is almost surely its own last run. One
    /// that is alive loses nothing unless its room is opened here before it next renews.
    pub async fn lapse_local_leases(&self) -> Result<()> {
        if let Database::Sqlite(..) = self.database {
            let now = self.clock();
            self.write(vec![sql!(format!(
                "UPDATE rooms SET leased_until = 0 WHERE leased_until > {now}"
            ))])
            .await?;
        }
        Ok(())
    }

    /// False, with nothing stored, when the lease has gone to another.
    pub async fn add_page(
        &self,
        lease: &Lease,
        number: u32,
        page: Page,
        facts: Option<String>,
    ) -> Result<bool> {
        self.batchers.add_page.ask(self, AddPage(lease.clone(), number, page, facts)).await
    }

    /// The pages from this one on, when they are few.
    pub async fn pages(&self, room: &str, first: u32) -> Result<Vec<Page>> {
        self.batchers.read.ask(self, Read(room.to_owned(), first)).await
    }

    /// The same, when they may be so many as to hold up other rooms' few.
    pub(crate) async fn pages_alone(&self, room: &str, first: u32) -> Result<Vec<Page>> {
        Ok(Read::run(self, &[Read(room.to_owned(), first)]).await?.into_iter().flatten().collect())
    }
}

/// Joins the table `v` of rooms and epochs to those of the rooms that are still so leased.
pub(crate) const LEASED: &str = "rooms.id = v.column1 AND rooms.epoch = v.column2";

impl Store {
    /// Runs a write of a row for each request, and says whose was written. Only when some were, and
    /// some not, does it need `proof`: a query that has a row if that request's is there.
    async fn write_each<E>(
        &self,
        write: Statement,
        requests: &[E],
        proof: impl Fn(&E) -> Statement,
    ) -> Result<Vec<bool>> {
        let count = self.writer.write(vec![write], Origin::Batch).await?[0] as usize;
        let mut written = vec![count > 0; requests.len()];
        if (1..requests.len()).contains(&count) {
            for (written, request) in written.iter_mut().zip(requests) {
                *written = self.row(proof(request), |_| Ok(())).await?.is_some();
            }
        }
        Ok(written)
    }
}

pub(crate) struct AddPage(Lease, u32, Page, Option<String>);

impl Request for AddPage {
    type Answer = bool;

    async fn run(store: &Store, requests: &[AddPage]) -> Result<Vec<bool>> {
        let mut insert = sql!("");
        let rows = insert.bind_rows(requests.iter().map(|AddPage(lease, number, page, facts)| {
            [
                (&lease.room).into(),
                lease.epoch.into(),
                (*number).into(),
                (&page.entries).into(),
                (&page.receipts).into(),
                facts.as_deref().into(),
            ]
        }));
        insert.text = format!(
            "INSERT INTO room_pages (room_id, page, entries, receipts, facts)
             SELECT v.column1, v.column3, v.column4, v.column5, v.column6
             FROM ({rows}) AS v CROSS JOIN rooms
             WHERE {LEASED} ON CONFLICT (room_id, page) DO NOTHING"
        )
        .into();
        let proof = |AddPage(lease, number, page, _): &AddPage| {
            let query = "SELECT 1 FROM room_pages
                         WHERE room_id = $1 AND page = $2 AND entries = $3 AND receipts = $4";
            sql!(query, &lease.room, *number, &page.entries, &page.receipts)
        };
        let added = store.write_each(insert, requests, proof).await?;
        store.notify(requests.iter().map(|AddPage(lease, ..)| &lease.room), Notification::Page);
        Ok(added)
    }
}

pub(crate) struct Renew(Lease, Millis, Option<Millis>);

impl Request for Renew {
    type Answer = bool;

    async fn run(store: &Store, requests: &[Renew]) -> Result<Vec<bool>> {
        let (mut update, now) = (sql!(""), store.clock());
        let row = |Renew(lease, millis, ran_until): &Renew| {
            [(&lease.room).into(), lease.epoch.into(), (*millis).into(), (*ran_until).into()]
        };
        let rows = update.bind_rows(requests.iter().map(row));
        update.text = format!(
            "UPDATE rooms SET leased_until = {now} + v.column3, used_at = {now},
                ran_until = coalesce(v.column4, ran_until)
             FROM ({rows}) AS v WHERE {LEASED}"
        )
        .into();
        let proof = |Renew(lease, ..): &Renew| {
            sql!("SELECT 1 FROM rooms WHERE id = $1 AND epoch = $2", &lease.room, lease.epoch)
        };
        store.write_each(update, requests, proof).await
    }
}

pub(crate) struct ReadLease(String);

impl Request for ReadLease {
    type Answer = Option<LeaseState>;

    async fn run(store: &Store, requests: &[ReadLease]) -> Result<Vec<Option<LeaseState>>> {
        let (mut query, now) = (sql!(""), store.clock());
        let ids = query.bind_all(requests.iter().map(|ReadLease(room)| room.into()));
        query.text = format!(
            "SELECT {now}, leased_until, epoch, used_at, id, ran_until FROM rooms WHERE id IN ({ids})"
        )
        .into();
        let found = store.rows(query, |row| {
            let (until, heard) = (row.get(1)?, row.get(3)?);
            let held = until - heard > LEASE / 2;
            Ok((
                row.get::<String>(4)?,
                LeaseState {
                    now: row.get(0)?,
                    until,
                    heard,
                    held,
                    ran_until: row.get(5)?,
                    epoch: row.get(2)?,
                },
            ))
        });
        let found = found.await?;
        let lease_state = |ReadLease(room): &ReadLease| {
            found.iter().find(|(id, _)| id == room).map(|(_, lease_state)| *lease_state)
        };
        Ok(requests.iter().map(lease_state).collect())
    }
}

/// A room's pages, from this one on.
pub(crate) struct Read(String, u32);

impl Request for Read {
    type Answer = Vec<Page>;

    async fn run(store: &Store, requests: &[Read]) -> Result<Vec<Vec<Page>>> {
        // As a join, PostgreSQL would expect a third of each log, and read the whole table.
        let mut query = sql!("");
        let select = |(index, Read(room, first)): (usize, &Read)| {
            let (room, first) = (query.bind_all([room.into()]), query.bind_all([(*first).into()]));
            format!(
                "SELECT CAST({index} AS BIGINT), page, entries, receipts FROM room_pages
                 WHERE room_id = {room} AND page >= {first}"
            )
        };
        let selects: Vec<String> = requests.iter().enumerate().map(select).collect();
        query.text = selects.join(" UNION ALL ").into();
        let found = store.rows(query, |row| {
            Ok((
                (row.get::<i64>(0)?, row.get::<i64>(1)?),
                Page { entries: row.get(2)?, receipts: row.get(3)? },
            ))
        });
        let mut found = found.await?;
        found.sort_by_key(|(place, _)| *place);
        let mut pages: Vec<Vec<Page>> = requests.iter().map(|_| Vec::new()).collect();
        found.into_iter().for_each(|((index, _), page)| pages[index as usize].push(page));
        Ok(pages)
    }
}
