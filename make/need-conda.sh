#!/usr/bin/env bash
# Installs conda-forge packages into a folder of the user's cache, once, and prints that folder.
# Usage: need-conda.sh NAME PACKAGE...
set -euo pipefail

prefix=${XDG_CACHE_HOME:-$HOME/.cache}/astar/$1
shift
# Targets run side by side, and two may ask for one folder. macOS has no flock.
mkdir -p "${prefix%/*}"
exec 9>"$prefix.lock"
[ "$(uname)" != Linux ] || flock 9

if [ "$(cat "$prefix/.packages" 2>/dev/null)" != "$*" ]; then
    if ! command -v micromamba >/dev/null; then
        echo "This step takes $* from conda-forge: install micromamba, then try again." >&2
        exit 1
    fi
    echo "Installing $* from conda-forge into $prefix" >&2
    rm -rf "$prefix"
    micromamba create --quiet --yes --prefix "$prefix" --override-channels -c conda-forge "$@" >&2
    echo "$*" >"$prefix/.packages"
fi
echo "$prefix"
