// What the calls of cuSOLVER share.
#pragma once

#include <cusolverDn.h>

#include "src/runtime/cuda_check.hpp"
#include "testing/support/device.hpp"
#include "testing/support/peers.hpp"

namespace gemmlib::test {

inline void check(cusolverStatus_t status) {
    if (status != CUSOLVER_STATUS_SUCCESS)
        throw std::runtime_error(concat("cuSOLVER failed with status ", status));
}

inline cusolverDnHandle_t solver_on(magma_queue_t queue) {
    static cusolverDnHandle_t handle = nullptr;
    if (handle == nullptr) check(cusolverDnCreate(&handle));
    check(cusolverDnSetStream(handle, magma_queue_get_cuda_stream(queue)));
    return handle;
}

inline cublasFillMode_t fill_mode(Uplo uplo) {
    return uplo == Uplo::lower ? CUBLAS_FILL_MODE_LOWER : CUBLAS_FILL_MODE_UPPER;
}

}  // namespace gemmlib::test
