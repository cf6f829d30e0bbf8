#!/usr/bin/env bash
# Installs those of the named Debian packages that are missing, or prints the command that would.
set -euo pipefail

missing=()
for package in "$@"; do
    command -v "$package" >/dev/null && continue
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] && continue
    missing+=("$package")
done
[ ${#missing[@]} -gt 0 ] || exit 0

if ! command -v apt-get >/dev/null; then
    echo "This step needs your system's equivalent of these Debian packages: ${missing[*]}" >&2
    exit 0
fi

as_root=(env DEBIAN_FRONTEND=noninteractive)
if [ "$(id -u)" != 0 ]; then
    if ! sudo -n true 2>/dev/null; then
        echo "Packages are missing. Install them, then try again:" >&2
        echo "    sudo apt-get update && sudo apt-get install ${missing[*]}" >&2
        exit 1
    fi
    as_root=(sudo "${as_root[@]}")
fi

# Targets run side by side, and apt-get update gives up at once where another holds its lock.
exec 9<"$(command -v apt-get)"
flock 9

echo "Installing ${missing[*]}" >&2
apt=("${as_root[@]}" apt-get -qq -o DPkg::Lock::Timeout=600)
"${apt[@]}" update >&2
"${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null
