use hotseat_rules::Millis;
use hotseat_store::lifetime::DAY;
use hotseat_store::{Error, LEASE, Lease, Location, Page, Store, StoredRoom};

use crate::members::guest;
use crate::on_each_store;

async fn room(store: &Store, code: &str, host: Option<&str>, at: Millis) -> StoredRoom {
    let id = store.reserve_room(at).await.unwrap();
    let host = host.map(str::to_owned);
    let room = StoredRoom { id, code: code.to_owned(), host, opened_at: at, used_at: at };
    store.add_room(&room, "{}", "facts", "first").await.unwrap();
    room
}

async fn seize(store: &Store, room: &str) -> Lease {
    let seen = store.lease_state(room).await.unwrap().unwrap();
    store.take_lease(room, seen).await.unwrap().unwrap()
}

async fn add(store: &Store, lease: &Lease, number: u32, entries: &str) -> bool {
    let page = Page { entries: entries.to_owned(), receipts: "[]".to_owned() };
    store.add_page(lease, number, page, None).await.unwrap()
}

async fn log(store: &Store, room: &str) -> Vec<String> {
    store.pages(room, 0).await.unwrap().into_iter().map(|page| page.entries).collect()
}

#[tokio::test]
async fn of_two_who_saw_a_lease_free_one_gets_it_until_it_is_let_go() {
    on_each_store(async |store| {
        let id = room(store, "BCDFGH", None, 1).await.id;
        let lease_state = async || store.lease_state(&id).await.unwrap().unwrap();
        let free = lease_state().await;
        assert!(free.until <= free.now);
        let taken = tokio::join!(store.take_lease(&id, free), store.take_lease(&id, free));
        let lease = taken.0.unwrap().xor(taken.1.unwrap()).unwrap();
        assert!(lease_state().await.until >= free.now + LEASE);
        assert!(store.renew(&lease, 3_600_000, None).await.unwrap());
        assert!(lease_state().await.until >= free.now + 3_600_000);
        assert!(store.renew(&lease, 0, None).await.unwrap());
        let freed = lease_state().await;
        assert!(freed.until <= freed.now);
    })
    .await;
}

#[tokio::test]
async fn a_stale_lease_adds_no_page_takes_no_mail_and_keeps_no_checkpoint() {
    on_each_store(async |store| {
        let id = room(store, "BCDFGH", None, 1).await.id;
        let old = seize(store, &id).await;
        assert!(add(store, &old, 1, "old").await);
        let new = seize(store, &id).await;
        store.post(&id, "mail".to_owned()).await.unwrap();

        assert!(!add(store, &old, 2, "late").await);
        assert!(store.collect(&old).await.unwrap().is_empty());
        assert!(!store.renew(&old, 0, None).await.unwrap());
        store.keep_checkpoint(&old, 2, "late".to_owned()).await.unwrap();
        assert_eq!(store.saved_room(&id).await.unwrap().checkpoint, "first");

        assert!(!add(store, &new, 1, "over the old").await);
        assert!(add(store, &new, 2, "new").await);
        assert_eq!(log(store, &id).await, ["[]", "old", "new"]);
        assert_eq!(store.collect(&new).await.unwrap(), ["mail"]);
        store.keep_checkpoint(&new, 2, "second".to_owned()).await.unwrap();
        let saved = store.saved_room(&id).await.unwrap();
        assert_eq!((&*saved.checkpoint, saved.pages.len(), saved.next_page), ("second", 1, 3));
        assert_eq!(saved.earlier_facts, ["facts"]);
    })
    .await;
}

#[tokio::test]
async fn among_rooms_that_write_together_only_the_stale_ones_are_refused() {
    on_each_store(async |store| {
        let mut rooms = Vec::new();
        for number in 0..70 {
            let id = room(store, &number.to_string(), None, 1).await.id;
            let (lease, stale) = (seize(store, &id).await, number % 9 == 0);
            if stale {
                seize(store, &id).await;
            }
            rooms.push((id, lease, stale));
        }
        let mut writes = tokio::task::JoinSet::new();
        for (id, lease, stale) in rooms {
            let store = store.clone();
            writes.spawn(async move {
                let done =
                    tokio::join!(add(&store, &lease, 1, &id), store.renew(&lease, LEASE, None));
                assert_eq!((done.0, done.1.unwrap()), (!stale, !stale));
                assert_eq!(log(&store, &id).await, ["[]", &id][..if stale { 1 } else { 2 }]);
            });
        }
        writes.join_all().await;
    })
    .await;
}

#[tokio::test]
async fn mail_is_collected_once_in_order_by_its_own_room() {
    on_each_store(async |store| {
        let (ours, theirs) =
            (room(store, "B", None, 1).await.id, room(store, "C", None, 1).await.id);
        let letters: Vec<String> = (0..30).map(|number| number.to_string()).collect();
        for letter in &letters {
            store.post(&ours, letter.clone()).await.unwrap();
        }
        store.post(&theirs, "theirs".to_owned()).await.unwrap();
        let lease = seize(store, &ours).await;
        assert_eq!(store.collect(&lease).await.unwrap(), letters);
        assert!(store.collect(&lease).await.unwrap().is_empty());
        assert_eq!(store.collect(&seize(store, &theirs).await).await.unwrap(), ["theirs"]);
    })
    .await;
}

#[tokio::test]
async fn a_code_names_one_room_and_a_removed_room_takes_its_log_and_consoles_along() {
    on_each_store(async |store| {
        let first = room(store, "BCDFGH", None, 1).await;
        let twin = StoredRoom { id: store.reserve_room(2).await.unwrap(), ..first.clone() };
        assert!(matches!(store.add_room(&twin, "{}", "", "").await, Err(Error::Conflict)));
        store.add_console(&first.id, "token").await.unwrap();
        assert_eq!(store.room_by_console("BCDFGH", "token").await.unwrap(), Some(first.clone()));

        let lease = seize(store, &first.id).await;
        store.remove_room(&first.id).await.unwrap();
        assert!(
            !add(store, &lease, 1, "late").await
                && !store.renew(&lease, LEASE, None).await.unwrap()
        );
        assert!(log(store, &first.id).await.is_empty());
        store.add_room(&twin, "{}", "", "").await.unwrap();
        assert_eq!(store.room_by_console("BCDFGH", "token").await.unwrap(), None);
    })
    .await;
}

#[tokio::test]
async fn unused_rooms_expire_but_not_the_owners_nor_with_a_guest_whose_room_is_in_use() {
    on_each_store(async |store| {
        for (name, seen) in [("here", 199), ("away", 1), ("gone", 1), ("laptop", 1)] {
            guest(store, name, seen * DAY).await;
        }
        store.keep_member("laptop").await.unwrap();
        let rooms = [
            (None, 1, true),
            (Some("here"), 1, false),
            (Some("here"), 21, true),
            (Some("away"), 171, true),
            (Some("gone"), 169, false),
            (Some("laptop"), 1, true),
        ];
        for (code, (host, used, _)) in rooms.into_iter().enumerate() {
            room(store, &code.to_string(), host, used * DAY).await;
        }
        store.expire(200 * DAY).await.unwrap();
        for (code, (.., kept)) in rooms.into_iter().enumerate() {
            assert_eq!(store.room(&code.to_string()).await.unwrap().is_some(), kept, "{code}");
        }
    })
    .await;
}

#[tokio::test]
async fn a_long_night_keeps_its_journal_short() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&Location::Sqlite(folder.path().join("night.db"))).await.unwrap();
    let id = room(&store, "BCDFGH", None, 1).await.id;
    let (lease, entries) = (seize(&store, &id).await, "x".repeat(100_000));
    for number in 1..=120 {
        assert!(add(&store, &lease, number, &entries).await);
    }
    // Twelve megabytes were written, and the file never shrinks while it is open.
    let journal = std::fs::metadata(folder.path().join("night.db-wal")).unwrap().len();
    assert!(journal < 5_000_000, "{journal}");
    assert_eq!(log(&store, &id).await.iter().filter(|page| **page == entries).count(), 120);
}

#[tokio::test]
async fn a_removed_room_is_in_no_file_though_its_removal_brought_on_a_checkpoint() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&Location::Sqlite(folder.path().join("night.db"))).await.unwrap();
    let id = room(&store, "BCDFGH", None, 1).await.id;
    let lease = seize(&store, &id).await;
    // Overwriting these takes over 1,000 pages. The last stays in the journal, beyond them.
    assert!(add(&store, &lease, 1, &"Annabel ".repeat(600_000)).await);
    assert!(add(&store, &lease, 2, &"Annabel ".repeat(1_000)).await);
    store.remove_room(&id).await.unwrap();
    for file in ["night.db", "night.db-wal"] {
        let bytes = std::fs::read(folder.path().join(file)).unwrap();
        assert!(!bytes.windows(7).any(|text| text == b"Annabel"), "{file}");
    }
}
