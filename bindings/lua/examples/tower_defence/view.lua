-- Draws the game.
local Board = require "board"

local CELL, BAR = 40, 48
local COLOURS = {
    grass = { 0.33, 0.52, 0.30 }, swamp = { 0.20, 0.38, 0.42 }, illegal = { 0.60, 0.60, 0.60 },
    rock = { 0.17, 0.15, 0.14 }, route = { 1, 1, 1, 0.45 }, spawn = { 0.55, 0.20, 0.55 },
    base = { 0.98, 0.80, 0.25 }, tower = { 0.25, 0.45, 0.90 }, beam = { 1, 0.95, 0.55 },
    creep = { 0.90, 0.25, 0.20 }, text = { 1, 1, 1 },
}

local view = {}

---@param x number
---@param y number
---@return integer x
---@return integer y
function view.cell_at(x, y)
    return math.floor(x / CELL) + 1, math.floor((y - BAR) / CELL) + 1
end

---@param cell { x: number, y: number }
---@return number x
---@return number y
function view.centre(cell)
    return (cell.x - 0.5) * CELL, (cell.y - 0.5) * CELL + BAR
end

---@param colour number[]
---@param cell astar.Point
---@param margin number
local function square(colour, cell, margin)
    local x, y = view.centre(cell)
    local half = CELL / 2 - margin
    love.graphics.setColor(colour)
    love.graphics.rectangle("fill", x - half, y - half, 2 * half, 2 * half, margin)
end

---@param colour number[]
---@param from { x: number, y: number }
---@param to { x: number, y: number }
local function line(colour, from, to)
    local x, y = view.centre(from)
    love.graphics.setColor(colour)
    love.graphics.line(x, y, view.centre(to))
end

---@param game Game
---@param x integer
---@param y integer
---@return number[]
local function ground_colour(game, x, y)
    local grid = game.board.grid
    if grid:is_blocked(x, y) then return COLOURS.rock end
    if not game:can_build(x, y) then return COLOURS.illegal end
    return grid:terrain(x, y) == Board.SWAMP and COLOURS.swamp or COLOURS.grass
end

---@param game Game
local function draw_board(game)
    local board = game.board
    for y = 1, board.grid:height() do
        for x = 1, board.grid:width() do
            square(ground_colour(game, x, y), { x = x, y = y }, 0.5)
        end
    end
    for _, spawn in ipairs(board.spawns) do
        local route = assert(board.grid:find_any(spawn.x, spawn.y, board.base, { shape = "taut" }))
        for i = 2, #route do line(COLOURS.route, route[i - 1], route[i]) end
        square(COLOURS.spawn, spawn, 6)
    end
    square(COLOURS.base, board.base, 4)
end

---@param game Game
local function draw_units(game)
    for _, tower in ipairs(game.towers) do square(COLOURS.tower, tower, 5) end
    for _, tower in ipairs(game.towers) do
        if tower.target then line(COLOURS.beam, tower, tower.target) end
    end
    for _, creep in ipairs(game.creeps) do
        local x, y = view.centre(creep)
        love.graphics.setColor(COLOURS.creep)
        love.graphics.circle("fill", x, y, Board.CREEP.radius * CELL)
        love.graphics.setColor(COLOURS.text)
        love.graphics.rectangle("fill", x - 12, y - 17, 24 * creep.health / creep.full_health, 3)
    end
end

---@param game Game
---@return string
local function advice(game)
    if game:is_over() then
        return (game.lives > 0 and "You won." or "The base has fallen.") .. " Click to play again."
    end
    return ("Click to build for %d, or to sell for %d. A grey site would block the creeps' way.")
        :format(game.PRICE, game.REFUND)
end

---@param game Game
function view.draw(game)
    love.graphics.setLineWidth(2)
    draw_board(game)
    draw_units(game)
    love.graphics.setColor(COLOURS.text)
    love.graphics.print(("Gold %d     Lives %d     Wave %d of %d")
        :format(game.gold, math.max(game.lives, 0), game.wave, game.WAVES), 12, 7)
    love.graphics.print(advice(game), 12, 26)

    local x, y = view.cell_at(love.mouse.getPosition())
    if game:can_build(x, y) then
        local centre_x, centre_y = view.centre({ x = x, y = y })
        love.graphics.circle("line", centre_x, centre_y, game.RANGE * CELL)
    end
end

return view
