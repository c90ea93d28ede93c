# The sources can hold the text of any of these files, as a string literal:
#   constexpr std::string_view script =
#   #include "player.js.inc"
#       ;
file(GLOB_RECURSE embedded_files CONFIGURE_DEPENDS
     include/*.h src/*.css src/*.h src/*.html src/*.java src/*.js src/*.py src/*.tex)
list(FILTER embedded_files EXCLUDE REGEX "/src/web/") # which scripts/web bundles
foreach(file IN LISTS embedded_files)
  get_filename_component(name "${file}" NAME)
  file(READ "${file}" text)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/embedded/${name}.inc"
       CONTENT "R\"embedded(@text@)embedded\"" @ONLY)
endforeach()

# LANGUAGE_recorder.inc lists the name and text of each file of that language's recorder.
foreach(language python java)
  set(text "")
  foreach(file IN LISTS embedded_files)
    if(file MATCHES "/languages/${language}/recorder/([^/]+)$")
      string(APPEND text "{\"${CMAKE_MATCH_1}\",\n#include \"${CMAKE_MATCH_1}.inc\"\n},\n")
    endif()
  endforeach()
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/embedded/${language}_recorder.inc"
       CONTENT "@text@" @ONLY)
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${embedded_files})
