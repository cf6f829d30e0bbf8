#!/usr/bin/env bash
# Unpacks the Unity package in an empty folder, checks it, and runs the manual's program.
# Usage, from the project's root: unpack.sh mono|dotnet ARCHIVE
set -euo pipefail

runtime=$1
tests=$PWD/tests/csharp
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
tar -xzf "$2" -C "$folder"
program=$(awk '/^```/ && inside { exit } /^using / { inside = 1 } inside' docs/unity.md)
expected=$(sed -n 's|.*// prints: ||p' <<<"$program")

fail() {
    echo "$1" >&2
    exit 1
}

# Usage: check_metas PACKAGE_FOLDER
check_metas() {
    local path guids
    while read -r path; do
        case $path in
        *.meta) [ -e "${path%.meta}" ] || fail "$path belongs to no file." ;;
        *) grep -Eqsx 'guid: [0-9a-f]{32}' "$path.meta" ||
            fail "$path has no .meta: run bindings/unity/Tools~/write-metas.sh bindings/unity" ;;
        esac
    done < <(find "$1" -mindepth 1 \( -path '*.xcframework/*' -o -name '*~' ! -name 'Samples~' \) -prune \
        -o ! -name '*~' -print)
    guids=$(grep -rh --include='*.meta' '^guid:' "$1" | sort | uniq -d)
    [ -z "$guids" ] || fail "Two files in $1 have the same $guids"
}

# The host is built in a folder with no native library, where .NET might otherwise find one.
check_godot_loading() {
    dotnet new console --output ../host --no-update-check >/dev/null
    cp "$tests/Godot/Host.cs" ../host/Program.cs
    "${build[@]}" ../host
    [ "$(dotnet ../host/bin/Debug/*/host.dll "$PWD"/bin/Debug/*/game.dll)" = "$expected" ] ||
        fail "The manual's program does not run when it is loaded from memory, as Godot does."
}

check_other_platform() {
    local for_mac=("${build[@]}" -r osx-arm64 --no-self-contained -p:UseAppHost=false)
    rm -rf ../package/Plugins/osx*
    ! "${for_mac[@]}" >log || fail "A build for macOS succeeded without its library."
    grep -q "no native library in Plugins/osx-arm64" log || fail "$(cat log)"
    "${for_mac[@]}" -p:AstarCopyLibrary=false
    mkdir ../package/Plugins/osx
    echo placeholder >../package/Plugins/osx/libastar.dylib
    "${for_mac[@]}"
    cmp ../package/Plugins/osx/libastar.dylib bin/Debug/*/osx-arm64/libastar.dylib
}

check_metas bindings/unity
check_metas "$folder/package"

cd "$folder"
unset LD_LIBRARY_PATH DYLD_LIBRARY_PATH
if [ "$runtime" = mono ]; then
    mkdir game && cd game
    echo "$program" >Program.cs
    mcs -langversion:7.2 -unsafe -warnaserror Program.cs ../package/Runtime/*/*.cs
    machine=$(uname -sm | sed 's/Linux /linux-/; s/Darwin /osx-/; s/x86_64/x64/; s/aarch64/arm64/')
    cp ../package/Plugins/"$machine"/libastar.* .
    actual=$(mono Program.exe)
else
    echo '<configuration><packageSources><clear/></packageSources></configuration>' >nuget.config
    dotnet new console --output game --no-update-check >/dev/null
    cd game
    dotnet add reference ../package/DotNet~/Astar.Runtime.csproj >/dev/null
    echo "$program" >Program.cs
    build=(dotnet build --disable-build-servers -warnaserror --verbosity quiet)
    "${build[@]}"
    actual=$(dotnet run --no-build)
    check_godot_loading
    check_other_platform
fi

[ "$actual" = "$expected" ] || fail "The manual's program printed '$actual', not '$expected'."
echo "The unpacked package runs under $runtime: $actual"
