# The portable layers use only headers of their libraries, so this machine's own serve WebAssembly
# too. They are linked into a folder of their own, away from those of its C library.
set(UNFOLD_RAPIDJSON ${PROJECT_BINARY_DIR}/libraries)
file(MAKE_DIRECTORY ${UNFOLD_RAPIDJSON})
foreach(header boost/version.hpp fmt/format.h rapidjson/reader.h)
  get_filename_component(library ${header} DIRECTORY)
  find_path(UNFOLD_${library}_HEADERS ${header} PATHS /usr/local/include /usr/include
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${UNFOLD_${library}_HEADERS}/${library} ${UNFOLD_RAPIDJSON}/${library} SYMBOLIC)
endforeach()

add_library(fmt::fmt INTERFACE IMPORTED)
add_library(Boost::headers INTERFACE IMPORTED)
include_directories(SYSTEM ${UNFOLD_RAPIDJSON})
add_compile_definitions(FMT_HEADER_ONLY BOOST_NO_CXX98_FUNCTION_BASE)
# A size has 32 bits here, and a count of what fits in memory is a fine index.
add_compile_options(-fwasm-exceptions -Wno-shorten-64-to-32)
# The engine is most of what the page loads.
string(REPLACE -O2 -Os CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
