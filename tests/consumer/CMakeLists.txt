# A project that uses Unfold's library, installed or fetched. scripts/test-install builds it.
cmake_minimum_required(VERSION 4.4)
project(consumer LANGUAGES CXX)

if(UNFOLD_GIT)
  include(FetchContent)
  FetchContent_Declare(unfold GIT_REPOSITORY ${UNFOLD_GIT} GIT_TAG ${UNFOLD_TAG})
  FetchContent_MakeAvailable(unfold)
else()
  find_package(unfold REQUIRED)
endif()

add_executable(list_moves list_moves.cpp)
target_link_libraries(list_moves PRIVATE unfold::unfold)
