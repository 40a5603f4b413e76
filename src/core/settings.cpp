#include "src/core/settings.hpp"

#include <charconv>
#include <cstdlib>
#include <string_view>

#include "src/core/error.hpp"

namespace gemmlib {
namespace {

std::string_view variable(const char* name) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): read once
    return value == nullptr ? "" : value;
}

[[noreturn]] void refuse(const char* name, const std::string& valid) {
    throw Error(MAGMA_ERR_ILLEGAL_VALUE, name, "=", variable(name), " is unknown; use ", valid);
}

bool is_switched(const char* name, std::string_view by_default, std::string_view switched) {
    const std::string_view value = variable(name);
    if (!value.empty() && value != by_default && value != switched) {
        refuse(name, concat(by_default, " or ", switched));
    }
    return value == switched;
}

std::optional<Index> integer(const char* name, int least) {
    const std::string_view text = variable(name);
    if (text.empty()) return std::nullopt;
    Index value = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
    if (error != std::errc{} || end != text.end() || value < least) {
        refuse(name, concat("an integer of at least ", least));
    }
    return value;
}

Settings read_settings() {
    is_switched("GEMMLIB_LOG", "0", "1");
    return {
        .target = std::string(variable("GEMMLIB_TARGET")),
        .math = is_switched("GEMMLIB_MATH", "auto", "native") ? Math::native : Math::automatic,
        .crossover = integer("GEMMLIB_CROSSOVER", 0),
        .block_size = integer("GEMMLIB_NB", 1),
        .gpus = integer("MAGMA_NUM_GPUS", 1),
        .workspace_megabytes = integer("GEMMLIB_WORKSPACE_MB", 0),
        .tuning_file = std::string(variable("GEMMLIB_TUNING")),
    };
}

}  // namespace

const Settings& settings() {
    static const Settings from_environment = read_settings();
    return from_environment;
}

bool is_logging() noexcept {
    static const bool is_on = variable("GEMMLIB_LOG") == "1";
    return is_on;
}

}  // namespace gemmlib
