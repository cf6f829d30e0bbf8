# shellcheck shell=bash
# What the install, platform and ABI tests ask of a binary.

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# declared_functions HEADER
declared_functions() {
    cc -E -P "$1" | grep -oE '\bastar_[a-z0-9_]+\(' | tr -d '(' | sort -u
}

# expect_only_exports LIBRARY, with the names that it exports on standard input
expect_only_exports() {
    diff <(declared_functions include/astar.h) <(sort) ||
        fail "$1 must export the functions of astar.h (<) and nothing else (>)"
}

# expect_every_function_called HEADER PROGRAM, for a program linked to the shared library
expect_every_function_called() {
    diff <(declared_functions "$1") <(nm -Duj "$2" | grep ^astar_ | sort) ||
        fail "$2 must call every function of $1"
}

# expect_shippable_elf LIBRARY
expect_shippable_elf() {
    nm -Dj --defined-only "$1" | expect_only_exports "$1"
    [[ $(readelf -d "$1") == *"soname: [libastar.so]"* ]] || fail "$1 lacks its SONAME"
}

# quietly COMMAND...: shows the command's output only if it fails
quietly() {
    local output
    output=$("$@" 2>&1) || fail "$*"$'\n'"$output"
}

# expect_golden_hash LABEL COMMAND...: the hash is $HASH, or else the committed one
expect_golden_hash() {
    local hash expected=${HASH:-$(cat tests/platforms/golden.hash)}
    hash=$("${@:2}" | tr -d '\r') || fail "$1: the golden game did not finish"
    [ "$hash" = "$expected" ] || fail "$1: the hash is $hash and not $expected"
    echo "$hash  $1"
}

# expect_old_glibc LIBRARY
expect_old_glibc() {
    local newest
    newest=$({ echo GLIBC_2.17 && readelf -V "$1" | grep -o 'GLIBC_[0-9.]*'; } | sort -V | tail -n 1)
    [ "$newest" = GLIBC_2.17 ] || fail "$1 needs $newest"
}
