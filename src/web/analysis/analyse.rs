//! Deep searches, and how those that overlap share threads and memory.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use wasm_bindgen::prelude::*;

use super::memory::{Budget, Reservation};
use crate::analysis::{Analysis, KeptTable, MoveValue, PAGE_BYTES, Proof, Report};
use crate::web::worker::now;
use crate::web::{array, names, object};

/// Long searches by depth leave room for two with tables of this size.
const SHORT_BYTES: usize = 2 << 20;

pub struct Scheduler {
    threads: usize,
    timed: Budget,
    repeatable: Budget,
    /// Each timed job takes it over or frees it, so it needs no budget of its own.
    kept: RefCell<KeptTable>,
    /// The repeatable jobs, oldest first. They take the threads that another's turn leaves idle.
    jobs: RefCell<Vec<Weak<RefCell<Job>>>>,
}

struct Job {
    analysis: Analysis,
    memory: Option<Reservation>,
}

impl Scheduler {
    pub fn new(threads: usize) -> Rc<Self> {
        let (timed, repeatable) = (Budget::new(32 << 20), Budget::new(16 << 20));
        Rc::new(Self {
            threads,
            timed,
            repeatable,
            kept: RefCell::default(),
            jobs: RefCell::default(),
        })
    }

    pub fn add(self: &Rc<Self>, analysis: Analysis) -> Analyse {
        let job = Rc::new(RefCell::new(Job { analysis, memory: None }));
        if job.borrow().analysis.is_repeatable() {
            let mut jobs = self.jobs.borrow_mut();
            jobs.retain(|job| job.strong_count() > 0);
            jobs.push(Rc::downgrade(&job));
        }
        Analyse { job, scheduler: self.clone() }
    }

    /// Whether a job has its memory. One that must be repeatable waits for all that it wants, since
    /// less would change what it finds. A timed one may never end, so it leaves half for the next.
    fn admit(&self, Job { analysis, memory }: &mut Job) -> bool {
        if memory.is_none() && analysis.is_repeatable() {
            let spare = if analysis.table_bytes > SHORT_BYTES { 2 * SHORT_BYTES } else { 0 };
            *memory = self.repeatable.reserve(analysis.table_bytes, spare);
        } else if memory.is_none() {
            analysis.table_bytes = analysis.table_bytes.min(self.timed.free() / 2).max(PAGE_BYTES);
            *memory = self.timed.reserve(analysis.table_bytes, 0);
            if memory.is_some() {
                analysis.keep_table(&mut self.kept.borrow_mut());
            }
        }
        memory.is_some()
    }

    fn run(&self, job: &mut Job, slice: f64) -> bool {
        if job.analysis.is_over() || !self.admit(job) {
            return job.analysis.is_over();
        }
        let jobs: Vec<_> = self.jobs.borrow().iter().filter_map(Weak::upgrade).collect();
        // The job whose turn it is cannot be borrowed again, which leaves it out.
        let others = jobs.iter().filter_map(|other| other.try_borrow_mut().ok());
        let others = others.filter_map(|mut other| {
            (!other.analysis.is_over() && self.admit(&mut other)).then_some(other)
        });
        let mut others: Vec<_> = others.take(self.threads - 1).collect();
        let others = others.iter_mut().map(|other| &mut other.analysis);
        job.analysis.run_beside(others, slice, self.threads, &now)
    }
}

/// A position being analysed. Freeing it cancels it.
#[wasm_bindgen]
pub struct Analyse {
    job: Rc<RefCell<Job>>,
    scheduler: Rc<Scheduler>,
}

impl Analyse {
    pub(super) fn so_far(&self) -> Report {
        self.job.borrow().analysis.report()
    }
}

#[wasm_bindgen]
impl Analyse {
    /// Works for about `slice` milliseconds, and returns whether the analysis is over.
    pub fn run(&mut self, slice: f64) -> bool {
        self.scheduler.run(&mut self.job.borrow_mut(), slice)
    }

    /// The result so far.
    #[wasm_bindgen(unchecked_return_type = "unknown")]
    pub fn report(&self) -> JsValue {
        let describe = |value: &MoveValue| {
            object(&[
                ("move", value.chosen.to_string().into()),
                ("margin", value.margin.into()),
                ("exact", value.exact.into()),
                ("line", names(&value.line)),
            ])
        };
        let report = self.so_far();
        let mut fields = vec![
            ("move", report.best.to_string().into()),
            ("depth", report.depth.into()),
            ("nodes", (report.nodes as f64).into()),
            ("ms", report.ms.into()),
            ("line", names(&report.line)),
            ("moves", array(report.moves.iter().map(describe))),
        ];
        let progress = |Proof { at_least, done, total }| {
            object(&[("atLeast", at_least.into()), ("done", done.into()), ("total", total.into())])
        };
        fields.extend(report.proof.map(|proof| ("proof", progress(proof))));
        fields.extend(report.book.then_some(("book", true.into())));
        object(&fields)
    }
}
