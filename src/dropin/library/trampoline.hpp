// libblastrampoline, through which Julia calls BLAS. It may forward to us, so a call that we leave
// must go to the library behind it.
#pragma once

#include "src/dropin/intercept.hpp"

namespace gemmlib::dropin {

bool is_in_trampoline(const void* function);

// In the last library but ours that the function's trampoline was given for this width, or null.
void* behind_trampoline(const void* function, const char* standard_name, Width width);

}  // namespace gemmlib::dropin
