//! The smooth shape: the route's corners, without those that a shortcut makes needless.

use super::gauge::{Burden, burden};
use super::shortcuts::keep_farthest;
use crate::model::geometry::Point;
use crate::support::memory::{Fallible, Grow};
use crate::view::legs::snag;
use crate::view::overlay::Overlaid;

#[derive(Default)]
pub struct Smoother {
    /// The lightest position entered on the run after each corner.
    lightest: Vec<u8>,
    kept: Vec<usize>,
}

impl Smoother {
    /// Moves the corners that stay to the front, and returns their number.
    pub fn smooth(&mut self, corners: &mut [Point], ground: Overlaid) -> Fallible<usize> {
        let Self { lightest, kept } = self;
        let runs = corners.windows(2).map(|ends| ends[0].run_to(ends[1]));
        lightest.try_assign(runs.map(|run| run.map(|at| ground.weight(at)).fold(!0, u8::min)))?;
        keep_farthest(
            corners.len(),
            |n| corners[n],
            kept,
            |from, to| {
                let allowed =
                    1..=Burden::from(lightest[from..to].iter().copied().fold(u8::MAX, u8::min));
                let (from, to) = (corners[from], corners[to]);
                // An extra cost or a halt is a burden above any weight.
                let fit = |at| {
                    allowed.contains(&if at == to {
                        ground.weight(at).into()
                    } else {
                        burden(ground, at)
                    })
                };
                snag(ground, from, to, fit).is_none()
            },
        )?;
        for (place, &corner) in kept.iter().enumerate() {
            corners[place] = corners[corner];
        }
        Ok(kept.len())
    }
}
