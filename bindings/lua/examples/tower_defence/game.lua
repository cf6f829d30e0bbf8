-- The rules: gold, waves, creeps and towers. Distances are in cells and times in seconds.
local Board = require "board"

local SPAWN_GAP, WAVE_GAP, BOUNTY = 0.7, 6, 2
local DAMAGE_PER_SECOND = 4

---@class Creep
---@field id integer in the board's crowd
---@field x number counted as a tower's is, from 1
---@field y number
---@field health number
---@field full_health number

---@class Tower: astar.Point
---@field target? Creep

---@class Game
---@field board Board
---@field towers Tower[]
---@field creeps Creep[]
---@field sites boolean[][]
---@field gold integer
---@field lives integer
---@field wave integer
---@field waiting integer creeps of this wave that have yet to come
---@field timer number
local Game = { PRICE = 10, REFUND = 7, RANGE = 2.5, WAVES = 8 }
Game.__index = Game

---@return Game
function Game.new()
    local board = Board.new()
    return setmetatable({
        board = board, towers = {}, creeps = {}, sites = board:legal_sites(),
        gold = 100, lives = 10, wave = 0, waiting = 0, timer = WAVE_GAP,
    }, Game)
end

---@return boolean
function Game:is_over()
    return self.lives <= 0 or (self.wave == Game.WAVES and self.waiting + #self.creeps == 0)
end

---@param x integer
---@param y integer
---@return boolean
function Game:can_build(x, y)
    local row = self.sites[y]
    return row ~= nil and row[x] == true and not self.board.grid:is_blocked(x, y)
end

---@param x integer
---@param y integer
---@return integer?
function Game:tower_at(x, y)
    for index, tower in ipairs(self.towers) do
        if tower.x == x and tower.y == y then return index end
    end
end

---Sells the tower there, or builds one.
---@param x integer
---@param y integer
function Game:click(x, y)
    local tower = self:tower_at(x, y)
    if tower then
        table.remove(self.towers, tower)
        self.gold = self.gold + Game.REFUND
        self.board.grid:set_blocked(x, y, false)
    elseif self:can_build(x, y) and self.gold >= Game.PRICE then
        table.insert(self.towers, { x = x, y = y })
        self.gold = self.gold - Game.PRICE
        self.board.grid:set_blocked(x, y, true)
    end
    self.sites = self.board:legal_sites()
end

---@param seconds number
function Game:spawn(seconds)
    if self.waiting == 0 and #self.creeps > 0 then return end
    self.timer = self.timer - seconds
    if self.timer > 0 then return end
    if self.waiting == 0 then
        self.wave = self.wave + 1
        self.waiting = 6 + 2 * self.wave
    end
    local cell = self.board.spawns[self.waiting % #self.board.spawns + 1]
    local health = 6 + 7 * self.wave
    table.insert(self.creeps, {
        id = self.board:add_creep(cell), x = cell.x, y = cell.y, health = health,
        full_health = health,
    })
    self.waiting = self.waiting - 1
    self.timer = self.waiting > 0 and SPAWN_GAP or WAVE_GAP
end

---@param tower Tower
---@param seconds number
function Game:shoot(tower, seconds)
    tower.target = nil
    for _, creep in ipairs(self.creeps) do
        if (creep.x - tower.x) ^ 2 + (creep.y - tower.y) ^ 2 <= Game.RANGE ^ 2 then
            creep.health = creep.health - DAMAGE_PER_SECOND * seconds
            tower.target = creep
            return
        end
    end
end

---@param seconds number
function Game:update(seconds)
    if self:is_over() then return end
    self:spawn(seconds)
    for _, tower in ipairs(self.towers) do self:shoot(tower, seconds) end
    local crowd = self.board.crowd
    crowd:advance(seconds)
    for index = #self.creeps, 1, -1 do
        local creep = self.creeps[index]
        local x, y = crowd:place(creep.id)
        creep.x, creep.y = x + 0.5, y + 0.5
        if creep.health <= 0 then
            self.gold = self.gold + BOUNTY
            crowd:remove(table.remove(self.creeps, index).id)
        elseif crowd:state(creep.id) == "arrived" then
            self.lives = self.lives - 1
            crowd:remove(table.remove(self.creeps, index).id)
        end
    end
    self.sites = self.board:legal_sites()
end

return Game
