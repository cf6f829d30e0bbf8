-- Plays the tower defence through its own mouse and update callbacks.
local Game = require "game"
local view = require "view"

local game
local new_game = Game.new
function Game.new()
    game = new_game()
    return game
end
dofile(assert(package.searchpath("main", package.path)))

local function click(x, y)
    love.mousepressed(view.centre({ x = x, y = y }))
end

local function cost_from(x, y)
    return game.board.grid:find_costs(x, y, game.board.base)[1]
end

local function play(seconds)
    for _ = 1, seconds * 60 do
        love.update(1 / 60)
        for _, creep in ipairs(game.creeps) do
            local x, y = game.board.crowd:position(creep.id)
            assert(not game.board.grid:is_blocked(x, y), "a creep is in a wall")
            assert(game.board.grid:check_route(x, y, 24, 8), "a creep is cut off")
        end
    end
end

local function build_and_sell()
    local open_cost = cost_from(1, 3)
    click(11, 4)
    click(11, 5)
    click(11, 10)
    assert(#game.towers == 3 and game.gold == 70, "three towers were built")
    assert(cost_from(1, 3) > open_cost, "the way is longer")

    assert(not game:can_build(11, 11), "the last gap is greyed out")
    for _, site in ipairs({ { 11, 11 }, { 11, 1 }, { 1, 3 }, { 24, 8 }, { 5, 0 }, { 25, 1 } }) do
        click(site[1], site[2])
        assert(#game.towers == 3 and game.gold == 70, "an illegal site was refused")
    end

    click(11, 4)
    assert(#game.towers == 2 and game.gold == 77, "a tower was sold")
    assert(game:can_build(11, 11), "the gap is no longer the last")
end

local function lose()
    click(11, 5)
    click(11, 10)
    play(8)
    local creep = assert(game.creeps[1], "the first wave has come")
    for _ = 1, 120 do
        love.update(1 / 60)
        click(game.board.crowd:position(creep.id))
        assert(#game.towers == 0, "no tower goes on a creep")
        click(math.floor(creep.x + 0.75), math.floor(creep.y + 0.5))
        assert(#game.towers == 0, "nor on the cell that it is stepping into")
    end
    play(90)
    assert(game:is_over() and game.lives <= 0, "undefended, the base falls")
end

local function win()
    click(1, 1)
    assert(game.lives == 10 and game.wave == 0, "a click starts a new game")
    click(11, 4)
    click(11, 5)
    for _ = 1, 400 do
        for x = 9, 16 do
            for y = 8, 13 do
                if game:can_build(x, y) and not game:is_over() then click(x, y) end
            end
        end
        play(1)
    end
    assert(game:is_over() and game.lives > 0, "a maze of towers holds")
end

function love.load()
    build_and_sell()
    lose()
    win()
    print(("Lost one game, and won one with %d towers and %d lives."):format(#game.towers,
        game.lives))
    love.event.quit(0)
end
