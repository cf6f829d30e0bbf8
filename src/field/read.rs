//! One position at a time: what its neighbours and links offer it, and so its cost and its `next`.

use super::snapshot::{downstream, upstream};
use super::{NEVER, Sheet, Sheets};
use crate::lanes::Cost;
use crate::model::direction::{Direction, Directions, FIRST_DIAGONAL, HEADINGS, each};
use crate::model::geometry::{Point, Sample};
use crate::path::Route;
use crate::support::bits::ones;
use crate::support::memory::Fallible;
use crate::tile::{Flow, Place, Places, SIDE, Tile, beside};
use crate::view::links::{Link, order};

impl Sample {
    /// The `cost` where there is no path.
    pub const UNREACHABLE: u64 = u64::MAX;
}

/// A position's cheapest choice.
#[derive(Clone, Copy, PartialEq)]
struct Choice {
    cost: u64,
    next: Point,
    link: Option<u32>,
}

impl<C: Cost> Sheets<C> {
    /// Each sheet that holds a position of the grid, with the position's place in it.
    #[inline(always)]
    pub(super) fn holders(&self, position: Point) -> impl Iterator<Item = (usize, Place)> {
        let first = self.tiling.holder(position);
        let place = first.place(position);
        // The others lie beyond the first one's last column and row.
        let (east, south) = (place % SIDE == SIDE - 1, place / SIDE == SIDE - 1);
        let others = u64::from(east) << 1 | u64::from(south) << 2 | u64::from(east && south) << 3;
        ones(1 | others).filter_map(move |n| {
            let tile = Tile { column: first.column + n as u16 % 2, row: first.row + n as u16 / 2 };
            Some((self.sheets.find(tile)?, tile.place(position)))
        })
    }

    /// The least cost that a step inside this sheet brings a place from one of these directions,
    /// and the first direction that does; or the first that brings it `enough` or less.
    /// Towards goals the place is taken for a start.
    #[inline(never)]
    pub(super) fn best_step(
        &self,
        (number, place): (usize, Place),
        among: Directions,
        enough: u64,
    ) -> (u64, Direction) {
        let (sheet, is_forward) = (&self.sheets[number], self.flow == Flow::Forward);
        let snapshot = &sheet.snapshot;
        let legal = if is_forward { snapshot.entries(place) } else { snapshot.first_steps(place) };
        let mut best = (NEVER, 0);
        for direction in each(legal & among) {
            let upstream = beside(place, direction);
            let entered = if is_forward { place } else { upstream };
            let offer = sheet.cost(upstream) + snapshot.step_cost(&self.rules, direction, entered);
            if offer <= enough {
                return (offer, direction);
            }
            best = if offer < best.0 { (offer, direction) } else { best };
        }
        best
    }

    /// The first sheet that holds a position. All that do agree on its ground.
    #[inline(never)]
    fn holder(&self, position: Point) -> Option<(&Sheet<C>, Place)> {
        self.holders(position).next().map(|(number, place)| (&self.sheets[number], place))
    }

    /// The cost that a link brings its downstream end, were a unit free to leave by it.
    fn carried(&self, link: &Link) -> Option<u64> {
        let (source, place) = self.holder(upstream(link, self.flow))?;
        let cost = source.cost(place);
        let (Sheet { snapshot, .. }, place) = self.holder(link.to)?;
        let price = u64::from(link.cost) + snapshot.extra_cost(place);
        (snapshot.steps.weight(place) != 0).then_some(cost + price)
    }

    /// The same as a part of a longer path, and at least `NEVER` where the link cannot be one.
    pub(super) fn carried_on(&self, link: &Link) -> u64 {
        let can_leave = self.holder(link.from).is_some_and(|(sheet, place)| {
            sheet.snapshot.lets_pass(place) || self.flow == Flow::Forward && sheet.cost(place) == 0
        });
        self.carried(link).filter(|_| can_leave).unwrap_or(NEVER)
    }

    /// The links that carry costs into a position of this sheet, by id.
    pub(super) fn inflows(&self, number: usize, position: Point) -> impl Iterator<Item = &Link> {
        let links = self.sheets[number].snapshot.inflows();
        let end = |link: &Link| downstream(link, self.flow);
        let first = links.partition_point(|link| order(end(link)) < order(position));
        links[first..].iter().take_while(move |link| end(link) == position)
    }

    /// The cost of a place as a seed, or `NEVER`.
    #[inline(always)]
    pub(super) fn seed(&self, number: usize, place: Place) -> u64 {
        let seeds = self.sheets[number]
            .has_seeds
            .then(|| self.seeds.get(self.sheets.tile(number)))
            .flatten();
        let cost = seeds.map_or(C::INFINITY, |seeds| seeds.costs.get(place));
        let counts = || self.flow == Flow::Forward || self.sheets[number].snapshot.may_end(place);
        if cost < C::INFINITY && counts() { cost.widened() } else { NEVER }
    }

    /// Of equally cheap choices, to end comes first, then a straight step, a diagonal one, and the
    /// link of the lowest id. Where diagonals cost no more, that order keeps routes from wandering.
    #[inline(always)]
    fn choice(&self, position: Point) -> Option<Choice> {
        let Some(usual) = self.usual_choice(position) else { return self.any_choice(position) };
        debug_assert!(self.any_choice(position) == Some(usual));
        Some(usual)
    }

    /// The choice of a position that has a cost, inside a tile without zones, where that is a step.
    /// Units ask on every tick, and which step it is cannot be foreseen, so this has no branch on it.
    #[inline(always)]
    fn usual_choice(&self, position: Point) -> Option<Choice> {
        let tile = self.tiling.holder(position);
        let number = self.sheets.find(tile)?;
        let place = tile.place(position);
        let Sheet { costs, snapshot, .. } = &self.sheets[number];
        let (cost, is_forward) = (costs.get(place), self.flow == Flow::Forward);
        if cost == C::INFINITY || Places::outwards(place) != 0 || snapshot.zones.is_some() {
            return None;
        }
        let prices = [self.rules.straight, self.rules.diagonal].map(C::saturating);
        let fitting = (0..8).fold(0, |set, direction| {
            let upstream = beside(place, direction);
            let weight = snapshot.steps.weight(if is_forward { place } else { upstream });
            let price = prices[direction / FIRST_DIAGONAL] * i32::from(weight).into();
            set | u8::from(costs.get(upstream) + price == cost) << direction
        });
        let legal = if is_forward { snapshot.entries(place) } else { snapshot.steps.exits(place) };
        let cost = cost.widened();
        let direction = each(fitting & legal).next()?;
        let next = position.advanced(HEADINGS[direction], 1);
        (cost < self.seed(number, place)).then_some(Choice { cost, next, link: None })
    }

    #[inline(never)]
    fn any_choice(&self, position: Point) -> Option<Choice> {
        let mut holders = self.holders(position);
        let (number, place) = holders.next()?;
        // Where costs spread on, no step offers less than the position has.
        let sheet = &self.sheets[number];
        let is_known = sheet.cost(place) < NEVER && sheet.snapshot.lets_pass(place);
        let enough = if is_known { sheet.cost(place) } else { 0 };
        let first = self.best_step((number, place), !0, enough);
        let (cost, direction) =
            holders.map(|at| self.best_step(at, !0, enough)).fold(first, Ord::min);
        let mut best = Choice { cost, next: position.advanced(HEADINGS[direction], 1), link: None };
        if !sheet.snapshot.inflows().is_empty() {
            self.try_links(number, position, &mut best);
        }
        let cost = self.seed(number, place);
        if cost <= best.cost {
            best = Choice { cost, next: position, link: None };
        }
        (best.cost <= self.limit).then_some(best)
    }

    fn try_links(&self, number: usize, position: Point, best: &mut Choice) {
        for link in self.inflows(number, position) {
            let cost = match self.flow {
                Flow::Forward => self.carried_on(link),
                Flow::Backward => self.carried(link).unwrap_or(NEVER),
            };
            if cost < best.cost {
                *best = Choice { cost, next: upstream(link, self.flow), link: Some(link.id) };
            }
        }
    }

    #[inline(never)]
    pub(super) fn sample(&self, position: Point) -> Sample {
        // A start that is not walkable spreads costs, but no path ends on it.
        let is_an_end =
            || self.holder(position).is_some_and(|(it, at)| it.snapshot.steps.weight(at) != 0);
        match self.bounds.contains(position).then(|| self.choice(position)).flatten() {
            Some(Choice { cost, next, .. }) if cost > 0 || is_an_end() => Sample { next, cost },
            _ => Sample { next: position, cost: Sample::UNREACHABLE },
        }
    }

    pub(super) fn trace(&self, first: Point, route: &mut Route) -> Fallible<Option<(u64, usize)>> {
        let cost = self.sample(first).cost;
        if cost == Sample::UNREACHABLE {
            return Ok(None);
        }
        route.begin(first)?;
        // Each choice is of a cheaper position, so this ends, on a seed.
        while let Some(Choice { next, link, .. }) = self.choice(route.end())
            && next != route.end()
        {
            match link {
                Some(id) => route.link_to(next, id)?,
                None => route.run_to(next)?,
            }
            if self.holder(next).is_some_and(|(sheet, place)| sheet.snapshot.halts_at(place)) {
                break;
            }
        }
        let (end, tile) = (route.end(), self.tiling.holder(route.end()));
        debug_assert!(self.holders(end).all(|(number, place)| self.seed(number, place) < NEVER));
        if self.flow == Flow::Forward {
            route.reverse();
        }
        Ok(Some((cost, self.seeds.get(tile).map_or(0, |seeds| seeds.goal(tile.place(end))))))
    }
}
