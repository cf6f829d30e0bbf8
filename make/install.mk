.PHONY: test-install test-package-managers test-toolchains
test: test-toolchains
ci: test-install test-package-managers

test-install:
	@$(NEED) cmake ninja-build pkg-config git python3-pip
	tests/install/run.sh

test-package-managers:
	@$(NEED) cmake ninja-build pkg-config git curl zip unzip patchelf
	tests/install/package-managers.sh

test-toolchains:
	@$(NEED) cmake
	tests/install/mapping.sh
