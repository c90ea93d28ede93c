# Each NAME_fuzzer.cpp is a libFuzzer program, and a test, fuzz/NAME, that runs it for a short time:
#   CXX=clang++ cmake -B build-fuzz -DUNFOLD_FUZZ=ON -DUNFOLD_SANITIZE=ON
#   cmake --build build-fuzz --target fuzzers && ctest --test-dir build-fuzz -R ^fuzz/
set(UNFOLD_FUZZ_SECONDS 15 CACHE STRING "How long each fuzzer runs as a test")

add_custom_target(fuzzers)
foreach(name cost gradebook listing move_format position recurrence saved_trace text_log written_call)
  add_executable(${name}_fuzzer ${name}_fuzzer.cpp fuzzing.cpp)
  target_link_libraries(${name}_fuzzer PRIVATE unfold_native)
  target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
  add_dependencies(fuzzers ${name}_fuzzer)

  set(seeds ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
  if(name STREQUAL listing)
    set(seeds ${PROJECT_SOURCE_DIR}/tests/check/listings)
  endif()
  # New inputs go to the first folder.
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/corpus/${name})
  add_test(NAME fuzz/${name}
           COMMAND ${name}_fuzzer -max_total_time=${UNFOLD_FUZZ_SECONDS} -max_len=600 -timeout=10
                   -seed=1 corpus/${name} ${seeds})
endforeach()
