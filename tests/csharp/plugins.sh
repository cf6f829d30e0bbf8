#!/usr/bin/env bash
# Packs placeholder libraries, and checks which ones each Unity player gets and how it finds them.
# Usage, from the project's root: plugins.sh
set -euo pipefail

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
package=$folder/package
host=$(rustc --print host-tuple)

# Usage: pack TARGET/FILE...
pack() {
    local library archive
    for library in "$@"; do
        mkdir -p "$folder/built/${library%/*}"
        echo "$library" >"$folder/built/$library"
    done
    archive=$(bindings/unity/Tools~/pack.sh "$folder/built/$host" "$folder/built" "$folder" \
        2>"$folder/log") || return 1
    rm -rf "$package"
    tar -xzf "$archive" -C "$folder"
}

# Prints the origin and the enabled platforms of each plug-in whose folder starts with $1.
plugins() {
    local meta file
    for meta in "$package"/Plugins/"$1"*/*.meta; do
        file=${meta%.meta}
        printf '%s' "$(if [ -d "$file" ]; then basename "$file"; else cat "$file"; fi)"
        awk '/first:/ { getline; platform = $2 }
             /enabled:/ { enabled = $2; if (enabled) printf " %s", platform }
             / (CPU|OS):/ && enabled { printf "/%s", $2 }
             /Is16KbAligned: true/ && enabled { printf "/16KB" }
             /defineConstraints:/ { getline; printf " if %s", $2 }
             END { print "" }' "$meta"
    done
}

# Prints the library that the C# code imports from under Unity's scripting symbols.
imported() {
    mcs -langversion:7.2 -unsafe -t:library -define:"$1" -out:"$folder/Player.dll" \
        "$package"/Runtime/*/*.cs
    monodis --moduleref "$folder/Player.dll" | sed -n 's/^[0-9]*: //p'
}

expect() {
    diff -u <(echo "$1") <(echo "$2")
}

if pack; then
    echo "A package with no library was not refused." >&2
    exit 1
fi
grep -q "No library that Unity can load" "$folder/log"

pack x86_64-unknown-linux-gnu/libastar.{so,a} x86_64-pc-windows-gnu/{astar.dll,libastar.a} \
    aarch64-apple-darwin/libastar.dylib i686-unknown-linux-gnu/libastar.so \
    {aarch64-apple-ios,aarch64-linux-android,wasm32-unknown-emscripten}/libastar.a
expect "aarch64-linux-android/libastar.a Android/ARM64/16KB
wasm32-unknown-emscripten/libastar.a WebGL/AnyCPU
aarch64-apple-ios/libastar.a iOS/ARM64
x86_64-unknown-linux-gnu/libastar.so Editor/x86_64/Linux Linux64/x86_64
aarch64-apple-darwin/libastar.dylib Editor/ARM64/OSX OSXUniversal/ARM64
x86_64-pc-windows-gnu/astar.dll Editor/x86_64/Windows Win64/x86_64" "$(plugins '')"
for player in UNITY_IOS UNITY_TVOS UNITY_WEBGL UNITY_ANDROID; do
    expect __Internal "$(imported $player)"
    expect astar "$(imported $player,UNITY_EDITOR)"
done
expect astar "$(imported UNITY_STANDALONE)"
guid=$(grep guid "$package/Plugins/win-x64/astar.dll.meta")

pack aarch64-linux-android/libastar.so x86_64-pc-windows-msvc/astar.dll
expect "aarch64-linux-android/libastar.so Android/ARM64/16KB" "$(plugins android)"
expect astar "$(imported UNITY_ANDROID)"
expect "x86_64-pc-windows-msvc/astar.dll Editor/x86_64/Windows Win64/x86_64" "$(plugins win)"
expect "$guid" "$(grep guid "$package/Plugins/win-x64/astar.dll.meta")"

pack aarch64-pc-windows-msvc/astar.dll x86_64-linux-android/libastar.so
expect "aarch64-pc-windows-msvc/astar.dll if UNITY_2023_1_OR_NEWER Editor/ARM64/Windows Win64/ARM64" \
    "$(plugins win-arm64)"
expect "x86_64-linux-android/libastar.so if '!UNITY_6000_5_OR_NEWER' Android/X86_64/16KB" \
    "$(plugins android-x64)"

pack universal-apple-darwin/libastar.dylib x86_64-apple-darwin/libastar.dylib \
    universal-apple-ios-sim/libastar.a
expect "universal-apple-darwin/libastar.dylib Editor/AnyCPU/OSX OSXUniversal/AnyCPU" "$(plugins osx)"
expect "astar.xcframework iOS/AnyCPU" "$(plugins ios)"
expect "" "$(find "$package"/Plugins/ios/astar.xcframework -name '*.meta')"
expect "aarch64-apple-ios/libastar.a ios None arm64
universal-apple-ios-sim/libastar.a ios simulator arm64 x86_64" "$(
    cd "$package"/Plugins/ios/astar.xcframework && python3 -c '
import plistlib
for one in plistlib.load(open("Info.plist", "rb"))["AvailableLibraries"]:
    origin = open(one["LibraryIdentifier"] + "/" + one["LibraryPath"]).read().strip()
    print(origin, one["SupportedPlatform"], one.get("SupportedPlatformVariant"),
          *one["SupportedArchitectures"])'
)"
echo "Each Unity player gets its own library."
