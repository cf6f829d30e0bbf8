//! Where a field's costs spread from: its start, or the positions that meet a goal.

use super::flood::HEADROOM;
use super::tile_map::TileMap;
use super::{NEVER, Request, Sheets, Stop};
use crate::lanes::Cost;
use crate::model::geometry::{Point, Rect};
use crate::model::goals::Goals;
use crate::support::memory::{Fallible, filled};
use crate::tile::{Page, Place, SIDE, Tile, Tiling};
use crate::view::overlay::Overlaid;

/// Of one tile, walkable or not, so that only sight and reach make them depend on the cells.
pub struct Seeds<C> {
    /// What ending there costs.
    pub costs: Page<C>,
    /// The lowest goal of that cost. It is left empty while that is goal 0 everywhere.
    goals: Vec<usize>,
    /// How many places have a cost, and a bound on all of those.
    count: usize,
    dearest: C,
}

impl<C: Cost> Seeds<C> {
    pub fn goal(&self, place: Place) -> usize {
        self.goals.get(place).copied().unwrap_or(0)
    }

    /// Gives a goal the positions of `area` that it is the cheapest for so far, and `is_met` at.
    #[inline(always)]
    fn plant(
        &mut self,
        (tile, area): (Tile, Rect),
        (goal, cost): (usize, C),
        is_met: impl Fn(Point) -> bool,
    ) -> Fallible {
        if goal > 0 && self.goals.is_empty() {
            self.goals = filled(SIDE * SIDE, 0)?;
        }
        self.dearest = self.dearest.max(cost);
        for y in area.rows() {
            for position in area.columns().map(|x| Point::new(x, y)) {
                let place = tile.place(position);
                let old = self.costs.get(tile.place(position));
                if cost < old && is_met(position) {
                    self.costs.lower(place, cost);
                    self.count += usize::from(old == C::INFINITY);
                    self.goals.get_mut(place).into_iter().for_each(|own| *own = goal);
                }
            }
        }
        Ok(())
    }
}

/// Whether lanes of this width cannot hold a goal's cost.
pub fn is_dear<C: Cost>(cost: u64) -> bool {
    cost > C::INFINITY.widened() - HEADROOM
}

/// The seeds of the `wanted` tiles. It takes time by the positions in range of each goal, less the
/// tiles that earlier goals have filled as cheaply. So every cell may be a goal, and many goals may
/// have a long range.
#[inline(never)]
pub fn sow<C: Cost>(
    ground: Overlaid,
    request: &Request,
    wanted: impl Fn(Tile) -> bool,
) -> Fallible<TileMap<Seeds<C>>> {
    let (bounds, options) = (ground.view.bounds(), &request.options);
    let tiling = Tiling::of(bounds);
    let start = request.start().map(|start| [start.into()]);
    // A start is sown like one goal that costs nothing.
    let goals =
        start.as_ref().map_or(request.goals(ground), |it| Goals::exactly(it, ground.view.lattice));
    let mut seeds = TileMap::<Seeds<C>>::default();
    for (number, goal) in goals.iter().enumerate() {
        if goal.cost > options.limit() || is_dear::<C>(goal.cost) {
            continue;
        }
        let cost = C::saturating(goal.cost);
        let near = goal.bounds().intersect(bounds);
        tiling.over(near).filter(|&tile| wanted(tile)).try_for_each(|tile| {
            if options.max_range == 0 {
                let area = (tile, near.intersect(tile.area()));
                return seeds_of(&mut seeds, tile)?.plant(area, (number, cost), |_| true);
            }
            let area = tile.area().intersect(bounds);
            if seeds.get(tile).is_some_and(|own| own.count == area.area() && own.dearest <= cost) {
                return Ok(());
            }
            for (y, columns) in goal.spans(area) {
                let span = (tile, Rect::spanning(columns, y..y + 1));
                let is_met = |position| ground.has_line(&goal, position, &mut 0);
                seeds_of(&mut seeds, tile)?.plant(span, (number, cost), is_met)?;
            }
            Ok(())
        })?;
    }
    Ok(seeds)
}

#[inline(always)]
fn seeds_of<C: Cost>(seeds: &mut TileMap<Seeds<C>>, tile: Tile) -> Fallible<&mut Seeds<C>> {
    #[inline(never)]
    fn add<C: Cost>(seeds: &mut TileMap<Seeds<C>>, tile: Tile) -> Fallible<usize> {
        let (goals, dearest) = (Vec::new(), C::ZERO);
        seeds.add(tile, || Seeds { costs: Page::INFINITE, goals, count: 0, dearest })
    }
    let number = seeds.find(tile).map_or_else(|| add(seeds, tile), Ok)?;
    Ok(&mut seeds[number])
}

impl<C: Cost> Sheets<C> {
    /// A goal that was too dear to sow is not missed where each of its ends has a cost without it.
    pub(super) fn check_dear_goals(&self, ground: Overlaid, request: &Request) -> Result<(), Stop> {
        if !self.has_dear_goals {
            return Ok(());
        }
        let has_cost = |position| {
            self.holders(position).any(|(number, place)| self.sheets[number].cost(place) < NEVER)
        };
        let goals = request.goals(ground).iter();
        for goal in goals.filter(|goal| is_dear::<C>(goal.cost) && goal.cost <= self.limit) {
            for (y, columns) in goal.spans(self.bounds) {
                let mut positions = columns.map(|x| Point::new(x, y));
                if positions.any(|position| ground.may_end(position) && !has_cost(position)) {
                    return Err(Stop::Overflow);
                }
            }
        }
        Ok(())
    }
}
