# make bench [SECTIONS='race cliffs'] [MAPS=folder] [RTS_MAP=file] [CHART=file.svg]
# docs/performance.md describes the sections and the options.
.PHONY: bench bench-rust test-bench test-bench-published lint-bench
lint: lint-bench
ci: test-bench
published: test-bench-published

BENCH_PACKAGE := --manifest-path benches/Cargo.toml --target-dir build/bench --locked
BENCH_RUN := cargo run --release $(BENCH_PACKAGE) --
BENCH_CHECK := --profile smoke $(BENCH_PACKAGE)
# These sections are programs of their own, with targets beside their code.
BENCH_ELSEWHERE := scenes lua
BENCH_HERE := $(filter-out $(BENCH_ELSEWHERE),$(SECTIONS))

bench: $(if $(SECTIONS),$(if $(BENCH_HERE),bench-rust),bench-rust) \
       $(addprefix bench-,$(filter $(BENCH_ELSEWHERE),$(or $(SECTIONS),$(BENCH_ELSEWHERE))))

# Make exports its command line's variables; the shell reads them, so that a path may hold quotes.
bench-rust:
	@$(NEED) libtcod-dev
	@$(BENCH_RUN) $(BENCH_HERE) $(if $(MAPS),--maps "$$MAPS") \
	    $(if $(RTS_MAP),--rts-map "$$RTS_MAP") $(if $(CHART),--chart "$$CHART")

test-bench:
	@$(NEED) libtcod-dev
	cargo test $(BENCH_CHECK)
	cargo run $(BENCH_CHECK) -- --smoke --chart build/bench/chart.svg

test-bench-published:
	@$(NEED) libtcod-dev
	cargo run $(BENCH_CHECK) -- --smoke race lists --maps $(TILED_MAPS) \
	    --rts-map $(TILED_MAPS)/map_50x50.map

lint-bench:
	cargo fmt --check --manifest-path benches/Cargo.toml
	cargo clippy $(BENCH_CHECK) --all-targets -- -D warnings
