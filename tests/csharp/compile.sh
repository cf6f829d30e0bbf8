#!/usr/bin/env bash
# Compiles the package, its samples, the manual's examples and the tests into a folder, with
# warnings as errors.
# Usage, from the project's root: compile.sh mono|dotnet FOLDER
set -euo pipefail

runtime=$1 out=$2
package=bindings/unity
mkdir -p "$out"

# Mono stands for the oldest Unity with its old input system, and .NET for a later one with the new.
if [ "$runtime" = mono ]; then
    compiler=(mcs -langversion:7.2 -warn:4 -debug -define:ENABLE_LEGACY_INPUT_MANAGER)
else
    compiler=(dotnet "$DOTNET_ROOT"/sdk/*/Roslyn/bincore/csc.dll -nologo -langversion:9 -warn:9999
        -define:UNITY_2022_2_OR_NEWER
        -r:"$(echo "$DOTNET_ROOT"/packs/NETStandard.Library.Ref/*/ref/*/netstandard.dll)")
    echo '{"runtimeOptions":{"framework":{"name":"Microsoft.NETCore.App","version":"8.0.0"}}}' \
        >"$out/Tests.runtimeconfig.json"
fi

compile() {
    local assembly=$1
    shift
    "${compiler[@]}" -warnaserror -optimize -unsafe -out:"$out/$assembly" "$@"
}

sources=("$package"/Runtime/*/*.cs)
unity=(-define:UNITY_2021_3_OR_NEWER -r:"$out/UnityEngine.dll")

compile WithoutUnity.dll -t:library "${sources[@]}"
compile UnityEngine.dll -t:library tests/csharp/StandIns/*.cs
compile Astar.Runtime.dll -t:library -doc:"$out/Astar.Runtime.xml" "${unity[@]}" "${sources[@]}"
# The manual's block that starts with its own using lines is a program, which unpack.sh runs.
{
    printf 'using %s;\n' System System.Collections UnityEngine \
        UnityEngine.Tilemaps Astar Astar.Native Unity.Burst Unity.Collections \
        Unity.Collections.LowLevel.Unsafe Unity.Jobs
    awk '/^```$|^using / { inside = 0 } inside; /^```csharp/ { inside = 1 }' docs/unity.md
} >"$out/Manual.cs"
awk '/^```$/ { inside = 0 } inside; /^```csharp/ { inside = 1 }' "$package/README.md" >"$out/Readme.cs"
compile Tests.exe "${unity[@]}" -r:"$out/Astar.Runtime.dll" tests/csharp/*.cs \
    "$package"/Samples~/*/*.cs "$out/Manual.cs" "$out/Readme.cs"
