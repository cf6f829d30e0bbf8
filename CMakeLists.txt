# Builds the crate with cargo and offers it as astar::astar: static, unless BUILD_SHARED_LIBS is on.
# Gradle gives a stock cocos2d-x project CMake 3.6, so these files use nothing newer.
cmake_minimum_required(VERSION 3.6...3.31)

file(STRINGS Cargo.toml version_line REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" crate_version "${version_line}")
project(astar VERSION ${crate_version} LANGUAGES C)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(ASTAR_INSTALL "Install astar's headers, library and package files" ${is_top_level})
set(ASTAR_RUST_TARGET "" CACHE STRING
    "Rust target to build for (a list for a universal library); empty to follow the toolchain")
set(ASTAR_OBJCOPY "" CACHE FILEPATH "An llvm-objcopy, for a Rust that has no rust-objcopy")

# Without --config, CMake installs Release, but this generator would have built Debug.
if(is_top_level AND CMAKE_GENERATOR STREQUAL "Ninja Multi-Config"
   AND Release IN_LIST CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_DEFAULT_BUILD_TYPE Release CACHE STRING "The configuration to build by default")
endif()

include(cmake/astar-android.cmake)
include(cmake/Emscripten.cmake)
include(cmake/RustTarget.cmake)
include(cmake/RustToolchain.cmake)
include(cmake/Archive.cmake)

astar_rust_targets(rust_targets)
astar_find_rust()
astar_native_libraries(native_libraries "${rust_targets}")

set(archive "${PROJECT_BINARY_DIR}/libastar.a")
if(rust_targets MATCHES "-msvc$")
    # astar.lib is the DLL's import library.
    set(archive "${PROJECT_BINARY_DIR}/astar_static.lib")
endif()
astar_add_archive(astar_archive "${archive}" "${rust_targets}")

if(BUILD_SHARED_LIBS)
    include(cmake/SharedLibrary.cmake)
    astar_add_shared_library(astar "${archive}" "${native_libraries}")
    target_include_directories(astar INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
else()
    add_library(astar STATIC IMPORTED GLOBAL)
    set_target_properties(astar PROPERTIES
        IMPORTED_LOCATION "${archive}"
        INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include"
        INTERFACE_LINK_LIBRARIES "${native_libraries}")
endif()
add_dependencies(astar astar_archive)
if(BUILD_SHARED_LIBS OR NOT CMAKE_VERSION VERSION_LESS 3.11)
    add_library(astar::astar ALIAS astar)
else()
    # An imported target could have no alias then.
    add_library(astar::astar INTERFACE IMPORTED GLOBAL)
    set_target_properties(astar::astar PROPERTIES INTERFACE_LINK_LIBRARIES astar)
    add_dependencies(astar::astar astar_archive)
endif()

if(ASTAR_INSTALL)
    include(cmake/Install.cmake)
endif()
