// LAPACKE, on the library's own types.
#pragma once

#include "gemmlib/types.h"
#include "src/core/scalar.hpp"

#define lapack_complex_float gemmlib::ComplexFloat
#define lapack_complex_double gemmlib::ComplexDouble
#define LAPACK_COMPLEX_CUSTOM
#define lapack_int magma_int_t
#include <lapacke.h>

namespace gemmlib::host {

inline lapack_int narrow(Index size) {
    return static_cast<lapack_int>(size);
}

}  // namespace gemmlib::host
