//! Pictures at a phone's size. A whole room asks for one in the same instant, so each is made once.

use std::sync::Arc;
use std::time::{Duration, Instant};

use hashlink::LruCache;
use hotseat_content::bank::{self, Blob};
use hotseat_store::Store;
use parking_lot::Mutex;
use tokio::sync::OnceCell;

use crate::Server;
use crate::error::{Reply, not_found};

const KEPT: usize = 256;
/// After this it is looked up again, and so is not served once it has been deleted.
const FRESH: Duration = Duration::from_secs(30);
/// A file of no more bytes than this is sent as it is.
const SMALL: usize = 40_000;
/// One that is still larger than this, such as a clip, is not kept.
const LARGEST_KEPT: usize = 250_000;

/// `None` is a file that is too large to keep.
type Slot = Arc<OnceCell<Option<Blob>>>;

/// Each by its id, with when it was first asked for.
pub(crate) struct PhonePictures(Mutex<LruCache<String, (Instant, Slot)>>);

impl Default for PhonePictures {
    fn default() -> PhonePictures {
        PhonePictures(Mutex::new(LruCache::new(KEPT)))
    }
}

impl PhonePictures {
    pub(crate) fn clear(&self) {
        self.0.lock().clear();
    }

    fn slot(&self, id: &str) -> Slot {
        let mut slots = self.0.lock();
        if let Some((_, slot)) = slots.get(id).filter(|(made, _)| made.elapsed() < FRESH) {
            return Arc::clone(slot);
        }
        let slot = Slot::default();
        slots.insert(id.to_owned(), (Instant::now(), Arc::clone(&slot)));
        slot
    }

    /// What cannot be made smaller comes as it is.
    pub(crate) async fn get(&self, server: &Server, id: &str) -> Reply<Blob> {
        let (slot, mut made) = (self.slot(id), None);
        let make = async {
            let small = made.insert(shrunk(server, id).await?);
            Reply::Ok((small.bytes.len() <= LARGEST_KEPT).then(|| small.clone()))
        };
        match slot.get_or_try_init(|| make).await?.clone().or(made) {
            Some(picture) => Ok(picture),
            None => whole(&server.store, id).await,
        }
    }
}

pub(crate) async fn whole(store: &Store, id: &str) -> Reply<Blob> {
    hotseat_play::bank::media(store, id).await?.ok_or_else(not_found)
}

async fn shrunk(server: &Server, id: &str) -> Reply<Blob> {
    let file = whole(&server.store, id).await?;
    match server.limits.files.join() {
        Ok(ticket) if file.bytes.len() > SMALL && file.mime.starts_with("image/") => {
            ticket.run(move || bank::phone_picture(&file.bytes).unwrap_or(file)).await
        }
        _ => Ok(file),
    }
}
