include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/unfold)
set(manual ${PROJECT_BINARY_DIR}/manual)

install(TARGETS unfold)
install(TARGETS unfold_library EXPORT unfold-targets)
install(DIRECTORY include/unfold TYPE INCLUDE)

# What a user of the library includes, and all that those headers include.
set(headers app/request.hpp core/error.hpp core/tree.hpp hanoi/puzzle_domain.hpp hanoi/tracer.hpp)
set(installed_headers "")
while(headers)
  list(POP_FRONT headers header)
  if(NOT header IN_LIST installed_headers)
    list(APPEND installed_headers ${header})
    get_filename_component(folder ${header} DIRECTORY)
    install(FILES src/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/unfold/${folder})
    file(STRINGS src/${header} included REGEX "^#include \"unfold/")
    list(TRANSFORM included REPLACE "^#include \"unfold/(.+)\".*" "\\1")
    list(APPEND headers ${included})
  endif()
endwhile()

install(EXPORT unfold-targets NAMESPACE unfold:: DESTINATION ${package_folder})
write_basic_package_version_file(unfold-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/unfold-config.cmake ${PROJECT_BINARY_DIR}/unfold-config-version.cmake
        DESTINATION ${package_folder})

install(FILES ${manual}/unfold.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${manual}/unfold.bash RENAME unfold
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
# Debian's zsh looks in one folder under /usr and in the other under /usr/local.
foreach(folder site-functions vendor-completions)
  install(FILES ${manual}/_unfold DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
endforeach()
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs examples output TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Unfold authors")
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-liberation2 | fonts-liberation (>= 1:2), fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "graphviz, g++ | clang, libzip4 | libzip5")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "python3, default-jdk-headless, fonts-noto-cjk, libfmt-dev")
set(CPACK_PACKAGE_DESCRIPTION
    "Draws call trees, traces, slides and worksheets for the Tower of Hanoi,
recurrences and a student's own C, C++, Python or Java, and marks homework.")
include(CPack)
