---@meta astar
-- Declarations for the Lua language server. Positions count from 1.

---Any table with these keys, whatever others it has.
---@class astar.Point
---@field x integer
---@field y integer

---Any table with these keys, whatever others it has.
---@class astar.Rect
---@field x integer
---@field y integer
---@field width? integer 1 unless given
---@field height? integer 1 unless given

---@alias astar.Points astar.Point|astar.Point[]
---@alias astar.Rects astar.Rect|astar.Rect[]|astar.Point|astar.Point[]

---A map's rows, as tables of cells or as strings of one letter a cell.
---@alias astar.BlockedRows ((boolean|integer)[]|string)[]

---Which lines are shifted half a cell. As in Tiled, "odd" ones are the second, the fourth, ...
---@alias astar.HexLayout "odd_rows"|"even_rows"|"odd_columns"|"even_columns"

---@alias astar.Barrier "open"|"wall"|"no_exit"|"no_entry"

---Where hexes lie on the screen or in the world.
---@class astar.Hexes
---@field layout astar.HexLayout
---@field width number of one hex
---@field height number
---@field side_length? integer Tiled's hexsidelength; needed unless `like` is "unity"
---@field like? "tiled"|"unity" the origin is the map's top left corner, or the first hex's centre

---One more step, one way.
---@class astar.Link
---@field from astar.Point
---@field to astar.Point
---@field cost integer 1 or more, whatever the weights
---@field movers? integer[] the slots that may take it; all unless given

---A rectangle with at least one of these three keys.
---@class astar.Zone: astar.Rect
---@field extra_cost? integer for each step into it, at most 2^24
---@field pass_only? boolean a path may cross it, but never ends on it
---@field halt? boolean a path that enters it ends there

---@class astar.Trip
---@field start astar.Point
---@field goal astar.Point

---@class astar.Sample
---@field next astar.Point
---@field cost? integer nil where there is no path

---@class astar.Mover
---@field moves? "eight"|"four"|"eight_one_corner"|"eight_any"
---@field size? integer 1 to 16
---@field straight_cost? integer 1000 unless given
---@field diagonal_cost? integer from straight_cost to twice that; 1414 where neither is given
---@field weights? table<integer, integer> by terrain; one left out weighs its own number
---@field opaque? table<integer, boolean> by terrain: true stops its sight

---@class astar.Options
---@field mover? integer a slot, 0 to 31
---@field closest? boolean where no goal can be met, go as near as possible
---@field max_cost? integer inclusive
---@field shape? "cells"|"corners"|"smooth"|"taut"
---@field style? "any"|"direct"|"fewest_turns" which of the equally cheap routes; not for fields
---@field min_range? integer
---@field max_range? integer
---@field metric? "chebyshev"|"manhattan"|"euclidean"
---@field in_sight? boolean stop only where the goal can be seen; needs max_range
---@field in_reach? boolean stop only where nothing bars the line to the goal; needs max_range
---@field avoid? astar.Rects blocked for this call alone
---@field zones? astar.Zone|astar.Zone[] for this call alone
---@field goal_costs? integer[] what ending on each goal adds, at most 2^50

---@class astar
---@field version string such as "1.2.3"
local astar = {}

---An open grid of terrain 1.
---@param width integer
---@param height integer
---@return astar.Grid
function astar.new_grid(width, height) end

---An open grid of hexes.
---@param width integer
---@param height integer
---@param layout astar.HexLayout
---@return astar.Grid
function astar.new_hex_grid(width, height, layout) end

---A grid that is blocked where `rows[y][x]` is true, a number other than 0, or the letter "#".
---@param rows astar.BlockedRows
---@param legend? table<string, boolean|integer> for letters other than "#", "." and space
---@return astar.Grid
function astar.grid_from_rows(rows, legend) end

---An empty path, to pass as `into`.
---@return astar.Path
function astar.new_path() end

---The cell across a side, on the grid or off it.
---@param layout astar.HexLayout
---@param x integer
---@param y integer
---@param side integer 0 to 5
---@return integer x
---@return integer y
function astar.hex_neighbour(layout, x, y, side) end

---The number of steps on an empty grid, which is how ranges are measured.
---@param layout astar.HexLayout
---@param start_x integer
---@param start_y integer
---@param goal_x integer
---@param goal_y integer
---@return integer steps
function astar.hex_distance(layout, start_x, start_y, goal_x, goal_y) end

---@param hexes astar.Hexes
---@param x integer
---@param y integer
---@return number world_x
---@return number world_y
function astar.hex_centre(hexes, x, y) end

---The hex whose outline holds the spot. It may lie off the grid.
---@param hexes astar.Hexes
---@param world_x number
---@param world_y number
---@return integer x
---@return integer y
function astar.hex_at(hexes, world_x, world_y) end

---@class astar.Object
local Object = {}

---Frees it now, instead of when it is collected.
function Object:close() end

---@class astar.Grid: astar.Object
local Grid = {}

---@return astar.Grid copy with the same cells, links, movers and preparation
function Grid:clone() end

---Makes this grid equal to `source`. On an unedited clone it costs only by the edits since.
---@param source astar.Grid of the same size and layout
function Grid:sync_from(source) end

---Bounds the memory kept to make later searches faster. No result changes.
---@param bytes integer 256 MB at first
function Grid:set_cache_limit(bytes) end

---@return integer
function Grid:width() end

---@return integer
function Grid:height() end

---@return astar.HexLayout? layout nil for squares
function Grid:layout() end

---@return integer revision grows with each change to the cells, links or movers
function Grid:revision() end

---@return string digits 16 hex digits that follow from the size, layout, cells, links and movers
function Grid:hash() end

---@param x integer
---@param y integer
---@return boolean
function Grid:is_blocked(x, y) end

---@param x integer
---@param y integer
---@param blocked boolean|integer
function Grid:set_blocked(x, y, blocked) end

---@param area? astar.Rect nil for the whole grid
---@param blocked boolean|integer
function Grid:fill_blocked(area, blocked) end

---@param area? astar.Rect nil for the whole grid
---@param rows astar.BlockedRows
---@param legend? table<string, boolean|integer> for letters other than "#", "." and space
function Grid:write_blocked(area, rows, legend) end

---@param area? astar.Rect nil for the whole grid
---@return boolean[][] rows
function Grid:read_blocked(area) end

---@param x integer
---@param y integer
---@return integer
function Grid:terrain(x, y) end

---@param x integer
---@param y integer
---@param terrain integer 0 to 255
function Grid:set_terrain(x, y, terrain) end

---@param area? astar.Rect nil for the whole grid
---@param terrain integer 0 to 255
function Grid:fill_terrain(area, terrain) end

---@param area? astar.Rect nil for the whole grid
---@param rows (integer[]|string)[]
---@param legend? table<string, integer> for letters other than digits
function Grid:write_terrain(area, rows, legend) end

---@param area? astar.Rect nil for the whole grid
---@return integer[][] rows
function Grid:read_terrain(area) end

---What this cell has on that side. The cell across it may bar the crossing too.
---@param x integer
---@param y integer
---@param side integer 0 to 3 on squares (+x, +y, -x, -y), 0 to 5 on hexes
---@return astar.Barrier
function Grid:side(x, y, side) end

---Leaves the cell's other sides as they are.
---@param x integer
---@param y integer
---@param side integer 0 to 3 on squares (+x, +y, -x, -y), 0 to 5 on hexes
---@param barrier astar.Barrier
function Grid:set_side(x, y, side, barrier) end

---All of a cell's sides as one number: 2^side for no exit, plus 256 * 2^side for no entry.
---@param x integer
---@param y integer
---@return integer
function Grid:sides(x, y) end

---@param x integer
---@param y integer
---@param sides integer
function Grid:set_sides(x, y, sides) end

---@param area? astar.Rect nil for the whole grid
---@param sides integer
function Grid:fill_sides(area, sides) end

---@param area? astar.Rect nil for the whole grid
---@param rows integer[][]
function Grid:write_sides(area, rows) end

---@param area? astar.Rect nil for the whole grid
---@return integer[][] rows
function Grid:read_sides(area) end

---Setting an id again replaces its link.
---@param id integer 0 to 65535
---@param link astar.Link
function Grid:set_link(id, link) end

---@param id integer 0 to 65535
function Grid:remove_link(id) end

---@param id integer 0 to 65535
---@return astar.Link? link a copy; nil where there is none
function Grid:link(id) end

---@return integer[] ids of all its links, rising
function Grid:link_ids() end

---@param slot integer 0 to 31
---@return astar.Mover? mover a copy, with every key; nil for an empty slot
function Grid:mover(slot) end

---@param slot integer 0 to 31
---@param mover astar.Mover
function Grid:set_mover(slot, mover) end

---Spends time and memory now to make one mover's searches faster.
---@param slot? integer 0 unless given
function Grid:prepare(slot) end

---A cheapest path.
---@param start_x integer
---@param start_y integer
---@param goal_x integer
---@param goal_y integer
---@param options? astar.Options
---@param into? astar.Path to reuse
---@return astar.Path? path
---@return "partial"|"no path"|nil reason
function Grid:find(start_x, start_y, goal_x, goal_y, options, into) end

---A path to whichever goal is the cheapest to meet.
---@param start_x integer
---@param start_y integer
---@param goals astar.Rects
---@param options? astar.Options
---@param into? astar.Path to reuse
---@return astar.Path? path
---@return "partial"|"no path"|nil reason
function Grid:find_any(start_x, start_y, goals, options, into) end

---What a path to each goal would cost.
---@param start_x integer
---@param start_y integer
---@param goals astar.Rects
---@param options? astar.Options
---@return (integer|false)[] costs false where there is no path
function Grid:find_costs(start_x, start_y, goals, options) end

---@param trips astar.Trip[]
---@param options? astar.Options
---@param threads? integer 1 unless given
---@return (astar.Path|false)[] paths
---@return table<integer, "partial"|"no path"> reasons
function Grid:find_many(trips, options, threads) end

---@return astar.Search
function Grid:new_search() end

---Units that walk on this grid, and keep apart.
---@param settings? astar.CrowdSettings
---@return astar.Crowd
function Grid:new_crowd(settings) end

---Each position's cost to the goals, and its first step.
---@param goals astar.Rects
---@param options? astar.Options
---@return astar.Field
function Grid:field_to(goals, options) end

---The cost from the start to each position. With `max_cost` it is a movement range.
---@param start_x integer
---@param start_y integer
---@param options? astar.Options
---@return astar.Field
function Grid:field_from(start_x, start_y, options) end

---Whether `find` would find a path.
---@param start_x integer
---@param start_y integer
---@param goal_x integer
---@param goal_y integer
---@param options? astar.Options
---@return boolean
function Grid:check_route(start_x, start_y, goal_x, goal_y, options) end

---Whether the mover can go straight there.
---@param start_x integer
---@param start_y integer
---@param goal_x integer
---@param goal_y integer
---@param options? astar.Options
---@return boolean
function Grid:check_line(start_x, start_y, goal_x, goal_y, options) end

---Whether the two cells see each other.
---@param start_x integer
---@param start_y integer
---@param goal_x integer
---@param goal_y integer
---@param options? astar.Options
---@return boolean
function Grid:check_sight(start_x, start_y, goal_x, goal_y, options) end

---A field of view, with the walls that bound it.
---@param x integer
---@param y integer
---@param options astar.Options with max_range
---@return astar.Point[] cells row by row
function Grid:visible_cells(x, y, options) end

---What walking the rest of a path costs now. For the shapes "cells" and "corners".
---@param path astar.Path
---@param from? integer the point to start from; 1 unless given
---@param options? astar.Options
---@return integer? cost nil where the path is cut
function Grid:measure_path(path, from, options) end

---Whether a path is still clear.
---@param path astar.Path
---@param from? integer the first point to test; 1 unless given
---@param options? astar.Options
---@return boolean clear
---@return integer? index of the point where the first blocked leg begins
function Grid:check_path(path, from, options) end

---Whether, with the building in place, every start could still reach a goal.
---@param building astar.Rect
---@param starts astar.Points
---@param goals astar.Rects
---@param options? astar.Options
---@return boolean allowed
---@return integer? index of the first start that could not
function Grid:check_placement(building, starts, goals, options) end

---`check_placement` for a building of this size at every cell.
---@param width integer
---@param height integer
---@param starts astar.Points
---@param goals astar.Rects
---@param options? astar.Options
---@return boolean[][] rows
function Grid:placement_mask(width, height, starts, goals, options) end

---@param x integer
---@param y integer
---@param options? astar.Options
---@return integer? x
---@return integer|"no path" y
function Grid:nearest_walkable(x, y, options) end

---`#path` is its number of points, both ends included, and `path[i]` a new table for one of them.
---@class astar.Path: astar.Object
---@field [integer] astar.Point?
---@operator len: integer
local Path = {}

---@return integer? cost nil for an empty path
function Path:cost() end

---@return integer? index of the goal that it leads to; nil for an empty path
function Path:goal() end

---@return boolean partial whether it only leads as near to its goal as it can
function Path:is_partial() end

---@param index integer
---@return integer? x nil where there is no such point
---@return integer? y
function Path:point(index) end

---@return astar.Point[] points a copy, start first
function Path:points() end

---@param index integer
---@return integer? id of the link by which it arrives at that point; nil where it walks
function Path:link(index) end

---@return (integer|false)[] links `link` for each point
function Path:links() end

---Restores a saved path.
---@param points astar.Points
---@param cost? integer 0 unless given
---@param links? (integer|false)[] as `links` gave them
---@param goal? integer 1 unless given
---@param partial? boolean
---@return astar.Path self
function Path:assign(points, cost, links, goal, partial) end

---@class astar.Search: astar.Object
local Search = {}

---Drops any search under way.
---@param start_x integer
---@param start_y integer
---@param goals astar.Rects
---@param options? astar.Options
function Search:begin(start_x, start_y, goals, options) end

---@param budget integer about how many nodes to visit
---@param into? astar.Path to reuse
---@return astar.Path? path
---@return "partial"|"no path"|"in progress"|"stale"|nil reason
function Search:step(budget, into) end

---After an edit it answers for the grid as it was, and adds "stale", until it is updated.
---@class astar.Field: astar.Object
local Field = {}

function Field:update() end

---@param x integer
---@param y integer
---@return integer? cost nil where there is no path, off the grid included
---@return "stale"? stale
function Field:cost(x, y) end

---The neighbour on the way to the goal or start, or the position itself where there is none.
---@param x integer
---@param y integer
---@return integer x
---@return integer y
---@return "stale"? stale
function Field:next(x, y) end

---@param points astar.Points
---@return astar.Sample[] samples
---@return "stale"? stale
function Field:sample(points) end

---@param x integer
---@param y integer
---@param into? astar.Path to reuse
---@return astar.Path? path in walking order
---@return "no path"|"stale"|nil reason
function Field:path(x, y, into) end

---@return astar.Point[] cells the walkable positions that have a cost, row by row
---@return "stale"? stale
function Field:cells() end

return astar
