.PHONY: test-rust test-scale lint-rust lint-shell
test: test-rust
lint: lint-rust lint-shell
ci: test-rust test-scale

# A sample of the seeded worlds is quick, and `make ci` plays them all.
test-rust:
	ASTAR_SEED_PERCENT=$(or $(ASTAR_SEED_PERCENT),$(if $(filter ci,$(MAKECMDGOALS)),100,25)) cargo test

test-scale:
	cargo test --test suite -- --ignored

lint-rust:
	cargo fmt --check
	cargo clippy --all-targets -- -D warnings
	RUSTDOCFLAGS='-D warnings' cargo doc --no-deps

lint-shell:
	@$(NEED) shellcheck
	shellcheck -x .ci/run $$(git ls-files '*.sh')
