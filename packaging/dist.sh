#!/usr/bin/env bash
# Builds a release into dist/: this machine's platform and those named, or else all that it can.
# Usage: dist.sh [PLATFORM...]
set -euo pipefail
cd "$(dirname "$0")/.."

host=$(rustc --print host-tuple)
if [ "$host" != x86_64-unknown-linux-gnu ] || ! hash apt-get micromamba 2>/dev/null; then
    echo "Other platforms take x86-64 Debian and micromamba, so only $host is built here." >&2
    [ $# = 0 ] || [ "$*" = "$host" ] || exit 1
    packaging/archive.sh "$host"
    [[ $host != *-linux-* ]] || packaging/lua.sh "$host" cc
    exec packaging/finish.sh
fi

source packaging/toolchains.sh

build() {
    local log=$work/$1.log
    use_toolchain "$1"
    KINDS=$kinds packaging/archive.sh "$1" "${toolchain[@]}" 2>"$log" || {
        cat "$log" >&2
        return 1
    }
    [ -z "$lua_compiler" ] || packaging/lua.sh "$1" "$lua_compiler"
}

make/need.sh pkg-config liblua5.1-0-dev liblua5.4-dev
choose_platforms "$@"
for_each_platform build
packaging/finish.sh
