//! Sight and reach. They read the cells and not a view: a line is thinner than any mover.

mod cast;
mod enclosure;
mod line;
mod screen;
mod shadows;
mod visible;

pub use enclosure::Enclosure;
pub use line::{is_open, sees};
pub use screen::Screen;
pub use shadows::Shadows;
pub use visible::FieldOfView;
