# The two parts that tracing a source file needs. The instrumenter is a program of its own, so that
# no other command pays for loading libclang.

# Where they are once installed, from the folder that holds `unfold`.
file(RELATIVE_PATH unfold_parts "${CMAKE_INSTALL_FULL_BINDIR}"
     "${CMAKE_INSTALL_FULL_LIBEXECDIR}/unfold")
target_compile_definitions(unfold_languages PRIVATE UNFOLD_INSTALLED_PARTS="${unfold_parts}")

file(GLOB llvm_prefixes /usr/lib/llvm-*)
list(SORT llvm_prefixes COMPARE NATURAL ORDER DESCENDING)
find_path(UNFOLD_LIBCLANG_INCLUDE clang-c/Index.h PATHS ${llvm_prefixes} PATH_SUFFIXES include)
find_library(UNFOLD_LIBCLANG_LIBRARY clang HINTS "${UNFOLD_LIBCLANG_INCLUDE}/../lib")
# The confined instrumenter must be allowed to load it.
target_compile_definitions(unfold_languages PRIVATE UNFOLD_LIBCLANG="${UNFOLD_LIBCLANG_LIBRARY}")
if(NOT UNFOLD_LIBCLANG OR NOT UNFOLD_LIBCLANG_INCLUDE OR NOT UNFOLD_LIBCLANG_LIBRARY)
  message(STATUS "libclang is missing or turned off, so C and C++ files cannot be subjects")
  return()
endif()

file(GLOB instrument_sources CONFIGURE_DEPENDS src/languages/c/instrument/*.cpp)
add_executable(unfold-instrument ${instrument_sources})
unfold_product_code(unfold-instrument)
unfold_optimise_lightly(unfold-instrument)
target_include_directories(unfold-instrument SYSTEM PRIVATE ${UNFOLD_LIBCLANG_INCLUDE})
target_link_libraries(unfold-instrument
  PRIVATE unfold_native PkgConfig::UNFOLD_SYSTEM ${UNFOLD_LIBCLANG_LIBRARY})
target_link_options(unfold-instrument PRIVATE LINKER:--as-needed)
# One path for both trees: CMake would pad the build's with an entry that means the current folder.
set_target_properties(unfold-instrument PROPERTIES
  INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)

# This is linked into users' programs, in C too, so it takes nothing from how we are built.
file(GLOB runtime_sources CONFIGURE_DEPENDS src/languages/c/runtime/*.cpp)
add_library(unfold_runtime STATIC ${runtime_sources})
target_include_directories(unfold_runtime PRIVATE include ${PROJECT_BINARY_DIR}/include)
target_compile_options(unfold_runtime PRIVATE
  -O2 -g0 -fPIE -fno-exceptions -fno-sanitize=all -fno-lto -U_GLIBCXX_ASSERTIONS -U_FORTIFY_SOURCE)

add_dependencies(unfold unfold-instrument unfold_runtime)
install(TARGETS unfold-instrument unfold_runtime
        RUNTIME DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/unfold
        ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/unfold)
