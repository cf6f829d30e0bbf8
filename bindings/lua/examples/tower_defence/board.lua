-- The map, the crowd that walks on it, and the legal building sites.
local astar = require "astar"

local LEVEL = {
    "..........#.............",
    "..........#.....~~~.....",
    "S.........#....~~~~~....",
    "....##.........~~~~~....",
    "....##..........~~~.....",
    "..........#.............",
    "..........######...##...",
    "...~~~....#........#...B",
    "..~~~~~...#........#....",
    "..~~~~~.......##........",
    "...~~~........##........",
    "S.........#.............",
    "..........#......~~~~...",
    "..........#.....~~~~~~..",
}

---@class Board
---@field grid astar.Grid
---@field spawns astar.Point[]
---@field base astar.Point
---@field crowd astar.Crowd counts in cells, so the centre of (1, 1) is at 0.5, 0.5
local Board = { SWAMP = 3, CREEP = { speed = 2.5, radius = 0.3, slowed = true } }
Board.__index = Board

---@return Board
function Board.new()
    local grid = astar.new_grid(#LEVEL[1], #LEVEL)
    local spawns, base = {}, nil
    for y, row in ipairs(LEVEL) do
        for x = 1, #row do
            local tile = row:sub(x, x)
            if tile == "#" then
                grid:set_blocked(x, y, true)
            elseif tile == "~" then
                grid:set_terrain(x, y, Board.SWAMP)
            elseif tile == "S" then
                spawns[#spawns + 1] = { x = x, y = y }
            elseif tile == "B" then
                base = { x = x, y = y }
            end
        end
    end
    local crowd = grid:new_crowd()
    return setmetatable({ grid = grid, spawns = spawns, base = base, crowd = crowd }, Board)
end

---From now on it finds its own way, whatever is built or sold.
---@param spawn astar.Point
---@return integer id
function Board:add_creep(spawn)
    local id = self.crowd:add(spawn.x, spawn.y, Board.CREEP)
    self.crowd:send(id, self.base)
    return id
end

---A creep that is stepping into a cell touches it well before that becomes its position.
---@param sites boolean[][]
---@param id integer
function Board:close_touched_sites(sites, id)
    local radius, x, y = Board.CREEP.radius, self.crowd:place(id)
    local left, top = self.crowd:nearest_cell(x - radius, y - radius)
    local right, bottom = self.crowd:nearest_cell(x + radius, y + radius)
    for row = top, bottom do
        for column = left, right do sites[row][column] = false end
    end
end

---Where a tower would neither touch a creep nor cut one, or a spawn, off from the base.
---@return boolean[][]
function Board:legal_sites()
    local creeps, starts = self.crowd:within(nil), { unpack(self.spawns) }
    for _, id in ipairs(creeps) do
        local x, y = self.crowd:position(id)
        starts[#starts + 1] = { x = x, y = y }
    end
    local sites = self.grid:placement_mask(1, 1, starts, self.base)
    for _, id in ipairs(creeps) do self:close_touched_sites(sites, id) end
    return sites
end

return Board
