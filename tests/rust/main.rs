//! The crate's tests, in one program so that they link once.

mod endgame;
mod kernels;
mod knowledge;
mod notation;
mod reference;
mod rules;
mod search;
mod train;
