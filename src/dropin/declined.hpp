// How a handler leaves a call to the system. Nothing may have been changed yet.
#pragma once

#include <atomic>
#include <stdexcept>

namespace gemmlib::dropin {

class Declined : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline void decline_if(bool applies, const char* reason) {
    if (applies) throw Declined(reason);
}

// Whether the system served the latest large call, whose threads may then still be spinning.
inline std::atomic<bool> was_last_call_left = false;

}  // namespace gemmlib::dropin
