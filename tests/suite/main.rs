//! The library's tests. Most play seeded random worlds against the model in `oracle`.

mod calls;
mod kit;
mod oracle;

mod arguments;
mod batches;
mod caches;
mod costs;
mod crowds;
mod determinism;
mod dives;
mod effort;
mod fields;
mod grids;
mod hexes;
mod known_faults;
mod large_inputs;
mod looks;
mod misuse;
mod paths;
mod prepared;
mod questions;
mod regions;
mod scale;
mod sight;
mod sliced;
mod syncing;
mod threads;
mod traffic;
mod warm;
