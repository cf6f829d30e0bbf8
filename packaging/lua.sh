#!/usr/bin/env bash
# Builds the Lua module into dist/ from a platform's C archive there, and prints its path.
# Usage: lua.sh PLATFORM C_COMPILER, for Linux or MinGW
set -euo pipefail
cd "$(dirname "$0")/.."
source packaging/names.sh
make/need.sh pkg-config liblua5.1-0-dev liblua5.4-dev

platform=$1 compiler=$2
work=$PWD/build/cross/lua-$platform
prefix=$(unpack "$(archive_of "$platform")" "$work")
out=$work/astar-lua-$version-$platform
if ! read -ra libraries < <(sed -n 's/^Libs.private: //p' "$prefix/lib/pkgconfig/astar.pc"); then
    echo "The archive for $platform lacks the shared library's astar.pc." >&2
    exit 1
fi

# Prints a .def file of the module's symbols that match a pattern.
list_symbols() {
    echo EXPORTS
    "${compiler%gcc}nm" -gj "${objects[@]}" | grep -xE "$1" | sort -u
}

for lua in 5.1 5.4; do
    mkdir -p "$out/$lua" "$work/$lua"
    # Debian's luaconf.h takes one file from the folder of this machine's own headers.
    (cd "$work/$lua" && "$compiler" -std=c99 -O2 -fPIC -c "$prefix"/share/astar/lua/src/*.c \
        "-I$prefix/include" "-I/usr/include/lua$lua" -idirafter "/usr/include/$(cc -dumpmachine)")
    objects=("$work/$lua"/*.o)
    if [[ $platform == *windows* ]]; then
        # A DLL has to name the one that it takes Lua from. LuaJIT's, and so LÖVE's, is lua51.dll.
        list_symbols 'luaL?_.*' >"$work/imports.def"
        "${compiler%gcc}dlltool" -d "$work/imports.def" -D "lua${lua/./}.dll" -l "$work/lua.a"
        list_symbols 'luaopen_.*' >"$work/exports.def"
        link=(-o "$out/$lua/astar.dll" -static "$work/exports.def" "$work/lua.a")
    else
        link=(-o "$out/$lua/astar.so" "-Wl,--version-script=bindings/lua/exports.map")
    fi
    "$compiler" -shared -s -Wl,--gc-sections "${objects[@]}" "$prefix/lib/libastar.a" \
        "${link[@]}" "${libraries[@]}"
done

cp -R LICENSE bindings/lua/types "$out"
pack "$out" "$(archive_of "$platform" astar-lua)"
