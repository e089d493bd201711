//! Lets recursive searches pause, and shares them out among threads.
//!
//! A search is an `async` function that waits for nothing. The compiler keeps its stack between
//! steps, so any thread can take it up, and how the steps are spaced cannot change what it finds.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::task::{Context, Poll, Waker};

/// A clock in milliseconds. Each thread's may have a zero of its own.
pub type Clock<'a> = &'a (dyn Fn() -> f64 + Sync);

/// Work that runs from one [`pause`] to the next.
pub struct Task(Option<Pin<Box<dyn Future<Output = ()> + Send>>>);

impl Task {
    pub fn new(work: impl Future<Output = ()> + Send + 'static) -> Self {
        Self(Some(Box::pin(work)))
    }

    pub fn is_done(&self) -> bool {
        self.0.is_none()
    }

    fn step(&mut self) {
        let mut context = Context::from_waker(Waker::noop());
        self.0.take_if(|work| work.as_mut().poll(&mut context).is_ready());
    }
}

/// Gives the tasks to `threads` threads, first come first served, until `slice` milliseconds have
/// passed or the first `awaited` of them are done.
pub fn run(tasks: Vec<&mut Task>, awaited: usize, threads: usize, slice: f64, clock: Clock) {
    let threads = threads.min(tasks.len());
    let waiting = Mutex::new(tasks.into_iter().enumerate());
    let (unfinished, stop) = (AtomicUsize::new(awaited), AtomicBool::new(false));
    on_threads(threads, &|| {
        let began = clock();
        while let Some((place, task)) = { waiting.lock().ok().and_then(|mut it| it.next()) } {
            while !task.is_done() {
                task.step();
                let last =
                    task.is_done() && place < awaited && unfinished.fetch_sub(1, Relaxed) == 1;
                if last || stop.load(Relaxed) || clock() - began >= slice {
                    return stop.store(true, Relaxed);
                }
            }
        }
    });
}

#[cfg(not(target_arch = "wasm32"))]
fn on_threads(threads: usize, work: &(dyn Fn() + Sync)) {
    std::thread::scope(|scope| {
        (1..threads).for_each(|_| drop(scope.spawn(work)));
        work();
    });
}

#[cfg(all(target_arch = "wasm32", feature = "threads"))]
fn on_threads(threads: usize, work: &(dyn Fn() + Sync)) {
    rayon::in_place_scope(|scope| {
        (1..threads).for_each(|_| scope.spawn(|_| work()));
        work();
    });
}

#[cfg(all(target_arch = "wasm32", not(feature = "threads")))]
fn on_threads(_threads: usize, work: &(dyn Fn() + Sync)) {
    work();
}

/// Ends the current step.
pub async fn pause() {
    let mut resumed = false;
    poll_fn(|_| match std::mem::replace(&mut resumed, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    })
    .await
}

/// The result of `work`, unless at the start of one of its steps the answer is already `known`.
pub async fn unless<T>(known: impl Fn() -> Option<T>, work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    poll_fn(|context| known().map_or_else(|| work.as_mut().poll(context), Poll::Ready)).await
}

/// The result of work that never pauses.
#[inline(always)]
pub fn at_once<T>(work: impl Future<Output = T>) -> T {
    match pin!(work).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => result,
        Poll::Pending => unreachable!("only a large search pauses"),
    }
}
