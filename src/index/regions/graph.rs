//! The graph whose nodes are the sectors' parts, and whose edges are their gates.

use super::sector::{Gate, Sector};
use super::sector_map::SectorMap;
use super::window::SIDE;
use crate::model::geometry::{Point, Rect};
use crate::support::memory::{Fallible, Grow};

const WIDE: i32 = SIDE as i32;

/// Numbers the sectors row by row.
#[derive(Clone, Copy)]
pub struct Division {
    pub grid: Rect,
    columns: i32,
}

impl Division {
    pub fn new(grid: Rect) -> Self {
        Self { grid, columns: Self::sectors_under(grid).width }
    }

    /// From positions on the grid to the columns and rows of their sectors.
    pub fn sectors_under(area: Rect) -> Rect {
        let up = |end: i32| (end + WIDE - 1) / WIDE;
        Rect::spanning(area.x / WIDE..up(area.right()), area.y / WIDE..up(area.bottom()))
    }

    /// The reverse, which may reach off the grid.
    pub fn positions_of(sectors: Rect) -> Rect {
        Rect::new(sectors.x * WIDE, sectors.y * WIDE, sectors.width * WIDE, sectors.height * WIDE)
    }

    pub fn len(self) -> usize {
        Self::sectors_under(self.grid).area()
    }

    #[inline(always)]
    pub fn number(self, sector: Point) -> u32 {
        (sector.y * self.columns + sector.x) as u32
    }

    pub fn place(self, number: u32) -> Point {
        Point::new(number as i32 % self.columns, number as i32 / self.columns)
    }

    /// The sectors whose windows hold some of `area`.
    pub fn seeing(self, area: Rect) -> impl Iterator<Item = u32> {
        let sectors = Self::sectors_under(area.inflated(1).intersect(self.grid));
        sectors.points().map(move |sector| self.number(sector))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Part {
    pub sector: u32,
    pub number: u32,
}

/// An item for each part of the sectors that have been asked about.
pub struct PartMap<T> {
    firsts: SectorMap,
    pub items: Vec<T>,
}

impl<T> Default for PartMap<T> {
    fn default() -> Self {
        Self { firsts: SectorMap::default(), items: Vec::new() }
    }
}

impl<T> PartMap<T> {
    pub fn clear(&mut self) {
        self.items.clear();
        self.firsts.clear();
    }

    #[inline]
    pub fn get(&self, part: Part) -> Option<&T> {
        Some(&self.items[self.firsts.get(part.sector)? + part.number as usize])
    }

    /// The part's place in `items`. `blank` makes the item for a new place.
    #[inline]
    pub fn place(&mut self, graph: Graph, part: Part, blank: fn(u32) -> T) -> Fallible<u32> {
        let first = self.firsts.get(part.sector).unwrap_or(self.items.len());
        if first == self.items.len() {
            let count = graph.sector(part.sector).part_count();
            self.items.try_reserve(count)?;
            self.firsts.insert(part.sector, first)?;
            self.items.extend((first as u32..).take(count).map(blank));
        }
        Ok(first as u32 + part.number)
    }
}

/// Sectors that stand in for some of the map's.
#[derive(Default)]
pub struct Drafts {
    pub places: SectorMap,
    /// One for each key of `places`, and then spare ones, kept for their memory.
    pub sectors: Vec<Sector>,
}

impl Drafts {
    /// The sector that `adopt` takes.
    pub fn spare(&mut self) -> Fallible<&mut Sector> {
        let count = self.places.keys().len();
        if count == self.sectors.len() {
            self.sectors.try_push(Sector::default())?;
        }
        Ok(&mut self.sectors[count])
    }

    pub fn adopt(&mut self, number: u32) -> Fallible {
        self.places.insert(number, self.places.keys().len())
    }
}

#[derive(Clone, Copy)]
pub struct Graph<'a> {
    pub division: Division,
    pub sectors: &'a [Sector],
    pub drafts: Option<&'a Drafts>,
}

impl<'a> Graph<'a> {
    #[inline(always)]
    pub fn draft(self, number: u32) -> Option<&'a Sector> {
        self.drafts.and_then(|drafts| Some(&drafts.sectors[drafts.places.get(number)?]))
    }

    #[inline(always)]
    pub fn sector(self, number: u32) -> &'a Sector {
        self.draft(number).unwrap_or_else(|| &self.sectors[number as usize])
    }

    pub fn parts(self, sector: u32) -> impl Iterator<Item = Part> {
        (0..self.sector(sector).part_count() as u32).map(move |number| Part { sector, number })
    }

    /// `None` where the position is not walkable.
    #[inline]
    pub fn part(self, position: Point) -> Option<Part> {
        let (x, y) = (position.x as usize, position.y as usize);
        let sector = self.division.number(Point::new((x / SIDE) as i32, (y / SIDE) as i32));
        Some(Part { sector, number: self.sector(sector).part(x % SIDE, y % SIDE)? })
    }

    /// Each gate that leads somewhere, with the part that it leads to.
    #[inline]
    pub fn neighbours(self, part: Part) -> impl Iterator<Item = (&'a Gate, Part)> {
        let gates = self.sector(part.sector).gates(part.number).iter();
        gates.filter_map(move |gate| Some((gate, self.part(gate.far)?)))
    }
}
