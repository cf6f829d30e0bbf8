#!/usr/bin/env bash
# Takes the library in by each documented way, from an empty folder outside the checkout.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/install/games.sh

# Every way in that builds this source shares one optimised library with the other native tests.
export CARGO_TARGET_DIR=$PWD/target

# use_prefix static|shared PREFIX CMAKE_ARGUMENT...
use_prefix() {
    new_game "find_package(astar $version CONFIG REQUIRED)"
    build_game "$1" "-DCMAKE_PREFIX_PATH=$2" "${@:3}"
}

# use_pkg_config static|shared PREFIX
use_pkg_config() {
    local flags
    read -ra flags < <(PKG_CONFIG_PATH=$2/lib/pkgconfig pkg-config --cflags --libs "astar = $version")
    cc "$tests/main.c" "${flags[@]}" -o "$temp/game"
    LD_LIBRARY_PATH=$2/lib expect_path "$1" "$temp/game"
}

expect_untouched() {
    [ -z "$(find "$1" -path "$1/.git" -prune -o -newer "$2" -print)" ] ||
        fail "the build wrote into $1"
}

# installed static|shared BUILD_SHARED_LIBS
installed() {
    quietly cmake -S . -B "$temp/build" "-DBUILD_SHARED_LIBS=$2" -DCMAKE_INSTALL_LIBDIR=lib
    quietly cmake --build "$temp/build"
    quietly cmake --install "$temp/build" --prefix "$temp/before-the-move"
    rm -r "$temp/build"
    mv "$temp/before-the-move" "$temp/$1"
    use_prefix "$1" "$temp/$1"
    use_pkg_config "$1" "$temp/$1"
}

by_a_multi_config_generator() {
    local build=$temp/multi-config config
    quietly cmake -S . -B "$build" -G "Ninja Multi-Config" -DBUILD_SHARED_LIBS=ON
    for config in "" "--config Debug"; do
        # shellcheck disable=SC2086
        quietly cmake --build "$build" $config
        # shellcheck disable=SC2086
        quietly cmake --install "$build" $config --prefix "$build/installed$config"
        use_prefix shared "$build/installed$config"
    done
}

only_a_later_version_is_refused() {
    new_game "find_package(astar 0.2 CONFIG REQUIRED)"
    build_game static "-DCMAKE_PREFIX_PATH=$temp/static"
    new_game "find_package(astar 999 CONFIG REQUIRED)"
    expect_refusal "version: $version" "-DCMAKE_PREFIX_PATH=$temp/static"
}

beside_another_rust_library() {
    local ours=$temp/static/lib/libastar.a other=$temp/libother.a lto
    local link=(cc "-I$temp/static/include" "$tests"/{main,other_library}.c -o "$temp/game")
    for lto in fat off; do
        rustc --edition 2024 --crate-type staticlib -O -C lto=$lto -o "$other" \
            "$tests/other_library.rs"
        "${link[@]}" "$ours" "$other" -pthread -ldl -lm
        expect_path static "$temp/game"
        "${link[@]}" "$other" "$ours" -pthread -ldl -lm
        expect_path static "$temp/game"
    done
}

from_the_archive() {
    local archive prefix=$temp/unpacked file
    # In the copy, so that it does not write over a release that is being built.
    archive=$source/$("$source/packaging/archive.sh" "$(rustc --print host-tuple)" 2>"$temp/log") ||
        fail "$(cat "$temp/log")"
    mkdir "$prefix" "$temp/no-rust"
    tar -xf "$archive" -C "$prefix" --strip-components 1
    for file in include/*.h* include/astar/*; do
        cmp "$file" "$prefix/$file"
    done
    cmp LICENSE "$prefix/share/licenses/astar/LICENSE"
    expect_shippable_elf "$prefix/lib/libastar.so"

    ln -s /bin/false "$temp/no-rust/cargo"
    ln -s /bin/false "$temp/no-rust/rustc"
    local PATH=$temp/no-rust:$PATH
    use_prefix static "$prefix"
    use_prefix shared "$prefix" -DBUILD_SHARED_LIBS=ON
    use_pkg_config shared "$prefix"

    new_game "include(FetchContent)
              FetchContent_Declare(astar URL \"$archive\")
              FetchContent_MakeAvailable(astar)
              set(astar_DIR \"\${astar_SOURCE_DIR}/lib/cmake/astar\")
              find_package(astar CONFIG REQUIRED)"
    build_game static
}

as_a_subdirectory() {
    new_game "add_subdirectory(\"$source\" astar)"
    # Without CARGO_TARGET_DIR, as in a real game. The link keeps the build short all the same.
    mkdir -p "$game/build/astar"
    ln -s "$CARGO_TARGET_DIR" "$game/build/astar/cargo"
    (
        unset CARGO_TARGET_DIR
        build_game static -DCMAKE_BUILD_TYPE=Debug -DCMAKE_DISABLE_FIND_PACKAGE_{ZLIB,tinyxml2}=ON
    )
    expect_untouched "$source" "$game/CMakeLists.txt"
    cmp "$game/build/astar/libastar.a" "$temp/unpacked/lib/libastar.a" ||
        fail "a Debug game did not get the library that a Release build gives"

    quietly cmake --install "$game/build" --prefix "$game/installed"
    [ ! -e "$game/installed" ] || fail "the game's own install step installed astar's files"
}

# The two versions that a stock cocos2d-x project gets on Android.
with_gradles_cmake() {
    local old=${XDG_CACHE_HOME:-$HOME/.cache}/astar/cmake-3.6
    if [ "$1" = 3.10 ]; then
        old=$(make/need-conda.sh cmake-3.10 cmake=3.10.2)/bin
    else
        # Only the programs in this wheel are used, so it does not matter which Python it is for.
        [ -d "$old" ] || quietly python3 -m pip install --target "$old" --only-binary :all: \
            --python-version 3.6 --abi cp36m --platform manylinux1_x86_64 cmake==3.6.3.post1
        old=$old/cmake/data/bin
    fi
    local PATH=$old:$PATH
    [[ $(cmake --version) == "cmake version $1."* ]] || fail "this is not CMake $1"

    new_game "add_subdirectory(\"$source\" astar)"
    build_game static -G Ninja
    build_game shared -DBUILD_SHARED_LIBS=ON
    expect_shippable_elf "$game/build/astar/libastar.so"
    use_prefix static "$temp/unpacked"
    use_prefix shared "$temp/unpacked" -DBUILD_SHARED_LIBS=ON
}

bad_targets_are_named() {
    new_game "add_subdirectory(\"$source\" astar)"
    # rustc knows this target, and rustup has no std for it.
    expect_refusal "rustup target add x86_64-unknown-haiku" -DASTAR_RUST_TARGET=x86_64-unknown-haiku
    expect_refusal "cannot build for the target nonsense" -DASTAR_RUST_TARGET=nonsense
    expect_refusal PROP_MIN_SDK_VERSION -DANDROID_NATIVE_API_LEVEL=14
    new_game "find_package(astar CONFIG REQUIRED)"
    expect_refusal PROP_MIN_SDK_VERSION -DANDROID_NATIVE_API_LEVEL=19 "-DCMAKE_PREFIX_PATH=$temp/static"
    build_game static -DANDROID_NATIVE_API_LEVEL=21 "-DCMAKE_PREFIX_PATH=$temp/static"
}

# rustup's does not start by itself, and the system's own cannot serve Apple's systems or the web.
with_rusts_objcopy() {
    new_game "add_subdirectory(\"$source\" astar)"
    build_game static -DCMAKE_OBJCOPY=/bin/false
    expect_refusal "set ASTAR_OBJCOPY" -DASTAR_OBJCOPY=/bin/false
}

by_fetch_content() {
    new_game "include(FetchContent)
              FetchContent_Declare(astar GIT_REPOSITORY file://$temp/astar.git GIT_TAG main)
              FetchContent_MakeAvailable(astar)"
    quietly cmake -S "$game" -B "$game/build" -G Ninja -DBUILD_SHARED_LIBS=ON
    touch "$game/fetched"
    build_game shared
    expect_untouched "$game/build/_deps/astar-src" "$game/fetched"
    [ -z "$(find "$CARGO_TARGET_DIR" -name '*cbindgen*')" ] || fail "CMake built cbindgen"
}

# use_crate CARGO_ADD_ARGUMENT...
use_crate() {
    game=$(mktemp -d "$temp/game-XXXX")
    quietly cargo init --vcs none --name game "$game"
    cp "$tests/game.rs" "$game/src/main.rs"
    # The same versions of the dependencies, which are fetched already.
    cp Cargo.lock "$game"
    quietly cargo add --manifest-path "$game/Cargo.toml" astar "$@"
    # Apart, or this unoptimised libastar.rlib would replace the one that `cargo test` links.
    quietly cargo run --manifest-path "$game/Cargo.toml" --target-dir "$CARGO_TARGET_DIR/games"
}

as_a_git_dependency() {
    use_crate --git "file://$temp/astar.git" --no-default-features
    ! grep -q cbindgen "$game/Cargo.lock" || fail "a game that left cbindgen out still got it"
}

as_a_packaged_crate() {
    quietly cargo package --locked --no-verify --manifest-path "$source/Cargo.toml"
    tar -xf "$CARGO_TARGET_DIR/package/astar-$version.crate" -C "$temp"
    use_crate --path "$temp/astar-$version"
}

run_tests "installed static OFF" "installed shared ON" by_a_multi_config_generator \
    only_a_later_version_is_refused beside_another_rust_library from_the_archive \
    as_a_subdirectory "with_gradles_cmake 3.6" "with_gradles_cmake 3.10" bad_targets_are_named \
    with_rusts_objcopy "unoptimised by_fetch_content" as_a_git_dependency as_a_packaged_crate
