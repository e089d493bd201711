//! Storage for tree nodes, within a budget that all of an engine's trees share.
//!
//! Nodes live in pages of one size, so the heap does not fragment and growing copies nothing.

use std::ops::{Index, IndexMut};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const PAGE: usize = 1024;

/// The bytes that an engine's trees may take.
#[derive(Clone)]
pub(super) struct Memory {
    used: Arc<AtomicUsize>,
    total: usize,
}

impl Memory {
    pub fn new(total: usize) -> Self {
        Self { used: Arc::default(), total }
    }

    pub fn used(&self) -> usize {
        self.used.load(Relaxed)
    }

    /// A third, so that two players can keep a full tree each while a hint or a copy is made.
    pub fn for_one_tree(&self) -> usize {
        self.total / 3
    }

    pub fn has_room_for(&self, bytes: usize) -> bool {
        self.used() + bytes <= self.total
    }

    /// Sets bytes aside for a table that can do with fewer: at most an eighth of what is free.
    pub fn reserve(&self, wanted: usize) -> Reservation {
        let bytes = wanted.min(self.total.saturating_sub(self.used()) / 8);
        self.used.fetch_add(bytes, Relaxed);
        Reservation { bytes, memory: self.clone() }
    }
}

/// Bytes that count as used until it is dropped.
pub(super) struct Reservation {
    pub bytes: usize,
    memory: Memory,
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.memory.used.fetch_sub(self.bytes, Relaxed);
    }
}

/// Nodes addressed by number. The first is number 0, and those added together lie side by side.
pub(super) struct Arena<N> {
    pages: Vec<Box<[N; PAGE]>>,
    next: usize,
    memory: Memory,
}

impl<N: Copy + Default> Arena<N> {
    /// An arena that holds `root`. Its first page is never refused, so any search can start.
    pub fn new(root: N, memory: &Memory) -> Self {
        let mut arena = Self { pages: Vec::new(), next: 1, memory: memory.clone() };
        arena.add_page();
        arena[0] = root;
        arena
    }

    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// Makes room for `count` default nodes and returns the first one's number, unless it is full.
    #[inline]
    pub fn add(&mut self, count: usize) -> Option<u32> {
        let end = self.pages.len() * PAGE;
        if self.next + count > end {
            let bytes = size_of::<[N; PAGE]>();
            if self.bytes() + bytes > self.memory.for_one_tree() || !self.memory.has_room_for(bytes)
            {
                return None;
            }
            self.add_page();
            self.next = end;
        }
        self.next += count;
        Some((self.next - count) as u32)
    }

    #[cold]
    fn add_page(&mut self) {
        self.pages.push(Box::new([N::default(); PAGE]));
        self.memory.used.fetch_add(size_of::<[N; PAGE]>(), Relaxed);
    }
}

impl<N> Arena<N> {
    pub fn bytes(&self) -> usize {
        self.pages.len() * size_of::<[N; PAGE]>()
    }

    /// Nodes that were added together.
    #[inline]
    pub fn slice(&self, first: u32, count: usize) -> &[N] {
        &self.pages[first as usize / PAGE][first as usize % PAGE..][..count]
    }

    #[inline]
    pub fn slice_mut(&mut self, first: u32, count: usize) -> &mut [N] {
        &mut self.pages[first as usize / PAGE][first as usize % PAGE..][..count]
    }
}

impl<N> Index<u32> for Arena<N> {
    type Output = N;

    #[inline]
    fn index(&self, id: u32) -> &N {
        &self.pages[id as usize / PAGE][id as usize % PAGE]
    }
}

impl<N> IndexMut<u32> for Arena<N> {
    #[inline]
    fn index_mut(&mut self, id: u32) -> &mut N {
        &mut self.pages[id as usize / PAGE][id as usize % PAGE]
    }
}

impl<N> Drop for Arena<N> {
    fn drop(&mut self) {
        self.memory.used.fetch_sub(self.bytes(), Relaxed);
    }
}
