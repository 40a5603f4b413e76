// The environment variables, read once.
#pragma once

#include <optional>
#include <string>

#include "src/core/scalar.hpp"

namespace gemmlib {

enum class Math { automatic, native, emulated };

struct Settings {
    std::string target;  // empty for the best target; the capability table knows the valid names
    Math math = Math::automatic;
    std::optional<Index> crossover;
    std::optional<Index> block_size;
    std::optional<Index> gpus;
    std::optional<Index> workspace_megabytes;
    std::string tuning_file;
};

// An unknown value gives one warning, and the default.
const Settings& settings();

// GEMMLIB_LOG.
bool is_logging() noexcept;

}  // namespace gemmlib
