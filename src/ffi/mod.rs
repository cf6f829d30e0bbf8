//! The C interface: checks pointers, calls the safe API, and turns errors and panics into statuses.
//! The comments on its public items are the text of `include/astar.h`.
//!
//! Every export is unsafe in the one way that the header states: a pointer that is not NULL must
//! be valid for its type and count, and a handle that is changed must not be in use elsewhere.
#![allow(unsafe_code, clippy::missing_safety_doc, clippy::too_many_arguments)]

mod arguments;
mod crowd;
mod crowd_types;
mod edits;
mod field;
mod find;
mod grid;
mod guard;
mod hexes;
#[cfg(test)]
mod panic_tests;
mod path;
mod pointers;
mod questions;
mod search;
mod status;
mod types;
mod versioned;
