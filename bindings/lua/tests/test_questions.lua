local astar = require "astar"
local lu = require "luaunit"
local support = require "support"
local at = support.at

local T = {}

function T.test_routes_and_lines()
    local grid = support.two_rooms()
    lu.assertTrue(grid:check_route(1, 1, 5, 1))
    lu.assertFalse(grid:check_route(1, 1, 5, 1, { avoid = at(3, 3) }))
    lu.assertFalse(grid:check_line(1, 1, 5, 1))
    lu.assertTrue(grid:check_line(1, 3, 5, 3))
end

function T.test_check_path_names_the_leg_that_is_blocked()
    local grid = support.two_rooms()
    local path = grid:find(1, 3, 5, 3)
    lu.assertEquals({ grid:check_path(path) }, { true })
    grid:set_blocked(3, 3, true)
    lu.assertEquals({ grid:check_path(path) }, { false, 2 })
    lu.assertEquals({ grid:check_path(path, 2) }, { false, 2 })
    lu.assertEquals({ grid:check_path(path, 3) }, { true })
    lu.assertEquals({ grid:check_path(path, 5, { avoid = at(5, 3) }) }, { false, 5 })
end

function T.test_measure_path_gives_the_cost_of_the_rest()
    local grid = support.two_rooms()
    local path = grid:find(1, 3, 5, 3)
    grid:set_terrain(2, 3, 7)
    lu.assertEquals({ grid:measure_path(path), grid:measure_path(path, 2) }, { 10000, 3000 })
    lu.assertNil(grid:measure_path(path, 1, { avoid = at(3, 3) }))
end

function T.test_placement_names_the_start_that_is_cut_off()
    local grid, starts = support.two_rooms(), { at(4, 1), at(1, 1) }
    lu.assertEquals({ grid:check_placement(at(1, 3), starts, at(5, 1)) }, { true })
    lu.assertEquals({ grid:check_placement(at(3, 3), starts, at(5, 1)) }, { false, 2 })
    lu.assertEquals({ grid:check_placement(at(3, 3), {}, at(5, 1)) }, { true })
end

function T.test_the_mask_is_rows_of_booleans()
    local o, X = false, true
    lu.assertEquals(support.two_rooms():placement_mask(2, 1, at(1, 1), at(5, 1)),
        { { o, X, X, o, o }, { o, X, X, o, o }, { o, o, o, o, o } })
end

function T.test_a_field_of_view_has_the_walls_that_bound_it()
    local grid = support.grid({ "###.", "#.#.", "###." })
    lu.assertEquals(grid:visible_cells(2, 2, { max_range = 1, metric = "manhattan" }),
        { at(2, 1), at(1, 2), at(2, 2), at(3, 2), at(2, 3) })
    lu.assertEquals(#grid:visible_cells(2, 2, { max_range = 9 }), 9)
    lu.assertEquals(#astar.new_grid(40, 40):visible_cells(20, 20, { max_range = 15 }), 31 * 31)
    lu.assertErrorMsgContains("max_range", grid.visible_cells, grid, 2, 2)
end

function T.test_a_goal_behind_a_fence_is_in_range_but_not_in_reach()
    local grid = astar.new_grid(6, 5)
    for y = 1, 4 do
        grid:set_side(3, y, 0, "no_exit")
        grid:set_side(4, y, 2, "no_exit")
    end
    lu.assertEquals(grid:find(1, 1, 4, 1, { max_range = 1 }):cost(), 2000)
    local path = grid:find(1, 1, 4, 1, { max_range = 1, in_reach = true })
    lu.assertEquals({ path:cost(), path[#path] }, { 8828, at(4, 2) })
end

function T.test_each_goal_gets_its_own_cost_or_false()
    local grid, goals = support.two_rooms(), { at(5, 1), at(3, 1), at(1, 1), at(1, 3) }
    lu.assertEquals(grid:find_costs(1, 1, goals), { 6828, false, 0, 2000 })
    lu.assertEquals(grid:find_costs(1, 1, goals, { max_cost = 2000 }), { false, false, 0, 2000 })
end

function T.test_nearest_walkable()
    lu.assertEquals({ support.two_rooms():nearest_walkable(3, 1) }, { 2, 1 })
    lu.assertEquals({ support.grid({ "##" }):nearest_walkable(1, 1) }, { nil, "no path" })
end

return T
