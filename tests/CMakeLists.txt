find_package(Catch2 QUIET)
find_package(nlohmann_json QUIET)
if(NOT Catch2_FOUND OR NOT nlohmann_json_FOUND)
  message(STATUS "Catch2 or nlohmann/json is missing, so the tests are left out")
  return()
endif()

add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions>) # Catch2's __COUNTER__

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(unfold_test_support OBJECT ${support_sources})
target_include_directories(unfold_test_support PUBLIC .)
target_link_libraries(unfold_test_support
  PUBLIC unfold_native Catch2::Catch2 nlohmann_json::nlohmann_json)
target_compile_definitions(unfold_test_support PRIVATE
  UNFOLD_PROGRAM="$<TARGET_FILE:unfold>" UNFOLD_PROJECT="${PROJECT_SOURCE_DIR}")
# The tests spend their time in the product, and compile three times as fast unoptimised.
target_compile_options(unfold_test_support PUBLIC -O0)

if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
  add_library(unfold_test_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
  target_link_libraries(unfold_test_precompiled
    PRIVATE fmt::fmt Catch2::Catch2 nlohmann_json::nlohmann_json)
  target_compile_options(unfold_test_precompiled PRIVATE -O0)
  target_precompile_headers(unfold_test_precompiled
    PRIVATE ${common_headers} support/catch.hpp <nlohmann/json.hpp>)
endif()

# Each folder is a program, and each FOLDER/NAME_test.cpp a test called FOLDER/NAME.
file(GLOB test_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
foreach(file IN LISTS test_files)
  string(REGEX MATCH "(.+)/(.+)_test" stem ${file})
  set(program ${CMAKE_MATCH_1}_tests)
  if(NOT TARGET ${program})
    add_executable(${program})
    target_link_libraries(${program} PRIVATE unfold_test_support)
    add_dependencies(${program} unfold)
    unfold_reuse_headers(${program} unfold_test_precompiled)
  endif()
  target_sources(${program} PRIVATE ${file})
  add_test(NAME ${CMAKE_MATCH_1}/${CMAKE_MATCH_2}
           COMMAND ${program} --filenames-as-tags "[#${CMAKE_MATCH_2}_test]")
  set_tests_properties(${CMAKE_MATCH_1}/${CMAKE_MATCH_2} PROPERTIES
    FAIL_REGULAR_EXPRESSION "No tests ran" TIMEOUT 900)
endforeach()

target_sources(check_tests PRIVATE check/answers.cpp check/styles.cpp)
add_dependencies(docs_tests unfold-manual)
