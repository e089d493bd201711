//! Bounds the memory of jobs that overlap. A job waits for its whole table, since a smaller one
//! would change what an analysis finds.

use std::cell::Cell;
use std::rc::Rc;

/// The bytes that no job holds.
pub struct Budget(Rc<Cell<usize>>);

/// One job's part of a budget, which goes back when it is dropped.
pub struct Claim {
    free: Rc<Cell<usize>>,
    bytes: usize,
    granted: bool,
}

impl Budget {
    pub fn new(bytes: usize) -> Self {
        Self(Rc::new(Cell::new(bytes)))
    }

    /// A claim that holds nothing until it is [acquired](Claim::acquire).
    pub fn claim(&self, bytes: usize) -> Claim {
        Claim { free: self.0.clone(), bytes, granted: false }
    }
}

impl Claim {
    /// Takes the bytes if they are free, and returns whether it holds them.
    pub fn acquire(&mut self) -> bool {
        if !self.granted && self.bytes <= self.free.get() {
            self.free.update(|free| free - self.bytes);
            self.granted = true;
        }
        self.granted
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if self.granted {
            self.free.update(|free| free + self.bytes);
        }
    }
}
