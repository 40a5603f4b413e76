/* One of MAGMA's names for the v2 API.
 * Generated from src/api/description by `make api`; do not edit. */
#include "magma_v2.h"
