# Takes a release's archive in as a game would, for whichever platform play.sh was given.
cmake_minimum_required(VERSION 3.16)
project(astar_platforms C)

set(CMAKE_C_STANDARD 11)
# The expression keeps a multi-config generator from adding a folder of its own.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}>")
find_package(astar CONFIG REQUIRED)
if(NOT MSVC)
    add_compile_options(-Wall -Wextra -Wpedantic -Werror)
endif()

add_library(layout OBJECT layout.c)
target_link_libraries(layout astar::astar)

option(LINK "Off where there is no SDK to link a program with" ON)
if(LINK)
    file(GLOB sources golden/*.c)
    add_executable(golden ${sources})
    target_link_libraries(golden astar::astar)
    set_target_properties(golden PROPERTIES MACOSX_BUNDLE OFF)
endif()
