# unfold_layer(NAME USES LAYER... [SOURCES FILE...]) makes the target unfold_NAME of src/NAME.
#
# A header is included as "unfold/LAYER/NAME.hpp". The layer's include path is a folder of links to
# itself and to the layers that it uses, so that any other include fails to build.
function(unfold_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;SOURCES")
  if(NOT layer_SOURCES)
    file(GLOB_RECURSE layer_SOURCES CONFIGURE_DEPENDS src/${name}/*.cpp)
  endif()
  add_library(unfold_${name} OBJECT ${layer_SOURCES})
  unfold_product_code(unfold_${name})

  set(folder ${PROJECT_BINARY_DIR}/layers/${name})
  file(REMOVE_RECURSE ${folder})
  file(MAKE_DIRECTORY ${folder}/unfold)
  foreach(layer ${name} ${layer_USES})
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${layer} ${folder}/unfold/${layer} SYMBOLIC)
  endforeach()
  target_include_directories(unfold_${name} PRIVATE ${folder})
endfunction()

# Most of a small file's time goes on headers, so a target is compiled as one unit, with the
# standard library and fmt precompiled.
function(unfold_product_code target)
  target_link_libraries(${target} PRIVATE fmt::fmt Boost::headers)
  target_include_directories(${target} PRIVATE ${PROJECT_BINARY_DIR}/embedded)
  target_include_directories(${target} SYSTEM PRIVATE ${UNFOLD_RAPIDJSON})
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${UNFOLD_UNITY} UNITY_BUILD_BATCH_SIZE 0)
  unfold_reuse_headers(${target} unfold_precompiled)
endfunction()

# Trades speed that the code does not need for a sooner first build.
function(unfold_optimise_lightly)
  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU OR NOT CMAKE_BUILD_TYPE STREQUAL Release)
    return()
  endif()
  foreach(target IN LISTS ARGN)
    target_compile_options(${target} PRIVATE -Og)
    unfold_reuse_headers(${target} unfold_precompiled_lightly)
  endforeach()
endfunction()

function(unfold_reuse_headers target precompiled)
  if(TARGET ${precompiled})
    target_precompile_headers(${target} REUSE_FROM ${precompiled})
  endif()
endfunction()

set(common_headers
    <algorithm> <array> <cmath> <deque> <filesystem> <functional> <map> <memory> <optional> <ranges>
    <set> <span> <string> <unordered_map> <variant> <vector> <fmt/format.h>)
if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/precompiled.cpp CONTENT "")
  # GCC cannot use a header that was precompiled with -O2 at a lower level.
  foreach(target unfold_precompiled unfold_precompiled_lightly)
    add_library(${target} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/precompiled.cpp)
    target_link_libraries(${target} PRIVATE fmt::fmt)
    target_precompile_headers(${target} PRIVATE ${common_headers})
  endforeach()
  target_compile_options(unfold_precompiled_lightly PRIVATE -Og)
endif()

# The library's users and the tests see every layer.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src ${PROJECT_BINARY_DIR}/include/unfold SYMBOLIC)
