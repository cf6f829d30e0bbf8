local astar = require "astar"
local lu = require "luaunit"
local at = require("support").at

local T = {}
local fails = lu.assertErrorMsgContains

function T.test_each_barrier_leaves_the_other_sides_alone()
    local grid = astar.new_grid(2, 1)
    grid:set_side(1, 1, 3, "no_entry")
    for barrier, expected in pairs({
        open = { true, true, 2048 }, no_exit = { false, true, 2049 },
        no_entry = { true, false, 2304 }, wall = { false, false, 2305 },
    }) do
        grid:set_side(1, 1, 0, barrier)
        lu.assertEquals({ grid:side(1, 1, 0), grid:side(1, 1, 3) }, { barrier, "no_entry" })
        local there, back = grid:check_route(1, 1, 2, 1), grid:check_route(2, 1, 1, 1)
        lu.assertEquals({ there, back, grid:sides(1, 1) }, expected)
    end
    fails("side must be a whole number from 0 to 3", grid.set_side, grid, 1, 1, 4, "wall")
    fails("astar_set_sides", grid.set_sides, grid, 1, 1, 16)
end

local function river()
    local grid = astar.grid_from_rows({ "..#.." })
    grid:set_mover(31, {})
    grid:set_link(0, { from = at(2, 1), to = at(4, 1), cost = 5, movers = { 3, 31 } })
    return grid
end

function T.test_a_link_is_one_way_and_for_its_movers()
    local grid, sailor = river(), { mover = 31 }
    local path = grid:find(1, 1, 5, 1, sailor)
    lu.assertEquals({ path:cost(), path:links() }, { 2005, { false, false, 0, false } })
    lu.assertEquals({ path:link(3), path:link(2), path:link(0), path:link(5) }, { 0 })
    lu.assertNil(grid:find(5, 1, 1, 1, sailor))
    lu.assertNil(grid:find(1, 1, 5, 1))
    grid:remove_link(0)
    lu.assertEquals({ grid:check_path(path, 1, sailor) }, { false, 2 })
end

function T.test_a_saved_path_comes_back_with_its_links()
    local grid, sailor = river(), { mover = 31 }
    local path = grid:find(1, 1, 5, 1, sailor)
    local loaded = astar.new_path():assign(path:points(), path:cost(), path:links())
    lu.assertEquals({ loaded:points(), loaded:cost() }, { path:points(), 2005 })
    lu.assertEquals(grid:measure_path(loaded, 1, sailor), 2005)
    fails("links must have 4 entries, one a point, got 1", loaded.assign, loaded, path:points(), 0,
        { false })
    lu.assertEquals(#loaded, 4)
    lu.assertFalse(grid:check_path(loaded:assign(path:points()), 1, sailor))
    lu.assertEquals(#loaded:assign({}), 0)
end

function T.test_a_saved_path_comes_back_with_its_goal_and_whether_it_was_partial()
    local function restored(path)
        local loaded = astar.new_path():assign(path:points(), path:cost(), path:links(),
            path:goal(), path:is_partial())
        return { #loaded, loaded:goal(), loaded:is_partial() }
    end
    local grid, goals = river(), { at(5, 1), at(4, 1) }
    lu.assertEquals(restored(grid:find_any(1, 1, goals, { mover = 31 })), { 3, 2, false })
    lu.assertEquals(restored(grid:find_any(1, 1, goals, { closest = true })), { 2, 2, true })
    lu.assertEquals(restored(astar.new_path()), { 0, nil, false })
end

function T.test_links_read_back_as_they_were_set()
    local grid, stairs = river(), { from = at(5, 1), to = at(1, 1), cost = 2 ^ 32 - 1 }
    lu.assertEquals(grid:link(0), { from = at(2, 1), to = at(4, 1), cost = 5, movers = { 3, 31 } })
    lu.assertNil(grid:link(1))
    for id = 65535, 64000, -1 do grid:set_link(id, stairs) end
    local ids = grid:link_ids()
    lu.assertEquals({ #ids, ids[1], ids[2], ids[#ids] }, { 1537, 0, 64000, 65535 })
    lu.assertEquals(grid:link(65535), stairs)
end

function T.test_a_bad_link_is_named_and_changes_nothing()
    local grid, a, b = river(), at(1, 1), at(5, 1)
    for message, link in pairs({
        ["link.to must be a table, got nil"] = { from = a, cost = 1 },
        ["link.to.x must be a whole number from 1 to 5"] = { from = a, to = at(6, 1), cost = 1 },
        ["link.to must differ from link.from"] = { from = a, to = a, cost = 1 },
        ["link.cost must be a whole number from 1 to"] = { from = a, to = b },
        ["link.movers is empty"] = { from = a, to = b, cost = 1, movers = {} },
        ["link.movers[1] must be a whole number"] = { from = a, to = b, cost = 1, movers = { 32 } },
        ["link has the unknown key 'mover'"] = { from = a, to = b, cost = 1, mover = 1 },
    }) do
        fails(message, grid.set_link, grid, 0, link)
    end
    fails("id must be a whole number from 0 to 65535", grid.remove_link, grid, 65536)
    lu.assertEquals(grid:hash(), river():hash())
end

return T
