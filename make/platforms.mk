.PHONY: dist platforms test-platforms
ci: test-platforms

# A release. PLATFORMS="PLATFORM..." builds only those and this machine's.
dist:
	@$(NEED) cmake
	packaging/dist.sh $(PLATFORMS)

# The same, with every check that can be made of it here.
platforms: dist
	tests/platforms/run.sh $(PLATFORMS)

# An optimised build takes minutes, so CI has one platform of each kind, and optimises only those
# that it can run. Such a release must not be shipped, so it is removed.
PLAYED := aarch64-unknown-linux-gnu armv7-unknown-linux-gnueabihf x86_64-pc-windows-gnu \
    wasm32-unknown-emscripten
ONLY_LINKED := universal-apple-darwin armv7-linux-androideabi

test-platforms:
	@$(NEED) cmake
	trap 'rm -rf build/platforms build/archives dist/*astar* dist/SHA256SUMS' EXIT && \
	    export UNOPTIMISED='$(ONLY_LINKED)' && \
	    packaging/dist.sh $(PLAYED) $(ONLY_LINKED) && tests/platforms/run.sh $(PLAYED) $(ONLY_LINKED)
