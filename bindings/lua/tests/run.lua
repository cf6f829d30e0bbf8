-- Run from the project's root.
local lu = require "luaunit"

local suites = {}
for _, name in ipairs({
    "grids", "paths", "fields", "questions", "hexes", "crossings", "tactics", "crowds", "errors",
    "lifetimes", "drop_ins", "parity", "manual",
}) do
    suites[#suites + 1] = { name, require("test_" .. name) }
end

local runner = lu.LuaUnit.new()
runner:runSuiteByInstances(suites)
-- Not os.exit: closing the state frees what is left, which the leak checks rely on.
assert(runner.result.runCount > 0 and runner.result.notSuccessCount == 0, "tests failed")
