# The man page, the command reference and shell completion, from the table of commands.
file(GLOB manual_sources CONFIGURE_DEPENDS src/cli/manual/*.cpp)
add_executable(unfold-manual ${manual_sources} src/cli/help.cpp)
unfold_product_code(unfold-manual)
unfold_optimise_lightly(unfold-manual)
target_compile_definitions(unfold-manual PRIVATE UNFOLD_VERSION="${PROJECT_VERSION}")
target_link_libraries(unfold-manual PRIVATE unfold_native)
add_custom_command(TARGET unfold-manual POST_BUILD COMMAND unfold-manual ${PROJECT_BINARY_DIR}/manual)
