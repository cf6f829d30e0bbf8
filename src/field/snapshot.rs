//! What a field remembers of one tile's ground.

use crate::model::direction::{Direction, Directions, bit, opposite};
use crate::model::geometry::Point;
use crate::support::memory::{Boxed, Fallible, Grow};
use crate::tile::{Flow, Place, Places, SIDE, Tile, TileSteps, TileZones, beside};
use crate::view::links::Link;
use crate::view::overlay::Overlaid;
use crate::view::rules::StepRules;

pub struct Snapshot {
    /// Those along which costs spread. No cost gets to a wall, or past a halt that is not the start.
    pub steps: TileSteps,
    /// Towards goals any position may be the start: these are the exits of walls and halts too.
    first_steps: [[Directions; SIDE]; SIDE],
    /// A field's zones never change.
    pub zones: Option<Boxed<TileZones>>,
    /// Those whose upstream end lies here, legal or not, and after them those whose downstream
    /// end does, in the view's order.
    links: Vec<Link>,
    outflow_count: usize,
}

/// The end of a link from which costs spread.
#[inline]
pub fn upstream(link: &Link, flow: Flow) -> Point {
    if flow == Flow::Forward { link.from } else { link.to }
}

#[inline]
pub fn downstream(link: &Link, flow: Flow) -> Point {
    if flow == Flow::Forward { link.to } else { link.from }
}

impl Snapshot {
    pub const BLANK: Self = Self {
        steps: TileSteps { weights: [[0; SIDE]; SIDE], exits: [[0; SIDE]; SIDE] },
        first_steps: [[0; SIDE]; SIDE],
        zones: None,
        links: Vec::new(),
        outflow_count: 0,
    };

    /// Fills a blank one.
    pub fn take(&mut self, ground: Overlaid, tile: Tile, start: Option<Point>) -> Fallible {
        let mut zones = None;
        self.steps = TileSteps::overlaid(ground, tile, &mut zones);
        if start.is_none() {
            self.first_steps = self.steps.exits;
            let weights = self.steps.weights.as_flattened();
            for (exits, &weight) in self.steps.exits.as_flattened_mut().iter_mut().zip(weights) {
                *exits = if weight == 0 { 0 } else { *exits };
            }
        }
        if let Some(zones) = &zones {
            self.steps.halt(zones, tile, start);
            self.zones = Some(Boxed::new(*zones)?);
        }
        let (all, links) = (&ground.view.links, &mut self.links);
        for is_leaving in [start.is_some(), start.is_none()].into_iter().filter(|_| !all.is_empty())
        {
            self.outflow_count = links.len();
            match is_leaving {
                true => all.leaving(tile.area()).try_for_each(|&link| links.try_push(link))?,
                false => all.arriving(tile.area()).try_for_each(|&link| links.try_push(link))?,
            }
        }
        Ok(())
    }

    pub fn is_like(&self, other: &Self) -> bool {
        (&self.steps, &self.first_steps, &self.links)
            == (&other.steps, &other.first_steps, &other.links)
    }

    /// The links that carry costs out of positions of this tile.
    #[inline]
    pub fn outflows(&self) -> &[Link] {
        &self.links[..self.outflow_count]
    }

    /// The links that carry costs into them.
    #[inline]
    pub fn inflows(&self) -> &[Link] {
        &self.links[self.outflow_count..]
    }

    /// The directions of the neighbours from which one of `steps` leads to a place.
    #[inline(always)]
    pub fn entries(&self, place: Place) -> Directions {
        // At the border `beside` wraps round, to where no step leads back.
        let steps_here = (0..8)
            .fold(0, |set, step| set | self.steps.exits(beside(place, opposite(step))) & bit(step));
        steps_here >> 2 & 0x33 | steps_here << 2 & 0xcc
    }

    #[inline(always)]
    pub fn first_steps(&self, place: Place) -> Directions {
        self.first_steps[place / SIDE % SIDE][place % SIDE]
    }

    /// Of a legal step, in this direction or against it.
    #[inline(always)]
    pub fn step_cost(&self, rules: &StepRules, direction: Direction, entered: Place) -> u64 {
        rules.cost(direction, self.steps.weight(entered)) + self.extra_cost(entered)
    }

    #[inline(always)]
    pub fn extra_cost(&self, place: Place) -> u64 {
        self.zones.as_ref().map_or(0, |it| it.extra_costs[place / SIDE % SIDE][place % SIDE] as u64)
    }

    #[inline]
    pub fn halts(&self) -> Places {
        self.zones.as_ref().map_or(Places::NONE, |zones| Places::of_rows(zones.halts))
    }

    #[inline(always)]
    pub fn halts_at(&self, place: Place) -> bool {
        self.zones.as_ref().is_some_and(|zones| Places::of_rows(zones.halts).has(place))
    }

    /// Whether a unit that has arrived here may go on.
    #[inline]
    pub fn lets_pass(&self, place: Place) -> bool {
        self.steps.weight(place) != 0 && !self.halts_at(place)
    }

    #[inline]
    pub fn may_end(&self, place: Place) -> bool {
        let is_pass_only = |zones: &Boxed<TileZones>| Places::of_rows(zones.pass_only).has(place);
        self.steps.weight(place) != 0 && !self.zones.as_ref().is_some_and(is_pass_only)
    }

    /// The places where `may_end` holds.
    pub fn possible_ends(&self) -> Places {
        let pass_only = self.zones.as_ref().map_or([0; SIDE], |zones| zones.pass_only);
        Places::nonzero(&self.steps.weights) & !Places::of_rows(pass_only)
    }
}
