// Finds functions among the libraries that the process has loaded.
#pragma once

#include <string>

#include "src/dropin/intercept.hpp"

namespace gemmlib::dropin {

// Of the library that holds an address. One library always gives the same pointer.
const char* path_of(const void* address);

// In a loaded library or those that it needs, unless it is ours. A library that has it stays
// loaded, since the route will be kept.
void* find_from(const char* path, const std::string& name);

// Of the BLAS that holds a function, and that puts this prefix before its names.
Width width_of(const void* function, const std::string& prefix = "");

// Loads libgemmlib.so. It is not linked, since its OpenBLAS would then come before every module's
// own BLAS. Null, after one report, if that fails.
void* main_library();

}  // namespace gemmlib::dropin
