# Has cargo build the static library. It is optimised in every configuration of the game.

# Adds the target `name`, which writes `archive` with the code of all `rust_targets`.
function(astar_add_archive name archive rust_targets)
    set(cargo_folder "${PROJECT_BINARY_DIR}/cargo")
    if(DEFINED ENV{CARGO_TARGET_DIR})
        get_filename_component(cargo_folder "$ENV{CARGO_TARGET_DIR}" ABSOLUTE
                               BASE_DIR "${PROJECT_BINARY_DIR}")
    endif()

    # make names a job server in MAKEFLAGS that it does not hand on, and cargo would warn of it.
    set(environment --unset=MAKEFLAGS --unset=MFLAGS "RUSTC=${ASTAR_RUSTC}")
    if(CMAKE_OSX_DEPLOYMENT_TARGET AND rust_targets MATCHES "-apple-(darwin|ios|tvos)")
        string(REPLACE darwin macosx system ${CMAKE_MATCH_1})
        string(REPLACE ios iphoneos system ${system})
        string(TOUPPER ${system} system)
        list(APPEND environment ${system}_DEPLOYMENT_TARGET=${CMAKE_OSX_DEPLOYMENT_TARGET})
    endif()

    # Link-time optimisation makes one object of the crate and std, so std's symbols can be hidden.
    set(options --release --locked --no-default-features --config profile.release.lto=true)
    if(ASTAR_WASM_THREADS)
        astar_add_wasm_threads(environment options)
    endif()

    set(commands "")
    set(built "")
    foreach(target IN LISTS rust_targets)
        list(APPEND commands COMMAND "${CMAKE_COMMAND}" -E env ${environment} "${ASTAR_CARGO}"
            rustc ${options} --lib --crate-type staticlib
            --target ${target} --target-dir "${cargo_folder}")
        if(target MATCHES "-msvc$")
            list(APPEND built "${cargo_folder}/${target}/release/astar.lib")
        else()
            list(APPEND built "${cargo_folder}/${target}/release/libastar.a")
        endif()
    endforeach()

    # Always run: cargo knows best whether anything changed.
    add_custom_target(${name}_cargo ${commands}
        BYPRODUCTS ${built}
        WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
        COMMENT "Building astar with cargo"
        USES_TERMINAL VERBATIM)

    _astar_copy_command(copy)
    list(LENGTH built count)
    if(count EQUAL 1)
        set(commands COMMAND ${copy} ${built} "${archive}")
    else()
        set(commands "")
        set(slices "")
        foreach(target IN LISTS rust_targets)
            set(slice "${PROJECT_BINARY_DIR}/${target}.a")
            list(APPEND slices "${slice}")
            list(APPEND commands
                COMMAND ${copy} "${cargo_folder}/${target}/release/libastar.a" "${slice}")
        endforeach()
        list(APPEND commands COMMAND lipo -create ${slices} -output "${archive}")
    endif()
    add_custom_command(OUTPUT "${archive}" ${commands} DEPENDS ${built} VERBATIM)
    add_custom_target(${name} ALL DEPENDS "${archive}")
    add_dependencies(${name} ${name}_cargo)
endfunction()

# Sets `result` to a command that copies an archive and, except for Windows, fits it to the game.
function(_astar_copy_command result)
    if(WIN32)
        set(${result} "${CMAKE_COMMAND}" -E copy PARENT_SCOPE)
        return()
    endif()
    astar_find_objcopy(objcopy)

    if(CMAKE_SYSTEM_NAME STREQUAL "Emscripten")
        astar_wasm_feature_flags(flags)
    else()
        # Every Rust static library defines the same few symbols of std, so two would clash.
        set(flags --wildcard --localize-symbol=*3std*)
        foreach(symbol rust_eh_personality _rust_eh_personality DW.ref.rust_eh_personality)
            list(APPEND flags --redefine-sym ${symbol}=${symbol}_astar)
        endforeach()
    endif()
    # Older tools trip over the bitcode that Rust leaves beside the machine code.
    if(APPLE)
        list(APPEND flags --remove-section=__LLVM,__bitcode --remove-section=__LLVM,__cmdline)
    else()
        list(APPEND flags --remove-section=.llvmbc --remove-section=.llvmcmd)
    endif()
    set(${result} ${objcopy} --strip-debug ${flags} PARENT_SCOPE)
endfunction()
