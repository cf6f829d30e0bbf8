local astar = require "astar"
local lu = require "luaunit"

local T = {}
local LAYOUTS = { "odd_rows", "even_rows", "odd_columns", "even_columns" }
local fails = lu.assertErrorMsgContains

function T.test_distances_and_neighbours_are_the_librarys()
    for _, layout in ipairs(LAYOUTS) do
        local grid = astar.new_hex_grid(7, 7, layout):clone()
        lu.assertEquals(grid:layout(), layout)
        for _, middle in ipairs({ 3, 4 }) do
            local field = grid:field_from(middle, middle)
            for _, cell in ipairs(field:cells()) do
                lu.assertEquals(field:cost(cell.x, cell.y),
                    1000 * astar.hex_distance(layout, middle, middle, cell.x, cell.y))
            end
            for side = 0, 5 do
                local x, y = astar.hex_neighbour(layout, middle, middle, side)
                grid:set_side(middle, middle, side, "wall")
                lu.assertEquals(grid:find(middle, middle, x, y):cost(), 2000)
                grid:set_side(middle, middle, side, "open")
            end
        end
    end
end

function T.test_centres_are_where_tiled_and_unity_have_them()
    for layout, centre in pairs({
        odd_rows = { 42, 15 }, even_rows = { 35, 15 }, odd_columns = { 27, 18 },
        even_columns = { 27, 24 },
    }) do
        local hexes = { layout = layout, width = 14, height = 12, side_length = 6 }
        lu.assertEquals({ astar.hex_centre(hexes, 3, 2) }, centre, layout)
        hexes.width, hexes.height = 15, 13
        lu.assertEquals({ astar.hex_centre(hexes, 3, 2) }, centre, layout)

        hexes = { layout = layout, width = 1, height = 1, like = "unity" }
        lu.assertEquals({ astar.hex_centre(hexes, 1, 1) }, { 0, 0 })
    end
    local flat_top = { layout = "odd_columns", width = 1, height = 0.5, like = "unity" }
    lu.assertEquals({ astar.hex_centre(flat_top, 2, 3) }, { 0.75, 1.25 })
end

function T.test_the_cell_under_a_spot_changes_halfway_to_each_neighbour()
    for _, layout in ipairs(LAYOUTS) do
        for _, hexes in ipairs({
            { layout = layout, width = 33, height = 20, side_length = 7 },
            { layout = layout, width = 0.866, height = 1, like = "unity" },
        }) do
            for index = 0, 16 * 6 - 1 do
                local x, y = index % 4 - 1, math.floor(index / 4) % 4 - 1
                local side = math.floor(index / 16)
                local next_x, next_y = astar.hex_neighbour(layout, x, y, side)
                local ax, ay = astar.hex_centre(hexes, x, y)
                local bx, by = astar.hex_centre(hexes, next_x, next_y)
                local function cell_at(share)
                    return { astar.hex_at(hexes, ax + share * (bx - ax), ay + share * (by - ay)) }
                end
                lu.assertEquals({ cell_at(0.49), cell_at(0.51) }, { { x, y }, { next_x, next_y } })
            end
        end
    end
end

function T.test_bad_hexes_are_named()
    fails("layout must be 'odd_rows', 'even_rows',", astar.new_hex_grid, 3, 3)
    fails("side must be a whole number from 0 to 5", astar.hex_neighbour, "odd_rows", 1, 1, 6)
    local hexes = { layout = "odd_rows", width = 8, height = 8 }
    fails("hexes.side_length must be a whole number from 0 to 8", astar.hex_at, hexes, 0, 0)
    hexes.like = "unity"
    fails("world_y must be a finite number", astar.hex_at, hexes, 0, 0 / 0)
    lu.assertTrue(astar.hex_at(hexes, 1e300, -1e300) > 16384)
    hexes.width = 0
    fails("hexes.width must be more than 0", astar.hex_centre, hexes, 1, 1)
    local grid = astar.new_hex_grid(3, 3, "odd_rows")
    fails("size", grid.set_mover, grid, 1, { size = 2 })
end

return T
