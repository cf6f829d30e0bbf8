//! Paths and their shapes.

pub mod clearance;
mod direct;
mod gauge;
mod hull;
mod pull;
mod result;
mod route;
mod shortcuts;
mod smooth;
mod taut;

pub use result::{Outcome, Path};
pub use route::Route;
