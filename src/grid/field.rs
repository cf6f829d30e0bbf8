//! One search that serves every unit.

use super::Grid;
use super::state::Stamp;
use crate::field::{CostField, Edits, Origin, Request};
use crate::index::MoverMap;
use crate::model::error::{Error, Result};
use crate::model::geometry::{Point, Rect, Sample};
use crate::model::goals::check_goals;
use crate::model::log::Revision;
use crate::model::options::{Options, Shape};
use crate::model::stored::Stored;
use crate::path::{Outcome, Path};
use std::fmt;

/// The cost between every position and some goals, or a start. It keeps its grid alive.
///
/// After an edit it answers for the grid as it was, until [`update`](Self::update).
///
/// ```
/// use astar::{Grid, Options, Point, Rect};
///
/// let grid = Grid::new(9, 3)?;
/// let (spawn, base) = (Point::new(0, 1), [Rect::new(8, 1, 1, 1)]);
/// let mut field = grid.field_to(&base, &Options::new())?;
/// assert_eq!(field.sample(spawn)?.next, Point::new(1, 1));
///
/// let tower = Rect::new(1, 1, 2, 2);
/// if grid.check_placement(tower, &[spawn], &base, &Options::new())?.is_none() {
///     grid.fill_blocked(tower, true)?;
///     field.update()?;
/// }
/// assert_eq!(field.sample(spawn)?.next, Point::new(0, 0));
/// # Ok::<(), astar::Error>(())
/// ```
pub struct Field {
    grid: Grid,
    arguments: Stored,
    costs: CostField,
    stamp: Stamp,
    seen: Seen,
    /// Set only by a panic in the middle of a repair.
    is_torn: bool,
}

impl Grid {
    /// Each position's cost to the goals, and its first step: a flow field.
    pub fn field_to(&self, goals: &[Rect], options: &Options) -> Result<Field> {
        check_goals(goals, self.bounds())?;
        Field::new(self, Point::default(), goals, options)
    }

    /// The cost from `start` to each position. With a cost limit it is a movement range.
    pub fn field_from(&self, start: impl Into<Point>, options: &Options) -> Result<Field> {
        Field::new(self, self.checked("start", start)?, &[], options)
    }
}

impl Field {
    fn new(grid: &Grid, start: Point, goals: &[Rect], options: &Options) -> Result<Self> {
        grid.check_options(options)?;
        options.check_for_field(goals.len())?;
        let mut arguments = Stored::default();
        arguments.keep(start, goals, options)?;
        let state = grid.0.state.read();
        let map = state.map(options.mover)?;
        let stamp = state.stamp(options.mover)?;
        let costs = grid.0.workspaces.lend(|work| {
            work.overlay.lay(map.view, options.avoid, options.zones)?;
            CostField::build(map.under(&work.overlay), &request(&arguments), &mut work.queue)
        })?;
        Ok(Self { grid: grid.share(), arguments, costs, stamp, seen: seen(map), is_torn: false })
    }

    /// Whether the cells or the mover have changed since the field was made or updated.
    pub fn is_stale(&self) -> bool {
        self.is_torn || !self.grid.is_as_stamped(self.arguments.options().mover, self.stamp)
    }

    /// Repairs the field into exactly what a new one would be.
    pub fn update(&mut self) -> Result {
        if !self.is_stale() {
            return Ok(());
        }
        let state = self.grid.0.state.read();
        let request = request(&self.arguments);
        let options = &request.options;
        let map = state.map(options.mover)?;
        let now = state.stamp(options.mover)?;
        self.grid.0.workspaces.lend(|work| {
            work.overlay.lay(map.view, options.avoid, options.zones)?;
            let ground = map.under(&work.overlay);
            // Another mover has another view.
            if self.is_torn || self.seen.view != map.index.serial {
                let new = CostField::build(ground, &request, &mut work.queue);
                return new.map(|new| self.costs = new);
            }
            let positions = &mut map.view.log.since(Some(self.seen.revision));
            let edits =
                Edits { positions, cells: &mut map.cells.log.since(Some(self.stamp.cells)) };
            let was_torn = std::mem::replace(&mut self.is_torn, true);
            let updated = self.costs.update(ground, &request, edits, &mut work.queue);
            self.is_torn = was_torn;
            updated
        })?;
        self.stamp = now;
        self.seen = seen(map);
        self.is_torn = false;
        Ok(())
    }

    fn costs(&self) -> Result<&CostField> {
        if self.is_torn { Err(Error::INTERNAL) } else { Ok(&self.costs) }
    }

    /// What the field holds for a position, which may be off the grid. It allocates nothing, and
    /// never waits for an edit.
    #[inline]
    pub fn sample(&self, position: impl Into<Point>) -> Result<Sample> {
        Ok(self.costs()?.sample(position.into()))
    }

    /// The walkable positions that have a cost, row by row, but for those that are pass-only.
    pub fn cells(&self) -> Result<impl Iterator<Item = Point>> {
        Ok(self.costs()?.cells()?)
    }

    /// Writes the path that `next` traces from a position, in walking order and in the field's
    /// shape. A stale field gives [`Shape::Smooth`] and [`Shape::Taut`] as [`Shape::Corners`].
    pub fn path(&self, position: impl Into<Point>, path: &mut Path) -> Result<Outcome> {
        path.clear();
        let costs = self.costs()?;
        let position = self.grid.checked("position", position)?;
        let options = self.arguments.options();
        // Shortcuts are cut on the grid itself, which is the field's ground while no edit is made.
        let needs_ground = matches!(options.shape, Shape::Smooth | Shape::Taut) && !self.is_stale();
        let state = needs_ground.then(|| self.grid.0.state.read());
        let current = state.as_ref().filter(|_| !self.is_stale());
        let map = current.map(|state| state.map(options.mover)).transpose()?;
        path.empty_unless(|path| {
            Ok(self.grid.0.workspaces.lend(|work| {
                let Some(ending) = costs.trace(position, &mut work.route)? else {
                    return Ok(Outcome::NoPath);
                };
                if let Some(map) = map {
                    work.overlay.lay(map.view, options.avoid, options.zones)?;
                }
                let ground = map.map(|map| map.under(&work.overlay));
                work.route.write(path, ending, &options, self.grid.0.lattice, ground)?;
                Ok(Outcome::Found)
            })?)
        })
    }
}

/// The serial number of the mover's view, and how far its log had got.
struct Seen {
    view: u64,
    revision: Revision,
}

fn seen(map: MoverMap) -> Seen {
    Seen { view: map.index.serial, revision: map.view.log.revision() }
}

fn request(arguments: &Stored) -> Request<'_> {
    let origin = match arguments.goals() {
        [] => Origin::Start(arguments.start),
        goals => Origin::Goals(goals),
    };
    Request { origin, options: arguments.options() }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Field").field("grid", &self.grid).finish_non_exhaustive()
    }
}
