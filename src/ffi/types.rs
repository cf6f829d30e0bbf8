//! The handles, and the structs that describe a mover, a link and a query.

use crate::{Field, Grid, Path, Point, Rect, Search, Zone};

/// AstarMover.moves: a diagonal step needs both positions beside it walkable. The default.
pub const ASTAR_MOVES_EIGHT: u32 = 0;
/// AstarMover.moves: no diagonal steps.
pub const ASTAR_MOVES_FOUR: u32 = 1;
/// AstarMover.moves: a diagonal step needs one position beside it walkable.
pub const ASTAR_MOVES_EIGHT_ONE_CORNER: u32 = 2;
/// AstarMover.moves: a diagonal step may pass between two walls.
pub const ASTAR_MOVES_EIGHT_ANY: u32 = 3;

/// AstarOptions.flags: where no goal can be met (within max_cost, if limited), answer ASTAR_PARTIAL
/// with the cheapest path to the reachable position with the least dx^2 + dy^2 to a goal. One
/// inside a goal's min_range does not count for that goal.
pub const ASTAR_CLOSEST: u32 = 1;
/// AstarOptions.flags: only paths that cost at most max_cost count.
pub const ASTAR_LIMIT_COST: u32 = 2;
/// AstarOptions.flags: of the cheapest paths to its end, take one that follows the straight lines
/// between the corners that it must pass. Not with ASTAR_FEWEST_TURNS, and not for a field.
pub const ASTAR_DIRECT: u32 = 4;
/// AstarOptions.flags: of the cheapest paths to its end, take one with the fewest points as
/// ASTAR_SHAPE_CORNERS: for roads and pipes, where each bend is a piece. Its turns may be a cell
/// apart. Not with ASTAR_DIRECT, and not for a field.
pub const ASTAR_FEWEST_TURNS: u32 = 8;
/// AstarOptions.flags: a position in range meets a goal only if some cell of the goal within
/// max_range sees the nearest cell of the footprint (astar_check_sight). It needs a max_range. A
/// partial path needs no sight.
pub const ASTAR_IN_SIGHT: u32 = 16;
/// AstarOptions.flags, for swords and hands: like ASTAR_IN_SIGHT, but the line is stopped by what
/// stops the mover's steps. That is a crossing towards the goal that is barred, or a cell outside
/// the goal that is blocked, avoided or of weight 0. With both flags, one cell must pass both.
pub const ASTAR_IN_REACH: u32 = 32;

/// AstarOptions.shape: every position. The default.
pub const ASTAR_SHAPE_CELLS: u32 = 0;
/// AstarOptions.shape: the ends, and the positions where the route turns.
pub const ASTAR_SHAPE_CORNERS: u32 = 1;
/// AstarOptions.shape: positions of the route, for units that move at any angle. A shortcut
/// between them touches no wall, nothing heavier than the lightest position on the stretch it
/// replaces, and no position with an extra cost or a halt but its own end.
pub const ASTAR_SHAPE_SMOOTH: u32 = 2;
/// AstarOptions.shape: the string pulled tight, for units that move at any angle. It has the ends,
/// links and cost of the route, but its other points need not lie on it. Every leg is clear, and
/// passes through no position with an extra cost or a halt that the route does not. Its length,
/// weighed by the positions under it, is at most the route's, give or take a thousandth.
pub const ASTAR_SHAPE_TAUT: u32 = 3;

/// AstarOptions.metric: max(dx, dy). The default.
pub const ASTAR_METRIC_CHEBYSHEV: u32 = 0;
/// AstarOptions.metric: dx + dy.
pub const ASTAR_METRIC_MANHATTAN: u32 = 1;
/// AstarOptions.metric: sqrt(dx^2 + dy^2).
pub const ASTAR_METRIC_EUCLIDEAN: u32 = 2;

/// AstarZone.flags, for an ally: the position is crossed, but is never an end, partial or not.
/// astar_field_cells leaves it out; a field from a start otherwise ignores this flag.
pub const ASTAR_ZONE_PASS_ONLY: u32 = 1;
/// AstarZone.flags, for a zone of control: no step or link leaves the position, unless it is the
/// start. So in a field to goals it has its cost, but is the `next` of others only where they may
/// end on it, and a path that arrives there ends there.
pub const ASTAR_ZONE_HALT: u32 = 2;

/// A layout of hexes: odd rows are shifted half a cell towards higher x.
pub const ASTAR_HEX_ODD_ROWS: u32 = 1;
/// A layout of hexes: even rows are shifted half a cell towards higher x.
pub const ASTAR_HEX_EVEN_ROWS: u32 = 2;
/// A layout of hexes: odd columns are shifted half a cell towards higher y.
pub const ASTAR_HEX_ODD_COLUMNS: u32 = 3;
/// A layout of hexes: even columns are shifted half a cell towards higher y.
pub const ASTAR_HEX_EVEN_COLUMNS: u32 = 4;

/// A cell's sides, shifted left by the number of a side: no unit leaves by it. On both cells it
/// is a fence, which is seen across.
pub const ASTAR_NO_EXIT: u16 = 1;
/// A cell's sides, shifted left by the number of a side: no unit enters by it.
pub const ASTAR_NO_ENTRY: u16 = 256;
/// A cell's sides, shifted left by the number of a side: both, and it stops sight.
pub const ASTAR_WALL: u16 = 257;

/// From astar_path_link: the path walks there.
pub const ASTAR_NO_LINK: u32 = 0xFFFFFFFF;

/// A map of cells and links, with 32 slots for movers.
pub struct AstarGrid(pub(super) Grid);
/// The result of a search. It belongs to no grid.
pub struct AstarPath(pub(super) Path);
/// One search spread over frames. It keeps its grid alive.
pub struct AstarSearch(pub(super) Search);
/// The cost between every position and some goals, or a start. It keeps its grid alive.
pub struct AstarField(pub(super) Field);

/// A kind of unit. Zero it and set struct_size: zero is every other member's default.
#[repr(C)]
pub struct AstarMover {
    /// sizeof(AstarMover).
    pub struct_size: u32,
    /// One of ASTAR_MOVES_*; 0 on hexes.
    pub moves: u32,
    /// The mover covers size x size cells: 1 to 16, and 0 means 1. At most 1 on hexes.
    pub size: u32,
    /// The cost of a straight step at weight 1: 1 to 65,535. With both costs 0, 1000 and 1414.
    pub straight_cost: u32,
    /// From straight_cost to twice that, and at most 65,535. ASTAR_MOVES_FOUR and hexes ignore it.
    pub diagonal_cost: u32,
    /// Must be 0.
    pub reserved: u32,
    /// 256 weights indexed by terrain, which are copied; 0 cannot be entered.
    /// With NULL, a cell weighs its terrain byte.
    pub weights: *const u8,
    /// NULL, or 256 bytes indexed by terrain, which are copied: any but 0 stops sight.
    pub opaque: *const u8,
}

/// One more step, one way, between any two positions: stairs, a ladder, a teleporter, a ferry.
/// It is legal where `to` is walkable.
#[repr(C)]
pub struct AstarLink {
    /// sizeof(AstarLink).
    pub struct_size: u32,
    /// A bit for each slot whose mover may take it; 0 means all.
    pub movers: u32,
    /// Where it starts, on the grid.
    pub from: Point,
    /// Where it ends: another position on the grid.
    pub to: Point,
    /// 1 or more, whatever the weights.
    pub cost: u32,
    /// Must be 0.
    pub reserved: u32,
}

/// The options of one query. Zero it and set struct_size: zero is every other member's default.
#[repr(C)]
pub struct AstarOptions {
    /// sizeof(AstarOptions).
    pub struct_size: u32,
    /// The slot of the mover that travels.
    pub mover: u32,
    /// Any of ASTAR_CLOSEST, ASTAR_LIMIT_COST, ASTAR_IN_SIGHT, ASTAR_IN_REACH, and ASTAR_DIRECT or
    /// ASTAR_FEWEST_TURNS.
    pub flags: u32,
    /// One of ASTAR_SHAPE_*.
    pub shape: u32,
    /// Inclusive. Must be 0 without ASTAR_LIMIT_COST.
    pub max_cost: u64,
    /// At most max_range.
    pub min_range: u32,
    /// With 0, a position meets a goal by lying inside it. Otherwise the nearest cells of the
    /// mover and the goal must be from min_range to max_range apart (touching is 1), walls or not.
    pub max_range: u32,
    /// One of ASTAR_METRIC_*: how that distance is measured. 0 on hexes, which count steps.
    pub metric: u32,
    /// Must be 0.
    pub reserved: u32,
    /// Cells that count as blocked for this call alone: other units, a planned tower.
    pub avoid: *const Rect,
    /// The number of rectangles in avoid.
    pub avoid_count: usize,
    /// Allies, zones of control and danger, for this call alone.
    pub zones: *const Zone,
    /// The number of zones.
    pub zone_count: usize,
    /// For each goal, at most 2^50. Ending on a position costs, in addition, the least of those of
    /// the goals that it meets; that counts towards max_cost. A partial path pays none.
    pub goal_costs: *const u64,
    /// 0, or the number of goals: 1 for astar_find and astar_find_many.
    pub goal_cost_count: usize,
}
