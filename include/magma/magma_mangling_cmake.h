/* MAGMA's name for CMake's part of the mangling.
 * Generated from src/api/description by `make api`; do not edit. */
#include "magma_mangling.h"
