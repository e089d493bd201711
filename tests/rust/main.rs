//! The crate's tests, in one program so that they link once.

mod kernels;
mod notation;
mod reference;
mod rules;
mod search;
