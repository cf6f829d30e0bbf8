//! What the standard library lacks for a guest in a game's process: nothing here aborts.

pub mod bits;
pub mod cpu;
pub mod derived;
pub mod fault;
pub mod hash;
pub mod lock;
pub mod memo;
pub mod memory;
pub mod pool;
pub mod shared;
pub mod tally;
pub mod workers;
