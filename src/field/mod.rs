//! The cost between every position and some goals, or a start.
//!
//! A field has a sheet for each tile that it reaches, and nothing for the rest of the map. A sheet
//! holds the tile's costs and a snapshot of its steps. So a field answers for the grid as it was,
//! without a lock, and `next` need not be stored: it follows from the costs by a fixed rule, which
//! is why a repair equals a rebuild.
//!
//! Costs spread *downstream* from the seeds: along steps from a start, against them from goals.

mod cells;
mod flood;
mod ranking;
mod read;
mod repair;
mod screens;
mod seeds;
mod snapshot;
mod spread;
#[cfg(test)]
mod tests;
mod tile_map;

pub use ranking::rank;

use crate::lanes::Cost;
use crate::model::geometry::{Point, Rect, Sample};
use crate::model::goals::Goals;
use crate::model::options::Options;
use crate::path::Route;
use crate::support::memory::{Fallible, OutOfMemory};
use crate::tile::{Flow, Page, Place, Places, TileQueue, Tiling};
use crate::view::overlay::{Overlaid, Overlay};
use crate::view::rules::StepRules;
use flood::Flood;
use screens::Screens;
use seeds::Seeds;
use snapshot::Snapshot;
use tile_map::TileMap;

/// Above any limit, and low enough to add a step to and to shift.
const NEVER: u64 = 1 << 54;

#[derive(Clone, Copy)]
pub enum Origin<'a> {
    Goals(&'a [Rect]),
    Start(Point),
}

/// Arguments that have been checked.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub origin: Origin<'a>,
    pub options: Options<'a>,
}

/// The working memory of a build, a repair or a path.
#[derive(Default)]
pub struct Workspace {
    pub overlay: Overlay,
    pub queue: TileQueue,
    pub route: Route,
}

/// What has changed since a field was made or updated.
pub struct Edits<'a> {
    /// Holds each position whose weight, sides or links changed.
    pub positions: &'a mut dyn Iterator<Item = Rect>,
    /// Holds each cell that changed, and so may stop a line or let it pass.
    pub cells: &'a mut dyn Iterator<Item = Rect>,
}

/// One tile of a field.
struct Sheet<C> {
    /// For a unit that has arrived there. Starting on a wall or a halt is left to `read`.
    costs: Page<C>,
    /// The costs that have fallen and not yet spread, and of those the ones that the other tiles
    /// may not know of. There are none between calls.
    fallen: Places,
    news: Places,
    snapshot: Snapshot,
    /// Whether the tile is among the field's `seeds`, which no edit changes.
    has_seeds: bool,
    /// Whether the repair under way has the old costs in its journal.
    is_saved: bool,
}

impl<C: Cost> Sheet<C> {
    /// Above any limit where there is none.
    #[inline(always)]
    fn cost(&self, place: Place) -> u64 {
        let cost = self.costs.get(place);
        if cost < C::INFINITY { cost.widened() } else { NEVER }
    }

    #[inline(always)]
    fn lower(&mut self, place: Place, cost: C) {
        self.costs.lower(place, cost);
        self.fallen.insert(place);
        self.news.insert(place);
    }
}

/// Between calls, every tile that holds a position with a cost has a sheet, and they all agree on
/// that cost. So has every tile with a seed, and one at the far end of each link that is reached.
pub struct Sheets<C> {
    sheets: TileMap<Sheet<C>>,
    seeds: TileMap<Seeds<C>>,
    screens: Screens,
    /// Whether some goal was too dear to be sown in lanes of this width.
    has_dear_goals: bool,
    bounds: Rect,
    tiling: Tiling,
    rules: StepRules,
    flow: Flow,
    limit: u64,
}

/// Why a build or a repair gave up.
enum Stop {
    OutOfMemory,
    /// Some cost within the limit may not fit in a lane.
    Overflow,
}

impl From<OutOfMemory> for Stop {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

/// Lanes of 32 bits hold nearly every game's costs, and are much the quicker.
pub enum CostField {
    Narrow(Sheets<i32>),
    Wide(Sheets<i64>),
}

macro_rules! at_either_width {
    ($field:expr, $sheets:ident => $work:expr) => {
        match $field {
            CostField::Narrow($sheets) => $work,
            CostField::Wide($sheets) => $work,
        }
    };
}

impl CostField {
    pub fn build(ground: Overlaid, request: &Request, queue: &mut TileQueue) -> Fallible<Self> {
        let built = match Sheets::build(ground, request, queue) {
            Err(Stop::Overflow) => Sheets::build(ground, request, queue).map(Self::Wide),
            narrow => narrow.map(Self::Narrow),
        };
        debug_assert!(!matches!(built, Err(Stop::Overflow)), "costs stay below 2^53");
        built.map_err(|_| OutOfMemory)
    }

    /// If this fails, the field is as it was.
    pub fn update(
        &mut self,
        ground: Overlaid,
        request: &Request,
        edits: Edits,
        queue: &mut TileQueue,
    ) -> Fallible {
        match at_either_width!(self, sheets => sheets.repair(ground, request, edits, queue)) {
            Err(Stop::Overflow) => Self::build(ground, request, queue).map(|new| *self = new),
            repaired => repaired.map_err(|_| OutOfMemory),
        }
    }

    #[inline]
    pub fn sample(&self, position: Point) -> Sample {
        at_either_width!(self, sheets => sheets.sample(position))
    }

    /// The positions that have a cost and may be an end, row by row.
    pub fn cells(&self) -> Fallible<impl Iterator<Item = Point> + use<>> {
        at_either_width!(self, sheets => sheets.cells())
    }

    /// Lays the route that `next` traces in walking order, and gives its cost and its goal.
    pub fn trace(&self, position: Point, route: &mut Route) -> Fallible<Option<(u64, usize)>> {
        at_either_width!(self, sheets => sheets.trace(position, route))
    }
}

impl<C: Cost> Sheets<C> {
    #[inline(never)]
    fn build(ground: Overlaid, request: &Request, queue: &mut TileQueue) -> Result<Self, Stop> {
        let mut field = Self::sown(ground, request)?;
        Flood::from_seeds(&mut field, ground, request, queue)?.run()?;
        field.check_dear_goals(ground, request)?;
        Ok(field)
    }

    /// With its seeds, and no costs yet.
    fn sown(ground: Overlaid, request: &Request) -> Fallible<Self> {
        let bounds = ground.view.bounds();
        Ok(Self {
            sheets: TileMap::default(),
            seeds: seeds::sow(ground, request, |_| true)?,
            screens: Screens::of(ground, request)?,
            has_dear_goals: request
                .options
                .goal_costs
                .iter()
                .any(|&cost| seeds::is_dear::<C>(cost)),
            bounds,
            tiling: Tiling::of(bounds),
            rules: ground.view.rules,
            flow: if request.start().is_some() { Flow::Forward } else { Flow::Backward },
            limit: request.options.limit(),
        })
    }
}

impl<'a> Request<'a> {
    /// None for a field from a start.
    fn goals(&self, ground: Overlaid) -> Goals<'a> {
        let rects = if let Origin::Goals(rects) = self.origin { rects } else { &[] };
        Goals::new(rects, &self.options, ground.view.size(), ground.view.lattice)
    }

    fn start(&self) -> Option<Point> {
        match self.origin {
            Origin::Start(start) => Some(start),
            Origin::Goals(_) => None,
        }
    }
}
