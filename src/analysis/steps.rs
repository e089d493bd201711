//! Lets a recursive search pause, so that a worker can read its messages.
//!
//! The search is an `async` function that waits for nothing. The compiler keeps its stack between
//! steps, and how the steps are spaced cannot change what it finds.

use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};

/// Work that runs from one [`pause`] to the next.
pub struct Steps(Option<Pin<Box<dyn Future<Output = ()>>>>);

impl Steps {
    pub fn new(work: impl Future<Output = ()> + 'static) -> Self {
        Self(Some(Box::pin(work)))
    }

    /// Takes one step, and returns whether any work is left.
    pub fn advance(&mut self) -> bool {
        let mut context = Context::from_waker(Waker::noop());
        self.0.take_if(|work| work.as_mut().poll(&mut context).is_ready());
        self.0.is_some()
    }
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
