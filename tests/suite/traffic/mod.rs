//! Crowds on cells, in scenes that each show one behaviour.

mod groups;
mod motion;
mod passing;
mod town;
