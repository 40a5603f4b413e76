/* MAGMA's name for gemmlib.h. */
#include "../gemmlib.h"
#include "magma_types.h"
