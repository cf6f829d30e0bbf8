---@meta _
-- Declarations of astar.Crowd. Places, radii and speeds are in the game's units, such as pixels.

---@class astar.CrowdSettings
---@field kind? "free"|"cells" discs that move at any angle (the default), or steps between cells
---@field tick_rate? integer ticks a second, 1 to 1000; 30 unless given
---@field budget? integer bounds one tick's planning; one that suits a frame unless given
---@field cell_size? number a square's side in the game's units; 1 unless given
---@field hexes? astar.Hexes where the game draws its hexes

---@class astar.Unit
---@field speed number a second; at most two cells a tick
---@field radius? number from an eighth of a cell to half its size; 2/5 of its size unless given
---@field mover? integer a slot; 0 unless given
---@field team? integer a unit that stands steps aside for its own team alone
---@field ghost? boolean passes through other units
---@field holds? boolean is never moved while it stands
---@field slowed? boolean its speed is divided by the ground's weight
---@field swaps? boolean on cells, may exchange places with a teammate that swaps too
---@field waits_at_links? boolean stands in "crossing" until `set_place` or a new order

---@alias astar.Ids integer|integer[]
---@alias astar.State "idle"|"walking"|"crossing"|"arrived"|"blocked"

---@class astar.Crowd: astar.Object
local Crowd = {}

---@param x integer
---@param y integer
---@param unit astar.Unit
---@return integer id the lowest that is free, from 0
function Crowd:add(x, y, unit) end

---Replaces all of a unit's keys. It keeps its place and its order.
---@param id integer
---@param unit astar.Unit
function Crowd:set_unit(id, unit) end

---Makes a unit jump. It keeps its order.
---@param id integer
---@param world_x number
---@param world_y number
function Crowd:set_place(id, world_x, world_y) end

---@param id integer
function Crowd:remove(id) end

---Each walks to whichever goal is the cheapest to meet.
---@param ids astar.Ids
---@param goals astar.Rects
---@param options? astar.Options
function Crowd:send(ids, goals, options) end

---They walk as a group, and end as near the cell as there is room.
---@param ids astar.Ids
---@param x integer
---@param y integer
function Crowd:gather(ids, x, y) end

---They follow the target, and are "arrived" while it is in range.
---@param ids astar.Ids
---@param target integer
---@param options? astar.Options
function Crowd:chase(ids, target, options) end

---They move by this much a second, up to their speed, and slide along what they meet.
---@param ids astar.Ids
---@param dx number
---@param dy number
function Crowd:steer(ids, dx, dy) end

---@param ids astar.Ids
function Crowd:stop(ids) end

---Runs the ticks that are due after a frame, of which at most a quarter of a second counts.
---@param seconds number
---@return integer ticks
function Crowd:advance(seconds) end

---Runs one tick, for lockstep.
function Crowd:step() end

---For a `for` loop: the changes of state in the last `advance` or `step`, in order.
---@return fun(): integer, astar.State, integer? iterator of id, state and detail
---@return astar.Crowd self
function Crowd:changes() end

---@param id integer
---@return astar.State? state nil where there is no such unit
---@return integer? detail the index of the goal where it arrived, or the link that it is crossing
function Crowd:state(id) end

---Where to draw a unit's centre. After `advance` that lies between its last two ticks.
---@param id integer
---@return number world_x
---@return number world_y
function Crowd:place(id) end

---@param id integer
---@return number dx a second
---@return number dy
function Crowd:velocity(id) end

---@param id integer
---@return integer x
---@return integer y
function Crowd:position(id) end

---The way ahead as now planned, to draw.
---@param id integer
---@param into? astar.Path to reuse
---@return astar.Path? path
---@return "partial"|"no path"|nil reason
function Crowd:path(id, into) end

---@param area? astar.Rect nil for the whole grid
---@return integer[] ids of the units whose footprints overlap it, rising
function Crowd:within(area) end

---The cell under a spot, or the one at the grid's edge for a spot beyond it.
---@param world_x number
---@param world_y number
---@return integer x
---@return integer y
function Crowd:nearest_cell(world_x, world_y) end

---@return string digits 16 hex digits that follow from all that decides later ticks
function Crowd:hash() end

---@return string save binary; every later release loads it
function Crowd:save() end

---Replaces the units and their orders.
---@param save string from a crowd with the same settings, on a grid of this size
function Crowd:load(save) end
