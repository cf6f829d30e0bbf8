local lu = require "luaunit"
local support = require "support"

local T = {}

-- Runs the manual's programs as one. Gives what they printed, and their LÖVE.
local function run_manual()
    local printed, program = {}, { "local print, love = ..." }
    local pages = support.read("docs/lua.md") .. support.read("docs/lua-drop-ins.md")
    for block in pages:gmatch("```lua\n(.-)```") do program[#program + 1] = block end
    local function print(...) printed[#printed + 1] = table.concat({ ... }, "\t") .. "\n" end
    local love = {}
    assert((loadstring or load)(table.concat(program, "\n")))(print, love)
    return table.concat(printed), love
end

function T.test_the_manuals_programs_run_and_print_what_it_shows()
    lu.assertEquals(run_manual(), support.read("docs/lua.md"):match("```text\n(.-)```"))
end

local function distance(a, b)
    return math.sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2)
end

function T.test_after_a_click_the_units_walk_there_and_keep_apart()
    local _, love = run_manual()
    local drawn
    love.graphics = {
        rectangle = function() end,
        circle = function(_, x, y, r) drawn[#drawn + 1] = { x = x, y = y, radius = r } end,
    }
    for _, click in ipairs({ support.at(700, 300), support.at(-5, 620) }) do
        love.mousepressed(click.x, click.y)
        for _ = 1, 15 * 60 do
            drawn = {}
            love.update(1 / 60)
            love.draw()
            for i, a in ipairs(drawn) do
                for j = 1, i - 1 do lu.assertTrue(distance(a, drawn[j]) > 1.7 * a.radius) end
            end
        end
        lu.assertEquals(#drawn, 12)
        for _, unit in ipairs(drawn) do lu.assertTrue(distance(unit, click) < 160) end
    end
end

return T
