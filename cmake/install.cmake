include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/unfold)
set(manual ${PROJECT_BINARY_DIR}/manual)

install(TARGETS unfold)
install(TARGETS unfold_library EXPORT unfold-targets)
install(DIRECTORY include/unfold TYPE INCLUDE)
install(DIRECTORY src/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/unfold FILES_MATCHING PATTERN *.hpp)
install(EXPORT unfold-targets NAMESPACE unfold:: DESTINATION ${package_folder})
write_basic_package_version_file(unfold-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/unfold-config.cmake cmake/dependencies.cmake
              ${PROJECT_BINARY_DIR}/unfold-config-version.cmake
        DESTINATION ${package_folder})

install(FILES ${manual}/unfold.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${manual}/unfold.bash RENAME unfold
        DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
# Debian's zsh looks in one folder under /usr and in the other under /usr/local.
foreach(folder site-functions vendor-completions)
  install(FILES ${manual}/_unfold DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
endforeach()
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs examples output TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "The Unfold authors")
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-liberation2 | fonts-liberation (>= 1:2), fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "graphviz, g++ | clang")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "fonts-noto-cjk, libfmt-dev, libpango1.0-dev, libpng-dev, libgif-dev, pkg-config")
set(CPACK_PACKAGE_DESCRIPTION
    "Draws call trees, traces, slides and worksheets for the Tower of Hanoi,
and for a student's own C or C++, and checks move listings.")
include(CPack)
