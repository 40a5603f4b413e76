// LAPACKE, with complex types that Typed can pass.
#pragma once

#include "testing/support/typed.hpp"

#define lapack_complex_float magmaFloatComplex
#define lapack_complex_double magmaDoubleComplex
#include <lapacke.h>
