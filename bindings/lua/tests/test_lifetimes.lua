local astar = require "astar"
local calls = require "calls"
local lu = require "luaunit"
local support = require "support"
local at, unpack = support.at, support.unpack

local T = {}

function T.test_a_closed_object_refuses_all_but_close()
    local grid = support.two_rooms()
    local objects = {
        grid:new_search(), grid:field_to(at(1, 1)), grid:find(1, 1, 2, 2), grid:new_crowd(), grid,
    }
    for _, object in ipairs(objects) do
        object:close()
        object:close()
        for name, method in pairs(support.methods_of(object)) do
            if name ~= "close" then lu.assertErrorMsgContains("is a closed", method, object) end
        end
        lu.assertIsString(getmetatable(object))
    end
end

function T.test_a_field_and_a_search_outlive_their_grid()
    local grid = support.two_rooms()
    local field, search = grid:field_to(at(5, 1)), grid:new_search()
    grid:close()
    field:update()
    search:begin(1, 1, at(5, 1))
    lu.assertEquals({ field:cost(1, 1), search:step(1e6):cost() }, { 6828, 6828 })
end

if _VERSION >= "Lua 5.4" then
    function T.test_a_to_be_closed_variable_closes_its_object()
        local grid = astar.new_grid(1, 1)
        assert(load("local grid <close> = ..."))(grid)
        lu.assertErrorMsgContains("is a closed", grid.width, grid)
    end
end

function T.test_the_collector_keeps_up_with_large_grids()
    local grid, most = astar.new_grid(1024, 1024), 0
    local alive, in_use = setmetatable({}, { __mode = "v" }), {}
    for i = 1, 30 do
        in_use[i % 4] = grid:clone()
        alive[i] = in_use[i % 4]
        local count = 0
        for _ in pairs(alive) do count = count + 1 end
        most = math.max(most, count)
    end
    lu.assertTrue(most < 10, most)
end

-- A grid smaller than Lua's heap pays for a step, and not for a whole cycle.
function T.test_the_collector_keeps_up_with_small_grids()
    local mode = _VERSION >= "Lua 5.4" and collectgarbage("incremental")
    collectgarbage()
    local side = math.floor(math.sqrt(collectgarbage("count") * 1024 / 16 / 4))
    local first, made = setmetatable({ astar.new_grid(side, side) }, { __mode = "v" }), 0
    while first[1] and made < 100 do
        astar.new_grid(side, side)
        made = made + 1
    end
    if mode then collectgarbage(mode) end
    lu.assertTrue(made < 100)
end

-- Lua 5.1 cannot say whether its collector runs.
if pcall(collectgarbage, "isrunning") then
    function T.test_a_stopped_collector_stays_stopped()
        local weak = setmetatable({}, { __mode = "v" })
        collectgarbage("stop")
        weak[1] = {}
        for _ = 1, 5 do astar.new_grid(512, 512) end
        local survived = weak[1] ~= nil
        collectgarbage("restart")
        lu.assertTrue(survived)
    end
end

-- The kilobytes that a hundred frames leave behind, after a first one.
local function garbage_of(frame)
    if jit then jit.off() end
    collectgarbage("stop")
    -- Both rounds start from one depth, so that only the first can grow Lua's stack.
    local before, after
    for _, frames in ipairs({ 1, 100 }) do
        before = collectgarbage("count")
        for _ = 1, frames do frame() end
        after = collectgarbage("count")
    end
    collectgarbage("restart")
    if jit then jit.on() end
    return after - before
end

function T.test_searching_and_reading_a_field_make_no_garbage()
    local grid, into = support.two_rooms(), astar.new_path()
    local field, options = grid:field_to(at(5, 1)), { avoid = { at(1, 2) }, shape = "smooth" }
    options.zones, options.goal_costs = { { x = 2, y = 2, extra_cost = 1 } }, { 5 }
    lu.assertEquals(garbage_of(function()
        grid:find(1, 1, 5, 1, options, into):point(2)
        field:next(1, 1)
        field:cost(1, 1)
    end), 0)
end

function T.test_moving_and_reading_a_thousand_units_make_no_garbage()
    local crowd, ids = astar.new_grid(120, 50):new_crowd(), {}
    for i = 0, 999 do
        local x, y = 1 + i % 20 * 6, 1 + math.floor(i / 20)
        ids[i + 1] = crowd:add(x, y, { speed = 4 })
        crowd:send(i, at(x + 2, y))
    end
    -- It is stopped in each earlier frame, so that the first has grown the stack for that call.
    local spare = { crowd:add(120, 50, { speed = 4 }) }
    local seen = { walking = 0, arrived = 0, blocked = 0, idle = 0 }
    lu.assertEquals(garbage_of(function()
        crowd:advance(1 / 60)
        for _, state in crowd:changes() do seen[state] = seen[state] + 1 end
        for i = 1, #ids do
            crowd:place(ids[i])
            crowd:velocity(ids[i])
            crowd:position(ids[i])
            crowd:state(ids[i])
        end
        crowd:stop(seen.arrived == #ids and ids or spare)
    end), 0)
    lu.assertEquals(seen.arrived, #ids)
end

function T.test_a_metamethod_may_close_an_object_in_mid_call()
    local grid = support.two_rooms()
    local options = setmetatable({}, { __index = function() grid:close() end })
    lu.assertErrorMsgContains("astar.Grid was closed", grid.find, grid, 1, 1, 5, 1, options)
end

-- Sets the collector's pause or its speed, and gives the old value.
local function tune(parameter, value)
    if _VERSION >= "Lua 5.5" then return collectgarbage("param", parameter, value) end
    return collectgarbage("set" .. parameter, value)
end

-- Enough for a whole cycle at each allocation.
local TOP_SPEED = _VERSION == "Lua 5.4" and 1000 or 100000

-- Makes the call with a finalizer due, which closes the call's objects and empties its tables.
local function call_with_saboteur(call)
    local inside, struck = false, false
    local function sabotage()
        if not inside then return end
        struck = true
        for i = 3, #call do
            if type(call[i]) == "userdata" then call[i]:close() end
            if type(call[i]) == "table" then call[i][1] = nil end
        end
    end
    local pause, speed = tune("pause", 0), tune("stepmul", TOP_SPEED)
    collectgarbage()
    support.on_collection(sabotage)
    inside = true
    local succeeded, message = pcall(unpack(call, 2))
    inside = false
    tune("pause", pause)
    tune("stepmul", speed)
    return struck, succeeded or message
end

function T.test_a_finalizer_may_close_objects_and_change_tables_in_mid_call()
    local mode = _VERSION >= "Lua 5.4" and collectgarbage("incremental")
    local strikes, outcomes = 0, {}
    for index = 1, #calls(3, 1) do
        local struck, outcome = call_with_saboteur(calls(70, 300)[index])
        strikes, outcomes[index] = strikes + (struck and 1 or 0), outcome
    end
    if mode then collectgarbage(mode) end

    lu.assertTrue(strikes >= 5, strikes)
    for _, outcome in ipairs(outcomes) do
        lu.assertTrue(outcome == true or (outcome:find("closed") or outcome:find("must be")) ~= nil,
            outcome)
    end
end

return T
