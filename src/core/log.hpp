// What the current call has run, for its line under GEMMLIB_LOG.
#pragma once

#include <string>
#include <vector>

#include "src/core/error.hpp"
#include "src/core/settings.hpp"

namespace gemmlib {

struct CallLog {
    std::string_view target = "none";
    std::vector<std::string> kernels;  // each once, in order of first use

    void add(std::string kernel);
    static CallLog& of_this_thread();
};

// Names a kernel, an algorithm or a fallback that the current call takes.
template <class... Parts>
void log_kernel(const Parts&... name) {
    if (is_logging()) CallLog::of_this_thread().add(concat(name...));
}

}  // namespace gemmlib
