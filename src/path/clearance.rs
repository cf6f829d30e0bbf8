//! What a path remembers of the last check that it passed, so that the next need only look where
//! the grid has changed since.

use crate::model::geometry::{Point, Rect};
use crate::model::log::Revision;
use crate::support::bits::ones;
use crate::support::lock::Lock;
use std::fmt;
use std::ops::Range;

/// A path is cut into stretches of equally many legs. This has a bit for each.
type Stretches = u16;
const STRETCHES: usize = Stretches::BITS as usize;

/// Threads may check one path side by side. One that finds this in use does without it.
#[derive(Default)]
pub struct Memo(pub Lock<Option<Clearance>>);

impl Memo {
    #[inline]
    pub fn forget(&mut self) {
        *self.0.get_mut() = None;
    }
}

impl Clone for Memo {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl fmt::Debug for Memo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("..")
    }
}

/// Which grid, and which definition of which of its movers. No other pair ever has the same.
#[derive(Clone, Copy, PartialEq)]
pub struct Subject {
    pub grid: u64,
    pub slot: u32,
    pub mover: Revision,
}

/// For `subject` at `revision`, the path was clear from point `from` on. That stays true as long as
/// the path is not written. It was found with some rectangles avoided or none, and avoiding only
/// takes steps away, so it holds with none.
#[derive(Clone, Copy)]
pub struct Clearance {
    pub subject: Subject,
    pub revision: Revision,
    pub from: usize,
    /// Stretch `n` has the points from `first + n * stride` to the first of the next.
    first: usize,
    stride: usize,
    whole: Rect,
    /// The cells that bear on each stretch. A leg touches only positions in its bounding box, and
    /// a position depends only on the cells of its footprint.
    boxes: [Rect; STRETCHES],
}

impl Clearance {
    pub fn new(
        subject: Subject,
        revision: Revision,
        points: &[Point],
        from: usize,
        size: i32,
    ) -> Self {
        let stride = (points.len() - from).div_ceil(STRETCHES);
        let boxes = std::array::from_fn(|n| {
            let stretch = points.iter().skip(from + n * stride).take(stride + 1);
            stretch.map(|at| Rect::new(at.x, at.y, size, size)).fold(Rect::default(), Rect::union)
        });
        let whole = boxes.into_iter().fold(Rect::default(), Rect::union);
        Self { subject, revision, from, first: from, stride, whole, boxes }
    }

    /// Whether this applies, and reading the edits since is less work than testing every leg.
    #[inline]
    pub fn saves_work(&self, subject: Subject, now: Revision, from: usize) -> bool {
        let steps = self.stride * STRETCHES + (self.whole.width + self.whole.height) as usize;
        self.subject == subject
            && self.from <= from
            && now.wrapping_sub(self.revision) <= steps as u64
    }

    /// The stretches that some of these cells may bear on.
    #[inline]
    pub fn near(&self, cells: impl Iterator<Item = Rect>) -> Stretches {
        let mut near = 0;
        cells.filter(|&area| self.whole.gap(area) == (0, 0)).for_each(|area| {
            for (n, stretch) in self.boxes.iter().enumerate() {
                near |= Stretches::from(stretch.gap(area) == (0, 0)) << n;
            }
        });
        near
    }

    /// The first points of their legs, in order.
    #[inline]
    pub fn legs_of(&self, stretches: Stretches) -> impl Iterator<Item = Range<usize>> {
        ones(stretches).map(|number| {
            let first = self.first + number * self.stride;
            first..first + self.stride
        })
    }
}
