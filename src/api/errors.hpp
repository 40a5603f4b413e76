// How a failure reaches the caller: the handler, and each thread's last error.
#pragma once

#include <string>

#include "gemmlib/types.h"

namespace gemmlib::api {

void report(magma_int_t code, const std::string& message) noexcept;

void set_error_handler(gemmlib_error_handler_t handler, void* context);
magma_int_t last_error();
const char* last_error_message();
const char* status_text(magma_int_t code);
void xerbla(const char* routine, magma_int_t info);

}  // namespace gemmlib::api
