# What the library links to. The installed package reads this file too.
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(UNFOLD_GLIB REQUIRED IMPORTED_TARGET glib-2.0)
