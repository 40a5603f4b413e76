#!/bin/sh
# Usage: check_toolkit.sh FOLDER   checks that everything which uses CUDA compiles with the toolkit
# in a conda environment. It runs only the front end, and so takes a minute or two.
set -eu
cd "$(dirname "$0")/.."

common="-std=c++20 -DGEMMLIB_NO_CUDA_HEADERS -I. -Iinclude -I$1/targets/x86_64-linux/include"
# shellcheck disable=SC2086  # split into words
find src/runtime/cuda kernels/vendor kernels/sm* testing/stand_in -name '*.cpp' |
    xargs -n 1 -P "$(nproc)" c++ $common -fsyntax-only
# shellcheck disable=SC2086
find kernels -name '*.cu' | xargs -n 1 -P "$(nproc)" "$1/bin/nvcc" $common \
    --expt-relaxed-constexpr -arch=sm_90a -fdevice-syntax-only --ptx -o /dev/null
