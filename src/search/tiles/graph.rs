//! What a tile search knows so far. It grows with the search, and nothing is cleared by the map's size.

use crate::lanes::{Cost, Row};
use crate::model::direction::opposite;
use crate::model::geometry::Rect;
use crate::search::frontier::Frontier;
use crate::support::memory::{Fallible, Grow};
use crate::tile::{OnTile, Page, Tile, TileList, Tiling};

pub const NONE: u32 = u32::MAX;
/// In the first lane of estimates that have yet to be worked out.
pub const UNKNOWN: i32 = -1;

#[derive(Clone, Copy)]
pub struct Node {
    pub tile: Tile,
    /// By side. Until the node is opened, only those by which it was queued are known.
    pub lines: [u32; 4],
    pub page: u32,
    pub is_opened: bool,
    /// A bit for each port that has been lowered from outside, and has yet to be carried across.
    pub dirty: u64,
    /// A bit for each port that has been.
    pub entered: u64,
    /// Under which it is in the open list, or the greatest number.
    pub key: u64,
}

/// The border between two tiles.
#[derive(Clone, Copy)]
pub struct Line<C> {
    pub g: Row<C>,
    pub h: Row<C>,
}

pub struct Graph<C> {
    pub tiling: Tiling,
    pub nodes: TileList<Node>,
    pub lines: Vec<Line<C>>,
    pub pages: Vec<Page<C>>,
}

impl<C> Default for Graph<C> {
    fn default() -> Self {
        let (tiling, nodes, lines, pages) = Default::default();
        Self { tiling, nodes, lines, pages }
    }
}

impl OnTile for Node {
    #[inline(always)]
    fn tile(&self) -> Tile {
        self.tile
    }
}

impl<C: Cost> Graph<C> {
    pub fn reset(&mut self, grid: Rect) -> Fallible {
        self.tiling = Tiling::of(grid);
        self.lines.clear();
        self.pages.clear();
        self.nodes.reset(self.tiling)
    }

    #[inline(always)]
    pub fn find(&self, tile: Tile) -> Option<usize> {
        self.nodes.find(tile)
    }

    /// A tile's node, which is made if need be.
    #[inline(always)]
    pub fn node(&mut self, tile: Tile) -> Fallible<usize> {
        if let Some(number) = self.find(tile) {
            return Ok(number);
        }
        self.nodes.add(Node {
            tile,
            lines: [NONE; 4],
            page: NONE,
            is_opened: false,
            dirty: 0,
            entered: 0,
            key: u64::MAX,
        })
    }

    #[inline(always)]
    pub fn queue(&mut self, number: usize, key: u64, frontier: &mut Frontier) -> Fallible {
        if key >= self.nodes[number].key || key > frontier.bound {
            return Ok(());
        }
        self.nodes[number].key = key;
        frontier.open.push(key, number as u32)
    }

    /// Gives a node all four of its lines, sharing those that its neighbours have.
    pub fn connect(&mut self, number: usize) -> Fallible {
        for side in 0..4 {
            if self.nodes[number].lines[side] != NONE {
                continue;
            }
            let other =
                self.tiling.beside(self.nodes[number].tile, side).and_then(|it| self.find(it));
            let mut line = other.map_or(NONE, |other| self.nodes[other].lines[opposite(side)]);
            if line == NONE {
                line = self.lines.len() as u32;
                self.lines.try_push(Line { g: Row::INFINITE, h: Row([UNKNOWN.into(); _]) })?;
            }
            self.nodes[number].lines[side] = line;
        }
        self.nodes[number].is_opened = true;
        Ok(())
    }

    /// A node's page, which is made if need be.
    #[inline(never)]
    pub fn page(&mut self, number: usize) -> Fallible<&mut Page<C>> {
        if self.nodes[number].page == NONE {
            self.pages.try_push(Page::INFINITE)?;
            self.nodes[number].page = self.pages.len() as u32 - 1;
        }
        Ok(&mut self.pages[self.nodes[number].page as usize])
    }

    /// Of an opened node.
    #[inline(always)]
    pub fn border(&self, node: &Node) -> [&Row<C>; 4] {
        let g = |side: usize| &self.lines[node.lines[side] as usize].g;
        [g(0), g(1), g(2), g(3)]
    }
}
