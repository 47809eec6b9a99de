//! Homework that was read lately, so that a pupil's move does not read all its questions again.

use std::sync::Arc;

use hashlink::LruCache;
use hotseat_rules::homework::Homework;
use hotseat_store::StoredHomework;
use parking_lot::Mutex;

use crate::error::{Reply, not_found};
use crate::visit::Visit;

const CACHED: usize = 200;

/// Each by its id, with its version.
pub(crate) struct HomeworkCache(Mutex<LruCache<String, (i64, Arc<Homework>)>>);

impl Default for HomeworkCache {
    fn default() -> HomeworkCache {
        HomeworkCache(Mutex::new(LruCache::new(CACHED)))
    }
}

impl HomeworkCache {
    pub(crate) fn clear(&self) {
        self.0.lock().clear();
    }
}

impl Visit {
    /// At least as new as `stored`.
    pub(crate) async fn homework_body(&self, stored: &StoredHomework) -> Reply<Arc<Homework>> {
        let cache = &self.server.homework.0;
        if let Some((_, body)) = cache.lock().get(&stored.id).filter(|it| it.0 == stored.version) {
            return Ok(Arc::clone(body));
        }
        let body = Arc::new(self.store().homework_body(&stored.id).await?.ok_or_else(not_found)?);
        cache.lock().insert(stored.id.clone(), (stored.version, Arc::clone(&body)));
        Ok(body)
    }
}
