//! The landmarks as a heuristic for one query's goals.

use super::labels::{Labels, Rows};
use super::relax::UNREACHED;
use super::{ALL_LANES, Landmarks, SITES};
use crate::lanes::{Cost, Kernel, Lanes, Row};
use crate::model::direction::Direction;
use crate::model::geometry::{Point, Rect};
use crate::model::goals::Goals;
use crate::support::bits::ones;
use crate::tile::{Border, Flow, Page, SIDE, Slot, StepCosts, Tile, TileSteps, place_of};
use crate::view::View;

/// Sweeping more tiles of goals than this would outweigh the gain.
const MOST_GOAL_TILES: usize = 12;
/// Only the lanes that bound a trip best from its start are read, since each costs a cache line.
const ACTIVE_LANES: usize = 8;

/// What the labels of a trip's goals add to a position's, in the lanes that suit the trip.
#[derive(Clone, Copy)]
pub struct Offsets {
    /// The lane, whether it is read as costs to its landmark, and the offset.
    terms: [(u8, bool, i32); ACTIVE_LANES],
    len: usize,
}

#[derive(Clone, Copy)]
pub struct BorderBounds<'a> {
    labels: &'a Labels,
    offsets: &'a Offsets,
}

#[derive(Clone, Copy)]
pub struct PositionBounds<'a> {
    inner: &'a Rows,
    /// Another whenever the labels of usable lanes may have changed.
    pub version: u64,
    /// The least and the greatest label of a goal.
    low: Row<i32>,
    high: Row<i32>,
}

impl Landmarks {
    /// A path from a border slot `p` to a goal `t` last enters `t`'s tile at some slot or link `s`.
    /// So it costs at least the least `D(s) + cost(s, t)`, less `D(p)`; and likewise the other way.
    /// `first` is a slot near the start.
    pub fn offsets(&self, view: &View, goals: Goals, first: (Tile, Slot)) -> Option<Offsets> {
        let tiles = |bounds: Rect| self.tiling.over(bounds.intersect(view.bounds()));
        let mut visits = goals.iter().flat_map(|goal| tiles(goal.bounds()));
        let feasible = self.feasible();
        if feasible == 0 || goals.len() == 0 || visits.nth(MOST_GOAL_TILES).is_some() {
            return None;
        }
        let (mut low, mut high) = ([UNREACHED; ALL_LANES], [-UNREACHED; ALL_LANES]);
        let mut costs = StepCosts::default();
        for (goal, tile) in
            goals.iter().flat_map(|goal| tiles(goal.bounds()).map(move |it| (goal, it)))
        {
            for line in (0..4).map(|side| self.labels.line(tile, side)) {
                ones(feasible).for_each(|lane| self.labels.prefetch(line, lane));
            }
            let mut page = Page::INFINITE;
            for (y, columns) in goal.spans(tile.area().intersect(view.bounds())) {
                columns.for_each(|x| _ = page.lower(tile.place(Point::new(x, y)), 0));
            }
            let steps = TileSteps::of(view, tile);
            costs.load(&view.rules, &steps, None, Flow::Backward);
            costs.sweep(&mut page);
            // A wall has a cost too, as a start. But no path enters by it, and its labels are loose.
            let mut rest = page.border();
            for slot in (0..4 * SIDE).filter(|&slot| steps.weight(place_of(slot)) == 0) {
                rest[slot / SIDE][slot % SIDE] = UNREACHED;
            }
            i32::run(Extremes {
                labels: &self.labels,
                tile,
                rest: &rest,
                lanes: feasible,
                low: &mut low,
                high: &mut high,
            });
            for lane in ones(feasible) {
                let (mut least, mut most) = (low[lane], high[lane]);
                for link in view.links.arriving(tile.area()) {
                    let (label, rest) =
                        (self.links[link.id as usize].1[lane], page.get(tile.place(link.to)));
                    least = least.min(label + rest);
                    most = most.max(label - i32::saturating(rest.widened() + u64::from(link.cost)));
                }
                (low[lane], high[lane]) = (least, most);
            }
        }

        let (mut ranked, mut len) = ([(0, (0, false, 0)); 2 * ALL_LANES], 0);
        for lane in ones(feasible) {
            let own =
                self.labels.get(self.labels.line(first.0, first.1 / SIDE), lane)[first.1 % SIDE];
            for (is_to, offset, bound) in
                [(false, low[lane], low[lane] - own), (true, high[lane], own - high[lane])]
            {
                // Where each step costs the same both ways, costs from a landmark are also costs to it.
                if is_to == (lane >= SITES) || view.is_symmetric() && lane < SITES {
                    (ranked[len], len) = ((bound, (lane as u8, is_to, offset)), len + 1);
                }
            }
        }
        ranked[..len].sort_unstable_by_key(|&(bound, term)| (std::cmp::Reverse(bound), term));
        Some(Offsets { terms: std::array::from_fn(|n| ranked[n].1), len: len.min(ACTIVE_LANES) })
    }

    /// `offsets` must have been worked out since these landmarks last changed.
    pub fn on_borders<'a>(&'a self, offsets: &'a Offsets) -> BorderBounds<'a> {
        BorderBounds { labels: &self.labels, offsets }
    }

    /// For a few small goals.
    pub fn at_positions(&self, view: &View, goals: Goals) -> Option<PositionBounds<'_>> {
        let (inner, usable) = (&self.labels.inner, self.feasible() & !self.stale_lanes);
        if !self.labels.has_inner() || usable % (1 << SITES) == 0 {
            return None;
        }
        let (mut low, mut high) = (Row::INFINITE, Row::ZERO);
        for (y, columns) in goals.spans(view.bounds()) {
            for index in
                view.ground.layout.span(y, columns).filter(|&it| view.ground.weight[it] != 0)
            {
                let own = inner.get(index);
                low = Row(std::array::from_fn(|lane| own[lane].min(low[lane])));
                high = Row(std::array::from_fn(|lane| own[lane].max(high[lane])));
            }
        }
        for lane in 0..SITES {
            let is_usable = usable >> lane & 1 != 0;
            low[lane] = if is_usable { low[lane] } else { 0 };
            high[lane] = if is_usable && view.is_symmetric() { high[lane] } else { UNREACHED };
        }
        Some(PositionBounds { inner, version: self.labels.inner_version, low, high })
    }
}

/// Takes the slots of a goal's tile into each lane's `low` and `high`.
struct Extremes<'a> {
    labels: &'a Labels,
    tile: Tile,
    /// From each slot to the goal.
    rest: &'a Border<i32>,
    lanes: u32,
    low: &'a mut [i32; ALL_LANES],
    high: &'a mut [i32; ALL_LANES],
}

impl Kernel<i32> for Extremes<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes<i32>>(self) {
        for lane in ones(self.lanes) {
            let (mut low, mut minus_high) = (L::splat(self.low[lane]), L::splat(-self.high[lane]));
            for (side, rest) in self.rest.iter().enumerate() {
                let labels = L::load(&self.labels.get(self.labels.line(self.tile, side), lane));
                low = low.min(L::load(rest).add(labels));
                minus_high = minus_high.min(L::load(rest).sub(labels));
            }
            (self.low[lane], self.high[lane]) = (low.least(), -minus_high.least());
        }
    }
}

impl BorderBounds<'_> {
    #[inline(never)]
    pub fn prefetch(&self, tile: Tile, side: Direction) {
        let line = self.labels.line(tile, side);
        self.offsets.terms[..self.offsets.len]
            .iter()
            .for_each(|term| self.labels.prefetch(line, term.0.into()));
    }

    /// No path to a goal from each slot on one side of a tile costs less.
    #[inline(always)]
    pub fn along<C: Cost, L: Lanes<C>>(&self, tile: Tile, side: Direction) -> L {
        let (line, mut most) = (self.labels.line(tile, side), L::splat(C::ZERO));
        for &(lane, is_to, offset) in &self.offsets.terms[..self.offsets.len] {
            let own = L::load(&C::of_narrow(&self.labels.get(line, lane.into())));
            let offset = L::splat(offset.into());
            most = most.max(if is_to { own.sub(offset) } else { offset.sub(own) });
        }
        most
    }
}

impl PositionBounds<'_> {
    #[inline(always)]
    pub fn labels(&self, index: usize) -> Row<i32> {
        self.inner.get(index)
    }

    /// No path to a goal from a walkable position with these labels costs less.
    #[inline(always)]
    pub fn bound<L: Lanes<i32>>(&self, labels: &Row<i32>) -> u64 {
        let own = L::load(labels);
        let short = own.sub(L::load(&self.low)).min(L::load(&self.high).sub(own)).least();
        (-short).max(0) as u64
    }
}
