//! The way back to a course after one step off it, found without a search.
//!
//! The unit may keep beside its course for a few steps, and then steps onto it. So the many paths
//! that only take the same steps in another order are seen to cost nothing more.

use super::course::{Course, beside};
use super::tariff::Tariff;
use crate::model::direction::{Direction, NOWHERE, direction_of, opposite};
use crate::model::geometry::Point;

const MOST_BESIDE: usize = 4;
/// One step back onto the course may pass over so many of its positions.
const MOST_SKIPPED: usize = 2;
const SEEN: usize = MOST_BESIDE + MOST_SKIPPED + 1;

#[derive(Clone, Copy)]
pub struct Rejoining {
    /// Beyond what the course costs as it is.
    pub extra: i32,
    /// It repeats so many steps of the course, then takes `joint`, which may be `NOWHERE`.
    repeated: usize,
    joint: Direction,
    /// The steps of the course that this stands for.
    replaced: usize,
}

impl Rejoining {
    /// Whether it only undoes the sidestep.
    pub fn turns_back(&self) -> bool {
        self.replaced == 0
    }

    /// The course from where the sidestep ends, unless that is too long.
    pub fn applied_to(&self, old: &Course) -> Option<Course> {
        let mut new = Course::default();
        old.steps().take(self.repeated).for_each(|step| new.push(step));
        if self.joint != NOWHERE {
            new.push(self.joint);
        }
        new.joined(old, self.replaced)
    }
}

#[derive(Clone, Copy, Default)]
struct Station {
    step: Direction,
    at: Point,
    /// From the start of the course.
    price: u32,
}

pub struct Sidesteps<'a> {
    tariff: Tariff<'a>,
    start: Point,
    stations: [Station; SEEN],
    len: usize,
}

impl<'a> Sidesteps<'a> {
    pub fn new(tariff: Tariff<'a>, start: Point, course: &Course) -> Self {
        let (mut stations, mut price) = ([Station::default(); SEEN], 0);
        for (station, (step, at)) in stations.iter_mut().zip(course.walk(start)) {
            price += tariff.price(step, at);
            *station = Station { step, at, price };
        }
        Self { tariff, start, stations, len: course.len().min(SEEN) }
    }

    /// The cheapest way back after a step that can be undone.
    pub fn after(&self, sidestep: Direction) -> Rejoining {
        let (tariff, stations) = (&self.tariff, &self.stations[..self.len]);
        let mut at = beside(self.start, sidestep);
        let mut paid = tariff.price(sidestep, at);
        let joint = opposite(sidestep);
        let extra = (paid + tariff.price(joint, self.start)) as i32;
        let mut best = Rejoining { extra, repeated: 0, joint, replaced: 0 };
        for (repeated, next) in stations.iter().enumerate().take(MOST_BESIDE + 1) {
            for (n, station) in stations.iter().enumerate().skip(repeated).take(MOST_SKIPPED + 1) {
                let (dx, dy) = (station.at.x - at.x, station.at.y - at.y);
                if dx.abs() > 1 || dy.abs() > 1 {
                    continue;
                }
                let joint = direction_of((dx, dy));
                let price = match joint {
                    NOWHERE => 0,
                    _ if tariff.allows(at, joint) => tariff.price(joint, station.at),
                    _ => continue,
                };
                let extra = (paid + price) as i32 - station.price as i32;
                if extra < best.extra + i32::from(best.turns_back()) {
                    best = Rejoining { extra, repeated, joint, replaced: n + 1 };
                }
            }
            if best.extra <= 0 || !tariff.allows(at, next.step) {
                break;
            }
            at = beside(at, next.step);
            paid += tariff.price(next.step, at);
        }
        best
    }
}
