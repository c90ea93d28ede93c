#!/bin/bash
# Gradescope runs this once, as root, to make the image. Zip it with run_autograder, course.cfg and
# Unfold's sources in a folder called unfold:
#   git archive --prefix=unfold/ -o autograder.zip HEAD
#   zip -j autograder.zip examples/gradescope/*
set -euo pipefail
cd "$(dirname "$0")/unfold"
# shellcheck source=scripts/packages.sh
source scripts/packages.sh
install_missing "${build_packages[@]}" python3 default-jdk-headless
cmake -S . -B build -DUNFOLD_TESTS=OFF
cmake --build build
cmake --install build
