#include "src/api/errors.hpp"

#include <array>
#include <cstdio>
#include <mutex>
#include <utility>

#include "src/core/error.hpp"

namespace gemmlib::api {
namespace {

struct Handler {
    gemmlib_error_handler_t function = nullptr;
    void* context = nullptr;
};

std::mutex handler_mutex;
Handler handler;

thread_local magma_int_t last_code = MAGMA_SUCCESS;
// Not a string, which would be destroyed before the program's globals are.
thread_local std::array<char, 1024> last_message = {};

Handler current_handler() {
    const std::scoped_lock lock(handler_mutex);
    return handler;
}

}  // namespace

void report(magma_int_t code, const std::string& message) noexcept {
    last_code = code;
    last_message[message.copy(last_message.data(), last_message.size() - 1)] = 0;
    if (const auto [function, context] = current_handler(); function != nullptr) {
        function(code, message.c_str(), context);
    } else {
        std::fprintf(stderr, "gemmlib error: %s\n", message.c_str());
    }
}

void set_error_handler(gemmlib_error_handler_t function, void* context) {
    const std::scoped_lock lock(handler_mutex);
    handler = {function, context};
}

magma_int_t last_error() {
    return std::exchange(last_code, MAGMA_SUCCESS);
}

const char* last_error_message() {
    return last_message.data();
}

const char* status_text(magma_int_t code) {
    // From MAGMA_ERR downward.
    constexpr std::array kFailures{
        "failed",
        "magma_init has not been called",
        "already initialized",
        "not supported",
        "a value is not allowed",
        "not found",
        "out of memory",
        "beyond an internal limit",
        "not allocated",
        "file system failure",
        "unexpected failure",
        "the sequence was flushed",
        "out of host memory",
        "out of device memory",
        "stream failure",
        "not a valid pointer",
        "device or driver failure",
        "not implemented",
        "NaN was found",
    };
    if (code == MAGMA_SUCCESS) return "success";
    if (code > 0) return "numerical failure; see the routine's info";
    if (code > MAGMA_ERR) return "bad argument";
    return code >= MAGMA_ERR_NAN ? kFailures[MAGMA_ERR - code] : "unknown status code";
}

void xerbla(const char* routine, magma_int_t info) {
    if (info == 0) return;
    // As in LAPACK, callers pass minus their own info.
    const bool is_position = info > 0 && info < -MAGMA_ERR;
    const magma_int_t code = is_position || info >= -MAGMA_ERR ? -info : info;
    report(code, concat(routine == nullptr ? "?" : routine, ": ",
                        code < 0 && code > MAGMA_ERR ? concat("argument ", -code, " is bad")
                                                     : status_text(code)));
}

}  // namespace gemmlib::api
