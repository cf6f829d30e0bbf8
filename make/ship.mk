.PHONY: golden golden-hash abi abi-baseline test-host lint-ship
lint: lint-ship
ci: golden abi test-host

SHIP_CC := $(CC) -std=c11 -O2 -Wall -Wextra -Wpedantic -Wconversion -Werror -Iinclude
SHIP_LIBRARY := -L$(LIBRARY_DIR) -Wl,-rpath,$(LIBRARY_DIR) -lastar

build/golden: library
	@mkdir -p build
	$(SHIP_CC) tests/platforms/golden/*.c $(SHIP_LIBRARY) -o $@

golden: build/golden
	build/golden | diff tests/platforms/golden.hash - || \
	    { echo "If the results were meant to change, run make golden-hash."; exit 1; }

# For a change to the choice among equally cheap paths, or to the steps that a search takes.
golden-hash: build/golden
	build/golden >build/golden.hash
	mv build/golden.hash tests/platforms/golden.hash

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
