//! What a view, with a query's overlay, says of one tile.

use super::{LAST, Place, SIDE, Tile};
use crate::lanes::Row;
use crate::model::direction::{Directions, HEADINGS, SOUTH};
use crate::model::geometry::{Point, Rect};
use crate::support::bits::ones;
use crate::support::cpu::{prefetch, prefetch_far};
use crate::view::View;
use crate::view::overlay::Overlaid;

/// The steps from each place that stay inside the tile.
pub static INSIDE: [[Directions; SIDE]; SIDE] = {
    let (mut inside, mut case) = ([[0; SIDE]; SIDE], 0);
    while case < SIDE * SIDE * 8 {
        let (x, y, direction) = (case / 8 % SIDE, case / 8 / SIDE, case % 8);
        let (to_x, to_y) = (x as i32 + HEADINGS[direction].0, y as i32 + HEADINGS[direction].1);
        if to_x as usize <= LAST && to_y as usize <= LAST {
            inside[y][x] |= 1 << direction;
        }
        case += 1;
    }
    inside
};

/// By rows. Positions past the grid are walls.
#[derive(Clone, Copy, PartialEq)]
pub struct TileSteps {
    pub weights: [[u8; SIDE]; SIDE],
    /// The legal steps that stay inside the tile, from walls too.
    pub exits: [[Directions; SIDE]; SIDE],
}

/// What zones add to a tile, by rows.
#[derive(Clone, Copy)]
pub struct TileZones {
    pub extra_costs: [Row<i32>; SIDE],
    /// A bit for each position.
    pub halts: [u16; SIDE],
    pub pass_only: [u16; SIDE],
}

impl TileSteps {
    pub const SOLID: Self = Self { weights: [[0; SIDE]; SIDE], exits: [[0; SIDE]; SIDE] };

    #[inline(never)]
    pub fn is_solid(view: &View, tile: Tile) -> bool {
        let area = tile.area().intersect(view.bounds());
        area.rows().all(|y| view.row(y, area.columns()).0.iter().fold(0, |any, own| any | own) == 0)
    }

    /// Whether any step is cheaper than in `other`, or legal only here.
    pub fn undercuts(&self, other: &Self) -> bool {
        let weights = self.weights.as_flattened().iter().zip(other.weights.as_flattened());
        let exits = self.exits.as_flattened().iter().zip(other.exits.as_flattened());
        // Less one, a wall outweighs all.
        weights
            .fold(false, |any, (own, theirs)| any | (own.wrapping_sub(1) < theirs.wrapping_sub(1)))
            | (exits.fold(0, |any, (own, theirs)| any | own & !theirs) != 0)
    }

    #[inline(never)]
    pub fn of(view: &View, tile: Tile) -> Self {
        let mut steps = Self::SOLID;
        let area = tile.area().intersect(view.bounds());
        // A whole row is one move, where its width is known when this is compiled.
        match area.width as usize {
            SIDE => steps.copy(view, area, SIDE),
            width => steps.copy(view, area, width),
        }
        steps
    }

    /// The exits of `of` alone, which spares the cache the weights.
    #[inline(always)]
    pub fn exits_of(view: &View, tile: Tile) -> [[Directions; SIDE]; SIDE] {
        let area = tile.area();
        if area.right() > view.bounds().width || area.bottom() > view.bounds().height {
            return Self::of(view, tile).exits;
        }
        let (layout, mut exits) = (&view.ground.layout, INSIDE);
        let (all, stride) =
            (view.exits_from(layout.index(area.corner())), layout.offset(SOUTH) as usize);
        for (row, own) in exits.iter_mut().zip(all.chunks(stride)) {
            let own = u128::from_le_bytes(*own.first_chunk().expect("the tile lies on the grid"));
            *row = (u128::from_le_bytes(*row) & own).to_le_bytes();
        }
        exits
    }

    /// Asks for what `exits_of` will read.
    #[inline(always)]
    pub fn prefetch_exits(view: &View, tile: Tile) {
        let layout = &view.ground.layout;
        let (all, stride) = (view.exits_from(layout.index(tile.corner())), layout.offset(SOUTH));
        (0..SIDE).for_each(|y| prefetch(all, y * stride as usize + SIDE / 2));
    }

    #[inline(always)]
    fn copy(&mut self, view: &View, area: Rect, width: usize) {
        for (row, y) in area.rows().enumerate().take(SIDE) {
            let (weights, exits) = view.row(y, area.columns());
            self.weights[row][..width].copy_from_slice(&weights[..width]);
            self.exits[row][..width].copy_from_slice(&exits[..width]);
            (0..SIDE).for_each(|x| self.exits[row][x] &= INSIDE[row][x]);
        }
    }

    /// With the walls of the overlay. `zones` is left empty where none touches the tile.
    pub fn overlaid(ground: Overlaid, tile: Tile, zones: &mut Option<TileZones>) -> Self {
        let (mut steps, area) = (Self::of(ground.view, tile), tile.area());
        let mut walls = [0_u16; SIDE];
        *zones = None;
        // A rectangle's rows and columns in the tile, and the columns as bits.
        let part = |rect: Rect| {
            let Rect { x, y, width, height } = rect.intersect(area);
            let (x, y, width) = ((x - area.x) as usize, (y - area.y) as usize, width as usize);
            (y..y + height as usize, x..x + width, u16::MAX >> (SIDE - width) << x)
        };
        ground.overlay.walls.visit(area, |number| {
            let (rows, _, bits) = part(ground.overlay.walls.rects()[number]);
            rows.for_each(|y| walls[y] |= bits);
        });
        ground.overlay.visit_zones(area, |rect, zoning| {
            let ((rows, columns, bits), zones) =
                (part(rect), zones.get_or_insert_with(TileZones::none));
            for y in rows {
                zones.halts[y] |= if zoning.halts { bits } else { 0 };
                zones.pass_only[y] |= if zoning.pass_only { bits } else { 0 };
                for extra in &mut zones.extra_costs[y][columns.clone()] {
                    *extra = (*extra).max(zoning.extra_cost as i32);
                }
            }
        });
        if walls != [0; SIDE] {
            steps.wall_in(ground.view, tile, &walls);
        }
        steps
    }

    fn wall_in(&mut self, view: &View, tile: Tile, walls: &[u16; SIDE]) {
        let row = |y: usize| u32::from(walls.get(y).copied().unwrap_or(0)) << 1;
        for (y, &own) in walls.iter().enumerate() {
            ones(own).for_each(|x| self.weights[y][x] = 0);
            let rows = [row(y.wrapping_sub(1)), row(y), row(y + 1)];
            let near = rows[0] | rows[1] | rows[2];
            for x in ones(u64::from((near | near >> 1 | near >> 2) as u16)) {
                let covered = HEADINGS.iter().enumerate().fold(0, |set, (direction, &(dx, dy))| {
                    set | (rows[(1 + dy) as usize] >> (x as i32 + 1 + dx) & 1) << direction
                });
                // A position past the grid has no exits, and no place in the view.
                if self.exits[y][x] != 0 {
                    self.exits[y][x] &=
                        view.exits_without(tile.position(y * SIDE + x), covered as u8);
                }
            }
        }
    }

    /// Lets no step leave a halt, unless that is the `start`.
    pub fn halt(&mut self, zones: &TileZones, tile: Tile, start: Option<Point>) {
        for (y, &halts) in zones.halts.iter().enumerate() {
            for x in ones(halts).filter(|x| Some(tile.position(y * SIDE + x)) != start) {
                self.exits[y][x] = 0;
            }
        }
    }

    #[inline(always)]
    pub fn prefetch(&self) {
        for y in (0..SIDE).step_by(4) {
            prefetch_far(&self.weights[y]);
            prefetch_far(&self.exits[y]);
        }
    }

    #[inline(always)]
    pub fn weight(&self, place: Place) -> u8 {
        self.weights[place / SIDE % SIDE][place % SIDE]
    }

    #[inline(always)]
    pub fn exits(&self, place: Place) -> Directions {
        self.exits[place / SIDE % SIDE][place % SIDE]
    }
}

impl TileZones {
    fn none() -> Self {
        Self { extra_costs: [Row::ZERO; SIDE], halts: [0; SIDE], pass_only: [0; SIDE] }
    }
}
