/* MAGMA's name for gemmlib/operators.h. */
#include "../gemmlib/operators.h"
#include "magma_types.h"
