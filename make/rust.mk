.PHONY: test-rust test-rust-all test-scale lint-rust lint-shell
test: test-rust
lint: lint-rust lint-shell
ci: test-rust-all test-scale

# `make library` writes the header, so the tests need not compile cbindgen again.
CARGO_TEST := cargo test --no-default-features --no-fail-fast

# A sample of the seeded worlds, without the slowest tests or the unit tests' own build of the crate.
test-rust:
	ASTAR_SEED_PERCENT=25 $(CARGO_TEST) --test suite -- --skip misuse:: --skip threads::
	$(CARGO_TEST) --doc

test-rust-all:
	$(CARGO_TEST)

test-scale:
	$(CARGO_TEST) --test suite -- --ignored

lint-rust:
	cargo fmt --check
	cargo clippy --all-targets -- -D warnings
	RUSTDOCFLAGS='-D warnings' cargo doc --no-deps

lint-shell:
	@$(NEED) shellcheck
	shellcheck -x .ci/run $$(git ls-files '*.sh')
