//! What is slow to draw is drawn on first use and kept, for every thread.

use std::collections::BTreeMap;
use std::sync::{Arc, PoisonError, RwLock};

/// Nothing is ever dropped, so the keys must be few.
pub struct Cache<K, V>(RwLock<BTreeMap<K, Arc<V>>>);

impl<K: Ord, V> Cache<K, V> {
    pub const fn new() -> Self {
        Self(RwLock::new(BTreeMap::new()))
    }

    pub fn get(&self, key: K, draw: impl FnOnce() -> V) -> Arc<V> {
        if let Some(kept) = self.0.read().unwrap_or_else(PoisonError::into_inner).get(&key) {
            return Arc::clone(kept);
        }
        let drawn = Arc::new(draw());
        self.0.write().unwrap_or_else(PoisonError::into_inner).insert(key, Arc::clone(&drawn));
        drawn
    }
}
