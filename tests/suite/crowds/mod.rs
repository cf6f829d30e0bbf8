//! What crowds of both kinds promise, on random worlds.

mod effort;
mod game;
mod promises;
mod saves;
mod scenes;
mod small_game;

use astar::CrowdKind;

const KINDS: [CrowdKind; 2] = [CrowdKind::Free, CrowdKind::Cells];
