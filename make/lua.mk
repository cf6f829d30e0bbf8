.PHONY: test-lua test-lua-more test-lua-memory test-lua-rock test-lua-love test-lua-published \
        lint-lua bench-lua demo-lua
test: test-lua
lint: lint-lua
ci: test-lua-more test-lua-memory test-lua-rock test-lua-love
published: test-lua-published

LUA_DIR := bindings/lua
LUA_OUT := build/lua
LUA_SOURCES := $(wildcard $(LUA_DIR)/src/*.c)
LUA_HEADERS := $(LUA_DIR)/src/binding.h $(LUA_DIR)/include/astar_lua.h include/astar.h
LUA_WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror
LUA_LINK := -L$(LIBRARY_DIR) -lastar -Wl,-rpath,$(LIBRARY_DIR)
LUA_SANITIZE := -O1 -g -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all

# Debian has no Lua 5.5, and its luaunit, which is plain Lua, is in no folder of that version.
LUA_55 = $$(make/need-conda.sh lua5.5 lua=5.5.0)
LUA_UNIT := /usr/share/lua/5.4/?.lua

# In these, $1 is an interpreter by Debian's name, which is also its name for pkg-config.
lua_program = $(if $(filter lua5.5,$1),"$(LUA_55)/bin/lua",$1)
lua_cflags = $(if $(filter lua5.5,$1),"-I$(LUA_55)/include",$$(pkg-config --cflags $1))
lua_libs = $(if $(filter lua5.5,$1),"$(LUA_55)/lib/liblua.so" -Xlinker "-rpath=$(LUA_55)/lib", \
    $$(pkg-config --libs $1))
lua_paths = LUA_CPATH='$(CURDIR)/$(LUA_OUT)/$1/?.so' \
    LUA_PATH='$(CURDIR)/$(LUA_DIR)/tests/?.lua;;$(LUA_UNIT)'
lua_suite = $(call lua_paths,$1) $2 $(call lua_program,$1) $(LUA_DIR)/tests/run.lua

need-lua-5.5:
	@$(NEED) lua-unit
	@test -x $(call lua_program,lua5.5)

need-lua-%:
	@$(NEED) pkg-config lua-unit lua$* liblua$(subst jit,jit-5.1,$(subst 5.1,5.1-0,$*))-dev

$(LUA_OUT)/lua%/astar.so: $(LUA_SOURCES) $(LUA_HEADERS) | library need-lua-%
	@mkdir -p $(@D)
	$(CC) -std=c99 -O2 -g $(LUA_WARNINGS) -fPIC -shared -Iinclude \
	    $(call lua_cflags,lua$*) -o $@ $(LUA_DIR)/src/*.c $(LUA_LINK)

# A C++ program with the module compiled in, as a cocos2d-x game has it.
$(LUA_OUT)/lua%/host: $(LUA_DIR)/tests/host.cpp $(LUA_SOURCES) $(LUA_HEADERS) | library need-lua-%
	@mkdir -p $(@D)
	$(CXX) -std=c++11 $(LUA_SANITIZE) $(LUA_WARNINGS) -I$(LUA_DIR)/include \
	    $(call lua_cflags,lua$*) -c -o $@.o $<
	$(CC) -std=c99 $(LUA_SANITIZE) -Iinclude $(call lua_cflags,lua$*) -o $@ $@.o \
	    $(LUA_DIR)/src/*.c $(call lua_libs,lua$*) -lstdc++ $(LUA_LINK)

test-lua: $(LUA_OUT)/lua5.1/astar.so $(LUA_OUT)/lua5.4/astar.so $(LUA_OUT)/luajit/astar.so
	$(call lua_suite,lua5.1)
	$(call lua_suite,lua5.4)
	$(call lua_suite,luajit)

test-lua-more: $(LUA_OUT)/lua5.2/astar.so $(LUA_OUT)/lua5.3/astar.so $(LUA_OUT)/lua5.5/astar.so
	$(call lua_suite,lua5.2)
	$(call lua_suite,lua5.3)
	$(call lua_suite,lua5.5)

# The sanitizers see the module's stack arrays; valgrind also sees inside the library and Lua.
test-lua-memory: $(LUA_OUT)/lua5.1/host $(LUA_OUT)/lua5.4/host $(LUA_OUT)/lua5.5/host \
                 $(LUA_OUT)/lua5.4/astar.so
	@$(NEED) valgrind
	for lua in lua5.1 lua5.4 lua5.5; do for script in run low_memory; do \
	    $(call lua_paths,none) $(LUA_OUT)/$$lua/host $(LUA_DIR)/tests/$$script.lua || exit; \
	done; done
	$(call lua_suite,lua5.4,valgrind --quiet --leak-check=full --error-exitcode=1 \
	    --errors-for-leak-kinds=definite --show-leak-kinds=definite)

test-lua-rock: need-lua-5.1 need-lua-5.4
	@$(NEED) luarocks
	$(LUA_DIR)/tests/rock.sh

test-lua-love: $(LUA_OUT)/luajit/astar.so
	@$(NEED) love
	SDL_VIDEODRIVER=dummy LUA_CPATH='$(CURDIR)/$(LUA_OUT)/luajit/?.so' \
	    LUA_PATH='$(CURDIR)/$(LUA_DIR)/examples/tower_defence/?.lua' love $(LUA_DIR)/tests/love

test-lua-published: $(LUA_OUT)/lua5.1/astar.so
	$(call lua_paths,lua5.1) lua5.1 $(LUA_DIR)/tests/published.lua \
	    $(TILED_MAPS)/map_50x50.map

lint-lua: need-lua-5.1 need-lua-5.4
	@$(NEED) lua-check
	for lua in lua5.1 lua5.4; do \
	    $(CC) -std=c99 -fsyntax-only $(LUA_WARNINGS) -Iinclude $$(pkg-config --cflags $$lua) \
	        $(LUA_DIR)/src/*.c || exit; \
	done
	$(CXX) -std=c++11 -fsyntax-only $(LUA_WARNINGS) -I$(LUA_DIR)/include \
	    $$(pkg-config --cflags lua5.4) $(LUA_DIR)/tests/host.cpp
	luacheck --quiet --config $(LUA_DIR)/.luacheckrc $(LUA_DIR) *.rockspec
	prefix=$$(make/need-conda.sh lua-language-server lua-language-server=3.17.1) && \
	    "$$prefix/bin/lua-language-server" --check=$(LUA_DIR) --checklevel=Warning \
	    --logpath=$(CURDIR)/$(LUA_OUT)/types --metapath=$(CURDIR)/$(LUA_OUT)/types/meta

# LUA_BENCH_MAP may name a Moving AI map to take the place of the generated maze.
bench-lua: $(LUA_OUT)/lua5.1/astar.so
	$(call lua_paths,lua5.1) lua5.1 $(LUA_DIR)/bench/drop_ins.lua $(LUA_BENCH_MAP)

demo-lua: $(LUA_OUT)/luajit/astar.so
	@$(NEED) love
	LUA_CPATH='$(CURDIR)/$(LUA_OUT)/luajit/?.so' love $(LUA_DIR)/examples/tower_defence
