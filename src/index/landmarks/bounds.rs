//! The landmarks as a heuristic for one query's goals.

use super::labels::{CoarseLabels, Labels, Rows};
use super::relax::UNREACHED;
use super::{Landmarks, POTENTIALS, SITES};
use crate::lanes::{Cost, Kernel, Lanes};
use crate::model::direction::Direction;
use crate::model::geometry::{Point, Rect};
use crate::model::goals::Goals;
use crate::support::bits::ones;
use crate::tile::{Border, Flow, Page, Port, SIDE, StepCosts, Tile, TileSteps, place_of};
use crate::view::View;

/// Sweeping more tiles of goals than this would outweigh the gain.
const MOST_GOAL_TILES: usize = 12;
/// Only the potentials that bound a trip best from its start are read, since each costs a cache line.
const ACTIVE_POTENTIALS: usize = 8;

/// What the labels of a trip's goals add to a position's, in the potentials that suit the trip.
#[derive(Clone, Copy)]
pub struct Offsets {
    terms: [Term; ACTIVE_POTENTIALS],
    len: usize,
}

#[derive(Clone, Copy, Default)]
struct Term {
    potential: u8,
    /// Whether it is read as costs to its landmark.
    is_to: bool,
    offset: i32,
    /// The bound that it gives near the start.
    at_start: i32,
}

#[derive(Clone, Copy)]
pub struct BorderBounds<'a> {
    labels: &'a Labels,
    offsets: &'a Offsets,
}

#[derive(Clone, Copy)]
pub struct PositionBounds<'a> {
    inner: &'a Rows<u16>,
    shift: u32,
    /// Another whenever the labels of usable potentials may have changed.
    pub version: u64,
    /// The least and the greatest label of a goal.
    low: CoarseLabels,
    high: CoarseLabels,
}

impl Landmarks {
    /// A path from a border port `p` to a goal `t` last enters `t`'s tile at some port or link `s`.
    /// So it costs at least the least `D(s) + cost(s, t)`, less `D(p)`; and likewise the other way.
    /// `first` is a port near the start.
    pub fn offsets(&self, view: &View, goals: Goals, first: (Tile, Port)) -> Option<Offsets> {
        let tiles = |bounds: Rect| self.tiling.over(bounds.intersect(view.bounds()));
        let mut visits = goals.iter().flat_map(|goal| tiles(goal.bounds()));
        let feasible = self.life.feasible();
        if feasible == 0 || goals.len() == 0 || visits.nth(MOST_GOAL_TILES).is_some() {
            return None;
        }
        let (mut low, mut high) = ([UNREACHED; POTENTIALS], [-UNREACHED; POTENTIALS]);
        let mut costs = StepCosts::default();
        for (goal, tile) in
            goals.iter().flat_map(|goal| tiles(goal.bounds()).map(move |it| (goal, it)))
        {
            for line in (0..4).map(|side| self.labels.line(tile, side)) {
                ones(feasible).for_each(|potential| self.labels.prefetch(line, potential));
            }
            let mut page = Page::INFINITE;
            for (y, columns) in goal.spans(tile.area().intersect(view.bounds())) {
                columns.for_each(|x| _ = page.lower(tile.place(Point::new(x, y)), 0));
            }
            let steps = TileSteps::of(view, tile);
            costs.load(&view.rules, &steps, None, Flow::Backward);
            let mut rest = costs.sweep_to_border(&mut page, false);
            // A wall has a cost too, as a start. But no path enters by it, and its labels are loose.
            for port in (0..4 * SIDE).filter(|&port| steps.weight(place_of(port)) == 0) {
                rest[port / SIDE][port % SIDE] = UNREACHED;
            }
            i32::run(Extremes {
                labels: &self.labels,
                tile,
                rest: &rest,
                potentials: feasible,
                low: &mut low,
                high: &mut high,
            });
            for link in view.links.arriving(tile.area()) {
                let rest = page.get(tile.place(link.to));
                let with_link = i32::saturating(rest.widened() + u64::from(link.cost));
                for potential in ones(feasible) {
                    let label = self.repairs[potential].after_links[link.id as usize];
                    low[potential] = low[potential].min(label + rest);
                    high[potential] = high[potential].max(label - with_link);
                }
            }
        }

        let mut ranked = [Term::default(); 2 * POTENTIALS];
        let mut len = 0;
        let (tile, port) = first;
        for potential in ones(feasible) {
            let own = self.labels.get(self.labels.line(tile, port / SIDE), potential)[port % SIDE];
            // Where each step costs the same both ways, costs from a landmark are also costs to it.
            let is_mutual = view.is_symmetric() && potential < SITES;
            for is_to in
                [false, true].into_iter().filter(|&it| is_mutual || it == (potential >= SITES))
            {
                let offset = if is_to { high[potential] } else { low[potential] };
                let at_start = if is_to { own - offset } else { offset - own };
                ranked[len] = Term { potential: potential as u8, is_to, offset, at_start };
                len += 1;
            }
        }
        ranked[..len].sort_unstable_by_key(|term| std::cmp::Reverse(term.at_start));
        Some(Offsets { terms: std::array::from_fn(|n| ranked[n]), len: len.min(ACTIVE_POTENTIALS) })
    }

    /// `offsets` must have been worked out since these landmarks last changed.
    pub fn on_borders<'a>(&'a self, offsets: &'a Offsets) -> BorderBounds<'a> {
        BorderBounds { labels: &self.labels, offsets }
    }

    /// For a few small goals.
    pub fn at_positions(&self, view: &View, goals: Goals) -> Option<PositionBounds<'_>> {
        let (inner, usable) = (&self.labels.inner, self.life.feasible() & !self.stale_potentials);
        if !self.labels.has_inner() || usable % (1 << SITES) == 0 {
            return None;
        }
        let (mut low, mut high) = ([u16::MAX; SITES], [0; SITES]);
        for (y, columns) in goals.spans(view.bounds()) {
            for index in
                view.ground.layout.span(y, columns).filter(|&it| view.ground.weight[it] != 0)
            {
                let own = inner.get(index);
                low = std::array::from_fn(|potential| own[potential].min(low[potential]));
                high = std::array::from_fn(|potential| own[potential].max(high[potential]));
            }
        }
        for potential in 0..SITES {
            let is_usable = usable >> potential & 1 != 0;
            low[potential] = if is_usable { low[potential] } else { 0 };
            high[potential] =
                if is_usable && view.is_symmetric() { high[potential] } else { u16::MAX };
        }
        let Labels { inner_shift: shift, inner_version: version, .. } = self.labels;
        Some(PositionBounds { inner, shift, version, low, high })
    }
}

/// Takes the ports of a goal's tile into each potential's `low` and `high`.
struct Extremes<'a> {
    labels: &'a Labels,
    tile: Tile,
    /// From each port to the goal.
    rest: &'a Border<i32>,
    potentials: u32,
    low: &'a mut [i32; POTENTIALS],
    high: &'a mut [i32; POTENTIALS],
}

impl Kernel<i32> for Extremes<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes<i32>>(self) {
        for potential in ones(self.potentials) {
            let (mut low, mut minus_high) =
                (L::splat(self.low[potential]), L::splat(-self.high[potential]));
            for (side, rest) in self.rest.iter().enumerate() {
                let labels =
                    L::load(&self.labels.get(self.labels.line(self.tile, side), potential));
                low = low.min(L::load(rest).add(labels));
                minus_high = minus_high.min(L::load(rest).sub(labels));
            }
            self.low[potential] = low.least();
            self.high[potential] = -minus_high.least();
        }
    }
}

impl BorderBounds<'_> {
    #[inline(never)]
    pub fn prefetch(&self, tile: Tile, side: Direction) {
        let line = self.labels.line(tile, side);
        self.offsets.terms[..self.offsets.len]
            .iter()
            .for_each(|term| self.labels.prefetch(line, term.potential.into()));
    }

    /// No path to a goal from each port on one side of a tile costs less.
    #[inline(always)]
    pub fn along<C: Cost, L: Lanes<C>>(&self, tile: Tile, side: Direction) -> L {
        let (line, mut most) = (self.labels.line(tile, side), L::splat(C::ZERO));
        for &Term { potential, is_to, offset, .. } in &self.offsets.terms[..self.offsets.len] {
            let own = L::load(&C::of_narrow(&self.labels.get(line, potential.into())));
            let offset = L::splat(offset.into());
            most = most.max(if is_to { own.sub(offset) } else { offset.sub(own) });
        }
        most
    }
}

impl PositionBounds<'_> {
    #[inline(always)]
    pub fn labels(&self, index: usize) -> CoarseLabels {
        self.inner.get(index)
    }

    /// No path to a goal from a walkable position with these labels costs less.
    #[inline(always)]
    pub fn bound(&self, labels: &CoarseLabels) -> u64 {
        let mut most = 0;
        for ((&own, &low), &high) in labels.iter().zip(&self.low).zip(&self.high) {
            most = most.max(low.saturating_sub(own).max(own.saturating_sub(high)));
        }
        u64::from(most.saturating_sub(1)) << self.shift
    }
}
