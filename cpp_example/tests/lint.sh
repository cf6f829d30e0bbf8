#!/usr/bin/env bash
# Checks the C and C++ for layout, and for warnings from both GCC and clang. Run from the root.
set -euo pipefail

mapfile -t files < <(git ls-files 'include/*.hpp' 'cpp_example/*'.{c,h,cpp,hpp})
clang-format --style=file:cpp_example/.clang-format --dry-run --Werror "${files[@]}"

pages=build/cpp-lint
for page in recipes{,-tactics,-worlds} cocos2d-x crowds; do
    cmake -DPAGE="docs/$page.md" -DOUTPUT="$pages/$page.inc" -P cpp_example/tests/extract_code.cmake
done

flags=(-fsyntax-only -Wall -Wextra -Wshadow -Wconversion -pedantic -Werror
    -Iinclude -Icpp_example -Icpp_example/tests/stand_ins -I"$pages")
for compiler in gcc clang; do
    "$compiler" "${flags[@]}" -std=c99 -Wstrict-prototypes -x c cpp_example/minimal.c "$pages/crowds.inc"
    "$compiler" "${flags[@]}" -std=c++98 -x c++ cpp_example/{minimal.c,tests/{navigator,walkers,zigzag}_test.cpp}
    for standard in c++11 c++20; do
        "$compiler" "${flags[@]}" -std="$standard" -fno-exceptions -fno-rtti \
            cpp_example/tests/{wrapper{,_crowd,_worlds},hex,recipes{,_tactics,_worlds},crowds,guide}_test.cpp
    done
    "$compiler" "${flags[@]}" -std=c++17 cpp_example/{app,picture,scenes,tmx}/*.cpp \
        cpp_example/tests/{{reader,example,level,tiled}_test,fuzz_reader}.cpp
done
