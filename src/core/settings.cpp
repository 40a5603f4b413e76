#include "src/core/settings.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "src/core/error.hpp"

namespace gemmlib {
namespace {

// Without the blanks, line ends and quotes that a script or a file of settings leaves around it.
std::string variable(const char* name) {
    constexpr const char* kAround = " \t\r\n\"'";
    const char* given = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): read once
    std::string value = given == nullptr ? "" : given;
    value.erase(value.find_last_not_of(kAround) + 1);
    return value.erase(0, value.find_first_not_of(kAround));
}

std::string word(const char* name) {
    std::string value = variable(name);
    for (char& letter : value)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return value;
}

void warn(const char* name, const char* outcome, const std::string& valid) {
    std::fprintf(stderr, "gemmlib warning: %s=%s is unknown, so %s; use %s\n", name,
                 variable(name).c_str(), outcome, valid.c_str());
}

bool means_on(std::string_view value) {
    constexpr std::array kWords{"1", "on", "true", "yes", "t", "y", "enable", "enabled"};
    return std::ranges::count(kWords, value) > 0;
}

bool means_off(std::string_view value) {
    constexpr std::array kWords{"0", "off", "false", "no", "f", "n", "disable", "disabled", "none"};
    return std::ranges::count(kWords, value) > 0;
}

bool read_log() {
    const std::string value = word("GEMMLIB_LOG");
    if (!value.empty() && !means_on(value) && !means_off(value))
        warn("GEMMLIB_LOG", "nothing is logged", "0 or 1");
    return means_on(value);
}

// Whoever sets it most likely wants emulation off.
Math read_math() {
    const std::string value = word("GEMMLIB_MATH");
    if (value.empty() || value == "auto" || means_on(value)) return Math::automatic;
    if (value != "native" && !means_off(value))
        warn("GEMMLIB_MATH", "arithmetic is native", "auto or native");
    return Math::native;
}

std::optional<Index> integer(const char* name, int least) {
    const std::string text = variable(name);
    if (text.empty()) return std::nullopt;
    const char* const last = text.data() + text.size();
    Index value = 0;
    const auto [end, error] = std::from_chars(text.data() + (text[0] == '+' ? 1 : 0), last, value);
    if (error == std::errc{} && end == last && value >= least) return value;
    warn(name, "the default holds", concat("an integer of at least ", least));
    return std::nullopt;
}

Settings read_settings() {
    const std::string target = word("GEMMLIB_TARGET");
    return {
        .target = target == "auto" ? "" : target,
        .math = read_math(),
        .crossover = integer("GEMMLIB_CROSSOVER", 0),
        .block_size = integer("GEMMLIB_NB", 1),
        .gpus = integer("MAGMA_NUM_GPUS", 1),
        .workspace_megabytes = integer("GEMMLIB_WORKSPACE_MB", 0),
        .tuning_file = variable("GEMMLIB_TUNING"),
    };
}

}  // namespace

// Never destroyed: a program's own static destructors may still call the library.
const Settings& settings() {
    static const auto* const from_environment = new Settings(read_settings());
    return *from_environment;
}

bool is_logging() noexcept {
    static const bool is_on = read_log();
    return is_on;
}

}  // namespace gemmlib
