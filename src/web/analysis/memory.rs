//! Bounds the memory of jobs that overlap.

use std::cell::Cell;
use std::rc::Rc;

/// The bytes that no job holds.
pub struct Budget(Rc<Cell<usize>>);

/// One job's part of a budget, which goes back when it is dropped.
pub struct Reservation {
    free: Rc<Cell<usize>>,
    bytes: usize,
}

impl Budget {
    pub fn new(bytes: usize) -> Self {
        Self(Rc::new(Cell::new(bytes)))
    }

    pub fn free(&self) -> usize {
        self.0.get()
    }

    /// Takes the bytes, if that leaves so many to `spare`.
    pub fn reserve(&self, bytes: usize, spare: usize) -> Option<Reservation> {
        self.0.set(self.free().checked_sub(bytes).filter(|&left| left >= spare)?);
        Some(Reservation { free: self.0.clone(), bytes })
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.free.update(|free| free + self.bytes);
    }
}
