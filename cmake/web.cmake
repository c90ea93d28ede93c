# The engine of the web page: the library and src/web, as WebAssembly. scripts/web builds it.

# Of the languages, only what reads a recorder's log.
set(log_sources capturing diagnosis log_plan log_reader memo_watcher text_log)
list(TRANSFORM log_sources REPLACE "(.+)" "src/languages/\\1.cpp")
unfold_layer(languages USES ${portable_layers} SOURCES ${log_sources})
unfold_layer(web USES ${portable_layers} languages)

# Little time is spent in these, so they are made smaller still.
foreach(layer app check hanoi languages program recurrence web)
  target_compile_options(unfold_${layer} PRIVATE -Oz)
endforeach()

# Most time is spent in this one.
target_compile_options(unfold_views PRIVATE -O2)
set_target_properties(unfold_views PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)

add_executable(unfold-engine)
set_target_properties(unfold-engine PROPERTIES OUTPUT_NAME engine SUFFIX .mjs)
target_link_libraries(unfold-engine PRIVATE unfold_web unfold_languages unfold::unfold)
target_link_options(unfold-engine PRIVATE
  --no-entry -fwasm-exceptions -sENVIRONMENT=worker,node -sDYNAMIC_EXECUTION=0 -sFORCE_FILESYSTEM
  -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=64MB -sSTACK_SIZE=8MB
  -sINCOMING_MODULE_JS_API=wasmBinary,locateFile
  -sEXPORTED_RUNTIME_METHODS=ccall,HEAPU8)
