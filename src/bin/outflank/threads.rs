//! The `--threads` option.

use std::num::NonZero;
use std::{io, thread};

#[derive(clap::Args)]
pub struct Threads {
    /// Threads to search on [default: all cores]
    #[arg(long)]
    threads: Option<NonZero<usize>>,
}

impl Threads {
    pub fn count(&self) -> io::Result<usize> {
        Ok(self.threads.map_or_else(thread::available_parallelism, Ok)?.get())
    }
}
