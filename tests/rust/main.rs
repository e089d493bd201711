//! The crate's tests, in one program so that they link once.

mod endgame;
mod arena;
mod gtp;
mod kernels;
mod knowledge;
mod notation;
mod reference;
mod rules;
mod search;
mod train;
mod tool;
