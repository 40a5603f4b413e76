/* gemmlib: dense linear algebra on NVIDIA GPUs, under MAGMA's names. */
#ifndef GEMMLIB_H
#define GEMMLIB_H

#include "gemmlib/blas.h"
#include "gemmlib/lapack.h"
#include "gemmlib/memory.h"
#include "gemmlib/queues.h"
#include "gemmlib/runtime.h"
#include "gemmlib/types.h"

#endif
