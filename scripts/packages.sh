# shellcheck shell=bash
# The Debian and Ubuntu packages that each job needs, and how to get the missing ones.

build_packages=(
  g++ make cmake pkg-config graphviz fonts-liberation2 fonts-dejavu-core
  libboost-program-options-dev libfmt-dev libpango1.0-dev libpng-dev libgif-dev
  libclang-dev libseccomp-dev libzip-dev rapidjson-dev
)
latex_packages=(lmodern texlive-latex-extra texlive-fonts-recommended texlive-pictures)
# shellcheck disable=SC2034
test_packages=(
  "${build_packages[@]}" catch2 nlohmann-json3-dev clang man-db zsh zip chromium nodejs npm
  cmark-gfm libxml2-utils librsvg2-bin poppler-utils imagemagick fonts-noto-cjk
  "${latex_packages[@]}" texlive-xetex python3 default-jdk-headless
)
# shellcheck disable=SC2034
web_packages=(make cmake libboost-dev libfmt-dev rapidjson-dev nodejs npm)
# shellcheck disable=SC2034
lint_packages=(clang-format clang-tidy shellcheck flake8 mypy checkstyle default-jdk-headless)

# A program that is already on the PATH will do, wherever it came from.
is_installed() {
  case $1 in
    nodejs) command -v node >/dev/null ;;
    npm | chromium) command -v "$1" >/dev/null ;;
    *) [[ $(dpkg-query -W -f '${Status}' "$1" 2>/dev/null) == *"ok installed" ]] ;;
  esac
}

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
