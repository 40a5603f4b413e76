/* How C spells the name of a Fortran routine. */
#include "magma_types.h"

#ifndef FORTRAN_NAME
#define FORTRAN_NAME(lower_case, upper_case) lower_case##_
#endif
