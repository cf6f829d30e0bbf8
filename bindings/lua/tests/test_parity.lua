-- Holds the module against astar.h, and its declarations and tests against the module. The C
-- compiler checks signatures and layouts.
local astar = require "astar"
local calls = require "calls"
local lu = require "luaunit"
local support = require "support"

local T = {}

local function without_comments(code)
    return (code:gsub("/%*.-%*/", ""):gsub("//[^\n]*", ""))
end

local header = without_comments(support.read("include/astar.h"))
local source = without_comments(support.output_of("cat bindings/lua/src/*.c bindings/lua/src/*.h"))

-- Every error status becomes a Lua error with the library's message; the version is the library's.
local function is_exempt(constant)
    return constant:find("^ASTAR_ERROR_") or constant:find("^ASTAR_VERSION_")
end

-- astar_path_restore does all that it does.
local UNUSED_FUNCTION = "astar_path_assign"

local function mentions(pattern)
    return source:find(pattern .. "%f[^%w_]") ~= nil
end

local function has_constant(constant)
    if constant == "ASTAR_STATE_ABSENT" then return mentions(constant) end
    for _, family in ipairs({ "MOVES", "SHAPE", "METRIC", "HEX", "CROWD", "UNIT", "STATE" }) do
        local word = constant:match("^ASTAR_" .. family .. "_(.*)")
        if word then return mentions('{"' .. word:lower() .. '", ' .. constant) end
    end
    return is_exempt(constant) or mentions(constant)
end

local function has_member(struct, member)
    if struct == "AstarOptions" then return mentions("raw%->" .. member) end
    if struct == "AstarMover" then return mentions("mover%." .. member) end
    if struct == "AstarLink" then return mentions("link%." .. member) end
    if struct == "AstarUnit" then return mentions("unit%." .. member) end
    if struct == "AstarPose" then return mentions("pose%." .. member) end
    return mentions("%." .. member)
end

local function missing_from_module(text)
    local missing = {}
    local function require_that(found, name)
        if not found then missing[#missing + 1] = name end
    end
    for name in text:gmatch("(astar_[%w_]+)%s*%(") do
        require_that(name == UNUSED_FUNCTION or mentions(name), name)
    end
    for name in text:gmatch("#define (ASTAR_[%w_]+) +%S") do
        require_that(has_constant(name), name)
    end
    for struct, body in text:gmatch("struct (Astar%w+)%s*(%b{})") do
        require_that(mentions(struct), struct)
        for member in body:gmatch("([%w_]+)[,;]") do
            local is_fixed = member == "struct_size" or member == "reserved"
            require_that(is_fixed or has_member(struct, member), struct .. "." .. member)
        end
    end
    return missing
end

function T.test_the_module_covers_the_header()
    lu.assertEquals(missing_from_module(header), {})
end

function T.test_an_addition_to_the_header_is_noticed()
    local grown = header:gsub("astar_prepare%(", "astar_portal(void); %0")
        :gsub("#define ASTAR_MOVES_FOUR ", "#define ASTAR_MOVES_HEX 4\n%0")
        :gsub("size_t avoid_count;", "%0 uint64_t turn_cost;")
    lu.assertEquals(missing_from_module(grown),
        { "astar_portal", "ASTAR_MOVES_HEX", "AstarOptions.turn_cost" })
end

function T.test_the_module_and_the_rock_have_the_version_of_the_header()
    local parts = {}
    for i, part in ipairs({ "MAJOR", "MINOR", "PATCH" }) do
        parts[i] = header:match("#define ASTAR_VERSION_" .. part .. " (%d+)")
    end
    lu.assertEquals(astar.version, table.concat(parts, "."))
    lu.assertStrContains(support.output_of("cat *.rockspec"), 'version = "' .. astar.version .. "-")
end

local function public_functions()
    local grid, names = astar.new_grid(1, 1), {}
    for prefix, functions in pairs({
        ["astar."] = astar,
        ["Grid:"] = support.methods_of(grid),
        ["Path:"] = support.methods_of(astar.new_path()),
        ["Search:"] = support.methods_of(grid:new_search()),
        ["Field:"] = support.methods_of(grid:field_from(1, 1)),
        ["Crowd:"] = support.methods_of(grid:new_crowd()),
        ["AStar:"] = require "astar.compat.astar",
        ["XXAStar:"] = require "astar.compat.xxastar",
    }) do
        for name in pairs(functions) do names[prefix .. name] = true end
    end
    names["astar.version"] = nil
    return names
end

function T.test_exactly_the_declared_functions_are_public()
    local declared = {}
    local types = support.output_of("find bindings/lua/types -name '*.lua' -exec cat {} +")
    for name in types:gmatch("\nfunction ([%w_.:]+)") do declared[name] = true end
    for class in types:gmatch("@class astar%.(%w+): astar%.Object") do
        declared[class .. ":close"] = true
    end
    declared["Object:close"] = nil
    lu.assertEquals(declared, public_functions())
end

function T.test_the_list_of_good_calls_is_whole_and_good()
    local called = {}
    for _, call in ipairs(calls(3, 1)) do
        call[2](support.unpack(call, 3))
        called[call[1]] = true
    end
    lu.assertEquals(called, public_functions())
end

return T
