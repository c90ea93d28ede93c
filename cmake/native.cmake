# The layers above app/, which need Linux, and the program.
find_package(Boost 1.74 CONFIG REQUIRED COMPONENTS program_options)
find_package(GIF 5 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(UNFOLD_SYSTEM REQUIRED IMPORTED_TARGET glib-2.0 libseccomp)
pkg_check_modules(UNFOLD_DRAWING REQUIRED IMPORTED_TARGET pangocairo cairo-ft freetype2 libpng)
find_package(Threads REQUIRED)
find_path(UNFOLD_ZIP_HEADERS zip.h REQUIRED)
find_library(UNFOLD_ZIP_LIBRARY zip REQUIRED)

file(GLOB_RECURSE language_sources CONFIGURE_DEPENDS src/languages/*.cpp)
list(FILTER language_sources EXCLUDE REGEX "/src/languages/c/(instrument|runtime)/")
file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)

unfold_layer(raster USES ${portable_layers})
unfold_layer(host USES ${portable_layers})
unfold_layer(languages USES ${portable_layers} host SOURCES ${language_sources})
unfold_layer(cli USES ${portable_layers} raster host languages SOURCES ${cli_sources})

target_link_libraries(unfold_raster PUBLIC PkgConfig::UNFOLD_DRAWING GIF::GIF)
target_link_libraries(unfold_host PUBLIC PkgConfig::UNFOLD_SYSTEM)
# libzip is loaded when a zip is opened, by the name that lasts through its minor versions.
file(REAL_PATH ${UNFOLD_ZIP_LIBRARY} libzip)
string(REGEX MATCH "libzip[.]so[.][0-9]+" libzip ${libzip})
target_compile_definitions(unfold_host PRIVATE UNFOLD_LIBZIP="${libzip}")
target_include_directories(unfold_host SYSTEM PRIVATE ${UNFOLD_ZIP_HEADERS})
target_link_libraries(unfold_host PUBLIC ${CMAKE_DL_LIBS} Threads::Threads)
target_link_libraries(unfold_languages PUBLIC PkgConfig::UNFOLD_SYSTEM)
target_include_directories(unfold_languages PRIVATE include)
target_link_libraries(unfold_cli PRIVATE PkgConfig::UNFOLD_SYSTEM Boost::program_options)
target_compile_definitions(unfold_cli PRIVATE UNFOLD_VERSION="${PROJECT_VERSION}")

add_library(unfold_native STATIC)
target_link_libraries(unfold_native
  PUBLIC unfold::unfold PRIVATE unfold_raster unfold_host unfold_languages)

unfold_optimise_lightly(unfold_app unfold_host unfold_cli)

# Of the copies of a template, the linker keeps the first, so the best optimised layers come first.
set(linked_layers ${portable_layers} raster languages host cli)
list(TRANSFORM linked_layers PREPEND unfold_)
add_executable(unfold)
target_link_libraries(unfold PRIVATE ${linked_layers})
add_dependencies(unfold unfold_library)

include(cmake/fonts.cmake)
include(cmake/capture.cmake)
