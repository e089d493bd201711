//! The threads that run batches beside the tree's own.

#[cfg(all(feature = "threads", not(target_arch = "wasm32")))]
mod platform {
    use std::sync::Arc;

    /// Each engine has its own, so that players in one process keep to their thread counts.
    #[derive(Clone)]
    pub struct Threads(Option<Arc<rayon::ThreadPool>>);

    impl Threads {
        pub fn new(workers: u32) -> Self {
            let build = || rayon::ThreadPoolBuilder::new().num_threads(workers as usize).build();
            Self((workers > 0).then(|| Arc::new(build().expect("the system starts threads"))))
        }

        pub fn spawn(&self, job: impl FnOnce() + Send + 'static) {
            match &self.0 {
                Some(pool) => pool.spawn(job),
                None => job(),
            }
        }
    }
}

#[cfg(not(all(feature = "threads", not(target_arch = "wasm32"))))]
mod platform {
    /// The global pool that wasm-bindgen-rayon has started or, without threads, the caller itself.
    #[derive(Clone)]
    pub struct Threads;

    impl Threads {
        pub fn new(_workers: u32) -> Self {
            Self
        }

        pub fn spawn(&self, job: impl FnOnce() + Send + 'static) {
            #[cfg(feature = "threads")]
            rayon::spawn(job);
            #[cfg(not(feature = "threads"))]
            job();
        }
    }
}

pub use platform::Threads;
