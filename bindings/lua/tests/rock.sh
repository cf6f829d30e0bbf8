#!/usr/bin/env bash
# Installs the rock as docs/lua.md says, then runs that page's first path in an empty folder.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
block() {
    sed '1,/^## A first path/d' docs/lua.md |
        awk -v fence="\`\`\`$1" '$0 == fence && !seen++ { on = 1; next } /^```/ { on = 0 } on'
}
block lua >"$work/first.lua"
block text >"$work/expected"

luarocks lint ./*.rockspec
for version in 5.1 5.4; do
    rocks=(luarocks --lua-version "$version" --tree "$work/rocks")
    "${rocks[@]}" make
    module=$work/rocks/lib/lua/$version/astar.so
    diff <(nm -D --defined-only --just-symbols "$module") \
        <(printf 'luaopen_astar%s\n' '' _compat_astar _compat_xxastar)
    if readelf -d "$module" | grep libastar; then
        echo "The rock must hold the library, not load it." >&2
        exit 1
    fi
    (
        cd "$work"
        eval "$("${rocks[@]}" path)"
        "lua$version" first.lua | diff expected -
        # Each drop-in loads by itself, with no `require "astar"` before it.
        "lua$version" -e 'require "astar.compat.xxastar"; assert(XXAStar.getPath)'
        "lua$version" -e 'assert(require("astar.compat.astar").searchPath)'
    )
done
