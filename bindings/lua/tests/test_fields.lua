local astar = require "astar"
local lu = require "luaunit"
local support = require "support"
local at = support.at

local T = {}

function T.test_a_field_leads_to_its_goal()
    local field = support.grid({ "...#." }):field_to(at(3, 1))
    lu.assertEquals({ field:cost(1, 1) }, { 2000 })
    lu.assertEquals({ field:next(1, 1) }, { 2, 1 })
    lu.assertEquals({ field:cost(3, 1), field:next(3, 1) }, { 0, 3, 1 })
    lu.assertEquals(field:path(1, 1):points(), { at(1, 1), at(2, 1), at(3, 1) })
    lu.assertEquals({ field:sample({ at(2, 1), at(5, 1) }) },
        { { { cost = 1000, next = at(3, 1) }, { next = at(5, 1) } } })
end

function T.test_an_unreachable_cost_is_nil_even_off_the_grid()
    local field = support.grid({ "...#." }):field_to(at(3, 1))
    for _, x in ipairs({ 5, 6, 0, -2147483647, 2147483647 }) do
        lu.assertNil(field:cost(x, 1))
        lu.assertEquals({ field:next(x, 1) }, { x, 1 })
    end
    lu.assertEquals({ field:path(5, 1) }, { nil, "no path" })
end

function T.test_a_movement_range()
    local field, into = astar.new_grid(5, 5):field_from(2, 3, { max_cost = 1000 }), astar.new_path()
    lu.assertEquals({ field:cells() }, { { at(2, 2), at(1, 3), at(2, 3), at(3, 3), at(2, 4) } })
    lu.assertIs(field:path(3, 3, into), into)
    lu.assertEquals(into:points(), { at(2, 3), at(3, 3) })
end

function T.test_many_cells_and_samples()
    local field = astar.new_grid(40, 30):field_from(1, 1)
    local samples = field:sample(field:cells())
    lu.assertEquals({ #samples, samples[1200].cost }, { 1200, 29 * 1414 + 10 * 1000 })
end

function T.test_a_stale_field_says_so_until_it_is_updated()
    local grid = support.grid({ "...#." })
    local field = grid:field_to(at(3, 1))
    grid:set_blocked(4, 1, false)
    lu.assertEquals({ field:cost(5, 1) }, { nil, "stale" })
    lu.assertEquals({ field:next(1, 1) }, { 2, 1, "stale" })
    lu.assertEquals({ field:path(5, 1) }, { nil, "stale" })
    lu.assertEquals(select(2, field:sample(at(1, 1))), "stale")
    lu.assertEquals(select(2, field:cells()), "stale")
    local path, reason = field:path(1, 1)
    lu.assertEquals({ #path, reason }, { 3, "stale" })
    field:update()
    lu.assertEquals({ field:cost(5, 1) }, { 2000 })
end

return T
