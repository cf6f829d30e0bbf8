rockspec_format = "3.0"
package = "astar"
version = "0.3.0-1"
-- `luarocks make` builds the checkout that it is run in.
source = { url = "git+file://." }
description = {
    summary = "Fast, deterministic grid pathfinding for games whose maps keep changing",
    detailed = "Building it needs Rust's cargo, a C compiler and GNU make.",
    license = "MIT",
}
supported_platforms = { "unix" }
dependencies = { "lua >= 5.1, < 5.6" }
build = {
    type = "make",
    makefile = "bindings/lua/rock.mk",
    build_variables = {
        CFLAGS = "$(CFLAGS)",
        LIBFLAG = "$(LIBFLAG)",
        LUA_INCDIR = "$(LUA_INCDIR)",
    },
    install_variables = { LIBDIR = "$(LIBDIR)" },
}
