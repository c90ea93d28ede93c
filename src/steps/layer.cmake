find_package(GIF 5 REQUIRED)
target_link_libraries(unfold_library PRIVATE GIF::GIF)

foreach(file player.html player.css story.js camera.js panels.js tree.js controls.js)
  unfold_embed(src/steps/player/${file})
endforeach()
