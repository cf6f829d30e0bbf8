# Each file in make/ is an area. It adds its own targets to `test`, `lint` and `ci`, and installs its
# own tools. CI runs the areas side by side, so each uses no other's targets or folders.
.DEFAULT_GOAL := library
.PHONY: library test lint ci published clean
.NOTPARALLEL:

NEED := make/need.sh
LIBRARY_DIR := $(CURDIR)/target/release

# One crate type at a time: beside an rlib, cargo leaves link-time optimisation out.
library:
	cargo rustc --release --lib --crate-type cdylib

clean:
	rm -rf target build dist

# Quick and native.
test:
lint:
# The slow checks, which CI runs after `test` and `lint`.
ci:
# Checks on published maps, which are not in the repository.
TILED_MAPS := ../shared/data/tiled
published:

AREAS := $(sort $(basename $(notdir $(wildcard make/*.mk))))
include $(AREAS:%=make/%.mk)
