# Asking fontconfig for the fonts at run time takes longer than drawing a small figure.
find_path(UNFOLD_FONT_FOLDER LiberationSans-Regular.ttf
  PATHS /usr/share/fonts /usr/local/share/fonts
  PATH_SUFFIXES truetype/liberation2 truetype/liberation liberation liberation-sans
  DOC "The folder of the Liberation fonts")
target_compile_definitions(unfold_raster PRIVATE UNFOLD_FONT_FOLDER="${UNFOLD_FONT_FOLDER}")
if(UNFOLD_SANITIZE)
  target_compile_definitions(unfold_raster PRIVATE UNFOLD_SANITIZE)
endif()
