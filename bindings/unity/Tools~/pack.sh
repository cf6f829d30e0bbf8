#!/usr/bin/env bash
# Packs the Unity package with every built library that Unity can load, and prints the archive.
# Usage: pack.sh NATIVE_FOLDER PLATFORMS_FOLDER OUTPUT_FOLDER
# NATIVE_FOLDER has this machine's library; PLATFORMS_FOLDER may have a folder for each platform.
set -euo pipefail

native=$1 platforms=$2 output=$3
tools=$(cd "$(dirname "$0")" && pwd)
root=$tools/../../..
host=$(rustc --print host-tuple)

# Each plug-in comes from the first of its rows that has been built. The folders have .NET's names.
plugins='
linux-x64      x86_64-unknown-linux-gnu   libastar.so     Standalone  Linux64       x86_64  Linux
win-x64        x86_64-pc-windows-msvc     astar.dll       Standalone  Win64         x86_64  Windows
win-x64        x86_64-pc-windows-gnu      astar.dll       Standalone  Win64         x86_64  Windows
win-arm64      aarch64-pc-windows-msvc    astar.dll       Standalone  Win64         ARM64   Windows
win-x86        i686-pc-windows-msvc       astar.dll       Standalone  Win           x86
osx            universal-apple-darwin     libastar.dylib  Standalone  OSXUniversal  AnyCPU  OSX
osx-arm64      aarch64-apple-darwin       libastar.dylib  Standalone  OSXUniversal  ARM64   OSX
osx-x64        x86_64-apple-darwin        libastar.dylib  Standalone  OSXUniversal  x86_64  OSX
android-arm64  aarch64-linux-android      ANDROID_FILE    Android     Android       ARM64
android-arm    armv7-linux-androideabi    ANDROID_FILE    Android     Android       ARMv7
android-x64    x86_64-linux-android       ANDROID_FILE    Android     Android       X86_64
ios-arm64      aarch64-apple-ios          libastar.a      iPhone      iOS           ARM64
tvos-arm64     aarch64-apple-tvos         libastar.a      tvOS        tvOS          ARM64
browser-wasm   wasm32-unknown-emscripten  libastar.a      WebGL       WebGL         AnyCPU
'
# Most versions of Unity know one CPU for Linux, so this is only for .NET on such a machine.
if [ "$host" = aarch64-unknown-linux-gnu ]; then
    plugins+="linux-arm64 $host libastar.so Standalone Linux64 ARM64"
fi

# One DllImport name serves all of Android's CPUs, so they are all shared or all static.
android_file=libastar.a
if compgen -G "$platforms/*-android*/libastar.so" >/dev/null; then
    android_file=libastar.so
fi

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
package=$stage/package
cp -R "$tools/.." "$package"
rm -rf "$package/Tools~" "$package/DotNet~/bin" "$package/DotNet~/obj"
cp "$root/LICENSE" "$package/LICENSE.md"

# Usage: platform_entry GROUP PLATFORM ENABLED SETTING...
platform_entry() {
    printf '  - first:\n      %s: %s\n    second:\n      enabled: %s\n' "$1" "$2" "$3"
    shift 3
    if [ $# = 0 ]; then
        echo "      settings: {}"
    else
        echo "      settings:"
        printf '        %s\n' "$@"
    fi
}

# Usage: plugin_settings GROUP PLAYER CPU EDITOR_OS
plugin_settings() {
    local settings=("CPU: $3")
    echo "  serializedVersion: 2"
    # A version of Unity that lacks a CPU must not take its library for another CPU's.
    case $2/$3 in
    Win64/ARM64) printf "  defineConstraints:\n  - UNITY_2023_1_OR_NEWER\n" ;;
    Android/X86_64) printf "  defineConstraints:\n  - '!UNITY_6000_5_OR_NEWER'\n" ;;
    esac
    # Unity warns of a library that is not marked so. Both of our builds link with such pages.
    [ "$2" != Android ] || settings+=("Is16KbAligned: true")
    echo "  platformData:"
    platform_entry Any "" 0
    if [ -n "$4" ]; then
        platform_entry Editor Editor 1 "CPU: $3" "DefaultValueInitialized: true" "OS: $4"
    else
        platform_entry Editor Editor 0 "DefaultValueInitialized: true"
    fi
    platform_entry "$1" "$2" 1 "${settings[@]}"
}

# Usage: framework_slice FOLDER CPUS MORE_KEYS
framework_slice() {
    echo "<dict><key>LibraryIdentifier</key><string>$1</string>"
    echo "<key>LibraryPath</key><string>libastar.a</string>"
    echo "<key>SupportedArchitectures</key><array>$2</array>"
    echo "<key>SupportedPlatform</key><string>ios</string>$3</dict>"
}

# A device and the simulator share a CPU, so no one .a can serve both. Xcode picks from a framework.
# Usage: write_framework FRAMEWORK DEVICE_LIBRARY
write_framework() {
    local arm="<string>arm64</string>"
    mkdir -p "$1"/ios-arm64{,_x86_64-simulator}
    cp "$2" "$1/ios-arm64"
    cp "$simulator" "$1/ios-arm64_x86_64-simulator"
    cat >"$1/Info.plist" <<PLIST
<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0"><dict>
<key>AvailableLibraries</key><array>
$(framework_slice ios-arm64 "$arm" "")
$(framework_slice ios-arm64_x86_64-simulator "$arm<string>x86_64</string>" \
        "<key>SupportedPlatformVariant</key><string>simulator</string>")
</array>
<key>CFBundlePackageType</key><string>XFWK</string>
<key>XCFrameworkFormatVersion</key><string>1.0</string>
</dict></plist>
PLIST
}

simulator=$platforms/universal-apple-ios-sim/libastar.a
while read -r folder target file group player cpu editor_os; do
    library=$platforms/$target/$file
    [ "$target" != "$host" ] || library=$native/$file
    plugin=$package/Plugins/$folder/$file
    if [ ! -f "$library" ] || [ -e "$plugin" ]; then
        continue
    elif [[ $folder == osx-* && -d $package/Plugins/osx ]]; then
        # Unity refuses two libraries of one name for the same player.
        continue
    fi
    echo "Packing $library" >&2
    if [ -n "$(find "$root/src" -name '*.rs' -newer "$library")" ]; then
        echo "Warning: it is older than the source, and may find other paths than the rest." >&2
    fi
    if [ "$player" = iOS ] && [ -f "$simulator" ]; then
        plugin=$package/Plugins/ios/astar.xcframework cpu=AnyCPU
        write_framework "$plugin" "$library"
    else
        mkdir -p "$package/Plugins/$folder"
        cp "$library" "$plugin"
    fi
    "$tools/write-metas.sh" "$package"
    plugin_settings "$group" "$player" "$cpu" "$editor_os" >>"$plugin.meta"
done <<<"${plugins//ANDROID_FILE/$android_file}"

if [ ! -d "$package/Plugins" ]; then
    echo "No library that Unity can load is in $native or $platforms." >&2
    exit 1
fi

if compgen -G "$package/Plugins/android-*/libastar.a" >/dev/null; then
    api=Runtime/Native/AstarApi.cs
    echo "#define ASTAR_STATIC_ANDROID" | cat - "$tools/../$api" >"$package/$api"
fi

version=$(sed -n 's/^  "version": "\(.*\)",.*/\1/p' "$package/package.json")
archive=$output/com.astar.pathfinding-$version.tgz
mkdir -p "$output"
# macOS's tar would add a ._ file beside each one.
COPYFILE_DISABLE=1 tar -czf "$archive" -C "$stage" package
echo "$archive"
