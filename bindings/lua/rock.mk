# What `luarocks make` runs, from the project's root: one astar.so, with the library inside it.
.PHONY: module install

OUT := build/lua/rock
HOST := $(shell rustc --print host-tuple)

# Only the loaders are exported, so that a host with its own copy of the library cannot clash.
ifeq ($(shell uname),Darwin)
LINK := -Wl,-dead_strip '-Wl,-exported_symbol,_luaopen_*'
else
LINK := -Wl,--gc-sections -Wl,--version-script=bindings/lua/exports.map -lpthread -ldl -lm
endif

# The options are those of cmake/Archive.cmake, so that one build of the crate serves both.
module:
	cargo rustc --release --locked --no-default-features --config profile.release.lto=true \
	    --lib --crate-type staticlib --target $(HOST) --target-dir target
	mkdir -p $(OUT)
	$(CC) -std=c99 $(CFLAGS) $(LIBFLAG) -Iinclude "-I$(LUA_INCDIR)" -o $(OUT)/astar.so \
	    bindings/lua/src/*.c target/$(HOST)/release/libastar.a $(LINK)

install:
	mkdir -p "$(LIBDIR)"
	cp $(OUT)/astar.so "$(LIBDIR)"
