cmake_minimum_required(VERSION 3.22)
project(unfold VERSION 0.1.0 DESCRIPTION "An educational recursion tracer" LANGUAGES C CXX)

option(UNFOLD_TESTS "Build the tests, if Catch2 is installed" ${PROJECT_IS_TOP_LEVEL})
option(UNFOLD_LIBCLANG "Trace C and C++ source files, if libclang is installed" ON)
option(UNFOLD_STRICT "Treat warnings as errors" OFF)
option(UNFOLD_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(UNFOLD_FUZZ "Build the libFuzzer targets, with Clang" OFF)

include(GNUInstallDirs)
include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)
include(cmake/embed.cmake)
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)

# A header is included as "unfold/FOLDER/NAME.hpp", here and once it is installed.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/include)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src ${PROJECT_BINARY_DIR}/include/unfold SYMBOLIC)

file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.cpp)
list(FILTER library_sources EXCLUDE REGEX "/src/(cli|languages/c/instrument|languages/c/runtime)/")
add_library(unfold_library STATIC ${library_sources})
add_library(unfold::unfold ALIAS unfold_library)
set_target_properties(unfold_library PROPERTIES OUTPUT_NAME unfold EXPORT_NAME unfold)
target_compile_features(unfold_library PUBLIC cxx_std_20)
target_include_directories(unfold_library
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(unfold_library
  PUBLIC fmt::fmt
  PRIVATE $<BUILD_INTERFACE:Boost::headers> simdjson::simdjson GIF::GIF
          PkgConfig::UNFOLD_GLIB PkgConfig::UNFOLD_DRAWING)

file(GLOB player_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     src/views/steps/player/*.html src/views/steps/player/*.css src/views/steps/player/*.js)
foreach(file ${player_files} include/unfold/probe.h src/languages/c/runtime/hooks.h)
  unfold_embed(${file})
endforeach()

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
list(FILTER cli_sources EXCLUDE REGEX "/main.cpp$")
add_library(unfold_cli OBJECT EXCLUDE_FROM_ALL ${cli_sources})
target_compile_definitions(unfold_cli INTERFACE UNFOLD_VERSION="${PROJECT_VERSION}")
target_link_libraries(unfold_cli PUBLIC unfold::unfold PRIVATE Boost::program_options)

add_executable(unfold src/cli/main.cpp)
target_link_libraries(unfold PRIVATE unfold_cli)

include(cmake/fonts.cmake)
include(cmake/capture.cmake)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/manual.cmake)
  include(cmake/install.cmake)
else()
  set_target_properties(unfold PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

enable_testing()

if(UNFOLD_FUZZ)
  add_subdirectory(fuzz)
endif()

if(UNFOLD_TESTS)
  add_subdirectory(tests)
endif()
