#!/bin/sh
# Usage: gpu_target.sh [GPU_TARGET]   prints "none", or architectures such as "sm_80 sm_90"
#        gpu_target.sh --nvcc         prints the CUDA compiler's path
set -euf

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

find_nvcc() {
    if [ -n "${CUDADIR:-}" ]; then
        command -v "$CUDADIR/bin/nvcc"
    else
        command -v nvcc || command -v /usr/local/cuda/bin/nvcc
    fi
}

too_old="too old: gemmlib needs Turing (sm_75) or later"

installed_gpus() {
    nvidia-smi --query-gpu=compute_cap --format=csv,noheader 2>/dev/null |
        sed -n 's/^\([0-9]*\)\.\([0-9]\)$/\1\2/p' | sort -nu |
        while read -r number; do
            if [ "$number" -ge 75 ]; then
                echo "sm_$number"
            else
                echo "The sm_$number GPU is $too_old. Without a newer one, this builds for the CPU." >&2
            fi
        done
}

architectures_of() {
    case $1 in
        turing) echo 75 ;;
        ampere) echo 80 86 ;;
        ada) echo 89 ;;
        hopper | sm_90a) echo 90 ;;
        blackwell) echo 100 120 ;;
        sm_75 | sm_8[0679] | sm_90 | sm_10[013] | sm_110 | sm_12[01]) echo "${1#sm_}" ;;
        kepler | maxwell | pascal | volta | sm_[3-6][0-9] | sm_7[0-4])
            fail "GPU_TARGET: '$1' is $too_old. GPU_TARGET=none builds for the CPU." ;;
        *) fail "GPU_TARGET: '$1' is unknown. Use none alone, or any of:" \
            "  Turing Ampere Ada Hopper Blackwell" \
            "  sm_75 sm_80 sm_86 sm_87 sm_89 sm_90 sm_100 sm_101 sm_103 sm_110 sm_120 sm_121" ;;
    esac
}

if [ "${1:-}" = --nvcc ]; then
    find_nvcc
    exit
fi

# shellcheck disable=SC2046  # split into words
set -- $(echo "${1:-}" | tr 'A-Z,;' 'a-z  ')
# shellcheck disable=SC2046
[ $# -gt 0 ] || set -- $(installed_gpus)
if [ $# -eq 0 ] || [ "$*" = none ]; then
    echo none
    exit
fi

numbers=
for name in "$@"; do numbers="$numbers $(architectures_of "$name")"; done
find_nvcc >/dev/null || fail "Building for a GPU ($*) needs nvcc, which was not found." \
    "Install the CUDA Toolkit 12.4 or later (https://developer.nvidia.com/cuda-downloads), or set" \
    "CUDADIR to where it is, or build for the CPU alone with GPU_TARGET=none."
# shellcheck disable=SC2086
printf '%s\n' $numbers | sort -nu | sed 's/^/sm_/' | paste -sd' '
