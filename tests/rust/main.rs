//! The crate's tests, in one program so that they link once.

mod analysis;
mod book;
mod endgame;
mod eval;
mod gtp;
mod guided;
mod kernels;
mod mcts;
mod messages;
mod nboard;
mod notation;
mod policy;
mod prior;
mod puzzles;
mod record;
mod record_files;
mod record_notes;
mod record_others;
mod record_pasted;
mod record_properties;
mod record_reports;
mod reference;
mod rules;
mod tool;
mod tournament;
mod train;
