//! Leaves out the points of a route that a straight line can pass by.

use crate::model::geometry::Point;
use crate::support::memory::{Fallible, Grow};
use crate::support::tally::{self, Work};

/// In one pass, legs are joined to those before them only until the tests of that have covered the
/// route so many times. Along a repeating pattern, one leg can otherwise grow by a point at a time,
/// and be tested whole each time.
const MOST_REPEATS: i64 = 8;

/// Chooses from `count` points the first, the last, and enough between that each two in a row are
/// neighbours or have a shortcut. No chosen point can be left out by a shortcut.
pub fn keep_farthest(
    count: usize,
    point: impl Fn(usize) -> Point,
    kept: &mut Vec<usize>,
    is_shortcut: impl Fn(usize, usize) -> bool,
) -> Fallible {
    let length = |from, to| {
        let (dx, dy) = point(from).gap(point(to));
        i64::from(dx + dy)
    };
    let is_shortcut = |from, to| {
        tally::add(Work::Shortcut, || length(from, to) as usize);
        is_shortcut(from, to)
    };
    if count > 2 && is_shortcut(0, count - 1) {
        return kept.try_assign([0, count - 1].into_iter());
    }
    kept.try_assign(0..count)?;
    let allowance = MOST_REPEATS * (1..count).map(|to| length(to - 1, to)).sum::<i64>();
    // Each pass chooses from what the last one kept, and writes over what it has read.
    loop {
        let (mut credit, mut is_whole) = (allowance, true);
        let (mut reached, mut len) = (0, 1);
        while reached + 1 < kept.len() {
            let from = kept[len - 1];
            reached = gallop(reached + 1, kept.len(), |to| is_shortcut(from, kept[to]));
            let to = kept[reached];
            let mut has_joined = false;
            while let [.., before, _] = kept[..len] {
                is_whole &= credit >= 0;
                if !is_whole {
                    break;
                }
                let is_joined = is_shortcut(before, to);
                // A pass that joins nothing is not charged, so it is the last.
                has_joined |= is_joined;
                credit -= if has_joined { length(before, to) } else { 0 };
                if !is_joined {
                    break;
                }
                len -= 1;
            }
            kept[len] = to;
            len += 1;
        }
        kept.truncate(len);
        if is_whole {
            return Ok(());
        }
    }
}

/// A far number from `good` up to `end` that `passes`. Trying each in turn would be quadratic,
/// since a test costs by the length of its leg.
#[inline]
fn gallop(mut good: usize, end: usize, passes: impl Fn(usize) -> bool) -> usize {
    let (mut stride, mut growing) = (1, true);
    while stride > 0 {
        let passed = good + stride < end && passes(good + stride);
        good += if passed { stride } else { 0 };
        growing &= passed;
        stride = if growing { stride * 2 } else { stride / 2 };
    }
    good
}

#[cfg(test)]
mod tests {
    use crate::support::tally::{self, Work};
    use crate::{Grid, Mover, Moves, Options, Shape, Style};

    /// The length of all shortcuts tried along a corridor that repeats 4 x 4 cells.
    fn tried(pattern: u32, moves: Moves, length: i32, options: &Options) -> usize {
        let grid = Grid::new(length, 4).unwrap();
        grid.set_mover(0, &Mover::new(moves)).unwrap();
        let weights =
            grid.bounds().points().map(|at| 1 + (pattern >> (4 * at.y + at.x % 4) & 1) as u8);
        grid.write_terrain(grid.bounds(), &weights.collect::<Vec<_>>()).unwrap();
        tally::of([Work::Shortcut], || drop(grid.find((0, 2), (length - 1, 1), options)))[0]
    }

    #[test]
    fn shortcuts_along_a_pattern_cost_by_its_length() {
        let others = (1..30_u32).map(|n| n.wrapping_mul(0x9e37_79b9) >> 16);
        let (plain, mut worst) = (Options::new(), 0);
        for pattern in others.chain([0xf6e3]) {
            for options in
                [plain.shape(Shape::Taut), plain.shape(Shape::Smooth), plain.style(Style::Direct)]
            {
                for moves in [Moves::EightAny, Moves::Eight] {
                    worst = worst.max(tried(pattern, moves, 3000, &options));
                }
            }
        }
        assert!((3000..60 * 3000).contains(&worst), "{worst}");
    }
}
