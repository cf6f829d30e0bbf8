//! What crowds of both kinds promise, on random worlds.

mod effort;
mod game;
mod promises;
mod saves;
mod scenes;

use astar::CrowdKind;

const KINDS: [CrowdKind; 2] = [CrowdKind::Free, CrowdKind::Cells];
