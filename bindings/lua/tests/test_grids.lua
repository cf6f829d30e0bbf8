local astar = require "astar"
local lu = require "luaunit"
local support = require "support"

local T = {}

function T.test_a_new_grid_is_open_ground()
    local grid = astar.new_grid(3, 2)
    lu.assertEquals({ grid:width(), grid:height() }, { 3, 2 })
    lu.assertEquals(grid:read_blocked(), { { false, false, false }, { false, false, false } })
    lu.assertEquals(grid:read_terrain(), { { 1, 1, 1 }, { 1, 1, 1 } })
end

function T.test_true_and_any_number_but_zero_block()
    local grid = astar.grid_from_rows({ { 0, 256, false }, { true, 0x80000001, -1 } })
    lu.assertEquals(grid:read_blocked(), { { false, true, false }, { true, true, true } })
end

function T.test_rows_may_be_strings()
    local expected = { { true, false, false, true }, { false, true, false, false } }
    for _, rows in ipairs({
        { "#..#", " #  " }, { "#..#\r", ".#.." }, { "1007", { 0, 1, 0, 0 } }, { "T.S#", "STSS" },
        { "\239\187\191#..#\r", ".#..\r" },
    }) do
        local grid = astar.grid_from_rows(rows, { T = true, S = false })
        lu.assertEquals(grid:read_blocked(), expected)
    end
    lu.assertFalse(astar.grid_from_rows({ "#" }, { ["#"] = false }):is_blocked(1, 1))
    -- A legend is looked at only for a string, so a second argument may be anything else.
    lu.assertEquals(astar.grid_from_rows(assert(expected, "no map")):read_blocked(), expected)

    local grid = astar.new_grid(3, 1)
    grid:write_terrain(nil, { "09~" }, { ["~"] = 200 })
    lu.assertEquals(grid:read_terrain(), { { 0, 9, 200 } })
end

function T.test_a_games_own_tables_are_points_and_rectangles()
    local Unit = { __index = { y = 3, name = "orc" } }
    local orc, base = setmetatable({ x = 3, hp = 9, "tag" }, Unit), { x = 5, y = 1, owner = {} }
    local grid = support.two_rooms()
    lu.assertEquals(grid:find_any(1, 1, { orc, base }):goal(), 1)
    lu.assertNil(grid:find_any(1, 1, base, { avoid = orc }))
    lu.assertFalse(grid:check_placement(orc, { { x = 1, y = 1, speed = 2 } }, base))
    grid:fill_blocked({ x = 4, y = 3, width = 2, sprite = "barn" }, true)
    lu.assertTrue(grid:is_blocked(5, 3))
end

function T.test_a_synced_copy_is_searched_while_the_grid_is_edited()
    local grid = support.two_rooms()
    local copy = grid:clone()
    local search = copy:new_search()
    search:begin(1, 1, support.at(5, 1))
    grid:set_blocked(3, 3, true)
    lu.assertEquals(search:step(1e6):cost(), 6828)
    copy:sync_from(grid)
    copy:set_cache_limit(0)
    lu.assertEquals({ copy:hash(), copy:find(1, 1, 5, 1) }, { grid:hash(), nil, "no path" })
    lu.assertErrorMsgContains("astar_grid_sync", copy.sync_from, copy, astar.new_grid(2, 2))
end

function T.test_edits_count_from_one()
    for _, layer in ipairs({
        { name = "blocked", get = "is_blocked", off = false, on = true },
        { name = "terrain", get = "terrain", off = 1, on = 255 },
        { name = "sides", get = "sides", off = 0, on = 2049 },
    }) do
        local grid, o, X = astar.new_grid(4, 3), layer.off, layer.on
        local read = grid["read_" .. layer.name]
        grid["set_" .. layer.name](grid, 4, 1, X)
        grid["fill_" .. layer.name](grid, { x = 1, y = 2, height = 2 }, X)
        grid["write_" .. layer.name](grid, { x = 3, y = 3, width = 2 }, { { X, o } })
        lu.assertEquals(read(grid), { { o, o, o, X }, { X, o, o, o }, { X, o, X, o } })
        lu.assertEquals(read(grid, { x = 3, y = 2, height = 2 }), { { o }, { X } })
        lu.assertEquals({ grid[layer.get](grid, 4, 1), grid[layer.get](grid, 1, 1) }, { X, o })
        grid["fill_" .. layer.name](grid, nil, o)
        lu.assertEquals(grid:hash(), astar.new_grid(4, 3):hash())
    end
end

function T.test_a_large_map_goes_in_and_comes_out()
    local rows = require("maps").new(90, 70, function(x, y) return x * y % 7 == 0 end)
    local grid = astar.new_grid(90, 70)
    grid:write_terrain(nil, rows)
    lu.assertEquals(grid:read_terrain(), rows)
end

function T.test_a_clone_is_equal_and_apart()
    local grid = support.two_rooms()
    local copy = grid:clone()
    lu.assertStrMatches(grid:hash(), ("[0-9a-f]"):rep(16))
    lu.assertEquals(copy:hash(), grid:hash())
    copy:set_blocked(3, 3, true)
    lu.assertNotEquals(copy:hash(), grid:hash())
    lu.assertFalse(grid:is_blocked(3, 3))
end

function T.test_each_kind_of_move()
    local function cost(moves, lines)
        local grid = support.grid(lines)
        grid:set_mover(31, { moves = moves, straight_cost = 2, diagonal_cost = 3 })
        local path = grid:find(1, 1, 2, 2, { mover = 31 })
        return path and path:cost() or "none"
    end
    for moves, costs in pairs({
        four = { 4, 4, "none" },
        eight = { 3, 4, "none" },
        eight_one_corner = { 3, 3, "none" },
        eight_any = { 3, 3, 3 },
    }) do
        lu.assertEquals({
            cost(moves, { "..", ".." }), cost(moves, { ".#", ".." }), cost(moves, { ".#", "#." }),
        }, costs, moves)
    end
end

function T.test_a_big_mover_does_not_fit_the_door()
    local grid = support.two_rooms()
    grid:set_mover(1, { size = 2 })
    lu.assertTrue(grid:check_route(1, 1, 4, 1))
    lu.assertFalse(grid:check_route(1, 1, 4, 1, { mover = 1 }))
end

function T.test_a_terrain_left_out_of_weights_weighs_its_own_number()
    local grid = astar.new_grid(4, 1)
    grid:write_terrain(nil, { { 1, 0, 255, 7 } })
    grid:set_mover(1, { weights = { [0] = 2, [255] = 30 } })
    lu.assertNil(grid:find(1, 1, 4, 1))
    lu.assertEquals(grid:find(1, 1, 4, 1, { mover = 1 }):cost(), 39000)
end

function T.test_a_mover_reads_back_as_it_was_set()
    local grid, boat = astar.new_grid(4, 4), {
        moves = "eight_any", size = 2, straight_cost = 2, diagonal_cost = 3,
        weights = { [0] = 1, [255] = 0 }, opaque = { [7] = true },
    }
    lu.assertNil(grid:mover(1))
    grid:set_mover(1, boat)
    lu.assertEquals(grid:mover(1), boat)
    lu.assertEquals(grid:mover(0), {
        moves = "eight", size = 1, straight_cost = 1000, diagonal_cost = 1414, weights = {},
        opaque = {},
    })
end

function T.test_only_a_real_change_raises_the_revision()
    for _, grid in ipairs({ astar.new_grid(2, 2), astar.new_hex_grid(2, 2, "odd_rows") }) do
        if not grid:layout() then grid:set_mover(0, { moves = "four" }) end
        local revision = grid:revision()
        grid:set_mover(0, grid:mover(0))
        lu.assertEquals(grid:revision(), revision)
        grid:set_blocked(1, 1, true)
        lu.assertTrue(grid:revision() > revision)
    end
end

function T.test_a_prepared_grid_gives_the_same_cost()
    local grid = support.two_rooms()
    grid:prepare()
    lu.assertEquals(grid:find(1, 1, 5, 1):cost(), 6828)
    lu.assertErrorMsgContains("mover", grid.prepare, grid, 5)
end

return T
