.PHONY: golden golden-hash abi abi-baseline test-host lint-ship
lint: lint-ship
ci: golden abi test-host

SHIP_CC := $(CC) -std=c11 -O2 -Wall -Wextra -Wpedantic -Wconversion -Werror -Iinclude
SHIP_LIBRARY := -L$(LIBRARY_DIR) -Wl,-rpath,$(LIBRARY_DIR) -lastar

GAMES := golden crowd_game

build/golden: $(wildcard tests/platforms/golden/*.c)
build/crowd_game: tests/platforms/crowd_game.c
$(GAMES:%=build/%): library
	@mkdir -p build
	$(SHIP_CC) $(filter %.c,$^) $(SHIP_LIBRARY) -o $@

golden: $(GAMES:%=build/%)
	for game in $(GAMES); do build/$$game | diff tests/platforms/$$game.hash - || \
	    { echo "If the results were meant to change, run make golden-hash."; exit 1; }; done

# For a change to the choice among equally cheap paths, to a search's steps or to how units move.
golden-hash: $(GAMES:%=build/%)
	for game in $(GAMES); do build/$$game >build/$$game.hash && \
	    mv build/$$game.hash tests/platforms || exit; done

abi: library
	@$(NEED) abigail-tools
	tests/abi/run.sh

abi-baseline: library
	@$(NEED) abigail-tools
	tests/abi/run.sh --record

# With its per-thread caches off, malloc counts exactly what is in use.
test-host: library
	@mkdir -p build/host
	$(SHIP_CC) tests/host/unload.c -pthread -ldl -o build/host/unload
	GLIBC_TUNABLES=glibc.malloc.tcache_count=0 build/host/unload $(LIBRARY_DIR)/libastar.so
	$(SHIP_CC) tests/host/low_memory.c -pthread $(SHIP_LIBRARY) -o build/host/low_memory
	ulimit -v 49152 && build/host/low_memory

lint-ship:
	$(SHIP_CC) -fsyntax-only tests/platforms/*.c tests/platforms/golden/*.c tests/host/*.c \
	    tests/install/*.c
	rustfmt --edition 2024 --check tests/install/*.rs
	@$(NEED) lua-check shellcheck
	luacheck --quiet --std max+love tests/platforms/lua
	tools=$$(make/need-conda.sh ship-linters actionlint=1.7 ruff=0.14) && \
	    "$$tools/bin/actionlint" && "$$tools/bin/ruff" check --no-cache conanfile.py && \
	    "$$tools/bin/ruff" format --no-cache --check --line-length 100 conanfile.py
