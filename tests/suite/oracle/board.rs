//! What one mover sees in one query: weights, zones, steps, links, clear legs and sight.

use super::lattice::span;
use super::{Lattice, Link, Map, Query, Unit, cells_of, holds};
use astar::sides::{NO_ENTRY, NO_EXIT, WALL};
use astar::{Moves, Point, Rect, Zone};

pub struct Board {
    pub bounds: Rect,
    pub lattice: Lattice,
    pub unit: Unit,
    /// Those that name this mover, with their ids.
    links: Vec<(u32, Link)>,
    sides: Vec<u16>,
    opaque: Vec<bool>,
    /// The cells that the mover cannot enter.
    closed: Vec<bool>,
    positions: Vec<Position>,
}

#[derive(Clone, Copy, Default)]
struct Position {
    weight: u8,
    extra_cost: u32,
    halts: bool,
    is_pass_only: bool,
}

/// A legal step or link, seen from one of its ends.
#[derive(Clone, Copy)]
pub struct Edge {
    pub other: Point,
    pub cost: u64,
    pub link: Option<u32>,
}

impl Board {
    pub fn new(map: &Map, query: &Query) -> Self {
        let unit = map.units[query.slot as usize].expect("a mover");
        let is_named = |link: &Link| link.movers == 0 || link.movers >> query.slot & 1 == 1;
        let is_opaque = |(&blocked, &terrain)| blocked != 0 || unit.opaque[usize::from(terrain)];
        let mut board = Self {
            bounds: map.bounds,
            lattice: map.lattice,
            unit,
            links: map.links.clone().into_iter().filter(|(_, link)| is_named(link)).collect(),
            sides: map.sides.clone(),
            opaque: map.blocked.iter().zip(&map.terrain).map(is_opaque).collect(),
            closed: Vec::new(),
            positions: Vec::new(),
        };

        let mut blocked = map.blocked.clone();
        for cell in query.avoid.iter().flat_map(|&area| cells_of(area)) {
            blocked[map.index(cell)] = 1;
        }
        let is_closed =
            |(&blocked, &terrain)| blocked != 0 || unit.weights[usize::from(terrain)] == 0;
        board.closed = blocked.iter().zip(&map.terrain).map(is_closed).collect();
        let position = |at| {
            let footprint = board.footprint(at);
            let is_split = |cell, side| {
                let other = board.lattice.neighbour(cell, side);
                holds(footprint, other) && (board.bars(cell, side) || board.bars(other, side + 2))
            };
            let weight = cells_of(footprint).try_fold(0, |most, cell| {
                let is_free = holds(map.bounds, cell) && blocked[map.index(cell)] == 0;
                let weight =
                    is_free.then(|| unit.weights[usize::from(map.terrain[map.index(cell)])]);
                let is_whole = || unit.size == 1 || !is_split(cell, 0) && !is_split(cell, 1);
                weight.filter(|&weight| weight > 0 && is_whole()).map(|weight| weight.max(most))
            });
            Position { weight: weight.unwrap_or(0), ..Position::default() }
        };
        board.positions = cells_of(map.bounds).map(position).collect();
        query.zones.iter().for_each(|zone| board.lay(zone));
        board
    }

    fn lay(&mut self, zone: &Zone) {
        let (Rect { x, y, width, height }, more) = (zone.area, self.unit.size - 1);
        let has = |flagged: Zone| zone.flags & flagged.flags != 0;
        for at in cells_of(Rect::new(x - more, y - more, width + more, height + more)) {
            if let Some(index) = self.index(at) {
                let position = &mut self.positions[index];
                position.extra_cost = position.extra_cost.max(zone.extra_cost);
                position.halts |= has(Zone::new(zone.area).halt());
                position.is_pass_only |= has(Zone::new(zone.area).pass_only());
            }
        }
    }

    fn index(&self, at: Point) -> Option<usize> {
        holds(self.bounds, at).then(|| (at.y * self.bounds.width + at.x) as usize)
    }

    fn position(&self, at: Point) -> Position {
        self.index(at).map_or_else(Position::default, |index| self.positions[index])
    }

    pub fn footprint(&self, at: Point) -> Rect {
        Rect::new(at.x, at.y, self.unit.size, self.unit.size)
    }

    pub fn weight(&self, at: Point) -> u8 {
        self.position(at).weight
    }

    pub fn is_walkable(&self, at: Point) -> bool {
        self.weight(at) > 0
    }

    pub fn walkable(&self) -> impl Iterator<Item = Point> {
        cells_of(self.bounds).filter(|&at| self.is_walkable(at))
    }

    pub fn halts(&self, at: Point) -> bool {
        self.position(at).halts
    }

    /// Whether a shortcut must keep off the position.
    pub fn hampers(&self, at: Point) -> bool {
        self.halts(at) || self.position(at).extra_cost > 0
    }

    pub fn can_end_on(&self, at: Point) -> bool {
        self.is_walkable(at) && !self.position(at).is_pass_only
    }

    /// Whether a cell has all of `bits` on a side.
    fn marks(&self, cell: Point, side: usize, bits: u16) -> bool {
        self.index(cell).is_some_and(|index| self.sides[index] >> side & bits == bits)
    }

    fn bars(&self, cell: Point, side: usize) -> bool {
        let other = self.lattice.neighbour(cell, side);
        self.marks(cell, side, NO_EXIT) || self.marks(other, self.lattice.facing(side), NO_ENTRY)
    }

    /// Whether the sides let the mover from one position to the next. A larger one only has to fit.
    fn crosses(&self, from: Point, to: Point) -> bool {
        self.unit.size > 1 || !self.bars(from, self.lattice.heading(from, to).unwrap().0)
    }

    fn entering(&self, to: Point, cost: u64) -> Option<u64> {
        self.is_walkable(to).then(|| cost + u64::from(self.position(to).extra_cost))
    }

    /// The cost of one step, if it is legal.
    pub fn step(&self, from: Point, to: Point) -> Option<u64> {
        let (direction, _) = self.lattice.heading(from, to).filter(|&(_, steps)| steps == 1)?;
        let (is_legal, cost) = if direction < self.lattice.sides() {
            (self.crosses(from, to), self.unit.straight)
        } else {
            let ways = [Point::new(from.x, to.y), Point::new(to.x, from.y)];
            let is_open = |&via: &Point| self.crosses(from, via) && self.crosses(via, to);
            let is_free = |via: &Point| self.is_walkable(*via) && is_open(via);
            let is_legal = match self.unit.moves {
                Moves::Eight => ways.iter().all(is_free),
                Moves::EightOneCorner => ways.iter().any(is_free),
                Moves::EightAny => ways.iter().any(is_open),
                _ => false,
            };
            (is_legal, self.unit.diagonal)
        };
        self.entering(to, u64::from(cost) * u64::from(self.weight(to))).filter(|_| is_legal)
    }

    /// The cost of taking link `id`, if it joins these positions and is legal.
    pub fn link(&self, id: u32, from: Point, to: Point) -> Option<u64> {
        let joins = |&&(own, link): &&(u32, Link)| (own, link.from, link.to) == (id, from, to);
        self.entering(to, self.links.iter().find(joins)?.1.cost.into())
    }

    /// The steps and links that leave a position, or with `inwards` those that enter it.
    pub fn edges(&self, at: Point, inwards: bool) -> impl Iterator<Item = Edge> {
        let steps = self.lattice.directions().filter_map(move |direction| {
            let other = self.lattice.neighbour(at, direction);
            self.index(other)?;
            let cost = if inwards { self.step(other, at) } else { self.step(at, other) };
            Some(Edge { other, cost: cost?, link: None })
        });
        let links = self.links.iter().filter_map(move |&(id, Link { from, to, cost, .. })| {
            let (near, other) = if inwards { (to, from) } else { (from, to) };
            let cost = (near == at).then(|| self.entering(to, cost.into()))??;
            Some(Edge { other, cost, link: Some(id) })
        });
        steps.chain(links)
    }

    /// The cost of a route of single steps, if all are legal.
    pub fn walk(&self, route: &[Point]) -> Option<u64> {
        route.windows(2).map(|ends| self.step(ends[0], ends[1])).sum()
    }

    /// Whether the footprint slides from `a` to `b`, touching only positions that are `allowed`.
    pub fn slides(&self, a: Point, b: Point, allowed: impl Fn(Point) -> bool) -> bool {
        let (dx, dy) = (b.x - a.x, b.y - a.y);
        let is_touched = |q: Point| {
            holds(span(a, b), q)
                && ((q.x - a.x) * dy - (q.y - a.y) * dx).abs() < dx.abs() + dy.abs()
        };
        let is_passed = |q: Point| {
            let onwards = [Point::new(q.x + dx.signum(), q.y), Point::new(q.x, q.y + dy.signum())];
            (q == a || self.is_walkable(q) && allowed(q))
                && onwards.iter().all(|&to| to == q || !is_touched(to) || self.crosses(q, to))
        };
        !self.lattice.is_hex() && cells_of(span(a, b)).filter(|&q| is_touched(q)).all(is_passed)
    }

    pub fn is_clear(&self, a: Point, b: Point) -> bool {
        if a == b {
            return self.is_walkable(a);
        }
        self.lattice.run(a, b).is_some_and(|run| self.walk(&run).is_some())
            || self.slides(a, b, |_| true)
    }

    pub fn sees(&self, a: Point, b: Point) -> bool {
        let lets_through = |(cell, side)| {
            self.index(cell).is_some_and(|index| !self.opaque[index] || cell == a || cell == b)
                && !self.marks(cell, side, WALL)
        };
        [false, true].iter().any(|&left| self.lattice.sides_crossed(a, b, left).all(lets_through))
    }

    pub fn is_opaque(&self, cell: Point) -> bool {
        self.opaque[self.index(cell).unwrap()]
    }

    /// As `sees`, were no cell opaque.
    pub fn sees_past_sides(&self, a: Point, b: Point) -> bool {
        let is_open = |(cell, side)| !self.marks(cell, side, WALL);
        [false, true].iter().any(|&left| self.lattice.sides_crossed(a, b, left).all(is_open))
    }

    /// Whether the line from the mover's cell `a` gets to `b`, which is a cell of `goal`.
    pub fn reaches(&self, a: Point, b: Point, goal: Rect) -> bool {
        let lets_through = |(cell, side)| {
            self.index(cell)
                .is_some_and(|index| !self.closed[index] || cell == a || holds(goal, cell))
                && !(self.lattice.leads_on(a, b, side) && self.bars(cell, side))
        };
        [false, true].iter().any(|&left| self.lattice.sides_crossed(a, b, left).all(lets_through))
    }

    /// Orders positions as all ties between them are broken: the nearest, then row by row.
    pub fn nearness(&self, to: Point, at: Point) -> (u64, i32, i32) {
        (self.lattice.distance_squared(to, at), at.y, at.x)
    }

    pub fn nearest_walkable(&self, to: Point) -> Option<Point> {
        self.walkable().min_by_key(|&at| self.nearness(to, at))
    }
}
