//! Adds hexes, sides, links, zones, goal costs, sight, reach and styles to what `landscape` makes.

use super::{Change, Dice, Edit};
use crate::oracle::{Lattice, Link, Map, Query, Unit, cells_of};
use astar::sides::{NO_ENTRY, NO_EXIT, WALL};
use astar::{HexLayout, Metric, Moves, Point, Rect, Shape, Style, Zone};

pub const ALL_LATTICES: [Lattice; 5] = [
    Lattice(None),
    Lattice(Some(HexLayout::OddRows)),
    Lattice(Some(HexLayout::EvenRows)),
    Lattice(Some(HexLayout::OddColumns)),
    Lattice(Some(HexLayout::EvenColumns)),
];

/// The model's sight is slow over a long range.
const LONGEST_SIGHT: u32 = 9;

impl Dice {
    /// Half are plain squares. The rest have any mix of hexes, sides and links.
    pub fn any_map(&mut self, width: i32, height: i32) -> Map {
        let mut map = self.map(width, height);
        let mix = if self.one_in(2) { 0 } else { self.between(1, 7) };
        let [has_hexes, has_sides, has_links] = [1, 2, 4].map(|bit| mix & bit != 0);
        if has_hexes {
            map.lattice = self.pick(&ALL_LATTICES[1..]);
        }
        for slot in [0, 31] {
            map.units[slot] = Some(self.any_unit(&map));
        }
        if self.one_in(10) {
            make_dear(&mut map);
        }
        let area = width * height;
        let mut furnish = |most, change: fn(&mut Self, &Map) -> Change| {
            let most = self.pick(&[1, 1 + most / 10, 1 + most]);
            for _ in 0..self.between(1, most) {
                change(self, &map).apply_to_model(&mut map);
            }
        };
        if has_sides {
            furnish(4 + area / 30, Self::change_of_sides);
        }
        if has_links {
            furnish((8 + area / 40).min(60), Self::change_of_link);
        }
        map
    }

    pub fn any_unit(&mut self, map: &Map) -> Unit {
        let mut unit = self.unit(map.bounds);
        if map.lattice.is_hex() {
            unit.moves = Moves::Eight;
            unit.size = 1;
        }
        if self.one_in(3) {
            unit.opaque[2..8].fill_with(|| self.one_in(2));
        }
        unit
    }

    /// Sides and links come mostly to maps that have some, so that plain maps stay plain.
    pub fn change(&mut self, map: &Map) -> Change {
        if self.one_in(if map.sides.iter().any(|&sides| sides != 0) { 4 } else { 300 }) {
            self.change_of_sides(map)
        } else if self.one_in(if map.links.is_empty() { 300 } else { 4 }) {
            self.change_of_link(map)
        } else {
            Change::Cells(Edit::random(map.bounds, self))
        }
    }

    pub fn change_of_sides(&mut self, map: &Map) -> Change {
        let (bounds, count) = (map.bounds, map.lattice.sides());
        let one = |dice: &mut Self| {
            dice.pick(&[WALL, WALL, NO_EXIT, NO_ENTRY]) << dice.below(count as u64)
        };
        match self.below(12) {
            0..=4 => Change::Sides(self.point(bounds).into(), vec![one(self) | one(self)]),
            // A fence or a ledge, which a line of hexes needs on more than one side.
            5..=7 => {
                let (area, kind) = (self.rect(bounds, 30), self.pick(&[WALL, NO_EXIT, NO_ENTRY]));
                let line = self.pick(&[Rect { width: 1, ..area }, Rect { height: 1, ..area }]);
                let line = if self.one_in(8) { self.wall(bounds) } else { line };
                let sides = (0..count).filter(|_| self.one_in(2));
                Change::Sides(line, vec![sides.fold(0, |all, side| all | kind << side)])
            }
            8 | 9 => {
                let area = self.rect(bounds, 6);
                let values = cells_of(area).map(|_| one(self) * u16::from(self.one_in(2)));
                Change::Sides(area, values.collect())
            }
            _ => Change::Sides(self.rect(bounds, 10), vec![0]),
        }
    }

    pub fn change_of_link(&mut self, map: &Map) -> Change {
        let old: Vec<(u32, Link)> = map.links.clone().into_iter().collect();
        let old = (!old.is_empty()).then(|| self.pick(&old));
        let new_id = if self.one_in(20) { 65_535 } else { self.below(200) as u32 };
        let (from, far) = (self.point(map.bounds), self.point(map.bounds));
        let near =
            |dice: &mut Self, at: i32, length: i32| (at + dice.between(-2, 2)).clamp(0, length - 1);
        let near =
            Point::new(near(self, from.x, map.bounds.width), near(self, from.y, map.bounds.height));
        let (id, from, to) = match (self.below(10), old) {
            (0 | 1, Some((id, _))) => return Change::Link(id, None),
            (2, Some((id, link))) => (id, link.from, link.to),
            (3, Some((_, link))) => (new_id, link.to, link.from),
            (4, Some((_, link))) => (new_id, self.pick(&[link.from, link.to]), far),
            (5 | 6, _) => (new_id, from, near),
            _ => (new_id, from, far),
        };
        // A whole number of steps, so that links often tie with a walk.
        let steps = self.steps(12, map, 0).max(1) as u32;
        let cost = self.pick(&[1, steps, steps, steps, steps, steps, 1 << 30, u32::MAX]);
        let movers = self.pick(&[0, 0, 0, 0, 1, 1 << 31, 1 << 7 | 1]);
        Change::Link(id, (from != to).then_some(Link { from, to, cost, movers }))
    }

    /// The cost of up to `most` straight steps.
    fn steps(&mut self, most: u64, map: &Map, slot: u32) -> u64 {
        let unit = map.units[slot as usize].unwrap();
        let weight = unit.weights[usize::from(map.terrain[0])].max(1);
        self.below(most + 1) * u64::from(unit.straight) * u64::from(weight)
    }

    /// Options for any search, but without goal costs, whose number depends on the goals.
    pub fn query(&mut self, map: &Map) -> Query {
        let mut query = self.basic_query(map);
        if map.lattice.is_hex() {
            query.metric = Metric::Chebyshev;
        }
        if self.one_in(6) {
            query.shape = Shape::Taut;
        }
        if self.one_in(4) {
            query.style = self.pick(&[Style::Direct, Style::FewestTurns]);
        }
        if (1..=LONGEST_SIGHT).contains(&query.max_range) {
            query.in_sight = self.one_in(3);
            query.in_reach = self.one_in(3);
        }
        if self.one_in(4) {
            let most = 2 + (map.blocked.len() as i32 / 40).min(30);
            query.zones = self.several(1, most, |dice| dice.zone(map, query.slot));
        }
        query
    }

    pub fn zone(&mut self, map: &Map, slot: u32) -> Zone {
        let area = match self.below(20) {
            0 => self.wall(map.bounds),
            1 => self.rect(map.bounds, 40),
            _ => self.rect(map.bounds, 4),
        };
        let steps = self.steps(4, map, slot).min(1 << 24) as u32;
        let zone =
            Zone::new(area).extra_cost(self.pick(&[0, 0, 0, 1, steps, steps, steps, 1 << 24]));
        let zone = if self.one_in(3) { zone.pass_only() } else { zone };
        if self.one_in(3) { zone.halt() } else { zone }
    }

    /// Mostly none. Some lie just under what 32 bits can hold, and some at the limit.
    pub fn goal_costs(&mut self, goal_count: usize, map: &Map, query: &Query) -> Vec<u64> {
        if !self.one_in(4) {
            return Vec::new();
        }
        let base = self.pick(&[0, 0, 0, 0, 0, (1 << 30) - 5000, (1 << 32) - 5000, 1 << 50]);
        let cost = |_| base * u64::from(!self.one_in(8)) + self.steps(15, map, query.slot);
        (0..goal_count).map(cost).map(|cost| cost.min(1 << 50)).collect()
    }
}

/// About 70 steps then cost more than 2^30. Even ground stays even.
fn make_dear(map: &mut Map) {
    for unit in map.units.iter_mut().flatten() {
        unit.straight = 60_000;
        unit.diagonal = 65_535;
        unit.weights = unit.weights.map(|weight| if weight == 0 { 0 } else { 255 - weight % 16 });
    }
}
