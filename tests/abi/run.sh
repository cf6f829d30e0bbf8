#!/usr/bin/env bash
# Holds astar.h, and the library in target/release, to the ABI of the last release.
# With --record, today's header then becomes the baseline.
set -euo pipefail
cd "$(dirname "$0")/../.."
source tests/platforms/checks.sh

baseline=tests/abi/released.abi
work=build/abi
mkdir -p $work

# Prints a C variable for each constant of a header, with the value in its name.
constants() {
    {
        echo '#include <stdio.h>'
        echo 'int main(void) {'
        cc -E -dM "$1" | awk '$2 ~ /^ASTAR_/ && $2 !~ /^ASTAR_VERSION_/ && NF > 2 { print $2 }' | sort |
            sed 's/.*/printf("char &_is_0x%llx;\\n", (unsigned long long)(&));/'
        echo '}'
    } | cc -include "$1" -x c - -o $work/constants
    $work/constants
}

# describe HEADER OUTPUT
# The library's own debug information is full of private Rust types. The header is generated from
# the same exports, so describe a pointer to each of its functions: there the handles are opaque.
describe() {
    {
        declared_functions "$1" | sed 's/.*/__typeof__(&) *&_type;/'
        constants "$1"
    } | cc -g -shared -nostdlib -include "$1" -x c - -o $work/header.so
    abidw --no-corpus-path --no-comp-dir-path --no-show-locs --no-elf-needed --no-architecture \
        --type-id-style hash --out-file "$2" $work/header.so
}

# A struct that starts with struct_size may gain members at its end, so this prints a header without
# them. abidiff's own suppression of such members also hides a changed one.
without_appended_members() {
    awk '
        FNR == NR {
            split($0, quoted, "\047")
            if (/<class-decl/) type = quoted[2]
            if (/<data-member/) released[type]++
            next
        }
        /^typedef struct .* \{/ { type = $3; members = 0; may_grow = 0 }
        /^\}/ { may_grow = 0 }
        /^ +[A-Za-z].*;$/ {
            if (++members == 1 && / struct_size;/ && type in released) may_grow = 1
            if (may_grow && members > released[type]) next
        }
        { print }' $baseline "$1"
}

# compare HEADER
compare() {
    without_appended_members "$1" >$work/today.h
    describe $work/today.h $work/today.abi
    abidiff --no-added-syms --harmless $baseline $work/today.abi
}

# try accepted|refused SED_SCRIPT: abidiff passes whatever it cannot see, so show that it sees.
try() {
    local verdict=accepted
    sed "$2" include/astar.h >$work/changed.h
    ! cmp -s include/astar.h $work/changed.h || fail "$2 changes nothing"
    cc -fsyntax-only $work/changed.h
    compare $work/changed.h >$work/report || verdict=refused
    [ $verdict = "$1" ] || fail "abidiff $verdict $2"$'\n'"$(cat $work/report)"
}

expect_shippable_elf target/release/libastar.so
compare include/astar.h >$work/report ||
    fail "a program that was built for the last release would break:"$'\n'"$(cat $work/report)"

append='s/^} AstarOptions;/    uint64_t later;\n&/'
narrow='s/uint64_t max_cost;/uint32_t max_cost;/'
try accepted "$append"
try refused "$narrow"
try refused "$append; $narrow"
try refused 's/uint64_t max_cost;/uint64_t sooner;\n    &/'
try refused 's/^} AstarZone;/    uint64_t later;\n&/'
try refused 's/^#define ASTAR_CLOSEST .*/#define ASTAR_CLOSEST 64/'
try refused 's/^uint32_t astar_version(void);/uint64_t astar_version(void);/'
try refused '/^uint32_t astar_version(void);/d'

[ "${1:-}" != --record ] || describe include/astar.h $baseline
echo "The ABI of the last release holds."
