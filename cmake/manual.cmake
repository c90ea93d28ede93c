# The man page, the command reference and shell completion, from the table of commands.
add_executable(unfold-manual src/manual/main.cpp src/manual/pages.cpp src/manual/completion.cpp)
target_link_libraries(unfold-manual PRIVATE unfold_cli)
add_custom_command(TARGET unfold-manual POST_BUILD COMMAND unfold-manual ${PROJECT_BINARY_DIR}/manual)
