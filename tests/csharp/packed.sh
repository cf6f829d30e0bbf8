#!/usr/bin/env bash
# Checks that the Unity package holds what `make dist` built, each in its player's folder.
# Usage, from the project's root: packed.sh ARCHIVE PLATFORM...
set -euo pipefail

while read -r platform plugin; do
    [[ " ${*:2} " == *" $platform "* ]] || continue
    # A device's library is in the framework whenever the simulator's has been built.
    if [ "$platform" = aarch64-apple-ios ] && [ ! -d build/platforms/universal-apple-ios-sim ]; then
        plugin=ios-arm64/libastar.a
    fi
    tar -xzOf "$1" "package/Plugins/$plugin" | cmp - "build/platforms/$platform/${plugin##*/}"
    echo "packed for Unity  $platform"
done <<PLUGINS
x86_64-unknown-linux-gnu   linux-x64/libastar.so
x86_64-pc-windows-gnu      win-x64/astar.dll
aarch64-pc-windows-msvc    win-arm64/astar.dll
universal-apple-darwin     osx/libastar.dylib
aarch64-linux-android      android-arm64/libastar.a
armv7-linux-androideabi    android-arm/libastar.a
x86_64-linux-android       android-x64/libastar.a
aarch64-apple-ios          ios/astar.xcframework/ios-arm64/libastar.a
universal-apple-ios-sim    ios/astar.xcframework/ios-arm64_x86_64-simulator/libastar.a
wasm32-unknown-emscripten  browser-wasm/libastar.a
PLUGINS
