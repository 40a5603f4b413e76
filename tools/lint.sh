#!/bin/sh
# Usage: lint.sh BUILD_FOLDER   checks formatting, and runs clang-tidy, ruff and mypy
#        lint.sh --format       formats the sources
set -eu
cd "$(dirname "$0")/.."

sources=$(find include src kernels python testing examples -regex '.*\.\(c\|h\|cpp\|hpp\|cu\|cuh\)' \
    -exec grep -L 'Generated from src/api/description' {} +)

# shellcheck disable=SC2086  # split into words
if [ "$1" = --format ]; then
    clang-format-22 -i $sources
    ruff format --quiet .
    exit
fi

# shellcheck disable=SC2086
clang-format-22 --dry-run --Werror $sources
ruff format --check --quiet .
ruff check --quiet .
mypy --no-error-summary
python3 tools/tidy.py "$1"
