// Turns the status of a CUDA call into an Error.
#pragma once

#include <cuda_runtime_api.h>

#include "src/core/error.hpp"

namespace gemmlib {

inline void check(cudaError_t status, const char* action) {
    if (status == cudaSuccess) return;
    cudaGetLastError();  // reported here, so the caller's next CUDA check must not see it again
    throw Error(status == cudaErrorMemoryAllocation ? MAGMA_ERR_DEVICE_ALLOC : MAGMA_ERR_UNKNOWN,
                "cannot ", action, ": ", cudaGetErrorString(status));
}

// A function of the driver, as it was in a version. It comes from the runtime, since linking the
// driver would stop the library from loading without one. Null if the driver is older.
template <class Function>
Function* driver_function(const char* name, unsigned version) {
    void* address = nullptr;
    if (cudaGetDriverEntryPointByVersion(name, &address, version, cudaEnableDefault) != cudaSuccess)
        cudaGetLastError();
    return reinterpret_cast<Function*>(address);
}

}  // namespace gemmlib
