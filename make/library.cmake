# Gives a CMake project the library of `make library` as astar::astar, so that it builds no other.
get_filename_component(astar_root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
add_library(astar::astar SHARED IMPORTED)
set_target_properties(astar::astar PROPERTIES
    IMPORTED_LOCATION "${astar_root}/target/release/libastar${CMAKE_SHARED_LIBRARY_SUFFIX}"
    INTERFACE_INCLUDE_DIRECTORIES "${astar_root}/include")
