# Finds Rust's tools, and asks rustc what a target needs.

# Sets ASTAR_CARGO and ASTAR_RUSTC in the cache.
function(astar_find_rust)
    # An IDE started from the desktop often lacks rustup's folder in its PATH.
    find_program(ASTAR_CARGO cargo NO_CMAKE_FIND_ROOT_PATH
        PATHS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin")
    get_filename_component(beside_cargo "${ASTAR_CARGO}" DIRECTORY)
    find_program(ASTAR_RUSTC rustc NO_CMAKE_FIND_ROOT_PATH HINTS "${beside_cargo}")
    mark_as_advanced(ASTAR_CARGO ASTAR_RUSTC)
    if(NOT ASTAR_CARGO OR NOT ASTAR_RUSTC)
        message(FATAL_ERROR "astar is built with Rust, but cargo and rustc were not found. "
                            "Install Rust (https://rustup.rs), or set ASTAR_CARGO to cargo's path.")
    endif()
endfunction()

# Sets `result` to the system libraries that a static link needs, which vary with Rust's version.
# Building an empty crate to learn them also shows that each target is installed.
function(astar_native_libraries result rust_targets)
    file(WRITE "${PROJECT_BINARY_DIR}/probe/empty.rs" "")
    foreach(target IN LISTS rust_targets)
        execute_process(
            COMMAND "${ASTAR_RUSTC}" --target ${target} --crate-type staticlib --color never
                    --print native-static-libs -o "${PROJECT_BINARY_DIR}/probe/empty.a"
                    "${PROJECT_BINARY_DIR}/probe/empty.rs"
            WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
            RESULT_VARIABLE failed ERROR_VARIABLE report)
        if(report MATCHES "E0463")
            message(FATAL_ERROR "astar needs the Rust target ${target}, which is not installed:\n"
                                "  rustup target add ${target}\n")
        elseif(failed)
            message(FATAL_ERROR "rustc cannot build for the target ${target}:\n${report}")
        endif()
    endforeach()
    file(REMOVE_RECURSE "${PROJECT_BINARY_DIR}/probe")
    astar_parse_native_libraries(libraries "${report}")
    set(${result} "${libraries}" PARENT_SCOPE)
endfunction()

function(astar_parse_native_libraries result report)
    string(REGEX MATCH "native-static-libs:([^\r\n]*)" line "${report}")
    string(REGEX MATCHALL "[^ ]+" libraries "${CMAKE_MATCH_1}")
    # The C runtime and the unwinder are the game's choice (-static, /MT, its NDK), and its
    # compiler adds them.
    list(FILTER libraries EXCLUDE
         REGEX "^(-l(c|System|gcc.*|unwind|msvcrt|mingw.*)|/defaultlib:.*)$")
    list(REMOVE_DUPLICATES libraries)
    if(CMAKE_SYSTEM_NAME STREQUAL "Emscripten" AND NOT ASTAR_WASM_THREADS)
        # Rust catches panics with WebAssembly's own exceptions.
        list(APPEND libraries -fwasm-exceptions)
    elseif(CMAKE_SYSTEM_NAME STREQUAL "Emscripten")
        list(APPEND libraries -pthread)
    endif()
    set(${result} "${libraries}" PARENT_SCOPE)
endfunction()

# Sets `result` to the command of an objcopy for the target's objects. Rust's own reads any format.
function(astar_find_objcopy result)
    set(command "${ASTAR_OBJCOPY}")
    if(NOT command)
        astar_rust_folder(sysroot sysroot)
        astar_rust_folder(host_libraries target-libdir)
        get_filename_component(program "${host_libraries}/../bin/rust-objcopy" ABSOLUTE)
        if(CMAKE_HOST_WIN32)
            set(command "${program}.exe")
        else()
            # It needs the toolchain's LLVM, which only rustup's own proxies put on the loader's path.
            set(command "${CMAKE_COMMAND}" -E env "LD_LIBRARY_PATH=${sysroot}/lib"
                "DYLD_FALLBACK_LIBRARY_PATH=${sysroot}/lib" "${program}")
        endif()
    endif()
    execute_process(COMMAND ${command} --version
        RESULT_VARIABLE failed OUTPUT_QUIET ERROR_VARIABLE report)

    # A distribution's Rust may come without one. GNU's serves for ELF, but drops the index of a
    # WebAssembly archive.
    if(failed AND NOT ASTAR_OBJCOPY AND CMAKE_OBJCOPY AND CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF"
       AND NOT CMAKE_SYSTEM_NAME STREQUAL "Emscripten")
        message(STATUS "astar: rust-objcopy does not start, so ${CMAKE_OBJCOPY} takes its place")
        set(command "${CMAKE_OBJCOPY}")
    elseif(failed)
        list(GET command -1 program)
        message(FATAL_ERROR "astar needs an objcopy, and this one does not start:\n"
                            "  ${program}: ${failed} ${report}\n"
                            "  Install Rust with rustup, or set ASTAR_OBJCOPY to a recent llvm-objcopy.\n")
    endif()
    set(${result} "${command}" PARENT_SCOPE)
endfunction()

# Sets `result` to what `rustc --print name` gives.
function(astar_rust_folder result name)
    execute_process(COMMAND "${ASTAR_RUSTC}" --print ${name}
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        OUTPUT_VARIABLE folder OUTPUT_STRIP_TRAILING_WHITESPACE)
    file(TO_CMAKE_PATH "${folder}" folder)
    set(${result} "${folder}" PARENT_SCOPE)
endfunction()
