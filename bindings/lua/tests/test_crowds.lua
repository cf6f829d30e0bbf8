local astar = require "astar"
local lu = require "luaunit"
local support = require "support"
local at = support.at

local T = {}
local fails = lu.assertErrorMsgContains

local function step(crowd, ticks)
    for _ = 1, ticks do crowd:step() end
end

local function changes_of(crowd)
    local changes = {}
    for id, state, detail in crowd:changes() do changes[#changes + 1] = { id, state, detail } end
    return changes
end

-- The game of tests/platforms/crowd_game.c, counted from 1 and in pixels.
function T.test_the_small_game_gives_the_hash_of_the_c_program()
    local grid, army = astar.new_grid(24, 16), {}
    grid:fill_blocked({ x = 13, y = 1, height = 7 }, true)
    grid:fill_blocked({ x = 13, y = 10, height = 7 }, true)
    local crowd = grid:new_crowd({ tick_rate = 32, cell_size = 30 })
    for n = 0, 11 do army[n + 1] = crowd:add(3 + n % 3, 6 + math.floor(n / 3), { speed = 120 }) end
    local enemy = crowd:add(21, 3, { speed = 120, team = 1 })
    crowd:gather(army, 21, 9)
    crowd:send(enemy, at(3, 15))
    step(crowd, 60)
    grid:fill_blocked({ x = 17, y = 8, width = 2, height = 2 }, true)
    for _ = 1, 60 do lu.assertEquals(crowd:advance(4 / 32), 4) end
    lu.assertEquals(crowd:hash() .. "\n", support.read("tests/platforms/crowd_game.hash"))
end

-- One unit that walks along a row at a cell of 16 pixels a tick, and 8 ticks a second.
local function runner(settings)
    local grid = astar.new_grid(40, 3)
    local crowd = grid:new_crowd(settings or { tick_rate = 8, cell_size = 16 })
    crowd:send(crowd:add(1, 1, { speed = 128 }), at(40, 1))
    return crowd, grid
end

function T.test_a_unit_is_drawn_between_its_last_two_ticks()
    local crowd = runner()
    lu.assertEquals({ crowd:advance(1 / 16), crowd:place(0) }, { 0, 8, 8 })
    lu.assertEquals({ crowd:advance(1 / 16), crowd:place(0) }, { 1, 8, 8 })
    lu.assertEquals({ crowd:advance(1 / 32), crowd:place(0) }, { 0, 12, 8 })
    lu.assertEquals({ crowd:advance(1 / 4), crowd:place(0) }, { 2, 44, 8 })
    lu.assertEquals({ { crowd:position(0) }, { crowd:velocity(0) } }, { { 4, 1 }, { 128, 0 } })
    crowd:step()
    lu.assertEquals({ crowd:place(0) }, { 72, 8 })
end

function T.test_the_rest_of_a_long_frame_is_dropped()
    local crowd = runner()
    lu.assertEquals({ crowd:advance(1e300), crowd:advance(0) }, { 2, 0 })
    lu.assertEquals(runner({ tick_rate = 1, cell_size = 128 }):advance(9), 1)
    lu.assertEquals(runner({ cell_size = 16 }):advance(0.21), 6)
end

function T.test_the_changes_of_every_tick_of_a_frame_come_in_order()
    local crowd = astar.new_grid(9, 5):new_crowd({ tick_rate = 100 })
    for y = 1, 5, 2 do crowd:send(crowd:add(1, y, { speed = 100 }), { at(9, 5), at(7 - y, y) }) end
    crowd:advance(0.25)
    local expected = { { 2, "arrived", 2 }, { 1, "arrived", 2 }, { 0, "arrived", 2 } }
    lu.assertEquals({ changes_of(crowd), changes_of(crowd) }, { expected, expected })

    -- A new unit does not inherit the news of the one whose id it takes.
    crowd:remove(1)
    lu.assertEquals(crowd:add(1, 1, { speed = 0 }), 1)
    lu.assertEquals(changes_of(crowd), { expected[1], expected[3] })
    crowd:advance(0)
    lu.assertEquals(changes_of(crowd), {})
end

function T.test_a_unit_waits_for_a_door_and_for_a_ferry()
    local grid = support.grid({ "..#..#.." })
    grid:set_link(0, { from = at(5, 1), to = at(7, 1), cost = 9 })
    local crowd = grid:new_crowd()
    local id = crowd:add(1, 1, { speed = 30, waits_at_links = true })
    lu.assertEquals({ crowd:state(id) }, { "idle" })
    crowd:send(id, at(8, 1))
    step(crowd, 20)
    lu.assertEquals({ crowd:state(id) }, { "blocked" })
    grid:set_blocked(3, 1, false)
    step(crowd, 60)
    lu.assertEquals({ crowd:state(id) }, { "crossing", 0 })
    crowd:set_place(id, 6.5, 0.5)
    step(crowd, 20)
    lu.assertEquals({ { crowd:position(id) }, { crowd:state(id) } }, { { 8, 1 }, { "arrived", 1 } })
end

function T.test_steering_chasing_and_stopping()
    local crowd = astar.new_grid(20, 20):new_crowd({ tick_rate = 8, cell_size = 16 })
    local hero, dog = crowd:add(10, 10, { speed = 128 }), crowd:add(1, 1, { speed = 128 })
    crowd:steer(hero, 32, -16)
    crowd:chase({ dog }, hero, { max_range = 2 })
    step(crowd, 8)
    lu.assertAlmostEquals({ crowd:place(hero) }, { 152 + 32, 152 - 16 }, 0.01)
    crowd:stop(hero)
    step(crowd, 30)
    lu.assertEquals({ crowd:state(hero), (crowd:state(dog)) }, { "idle", "arrived" })
    lu.assertEquals(crowd:within({ x = 10, y = 7, width = 5, height = 5 }), { hero, dog })
    lu.assertEquals({ crowd:within(at(1, 1)), crowd:within(nil) }, { {}, { hero, dog } })
end

function T.test_each_key_of_a_unit_counts()
    local crowd, grid = runner()
    grid:set_mover(1, { moves = "four" })
    local hashes = { [crowd:hash()] = true }
    for key, value in pairs({
        speed = 100, radius = 2, mover = 1, team = 2 ^ 32 - 1, ghost = true, holds = true,
        slowed = true, swaps = true, waits_at_links = true,
    }) do
        local unit = { speed = 128 }
        unit[key] = value
        crowd:set_unit(0, unit)
        lu.assertNil(hashes[crowd:hash()], key)
        hashes[crowd:hash()] = true
    end
end

function T.test_the_way_ahead()
    local crowd, into = runner(), astar.new_path()
    step(crowd, 3)
    lu.assertIs(crowd:path(0, into), into)
    lu.assertEquals(into[#into], at(40, 1))
    crowd:stop(0)
    lu.assertEquals({ crowd:path(0) }, { nil, "no path" })
end

function T.test_a_loaded_crowd_goes_on_and_hands_out_ids_as_the_saved_one()
    local crowd, grid = runner()
    for x = 1, 40 do crowd:add(x, 3, { speed = 1 }) end
    for _, id in ipairs({ 7, 40, 3 }) do crowd:remove(id) end
    step(crowd, 5)
    local loaded = runner()
    for x = 1, 9 do loaded:add(x, 2, { speed = 1 }) end
    loaded:load(crowd:save())
    grid:close()
    for _, each in ipairs({ crowd, loaded }) do
        lu.assertNil(each:state(7))
        for _, id in ipairs({ 3, 7, 40, 41 }) do
            lu.assertEquals(each:add(id % 30, 2, { speed = 1 }), id)
        end
        step(each, 5)
    end
    lu.assertEquals(loaded:hash(), crowd:hash())
    fails("astar_crowd_load", loaded.load, loaded, crowd:save():sub(1, -2))
    lu.assertEquals(loaded:hash(), crowd:hash())
end

function T.test_a_click_off_the_grid_takes_a_cell_at_its_edge()
    local crowd = runner()
    lu.assertEquals({ crowd:nearest_cell(16, 15.9) }, { 2, 1 })
    lu.assertEquals({ crowd:nearest_cell(1e300, -0.1) }, { 40, 1 })
    lu.assertEquals({ crowd:nearest_cell(-1e300, 48) }, { 1, 3 })
end

function T.test_on_hexes_a_unit_walks_from_one_drawn_centre_to_another()
    for _, layout in ipairs({ "odd_rows", "even_rows", "odd_columns", "even_columns" }) do
        for _, hexes in ipairs({
            { layout = layout, width = 28, height = 32, side_length = 16 },
            { layout = layout, width = 30, height = 30, like = "unity" },
        }) do
            local grid = astar.new_hex_grid(5, 5, layout)
            local crowd = grid:new_crowd({ kind = "cells", hexes = hexes })
            local id = crowd:add(1, 1, { speed = 300 })
            lu.assertAlmostEquals({ crowd:place(id) }, { astar.hex_centre(hexes, 1, 1) }, 1e-9)
            crowd:gather(id, crowd:nearest_cell(astar.hex_centre(hexes, 4, 2)))
            step(crowd, 30)
            lu.assertAlmostEquals({ crowd:place(id) }, { astar.hex_centre(hexes, 4, 2) }, 1e-9)
            crowd:set_place(id, astar.hex_centre(hexes, 2, 4))
            lu.assertEquals({ crowd:position(id) }, { 2, 4 })
        end
    end
end

function T.test_bad_settings_are_named()
    local grid = astar.new_hex_grid(3, 3, "odd_rows")
    for message, settings in pairs({
        ["settings.kind must be 'free' or 'cells'"] = { kind = "hexes" },
        ["settings.tick_rate must be a whole number from 1 to 1000"] = { tick_rate = 1 / 30 },
        ["settings.cell_size is for squares; give settings.hexes"] = { cell_size = 8 },
        ["settings.hexes.layout is not the grid's"] =
            { hexes = { layout = "even_rows", width = 1, height = 1, like = "unity" } },
        ["astar_crowd_new"] = { kind = "free" },
    }) do
        fails(message, grid.new_crowd, grid, settings)
    end
end

function T.test_bad_units_and_orders_are_named_and_change_nothing()
    local crowd = runner()
    local hash = crowd:hash()
    for message, unit in pairs({
        ["unit.speed must be a finite number, got nil"] = { holds = true },
        ["which is two cells a tick; got 257"] = { speed = 257 },
        ["unit.speed must be 0, or from"] = { speed = 1e-9 },
        ["unit.speed is far too large"] = { speed = 1e300 },
        ["which is an eighth of a cell; got 0.4"] = { speed = 1, radius = 0.4 },
        ["(a cell counts as 65536)"] = { speed = 1, radius = 9 },
        ["unit has the unknown key 'hold'"] = { speed = 1, hold = true },
    }) do
        fails(message, crowd.add, crowd, 2, 2, unit)
        fails(message, crowd.set_unit, crowd, 0, unit)
    end
    fails("id must be that of a unit in the crowd, got 1", crowd.place, crowd, 1)
    fails("ids[2] must be a whole number from 0 to", crowd.stop, crowd, { 0, "1" })
    fails("ids must be a list from 1 without gaps", crowd.stop, crowd, { [0] = true })
    fails("astar_crowd_stop", crowd.stop, crowd, { 0, 1 })
    fails("x must be a whole number from 1 to 40, got 300", crowd.gather, crowd, 0, 300, 20)
    fails("seconds must be 0 or more", crowd.advance, crowd, -1)
    lu.assertEquals({ crowd:hash(), crowd:add(2, 2, { speed = 0 }) }, { hash, 1 })
end

return T
