.PHONY: demo test-cpp lint-cpp valgrind-cpp tiled-cpp fuzz-tmx real-maps bench-scenes pictures
.PHONY: cpp-static cpp-shared test-cpp-static
test: test-cpp
lint: lint-cpp
ci: test-cpp-static valgrind-cpp tiled-cpp fuzz-tmx
published: real-maps

TMX_PACKAGES := libtinyxml2-dev zlib1g-dev libb64-dev libzstd-dev libutf8proc-dev
CPP_PACKAGES := cmake libcxxopts-dev $(TMX_PACKAGES)
CPP_STATIC := build/cpp-static
CASTLE_TRIP := cpp_example/maps/castle.tmx --from 3,23 --to 29,5 --shape taut
FUZZ_TMX := -seed=1 -runs=200000

CPP_FLAGS_static := -DCMAKE_BUILD_TYPE=Release
# The quick build: unoptimised, and with the library that the other languages' tests load.
CPP_FLAGS_shared := -DCMAKE_BUILD_TYPE=None -DCMAKE_PROJECT_INCLUDE="$(CURDIR)/make/library.cmake"

# $(call cpp-build,static|shared,TARGET)
define cpp-build
@$(NEED) $(CPP_PACKAGES)
@CARGO_TARGET_DIR="$(CURDIR)/target" cmake -S cpp_example -B build/cpp-$(1) --log-level=WARNING \
	-DCMAKE_RULE_MESSAGES=OFF $(CPP_FLAGS_$(1))
@MAKEFLAGS=--no-print-directory cmake --build build/cpp-$(1) --parallel 2 --target $(2)
endef

demo:
	$(call cpp-build,static,astar_example)
	$(CPP_STATIC)/astar_example $(or $(ARGS),$(CASTLE_TRIP) --svg build/demo.svg)

cpp-shared: library
cpp-static cpp-shared: cpp-%:
	$(call cpp-build,$*,all)

test-cpp: cpp-shared
	cd build/cpp-shared && ctest --output-on-failure

test-cpp-static: cpp-static
	cd $(CPP_STATIC) && ctest --output-on-failure

lint-cpp:
	@$(NEED) $(CPP_PACKAGES) clang clang-format
	cpp_example/tests/lint.sh

real-maps:
	$(call cpp-build,static,astar_example)
	cpp_example/tests/real_maps.sh $(CPP_STATIC)/astar_example $(TILED_MAPS)

tiled-cpp:
	@$(NEED) tiled
	$(call cpp-build,static,tiled_test)
	mkdir -p build/tiled
	$(CPP_STATIC)/tests/tiled_test build/tiled \
		$(abspath $(wildcard cpp_example/maps/*.tmx cpp_example/tests/maps/*.tmx))

# ctest ignores the exit code of a test that it judges by its output, so the logs decide.
valgrind-cpp: cpp-static
	@$(NEED) valgrind
	rm -f $(CPP_STATIC)/Testing/Temporary/MemoryChecker.*.log
	cd $(CPP_STATIC) && ctest -T memcheck -E out-of-memory --output-on-failure \
		--overwrite MemoryCheckCommand="$$(command -v valgrind)" \
		--overwrite MemoryCheckCommandOptions='--quiet --leak-check=full'
	@logs=$$(cat $(CPP_STATIC)/Testing/Temporary/MemoryChecker.*.log) && \
		printf '%s' "$$logs" && test -z "$$logs"

fuzz-tmx: library
	@$(NEED) $(TMX_PACKAGES) clang libclang-rt-dev
	rm -rf build/fuzz-tmx/corpus && mkdir -p build/fuzz-tmx/corpus
	clang++ -std=c++17 -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all \
		-Iinclude -Icpp_example cpp_example/tests/fuzz_reader.cpp cpp_example/tmx/*.cpp \
		-ltinyxml2 -lb64 -lz -lzstd -lutf8proc -L$(LIBRARY_DIR) -lastar -Wl,-rpath,$(LIBRARY_DIR) \
		-o build/fuzz-tmx/fuzz_reader
	build/fuzz-tmx/fuzz_reader build/fuzz-tmx/corpus cpp_example/tests/maps $(FUZZ_TMX) \
		-dict=cpp_example/tests/fuzz_reader.dict -artifact_prefix=build/fuzz-tmx/ \
		-max_len=4096 -timeout=25 -verbosity=0 -print_funcs=0 -print_final_stats=1

bench-scenes:
	$(call cpp-build,static,astar_scenes)
	@$(CPP_STATIC)/astar_scenes tower-defence
	@$(CPP_STATIC)/astar_scenes rts
	@$(CPP_STATIC)/astar_scenes tactics

# Redraws the pictures of the README, the model, the crowds and the recipes.
pictures: cpp-shared
	build/cpp-shared/astar_example $(CASTLE_TRIP) --svg docs/images/demo.svg
	build/cpp-shared/astar_scenes tower-defence docs/images/tower-defence.svg
	build/cpp-shared/astar_scenes rts docs/images/rts.svg
	build/cpp-shared/astar_scenes tactics docs/images/tactics.svg
	build/cpp-shared/astar_figures docs/images
