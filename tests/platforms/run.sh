#!/usr/bin/env bash
# Checks the release in dist/, and plays the golden game on every platform that can be run here.
# Usage, after packaging/dist.sh with the same arguments: run.sh [PLATFORM...]
set -euo pipefail
cd "$(dirname "$0")/../.."

source packaging/names.sh
source packaging/toolchains.sh
source tests/platforms/checks.sh

make/need.sh qemu-user wine wine64 lua5.1 lua5.4 love
# Wine's folder holds a link to /, so it must stay out of the checkout.
export WINEPREFIX=${rust%/*}/wine WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml=

# play CMAKE_ARGUMENT...
play() {
    RUNNER=${runner:+timeout -s KILL 900 $runner} tests/platforms/play.sh "$platform" \
        "${toolchain[@]}" "$@"
}

# configure_game LINE CMAKE_ARGUMENT...: in $folder, a game that says LINE and then adds the source
configure_game() {
    folder=$work/$platform-game
    rm -rf "$folder"
    mkdir -p "$folder"
    printf '%s\n' "cmake_minimum_required(VERSION 3.16)" "$1" "project(game C)" \
        "add_subdirectory(\"$PWD\" astar)" >"$folder/CMakeLists.txt"
    quietly cmake -S "$folder" -B "$folder" "${toolchain[@]}" "${@:2}"
}

expect_rust_targets() {
    local target
    for target in "$@"; do
        grep -rqF -- "--target $target " "$work/$platform/CMakeFiles" ||
            fail "CMake did not choose $target"
    done
}

check_linux() {
    play
    expect_shippable_elf "$libraries/libastar.so"
    wc -c "$libraries/libastar.so"
}

check_native() {
    local golden=build/played/$native/shared/golden
    check_linux
    expect_old_glibc "$libraries/libastar.so"
    expect_every_function_called include/astar.h $golden
    expect_golden_hash "$native, on a CPU with SSE2 alone" qemu-x86_64 -cpu qemu64 $golden
    expect_golden_hash "$native, on a CPU with AVX2" qemu-x86_64 -cpu Haswell $golden

    # Optimised just enough to play: only the choice of code is in question.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off cargo rustc --quiet --release \
        --locked --lib --crate-type staticlib --no-default-features --features portable \
        --target-dir "$work/cargo/portable"
    cc -O2 -Iinclude tests/platforms/golden/*.c "$work/cargo/portable/release/libastar.a" \
        -pthread -ldl -lm -o "$work/golden-portable"
    expect_golden_hash "$native, portable" "$work/golden-portable"
}

check_mingw() {
    local dll=$libraries/astar.dll
    play
    "$llvm/llvm-readobj" --coff-exports "$dll" | sed -n 's/^ *Name: //p' | expect_only_exports "$dll"
    [[ $("$llvm/llvm-readobj" --coff-imports "$dll") != *"Name: lib"* ]] ||
        fail "$dll needs a DLL of MinGW's"
}

# Microsoft's runtime is not here. So the static library is run with MinGW's, and of the DLL only
# the one object is compiled that tells the linker which runtime to take.
check_msvc() {
    local program=$work/golden-msvc.exe folder policy
    "$llvm/clang" --target=x86_64-w64-mingw32 --sysroot=/usr -fuse-ld=lld -O2 -Iinclude \
        "-L$(dirname "$(x86_64-w64-mingw32-gcc -print-libgcc-file-name)")" \
        tests/platforms/{golden/*,msvc}.c "$libraries/astar_static.lib" \
        -lntdll -luserenv -lws2_32 -ldbghelp -o "$program"
    expect_golden_hash "$platform, static, with MinGW's runtime" wine "$program"
    ! grep -aiE -m 1 -o 'defaultlib:"?(libcmt|msvcrt)' "$libraries/astar_static.lib" ||
        fail "the static library chooses the game's C runtime"

    for policy in NEW OLD; do
        configure_game "cmake_policy(SET CMP0091 $policy)" -DBUILD_SHARED_LIBS=ON
        quietly make -C "$folder/astar" shared.c.obj
        [[ $("$llvm/llvm-readobj" --coff-directives "$folder"/astar/CMakeFiles/astar.dir/*.obj) == \
            *" /DEFAULTLIB:libcmt.lib"* ]] || fail "the DLL would need Visual C++'s redistributable"
    done
}

# load_commands LIBRARY CPU
load_commands() {
    "$llvm/llvm-objdump" --macho --private-headers "--arch=$2" "$1"
}

# check_apple LIBRARY PATTERN CPU..., where the pattern finds the system among the load commands
check_apple() {
    local cpu symbols
    for cpu in "${@:3}"; do
        grep -qE "$2" <(load_commands "$1" "$cpu") || fail "$1 is not for $2 on $cpu"
        symbols=$("$llvm/llvm-nm" --quiet "--arch=$cpu" -gUj "$libraries/libastar.a")
        grep -qx _astar_find <<<"$symbols" || fail "the static library lacks astar_find on $cpu"
        ! grep -E '3std|rust_eh_personality$' <<<"$symbols" ||
            fail "these symbols would clash with those of another Rust library"
    done
}

check_macos() {
    local dylib=$libraries/libastar.dylib cpu headers
    play
    check_apple "$dylib" "minos 11.0" "$@"
    for cpu in "$@"; do
        "$llvm/llvm-nm" "--arch=$cpu" -gUj "$dylib" | sed -n 's/^_//p' | expect_only_exports "$dylib"
        headers=$(load_commands "$dylib" "$cpu")
        [[ $headers == *"name @rpath/libastar.dylib"* ]] || fail "$dylib has the wrong install name"
        [[ $cpu != arm64 || $headers == *LC_CODE_SIGNATURE* ]] ||
            fail "$dylib is unsigned, so arm64 Macs refuse it"
    done
}

expect_16_kb_pages() {
    [ "$(readelf -lW "$1" | awk '$1 == "LOAD" { print $NF }' | sort -u)" = 0x4000 ] ||
        fail "$1 is not aligned for 16 KB pages"
}

# These shared libraries are linked against empty stand-ins for Android's own, so none is shipped.
check_android() {
    local folder
    play -DLINK=OFF
    configure_game "" -DBUILD_SHARED_LIBS=ON
    quietly cmake --build "$folder"
    expect_shippable_elf "$folder/astar/libastar.so"
    expect_16_kb_pages "$folder/astar/libastar.so"

    # Cargo's own link, as cargo-ndk has it done. Unoptimised, since only its flags are in question.
    CARGO_PROFILE_DEV_DEBUG=0 quietly cargo rustc --locked --no-default-features --lib \
        --crate-type cdylib --target "$platform" -- -C "linker=$llvm/clang" \
        -C "link-args=--target=$platform -fuse-ld=lld -nostdlib" -L "$work/android"
    expect_16_kb_pages "$CARGO_TARGET_DIR/$platform/debug/libastar.so"
}

check_web() {
    # Emscripten's default libc and libc++ would take minutes to compile. The debug libc comes
    # ready, and Rust needs only the exceptions of C++.
    local libc="-nolibc -nostdlib++ -lnoexit -lc-debug -ldlmalloc -lc++abi -lunwind" output folder
    play -DCMAKE_EXE_LINKER_FLAGS=-sALLOW_MEMORY_GROWTH "-DCMAKE_C_STANDARD_LIBRARIES=$libc"

    output=$(emcc -pthread -Iinclude -r tests/install/main.c "$libraries/libastar.a" \
        -o "$work/threads.o" 2>&1) && fail "a game with threads linked the library that has none"
    [[ $output == *atomics* ]] || fail "$output"

    configure_game "add_compile_options(-pthread)"
    grep -rq -- +atomics "$folder/astar/CMakeFiles" || fail "CMake overlooked the game's threads"
}

check_web_with_threads() {
    play "-DCMAKE_EXE_LINKER_FLAGS=-sINITIAL_MEMORY=512MB -nostdlib++" \
        "-DCMAKE_PROJECT_INCLUDE=$PWD/tests/platforms/engine.cmake"
}

check() {
    local platform=$1 libraries=build/platforms/$1
    use_toolchain "$platform"
    case $platform in
    universal-apple-darwin) expect_rust_targets {aarch64,x86_64}-apple-darwin ;;
    universal-apple-ios-sim) expect_rust_targets aarch64-apple-ios-sim x86_64-apple-ios ;;
    *) expect_rust_targets "${platform%-pthread}" ;;
    esac
    case $platform in
    "$native") check_native ;;
    *-android*) check_android ;;
    *-linux-*) check_linux ;;
    *-windows-gnu) check_mingw ;;
    x86_64-*-msvc) check_msvc ;;
    i686-*-msvc) play -DLINK=OFF "-DCMAKE_C_FLAGS=/clang:-ffreestanding" ;;
    universal-apple-darwin) check_macos arm64 x86_64 ;;
    *-darwin) check_macos arm64 ;;
    *-ios)
        play -DLINK=OFF
        check_apple "$libraries/libastar.a" 'IPHONEOS|platform ios$' arm64
        ;;
    *-ios-sim)
        play -DLINK=OFF
        check_apple "$libraries/libastar.a" 'IPHONEOS|platform iossimulator' arm64 x86_64
        ;;
    *-emscripten) check_web ;;
    *-pthread) check_web_with_threads ;;
    esac
    [ -z "$lua_compiler" ] || tests/platforms/lua.sh "$platform"
}

choose_platforms "$@"
(cd dist && sha256sum --check --quiet SHA256SUMS)
for file in dist/*-"$version"[-.]*; do
    grep -qF "  ${file#dist/}" dist/SHA256SUMS || fail "$file has no checksum"
done
tests/csharp/packed.sh dist/com.astar.pathfinding-"$version".tgz "${platforms[@]}"

# `make golden` holds this machine to the committed hash, and every other is held to this one.
cc -O2 -Iinclude tests/platforms/golden/*.c "build/platforms/$native/libastar.a" -pthread -ldl -lm \
    -o "$work/golden"
HASH=$("$work/golden")
export HASH
for_each_platform check
