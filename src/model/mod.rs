//! What the game tells the library, and the checks on it.

pub mod bins;
pub mod cells;
pub mod direction;
pub mod error;
pub mod geometry;
pub mod goals;
mod hexes;
pub mod lattice;
pub mod layer;
pub mod links;
pub mod log;
pub mod mover;
pub mod options;
pub mod sides;
pub mod stored;
pub mod zone;
