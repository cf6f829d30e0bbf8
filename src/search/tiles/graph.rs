//! What a tile search knows so far. It grows with the search, and nothing is cleared by the map's size.

use crate::lanes::{Cost, Row};
use crate::model::direction::opposite;
use crate::model::geometry::Rect;
use crate::search::frontier::Frontier;
use crate::support::memory::{Fallible, Grow, zeroed};
use crate::tile::{Page, Tile, Tiling};

pub const NONE: u32 = u32::MAX;
/// In the first lane of estimates that have yet to be worked out.
pub const UNKNOWN: i32 = -1;
const FIRST_WINDOW_SIDE: usize = 16;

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
    pub nodes: Vec<Node>,
    pub lines: Vec<Line<C>>,
    pub pages: Vec<Page<C>>,
    /// For each tile, its node. Never cleared: the node must confirm it. The map wraps round this
    /// square window, which grows whenever two tiles of one search fall on the same place.
    numbers: Vec<u32>,
    /// A power of two.
    window_side: usize,
}

impl<C> Default for Graph<C> {
    fn default() -> Self {
        let (tiling, nodes, lines, pages, numbers) = Default::default();
        Self { tiling, nodes, lines, pages, numbers, window_side: 0 }
    }
}

impl<C: Cost> Graph<C> {
    pub fn reset(&mut self, grid: Rect) -> Fallible {
        self.tiling = Tiling::of(grid);
        self.nodes.clear();
        self.lines.clear();
        self.pages.clear();
        if self.numbers.is_empty() { self.widen_window() } else { Ok(()) }
    }

    #[inline(always)]
    fn in_window(&self, tile: Tile) -> usize {
        let (mask, width) =
            (self.window_side - 1, self.window_side.min(self.tiling.columns as usize));
        (usize::from(tile.row) & mask) * width + (usize::from(tile.column) & mask)
    }

    #[cold]
    fn widen_window(&mut self) -> Fallible {
        let side = FIRST_WINDOW_SIDE.max(2 * self.window_side);
        self.numbers =
            zeroed(side.min(self.tiling.rows as usize) * side.min(self.tiling.columns as usize))?;
        self.window_side = side;
        for number in 0..self.nodes.len() {
            let place = self.in_window(self.nodes[number].tile);
            self.numbers[place] = number as u32;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn find(&self, tile: Tile) -> Option<usize> {
        let number = self.numbers[self.in_window(tile)] as usize;
        self.nodes.get(number).is_some_and(|node| node.tile == tile).then_some(number)
    }

    /// A tile's node, which is made if need be.
    #[inline(always)]
    pub fn node(&mut self, tile: Tile) -> Fallible<usize> {
        if let Some(number) = self.find(tile) {
            return Ok(number);
        }
        let mut place = self.in_window(tile);
        while let Some(other) = self.nodes.get(self.numbers[place] as usize)
            && self.in_window(other.tile) == place
        {
            self.widen_window()?;
            place = self.in_window(tile);
        }
        self.numbers[place] = self.nodes.len() as u32;
        self.nodes.try_push(Node {
            tile,
            lines: [NONE; 4],
            page: NONE,
            is_opened: false,
            dirty: 0,
            entered: 0,
            key: u64::MAX,
        })?;
        Ok(self.nodes.len() - 1)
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
