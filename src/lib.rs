//! Grid pathfinding for games whose maps keep changing. Every path is a cheapest one, and the
//! same on every device.
//!
//! ```
//! use astar::{Grid, Options, Outcome, Rect};
//!
//! let grid = Grid::new(15, 15)?;
//! grid.fill_blocked(Rect::new(7, 0, 1, 14), true)?;
//! let (outcome, path) = grid.find((0, 0), (14, 0), &Options::new())?;
//! assert_eq!(outcome, Outcome::Found);
//! assert!(path.points().contains(&(7, 14).into()));
//! # Ok::<(), astar::Error>(())
//! ```
//!
//! A [`Grid`] holds the cells and the [`Mover`]s, and answers searches and questions. A
//! [`Search`] spreads one search over frames, a [`Field`] serves every unit at once, and a
//! [`Crowd`] walks the units.

#![warn(missing_docs)]
#![deny(unsafe_code)]

// Each module uses only those above it.

mod support; // Allocation that can fail, locks, threads.

mod model; // Cells, movers, options, goals and errors.

mod view; // A mover's weights and legal steps.

mod lanes; // Vector code.

mod tile; // Cheapest costs within 16 x 16 positions.

mod index; // Regions, jumps and landmarks.

mod path; // Points and shapes.

mod field;
mod placement;
mod search;

mod crowd; // Units that walk.

mod grid; // The public handles.

mod ffi; // The C interface.

pub use crowd::{CELL, Clock, CrowdKind, Pose, State, Unit};
pub use grid::{Crowd, Field, Grid, Progress, Search};
pub use model::error::{Error, ErrorKind, Result};
pub use model::geometry::{Point, Rect, Sample, Trip};
pub use model::lattice::HexLayout;
pub use model::links::Link;
pub use model::mover::{Mover, Moves};
pub use model::options::{Metric, Options, Shape, Style};
pub use model::sides;
pub use model::zone::Zone;
pub use path::{Outcome, Path};

// Runs the guide's examples.
#[cfg(doctest)]
#[doc = include_str!("../docs/rust.md")]
/// ```
/// fn shareable<T: Send + Sync>() {}
/// shareable::<(astar::Grid, astar::Field, astar::Search, astar::Path)>();
/// ```
struct Guide;
