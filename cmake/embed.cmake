# unfold_embed(FILE) lets the library's sources hold the text of FILE, as a string literal:
#   constexpr std::string_view script =
#   #include "player.js.inc"
#       ;
function(unfold_embed file)
  get_filename_component(name "${file}" NAME)
  file(READ "${PROJECT_SOURCE_DIR}/${file}" text)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/embedded/${name}.inc"
       CONTENT "R\"embedded(@text@)embedded\"" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${file}")
  target_include_directories(unfold_library PRIVATE "${PROJECT_BINARY_DIR}/embedded")
endfunction()
