//! What a field remembers of the cells that its goals' lines cross. An edit that changes none of
//! it leaves the seeds alone, and any other has only the tiles in its shadow sown again.

use super::Request;
use super::tile_map::TileMap;
use crate::model::geometry::{Point, Rect};
use crate::model::goals::Goal;
use crate::support::memory::{Fallible, Grow};
use crate::tile::{SIDE, Tile, Tiling};
use crate::view::overlay::Overlaid;
use crate::view::sight::Screen;

/// On hexes a line strays so far from that between the cells' coordinates, and a side is stored in
/// the cell on either hand.
const STRAY: i32 = 2;

/// Empty unless the goals need sight or reach.
#[derive(Default)]
pub struct Screens(TileMap<[u16; SIDE * SIDE]>);

impl Screens {
    pub fn of(ground: Overlaid, request: &Request) -> Fallible<Self> {
        let (grid, mut screens) = (ground.view.bounds(), Self::default());
        for goal in request.goals(ground).iter().take_while(Goal::needs_line) {
            let crossed = goal.bounds().inflated(ground.view.size() + STRAY).intersect(grid);
            for tile in Tiling::of(grid).over(crossed) {
                if screens.0.find(tile).is_none() {
                    screens.0.add(tile, || [0; SIDE * SIDE])?;
                    screens.renew(ground, request, tile.area().intersect(grid));
                }
            }
        }
        Ok(screens)
    }

    /// Bounds on the cells that now stop other lines than they did, one for each tile.
    pub fn changes(
        &self,
        ground: Overlaid,
        request: &Request,
        edits: impl Iterator<Item = Rect>,
    ) -> Fallible<Vec<Rect>> {
        let mut changes = Vec::new();
        for area in edits.take_while(|_| self.0.len() > 0) {
            for tile in Tiling::of(ground.view.bounds()).over(area) {
                let Some(known) = self.0.get(tile) else { continue };
                let differs =
                    |&cell: &Point| known[tile.place(cell)] != code(ground, request, cell);
                let changed = area.intersect(tile.area()).points().filter(differs);
                if let Some(bounds) = changed.map(Rect::from).reduce(Rect::union) {
                    changes.try_push(bounds)?;
                }
            }
        }
        Ok(changes)
    }

    /// Reads these cells again.
    pub fn renew(&mut self, ground: Overlaid, request: &Request, area: Rect) {
        for tile in Tiling::of(ground.view.bounds()).over(area) {
            let Some(number) = self.0.find(tile) else { continue };
            for cell in area.intersect(tile.area()).points() {
                self.0[number][tile.place(cell)] = code(ground, request, cell);
            }
        }
    }
}

fn code(ground: Overlaid, request: &Request, cell: Point) -> u16 {
    Screen::code(ground.cells, ground.mover, &request.options, cell)
}

/// The tiles whose seeds these changes may alter.
pub fn shaded(ground: Overlaid, request: &Request, changes: &[Rect]) -> Fallible<TileMap<()>> {
    let (grid, size) = (ground.view.bounds(), ground.view.size());
    let mut shaded = TileMap::default();
    for goal in request.goals(ground).iter().take_while(|_| !changes.is_empty()) {
        let crossed = goal.bounds().inflated(size + STRAY);
        let near = || changes.iter().filter(|change| !change.intersect(crossed).is_empty());
        for tile in Tiling::of(grid)
            .over(goal.bounds().intersect(grid))
            .take_while(|_| near().next().is_some())
        {
            let eyes = footprints(tile, size);
            let is_shaded =
                || near().any(|it| lies_between(it.inflated(STRAY), goal.cells(), eyes));
            if shaded.find(tile).is_none() && is_shaded() {
                shaded.add(tile, || ())?;
            }
        }
    }
    Ok(shaded)
}

/// The cells that the mover covers at a tile's positions.
fn footprints(tile: Tile, size: i32) -> Rect {
    let area = tile.area();
    Rect { width: area.width + size - 1, height: area.height + size - 1, ..area }
}

/// Whether some line from one rectangle to the other meets `screen`. As the first turns into the
/// second, each of its edges is on the right side of `screen` for one stretch of the way.
fn lies_between(screen: Rect, from: Rect, to: Rect) -> bool {
    let overlaps = |it: Rect| {
        [
            it.right() - screen.x,
            screen.right() - it.x,
            it.bottom() - screen.y,
            screen.bottom() - it.y,
        ]
    };
    // Fractions of the way.
    let (mut earliest, mut latest) = ((0, 1), (1, 1));
    let is_before = |(a, b): (i32, i32), (c, d): (i32, i32)| {
        i64::from(a) * i64::from(d) < i64::from(c) * i64::from(b)
    };
    for (first, last) in overlaps(from).into_iter().zip(overlaps(to)) {
        let turn = (first.abs(), first.abs() + last.abs());
        match (first >= 0, last >= 0) {
            (false, false) => return false,
            (false, true) if is_before(earliest, turn) => earliest = turn,
            (true, false) if is_before(turn, latest) => latest = turn,
            _ => {}
        }
    }
    !is_before(latest, earliest)
}
