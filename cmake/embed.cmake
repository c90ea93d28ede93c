# The sources can hold the text of any of these files, as a string literal:
#   constexpr std::string_view script =
#   #include "player.js.inc"
#       ;
file(GLOB_RECURSE embedded_files CONFIGURE_DEPENDS
     include/*.h src/*.css src/*.h src/*.html src/*.java src/*.js src/*.py src/*.tex)
foreach(file IN LISTS embedded_files)
  get_filename_component(name "${file}" NAME)
  file(READ "${file}" text)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/embedded/${name}.inc"
       CONTENT "R\"embedded(@text@)embedded\"" @ONLY)
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${embedded_files})
