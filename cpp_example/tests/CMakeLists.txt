# Builds NAME_test.cpp in that C++ standard. It runs in maps/, and is given a scratch folder.
function(add_test_program name standard library)
  add_executable(${name}_test ${name}_test.cpp)
  set_target_properties(${name}_test PROPERTIES CXX_STANDARD ${standard})
  target_link_libraries(${name}_test ${library})
  if(standard LESS 17 OR standard EQUAL 98)
    target_compile_options(${name}_test PRIVATE -fno-exceptions -fno-rtti)
  endif()
  add_test(NAME ${name} COMMAND ${name}_test "${CMAKE_CURRENT_BINARY_DIR}"
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/maps")
endfunction()

# The same, for a test that includes the code of these pages of docs/.
function(add_page_test name)
  add_test_program(${name} 11 astar::astar)
  foreach(page ${ARGN})
    use_page_code(${name}_test ${page})
  endforeach()
endfunction()

function(add_output_test name expected)
  add_test(NAME ${name} COMMAND ${ARGN})
  set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION "${expected}")
endfunction()

add_test_program(navigator 98 astar::astar)
add_test_program(zigzag 98 astar::astar)
add_test_program(walkers 98 astar::astar)
add_test_program(wrapper 11 astar::astar)
add_test_program(wrapper_worlds 11 astar::astar)
add_test_program(wrapper_crowd 11 astar::astar)
add_test_program(hex 11 astar::astar)
add_test_program(reader 17 tmx)
add_test_program(example 17 app)
add_test_program(level 17 app)
add_page_test(recipes recipes)
add_page_test(recipes_tactics recipes-tactics)
add_page_test(recipes_worlds recipes-worlds)
add_page_test(crowds crowds)
add_page_test(guide cocos2d-x recipes recipes-tactics recipes-worlds)
target_include_directories(guide_test PRIVATE stand_ins)

add_output_test(minimal "17 points, cost 20968\n" astar_minimal)
add_output_test(castle "cost 48382, length 44,"
  astar_example "${PROJECT_SOURCE_DIR}/maps/castle.tmx" --from 3,23 --to 29,5)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_test(NAME out-of-memory
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/out_of_memory.sh" $<TARGET_FILE:astar_example>)
endif()

# It needs Tiled, so `make tiled-cpp` runs it.
add_executable(tiled_test EXCLUDE_FROM_ALL tiled_test.cpp)
target_link_libraries(tiled_test tmx)

foreach(scene tower-defence rts tactics)
  add_test(NAME ${scene} COMMAND astar_scenes ${scene} ${scene}.svg)
endforeach()
add_test(NAME figures COMMAND astar_figures .)
