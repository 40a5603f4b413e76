/* gemmlib: dense linear algebra on NVIDIA GPUs, under MAGMA's names.
 * Generated from src/api/description by `make api`; do not edit. */
#ifndef GEMMLIB_H
#define GEMMLIB_H

#include "gemmlib/auxiliary.h"
#include "gemmlib/band.h"
#include "gemmlib/batched_blas.h"
#include "gemmlib/batched_lapack.h"
#include "gemmlib/batched_schur.h"
#include "gemmlib/batched_spectral.h"
#include "gemmlib/blas1.h"
#include "gemmlib/blas2.h"
#include "gemmlib/blas3.h"
#include "gemmlib/cholesky.h"
#include "gemmlib/copies.h"
#include "gemmlib/fused.h"
#include "gemmlib/gemm.h"
#include "gemmlib/helpers.h"
#include "gemmlib/hermitian.h"
#include "gemmlib/indefinite.h"
#include "gemmlib/lu.h"
#include "gemmlib/memory.h"
#include "gemmlib/mixed.h"
#include "gemmlib/multi_vector.h"
#include "gemmlib/nonsymmetric.h"
#include "gemmlib/pointers.h"
#include "gemmlib/qr.h"
#include "gemmlib/queues.h"
#include "gemmlib/rank.h"
#include "gemmlib/reductions.h"
#include "gemmlib/runtime.h"
#include "gemmlib/several_gpus.h"
#include "gemmlib/svd.h"
#include "gemmlib/tensor.h"
#include "gemmlib/vbatched.h"

#endif
