//! A random world with a crowd on it, and what the test knows of each unit.

use crate::kit::*;
use crate::oracle::{Board, Lattice, Query};
use astar::{CELL, Crowd, CrowdKind, Moves, Options, Point, Rect, Unit};

#[derive(Clone, Copy)]
pub struct Member {
    pub slot: u32,
    pub size: i32,
    pub speed: i32,
    pub radius: i32,
    pub is_ghost: bool,
    pub holds: bool,
}

pub struct Game {
    pub world: World,
    pub kind: CrowdKind,
    pub crowd: Crowd,
    /// By id.
    pub members: Vec<Member>,
}

impl Game {
    /// Up to `count` units, on walkable positions and clear of one another.
    pub fn random(kind: CrowdKind, count: usize, dice: &mut Dice) -> Self {
        let (width, height) = (dice.between(4, 24), dice.between(4, 18));
        let mut map = dice.any_map(width, height);
        while kind == CrowdKind::Free && map.lattice != Lattice(None) {
            map = dice.any_map(width, height);
        }
        let world = World::of(&map);
        let crowd = Crowd::new(&world.grid, kind).unwrap();
        let mut game = Self { world, kind, crowd, members: Vec::new() };
        for _ in 0..count {
            game.add(dice);
        }
        game
    }

    pub fn board(&self, slot: u32) -> Board {
        self.world.map.board(&Query { slot, ..Query::default() })
    }

    pub fn footprint(&self, id: usize) -> Rect {
        let (Point { x, y }, size) = (self.crowd.poses()[id].position, self.members[id].size);
        Rect::new(x, y, size, size)
    }

    fn add(&mut self, dice: &mut Dice) {
        let slot = dice.query(&self.world.map).slot;
        let board = self.board(slot);
        let is_clear = |&at: &Point| {
            (0..self.members.len()).all(|id| !overlap(self.footprint(id), board.footprint(at)))
        };
        let sites: Vec<Point> = board.walkable().filter(is_clear).collect();
        if sites.is_empty() {
            return;
        }
        let cuts_corners = matches!(board.unit.moves, Moves::EightOneCorner | Moves::EightAny);
        let member = Member {
            slot,
            size: board.unit.size,
            speed: dice.pick(&[CELL / 9, CELL / 4, CELL / 4, CELL * 2 / 3, 2 * CELL]),
            radius: dice.between(CELL / 8, board.unit.size * CELL / 2),
            is_ghost: dice.one_in(10) || cuts_corners && self.kind == CrowdKind::Free,
            holds: dice.one_in(6),
        };
        let unit = Unit::new(member.speed as u32).radius(member.radius as u32).mover(slot);
        let unit = unit.ghost(member.is_ghost).holds(member.holds).swaps(dice.one_in(3));
        self.crowd.add(unit.team(dice.pick(&[0, 0, 1])), dice.pick(&sites)).unwrap();
        self.members.push(member);
    }
}

pub fn overlap(a: Rect, b: Rect) -> bool {
    a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
}

/// Any of the five, for some of the first `count` ids.
pub fn give_order(crowd: &mut Crowd, count: usize, bounds: Rect, dice: &mut Dice) {
    let mut ids: Vec<u32> = (0..count as u32).filter(|_| dice.one_in(2)).collect();
    let options = Options::new().closest(dice.one_in(3));
    let given = match (dice.below(8), ids.pop()) {
        (0, Some(target)) => crowd.chase(&ids, target, &options),
        (1, _) => crowd.steer(&ids, (dice.between(-CELL, CELL), dice.between(-CELL, CELL))),
        (2, _) => crowd.stop(&ids),
        (3 | 4, _) => crowd.gather(&ids, dice.point(bounds)),
        _ => crowd.send(&ids, &dice.goals(bounds), &options),
    };
    given.unwrap();
}
