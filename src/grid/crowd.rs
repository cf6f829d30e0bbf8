//! Units that walk on a grid.

use super::Grid;
use crate::crowd::{Aim, CrowdKind, Maps, Pose, Setting, Simulation, Tools, Unit, Wording};
use crate::model::error::{Name, Result, check_rect};
use crate::model::geometry::{Point, Rect};
use crate::model::options::Options;
use crate::path::{Outcome, Path};
use crate::support::memory::{Grow, with_capacity};
use crate::view::overlay::Overlay;
use std::fmt;

/// Units that walk, plan again when the grid changes, and keep apart. It keeps its grid alive, and
/// never edits it. A call that fails changes nothing.
///
/// ```
/// use astar::{CELL, Crowd, CrowdKind, Grid, State, Unit};
///
/// let grid = Grid::new(48, 32)?;
/// let mut crowd = Crowd::new(&grid, CrowdKind::Free)?;
/// let soldier = Unit::new(CELL as u32 / 8);
/// let squad = [crowd.add(soldier, (2, 2))?, crowd.add(soldier, (3, 2))?];
/// crowd.gather(&squad, (40, 25))?;
/// while crowd.poses().iter().any(|pose| pose.state == State::Walking) {
///     crowd.step(0)?;
/// }
/// assert!(crowd.poses().iter().all(|pose| pose.state == State::Arrived));
/// # Ok::<(), astar::Error>(())
/// ```
pub struct Crowd {
    grid: Grid,
    simulation: Simulation,
    overlays: Vec<Overlay>,
}

impl Crowd {
    /// A crowd with no units.
    pub fn new(grid: &Grid, kind: CrowdKind) -> Result<Self> {
        let setting = Setting { kind, bounds: grid.bounds(), lattice: grid.0.lattice };
        Ok(Self { simulation: Simulation::new(setting)?, grid: grid.share(), overlays: Vec::new() })
    }

    /// Adds an idle unit at a position, and gives its id: the lowest that no unit has.
    pub fn add(&mut self, unit: Unit, position: impl Into<Point>) -> Result<u32> {
        let id = self.simulation.lowest_absent();
        self.add_as(id, unit, position).map(|()| id)
    }

    /// The same with an id of the game's choice, below 2^20.
    pub fn add_as(&mut self, id: u32, unit: Unit, position: impl Into<Point>) -> Result {
        let state = self.grid.0.state.read();
        self.simulation.add(id, unit, state.mover(unit.mover)?, position.into())
    }

    /// Changes what a unit is like. It keeps its position and its order.
    pub fn change(&mut self, id: u32, unit: Unit) -> Result {
        let state = self.grid.0.state.read();
        self.simulation.change(id, unit, state.mover(unit.mover)?)
    }

    /// Makes a unit jump to a place, on cells to the nearest position's centre. It keeps its order.
    pub fn set_place(&mut self, id: u32, place: impl Into<Point>) -> Result {
        self.simulation.set_place(id, place.into())
    }

    /// Removes a unit. Those that chase it turn idle in the next step.
    pub fn remove(&mut self, id: u32) -> Result {
        self.simulation.remove(id)
    }

    /// Sends each unit to a position that meets a goal, as [`Grid::find_into`] would. The options'
    /// mover, shape and style are ignored; a cost limit and zones' flags are refused.
    pub fn send(&mut self, ids: &[u32], goals: &[Rect], options: &Options) -> Result {
        self.order(ids, Aim::Send, goals, options)
    }

    /// A click for a selected group, which keeps together and ends close-packed round the cell.
    /// That may be a wall, or cut off.
    pub fn gather(&mut self, ids: &[u32], cell: impl Into<Point>) -> Result {
        self.order(ids, Aim::Gather(cell.into()), &[], &Options::new())
    }

    /// Has each unit keep within the options' range of the target, which is at least 1.
    pub fn chase(&mut self, ids: &[u32], target: u32, options: &Options) -> Result {
        self.order(ids, Aim::Chase(target), &[], options)
    }

    fn order(&mut self, ids: &[u32], aim: Aim, goals: &[Rect], options: &Options) -> Result {
        let wording = Wording::new(aim, goals, options, self.simulation.setting())?;
        self.simulation.order(ids, &wording)
    }

    /// Moves each unit by so many places a tick, up to its speed, sliding along what it meets.
    pub fn steer(&mut self, ids: &[u32], direction: impl Into<Point>) -> Result {
        self.simulation.steer(ids, direction.into())
    }

    /// Makes each unit idle.
    pub fn stop(&mut self, ids: &[u32]) -> Result {
        self.simulation.stop(ids)
    }

    /// One tick. `budget` bounds its planning, and 0 is a default that suits a frame.
    pub fn step(&mut self, budget: u32) -> Result {
        let (inner, simulation) = (&self.grid.0, &mut self.simulation);
        let state = inner.state.read();
        let maps =
            Maps::new(simulation.movers_in_use(), &mut self.overlays, |slot| state.map(slot))?;
        inner.searchers.lend(|searcher| {
            inner
                .workspaces
                .lend(|workspace| Ok(simulation.step(&maps, Tools { searcher, workspace }, budget)))
        })?
    }

    /// Indexed by id, up to the highest at least.
    pub fn poses(&self) -> &[Pose] {
        self.simulation.poses()
    }

    /// The units whose state the last step changed, by rising id.
    pub fn changed(&self) -> &[u32] {
        self.simulation.changed()
    }

    /// Replaces `ids` by those of the units whose footprints overlap the cells, rising.
    pub fn within(&self, cells: Rect, ids: &mut Vec<u32>) -> Result {
        ids.clear();
        let mut listed = Ok(());
        self.visit_within(cells, |id| listed = listed.and_then(|()| ids.try_push(id)))?;
        Ok(listed.inspect_err(|_| ids.clear())?)
    }

    pub(crate) fn visit_within(&self, cells: Rect, visit: impl FnMut(u32)) -> Result {
        check_rect(Name("cells", None), cells, self.grid.bounds())?;
        self.simulation.within(cells, visit);
        Ok(())
    }

    /// Writes a unit's way ahead as it is now planned, to draw. It is empty where it has none.
    pub fn path(&self, id: u32, path: &mut Path) -> Result<Outcome> {
        path.empty_unless(|path| {
            let state = self.grid.0.state.read();
            self.simulation.path(id, state.mover(self.simulation.mover_of(id)?)?, path)
        })
    }

    /// A hash of all that decides later steps but the grid, the same on every platform.
    pub fn hash(&self) -> u64 {
        self.simulation.hash()
    }

    /// Its units and orders, which every later release loads.
    pub fn save(&self) -> Result<Vec<u8>> {
        let mut bytes = with_capacity(self.save_len()?)?;
        self.write_save(|word| bytes.extend_from_slice(&word))?;
        Ok(bytes)
    }

    pub(crate) fn save_len(&self) -> Result<usize> {
        let mut len = 0;
        self.write_save(|word| len += word.len()).map(|()| len)
    }

    pub(crate) fn write_save(&self, write: impl FnMut([u8; 4])) -> Result {
        Ok(self.simulation.save(write)?)
    }

    /// Replaces its units and orders by those of a save from a crowd of this kind, on a grid of this
    /// size. It then goes on exactly as the saved one does.
    pub fn load(&mut self, bytes: &[u8]) -> Result {
        self.simulation.load(bytes)
    }
}

impl fmt::Debug for Crowd {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Crowd").field("grid", &self.grid).finish_non_exhaustive()
    }
}
