//! A crowd on cells whose every step is watched.

use astar::{CELL, Crowd, CrowdKind, Grid, Mover, Moves, Options, Point, Pose, Rect, State, Unit};

pub const A_CELL: u32 = CELL as u32;

/// One step a tick.
pub fn pawn() -> Unit {
    Unit::new(2 * A_CELL)
}

/// A mover's slot is its size less one.
pub struct Town {
    pub grid: Grid,
    pub crowd: Crowd,
    /// By id; 0 for a ghost.
    sizes: Vec<i32>,
    pub allows_swaps: bool,
}

impl Town {
    pub fn on(grid: Grid, moves: Moves) -> Self {
        for slot in 0..if grid.hex_layout().is_some() { 1 } else { 3 } {
            grid.set_mover(slot, &Mover::new(moves).size(slot + 1)).unwrap();
        }
        let crowd = Crowd::new(&grid, CrowdKind::Cells).unwrap();
        Self { grid, crowd, sizes: Vec::new(), allows_swaps: false }
    }

    pub fn open(width: i32, height: i32, moves: Moves) -> Self {
        Self::on(Grid::new(width, height).unwrap(), moves)
    }

    /// `#` is a wall.
    pub fn drawn(rows: &[&str], moves: Moves) -> Self {
        let town = Self::open(rows[0].len() as i32, rows.len() as i32, moves);
        let walls: Vec<u8> = rows.concat().bytes().map(|cell| (cell == b'#').into()).collect();
        town.grid.write_blocked(town.grid.bounds(), &walls).unwrap();
        town
    }

    pub fn add(&mut self, unit: Unit, at: impl Into<Point>) -> u32 {
        self.add_large(unit, 1, at)
    }

    pub fn add_large(&mut self, unit: Unit, size: i32, at: impl Into<Point>) -> u32 {
        self.sizes.push(if unit == unit.ghost(true) { 0 } else { size });
        self.crowd.add(unit.mover(size as u32 - 1), at).unwrap()
    }

    pub fn send(&mut self, id: u32, goal: impl Into<Point>) {
        self.crowd.send(&[id], &[goal.into().into()], &Options::new()).unwrap();
    }

    pub fn walker(&mut self, unit: Unit, from: (i32, i32), to: (i32, i32)) -> u32 {
        let id = self.add(unit, from);
        self.send(id, to);
        id
    }

    pub fn pose(&self, id: u32) -> Pose {
        self.crowd.poses()[id as usize]
    }

    pub fn at(&self, id: u32) -> (i32, i32) {
        (self.pose(id).position.x, self.pose(id).position.y)
    }

    pub fn count(&self, state: State) -> usize {
        self.crowd.poses().iter().filter(|pose| pose.state == state).count()
    }

    pub fn step(&mut self) {
        let before = self.crowd.poses().to_vec();
        self.crowd.step(0).unwrap();
        let now = self.crowd.poses();
        let is_solid = |&n: &usize| {
            self.sizes[n] > 0
                && ![before[n].state, now[n].state].contains(&State::Crossing)
                && !self.grid.is_blocked(before[n].position).unwrap()
        };
        let solid: Vec<usize> = (0..self.sizes.len()).filter(is_solid).collect();
        let cells = |poses: &[Pose], n: usize| {
            Rect::new(poses[n].position.x, poses[n].position.y, self.sizes[n], self.sizes[n])
        };
        let overlap = |poses, a, b| !cells(poses, a).intersect(cells(poses, b)).is_empty();
        for &a in solid.iter().filter(|&&a| now[a].position != before[a].position) {
            for &b in solid.iter().filter(|&&b| b != a) {
                assert!(!overlap(now, a, b) || overlap(&before, a, b), "{a} walked into {b}");
                let [a0, a1, b0, b1] = [before[a], now[a], before[b], now[b]].map(|it| it.position);
                let meet_halfway = (a0.x + a1.x, a0.y + a1.y) == (b0.x + b1.x, b0.y + b1.y);
                let may_meet = self.grid.hex_layout().is_some() && (a0, a1) != (b1, b0)
                    || self.allows_swaps
                    || overlap(&before, a, b);
                assert!(!meet_halfway || may_meet, "{a} and {b} passed through each other");
            }
        }
    }

    /// Steps until nobody walks, and counts the ticks.
    #[track_caller]
    pub fn finish(&mut self, most: usize) -> usize {
        for tick in 1..=most {
            self.step();
            if self.count(State::Walking) == 0 {
                return tick;
            }
        }
        panic!("{} still walk:\n{}", self.count(State::Walking), self.picture());
    }

    #[track_caller]
    pub fn assert_comes_to_rest(&mut self) {
        (0..40).for_each(|_| self.step());
        let resting = self.crowd.poses().to_vec();
        for _ in 0..40 {
            self.step();
            assert_eq!(self.crowd.poses(), resting);
        }
    }

    /// Each unit as the first letter of its state.
    pub fn picture(&self) -> String {
        let letter = |at: Point| {
            let covers = |&(pose, &size): &(&Pose, &i32)| {
                Rect::new(pose.position.x, pose.position.y, size, size).contains(at)
            };
            match self.crowd.poses().iter().zip(&self.sizes).find(covers) {
                Some((pose, _)) => format!("{:?}", pose.state).remove(0),
                None if self.grid.is_blocked(at).unwrap() => '#',
                None => '.',
            }
        };
        let row = |y| (0..self.grid.width()).map(move |x| letter(Point::new(x, y))).chain(['\n']);
        (0..self.grid.height()).flat_map(row).collect()
    }
}
