/* One of MAGMA's names for BLAS and LAPACK.
 * Generated from src/api/description by `make api`; do not edit. */
#include "magma_lapack.h"
