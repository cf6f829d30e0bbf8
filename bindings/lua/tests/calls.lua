-- A good call of every function, as { name, function, arguments... }, on objects of its own.
local AStar = require "astar.compat.astar"
local XXAStar = require "astar.compat.xxastar"
local astar = require "astar"
local maps = require "maps"
local at = require("support").at

-- With `count` in the hundreds, every list is too long for the module's arrays on the stack.
return function(side, count)
    local grid, rows = astar.new_grid(side, side), maps.new(side, side)
    local path, search = grid:find(1, 1, side, side), grid:new_search()
    local field, into = grid:field_to(at(1, 1)), astar.new_path()
    local goals, starts, avoid, trips = {}, {}, {}, {}
    local zones, costs, links, lines = {}, {}, {}, {}
    for i = 1, count do
        goals[i], starts[i] = { x = side, y = side, width = 1, height = 1 }, at(1, 1)
        avoid[i], trips[i] = at(2, 1), { start = at(1, 1), goal = at(1, 3) }
        zones[i] = { x = 1, y = 2, extra_cost = 5, halt = false, pass_only = true }
        costs[i], links[i] = i, false
    end
    for y = 1, side do lines[y] = ("~"):rep(side) end
    local hexes = { layout = "odd_rows", width = 8, height = 8, side_length = 4, like = "tiled" }
    local link = { from = at(3, 1), to = at(3, 2), cost = 9, movers = { 1 } }
    local area, plain = { x = 2, y = 2, width = 2, height = 1 }, { mover = 0, avoid = avoid }
    local options = {
        mover = 0, closest = true, max_cost = 1e9, shape = "smooth", min_range = 0, max_range = 1,
        metric = "euclidean", avoid = avoid, style = "direct", in_sight = true, zones = zones,
        goal_costs = costs, in_reach = true,
    }
    local for_one_goal = { shape = "taut", avoid = avoid, zones = zones }
    local mover = {
        moves = "eight_any", size = 2, straight_cost = 2, diagonal_cost = 3, weights = { 4 },
        opaque = { true },
    }
    local first, last = { row = 1, col = 1 }, { row = side, col = side }
    local unit = {
        speed = 40, radius = 4, mover = 0, team = 1, ghost = true, holds = false, slowed = true,
        swaps = false, waits_at_links = true,
    }
    local settings = { kind = "free", tick_rate = 20, budget = 9, cell_size = 16 }
    local crowd, ids = grid:new_crowd(settings), {}
    for i = 1, 4 * count do ids[i] = crowd:add(1, 1, unit) end
    local target = crowd:add(2, 2, unit)
    search:begin(1, 1, goals)
    AStar:init(rows, first, last)

    local calls = {
        { "astar.new_grid", astar.new_grid, side, side },
        { "astar.grid_from_rows", astar.grid_from_rows, rows },
        { "astar.grid_from_rows", astar.grid_from_rows, lines, { ["~"] = false } },
        { "astar.new_hex_grid", astar.new_hex_grid, side, side, "even_columns" },
        { "astar.new_path", astar.new_path },
        { "astar.hex_neighbour", astar.hex_neighbour, "odd_rows", 1, 1, 5 },
        { "astar.hex_distance", astar.hex_distance, "odd_rows", 1, 1, 2, 2 },
        { "astar.hex_centre", astar.hex_centre, hexes, 1, 1 },
        { "astar.hex_at", astar.hex_at, hexes, 1.5, 1.5 },
    }
    local function add(class, object, methods)
        for _, call in ipairs(methods) do
            table.insert(call, 2, object[call[1]])
            table.insert(call, 3, object)
            call[1] = class .. ":" .. call[1]
            calls[#calls + 1] = call
        end
    end
    add("Search", search, { { "step", 1e6, into }, { "begin", 1, 1, goals, options }, { "close" } })
    add("Field", field, {
        { "update" }, { "cost", 2, 2 }, { "next", 2, 2 }, { "sample", starts }, { "cells" },
        { "path", 2, 2, into }, { "close" },
    })
    add("Crowd", crowd, {
        { "add", 1, 2, unit }, { "set_unit", 0, unit }, { "set_place", 0, 20.5, 20.5 },
        { "steer", ids, 1.5, -2 }, { "stop", ids }, { "gather", ids, 2, 2 },
        { "chase", ids, target, plain }, { "send", ids, goals, plain }, { "step" },
        { "advance", 0.1 }, { "changes" }, { "state", 0 }, { "place", 0 }, { "velocity", 0 },
        { "position", 0 }, { "path", 0, into }, { "within", at(1, 1) }, { "hash" }, { "save" },
        { "nearest_cell", 1.5, 1.5 }, { "load", crowd:save() }, { "remove", 1 }, { "close" },
    })
    add("Grid", grid, {
        { "clone" }, { "width" }, { "height" }, { "hash" }, { "set_mover", 1, mover },
        { "is_blocked", 1, 1 }, { "set_blocked", 1, 1, false }, { "fill_blocked", area, false },
        { "write_blocked", area, { { 0, 0 } } }, { "read_blocked", area },
        { "terrain", 1, 1 }, { "set_terrain", 1, 1, 1 }, { "fill_terrain", area, 1 },
        { "write_terrain", area, { { 1, 1 } } }, { "read_terrain" }, { "prepare", 1 },
        { "write_terrain", area, { "1~" }, { ["~"] = 1 } },
        { "side", 1, 1, 0 }, { "set_side", 1, 1, 0, "open" }, { "sides", 1, 1 },
        { "set_sides", 1, 1, 0 }, { "fill_sides", area, 0 }, { "write_sides", area, { { 0, 0 } } },
        { "read_sides" }, { "set_link", 7, link }, { "link", 7 }, { "link_ids" },
        { "remove_link", 7 }, { "mover", 1 }, { "layout" }, { "revision" },
        { "sync_from", grid }, { "set_cache_limit", 1e6 },
        { "find", 1, 1, side, side, for_one_goal }, { "find_any", 1, 1, goals, options, into },
        { "find_many", trips, for_one_goal, 2 }, { "new_search" }, { "new_crowd", settings },
        { "find_costs", 1, 1, goals, plain }, { "visible_cells", 1, 1, { max_range = side } },
        { "field_to", goals, plain }, { "field_from", 1, 1, plain },
        { "check_route", 1, 1, 3, 3, plain }, { "check_line", 1, 1, 3, 3, plain },
        { "check_sight", 1, 1, 3, 3, plain }, { "measure_path", path, 1, plain },
        { "check_path", path, 1, plain }, { "check_placement", area, starts, goals, plain },
        { "placement_mask", 1, 1, starts, goals, plain }, { "nearest_walkable", 2, 1, plain },
        { "close" },
    })
    add("Path", path, {
        { "cost" }, { "goal" }, { "point", 1 }, { "points" }, { "link", 1 }, { "links" },
        { "is_partial" }, { "assign", starts, 5, links, 2, true }, { "close" },
    })
    add("AStar", AStar, { { "searchPath" }, { "init", rows, first, last, true } })
    add("XXAStar", XXAStar, { { "getPath", side, side, at(1, 1), at(side, side), avoid } })
    return calls
end
