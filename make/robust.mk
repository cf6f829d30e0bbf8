.PHONY: test-threads test-fuzz fuzz mutants lint-fuzz
lint: lint-fuzz
ci: test-threads test-fuzz

FUZZ_SECONDS := 1200
RUST_TOOLS := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/astar/cargo-tools
# The sanitizers are unstable options, which RUSTC_BOOTSTRAP opens on a stable compiler.
CARGO_TOOL := PATH="$(RUST_TOOLS)/bin:$$PATH" RUSTC_BOOTSTRAP=1 cargo

# Unoptimised, since they build far sooner that way and only start other programs.
$(RUST_TOOLS)/bin/cargo-%:
	CARGO_PROFILE_DEV_DEBUG=0 cargo install --quiet --debug --locked --root $(RUST_TOOLS) cargo-$*

# ThreadSanitizer must see inside std's locks, so std is built from its source.
test-threads:
	rust=$$(make/need-conda.sh rust-src rust=1.93.1 rust-src=1.93.1) && \
	    PATH="$$rust/bin:$$PATH" RUSTC_BOOTSTRAP=1 RUSTFLAGS=-Zsanitizer=thread \
	    CARGO_PROFILE_TEST_OPT_LEVEL=1 CARGO_PROFILE_TEST_DEBUG=line-tables-only \
	    cargo test -Zbuild-std --target host-tuple --target-dir target/threads \
	    --no-default-features --test suite -- threads:: batches:: side_by_side

FUZZ := $(CARGO_TOOL) fuzz run --fuzz-dir tests/fuzz --debug-assertions --codegen-units 16 calls
FUZZ_OPTIONS := -max_len=4096 -len_control=0 -timeout=60

# A new, empty corpus, so that the seed alone decides what is played. So short a run does not repay
# full optimisation.
test-fuzz: $(RUST_TOOLS)/bin/cargo-fuzz
	rm -rf build/fuzz && mkdir -p build/fuzz
	CARGO_PROFILE_RELEASE_OPT_LEVEL=1 $(FUZZ) build/fuzz -- $(FUZZ_OPTIONS) -seed=1 -runs=3000 \
	    -print_funcs=0 2>build/fuzz.log || { tail -n 100 build/fuzz.log; exit 1; }
	tail -n 1 build/fuzz.log

fuzz: $(RUST_TOOLS)/bin/cargo-fuzz
	$(FUZZ) -- $(FUZZ_OPTIONS) -max_total_time=$(FUZZ_SECONDS)

# ARGS="--shard 0/20 --sharding round-robin" takes a sample. A mutant may allocate without end.
mutants: $(RUST_TOOLS)/bin/cargo-mutants
	ulimit -v 6000000 && CARGO_PROFILE_TEST_DEBUG=0 CARGO_PROFILE_TEST_OPT_LEVEL=1 \
	    $(CARGO_TOOL) mutants --output target $(foreach part,view index search tile,-f 'src/$(part)/**') \
	    --cargo-arg=--tests $(ARGS) -- -- -Zunstable-options --fail-fast --skip misuse::

lint-fuzz:
	rustfmt --edition 2024 --check tests/fuzz/calls.rs
	cargo clippy --manifest-path tests/fuzz/Cargo.toml --no-default-features -- -D warnings
