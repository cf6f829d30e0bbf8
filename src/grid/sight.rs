//! What a cell sees. It reads the cells alone, so it never waits for a view to catch up.

use super::Grid;
use crate::model::error::{Error, Result};
use crate::model::geometry::Point;
use crate::model::goals::Goals;
use crate::model::options::Options;
use crate::support::memory::Grow;
use crate::view::sight::{Screen, sees};

impl Grid {
    /// Whether two cells see each other: no opaque cell or side lies between their centres.
    pub fn check_sight(
        &self,
        start: impl Into<Point>,
        end: impl Into<Point>,
        options: &Options,
    ) -> Result<bool> {
        let start = self.checked("start", start)?;
        let end = self.checked("end", end)?;
        self.check_options(options)?;
        let state = self.0.state.read();
        Ok(sees(&state.cells, state.mover(options.mover)?, start, end))
    }

    /// A field of view. It replaces `cells` by those within the options' greatest
    /// [range](Options::range) of `viewer` that are in view, row by row: its own, those that it
    /// [sees](Self::check_sight), and the walls that face those.
    ///
    /// ```
    /// use astar::{Grid, Metric, Options};
    ///
    /// let (grid, mut cells) = (Grid::new(9, 1)?, Vec::new());
    /// grid.set_blocked((3, 0), true)?;
    /// grid.visible_cells((5, 0), &Options::new().range(0, 4, Metric::Euclidean), &mut cells)?;
    /// assert!(cells.iter().map(|cell| cell.x).eq(3..9));
    /// # Ok::<(), astar::Error>(())
    /// ```
    pub fn visible_cells(
        &self,
        viewer: impl Into<Point>,
        options: &Options,
        cells: &mut Vec<Point>,
    ) -> Result {
        cells.clear();
        let mut listed = Ok(());
        self.list_visible(viewer.into(), options, |cell| {
            listed = listed.and_then(|()| cells.try_push(cell));
        })?;
        Ok(listed.inspect_err(|_| cells.clear())?)
    }

    /// If this fails, it has listed nothing.
    pub(crate) fn list_visible(
        &self,
        viewer: Point,
        options: &Options,
        list: impl FnMut(Point),
    ) -> Result {
        let viewer = [self.checked("viewer", viewer)?.into()];
        self.check_options(options)?;
        if options.max_range == 0 {
            return Err(Error::bad_value("options.max_range", 0, "at least 1 for a field of view"));
        }
        let range = Options::new().range(0, options.max_range, options.metric);
        let range = Goals::new(&viewer, &range, 1, self.0.lattice).get(0);
        let state = self.0.state.read();
        let screen = Screen::of_sight(&state.cells, state.mover(options.mover)?);
        Ok(self.0.fields_of_view.lend(|view| view.look(&screen, &range, list))?)
    }
}
