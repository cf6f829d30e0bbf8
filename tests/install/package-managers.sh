#!/usr/bin/env bash
# Builds a small game with the Conan recipe and with the vcpkg port, as docs/install.md says.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/install/games.sh

tools=$(make/need-conda.sh package-managers conan=2.26 vcpkg=2023.04.15)
export CONAN_HOME=$temp/conan VCPKG_ROOT=$tools/share/vcpkg
export VCPKG_DISABLE_METRICS=1 VCPKG_FORCE_SYSTEM_BINARIES=1
export VCPKG_BINARY_SOURCES="clear;files,$temp/vcpkg/cache,readwrite"
# vcpkg warns of spaces, and its ports' own checks fail on them.
mv "$source" "$temp/astar"
# Inside a checkout, vcpkg would take the port's manifest for a game's.
cd "$temp"
installed=$temp/vcpkg/installed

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

# conan_package SETTING...: prints the id of the package that such a Windows game asks for
conan_package() {
    local settings=(os=Windows arch=x86_64 "$@")
    printf '%s\n' '[settings]' "${settings[@]}" >"$temp/profile"
    "$tools/bin/conan" graph info "--requires=astar/$version" --no-remote -vquiet \
        --profile:host "$temp/profile" --format=json | grep -E '"package_id": "[0-9a-f]{40}"' | tail -n 1
}

one_conan_package_serves_visual_studio() {
    local msvc=(compiler=msvc compiler.version=194) release debug mingw
    release=$(conan_package "${msvc[@]}" compiler.runtime=dynamic build_type=Release)
    debug=$(conan_package "${msvc[@]}" compiler.runtime=static build_type=Debug)
    mingw=$(conan_package compiler=gcc compiler.version=13 build_type=Release)
    [ "$debug" = "$release" ] || fail "a Debug game would not find the Release build's package"
    [ "$mingw" != "$release" ] || fail "a MinGW game would get Visual Studio's package"
}

run_vcpkg() {
    PATH=$PATH:$tools/bin quietly vcpkg "$@" "--overlay-ports=$temp/astar" \
        "--x-install-root=$installed" "--x-buildtrees-root=$temp/vcpkg/build" \
        "--x-packages-root=$temp/vcpkg/packages" "--downloads-root=$temp/vcpkg/downloads"
}

# by_vcpkg static|shared TRIPLET
by_vcpkg() {
    run_vcpkg install "astar:$2" --no-downloads --enforce-port-checks

    new_game "find_package(astar $version CONFIG REQUIRED)"
    build_game "$1" "-DCMAKE_TOOLCHAIN_FILE=$VCPKG_ROOT/scripts/buildsystems/vcpkg.cmake" \
        "-DVCPKG_INSTALLED_DIR=$installed" "-DVCPKG_TARGET_TRIPLET=$2" -DCMAKE_BUILD_TYPE=Debug
}

vcpkg_sees_a_changed_checkout() {
    compgen -G "$temp/vcpkg/cache/*/*.zip" >/dev/null || fail "vcpkg's binary cache is off"
    echo '/* Changed. */' >>"$temp/astar/include/astar.h"
    run_vcpkg remove astar:x64-linux
    run_vcpkg install astar:x64-linux --no-downloads
    cmp "$temp/astar/include/astar.h" "$installed/x64-linux/include/astar.h" ||
        fail "vcpkg restored an old build"
}

port_has_the_crates_version() {
    grep -qF "\"version\": \"$version\"" "$temp/astar/vcpkg.json" ||
        fail "vcpkg.json does not have the version $version"
}

run_tests port_has_the_crates_version "unoptimised by_conan static False" \
    "unoptimised by_conan shared True" one_conan_package_serves_visual_studio \
    "unoptimised by_vcpkg static x64-linux" "unoptimised by_vcpkg shared x64-linux-dynamic" \
    "unoptimised vcpkg_sees_a_changed_checkout"
