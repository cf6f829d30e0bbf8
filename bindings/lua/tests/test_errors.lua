local astar = require "astar"
local calls = require "calls"
local lu = require "luaunit"
local support = require "support"
local at, unpack = support.at, support.unpack

local T = {}
local fails = lu.assertErrorMsgContains

function T.test_bad_numbers_are_named_and_counted_from_one()
    local grid = support.two_rooms()
    fails("start_x must be a whole number from 1 to 5, got 0", grid.find, grid, 0, 1, 1, 1)
    fails("goal_y must be a whole number from 1 to 3, got 4", grid.find, grid, 1, 1, 1, 4)
    fails("start_y must be a whole number from 1 to 3, got 1.5", grid.find, grid, 1, 1.5, 1, 1)
    fails("goal_x must be a whole number from 1 to 5, got '2'", grid.find, grid, 1, 1, "2", 1)
    fails("goal_y must be a whole number from 1 to 3, got nil", grid.find, grid, 1, 1, 1)
    fails("terrain must be a whole number from 0 to 255", grid.set_terrain, grid, 1, 1, 256)
    fails("blocked must be true, false or a number, got nil", grid.set_blocked, grid, 1, 1)
    fails("slot must be a whole number from 0 to 31", grid.set_mover, grid, 32, {})
    fails("height must be a whole number from 1 to 16384, got 0", astar.new_grid, 1, 0)
    fails("67108864", astar.new_grid, 16384, 16384)
end

function T.test_an_error_gives_the_line_and_the_call()
    lu.assertErrorMsgMatches(".*test_errors.lua:%d+: bad argument #2 to 'is_blocked' %(y .*",
        function() support.two_rooms():is_blocked(1, 9) end)
end

function T.test_bad_options_are_named()
    local grid = support.two_rooms()
    for message, options in pairs({
        ["options must be a table, got 'smooth'"] = "smooth",
        ["options has the unknown key 'closet'; it takes mover, closest,"] = { closet = true },
        ["options has the unknown key [1]"] = { "smooth" },
        ["options has the unknown key 'mover"] = { ["mover\0"] = 0 },
        ["options.closest must be true or false, got 0"] = { closest = 0 },
        ["options.shape must be 'cells', 'corners', 'smooth' or 'taut', got '%s'"] =
            { shape = "%s" },
        ["options.max_cost must be a whole number from 0 to 9007199254740991"] = { max_cost = -1 },
        ["options.avoid[2].y must be a whole number"] = { avoid = { at(1, 1), at(1, 0 / 0) } },
        ["options.style must be 'any', 'direct' or 'fewest_turns'"] = { style = "taut" },
        ["options.zones[1] needs extra_cost, pass_only or halt"] =
            { zones = { { x = 1, y = 1, cost = 2 } } },
        ["options.zones.extra_cost must be a whole number from 0 to 16777216"] =
            { zones = { x = 1, y = 1, extra_cost = 2 ^ 24 + 1 } },
        ["options.goal_costs[1] must be a whole number from 0 to"] = { goal_costs = { -1 } },
        ["goal_cost"] = { goal_costs = { 1, 2 } },
        ["max_range"] = { in_sight = true },
        ["options.avoid.width must be a whole number from 1 to 2"] =
            { avoid = { x = 4, y = 1, width = 3 } },
        ["options.avoid must be a list from 1 without gaps, but has the key [3]"] =
            { avoid = { at(1, 1), nil, at(1, 1) } },
        ["options.avoid must be a list from 1 without gaps, but has the key 'orc'"] =
            { avoid = { orc = at(1, 1) } },
        ["min_range"] = { min_range = 2, max_range = 1 },
        ["mover"] = { mover = 7 },
    }) do
        fails(message, grid.find, grid, 1, 1, 2, 2, options)
    end
end

function T.test_bad_movers_are_named()
    local grid = support.two_rooms()
    for message, mover in pairs({
        ["mover has the unknown key 'move'"] = { move = "four" },
        ["mover.moves must be 'eight', 'four',"] = { moves = 4 },
        ["mover.size must be a whole number from 1 to 16"] = { size = 17 },
        ["mover.weights[2] must be a whole number from 0 to 255"] = { weights = { 1, 1.5 } },
        ["a key of mover.weights must be a whole number"] = { weights = { swamp = 3 } },
        ["mover.opaque[1] must be true or false, got 7"] = { opaque = { 7 } },
        ["diagonal_cost"] = { straight_cost = 10, diagonal_cost = 21 },
    }) do
        fails(message, grid.set_mover, grid, 1, mover)
    end
end

function T.test_a_bad_map_is_named_and_changes_nothing()
    local grid = astar.new_grid(2, 2)
    for message, rows in pairs({
        ["rows[2] has 1 cells, but the first row has 2"] = { { 1, 1 }, { 1 } },
        ["rows[2] has 3 cells, but the first row has 2"] = { { 1, 1 }, { 1, 1, 1 } },
        ["rows[2][1] must be true, false or a number, got '#'"] = { { 1, 1 }, { "#", 1 } },
        ["rows[1][2] must be a whole number"] = { { 1, 0.5 }, { 1, 1 } },
        ["rows[1] must be a table or a string, got 1"] = { 1, 1, 1, 1 },
        ["rows[2] has 1 cells, but the first"] = { "##", "#" },
        ["rows[2][2] must be '#', '.', a space, a digit or a key of the legend, got 'S'"] =
            { "##", "#S" },
        ["got byte 13, which is no printable letter"] = { "##", "\r#" },
        ["rows[2][2] must be an ASCII letter, got byte 194"] = { "##", "#\194\183" },
        ["rows[2][1] must be an ASCII letter, got byte 239"] = { "##", "\239\187\191##" },
        ["got byte 255; save the map as ASCII"] = { "\255\254#\0#\0\r\0", "\0#\0#\0" },
        ["rows[1][2] must be an ASCII letter, got byte 0"] = { "#\0#\0", "\0#\0#\0" },
        ["rows must be a list from 1 without gaps"] = { [0] = { 1, 1 }, { 1, 1 } },
        ["rows is empty"] = {},
    }) do
        fails(message, astar.grid_from_rows, rows)
        fails(message, grid.write_blocked, grid, nil, rows)
    end
    fails("rows must be 2 rows of 2 cells, got 1 of 2", grid.write_blocked, grid, nil, { { 1, 1 } })
    fails("legend.~ must be a whole number from 0 to 255", grid.write_terrain, grid, nil,
        { "22", "2~" }, { ["~"] = 256 })
    fails("a key of legend must be one letter, got 2", grid.write_blocked, grid, nil,
        { { 1, 2 }, { 2, 1 } }, { [2] = false })
    fails("rows[1] must be a table, got '00'", grid.write_sides, grid, nil, { "00", "00" })
    lu.assertEquals(grid:hash(), astar.new_grid(2, 2):hash())
end

function T.test_bad_lists_and_objects_are_named()
    local grid = support.two_rooms()
    fails("area has 'h', but a rectangle needs 'height'", grid.fill_blocked, grid,
        { x = 1, y = 1, w = 1, h = 2 }, true)
    fails("goals is empty", grid.find_any, grid, 1, 1, {})
    fails("trips[1].goal must be a table", grid.find_many, grid, { { start = at(1, 1) } })
    fails("self must be an astar.Grid, got 1", grid.find, 1, 1, 2, 2)
    fails("self must be an astar.Grid, got userdata", grid.close, io.stdout)
    fails("into must be an astar.Path, got userdata", grid.find, grid, 1, 1, 2, 2, nil, grid)
    fails("path is empty", grid.check_path, grid, astar.new_path())
    fails("from must be a whole number from 1 to 2", grid.check_path, grid,
        grid:find(1, 1, 2, 2), 3)
end

local function odd_values()
    local closed, loop = astar.new_path(), {}
    closed:close()
    loop[1], loop.x, loop.y = loop, loop, loop
    return {
        n = 22, nil, true, -1, 0, 0.5, 2 ^ 31, -2 ^ 31, 2 ^ 63, 1 / 0, 0 / 0, "1", {}, { {} }, loop,
        print, io.stdout, coroutine.create(function() end), closed, astar.new_path(),
        astar.new_grid(1, 1), astar.new_grid(9, 9):find(1, 1, 9, 9),
        setmetatable({}, { __index = function() error("from a metamethod") end }),
    }
end

-- Calls `visit` for each member of a call, however deep.
local function each_member(container, first, visit)
    for key, value in pairs(container) do
        if type(key) ~= "number" or key >= first then
            visit(container, key)
            if type(value) == "table" then each_member(value, 1, visit) end
        end
    end
end

function T.test_any_value_in_any_place_gives_an_answer_or_an_error()
    local refused = 0
    for _, call in ipairs(calls(3, 1)) do
        local length, values, places = #call, odd_values(), {}
        each_member(call, 3, function(container, key) places[#places + 1] = { container, key } end)
        for _, place in ipairs(places) do
            local container, key = place[1], place[2]
            local good = container[key]
            for i = 1, values.n do
                container[key] = values[i]
                local succeeded, message = pcall(unpack(call, 2, length))
                if not succeeded then
                    refused = refused + 1
                    lu.assertIsString(message)
                    lu.assertNotStrContains(message:lower(), "internal")
                end
            end
            container[key] = good
        end
    end
    lu.assertTrue(refused > 4000, refused)
end

return T
