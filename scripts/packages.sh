# shellcheck shell=bash
# The Debian and Ubuntu packages that each job needs, and how to get the missing ones.

build_packages=(
  make pkg-config graphviz fonts-liberation2 fonts-dejavu-core
  libboost-program-options-dev libfmt-dev libpango1.0-dev libpng-dev libgif-dev
  libclang-22-dev libseccomp-dev libzip-dev rapidjson-dev
)
latex_packages=(lmodern texlive-latex-extra texlive-fonts-recommended texlive-pictures)
# shellcheck disable=SC2034
test_packages=(
  "${build_packages[@]}" catch2 nlohmann-json3-dev clang-22 man-db zsh zip
  cmark-gfm libxml2-utils librsvg2-bin poppler-utils imagemagick fonts-noto-cjk
  "${latex_packages[@]}" texlive-xetex python3 default-jdk-headless
)
# shellcheck disable=SC2034
web_packages=(make libboost-dev libfmt-dev rapidjson-dev)
# shellcheck disable=SC2034
lint_packages=(clang-format-22 clang-tidy-22 shellcheck flake8 mypy checkstyle default-jdk-headless)
# The tools and libraries of the build, for a system whose own are too old.
# shellcheck disable=SC2034
conda_packages=(
  gxx=16 'sysroot_linux-64>=2.34' 'cmake>=4.4' make pkg-config libboost-devel fmt rapidjson libseccomp
  libzip clangdev=22 pango glib giflib expat zlib xorg-xorgproto
)

is_installed() { [[ $(dpkg-query -W -f '${Status}' "$1" 2>/dev/null) == *"ok installed" ]]; }

install_missing() {
  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt-get, so it must already have its own form of: $*"
    return
  fi
  local missing=() package as_root=()
  for package in "$@"; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing missing packages: ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Stops with advice, where a system's own package will not do.
give_up() {
  printf '%s\n' "$@" >&2
  exit 2
}

# need_version PROGRAM LEAST: for those that a system's own packages may have too old.
need_version() {
  local found
  found=$("$1" --version 2>/dev/null | grep -oE '[0-9]+([.][0-9]+)+' | head -1) || true
  [[ $(printf '%s\n' "$2" "${found:-0}" | sort -V | head -1) == "$2" ]] ||
    give_up "This needs $1 $2 or later, and the PATH has ${found:-none}." \
      "docs/installing.md says where to get it."
}

need_build_tools() {
  need_version cmake 4.4
  [[ -n ${CXX:-} ]] || need_version c++ 16
}

install_node_modules() {
  need_version node 26
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
}

# Ubuntu's own is a snap, which cannot open the tests' files in /tmp.
find_chromium() {
  local name
  for name in ${CHROMIUM:+"$CHROMIUM"} chromium google-chrome chromium-browser; do
    CHROMIUM=$(command -v "$name") || continue
    [[ $CHROMIUM == /snap/* ]] || grep -qIF /snap/ "$CHROMIUM" || { export CHROMIUM && return; }
  done
  return 1
}

install_chromium() {
  find_chromium && return
  grep -qs '^ID=debian' /etc/os-release && install_missing chromium && find_chromium && return
  give_up "The tests need Chromium or Google Chrome, and not as a snap." \
    "On Ubuntu, install Chrome's .deb from google.com/chrome. Or set CHROMIUM to a browser's path."
}
