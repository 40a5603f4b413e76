// The environment variables, read once.
#pragma once

#include <optional>
#include <string>

#include "src/core/scalar.hpp"

namespace gemmlib {

enum class Math { automatic, native, emulated };

struct Settings {
    std::string target;  // empty when unset; the capability table knows the valid names
    Math math = Math::automatic;
    std::optional<Index> crossover;
    std::optional<Index> block_size;
    std::optional<Index> gpus;
    std::optional<Index> workspace_megabytes;
    std::string tuning_file;
};

// Throws, on every call, if a variable has an unknown value.
const Settings& settings();

// GEMMLIB_LOG. It never throws, so that a bad setting can still be reported.
bool is_logging() noexcept;

}  // namespace gemmlib
