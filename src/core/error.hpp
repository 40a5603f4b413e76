// The one exception that the library throws. The API layer turns it into a status code.
#pragma once

#include <sstream>
#include <stdexcept>
#include <string>

#include "gemmlib/types.h"

namespace gemmlib {

template <class... Parts>
std::string concat(const Parts&... parts) {
    std::ostringstream text;
    (text << ... << parts);
    return std::move(text).str();
}

class Error : public std::runtime_error {
public:
    // `code` is a MAGMA_ERR_ constant, or minus the position of a bad argument.
    template <class... Parts>
    explicit Error(magma_int_t code, const Parts&... cause)
        : std::runtime_error(concat(cause...)), code_(code) {}

    [[nodiscard]] magma_int_t code() const { return code_; }

private:
    magma_int_t code_;
};

// For destructors. What they run fails only once the device is lost, which the next call reports.
template <class Action>
void ignoring_errors(Action action) noexcept {
    try {
        action();
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
    }
}

}  // namespace gemmlib
