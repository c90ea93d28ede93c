cmake_minimum_required(VERSION 4.4)
project(unfold VERSION 0.2.0 DESCRIPTION "An educational recursion tracer" LANGUAGES CXX)

option(UNFOLD_PROGRAM "Build the program, and not only the library" ${PROJECT_IS_TOP_LEVEL})
option(UNFOLD_TESTS "Build the tests, if Catch2 is installed" ${PROJECT_IS_TOP_LEVEL})
option(UNFOLD_LIBCLANG "Trace C and C++ source files, if libclang is installed" ON)
option(UNFOLD_UNITY "Compile each layer as one unit, for a quick first build" ON)
option(UNFOLD_STRICT "Treat warnings as errors" OFF)
option(UNFOLD_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(UNFOLD_FUZZ "Build the libFuzzer targets, with Clang" OFF)

include(GNUInstallDirs)
include(cmake/compiler.cmake)

if(EMSCRIPTEN)
  include(cmake/web_libraries.cmake)
else()
  find_package(Boost 1.74 CONFIG REQUIRED)
  find_package(fmt REQUIRED)
  find_path(UNFOLD_RAPIDJSON rapidjson/reader.h REQUIRED)
endif()

include(cmake/embed.cmake)
include(cmake/layers.cmake)

# The library. These layers ask nothing of an operating system.
set(portable_layers core views hanoi program recurrence check app)
unfold_layer(core)
unfold_layer(views USES core)
unfold_layer(hanoi USES core views)
unfold_layer(program USES core views)
unfold_layer(recurrence USES core views)
unfold_layer(check USES core views hanoi)
unfold_layer(app USES core views hanoi program recurrence check)

add_library(unfold_library STATIC)
add_library(unfold::unfold ALIAS unfold_library)
set_target_properties(unfold_library PROPERTIES OUTPUT_NAME unfold EXPORT_NAME unfold)
foreach(layer IN LISTS portable_layers)
  target_sources(unfold_library PRIVATE $<TARGET_OBJECTS:unfold_${layer}>)
endforeach()
target_compile_features(unfold_library PUBLIC cxx_std_23)
target_include_directories(unfold_library
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(unfold_library PUBLIC fmt::fmt)

if(EMSCRIPTEN)
  include(cmake/web.cmake)
endif()

if(NOT UNFOLD_PROGRAM)
  return()
endif()

include(cmake/native.cmake)
include(cmake/manual.cmake)
include(cmake/install.cmake)

enable_testing()

if(UNFOLD_FUZZ)
  add_subdirectory(fuzz)
endif()

if(UNFOLD_TESTS)
  add_subdirectory(tests)
endif()
