#include "src/core/log.hpp"

#include <algorithm>

namespace gemmlib {

void CallLog::add(std::string kernel) {
    if (std::ranges::find(kernels, kernel) == kernels.end()) kernels.push_back(std::move(kernel));
}

CallLog& CallLog::of_this_thread() {
    thread_local CallLog log;
    return log;
}

}  // namespace gemmlib
