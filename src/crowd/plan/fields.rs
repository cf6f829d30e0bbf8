//! One flow field for all the units that were sent to the same goals, where they are many.
//!
//! A repaired field is exactly a new one, so fields are a cache: no save holds them, and only the
//! ways traced from them are charged.

use crate::crowd::Scene;
use crate::crowd::agent::Tick;
use crate::field::{CostField, Edits, Origin, Request, Workspace};
use crate::index::MoverMap;
use crate::model::geometry::Rect;
use crate::model::log::Revision;
use crate::model::options::Style;
use crate::path::Path;
use crate::search::Query;
use crate::support::memory::{Fallible, Grow};

/// A field costs about one search for so many positions.
const POSITIONS_PER_SEARCH: usize = 4096;
const LEAST_MEMBERS: usize = 32;
/// Among many goals each search is short, and together they cover less than a field would.
const MEMBERS_PER_GOAL: usize = 4;
/// One that nobody has asked for so many ticks is dropped.
const LIFETIME: Tick = 1024;

/// An order's number and serial, a view's serial, and the first goal, which a gather's anchor sets.
type Key = (u32, u64, u64, Option<Rect>);

struct Shared {
    key: Key,
    costs: CostField,
    positions_seen: Revision,
    cells_seen: Revision,
    used: Tick,
}

#[derive(Default)]
pub struct Fields(Vec<Shared>);

impl Fields {
    pub fn drop_unused(&mut self, scene: Scene) {
        self.0.retain(|field| {
            let (number, serial, view, _) = field.key;
            let order = &scene.orders[number];
            let is_in_force = order.serial == serial && order.members > 0;
            is_in_force
                && scene.now - field.used < LIFETIME
                && scene.maps.all().any(|map| map.index.serial == view)
        });
    }

    /// Writes a cheapest path, if the order has a field and that has one.
    pub fn trace(
        &mut self,
        scene: Scene,
        number: u32,
        Query { start, goals, options }: Query,
        work: &mut Workspace,
        path: &mut Path,
    ) -> Fallible<bool> {
        let (order, map) = (&scene.orders[number], scene.maps.map(options.mover));
        let enough = LEAST_MEMBERS.max(map.view.walkable_count() / POSITIONS_PER_SEARCH);
        if (order.members as usize) < enough.max(MEMBERS_PER_GOAL * goals.len()) {
            return Ok(false);
        }
        work.overlay.lay(map.view, options.avoid, options.zones)?;
        let origin = Origin::Goals(goals);
        let request = Request { origin, options: options.closest(false).style(Style::Any) };
        let key = (number, order.serial, map.index.serial, goals.first().copied());
        let field = self.current(key, map, &request, work)?;
        field.used = scene.now;
        let Some(ending) = field.costs.trace(start, &mut work.route)? else { return Ok(false) };
        work.route.write(
            path,
            ending,
            options,
            map.view.lattice,
            Some(map.under(&work.overlay)),
        )?;
        Ok(true)
    }

    fn current(
        &mut self,
        key: Key,
        map: MoverMap,
        request: &Request,
        work: &mut Workspace,
    ) -> Fallible<&mut Shared> {
        let ground = map.under(&work.overlay);
        let (positions_seen, cells_seen) = (map.view.log.revision(), map.cells.log.revision());
        let found = self.0.iter().position(|field| field.key == key);
        if found.is_none() {
            let costs = CostField::build(ground, request, &mut work.queue)?;
            self.0.try_push(Shared { key, costs, positions_seen, cells_seen, used: 0 })?;
        }
        let number = found.unwrap_or(self.0.len() - 1);
        let field = &mut self.0[number];
        if field.cells_seen != cells_seen {
            let positions = &mut map.view.log.since(Some(field.positions_seen));
            let cells = &mut map.cells.log.since(Some(field.cells_seen));
            field.costs.update(ground, request, Edits { positions, cells }, &mut work.queue)?;
            field.positions_seen = positions_seen;
            field.cells_seen = cells_seen;
        }
        Ok(field)
    }
}
