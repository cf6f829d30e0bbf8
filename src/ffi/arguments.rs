//! From the structs of the C interface to the values of the Rust one.

use super::guard::{Attempt, Failure};
use super::pointers::{borrow, slice};
use super::types::*;
use super::versioned::versioned;
use crate::model::error::check_range;
use crate::{
    Error, Grid, HexLayout, Link, Metric, Mover, Moves, Options, Shape, Style, Zone, sides,
};

const MOVES: [(u32, Moves); 4] = [
    (ASTAR_MOVES_EIGHT, Moves::Eight),
    (ASTAR_MOVES_FOUR, Moves::Four),
    (ASTAR_MOVES_EIGHT_ONE_CORNER, Moves::EightOneCorner),
    (ASTAR_MOVES_EIGHT_ANY, Moves::EightAny),
];
const SHAPES: [(u32, Shape); 4] = [
    (ASTAR_SHAPE_CELLS, Shape::Cells),
    (ASTAR_SHAPE_CORNERS, Shape::Corners),
    (ASTAR_SHAPE_SMOOTH, Shape::Smooth),
    (ASTAR_SHAPE_TAUT, Shape::Taut),
];
const METRICS: [(u32, Metric); 3] = [
    (ASTAR_METRIC_CHEBYSHEV, Metric::Chebyshev),
    (ASTAR_METRIC_MANHATTAN, Metric::Manhattan),
    (ASTAR_METRIC_EUCLIDEAN, Metric::Euclidean),
];

const LAYOUTS: [(u32, HexLayout); 4] = [
    (ASTAR_HEX_ODD_ROWS, HexLayout::OddRows),
    (ASTAR_HEX_EVEN_ROWS, HexLayout::EvenRows),
    (ASTAR_HEX_ODD_COLUMNS, HexLayout::OddColumns),
    (ASTAR_HEX_EVEN_COLUMNS, HexLayout::EvenColumns),
];
const FLAGS: u32 = ASTAR_CLOSEST
    | ASTAR_LIMIT_COST
    | ASTAR_DIRECT
    | ASTAR_FEWEST_TURNS
    | ASTAR_IN_SIGHT
    | ASTAR_IN_REACH;

// Zones and sides pass through as they are.
const _: () = assert!(ASTAR_ZONE_PASS_ONLY == Zone::PASS_ONLY && ASTAR_ZONE_HALT == Zone::HALT);
const _: () = assert!(ASTAR_NO_EXIT == sides::NO_EXIT && ASTAR_NO_ENTRY == sides::NO_ENTRY);
const _: () = assert!(ASTAR_WALL == sides::WALL);

#[inline(always)]
pub(super) fn choose<T: Copy>(name: &'static str, value: u32, choices: &[(u32, T)]) -> Attempt<T> {
    check_range(name, value.into(), choices[0].0.into(), choices[choices.len() - 1].0.into())?;
    let chosen = choices.iter().find(|&&(constant, _)| constant == value);
    Ok(chosen.ok_or(Error::INTERNAL)?.1)
}

#[inline(always)]
pub(super) unsafe fn grid_of<'a>(grid: *const AstarGrid) -> Attempt<&'a Grid> {
    Ok(&unsafe { borrow("grid", grid) }?.0)
}

pub(super) fn layout_of(layout: u32) -> Attempt<HexLayout> {
    choose("layout", layout, &LAYOUTS)
}

pub(super) unsafe fn link_of(link: *const AstarLink) -> Attempt<Option<Link>> {
    if link.is_null() {
        return Ok(None);
    }
    let raw = unsafe { versioned("link.struct_size", link) }?;
    check_range("link.reserved", raw.reserved.into(), 0, 0)?;
    Ok(Some(Link::new(raw.from, raw.to, raw.cost).movers(raw.movers)))
}

pub(super) unsafe fn mover_of(mover: *const AstarMover, grid: &Grid) -> Attempt<Mover> {
    if mover.is_null() {
        return Err(Failure::Null("mover"));
    }
    let raw = unsafe { versioned("mover.struct_size", mover) }?;
    check_range("mover.reserved", raw.reserved.into(), 0, 0)?;

    let mut mover = Mover::new(choose("mover.moves", raw.moves, &MOVES)?).size(raw.size.max(1));
    let has_diagonals = raw.moves != ASTAR_MOVES_FOUR && grid.hex_layout().is_none();
    if raw.straight_cost != 0 || raw.diagonal_cost != 0 && has_diagonals {
        mover = mover.costs(raw.straight_cost, raw.diagonal_cost);
    }
    if let Some(&weights) = unsafe { raw.weights.cast::<[u8; 256]>().as_ref() } {
        mover = mover.weights(weights);
    }
    if let Some(opaque) = unsafe { raw.opaque.cast::<[u8; 256]>().as_ref() } {
        mover = mover.opaque(opaque.map(|byte| byte != 0));
    }
    Ok(mover)
}

/// The reverse of `mover_of`, but for the tables and the size.
pub(super) fn raw_mover(mover: &Mover) -> AstarMover {
    let moves = MOVES.iter().find(|&&(_, moves)| moves == mover.moves);
    AstarMover {
        struct_size: 0,
        moves: moves.map_or(0, |&(constant, _)| constant),
        size: mover.size,
        straight_cost: mover.straight,
        diagonal_cost: mover.diagonal,
        reserved: 0,
        weights: std::ptr::null(),
        opaque: std::ptr::null(),
    }
}

#[inline(always)]
pub(super) unsafe fn options_of<'a>(options: *const AstarOptions) -> Attempt<Options<'a>> {
    if options.is_null() { Ok(Options::new()) } else { unsafe { read_options(options) } }
}

#[inline(never)]
unsafe fn read_options<'a>(options: *const AstarOptions) -> Attempt<Options<'a>> {
    let raw = unsafe { versioned("options.struct_size", options) }?;
    check_range("options.reserved", raw.reserved.into(), 0, 0)?;
    check_range("options.flags", raw.flags.into(), 0, FLAGS.into())?;
    let is_limited = raw.flags & ASTAR_LIMIT_COST != 0;
    if raw.max_cost != 0 && !is_limited {
        let allowed = "0 without the flag ASTAR_LIMIT_COST";
        return Err(Error::bad_value("options.max_cost", raw.max_cost, allowed).into());
    }
    let style = match raw.flags & (ASTAR_DIRECT | ASTAR_FEWEST_TURNS) {
        0 => Style::Any,
        ASTAR_DIRECT => Style::Direct,
        ASTAR_FEWEST_TURNS => Style::FewestTurns,
        _ => {
            let allowed = "without one of ASTAR_DIRECT and ASTAR_FEWEST_TURNS";
            return Err(Error::bad_value("options.flags", raw.flags.into(), allowed).into());
        }
    };

    Ok(Options {
        mover: raw.mover,
        closest: raw.flags & ASTAR_CLOSEST != 0,
        max_cost: is_limited.then_some(raw.max_cost),
        shape: choose("options.shape", raw.shape, &SHAPES)?,
        min_range: raw.min_range,
        max_range: raw.max_range,
        metric: choose("options.metric", raw.metric, &METRICS)?,
        avoid: unsafe { slice("options.avoid", raw.avoid, raw.avoid_count) }?,
        zones: unsafe { slice("options.zones", raw.zones, raw.zone_count) }?,
        goal_costs: unsafe { slice("options.goal_costs", raw.goal_costs, raw.goal_cost_count) }?,
        in_sight: raw.flags & ASTAR_IN_SIGHT != 0,
        in_reach: raw.flags & ASTAR_IN_REACH != 0,
        style,
    })
}
