#!/bin/sh
# Installs the Debian or Ubuntu packages that the build lacks, and any named as arguments.
# --for-tests stands for those that only the tests need.
set -eu

[ "$*" != --for-tests ] || set -- libblas-test liblapack-test python3-numpy python3-venv \
    openmpi-bin libscalapack-openmpi-dev libopenblas64-dev liblapacke64-dev dpkg-dev file git

wanted="g++ gfortran cmake ninja-build ccache pkg-config python3 libopenblas-dev liblapacke-dev
    nlohmann-json3-dev libcli11-dev libgtest-dev libboost-context-dev $*"

if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. The build needs this system's equivalents of:" $wanted
    exit
fi

missing=
for package in $wanted; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' ||
        missing="$missing $package"
done
[ -n "$missing" ] || exit 0

echo "Installing missing packages:$missing"
as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo
$as_root apt-get update -qq
# shellcheck disable=SC2086  # split into words
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
