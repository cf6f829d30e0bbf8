//! Reading and writing cells and links.

use super::Grid;
use crate::model::cells::{Cells, Layer};
use crate::model::error::{Name, Result, check_count, check_range, check_rect};
use crate::model::geometry::{Point, Rect};
use crate::model::layer::{Value, Values};
use crate::model::links::{Link, Links, MAX_ID};
use crate::model::sides;
use crate::support::memory::with_capacity;

impl Grid {
    /// Blocks or opens one cell. Its terrain stays.
    pub fn set_blocked(&self, cell: impl Into<Point>, blocked: bool) -> Result {
        self.edit(Layer::Blocked, self.checked("cell", cell)?.into(), Values::Same(blocked.into()))
    }

    /// Blocks or opens a rectangle.
    pub fn fill_blocked(&self, area: Rect, blocked: bool) -> Result {
        self.edit(Layer::Blocked, area, Values::Same(blocked.into()))
    }

    /// Sets each cell of a rectangle, row by row. Any byte but 0 blocks.
    pub fn write_blocked(&self, area: Rect, cells: &[u8]) -> Result {
        self.edit(Layer::Blocked, area, Values::Each(area, cells))
    }

    /// Reads each cell of a rectangle, row by row, as 0 or 1.
    pub fn read_blocked(&self, area: Rect, cells: &mut [u8]) -> Result {
        self.read(|all| all.layer(Layer::Blocked), area, cells)
    }

    /// Whether one cell is blocked.
    pub fn is_blocked(&self, cell: impl Into<Point>) -> Result<bool> {
        let mut value = [0];
        self.read_blocked(self.checked("cell", cell)?.into(), &mut value).map(|()| value[0] != 0)
    }

    /// Sets the terrain of one cell, blocked or not.
    pub fn set_terrain(&self, cell: impl Into<Point>, terrain: u8) -> Result {
        self.edit(Layer::Terrain, self.checked("cell", cell)?.into(), Values::Same(terrain))
    }

    /// Sets the terrain of a rectangle.
    pub fn fill_terrain(&self, area: Rect, terrain: u8) -> Result {
        self.edit(Layer::Terrain, area, Values::Same(terrain))
    }

    /// Sets the terrain of each cell of a rectangle, row by row.
    pub fn write_terrain(&self, area: Rect, cells: &[u8]) -> Result {
        self.edit(Layer::Terrain, area, Values::Each(area, cells))
    }

    /// Reads the terrain of each cell of a rectangle, row by row.
    pub fn read_terrain(&self, area: Rect, cells: &mut [u8]) -> Result {
        self.read(|all| all.layer(Layer::Terrain), area, cells)
    }

    /// The terrain of one cell, blocked or not.
    pub fn terrain(&self, cell: impl Into<Point>) -> Result<u8> {
        let mut value = [0];
        self.read_terrain(self.checked("cell", cell)?.into(), &mut value).map(|()| value[0])
    }

    /// Sets all the sides of one cell, as the bits of [`sides`].
    pub fn set_sides(&self, cell: impl Into<Point>, sides: u16) -> Result {
        self.fill_sides(self.checked("cell", cell)?.into(), sides)
    }

    /// Sets the sides of every cell of a rectangle.
    pub fn fill_sides(&self, area: Rect, sides: u16) -> Result {
        self.check_area(area, None)?;
        sides::check(&[sides], self.0.lattice, |_| Name("sides", None))?;
        Ok(self.editor().edit(|all| all.write_sides(area, Values::Same(sides)))?)
    }

    /// Sets the sides of each cell of a rectangle, row by row.
    pub fn write_sides(&self, area: Rect, cells: &[u16]) -> Result {
        self.check_area(area, Some(cells.len()))?;
        sides::check(cells, self.0.lattice, |index| Name("cells", Some(index)))?;
        Ok(self.editor().edit(|all| all.write_sides(area, Values::Each(area, cells)))?)
    }

    /// Reads the sides of each cell of a rectangle, row by row.
    pub fn read_sides(&self, area: Rect, cells: &mut [u16]) -> Result {
        self.read(Cells::sides, area, cells)
    }

    /// The sides of one cell.
    pub fn sides(&self, cell: impl Into<Point>) -> Result<u16> {
        let mut value = [0];
        self.read_sides(self.checked("cell", cell)?.into(), &mut value).map(|()| value[0])
    }

    /// Sets or replaces the link with an id from 0 to 65,535. `None` removes it, if it is there.
    pub fn set_link(&self, id: u32, link: Option<Link>) -> Result {
        check_range("id", id.into(), 0, MAX_ID.into())?;
        link.map_or(Ok(()), |link| link.check(self.bounds()))?;
        let link = link.map(|link| link.movers(link.movers));
        Ok(self.editor().edit(|all| all.set_link(id, link))?)
    }

    /// The link with an id from 0 to 65,535, if there is one.
    pub fn link(&self, id: u32) -> Result<Option<Link>> {
        check_range("id", id.into(), 0, MAX_ID.into())?;
        Ok(self.with_links(|links| links.get(id).copied()))
    }

    /// Every link with its id, the lowest first.
    pub fn links(&self) -> Result<Vec<(u32, Link)>> {
        self.with_links(|links| {
            let mut all = with_capacity(links.iter().count())?;
            all.extend(links.iter().map(|(id, &link)| (id, link)));
            Ok(all)
        })
    }

    pub(crate) fn with_links<R>(&self, read: impl FnOnce(&Links) -> R) -> R {
        read(&self.0.state.read().cells.links)
    }

    /// `count` is the length of an array of the area's cells.
    #[inline(always)]
    pub(crate) fn check_area(&self, area: Rect, count: Option<usize>) -> Result {
        check_rect(Name("area", None), area, self.bounds())?;
        count.map_or(Ok(()), |count| check_count("count", count, area.area()))
    }

    #[inline(always)]
    fn edit(&self, layer: Layer, area: Rect, values: Values<u8>) -> Result {
        let count = if let Values::Each(_, cells) = values { Some(cells.len()) } else { None };
        self.check_area(area, count)?;
        self.editor().edit(|all| all.write(layer, area, values));
        Ok(())
    }

    fn read<T: Value>(&self, layer: fn(&Cells) -> &[T], area: Rect, cells: &mut [T]) -> Result {
        self.check_area(area, Some(cells.len()))?;
        let all = &self.0.state.read().cells;
        all.read(layer(all), area, cells);
        Ok(())
    }
}
