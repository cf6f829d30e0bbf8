//! The parts of the benchmark. Each prints one table.

pub mod bulk;
pub mod cliffs;
pub mod colony;
pub mod crowds;
pub mod frames;
pub mod game;
pub mod open_lists;
pub mod options;
pub mod race;
pub mod scale;
pub mod sight;
pub mod threads;
pub mod warmup;

#[derive(Clone, Copy, Debug, PartialEq, argh::FromArgValue)]
pub enum Section {
    Race,
    Warmup,
    Cliffs,
    Worlds,
    Options,
    Colony,
    Crowds,
    Frames,
    Game,
    Sight,
    Scale,
    Bulk,
    Threads,
    Lists,
}

impl Section {
    pub const ALL: &[Self] = &[
        Self::Race,
        Self::Warmup,
        Self::Cliffs,
        Self::Worlds,
        Self::Options,
        Self::Colony,
        Self::Crowds,
        Self::Frames,
        Self::Game,
        Self::Sight,
        Self::Scale,
        Self::Bulk,
        Self::Threads,
        Self::Lists,
    ];
}
