# shellcheck shell=bash
# Installs the cross toolchains on x86-64 Debian, and tells CMake how to use each.
# Sourced from the project's root.

work=$PWD/build/cross
native=x86_64-unknown-linux-gnu
all_platforms=({aarch64,i686}-unknown-linux-gnu armv7-unknown-linux-gnueabihf
    x86_64-pc-windows-gnu {x86_64,i686}-pc-windows-msvc
    universal-apple-darwin aarch64-apple-ios universal-apple-ios-sim
    {aarch64,x86_64,i686}-linux-android armv7-linux-androideabi wasm32-unknown-emscripten{,-pthread})

make/need.sh cmake gcc-mingw-w64-x86-64-win32 gcc-aarch64-linux-gnu libc6-dev-arm64-cross \
    gcc-arm-linux-gnueabihf libc6-dev-armhf-cross gcc-i686-linux-gnu libc6-dev-i386-cross

# The oldest Rust that the crate supports, so that these builds prove that too. It comes with a C
# compiler for an old glibc.
rust_version=1.93.1
packages=(rust rust-src rust-std-{aarch64-unknown-linux-gnu,aarch64-linux-android,aarch64-apple-ios}
    rust-std-{aarch64-apple-darwin,x86_64-apple-darwin,wasm32-unknown-emscripten}
    rust-std-x86_64-pc-windows-msvc)
rust=$(make/need-conda.sh rust-1.93 "${packages[@]/%/=$rust_version}" sysroot_linux-64=2.17)
# conda-forge has these packaged for Windows, but a target's std is the same on every host.
packages=(rust-std-{armv7-linux-androideabi,x86_64-linux-android,i686-linux-android}
    rust-std-{aarch64-apple-ios-sim,x86_64-apple-ios})
more_std=$(make/need-conda.sh rust-std-1.93 --platform=win-64 "${packages[@]/%/=$rust_version}")
ln -sf "$more_std"/Library/lib/rustlib/*/ "$rust/lib/rustlib"

# Emscripten brings node, and the clang and lld that serve for Apple, Android and MSVC.
llvm=$(make/need-conda.sh emscripten emscripten=3.1.58)/bin
# Zig is here for its copy of macOS's C headers and its stub of libSystem.
zig_libc=$(make/need-conda.sh zig zig=0.13.0)/lib/zig/libc

# Does what `rustup target add` would, for a target that conda-forge has no std for.
add_rust_target() {
    local crate=$work/std-$1
    [ ! -d "$rust/lib/rustlib/$1" ] || return 0

    echo "Compiling Rust's std for $1, once" >&2
    mkdir -p "$crate/src" "$crate/$1/lib"
    touch "$crate/src/lib.rs"
    cat >"$crate/Cargo.toml" <<TOML
package = { name = "empty", edition = "2024" }
lib.crate-type = ["staticlib"]
[workspace]
TOML
    RUSTC_BOOTSTRAP=1 CARGO_PROFILE_RELEASE_LTO=true CARGO_PROFILE_RELEASE_OPT_LEVEL=3 \
        cargo build --quiet --release -Zbuild-std=std,panic_unwind --target "$1" \
        --manifest-path "$crate/Cargo.toml" --target-dir "$crate/target"
    cp "$crate/target/$1"/release/deps/*.rlib "$crate/$1/lib"
    mv "$crate/$1" "$rust/lib/rustlib"
    rm -rf "$crate"
}

# Stand-ins for the SDKs: enough to compile astar.h everywhere, and to link for macOS.
make_sdks() {
    local sdk name
    for sdk in "$work"/{MacOSX,iPhoneOS,iPhoneSimulator}.sdk; do
        mkdir -p "$sdk/usr/lib"
        ln -sfn "$zig_libc/include/any-macos-any" "$sdk/usr/include"
        for name in System m; do
            ln -sf "$zig_libc/darwin/libSystem.tbd" "$sdk/usr/lib/lib$name.tbd"
        done
    done
    mkdir -p "$work/android" "$work/bin"
    for name in c dl log m unwind; do
        echo '!<arch>' >"$work/android/lib$name.a"
    done
    ln -sf "$llvm/llvm-lipo" "$work/bin/lipo"
    # CMake sets this, and so uses @rpath, only when it runs on a Mac.
    echo 'set(CMAKE_SHARED_LIBRARY_RUNTIME_C_FLAG "-Wl,-rpath,")' >"$work/rpath.cmake"
}
make_sdks

cross_linux() {
    toolchain=(-DCMAKE_SYSTEM_NAME=Linux "-DCMAKE_SYSTEM_PROCESSOR=$1" "-DCMAKE_C_COMPILER=$2-gcc")
    # Without the library path, the loader could take a libc of the host's that does not match it.
    runner="qemu-$1 -L /usr/$2 -E LD_LIBRARY_PATH=/usr/$2/lib"
}

cross_clang() {
    toolchain=("-DCMAKE_SYSTEM_NAME=$1" "-DCMAKE_C_COMPILER=$llvm/clang"
        "-DCMAKE_C_COMPILER_TARGET=$2" -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY
        -DCMAKE_{EXE,SHARED}_LINKER_FLAGS=-fuse-ld=lld "-DCMAKE_STRIP=$llvm/llvm-strip" "${@:3}")
}

# cross_apple SYSTEM CLANG_TARGET SDK ARCHITECTURES
cross_apple() {
    PATH=$work/bin:$PATH
    cross_clang "$1" "$2" "-DCMAKE_OSX_SYSROOT=$work/$3.sdk" "-DCMAKE_OSX_ARCHITECTURES=$4" \
        "-DCMAKE_INSTALL_NAME_TOOL=$llvm/llvm-install-name-tool" "-DCMAKE_PROJECT_INCLUDE=$work/rpath.cmake"
    [ "$1" = Darwin ] || kinds=static
}

# A shared library takes an NDK. Version 1 keeps CMake from looking for one, as in the NDK's own
# toolchain file.
cross_android() {
    cross_clang Android "$1" -DCMAKE_SYSTEM_VERSION=1 "-DANDROID_ABI=$2" \
        -DCMAKE_C_FLAGS=-ffreestanding \
        "-DCMAKE_SHARED_LINKER_FLAGS=-fuse-ld=lld -nostdlib -L$work/android"
    kinds=static
}

cross_emscripten() {
    PATH=$llvm:$PATH
    toolchain=("-DCMAKE_TOOLCHAIN_FILE=$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake"
        -DCMAKE_C_FLAGS_RELEASE=-O2 "$@")
    kinds=static
    runner=node
}

# Prepares this shell for a platform. Sets `toolchain` to CMake's arguments, `kinds` to the
# libraries that can be linked here, and `runner` and `lua_compiler` where there is one.
# No toolchain names the Rust target: CMake has to work it out.
# shellcheck disable=SC2034
use_toolchain() {
    kinds="static shared" runner='' lua_compiler=''
    if [ "$1" = $native ]; then
        # With this machine's own Rust, so that one build serves the native tests too.
        export CARGO_TARGET_DIR=$PWD/target
        lua_compiler=$rust/bin/x86_64-conda-linux-gnu-gcc runner=env
        toolchain=("-DCMAKE_C_COMPILER=$lua_compiler")
        return
    fi

    # Cargo locks its folder, so each platform has its own.
    export CARGO_TARGET_DIR=$work/cargo/$1 PATH=$rust/bin:$PATH
    case $1 in
    aarch64-unknown-linux-gnu) cross_linux aarch64 aarch64-linux-gnu ;;
    armv7-unknown-linux-gnueabihf) cross_linux arm arm-linux-gnueabihf ;;
    i686-unknown-linux-gnu) cross_linux i386 i686-linux-gnu ;;
    x86_64-pc-windows-gnu)
        lua_compiler=x86_64-w64-mingw32-gcc runner=wine
        toolchain=(-DCMAKE_SYSTEM_NAME=Windows "-DCMAKE_C_COMPILER=$lua_compiler")
        ;;
    x86_64-pc-windows-msvc | i686-pc-windows-msvc)
        # A DLL takes Microsoft's C runtime.
        toolchain=(-DCMAKE_SYSTEM_NAME=Windows "-DCMAKE_C_COMPILER=$llvm/clang-cl"
            "-DCMAKE_AR=$llvm/llvm-lib" "-DCMAKE_RC_COMPILER=$llvm/llvm-rc"
            "-DCMAKE_C_COMPILER_TARGET=$1" -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY)
        kinds=static
        ;;
    universal-apple-darwin) cross_apple Darwin arm64-apple-macos11 MacOSX 'arm64;x86_64' ;;
    aarch64-apple-darwin) cross_apple Darwin arm64-apple-macos11 MacOSX arm64 ;;
    aarch64-apple-ios) cross_apple iOS arm64-apple-ios12 iPhoneOS arm64 ;;
    universal-apple-ios-sim)
        cross_apple iOS arm64-apple-ios12-simulator iPhoneSimulator 'arm64;x86_64'
        ;;
    aarch64-linux-android) cross_android aarch64-none-linux-android21 arm64-v8a ;;
    armv7-linux-androideabi) cross_android armv7-none-linux-androideabi21 armeabi-v7a ;;
    x86_64-linux-android) cross_android x86_64-none-linux-android21 x86_64 ;;
    i686-linux-android) cross_android i686-none-linux-android21 x86 ;;
    wasm32-unknown-emscripten) cross_emscripten ;;
    wasm32-unknown-emscripten-pthread) cross_emscripten -DCMAKE_C_FLAGS=-pthread ;;
    *)
        echo "There is no toolchain here for $1. There is for: $native ${all_platforms[*]}" >&2
        return 1
        ;;
    esac
    [[ $1 == universal-* || $1 == *-pthread ]] || add_rust_target "$1"
    [[ " ${UNOPTIMISED:-} " != *" $1 "* ]] || export CARGO_PROFILE_RELEASE_OPT_LEVEL=0
}

# Sets `platforms` to this machine's and those named, or else to all.
choose_platforms() {
    local platform
    [ $# -gt 0 ] || set -- "${all_platforms[@]}"
    platforms=("$native")
    for platform in "$@"; do
        [ "$platform" = $native ] || platforms+=("$platform")
    done
}

# Runs a function on each of `platforms`. One build keeps one core busy, so several run at once.
for_each_platform() {
    local platform started=0 cores failures=$work/failures
    cores=$(nproc)
    : >"$failures"
    for platform in "${platforms[@]}"; do
        ((started++ < cores)) || wait -n || true
        (
            trap '[ $? = 0 ] || echo "$1 failed for $platform" >>"$failures"' EXIT
            "$1" "$platform"
        ) &
    done
    wait
    cat "$failures" >&2
    [ ! -s "$failures" ]
}
