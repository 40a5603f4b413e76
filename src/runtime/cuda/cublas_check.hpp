// Turns the status of a cuBLAS call into an Error. Apart from cuda_check.hpp, since cuBLAS's
// headers would slow the compiling of every kernel.
#pragma once

#include <cublas_v2.h>

#include "src/core/error.hpp"

namespace gemmlib {

inline void check(cublasStatus_t status, const char* action) {
    if (status == CUBLAS_STATUS_SUCCESS) return;
    throw Error(status == CUBLAS_STATUS_ALLOC_FAILED ? MAGMA_ERR_DEVICE_ALLOC : MAGMA_ERR_UNKNOWN,
                "cannot ", action, ": ", cublasGetStatusString(status));
}

}  // namespace gemmlib
