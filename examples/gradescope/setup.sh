#!/bin/bash
# Gradescope runs this once, as root, to make the image. Its own GCC and CMake are too old, so
# micromamba brings newer ones. Zip that with these files, and Unfold's sources:
#   git archive --prefix=unfold/ -o autograder.zip HEAD
#   zip -j autograder.zip examples/gradescope/* "$(command -v micromamba)"
set -euo pipefail
cd "$(dirname "$0")/unfold"
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
install_missing g++ python3 default-jdk-headless fonts-liberation2 fonts-dejavu-core

tools=/opt/unfold-tools
chmod +x ../micromamba
../micromamba create -y -q -p $tools -c conda-forge "${conda_packages[@]}"
../micromamba run -p $tools cmake -S . -B build -DUNFOLD_TESTS=OFF -DCMAKE_PREFIX_PATH=$tools \
  -DCMAKE_INSTALL_RPATH=$tools/lib
../micromamba run -p $tools cmake --build build --parallel "$(nproc)"
../micromamba run -p $tools cmake --install build --prefix "${1:-/usr/local}"
