cmake_minimum_required(VERSION 3.22)
project(unfold VERSION 0.1.0 DESCRIPTION "An educational recursion tracer" LANGUAGES C CXX)

option(UNFOLD_TESTS "Build the tests, if Catch2 is installed" ${PROJECT_IS_TOP_LEVEL})
option(UNFOLD_STRICT "Treat warnings as errors" OFF)
option(UNFOLD_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(GNUInstallDirs)
include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)
include(cmake/embed.cmake)

# The layers, lowest first. Each includes only those before it.
set(layers base trace hanoi run text figure steps check worksheet capture)
list(TRANSFORM layers REPLACE ".+" "src/\\0/*.cpp" OUTPUT_VARIABLE patterns)
file(GLOB library_sources CONFIGURE_DEPENDS ${patterns})
add_library(unfold_library STATIC ${library_sources})
add_library(unfold::unfold ALIAS unfold_library)
set_target_properties(unfold_library PROPERTIES OUTPUT_NAME unfold EXPORT_NAME unfold)
target_compile_features(unfold_library PUBLIC cxx_std_20)
target_include_directories(unfold_library
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
         $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
  PRIVATE src)
target_link_libraries(unfold_library
  PUBLIC fmt::fmt
  PRIVATE $<BUILD_INTERFACE:Boost::headers> simdjson::simdjson PkgConfig::UNFOLD_GLIB)

file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(unfold ${cli_sources})
target_include_directories(unfold PRIVATE src)
target_compile_definitions(unfold PRIVATE UNFOLD_VERSION="${PROJECT_VERSION}")
target_link_libraries(unfold PRIVATE unfold::unfold Boost::program_options)

# A layer with libraries or generated files of its own declares them beside its sources.
foreach(layer IN LISTS layers)
  include(src/${layer}/layer.cmake OPTIONAL)
endforeach()

if(UNFOLD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
