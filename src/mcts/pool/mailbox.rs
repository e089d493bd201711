//! Brings finished batches back to the tree's thread. A channel would add 8 KB to a download.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Condvar, Mutex, PoisonError};

/// Any thread may post, and one may take.
pub(super) struct Mailbox<T> {
    items: Mutex<Vec<T>>,
    /// The number of items, which can be read without the lock.
    count: AtomicUsize,
    posted: Condvar,
    /// Waking costs a system call, so it is done only for a taker that waits.
    waiting: AtomicBool,
}

impl<T> Mailbox<T> {
    pub fn new() -> Self {
        let (items, count, posted, waiting) = Default::default();
        Self { items, count, posted, waiting }
    }

    pub fn has_mail(&self) -> bool {
        self.count.load(Relaxed) > 0
    }

    pub fn post(&self, item: T) {
        let mut items = self.items.lock().unwrap_or_else(PoisonError::into_inner);
        items.push(item);
        self.count.store(items.len(), Relaxed);
        if self.waiting.swap(false, Relaxed) {
            self.posted.notify_one();
        }
    }

    /// Waits for an item if there is none.
    pub fn take(&self) -> T {
        let mut items = self.items.lock().unwrap_or_else(PoisonError::into_inner);
        loop {
            if let Some(item) = items.pop() {
                self.count.store(items.len(), Relaxed);
                return item;
            }
            self.waiting.store(true, Relaxed);
            items = self.posted.wait(items).unwrap_or_else(PoisonError::into_inner);
        }
    }
}
