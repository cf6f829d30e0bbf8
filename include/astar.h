/*
 * astar: grid pathfinding for games. MIT licensed.
 * Generated from src/ffi by build.rs: edit that, not this.
 *
 *     AstarGrid *grid = astar_grid_new(15, 15);
 *     AstarPath *path;
 *     astar_set_blocked(grid, 7, 7, 1);
 *     if (astar_find(grid, 0, 0, 14, 14, NULL, &path) == ASTAR_OK)
 *         walk(astar_path_points(path), astar_path_len(path));
 *     astar_path_free(path);
 *     astar_grid_free(grid);
 *
 * Cells      Each has a blocked flag (0 at first), a terrain byte (1 at first) and sides (0 at
 *            first). They are squares or hexes. Arrays of cells are row-major.
 * Positions  A mover of size s at (x, y) covers the s x s cells from there towards higher x and y.
 *            The position is walkable if it can enter them all, and weighs as much as the
 *            heaviest. A step costs its step cost times the weight of the position that it enters.
 *            A start need not be walkable; an end must be.
 * Pointers   None may be NULL unless its call says so, but an array may be NULL where its count is
 *            0, and NULL options are all defaults. No call keeps one, other than a handle.
 *            An output may not overlap an input, or another output.
 * Structs    Set struct_size to the struct's size: 16 to 256. Releases only append members. One that
 *            your struct lacks counts as zero, and one that the library lacks must be zero.
 * Errors     A call that fails returns a negative status (or NULL), leaves the grid as it was and
 *            an output path empty, and explains itself in astar_last_error(). Nothing is clamped.
 * Threads    Any call on a grid is safe from any thread: searches run side by side, and an edit
 *            waits for them. A path, a search or a field is changed by one thread at a time.
 * Freeing    Every free takes NULL, on any thread and in any order.
 * Results    Every path is a cheapest one. Within one astar_version() it depends on the cells, the
 *            links, the mover and the arguments alone, prepared or not. Costs stay below 2^53.
 */

#ifndef ASTAR_H
#define ASTAR_H

#include <stddef.h>
#include <stdint.h>

#define ASTAR_VERSION_MAJOR 0
#define ASTAR_VERSION_MINOR 3
#define ASTAR_VERSION_PATCH 0

/**
 * The cost of a sample where there is no path.
 */
#define ASTAR_UNREACHABLE (~(uint64_t)0)

/**
 * AstarMover.moves: a diagonal step needs both positions beside it walkable. The default.
 */
#define ASTAR_MOVES_EIGHT 0

/**
 * AstarMover.moves: no diagonal steps.
 */
#define ASTAR_MOVES_FOUR 1

/**
 * AstarMover.moves: a diagonal step needs one position beside it walkable.
 */
#define ASTAR_MOVES_EIGHT_ONE_CORNER 2

/**
 * AstarMover.moves: a diagonal step may pass between two walls.
 */
#define ASTAR_MOVES_EIGHT_ANY 3

/**
 * AstarOptions.flags: where no goal can be met (within max_cost, if limited), answer ASTAR_PARTIAL
 * with the cheapest path to the reachable position with the least dx^2 + dy^2 to a goal. One
 * inside a goal's min_range does not count for that goal.
 */
#define ASTAR_CLOSEST 1

/**
 * AstarOptions.flags: only paths that cost at most max_cost count.
 */
#define ASTAR_LIMIT_COST 2

/**
 * AstarOptions.flags: of the cheapest paths to its end, take one that follows the straight lines
 * between the corners that it must pass. Not with ASTAR_FEWEST_TURNS, and not for a field.
 */
#define ASTAR_DIRECT 4

/**
 * AstarOptions.flags: of the cheapest paths to its end, take one with the fewest points as
 * ASTAR_SHAPE_CORNERS: for roads and pipes, where each bend is a piece. Its turns may be a cell
 * apart. Not with ASTAR_DIRECT, and not for a field.
 */
#define ASTAR_FEWEST_TURNS 8

/**
 * AstarOptions.flags: a position in range meets a goal only if some cell of the goal within
 * max_range sees the nearest cell of the footprint (astar_check_sight). It needs a max_range. A
 * partial path needs no sight.
 */
#define ASTAR_IN_SIGHT 16

/**
 * AstarOptions.flags, for swords and hands: like ASTAR_IN_SIGHT, but the line is stopped by what
 * stops the mover's steps. That is a crossing towards the goal that is barred, or a cell outside
 * the goal that is blocked, avoided or of weight 0. With both flags, one cell must pass both.
 */
#define ASTAR_IN_REACH 32

/**
 * AstarOptions.shape: every position. The default.
 */
#define ASTAR_SHAPE_CELLS 0

/**
 * AstarOptions.shape: the ends, and the positions where the route turns.
 */
#define ASTAR_SHAPE_CORNERS 1

/**
 * AstarOptions.shape: positions of the route, for units that move at any angle. A shortcut
 * between them touches no wall, nothing heavier than the lightest position on the stretch it
 * replaces, and no position with an extra cost or a halt but its own end.
 */
#define ASTAR_SHAPE_SMOOTH 2

/**
 * AstarOptions.shape: the string pulled tight, for units that move at any angle. It has the ends,
 * links and cost of the route, but its other points need not lie on it. Every leg is clear, and
 * passes through no position with an extra cost or a halt that the route does not. Its length,
 * weighed by the positions under it, is at most the route's, give or take a thousandth.
 */
#define ASTAR_SHAPE_TAUT 3

/**
 * AstarOptions.metric: max(dx, dy). The default.
 */
#define ASTAR_METRIC_CHEBYSHEV 0

/**
 * AstarOptions.metric: dx + dy.
 */
#define ASTAR_METRIC_MANHATTAN 1

/**
 * AstarOptions.metric: sqrt(dx^2 + dy^2).
 */
#define ASTAR_METRIC_EUCLIDEAN 2

/**
 * AstarZone.flags, for an ally: the position is crossed, but is never an end, partial or not.
 * astar_field_cells leaves it out; a field from a start otherwise ignores this flag.
 */
#define ASTAR_ZONE_PASS_ONLY 1

/**
 * AstarZone.flags, for a zone of control: no step or link leaves the position, unless it is the
 * start. So in a field to goals it has its cost, but is the `next` of others only where they may
 * end on it, and a path that arrives there ends there.
 */
#define ASTAR_ZONE_HALT 2

/**
 * A layout of hexes: odd rows are shifted half a cell towards higher x.
 */
#define ASTAR_HEX_ODD_ROWS 1

/**
 * A layout of hexes: even rows are shifted half a cell towards higher x.
 */
#define ASTAR_HEX_EVEN_ROWS 2

/**
 * A layout of hexes: odd columns are shifted half a cell towards higher y.
 */
#define ASTAR_HEX_ODD_COLUMNS 3

/**
 * A layout of hexes: even columns are shifted half a cell towards higher y.
 */
#define ASTAR_HEX_EVEN_COLUMNS 4

/**
 * A cell's sides, shifted left by the number of a side: no unit leaves by it. On both cells it
 * is a fence, which is seen across.
 */
#define ASTAR_NO_EXIT 1

/**
 * A cell's sides, shifted left by the number of a side: no unit enters by it.
 */
#define ASTAR_NO_ENTRY 256

/**
 * A cell's sides, shifted left by the number of a side: both, and it stops sight.
 */
#define ASTAR_WALL 257

/**
 * From astar_path_link: the path walks there.
 */
#define ASTAR_NO_LINK 4294967295

/**
 * The places in a cell. The centre of a unit of size s at (x, y) is at (x + s / 2, y + s / 2)
 * cells; on hexes, half a cell further along a shifted row or column.
 */
#define ASTAR_CELL 65536

/**
 * A kind of crowd: discs that move at any angle, for an RTS or an action game. Solid ones never
 * come to overlap by more than a tenth of their two radii, nor a wall by more than 1/32 of a cell.
 * It refuses hexes, and a solid unit whose mover cuts corners.
 */
#define ASTAR_CROWD_FREE 0

/**
 * A kind of crowd: units that take their movers' steps, at most one a tick, for a colony, a
 * roguelike or hexes. Solid ones never come to share a cell, and never exchange places or cross
 * diagonals in one tick unless they swap. A position changes as a step begins; the place follows.
 */
#define ASTAR_CROWD_CELLS 1

/**
 * AstarUnit.flags: it passes through other units, and they through it.
 */
#define ASTAR_UNIT_GHOST 1

/**
 * AstarUnit.flags: while it stands it is never moved, and others go round it.
 */
#define ASTAR_UNIT_HOLDS 2

/**
 * AstarUnit.flags: its speed is divided by the weight of the ground.
 */
#define ASTAR_UNIT_SLOWED 4

/**
 * AstarUnit.flags, on cells: it may exchange places with a teammate of its size that swaps too.
 */
#define ASTAR_UNIT_SWAPS 8

/**
 * AstarUnit.flags: instead of jumping a link it stands in ASTAR_STATE_CROSSING, as a ghost, until
 * astar_crowd_set_place or a new order.
 */
#define ASTAR_UNIT_WAITS_AT_LINKS 16

/**
 * AstarPose.state: no unit has this id.
 */
#define ASTAR_STATE_ABSENT 0

/**
 * AstarPose.state: it has no order. Like any that stands, it steps aside for its own team, though
 * never over a ledge or a link. Other teams go round it.
 */
#define ASTAR_STATE_IDLE 1

/**
 * AstarPose.state: it is on its way, or waits for a plan or for room.
 */
#define ASTAR_STATE_WALKING 2

/**
 * AstarPose.state: see ASTAR_UNIT_WAITS_AT_LINKS.
 */
#define ASTAR_STATE_CROSSING 3

/**
 * AstarPose.state: it has done what it was ordered to, and stands.
 */
#define ASTAR_STATE_ARRIVED 4

/**
 * AstarPose.state: walls, or units that will not move, keep it from its goal. It stands, keeps its
 * order, and goes on when a way opens.
 */
#define ASTAR_STATE_BLOCKED 5

/**
 * Units that walk, plan again when the grid changes, and keep apart. It keeps its grid alive and
 * never edits it. One thread uses it at a time.
 */
typedef struct AstarCrowd AstarCrowd;

/**
 * The cost between every position and some goals, or a start. It keeps its grid alive.
 */
typedef struct AstarField AstarField;

/**
 * A map of cells and links, with 32 slots for movers.
 */
typedef struct AstarGrid AstarGrid;

/**
 * The result of a search. It belongs to no grid.
 */
typedef struct AstarPath AstarPath;

/**
 * One search spread over frames. It keeps its grid alive.
 */
typedef struct AstarSearch AstarSearch;

/**
 * Zero or more is an answer; less than zero is an error.
 */
typedef int32_t AstarStatus;

/**
 * A kind of unit. Zero it and set struct_size: zero is every other member's default.
 */
typedef struct AstarMover {
  /**
   * sizeof(AstarMover).
   */
  uint32_t struct_size;
  /**
   * One of ASTAR_MOVES_*; 0 on hexes.
   */
  uint32_t moves;
  /**
   * The mover covers size x size cells: 1 to 16, and 0 means 1. At most 1 on hexes.
   */
  uint32_t size;
  /**
   * The cost of a straight step at weight 1: 1 to 65,535. With both costs 0, 1000 and 1414.
   */
  uint32_t straight_cost;
  /**
   * From straight_cost to twice that, and at most 65,535. ASTAR_MOVES_FOUR and hexes ignore it.
   */
  uint32_t diagonal_cost;
  /**
   * Must be 0.
   */
  uint32_t reserved;
  /**
   * 256 weights indexed by terrain, which are copied; 0 cannot be entered.
   * With NULL, a cell weighs its terrain byte.
   */
  const uint8_t *weights;
  /**
   * NULL, or 256 bytes indexed by terrain, which are copied: any but 0 stops sight.
   */
  const uint8_t *opaque;
} AstarMover;

/**
 * The `width` x `height` cells from (x, y) towards higher x and y.
 */
typedef struct AstarRect {
  /**
   * The first column.
   */
  int32_t x;
  /**
   * The first row.
   */
  int32_t y;
  /**
   * The number of columns: at least 1.
   */
  int32_t width;
  /**
   * The number of rows: at least 1.
   */
  int32_t height;
} AstarRect;

/**
 * A cell, or a mover's position. (0, 0) is the first cell of the first row.
 */
typedef struct AstarPoint {
  /**
   * The column.
   */
  int32_t x;
  /**
   * The row.
   */
  int32_t y;
} AstarPoint;

/**
 * One more step, one way, between any two positions: stairs, a ladder, a teleporter, a ferry.
 * It is legal where `to` is walkable.
 */
typedef struct AstarLink {
  /**
   * sizeof(AstarLink).
   */
  uint32_t struct_size;
  /**
   * A bit for each slot whose mover may take it; 0 means all.
   */
  uint32_t movers;
  /**
   * Where it starts, on the grid.
   */
  struct AstarPoint from;
  /**
   * Where it ends: another position on the grid.
   */
  struct AstarPoint to;
  /**
   * 1 or more, whatever the weights.
   */
  uint32_t cost;
  /**
   * Must be 0.
   */
  uint32_t reserved;
} AstarLink;

/**
 * Allies, a zone of control or danger, for one call. A position is in the zone if its footprint
 * overlaps the area.
 */
typedef struct AstarZone {
  /**
   * The cells.
   */
  struct AstarRect area;
  /**
   * Any of pass-only (1) and halt (2).
   */
  uint32_t flags;
  /**
   * At most 2^24. A step or link into a position costs, in addition, the greatest extra cost
   * of the zones that it is in.
   */
  uint32_t extra_cost;
} AstarZone;

/**
 * The options of one query. Zero it and set struct_size: zero is every other member's default.
 */
typedef struct AstarOptions {
  /**
   * sizeof(AstarOptions).
   */
  uint32_t struct_size;
  /**
   * The slot of the mover that travels.
   */
  uint32_t mover;
  /**
   * Any of ASTAR_CLOSEST, ASTAR_LIMIT_COST, ASTAR_IN_SIGHT, ASTAR_IN_REACH, and ASTAR_DIRECT or
   * ASTAR_FEWEST_TURNS.
   */
  uint32_t flags;
  /**
   * One of ASTAR_SHAPE_*.
   */
  uint32_t shape;
  /**
   * Inclusive. Must be 0 without ASTAR_LIMIT_COST.
   */
  uint64_t max_cost;
  /**
   * At most max_range.
   */
  uint32_t min_range;
  /**
   * With 0, a position meets a goal by lying inside it. Otherwise the nearest cells of the
   * mover and the goal must be from min_range to max_range apart (touching is 1), walls or not.
   */
  uint32_t max_range;
  /**
   * One of ASTAR_METRIC_*: how that distance is measured. 0 on hexes, which count steps.
   */
  uint32_t metric;
  /**
   * Must be 0.
   */
  uint32_t reserved;
  /**
   * Cells that count as blocked for this call alone: other units, a planned tower.
   */
  const struct AstarRect *avoid;
  /**
   * The number of rectangles in avoid.
   */
  size_t avoid_count;
  /**
   * Allies, zones of control and danger, for this call alone.
   */
  const struct AstarZone *zones;
  /**
   * The number of zones.
   */
  size_t zone_count;
  /**
   * For each goal, at most 2^50. Ending on a position costs, in addition, the least of those of
   * the goals that it meets; that counts towards max_cost. A partial path pays none.
   */
  const uint64_t *goal_costs;
  /**
   * 0, or the number of goals: 1 for astar_find and astar_find_many.
   */
  size_t goal_cost_count;
} AstarOptions;

/**
 * One search of a batch.
 */
typedef struct AstarTrip {
  /**
   * Where the path starts.
   */
  struct AstarPoint start;
  /**
   * Where it is to end.
   */
  struct AstarPoint goal;
} AstarTrip;

/**
 * What a field holds for one position.
 */
typedef struct AstarSample {
  /**
   * The first step in a "to" field, the position before in a "from" field.
   * At cost 0 and where there is no path, the position itself.
   */
  struct AstarPoint next;
  /**
   * The cost of the path, or the greatest 64-bit number where there is none.
   */
  uint64_t cost;
} AstarSample;

/**
 * What a unit of a crowd is like. Zero it and set struct_size: zero is every other member's default.
 */
typedef struct AstarUnit {
  /**
   * sizeof(AstarUnit).
   */
  uint32_t struct_size;
  /**
   * The slot of its mover.
   */
  uint32_t mover;
  /**
   * Places a tick, at most 2 * ASTAR_CELL. It never moves faster, even when pushed; at 0, never.
   */
  uint32_t speed;
  /**
   * In places, from ASTAR_CELL / 8 to half its mover's size; 0 means two fifths of that size.
   */
  uint32_t radius;
  /**
   * Any number.
   */
  uint32_t team;
  /**
   * Any of ASTAR_UNIT_*.
   */
  uint32_t flags;
} AstarUnit;

/**
 * Where a unit is, and what it is doing.
 */
typedef struct AstarPose {
  /**
   * Its centre, in places.
   */
  struct AstarPoint place;
  /**
   * How far the last step moved it; 0 for a jump.
   */
  struct AstarPoint velocity;
  /**
   * Its mover's position, which changes only by that mover's steps and links, or by a jump off a wall.
   */
  struct AstarPoint position;
  /**
   * One of ASTAR_STATE_*.
   */
  uint32_t state;
  /**
   * The goal at which it arrived, or the link that it is crossing; else 0.
   */
  uint32_t detail;
} AstarPose;

/**
 * Success; to a check, yes.
 */
#define ASTAR_OK 0

/**
 * No goal can be met, and the path leads as close to one as it can. Needs ASTAR_CLOSEST.
 */
#define ASTAR_PARTIAL 1

/**
 * There is no path; to a check, no.
 */
#define ASTAR_NO_PATH 2

/**
 * A sliced search has spent its budget.
 */
#define ASTAR_IN_PROGRESS 3

/**
 * The grid has changed under a sliced search or a field.
 */
#define ASTAR_STALE 4

/**
 * A required pointer is NULL.
 */
#define ASTAR_ERROR_NULL -1

/**
 * A point, or a part of a rectangle, is off the grid.
 */
#define ASTAR_ERROR_BOUNDS -2

/**
 * Any other bad value.
 */
#define ASTAR_ERROR_ARGUMENT -3

/**
 * Memory ran out. The call can be made again.
 */
#define ASTAR_ERROR_MEMORY -4

/**
 * A bug in the library. Later answers are still right.
 */
#define ASTAR_ERROR_INTERNAL -5

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * The library's version, as `major << 16 | minor << 8 | patch`.
 */
uint32_t astar_version(void);

/**
 * The name of a status, such as "ASTAR_NO_PATH". Never NULL, and never to be freed.
 */
const char *astar_status_name(AstarStatus status);

/**
 * One sentence on this thread's last failure, or "" before any. Never NULL.
 * It lasts until this thread's next failure.
 */
const char *astar_last_error(void);

/**
 * An open grid of terrain 1, with the default mover in slot 0; NULL on failure.
 * A side is 1 to 16,384 cells, and a grid at most 2^26 cells.
 */
struct AstarGrid *astar_grid_new(int32_t width, int32_t height);

/**
 * The same, of hexes in one of the ASTAR_HEX_* layouts.
 *
 * A step goes to one of six neighbours, and costs straight_cost times its weight. Rectangles are
 * still the cells with x and y in their ranges. Every distance (ranges, ASTAR_CLOSEST, nearest
 * cells, the choice of an end) is a number of steps on an empty grid. Only a run of steps in one
 * direction is a clear leg, so ASTAR_SHAPE_SMOOTH and ASTAR_SHAPE_TAUT give ASTAR_SHAPE_CORNERS.
 */
struct AstarGrid *astar_grid_new_hex(int32_t width, int32_t height, uint32_t layout);

/**
 * An independent copy of the cells, links, movers, their preparation and the cache limit; NULL on
 * failure.
 */
struct AstarGrid *astar_grid_clone(const struct AstarGrid *grid);

/**
 * Makes `copy` equal to `source`: cells, links, movers, and which movers are prepared, but not the
 * cache limit. Their sizes and layouts must agree; they may be one grid. To `copy` it is an edit
 * of whatever differs, and a change of preparation alone makes nothing stale.
 *
 * Where `copy` was cloned or last synced from `source`, and has not been edited since, it costs by
 * the edits that `source` has had, not by the map. So a game edits one grid, searches the other
 * in slices or on its own threads, and syncs between searches: none goes stale, and no edit waits.
 */
AstarStatus astar_grid_sync(struct AstarGrid *copy, const struct AstarGrid *source);

/**
 * Gives up the grid. Its searches and fields go on working until they are freed.
 */
void astar_grid_free(struct AstarGrid *grid);

/**
 * The number of columns; 0 for NULL.
 */
int32_t astar_grid_width(const struct AstarGrid *grid);

/**
 * The number of rows; 0 for NULL.
 */
int32_t astar_grid_height(const struct AstarGrid *grid);

/**
 * One of ASTAR_HEX_*; 0 for squares, and for NULL.
 */
uint32_t astar_grid_layout(const struct AstarGrid *grid);

/**
 * A number that grows with each change to this grid's cells, links or movers, and only then.
 * Reading it never waits. It follows from the grid's history, so peers compare astar_grid_hash
 * instead. 0 for NULL.
 */
uint64_t astar_grid_revision(const struct AstarGrid *grid);

/**
 * A hash of the size, layout, cells, links and movers alone, the same on every platform: it spots
 * a desync. It reads every cell. 0 for NULL.
 */
uint64_t astar_grid_hash(const struct AstarGrid *grid);

/**
 * Defines the mover in a slot from 0 to 31. Changing a mover drops its preparation.
 */
AstarStatus astar_set_mover(struct AstarGrid *grid, uint32_t slot, const struct AstarMover *mover);

/**
 * Reads the mover in a slot from 0 to 31, with its defaults spelled out: ASTAR_OK, or
 * ASTAR_NO_PATH for an empty slot. Set `mover->struct_size` first. `weights` and `opaque` are
 * each NULL or 256 bytes to fill, and become the members of those names.
 */
AstarStatus astar_read_mover(const struct AstarGrid *grid,
                             uint32_t slot,
                             struct AstarMover *mover,
                             uint8_t *weights,
                             uint8_t *opaque);

/**
 * Spends load time and memory to make the searches of the mover in this slot faster: about 45
 * bytes a cell on even ground, and on terrain 20 plus the tile tables, which count towards the
 * cache limit. The grid stays editable, and every result is the same, prepared or not.
 */
AstarStatus astar_prepare(struct AstarGrid *grid, uint32_t mover);

/**
 * Bounds the memory that the grid keeps, for all its movers together, only to make later searches
 * faster: 256 MB at first, and 0 is allowed. Preparation, regions and a search's working memory do
 * not count. Lowering it frees memory. It never changes a result.
 */
AstarStatus astar_set_cache_limit(struct AstarGrid *grid, size_t bytes);

/**
 * Blocks one cell, or with 0 opens it. Its terrain stays.
 */
AstarStatus astar_set_blocked(struct AstarGrid *grid, int32_t x, int32_t y, uint8_t blocked);

/**
 * Blocks or opens every cell of `area`, which is the whole grid if NULL.
 */
AstarStatus astar_fill_blocked(struct AstarGrid *grid,
                               const struct AstarRect *area,
                               uint8_t blocked);

/**
 * Sets the cells of `area` (NULL: the whole grid) row by row; any byte but 0 blocks.
 * `count` must be its number of cells.
 */
AstarStatus astar_write_blocked(struct AstarGrid *grid,
                                const struct AstarRect *area,
                                const uint8_t *cells,
                                size_t count);

/**
 * Reads the cells of `area` (NULL: the whole grid) row by row, as 0 or 1.
 * `count` must be its number of cells.
 */
AstarStatus astar_read_blocked(const struct AstarGrid *grid,
                               const struct AstarRect *area,
                               uint8_t *cells,
                               size_t count);

/**
 * Sets the terrain of one cell, blocked or not.
 */
AstarStatus astar_set_terrain(struct AstarGrid *grid, int32_t x, int32_t y, uint8_t terrain);

/**
 * Sets the terrain of every cell of `area`, which is the whole grid if NULL.
 */
AstarStatus astar_fill_terrain(struct AstarGrid *grid,
                               const struct AstarRect *area,
                               uint8_t terrain);

/**
 * Sets the terrain of `area` (NULL: the whole grid) row by row.
 * `count` must be its number of cells.
 */
AstarStatus astar_write_terrain(struct AstarGrid *grid,
                                const struct AstarRect *area,
                                const uint8_t *cells,
                                size_t count);

/**
 * Reads the terrain of `area` (NULL: the whole grid) row by row.
 * `count` must be its number of cells.
 */
AstarStatus astar_read_terrain(const struct AstarGrid *grid,
                               const struct AstarRect *area,
                               uint8_t *cells,
                               size_t count);

/**
 * Sets all the sides of one cell (0 at first): ASTAR_NO_EXIT, ASTAR_NO_ENTRY and ASTAR_WALL, each
 * shifted left by the number of a side. Any other bit is ASTAR_ERROR_ARGUMENT.
 *
 * ```text
 * side              0    1        2        3    4        5
 * squares           +x   +y       -x       -y
 * hexes in rows     +x   +y, +x   +y, -x   -x   -y, -x   -y, +x
 * hexes in columns  +y   +x, +y   +x, -y   -y   -x, -y   -x, +y
 * ```
 *
 * Crossing to a neighbour is barred if the cell has no exit by that side, or the neighbour no
 * entry by the facing one. A diagonal step has a way round through each position beside it: where
 * the move rule needs one walkable, neither crossing of that way may be barred, and
 * ASTAR_MOVES_EIGHT_ANY needs one such way. For a mover larger than 1, a position is not walkable
 * if a crossing inside its footprint is barred either way.
 */
AstarStatus astar_set_sides(struct AstarGrid *grid, int32_t x, int32_t y, uint16_t sides);

/**
 * Sets the sides of every cell of `area`, which is the whole grid if NULL.
 */
AstarStatus astar_fill_sides(struct AstarGrid *grid, const struct AstarRect *area, uint16_t sides);

/**
 * Sets the sides of `area` (NULL: the whole grid) row by row.
 * `count` must be its number of cells.
 */
AstarStatus astar_write_sides(struct AstarGrid *grid,
                              const struct AstarRect *area,
                              const uint16_t *cells,
                              size_t count);

/**
 * Reads the sides of `area` (NULL: the whole grid) row by row.
 * `count` must be its number of cells.
 */
AstarStatus astar_read_sides(const struct AstarGrid *grid,
                             const struct AstarRect *area,
                             uint16_t *cells,
                             size_t count);

/**
 * Sets or replaces the link with an id from 0 to 65,535. NULL removes it, if it is there.
 * Like an edit of the cells, a change makes sliced searches and fields stale.
 */
AstarStatus astar_set_link(struct AstarGrid *grid, uint32_t id, const struct AstarLink *link);

/**
 * Reads the link with an id from 0 to 65,535: ASTAR_OK, or ASTAR_NO_PATH where there is none.
 * Set `link->struct_size` first. A link for all movers reads as `movers` 0.
 */
AstarStatus astar_read_link(const struct AstarGrid *grid, uint32_t id, struct AstarLink *link);

/**
 * Sets `*count` to the number of links, and lists the lowest `capacity` of their ids in `ids`.
 */
AstarStatus astar_link_ids(const struct AstarGrid *grid,
                           uint32_t *ids,
                           size_t capacity,
                           size_t *count);

/**
 * Finds a cheapest path: ASTAR_OK, ASTAR_PARTIAL or ASTAR_NO_PATH.
 * `*path` becomes a new path to be freed with astar_path_free, or NULL where there is none.
 */
AstarStatus astar_find(const struct AstarGrid *grid,
                       int32_t start_x,
                       int32_t start_y,
                       int32_t goal_x,
                       int32_t goal_y,
                       const struct AstarOptions *options,
                       struct AstarPath **path);

/**
 * Writes into `path` a cheapest path to a position that meets any of one or more goals (a point
 * is a 1 x 1 rectangle): ASTAR_OK, ASTAR_PARTIAL or ASTAR_NO_PATH. Of equally cheap ends it takes
 * the one with the least dx^2 + dy^2 from the start, then the lowest y, then the lowest x.
 *
 * It allocates nothing once the grid and the path have, since the last edit, served a query with
 * the same mover and kind of options that searched as many nodes and gave as long a path.
 */
AstarStatus astar_find_into(const struct AstarGrid *grid,
                            int32_t start_x,
                            int32_t start_y,
                            const struct AstarRect *goals,
                            size_t goal_count,
                            const struct AstarOptions *options,
                            struct AstarPath *path);

/**
 * Sets `costs[i]` to what astar_find_into would give as the cost for `goals[i]` alone, with its
 * goal cost, or to ASTAR_UNREACHABLE. It ranks jobs or targets on one state of the grid, and is
 * ASTAR_OK even if none can be reached. There may be no goals. ASTAR_CLOSEST is refused.
 */
AstarStatus astar_find_costs(const struct AstarGrid *grid,
                             int32_t start_x,
                             int32_t start_y,
                             const struct AstarRect *goals,
                             size_t goal_count,
                             const struct AstarOptions *options,
                             uint64_t *costs);

/**
 * Fills `paths[i]` and `statuses[i]` as astar_find_into would, for each of `count` trips, on up to
 * `threads` threads (0 and 1: the caller's alone; at most 64 are used). All trips see one state
 * of the grid, the results do not depend on `threads`, and no thread outlives the call.
 *
 * A bad trip fails in its own status, and astar_last_error() tells of the first. Bad options, or
 * a path given twice, fail the call, and then every status is that error.
 */
AstarStatus astar_find_many(const struct AstarGrid *grid,
                            const struct AstarTrip *trips,
                            size_t count,
                            const struct AstarOptions *options,
                            uint32_t threads,
                            struct AstarPath *const *paths,
                            AstarStatus *statuses);

/**
 * An empty path for astar_find_into and the like to write into; NULL on failure.
 */
struct AstarPath *astar_path_new(void);

/**
 * Frees the path and its points.
 */
void astar_path_free(struct AstarPath *path);

/**
 * The number of points: 0 for no path, 1 where the start meets the goal.
 * Here and in the next five calls, NULL reads as an empty path.
 */
size_t astar_path_len(const struct AstarPath *path);

/**
 * The points, the start first and both ends included; NULL where there are none.
 * They last until the path is written or freed.
 */
const struct AstarPoint *astar_path_points(const struct AstarPath *path);

/**
 * The cost of walking every cell of the route, whatever the path's shape, with the extra costs of
 * zones and the cost of its goal.
 */
uint64_t astar_path_cost(const struct AstarPath *path);

/**
 * The index of the first goal that the path's end meets at the least goal cost, or after
 * ASTAR_PARTIAL is closest to.
 */
size_t astar_path_goal(const struct AstarPath *path);

/**
 * How the search ended that wrote the path: ASTAR_OK, ASTAR_PARTIAL, or ASTAR_NO_PATH for any
 * that is empty.
 */
AstarStatus astar_path_status(const struct AstarPath *path);

/**
 * The id of the link by which the path arrives at point `index`; ASTAR_NO_LINK where it walks
 * there, at point 0 and past the end. Every shape keeps both ends of a link.
 */
uint32_t astar_path_link(const struct AstarPath *path, size_t index);

/**
 * Makes `path` a saved one again, from what the calls above gave: `count` points (which may be 0,
 * and must not be its own), its cost, its goal and its status. `links` is NULL, or has
 * astar_path_link for each point; the first is ignored.
 */
AstarStatus astar_path_restore(struct AstarPath *path,
                               const struct AstarPoint *points,
                               const uint32_t *links,
                               size_t count,
                               uint64_t cost,
                               size_t goal,
                               AstarStatus status);

/**
 * Makes `path` one of the game's own: astar_path_restore with goal 0 and ASTAR_OK.
 */
AstarStatus astar_path_assign(struct AstarPath *path,
                              const struct AstarPoint *points,
                              const uint32_t *links,
                              size_t count,
                              uint64_t cost);

/**
 * A handle for one sliced search at a time; NULL on failure.
 * It holds working memory of its own, so keep it for the next search.
 */
struct AstarSearch *astar_search_new(const struct AstarGrid *grid);

/**
 * Starts a search with the arguments of astar_find_into, and drops any under way.
 */
AstarStatus astar_search_begin(struct AstarSearch *search,
                               int32_t start_x,
                               int32_t start_y,
                               const struct AstarRect *goals,
                               size_t goal_count,
                               const struct AstarOptions *options);

/**
 * Works on up to `budget` (1 or more) nodes. Answers ASTAR_IN_PROGRESS, leaving `path` untouched,
 * or exactly what astar_find_into answers. Where the cells, the links or the mover changed since
 * astar_search_begin, it answers ASTAR_STALE and empties `path`: a game that edits every frame
 * searches a copy (astar_grid_sync).
 *
 * Any answer but ASTAR_IN_PROGRESS or an error ends the search, and a step with none under way
 * is ASTAR_ERROR_ARGUMENT.
 *
 * Outside the budget are writing the path, catching up with edits, and one pass over the goals and
 * over avoid. After loading a map, search once for each mover before play. Preparation and caches
 * may make a step quicker, but never change which step is the last.
 */
AstarStatus astar_search_step(struct AstarSearch *search, uint32_t budget, struct AstarPath *path);

/**
 * Frees the handle, with any search under way.
 */
void astar_search_free(struct AstarSearch *search);

/**
 * A flow field: for each position, walkable or not, the cost that astar_find_into gives from there
 * to the goals, and the first step. `*field` becomes a new field, or NULL on failure.
 * ASTAR_CLOSEST, ASTAR_DIRECT and ASTAR_FEWEST_TURNS are refused.
 *
 * `next` may lie across a link; astar_field_path says which. It is the point itself only where
 * there is no path, or ending there is a cheapest choice.
 */
AstarStatus astar_field_to(const struct AstarGrid *grid,
                           const struct AstarRect *goals,
                           size_t goal_count,
                           const struct AstarOptions *options,
                           struct AstarField **field);

/**
 * The cost from a start to each position, and the position before it. With ASTAR_LIMIT_COST it is
 * a movement range, whose time and memory follow the area reached. `*field` becomes a new field,
 * or NULL on failure. A range, goal costs and any flag but ASTAR_LIMIT_COST are refused.
 */
AstarStatus astar_field_from(const struct AstarGrid *grid,
                             int32_t start_x,
                             int32_t start_y,
                             const struct AstarOptions *options,
                             struct AstarField **field);

/**
 * Repairs the field into exactly what a new one would be. If a sync has removed its mover, that is
 * ASTAR_ERROR_ARGUMENT.
 *
 * From a change to the cells, the links or its mover until then, the three calls below answer for
 * the grid as it was, with ASTAR_STALE in place of ASTAR_OK or ASTAR_NO_PATH.
 */
AstarStatus astar_field_update(struct AstarField *field);

/**
 * Fills `samples[i]` for each of `count` points, without allocating or waiting for the grid.
 * Where there is no path, off the grid included, the cost is ASTAR_UNREACHABLE.
 */
AstarStatus astar_field_sample(const struct AstarField *field,
                               const struct AstarPoint *points,
                               size_t count,
                               struct AstarSample *samples);

/**
 * Writes into `path` the route that `next` traces from (x, y), in walking order and in the field's
 * shape (ASTAR_SHAPE_SMOOTH and ASTAR_SHAPE_TAUT as ASTAR_SHAPE_CORNERS while stale): ASTAR_OK or
 * ASTAR_NO_PATH.
 */
AstarStatus astar_field_path(const struct AstarField *field,
                             int32_t x,
                             int32_t y,
                             struct AstarPath *path);

/**
 * Sets `*count` to the number of walkable positions that have a cost and are not pass-only, and
 * lists the first `capacity` of them in `cells`, row by row.
 */
AstarStatus astar_field_cells(const struct AstarField *field,
                              struct AstarPoint *cells,
                              size_t capacity,
                              size_t *count);

/**
 * Frees the field.
 */
void astar_field_free(struct AstarField *field);

/**
 * Whether astar_find would find a path. It searches only where a zone halts. It refuses
 * ASTAR_CLOSEST and ASTAR_LIMIT_COST, and ignores the shape, goal costs, ASTAR_DIRECT and
 * ASTAR_FEWEST_TURNS.
 *
 * This and the calls below answer ASTAR_OK or ASTAR_NO_PATH.
 */
AstarStatus astar_check_route(const struct AstarGrid *grid,
                              int32_t start_x,
                              int32_t start_y,
                              int32_t goal_x,
                              int32_t goal_y,
                              const struct AstarOptions *options);

/**
 * Whether a leg is clear: a run of legal steps in one direction, or a line along which the
 * mover's footprint slides without touching a wall. From a position to itself: is it walkable?
 * A slide is also stopped by a barred crossing that leads towards its end between two positions
 * that it touches. No link is taken.
 *
 * This call, astar_check_sight, astar_check_path, astar_measure_path and astar_nearest_walkable
 * take any options that some search takes, so a unit can keep one set. They use its mover and
 * avoid.
 */
AstarStatus astar_check_line(const struct AstarGrid *grid,
                             int32_t start_x,
                             int32_t start_y,
                             int32_t end_x,
                             int32_t end_y,
                             const struct AstarOptions *options);

/**
 * Whether two cells see each other: the line between their centres, moved aside by a hair to its
 * left or to its right, stays on the grid and crosses no opaque side and no opaque cell but those
 * two. A cell is opaque if it is blocked or the mover's `opaque` marks its terrain, and a side if
 * either cell has ASTAR_WALL on it. Neither avoid nor zones stop sight.
 */
AstarStatus astar_check_sight(const struct AstarGrid *grid,
                              int32_t start_x,
                              int32_t start_y,
                              int32_t end_x,
                              int32_t end_y,
                              const struct AstarOptions *options);

/**
 * A field of view. Sets `*count` to the number of cells in view from (x, y), within max_range (1
 * or more) by metric, and lists the first `capacity` of them in `cells`, row by row.
 *
 * They are the viewer's own cell, those that it sees (astar_check_sight), and the walls that face
 * those: each opaque cell with a seen, clear neighbour, corners included, that is no farther by
 * the metric and not cut off from it by ASTAR_WALL. It takes time by the area in view. Of any
 * search's options it uses those two and the mover's `opaque`.
 */
AstarStatus astar_visible_cells(const struct AstarGrid *grid,
                                int32_t x,
                                int32_t y,
                                const struct AstarOptions *options,
                                struct AstarPoint *cells,
                                size_t capacity,
                                size_t *count);

/**
 * Whether each leg of `path` from point `from` on is still clear (from the last point: that
 * position). `from` must be less than the path's length. If one is not, `*index` becomes its
 * first point; `index` may be NULL. A leg by a link is clear if that id still is a legal step
 * between its points. A point off the grid is ASTAR_ERROR_BOUNDS.
 */
AstarStatus astar_check_path(const struct AstarGrid *grid,
                             const struct AstarPath *path,
                             size_t from,
                             const struct AstarOptions *options,
                             size_t *index);

/**
 * Sets `*cost` to what walking `path` from point `from` on costs on the grid as it is, with the
 * extra costs of zones but without halts or goal costs. Where a step or link is no longer legal,
 * or the last point not walkable, it answers ASTAR_NO_PATH and the cost is ASTAR_UNREACHABLE.
 *
 * A leg that is neither a link nor in line with one direction of the grid is ASTAR_ERROR_ARGUMENT,
 * so it serves ASTAR_SHAPE_CELLS and ASTAR_SHAPE_CORNERS. A repeated point costs nothing.
 */
AstarStatus astar_measure_path(const struct AstarGrid *grid,
                               const struct AstarPath *path,
                               size_t from,
                               const struct AstarOptions *options,
                               uint64_t *cost);

/**
 * Whether, were `building` blocked, every start would be walkable and have a path to some goal.
 * If not, `*index` becomes the first start that fails; `index` may be NULL. There may be no
 * starts, the building may cover walls, and the grid is not touched. It honours the mover, avoid
 * and the range, and refuses flags, zones and goal costs.
 *
 * For a unit that glides between two positions, give both as starts.
 */
AstarStatus astar_check_placement(const struct AstarGrid *grid,
                                  const struct AstarRect *building,
                                  const struct AstarPoint *starts,
                                  size_t start_count,
                                  const struct AstarRect *goals,
                                  size_t goal_count,
                                  const struct AstarOptions *options,
                                  size_t *index);

/**
 * astar_check_placement for a `width` x `height` building at every cell at once: `mask` gets 1
 * where it lies on the grid and passes, else 0. `count` must be the grid's number of cells.
 */
AstarStatus astar_placement_mask(const struct AstarGrid *grid,
                                 int32_t width,
                                 int32_t height,
                                 const struct AstarPoint *starts,
                                 size_t start_count,
                                 const struct AstarRect *goals,
                                 size_t goal_count,
                                 const struct AstarOptions *options,
                                 uint8_t *mask,
                                 size_t count);

/**
 * Sets `*point` to the walkable position nearest to (x, y): the least dx^2 + dy^2, then the lowest
 * y, then the lowest x. It need not be reachable from anywhere.
 */
AstarStatus astar_nearest_walkable(const struct AstarGrid *grid,
                                   int32_t x,
                                   int32_t y,
                                   const struct AstarOptions *options,
                                   struct AstarPoint *point);

/**
 * Sets `*cell` to the hex across a side from 0 to 5, as astar_set_sides numbers them.
 *
 * This and the next three calls take one of ASTAR_HEX_*. They need no grid, and hold for cells
 * off the grid too.
 */
AstarStatus astar_hex_neighbour(uint32_t layout,
                                int32_t x,
                                int32_t y,
                                uint32_t side,
                                struct AstarPoint *cell);

/**
 * Sets `*steps` to the number of steps between two hexes of an empty grid.
 */
AstarStatus astar_hex_distance(uint32_t layout,
                               int32_t start_x,
                               int32_t start_y,
                               int32_t end_x,
                               int32_t end_y,
                               uint64_t *steps);

/**
 * The centre of a hex, in columns and rows: (x + 0.5, y + 0.5), and half a cell further along a
 * shifted row or column. A game scales it by the spacing of its columns and rows.
 */
AstarStatus astar_hex_centre(uint32_t layout,
                             int32_t x,
                             int32_t y,
                             double *centre_x,
                             double *centre_y);

/**
 * Sets `*cell` to the hex whose outline holds (x, y), in the units of astar_hex_centre.
 *
 * `reach` is the way from a hex's centre to its tip, in rows (or columns): 2/3 for regular hexes,
 * and from 0.5 for bricks to 1 for diamonds. An edge belongs to the later row or cell. Coordinates
 * stop at 2^30 either way, and one that is not a number gives -2^30.
 */
AstarStatus astar_hex_at(uint32_t layout,
                         double reach,
                         double x,
                         double y,
                         struct AstarPoint *cell);

/**
 * A crowd of one of ASTAR_CROWD_*, with no units; NULL on failure.
 *
 * In its calls, an id that is absent (for astar_crowd_add, present) or given twice is
 * ASTAR_ERROR_ARGUMENT, and a cell or a footprint off the grid is ASTAR_ERROR_BOUNDS. A call that
 * fails changes nothing. An order replaces the last, and makes a unit ASTAR_STATE_WALKING at once.
 * Giving the same one again, even on every tick, costs no progress.
 */
struct AstarCrowd *astar_crowd_new(const struct AstarGrid *grid, uint32_t kind);

/**
 * Frees the crowd and its units.
 */
void astar_crowd_free(struct AstarCrowd *crowd);

/**
 * Adds an idle unit at a position. `id` is the game's choice, below 2^20; each id up to the highest
 * takes 37 bytes. A unit on a wall jumps out in the next step, and units on one another move apart.
 */
AstarStatus astar_crowd_add(struct AstarCrowd *crowd,
                            uint32_t id,
                            const struct AstarUnit *unit,
                            int32_t x,
                            int32_t y);

/**
 * Changes what a unit is like. It keeps its position and its order.
 */
AstarStatus astar_crowd_change(struct AstarCrowd *crowd, uint32_t id, const struct AstarUnit *unit);

/**
 * Makes a unit jump to a place, on cells to the nearest position's centre. It keeps its order.
 */
AstarStatus astar_crowd_set_place(struct AstarCrowd *crowd,
                                  uint32_t id,
                                  int32_t place_x,
                                  int32_t place_y);

/**
 * Removes a unit. Those that chase it turn idle in the next step.
 */
AstarStatus astar_crowd_remove(struct AstarCrowd *crowd, uint32_t id);

/**
 * Sends each unit to a position that meets a goal, as for astar_find_into. With ASTAR_CLOSEST it
 * walks as near as it can before it is blocked. The options' mover, shape and style are ignored;
 * avoid and zones' extra costs guide the route; a cost limit and zones' flags are refused.
 */
AstarStatus astar_crowd_send(struct AstarCrowd *crowd,
                             const uint32_t *ids,
                             size_t count,
                             const struct AstarRect *goals,
                             size_t goal_count,
                             const struct AstarOptions *options);

/**
 * A click for a selected group, which keeps together on the way and ends close-packed round the
 * cell, on one side of any wall. The cell may be a wall, or cut off.
 */
AstarStatus astar_crowd_gather(struct AstarCrowd *crowd,
                               const uint32_t *ids,
                               size_t count,
                               int32_t x,
                               int32_t y);

/**
 * Has each unit follow `target`, which it never shoves. It is ASTAR_STATE_ARRIVED while it is in
 * range of the target's footprint. Options are as for astar_crowd_send, and a max_range of 0 means 1.
 */
AstarStatus astar_crowd_chase(struct AstarCrowd *crowd,
                              const uint32_t *ids,
                              size_t count,
                              uint32_t target,
                              const struct AstarOptions *options);

/**
 * For a player's own unit: it moves by (dx, dy) places a tick, up to its speed, and slides along
 * what it meets. On cells it takes the legal step nearest to that direction, within 45 degrees.
 */
AstarStatus astar_crowd_steer(struct AstarCrowd *crowd,
                              const uint32_t *ids,
                              size_t count,
                              int32_t dx,
                              int32_t dy);

/**
 * Makes each unit idle.
 */
AstarStatus astar_crowd_stop(struct AstarCrowd *crowd, const uint32_t *ids, size_t count);

/**
 * One tick, on the grid as it is now. `budget` bounds its planning, in units of roughly a tenth of
 * a microsecond that count alike on every machine; 0 is a default that suits a frame. Any budget
 * makes progress, and the most urgent plan first. A warm step allocates nothing.
 *
 * It is ASTAR_ERROR_ARGUMENT while a mover has been changed so that a unit no longer suits it.
 * After ASTAR_ERROR_MEMORY, stepping again gives what the first would have.
 */
AstarStatus astar_crowd_step(struct AstarCrowd *crowd, uint32_t budget);

/**
 * The poses, indexed by id up to the highest at least, and in `*count` their number. They last
 * until the crowd next changes. Here and in the next call NULL reads as empty, and `count` may be NULL.
 */
const struct AstarPose *astar_crowd_poses(const struct AstarCrowd *crowd,
                                          size_t *count);

/**
 * The ids of the units whose state the last step changed, rising, and in `*count` their number.
 * They last until the crowd next changes.
 */
const uint32_t *astar_crowd_changed(const struct AstarCrowd *crowd, size_t *count);

/**
 * Sets `*count` to the number of units whose footprints overlap `cells`, and lists the first
 * `capacity` of their ids, rising. On cells that includes the position that a unit is still leaving.
 */
AstarStatus astar_crowd_within(const struct AstarCrowd *crowd,
                               const struct AstarRect *cells,
                               uint32_t *ids,
                               size_t capacity,
                               size_t *count);

/**
 * Writes a unit's way ahead as it is now planned, to draw: its position and the corners to come,
 * with an estimate of their cost. ASTAR_PARTIAL where it ends short, ASTAR_NO_PATH where it has none.
 */
AstarStatus astar_crowd_path(const struct AstarCrowd *crowd,
                             uint32_t id,
                             struct AstarPath *path);

/**
 * A hash of all that decides later steps but the grid: it spots a desync. 0 for NULL. Within one
 * astar_version(), every pose follows from the calls and from the grid at each step.
 */
uint64_t astar_crowd_hash(const struct AstarCrowd *crowd);

/**
 * Sets `*count` to the size of the crowd's save, and writes it if it fits in `capacity` bytes. It
 * holds no grid. Every later release loads it with the same units, places, states and orders.
 */
AstarStatus astar_crowd_save(const struct AstarCrowd *crowd,
                             uint8_t *bytes,
                             size_t capacity,
                             size_t *count);

/**
 * Replaces the crowd's units and orders by a save's. It then goes on exactly as the saved one does,
 * on any platform and on a grid that was built again. A save that is damaged, cut short, from a later
 * release, or for another kind of crowd or size of grid is ASTAR_ERROR_ARGUMENT.
 */
AstarStatus astar_crowd_load(struct AstarCrowd *crowd,
                             const uint8_t *bytes,
                             size_t count);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ASTAR_H */
