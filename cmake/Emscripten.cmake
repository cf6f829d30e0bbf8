# What WebAssembly needs beyond the other platforms.

if(CMAKE_SYSTEM_NAME STREQUAL "Emscripten" AND NOT DEFINED ASTAR_WASM_THREADS)
    get_directory_property(compile_options COMPILE_OPTIONS)
    get_directory_property(link_options LINK_OPTIONS)
    set(game_flags ${compile_options} ${link_options} ${CMAKE_C_FLAGS} ${CMAKE_CXX_FLAGS}
        ${CMAKE_EXE_LINKER_FLAGS})
    if(game_flags MATCHES "-pthread|USE_PTHREADS([ ;]|=1|$)")
        set(ASTAR_WASM_THREADS ON)
    endif()
elseif(NOT CMAKE_SYSTEM_NAME STREQUAL "Emscripten")
    set(ASTAR_WASM_THREADS OFF)
endif()

# Appends to cargo's environment and options what a game that links with -pthread needs.
#
# Rust ships its std without atomics, so cargo compiles it anew. That is an unstable option, which
# RUSTC_BOOTSTRAP opens. A panic aborts, since catching it takes -fwasm-exceptions, and that does
# not link with the setjmp in an engine's prebuilt image and font libraries.
function(astar_add_wasm_threads environment_name options_name)
    astar_rust_folder(sysroot sysroot)
    if(NOT EXISTS "${sysroot}/lib/rustlib/src/rust/library")
        message(FATAL_ERROR "With -pthread, astar needs the source of Rust's std:\n"
                            "  rustup component add rust-src\n")
    endif()
    set(${environment_name} ${${environment_name}} RUSTC_BOOTSTRAP=1
        "RUSTFLAGS=$ENV{RUSTFLAGS} -Ctarget-feature=+atomics -Cpanic=abort" PARENT_SCOPE)
    set(${options_name} ${${options_name}} -Zbuild-std=std,panic_abort PARENT_SCOPE)
endfunction()

# Sets `result` to objcopy's flags for rewriting an archive's list of features.
#
# Emscripten hands that list to its optimiser, which in 3.1.58 stops at the names that Rust's newer
# LLVM writes, such as bulk-memory-opt. They are only parts of features that it knows. The list
# cannot just go: it is also how the linker refuses to give threads to code that has no atomics.
function(astar_wasm_feature_flags result)
    set(features +bulk-memory +mutable-globals +nontrapping-fptoint +reference-types +sign-ext)
    if(ASTAR_WASM_THREADS)
        list(APPEND features +atomics)
    else()
        list(APPEND features +exception-handling -atomics)
    endif()

    # A count, then each feature's sign, length and name.
    list(LENGTH features count)
    string(ASCII ${count} section)
    foreach(feature IN LISTS features)
        string(REGEX MATCH "^(.)(.+)$" parts "${feature}")
        string(LENGTH "${CMAKE_MATCH_2}" length)
        string(ASCII ${length} length)
        string(APPEND section "${CMAKE_MATCH_1}${length}${CMAKE_MATCH_2}")
    endforeach()
    set(file "${PROJECT_BINARY_DIR}/target_features")
    file(GENERATE OUTPUT "${file}" CONTENT "${section}")

    set(${result} --remove-section=target_features "--add-section=target_features=${file}"
        PARENT_SCOPE)
endfunction()
