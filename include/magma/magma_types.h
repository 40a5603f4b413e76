/* MAGMA's name for gemmlib/types.h. Its programs also count on it for CUDA's declarations. */
#ifndef MAGMA_TYPES_H
#define MAGMA_TYPES_H

#include <assert.h>
#include <stdbool.h>

#include "../gemmlib/types.h"

#ifdef GEMMLIB_CUDA_TYPES
#ifndef MAGMA_HAVE_CUDA
#define MAGMA_HAVE_CUDA
#endif
#ifndef CUBLAS_H_
#include <cublas_v2.h>
#include <cuda.h>
#endif
#include <cusparse_v2.h>
#endif

#endif
