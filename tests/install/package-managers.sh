#!/usr/bin/env bash
# Builds a small game with the Conan recipe and with the vcpkg port, as docs/install.md says.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/install/games.sh

tools=$(make/need-conda.sh package-managers conan=2.26 vcpkg=2023.04.15)
export CONAN_HOME=$temp/conan VCPKG_ROOT=$tools/share/vcpkg
export VCPKG_DISABLE_METRICS=1 VCPKG_FORCE_SYSTEM_BINARIES=1 VCPKG_BINARY_SOURCES=clear
# vcpkg warns of spaces, and its ports' own checks fail on them.
mv "$source" "$temp/astar"

# by_conan static|shared True|False
by_conan() {
    local options=(--no-remote -o "astar/*:shared=$2")
    quietly "$tools/bin/conan" profile detect --exist-ok
    quietly "$tools/bin/conan" create "$temp/astar" "${options[@]}"

    new_game "find_package(astar CONFIG REQUIRED)"
    printf '%s\n' '[requires]' "astar/$version" '[generators]' CMakeDeps CMakeToolchain \
        >"$game/conanfile.txt"
    quietly "$tools/bin/conan" install "$game" --output-folder "$game/build" "${options[@]}" \
        -s build_type=Debug
    build_game "$1" -DCMAKE_TOOLCHAIN_FILE=conan_toolchain.cmake -DCMAKE_BUILD_TYPE=Debug
}

# by_vcpkg static|shared TRIPLET
by_vcpkg() {
    local installed=$temp/vcpkg/installed
    PATH=$PATH:$tools/bin quietly vcpkg install "astar:$2" --no-downloads --enforce-port-checks \
        "--overlay-ports=$temp/astar/packaging/vcpkg" "--x-install-root=$installed" \
        "--x-buildtrees-root=$temp/vcpkg/build" "--x-packages-root=$temp/vcpkg/packages" \
        "--downloads-root=$temp/vcpkg/downloads"

    new_game "find_package(astar 0.1 CONFIG REQUIRED)"
    build_game "$1" "-DCMAKE_TOOLCHAIN_FILE=$VCPKG_ROOT/scripts/buildsystems/vcpkg.cmake" \
        "-DVCPKG_INSTALLED_DIR=$installed" "-DVCPKG_TARGET_TRIPLET=$2" -DCMAKE_BUILD_TYPE=Debug
}

port_has_the_crates_version() {
    grep -qF "\"version\": \"$version\"" packaging/vcpkg/astar/vcpkg.json ||
        fail "packaging/vcpkg/astar/vcpkg.json does not have the version $version"
}

run_tests port_has_the_crates_version "unoptimised by_conan static False" \
    "unoptimised by_conan shared True" "unoptimised by_vcpkg static x64-linux" \
    "unoptimised by_vcpkg shared x64-linux-dynamic"
