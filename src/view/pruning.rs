//! For each move rule: which steps a cheapest path over even ground can need.
//!
//! Of the many equally cheap paths on even ground, jump point search follows the canonical one
//! (Sturtevant and Rabin, "Canonical orderings on grids", 2016), which takes its *trunks* (diagonal
//! steps, or vertical ones with four moves) before its *rays* (the rest). Every table is indexed by
//! a position's set of walkable neighbours.

use crate::model::direction::*;
use crate::model::mover::Moves;

pub struct Pruning {
    /// The steps to try on even ground, by direction of arrival: it leaves out a step where the
    /// position before has a way as cheap and more canonical. Row `NOWHERE` holds all legal ones.
    pub canonical: [[Directions; 256]; NOWHERE + 1],
    /// By direction of arrival: leaves out only steps that are dearer whatever the weights.
    pub forward: [Directions; NOWHERE + 1],

    /// The directions of arrival after which a wall forces a step off the canonical order.
    pub forced: [Directions; 256],
    pub trunks: Directions,
    pub rays: Directions,
    /// The two rays that branch off each trunk.
    pub branches: [Directions; 8],
}

static EIGHT: Pruning = Pruning::new(2);
static FOUR: Pruning = Pruning::new(NEVER);
static ONE_CORNER: Pruning = Pruning::new(1);
static ANY: Pruning = Pruning::new(0);

/// More walkable sides than a diagonal step has.
const NEVER: u8 = 3;

/// The 3 x 3 positions around a walkable one, which is at (0, 0).
#[derive(Clone, Copy)]
struct Neighbourhood {
    around: Directions,
    sides_needed: u8,
}

impl Neighbourhood {
    const fn is_open(self, at: (i32, i32)) -> bool {
        (self.around as u16 | 1 << NOWHERE) >> direction_of(at) & 1 != 0
    }

    const fn allows(self, from: (i32, i32), to: (i32, i32)) -> bool {
        let straight = from.0 == to.0 || from.1 == to.1;
        let sides = self.is_open((from.0, to.1)) as u8 + self.is_open((to.0, from.1)) as u8;
        self.is_open(to) && (straight || sides >= self.sides_needed)
    }

    /// Whether `to` is reached from `before` as cheaply and more canonically without the middle.
    const fn has_bypass(self, before: (i32, i32), to: (i32, i32)) -> bool {
        let (dx, dy) = ((to.0 - before.0).abs(), (to.1 - before.1).abs());
        if dx == 1 && dy == 1 && self.sides_needed != NEVER {
            return self.allows(before, to);
        }
        let sum = (before.0 + to.0, before.1 + to.1);
        // Two diagonals at a right angle give way to two straight steps; other pairs swap places.
        let via = if dx == 0 || dy == 0 { (sum.0 / 2, sum.1 / 2) } else { sum };
        self.allows(before, via) && self.allows(via, to)
    }
}

impl Pruning {
    pub fn of(moves: Moves) -> &'static Self {
        match moves {
            Moves::Eight => &EIGHT,
            Moves::Four => &FOUR,
            Moves::EightOneCorner => &ONE_CORNER,
            Moves::EightAny => &ANY,
        }
    }

    const fn new(sides_needed: u8) -> Self {
        let level = bit(EAST) | bit(WEST);
        let (trunks, rays, branches) = match sides_needed {
            NEVER => (bit(SOUTH) | bit(NORTH), level, [0, level, 0, level, 0, 0, 0, 0]),
            _ => (0xf0, 0x0f, [0, 0, 0, 0, 0b0011, 0b0110, 0b1100, 0b1001]),
        };
        let (canonical, mut forward) = ([[0; 256]; NOWHERE + 1], [0; NOWHERE + 1]);
        forward[NOWHERE] = !0;
        let mut rules = Self { canonical, forward, forced: [0; 256], trunks, rays, branches };

        let mut case = 0;
        while case < 256 * 8 {
            let place = Neighbourhood { around: (case / 8) as u8, sides_needed };
            let step = case % 8;
            if place.allows((0, 0), HEADINGS[step]) {
                rules.enter_legal_step(place, step);
            }
            case += 1;
        }
        rules
    }

    const fn enter_legal_step(&mut self, place: Neighbourhood, step: Direction) {
        let (around, to) = (place.around as usize, HEADINGS[step]);

        self.canonical[NOWHERE][around] |= bit(step);
        let mut arrival = 0;
        while arrival < NOWHERE {
            let before = HEADINGS[opposite(arrival)];
            let doubles_back = (to.0 - before.0).abs() + (to.1 - before.1).abs() <= 1;
            if (self.trunks | self.rays) & bit(arrival) != 0 && !doubles_back {
                self.forward[arrival] |= bit(step);
                if (bit(arrival) | self.branches[arrival]) & bit(step) != 0 {
                    self.canonical[arrival][around] |= bit(step);
                } else if !place.has_bypass(before, to) {
                    self.canonical[arrival][around] |= bit(step);
                    self.forced[around] |= bit(arrival);
                }
            }
            arrival += 1;
        }
    }
}
