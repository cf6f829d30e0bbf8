cmake_minimum_required(VERSION 3.16)
project(astar_example C CXX)
include(CTest)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

# All that a game needs: this line, and astar::astar among its libraries.
if(NOT TARGET astar::astar)
  add_subdirectory(.. astar)
endif()

find_package(cxxopts REQUIRED)
find_package(tinyxml2 REQUIRED)
find_package(ZLIB REQUIRED)
find_library(B64_LIBRARY b64 REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)
find_path(B64_HEADERS b64/cdecode.h REQUIRED)
find_path(ZSTD_HEADERS zstd.h REQUIRED)
find_path(UTF8PROC_HEADERS utf8proc.h REQUIRED)
include_directories(.)

add_library(tmx STATIC tmx/geometry.cpp tmx/objects.cpp tmx/reader.cpp tmx/shape.cpp tmx/text.cpp
  tmx/tile_data.cpp tmx/tilesets.cpp tmx/xml.cpp)
target_include_directories(tmx SYSTEM PRIVATE "${B64_HEADERS}" "${ZSTD_HEADERS}" "${UTF8PROC_HEADERS}")
target_link_libraries(tmx astar::astar tinyxml2::tinyxml2 ZLIB::ZLIB "${B64_LIBRARY}" "${ZSTD_LIBRARY}"
  "${UTF8PROC_LIBRARY}")

add_library(picture STATIC picture/page.cpp picture/picture.cpp)
target_link_libraries(picture astar::astar)

add_library(app STATIC app/arguments.cpp app/drawing.cpp app/example.cpp app/level.cpp
  app/selection.cpp)
target_link_libraries(app tmx picture cxxopts::cxxopts astar::astar)

add_executable(astar_example app/main.cpp)
target_link_libraries(astar_example app)

# Lets the target include the code of docs/PAGE.md as PAGE.inc.
function(use_page_code target page)
  set(markdown "${PROJECT_SOURCE_DIR}/../docs/${page}.md")
  set(script "${PROJECT_SOURCE_DIR}/tests/extract_code.cmake")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/pages/${target}")
  add_custom_command(OUTPUT "${folder}/${page}.inc" DEPENDS "${markdown}" "${script}" VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DPAGE=${markdown}" "-DOUTPUT=${folder}/${page}.inc" -P "${script}")
  target_sources(${target} PRIVATE "${folder}/${page}.inc")
  target_include_directories(${target} PRIVATE "${folder}")
endfunction()

add_executable(astar_scenes
  scenes/main.cpp scenes/rts.cpp scenes/rts_world.cpp scenes/tactics.cpp scenes/tower_defence.cpp)
target_link_libraries(astar_scenes picture astar::astar)
use_page_code(astar_scenes recipes)

add_executable(astar_figures scenes/figures.cpp scenes/crowd_figures.cpp)
target_link_libraries(astar_figures picture astar::astar)

add_executable(astar_minimal minimal.c)
target_link_libraries(astar_minimal astar::astar)

if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
