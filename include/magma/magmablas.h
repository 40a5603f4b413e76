/* One of MAGMA's names for the v2 API. */
#include "magma_v2.h"
