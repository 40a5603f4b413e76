/* For build systems that look for it. There is no sparse routine.
 * Generated from src/api/description by `make api`; do not edit. */
#include "magma_v2.h"
